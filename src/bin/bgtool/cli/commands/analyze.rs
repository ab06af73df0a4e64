//! `bgtool analyze`

use std::io::Write;

use anyhow::{Result, bail};
use bgtool::{Analyzer, Grade, MergedFile, Player, Sources, Target};
use clap::{Args, ValueEnum};
use rayon::prelude::*;

use crate::cli::analysis_run::{AnalysisRun, Found, RunEnd};
use crate::cli::console::Console;
use crate::cli::given::GivenSelectors;
use crate::cli::options::{Form, Inputs, WideOutput};
use crate::cli::status::Status;
use crate::report::analysis::{Report, TextOptions, TextReport, ranking};
use crate::report::html;
use crate::report::lesson::{self, Exercise, Lesson};
use crate::report::listing::Layout;
use crate::report::text::{counted, title};

/// A terminal shows this many decisions on a board, unless --top says otherwise.
const BOARDS_SHOWN: usize = 5;
/// A handout has this many of the errors, unless --top or a selector says otherwise.
const HANDOUT_ERRORS: usize = 10;

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool analyze match.mat                    Ratings, luck and the worst decisions
  bgtool analyze match.mat --format html > match.html
  bgtool analyze season/ --player Alice       Am I improving? What should I study?
  bgtool analyze season/ --player Alice --kind cube --min-loss 0.08 --away 2-4
  bgtool analyze season/ --player Alice --format anki > cards.txt
  bgtool analyze club/ --ranking --min-matches 5
  bgtool analyze match.xg --stored            What eXtreme Gammon found

For a single position, see `bgtool hint`.

Cache:
  A match is analyzed once for each level. The results are kept in $BGTOOL_CACHE if that is set,
  and otherwise in the folder bgtool under $XDG_CACHE_HOME, ~/.cache or %LOCALAPPDATA%.
  To empty the cache, delete that folder.")]
