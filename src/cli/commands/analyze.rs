//! `bgtool analyze`

use std::collections::HashSet;
use std::io::Write;

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::analysis::season::Ledger;
use crate::analysis::{Questions, Ratings};
use crate::cli::cache::Cache;
use crate::cli::console::Console;
use crate::cli::kind::DecisionFilter;
use crate::cli::options::Inputs;
use crate::cli::pipeline;
use crate::cli::select::Selectors;
use crate::cli::status::Status;
use crate::report::analysis::{Analyzed, Report, TextReport};
use crate::report::html;
use crate::report::listing::Layout;
use crate::report::model::analysis::Totals;
use crate::report::text::title;
use crate::{Analysis, Analyzer, CheckedMatch, Format, Job, Player, Refusal, SearchLevel, Sources};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool analyze match.mat                    Ratings, luck and the worst decisions
  bgtool analyze match.mat --format html > match.html
  bgtool analyze season/ --player Alice       Am I improving? What should I study?
  bgtool analyze season/ --player Alice --kind cube --min-loss 0.08 --away 2-4
  bgtool analyze season/ --format csv > decisions.csv

For a single position, see `bgtool hint`.

Cache:
  A match is analyzed once for each level. The results are kept in $BGTOOL_CACHE if that is set,
  and otherwise in the folder bgtool under $XDG_CACHE_HOME, ~/.cache or %LOCALAPPDATA%.
  To empty the cache, delete that folder.")]
pub struct Analyze {
    #[command(flatten)]
    inputs: Inputs,
    /// The form of the output
    #[arg(long, default_value = "table")]
    format: Form,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How far the engine looks
    #[arg(long, default_value = "normal")]
    level: SearchLevel,
    /// How many of the worst decisions to show on a board
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    /// Neither read nor write stored results
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    selectors: Selectors,
    #[command(flatten)]
    decisions: DecisionFilter,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    Table,
    Json,
    Jsonl,
    Csv,
    Html,
}

impl Analyze {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let sources = self.inputs.sources("analyze")?;
        let layout = match self.format {
            _ if self.json => Layout::Json,
            Form::Table => Layout::Text,
            Form::Json => Layout::Json,
            Form::Jsonl => Layout::JsonLines,
            Form::Csv => Layout::Csv,
            Form::Html => return self.page(sources, console),
        };
        let text = TextReport::new(self.top, self.is_search(), console.palette);
        let mut report = Report::begin(console, layout, text)?;
        let (totals, status) = self.each_match(sources, console, |console, analyzed| {
            report.add(console, analyzed)?;
            Ok(console.flush()?)
        })?;
        report.end(console, &totals)?;
        Ok(status)
    }

    fn page(&self, sources: Sources, console: &mut Console) -> Result<Status> {
        let mut matches = html::Collection::default();
        let (totals, status) = self.each_match(sources, console, |_, analyzed| {
            matches.add_analyzed(analyzed, self.is_search());
            Ok(())
        })?;
        if !matches.is_empty() {
            console.print(matches.into_page(Some(&totals))?)?;
        }
        Ok(status)
    }

    fn is_search(&self) -> bool {
        self.selectors.is_search() || !self.decisions.is_empty()
    }

    /// Gives `sink` every match that is kept, in the order of the input, and sums them up.
    fn each_match(
        &self,
        sources: Sources,
        console: &mut Console,
        mut sink: impl FnMut(&mut Console, Analyzed) -> Result<()>,
    ) -> Result<(Totals, Status)> {
        let (filter, cache) =
            (&self.selectors.matches, (!self.no_cache).then(|| Cache::open(self.level)).flatten());
        let (mut seen, mut ratings, mut ledger) = (HashSet::new(), Ratings::default(), Ledger::default());
        let (mut duplicates, mut chosen, mut status) = (0, 0, Status::Clean);
        let work = |checked: CheckedMatch| (self.analyze(&checked, cache.as_ref()), checked);
        let read = pipeline::run_filtered(
            sources,
            Job::Match,
            filter,
            console,
            work,
            |console, (analysis, checked)| {
                let analysis = match analysis {
                    Ok(analysis) => analysis,
                    Err(refusal) => {
                        console.complain(format_args!("{}: not analyzed: {refusal}", title(&checked)));
                        status = Status::Failed;
                        return Ok(());
                    }
                };
                if checked.format() == Format::Ids {
                    if checked.number() == 1 {
                        console.complain(format_args!(
                            "{}: positions alone are not rated; see `bgtool hint`",
                            checked.path()
                        ));
                    }
                    return Ok(());
                }
                let (player, is_duplicate) = (filter.side(&checked), !seen.insert(checked.fingerprint()));
                if is_duplicate {
                    duplicates += 1;
                } else {
                    analysis.players.iter().for_each(|rating| ratings.add(rating));
                    player.into_iter().for_each(|player| ledger.add(&checked, &analysis, player));
                }
                let is_chosen = analysis.decisions.iter().map(|decision| {
                    self.decisions.keeps(decision) && self.selectors.keeps_decision(&checked, decision)
                });
                let is_chosen: Vec<bool> = is_chosen.collect();
                chosen += is_chosen.iter().filter(|&&is_chosen| is_chosen).count();
                sink(console, Analyzed { checked, analysis, is_chosen, player, is_duplicate })
            },
        )?;
        if self.is_search() && chosen == 0 && !seen.is_empty() {
            console.complain("no decision matches the selectors");
            status = status.max(Status::Faults);
        }
        let (players, season) = (ratings.finish(), ledger.finish());
        Ok((
            Totals { level: self.level, engine: Analyzer::name(), duplicates, players, season },
            read.max(status),
        ))
    }

    fn analyze(&self, checked: &CheckedMatch, cache: Option<&Cache>) -> Result<Analysis, Refusal> {
        let questions = Questions::of(checked)?;
        let find = || Analyzer::new(self.level).answer(&questions);
        let answers = cache.map_or_else(find, |cache| cache.answers(&questions, find))?;
        let mut analysis = Analysis::new(checked, &questions, &answers);
        let names = self.selectors.matches.names(checked);
        Player::BOTH
            .into_iter()
            .for_each(|player| analysis.players[player.index()].name.clone_from(&names[player]));
        Ok(analysis)
    }
}
