//! The reports of `analyze`, `hint` and `rollout`. Each match is written as it arrives, and the totals at the end.

mod asked;
mod choices;
mod data;
mod decisions;
pub mod hint;
mod match_lines;
pub mod ranking;
pub mod ratings;
pub mod reasons;
pub mod resignations;
pub mod roll_map;
pub mod rollout;
pub mod score_table;
mod season;
mod text;
pub mod words;

use std::io::{self, Write};

pub use asked::Asked;
pub use text::{TextOptions, TextReport};

use super::listing::{Layout, Listing};
use super::model::analysis::Totals;
use bgtool::{Analysis, CheckedMatch, Decision, Player};

/// One match, with what the command line chose from it.
pub struct Analyzed {
    pub checked: CheckedMatch,
    /// Its players have their names after any alias.
    pub analysis: Analysis,
    /// For each decision, whether the selectors choose it.
    pub is_chosen: Vec<bool>,
    /// The side of the player asked for, if one is.
    pub player: Option<Player>,
    /// The same games came earlier in the input.
    pub is_duplicate: bool,
}

impl Analyzed {
    pub fn chosen(&self) -> impl Iterator<Item = &Decision> {
        self.analysis
            .decisions
            .iter()
            .zip(&self.is_chosen)
            .filter_map(|(decision, is_chosen)| is_chosen.then_some(decision))
    }

    pub fn name(&self, player: Player) -> &str {
        &self.analysis.players[player.index()].name
    }
}

pub enum Report {
    Text(Box<TextReport>),
    Data(Listing, Layout),
}

impl Report {
    /// `text` is used if the layout asks for it.
    pub fn begin(out: &mut impl Write, layout: Layout, text: TextReport) -> io::Result<Self> {
        Ok(match layout {
            Layout::Text => Self::Text(text.into()),
            _ => Self::Data(Listing::begin(out, layout, "matches", &data::csv_columns())?, layout),
        })
    }

    pub fn add(&mut self, out: &mut impl Write, analyzed: Analyzed) -> io::Result<()> {
        match self {
            // Writing nothing would still end the progress bar.
            Self::Text(text) => text.add(analyzed).map_or(Ok(()), |lines| out.write_all(lines.as_bytes())),
            Self::Data(listing, layout) => listing.add(out, &data::render(&analyzed, *layout)),
        }
    }

    pub fn end(self, out: &mut impl Write, totals: &Totals) -> io::Result<()> {
        match self {
            Self::Text(text) => out.write_all(text.end(totals).as_bytes()),
            Self::Data(listing, _) => listing.end_with(out, totals),
        }
    }
}