pub struct AnalyzeCommand {
    #[command(flatten)]
    given: GivenSelectors,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: WideOutput<Export>,
    /// How many of the worst decisions get a board or a card [default: 5 in a table]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// List every match in the table, and not only the ten newest
    #[arg(long)]
    all_matches: bool,
    /// Rank the players by PR
    #[arg(long)]
    ranking: bool,
    /// Rank only the players with this many matches
    #[arg(long, value_name = "N", default_value_t = 1, requires = "ranking")]
    min_matches: usize,
    #[command(flatten)]
    run: AnalysisRun,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Export {
    /// A page with the boards, in one file
    Html,
    /// The match with its analysis, for GNU Backgammon
    Sgf,
    /// The chosen decisions as cards, for Anki to import
    Anki,
    /// The chosen decisions as a page to print, with the answers last
    Handout,
}

impl AnalyzeCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let sources = self.inputs.sources("analyze")?;
        match self.output.form() {
            form if self.ranking => self.rank(form, sources, console),
            Form::Listing(layout) => self.list(layout, sources, console),
            Form::Other(Export::Html) => self.page(sources, console),
            Form::Other(Export::Sgf) => self.sgf(sources, console),
            Form::Other(export @ (Export::Anki | Export::Handout)) => self.lesson(export, sources, console),
        }
    }

    fn list(&self, layout: Layout, sources: Sources, console: &mut Console) -> Result<Status> {
        let text = TextReport::new(TextOptions {
            top: self.top.unwrap_or(BOARDS_SHOWN),
            is_search: self.run.is_search(),
            lists_all_matches: self.all_matches,
            palette: console.palette,
        });
        let mut report = Report::begin(console, layout, text)?;
        let end = self.run.each_match(sources, console, |console, analyzed| {
            report.add(console, analyzed)?;
            Ok(console.flush()?)
        })?;
        report.end(console, &end.totals)?;
        Ok(end.status)
    }

    fn page(&self, sources: Sources, console: &mut Console) -> Result<Status> {
        let selection = html::Selection { flags: self.given.flags.clone(), is_search: self.run.is_search() };
        let mut page = html::Collection::new(selection);
        let RunEnd { totals, status, .. } = self.run.each(sources, console, |_, found| {
            match found {
                Found::Match(analyzed) => page.add_analyzed(*analyzed),
                Found::Position(checked) if self.run.chooses_position(&checked) => {
                    page.add_position(&checked, Player::Black);
                }
                Found::Position(_) => {}
            }
            Ok(())
        })?;
        if page.is_empty() {
            if status == Status::Clean {
                console.complain("no position matches the selectors");
            }
            return Ok(status.max(Status::Faults));
        }
        let analyzer = Analyzer::new(self.run.level);
        let positions = page.positions_mut().par_iter_mut();
        console
            .pool()?
            .install(|| positions.for_each(|lone| lone.advice = Some(analyzer.rank(&lone.position))));
        page.note_omissions(&console.omissions, self.run.selectors.matches.undated());
        console.print(page.into_page(Some(&totals))?)?;
        Ok(status)
    }

    fn sgf(&self, sources: Sources, console: &mut Console) -> Result<Status> {
        if self.run.is_search() {
            bail!("--format sgf writes whole matches, so it takes no selector for actions or decisions");
        }
        let mut file = MergedFile::new(Target::Sgf, Vec::new())?;
        let end = self.run.each_match(sources, console, |console, analyzed| {
            let converted = analyzed.checked.to_sgf_with(&analyzed.analysis);
            for loss in &converted.losses {
                console.complain(format_args!("{}: {loss}", title(&analyzed.checked)));
            }
            Ok(file.add(&converted)?)
        })?;
        console.print_records(&file.finish()?[..])?;
        Ok(end.status)
    }

    fn lesson(&self, export: Export, sources: Sources, console: &mut Console) -> Result<Status> {
        let mut lesson = Lesson::default();
        let mut listed = Vec::new();
        let end = self.run.each(sources, console, |_, found| {
            match found {
                Found::Match(analyzed) => {
                    for decision in analyzed.chosen() {
                        let is_wanted = self.run.is_search() || decision.grade != Grade::Ok;
                        if is_wanted && !decision.is_obvious_no_double() {
                            lesson.add_decision(&analyzed.checked, decision);
                        }
                    }
                }
                Found::Position(checked) if self.run.chooses_position(&checked) => listed.push(*checked),
                Found::Position(_) => {}
            }
            Ok(())
        })?;
        let mut status = end.status;
        let analyzer = Analyzer::new(self.run.level);
        let pool = console.pool()?;
        let advised: Vec<_> =
            pool.install(|| listed.par_iter().map(|it| Exercise::of_id(it, &analyzer)).collect());
        for (checked, exercise) in listed.iter().zip(advised) {
            match exercise {
                Ok(exercise) => lesson.add_listed(exercise),
                Err(refusal) => {
                    console.omit(&title(checked), format_args!("not analyzed: {refusal}"));
                    status = Status::Failed;
                }
            }
        }

        let is_cut_short = export == Export::Handout && !self.run.is_search();
        let most = self.top.unwrap_or(if is_cut_short { HANDOUT_ERRORS } else { usize::MAX });
        if lesson.decisions() > most {
            let all = counted(lesson.decisions(), "position");
            console.complain(format_args!("took the worst {most} of {all}; --top takes more"));
        }
        let exercises = lesson.finish(most);
        if exercises.is_empty() {
            if status == Status::Clean {
                console.complain("found no error and no position to ask about");
            }
            return Ok(status.max(Status::Faults));
        }
        let write = if export == Export::Anki { lesson::cards } else { lesson::handout };
        console.print(pool.install(|| write(&exercises)))?;
        Ok(status)
    }

    fn rank(&self, form: Form<Export>, sources: Sources, console: &mut Console) -> Result<Status> {
        if self.run.is_search() {
            bail!("a ranking counts every decision, so it takes no selector for actions or decisions");
        }
        if matches!(form, Form::Other(export) if export != Export::Html) {
            bail!("a ranking is written as table, json, jsonl, csv or html");
        }
        let RunEnd { standings, totals, status } = self.run.each_match(sources, console, |_, _| Ok(()))?;
        let ranking = standings.ranking(self.min_matches);
        if ranking.players.is_empty() {
            if ranking.unranked > 0 {
                let least = counted(self.min_matches, "match");
                console.complain(format_args!("nobody has {least} with a decision to rate"));
            }
            return Ok(status.max(Status::Faults));
        }
        match form {
            Form::Listing(layout) => console.print(ranking::render(&ranking, &totals, layout))?,
            Form::Other(_) => console.print(ranking::page(&ranking, &totals))?,
        }
        Ok(status)
    }
}
