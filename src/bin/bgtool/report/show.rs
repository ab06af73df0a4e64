//! One position with everything about it, for a terminal.

use super::board;
use super::facts::fact_table;
pub use super::model::show::Scene;
use super::text::{Palette, paragraph};
use bgtool::{ActionName, Phase, Player, Point, Position, Validity};

impl Scene {
    /// What happens, or is about to.
    pub fn caption(&self) -> String {
        let name = &self.names[self.position.on_roll()];
        let opponent = &self.names[self.position.on_roll().opponent()];
        match (&self.moment, self.position.phase()) {
            (Some(moment), _) => {
                let doubt = if moment.validity == Validity::Illegal { " (illegal)" } else { "" };
                let actor = if moment.action == ActionName::Setup {
                    String::new()
                } else {
                    format!("{} ", self.names[moment.player])
                };
                format!("Game {}, move {}: {actor}{}{doubt}", moment.game, moment.move_number, moment.words)
            }
            (None, Phase::Opening) => "Before the opening throw".into(),
            (None, Phase::ToRoll) => format!("{name} to roll"),
            (None, Phase::Rolled(roll)) => format!("{name} to play {roll}"),
            (None, Phase::Doubled) => format!("{name} has doubled; {opponent} to answer"),
            (None, Phase::Beavered) => format!("{opponent} has beavered; {name} to answer"),
            (None, Phase::Raccooned) => format!("{name} has raccooned; {opponent} to answer"),
            (None, _) => "The game is over".into(),
        }
    }

    pub fn stakes(&self) -> String {
        stakes(&self.position)
    }

    pub fn standing(&self, player: Player) -> String {
        let position = &self.position;
        let off = position.count(player, Point::OFF);
        format!("score {}, {} pips, {off} off", position.score(player), position.pips(player))
    }
}

pub fn stakes(position: &Position) -> String {
    match position.match_length() {
        0 if position.terms().jacoby == Some(true) => "Money play, Jacoby rule".into(),
        0 => "Money play".into(),
        length if position.is_crawford_game() => format!("Match to {length}, Crawford game"),
        length => format!("Match to {length}"),
    }
}

pub fn terminal(scene: &Scene, with_facts: bool, palette: Palette) -> String {
    let position = &scene.position;
    let mut text = format!("{}\n\n", palette.bold(paragraph(&scene.caption()).trim_end()));
    for (board, aside) in board::draw(position, palette).into_iter().zip(beside_board(scene, palette)) {
        text += format!("{board}  {aside}").trim_end();
        text += "\n";
    }
    text += &format!("\n{}\nGNU Backgammon ID {}\n", position.xgid(), position.gnubg_id());
    if with_facts {
        // Output that is piped stays ASCII.
        text += &format!("\n{}", fact_table(&position.facts(), &scene.names, !palette.coloured));
    }
    text
}

/// What stands to the right of each line of the board.
fn beside_board(scene: &Scene, palette: Palette) -> Vec<String> {
    let mut lines = vec![String::new(); board::LINES];
    for (player, line) in [(Player::White, 2), (Player::Black, board::LINES - 4)] {
        lines[line] = format!("{} {}", board::token(player, palette), palette.bold(&scene.names[player]));
        lines[line + 1] = scene.standing(player);
    }
    let cube = scene.position.cube();
    lines[6] = scene.stakes();
    lines[7] =
        format!("Cube {}, {}", cube.value(), cube.owner.map_or("centred", |owner| &scene.names[owner]));
    if let Some(roll) = scene.position.roll() {
        let [high, low] = roll.numbers();
        lines[8] = format!("Dice {}", palette.bold(format!("[{high}] [{low}]")));
    }
    lines
}
