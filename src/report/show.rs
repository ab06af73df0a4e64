//! One position with everything about it, for a terminal or as JSON.

use schemars::JsonSchema;
use serde::Serialize;

use super::facts::fact_table;
use super::listing::document;
use super::positions::{Action, Chosen};
use super::state::{Cube, State};
use super::text::{Palette, paragraph, short_names};
use super::{MatchView, board};
use crate::rules::{ByPlayer, Phase, Player, Point, Roll, Situation, Snapshot};
use crate::stats::Facts;
use crate::timeline::{Event, Played, Turn, Validity};

/// A position to draw.
pub struct Scene {
    pub situation: Situation,
    pub names: ByPlayer<String>,
    /// The action taken here, if the position is from a record.
    pub moment: Option<Moment>,
}

pub struct Moment {
    path: String,
    match_number: usize,
    game: usize,
    line: Option<usize>,
    pub turn: Turn,
}

impl Scene {
    pub fn of_id(situation: Situation) -> Self {
        Self { situation, names: ByPlayer::from_fn(|player| player.colour().into()), moment: None }
    }

    /// The position before the action, or the one that it sets up. `None` if that is not known.
    pub fn of_turn(view: &MatchView<'_>, chosen: &Chosen<'_>) -> Option<Self> {
        let turn = *chosen.turn;
        let now = if turn.event == Event::Setup { turn.after } else { turn.before }?;
        let moment = Moment {
            path: view.path.into(),
            match_number: view.number,
            game: chosen.game + 1,
            line: chosen.line(view),
            turn,
        };
        Some(Self {
            situation: chosen.timeline.setting.situation(now),
            names: short_names(view.subject.record, 24),
            moment: Some(moment),
        })
    }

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
        let Situation { terms, crawford_game, .. } = self.situation;
        match terms.length {
            0 if terms.jacoby == Some(true) => "Money play, Jacoby rule".into(),
            0 => "Money play".into(),
            length => format!("Match to {length}{}", if crawford_game { ", Crawford game" } else { "" }),
        }
    }

    pub fn standing(&self, player: Player) -> String {
        let (board, score) = (&self.situation.now.board, self.situation.score[player]);
        format!("score {score}, {} pips, {} off", board.pips(player), board.count(player, Point::OFF))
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
    let facts =
        if with_facts { format!("\n{}", fact_table(&Facts::of(now), &scene.names)) } else { String::new() };
    // Output that is piped stays ASCII.
    let facts = if palette.coloured {
        facts
    } else {
        facts.replace('─', "-").replace('│', "|").replace(['╭', '┬', '╮', '├', '┼', '┤', '╰', '┴', '╯'], "+")
    };
    format!(
        "{}\n\n{lines}\n{}\nGNU Backgammon ID {}\n{facts}",
        palette.bold(paragraph(&scene.caption()).trim_end()),
        state.xgid,
        state.gnubg_id
    )
}

#[derive(Serialize, JsonSchema)]
pub struct Shown<'a> {
    position: State,
    /// The player on roll.
    player: usize,
    dice: Option<[u8; 2]>,
    cube: Cube,
    score: [u32; 2],
    /// 0 for money play.
    length: u32,
    crawford: bool,
    facts: Facts,
    /// Where the position is in its record, and what was done in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<Source<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Source<'a> {
    path: &'a str,
    #[serde(rename = "match")]
    match_number: usize,
    game: usize,
    #[serde(rename = "move")]
    move_number: u32,
    index: u32,
    line: Option<usize>,
    action: Action,
    play: Option<String>,
}

/// The first position chosen, with any others.
#[derive(Serialize, JsonSchema)]
pub struct Show<'a> {
    #[serde(flatten)]
    first: Shown<'a>,
    more: Vec<Shown<'a>>,
}

pub fn json(first: &Scene, more: &[Scene]) -> String {
    document(&Show { first: shown(first), more: more.iter().map(shown).collect() })
}

fn shown(Scene { situation, moment, .. }: &Scene) -> Shown<'_> {
    Shown {
        position: State::of(situation),
        player: situation.now.on_roll.index(),
        dice: situation.now.phase.roll().map(Roll::numbers),
        cube: situation.now.cube.into(),
        score: situation.score.0,
        length: situation.terms.length,
        crawford: situation.crawford_game,
        facts: Facts::of(&situation.now),
        source: moment.as_ref().map(|Moment { path, match_number, game, line, turn }| Source {
            path,
            match_number: *match_number,
            game: *game,
            move_number: turn.place.row,
            index: turn.place.index,
            line: *line,
            action: (&turn.event).into(),
            play: turn.event.play().map(Played::notation),
        }),
    }
}
