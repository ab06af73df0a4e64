//! The selectors that pick actions for `positions` and `show`.

use clap::Args;

use crate::{CheckedMatch, CheckedTurn};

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

    pub fn choose<'a>(&self, checked: &'a CheckedMatch) -> Vec<CheckedTurn<'a>> {
        let is_wanted = |turn: &CheckedTurn<'_>| {
            self.match_number.is_none_or(|number| number == checked.number())
                && self.game.is_none_or(|game| game == turn.game().number())
                && self.move_number.is_none_or(|row| row == turn.move_number())
                && self.index.is_none_or(|index| index == turn.index())
                && self.line.is_none_or(|line| Some(line) == turn.line())
                && self.player.as_ref().is_none_or(|name| is_same_name(name, checked.name(turn.player())))
        };
        checked.turns().filter(is_wanted).collect()
    }
}
