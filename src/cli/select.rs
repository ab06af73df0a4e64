//! The selectors that pick actions for `positions` and `show`.

use clap::Args;

use crate::report::MatchView;
use crate::report::positions::Chosen;

#[derive(Args, Default, PartialEq, Eq)]
#[command(next_help_heading = "Selectors")]
pub struct Selectors {
    /// Only this match of each file, counting from 1
    #[arg(long = "match", value_name = "N")]
    match_number: Option<usize>,
    /// Only this game of each match, counting from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Only this row of a game, which holds up to two actions
    #[arg(long = "move", value_name = "N")]
    move_number: Option<u32>,
    /// Only this action of a game, counting from 1
    #[arg(long, value_name = "N")]
    index: Option<u32>,
    /// Only the actions on this line of the file
    #[arg(long, value_name = "N")]
    line: Option<usize>,
    /// Only this player's actions
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
}

pub const NOTHING_SELECTED: &str = "no action matches the selectors";

pub fn is_same_name(first: &str, second: &str) -> bool {
    first.to_lowercase() == second.to_lowercase()
}

impl Selectors {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn choose<'a>(&self, view: &MatchView<'a>) -> Vec<Chosen<'a>> {
        let games = view.subject.replayed.timeline.games.iter().enumerate();
        let turns = games.flat_map(|(game, timeline)| {
            timeline.turns.iter().map(move |turn| Chosen { game, timeline, turn })
        });
        let is_wanted = |chosen: &Chosen<'_>| {
            self.match_number.is_none_or(|number| number == view.number)
                && self.game.is_none_or(|game| game == chosen.game + 1)
                && self.move_number.is_none_or(|row| row == chosen.turn.place.row)
                && self.index.is_none_or(|index| index == chosen.turn.place.index)
                && self.line.is_none_or(|line| Some(line) == chosen.line(view))
                && self
                    .player
                    .as_ref()
                    .is_none_or(|name| is_same_name(name, view.subject.record.name(chosen.turn.player)))
        };
        turns.filter(is_wanted).collect()
    }
}
