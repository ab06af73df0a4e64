//! One position with everything about it, for a terminal.

use super::board;
use super::facts::fact_table;
pub use super::model::show::{Moment, Scene};
use super::model::state::State;
use super::text::{Palette, paragraph};
use crate::rules::{Phase, Player, Point, Roll, Situation, Snapshot};
use crate::stats::Facts;
use crate::timeline::{Event, Validity};

impl Scene {
    /// What happens, or is about to.
    pub fn caption(&self) -> String {
        let Snapshot { on_roll, phase, .. } = self.situation.now;
        let (name, opponent) = (&self.names[on_roll], &self.names[on_roll.opponent()]);
        match (&self.moment, phase) {
            (Some(Moment { game, turn, .. }), _) => {
                let doubt = if turn.validity == Validity::Illegal { " (illegal)" } else { "" };
                let actor = if turn.event == Event::Setup {
                    String::new()
                } else {
                    format!("{} ", self.names[turn.player])
                };
                format!("Game {game}, move {}: {actor}{}{doubt}", turn.place.row, turn.event.words())
            }
            (None, Phase::ToRoll) => format!("{name} to roll"),
            (None, Phase::Rolled(roll)) => format!("{name} to play {roll}"),
            (None, Phase::Doubled) => format!("{name} has doubled; {opponent} to answer"),
            (None, Phase::Beavered) => format!("{opponent} has beavered; {name} to answer"),
            (None, Phase::Raccooned) => format!("{name} has raccooned; {opponent} to answer"),
            (None, _) => "The game is over".into(),
        }
    }

    pub fn stakes(&self) -> String {
        stakes(&self.situation)
    }

    pub fn standing(&self, player: Player) -> String {
        let (board, score) = (&self.situation.now.board, self.situation.score[player]);
        format!("score {score}, {} pips, {} off", board.pips(player), board.count(player, Point::OFF))
    }
}

pub fn stakes(situation: &Situation) -> String {
    let Situation { terms, crawford_game, .. } = *situation;
    match terms.length {
        0 if terms.jacoby == Some(true) => "Money play, Jacoby rule".into(),
        0 => "Money play".into(),
        length => format!("Match to {length}{}", if crawford_game { ", Crawford game" } else { "" }),
    }
}

pub fn terminal(scene: &Scene, with_facts: bool, palette: Palette) -> String {
    let (now, state) = (&scene.situation.now, State::of(&scene.situation));
    let mut aside = vec![String::new(); board::LINES];
    for (player, line) in [(Player::White, 2), (Player::Black, board::LINES - 4)] {
        aside[line] = format!("{} {}", board::token(player, palette), palette.bold(&scene.names[player]));
        aside[line + 1] = scene.standing(player);
    }
    aside[6] = scene.stakes();
    aside[7] = format!(
        "Cube {}, {}",
        now.cube.value(),
        now.cube.owner.map_or("centred", |owner| &scene.names[owner])
    );
    aside[8] = now
        .phase
        .roll()
        .map(Roll::numbers)
        .map(|[high, low]| format!("Dice {}", palette.bold(format!("[{high}] [{low}]"))))
        .unwrap_or_default();
    let lines: String = board::draw(now, palette)
        .into_iter()
        .zip(aside)
        .map(|(board, aside)| format!("{}\n", format!("{board}  {aside}").trim_end()))
        .collect();
    // Output that is piped stays ASCII.
    let facts =
        with_facts.then(|| format!("\n{}", fact_table(&Facts::of(now), &scene.names, !palette.coloured)));
    let facts = facts.unwrap_or_default();
    format!(
        "{}\n\n{lines}\n{}\nGNU Backgammon ID {}\n{facts}",
        palette.bold(paragraph(&scene.caption()).trim_end()),
        state.xgid,
        state.gnubg_id
    )
}
