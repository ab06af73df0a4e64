//! Analyzes the matches of a command's inputs one after the other, and sums them up.

use std::collections::BTreeSet;

use anyhow::Result;
use bgtool::season::{Ledger, Standings};
use bgtool::{
    Analysis, Analyzer, CheckedMatch, DecisionSelector, Format, Job, Player, Refusal, SearchLevel, Sources,
};
use clap::Args;

use super::console::Console;
use super::kind::DecisionFilter;
use super::select::Selectors;
use super::status::Status;
use super::{level, pipeline};
use crate::disk::cache::{self, Cache};
use crate::report::analysis::{Analyzed, words};
use crate::report::model::analysis::Totals;
use crate::report::text::title;

#[derive(Args)]
pub struct AnalysisRun {
    /// How far the engine looks
    #[arg(long, default_value = "normal", value_parser = level::parser())]
    pub level: SearchLevel,
    /// Report the analysis that an .xg or SGF file holds, and not bgtool's
    #[arg(long, conflicts_with = "level")]
    stored: bool,
    /// Neither read nor write cached results
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    pub selectors: Selectors,
    #[command(flatten)]
    pub decisions: DecisionFilter,
}

/// What a run comes across in its inputs.
pub enum Found {
    Match(Box<Analyzed>),
    /// A position from a list of IDs. Nothing was decided in it, so there is nothing to rate.
    Position(Box<CheckedMatch>),
}

/// The sums of a run.
pub struct RunEnd {
    pub standings: Standings,
    pub totals: Totals,
    pub status: Status,
}

/// Why a match has no analysis.
enum NoAnalysis {
    Refused(Refusal),
    NothingStored,
}

impl AnalysisRun {
    /// Whether the selectors ask for more than whole matches of a player.
    pub fn is_search(&self) -> bool {
        self.selectors.is_search() || !self.decisions.is_empty()
    }

    /// Whether the selectors choose a position from a list. Those for decisions never do.
    pub fn chooses_position(&self, checked: &CheckedMatch) -> bool {
        self.decisions.is_empty() && !self.selectors.choose(checked).is_empty()
    }

    /// As [`each`](Self::each), for a report that has no place for positions.
    pub fn each_match(
        &self,
        sources: Sources,
        console: &mut Console,
        mut sink: impl FnMut(&mut Console, Analyzed) -> Result<()>,
    ) -> Result<RunEnd> {
        self.each(sources, console, |console, found| match found {
            Found::Match(analyzed) => sink(console, *analyzed),
            Found::Position(checked) => {
                if checked.number() == 1 {
                    let path = checked.path();
                    console
                        .complain(format_args!("{path}: positions alone are not rated; see `bgtool hint`"));
                }
                Ok(())
            }
        })
    }

    /// Gives `sink` all that the filter keeps, in the order of the input.
    pub fn each(
        &self,
        sources: Sources,
        console: &mut Console,
        mut sink: impl FnMut(&mut Console, Found) -> Result<()>,
    ) -> Result<RunEnd> {
        let cache = if self.no_cache { None } else { Cache::open(self.level) };
        let selector = self.decisions.selector(&self.selectors);
        let mut ledger = Ledger::default();
        let mut programs = BTreeSet::new();
        let mut chosen = 0;
        let mut status = Status::Clean;
        let work = |checked: CheckedMatch| {
            let is_position = checked.format() == Format::Ids;
            let analysis = if is_position { None } else { Some(self.analyze(&checked, cache.as_ref())) };
            (checked, analysis)
        };
        let take = |console: &mut Console, (checked, analysis)| match analysis {
            None => sink(console, Found::Position(Box::new(checked))),
            Some(Err(NoAnalysis::Refused(refusal))) => {
                console.omit(&title(&checked), format_args!("not analyzed: {refusal}"));
                status = Status::Failed;
                Ok(())
            }
            Some(Err(NoAnalysis::NothingStored)) => {
                console.omit(&title(&checked), "holds no stored analysis");
                status = status.max(Status::Faults);
                Ok(())
            }
            Some(Ok(analysis)) => {
                let analyzed = self.chosen_from(checked, analysis, &selector, &mut ledger);
                programs.extend(analyzed.analysis.program.map(words::program));
                chosen += analyzed.chosen().count() + analyzed.analysis.resignations.len();
                sink(console, Found::Match(analyzed.into()))
            }
        };
        let read = pipeline::run_filtered(sources, Job::Match, &self.selectors.matches, console, work, take)?;
        let mut standings = ledger.finish();
        if self.is_search() && chosen == 0 && !standings.players.is_empty() {
            console.complain("no decision matches the selectors");
            status = status.max(Status::Faults);
        }
        let totals = Totals {
            level: if self.stored { None } else { Some(self.level) },
            engine: if self.stored { words::listed(&Vec::from_iter(programs)) } else { Analyzer::name() },
            duplicates: standings.duplicates,
            players: standings.players.clone(),
            season: standings.season.take(),
        };
        Ok(RunEnd { standings, totals, status: read.max(status) })
    }

    fn analyze(&self, checked: &CheckedMatch, cache: Option<&Cache>) -> Result<Analysis, NoAnalysis> {
        let mut analysis = if self.stored {
            Analysis::stored(checked).ok_or(NoAnalysis::NothingStored)?
        } else {
            cache::analysis(checked, self.level, cache).map_err(NoAnalysis::Refused)?
        };
        let names = self.selectors.matches.names(checked);
        for player in Player::BOTH {
            analysis.players[player.index()].name.clone_from(&names[player]);
        }
        Ok(analysis)
    }

    /// Adds the whole match to `ledger`, and marks what `selector` chooses in it.
    fn chosen_from(
        &self,
        checked: CheckedMatch,
        mut analysis: Analysis,
        selector: &DecisionSelector,
        ledger: &mut Ledger,
    ) -> Analyzed {
        let player = self.selectors.matches.side(&checked);
        let is_duplicate = !ledger.add(&checked, &analysis, player);
        let is_chosen =
            analysis.decisions.iter().map(|decision| selector.chooses(&checked, decision)).collect();
        analysis.resignations.retain(|resignation| selector.chooses_resignation(&checked, resignation));
        Analyzed { checked, analysis, is_chosen, player, is_duplicate }
    }
}
