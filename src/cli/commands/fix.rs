//! `bgtool fix`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Args, ValueHint};

use crate::cli::console::Console;
use crate::cli::options::{Reading, TextOutput};
use crate::cli::pipeline;
use crate::cli::save::{self, Spool};
use crate::cli::status::Status;
use crate::report::listing::document;
use crate::report::patch::UnifiedDiff;
use crate::report::show::{self, Scene};
use crate::report::text::{counted, printable, short_names};
use crate::report::{check, model};
use crate::{CheckedMatch, Event, Finding, Job, Patch, Severity, Suggestion};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool fix match.mat                       Only show the repairs
  bgtool fix match.mat -o fixed.mat
  bgtool fix match.mat --in-place --interactive")]
pub struct Fix {
    /// A .mat, plain or SGF record, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    path: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// Write the repaired record to this file; - prints it in place of the diff
    #[arg(short, long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Rewrite the file, and keep the old one as PATH.bak
    #[arg(short, long, conflicts_with = "output")]
    in_place: bool,
    /// Show the board and ask wherever no candidate is clearly best
    #[arg(long)]
    interactive: bool,
    #[command(flatten)]
    form: TextOutput,
}

/// The work so far. The file goes by a piece at a time.
#[derive(Default)]
struct Repairs {
    is_asking: bool,
    /// The edits to the present piece, and how many errors it had.
    patch: Option<Patch>,
    piece_errors: usize,
    made: usize,
    errors_before: usize,
    errors_after: usize,
    /// Only the forms of output that were asked for are kept.
    report: Option<model::Fix>,
    diff: Option<UnifiedDiff>,
    record: Option<Spool>,
}

impl Fix {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        if self.interactive {
            if save::is_dash(&self.path) {
                bail!("--interactive needs standard input for its answers; name a file");
            }
            console.end_progress();
        }
        let output = self.output.as_deref().or(self.in_place.then_some(&self.path));
        let is_printed = self.output.as_deref().is_some_and(save::is_standard_output);
        let mut repairs = Repairs {
            is_asking: self.interactive,
            report: (!is_printed && self.form.is_json()).then(Default::default),
            record: output.map(|_| Spool::default()),
            ..Repairs::default()
        };
        let (mut name, mut is_packed, mut matches) = (String::new(), false, 0);
        let find_errors = |checked: CheckedMatch| {
            // A mistyped header is only a warning, but is mended too.
            let is_due = |finding: &Finding| {
                finding.severity == Severity::Error || finding.suggestions.iter().any(|each| each.automatic)
            };
            let errors = checked.each_finding(true).filter(is_due);
            (errors.collect(), checked)
        };
        let sources = self.reading.one_record(&self.path)?.without_turns();
        let read = pipeline::run(sources, Job::Batch, console, find_errors, |console, event| {
            match event {
                Event::Match((errors, checked)) => {
                    pipeline::ensure_one_file(&self.path, matches, &checked)?;
                    if matches == 0 {
                        name = checked.path().into();
                        repairs.diff = (!is_printed && !self.form.is_json())
                            .then(|| UnifiedDiff::new(&name, console.palette));
                    }
                    matches += 1;
                    repairs.add(&checked, errors, console)?;
                }
                Event::File(end) => is_packed |= end.is_packed,
            }
            Ok(())
        })?;
        if read == Status::Failed {
            return Ok(read);
        }
        console.print(repairs.diff.as_mut().map(UnifiedDiff::end_hunk).unwrap_or_default())?;
        console.print(repairs.report.as_ref().map(document).unwrap_or_default())?;
        if let Some((output, record)) = output.zip(repairs.record.take()) {
            self.write(output, record, repairs.made > 0, is_packed, console)?;
        }
        Ok(repairs.conclude(&name, output.is_some(), console))
    }

    fn write(
        &self,
        output: &Path,
        record: Spool,
        is_changed: bool,
        is_packed: bool,
        console: &mut Console,
    ) -> Result<()> {
        let is_in_place =
            self.in_place || !save::is_dash(output) && save::is_input(output, [&*self.path].into_iter());
        if is_in_place && !is_changed {
            return Ok(());
        }
        if is_in_place {
            save::ensure_rewritable(output, is_packed)?;
        }
        save::deliver(console, output, record, is_in_place)
    }
}

impl Repairs {
    fn add(&mut self, checked: &CheckedMatch, errors: Vec<Finding>, console: &mut Console) -> Result<()> {
        if !errors.is_empty() && !checked.format().is_editable() {
            bail!(
                "{}: this format cannot be edited; `bgtool convert --force --to mat` gives one that can",
                checked.path()
            );
        }
        self.piece_errors += checked.errors();
        let mut patch = self.patch.take().unwrap_or_else(|| Patch::new(checked));
        errors.into_iter().try_for_each(|error| self.choose(checked, error, &mut patch, console))?;
        if checked.ends_text() {
            return self.end_piece(&patch, console);
        }
        self.patch = Some(patch);
        Ok(())
    }

    fn choose(
        &mut self,
        checked: &CheckedMatch,
        mut error: Finding,
        patch: &mut Patch,
        console: &mut Console,
    ) -> Result<()> {
        let mut choice = error.suggestions.iter().position(|suggestion| suggestion.automatic);
        if choice.is_none() {
            console.aside(&candidates(&error));
            choice = self.ask(checked, &error, console)?;
        }
        let made = choice.filter(|&choice| patch.add(&error.suggestions[choice]));
        self.made += usize::from(made.is_some());
        match (&mut self.report, made) {
            (Some(report), Some(choice)) => report.repairs.push(error.suggestions.swap_remove(choice)),
            (Some(report), None) => report.left.push(error),
            (None, _) => {}
        }
        Ok(())
    }

    /// Makes the edits, and checks the result anew to count the errors that are left.
    fn end_piece(&mut self, patch: &Patch, console: &mut Console) -> Result<()> {
        let errors = std::mem::take(&mut self.piece_errors);
        if let Some(record) = &mut self.record {
            record.add(patch.bytes())?;
        }
        if let Some((diff, (old, new))) = self.diff.as_mut().zip(patch.texts()) {
            console.print(diff.add(old, &new))?;
        }
        self.errors_before += errors;
        self.errors_after +=
            if patch.is_empty() { errors } else { patch.errors_left().unwrap_or(Ok(errors))? };
        Ok(())
    }

    fn conclude(&self, name: &str, is_written: bool, console: &mut Console) -> Status {
        let (made, left) = (counted(self.made, "repair"), counted(self.errors_after, "error"));
        console.complain(match (self.errors_before, self.made) {
            (0, 0) => format!("{name}: no errors"),
            _ if is_written => format!("{name}: {made} made, {left} left"),
            (_, 0) => format!("{name}: {left} with no clear repair; try --interactive"),
            _ => format!("{name}: {made} would leave {left}; write with -o OUT or --in-place"),
        });
        Status::faults_if(if is_written { self.errors_after } else { self.errors_before } > 0)
    }

    fn ask(
        &mut self,
        checked: &CheckedMatch,
        report: &Finding,
        console: &mut Console,
    ) -> Result<Option<usize>> {
        let is_possible = |choice: &usize| {
            report.suggestions.get(*choice).is_some_and(|suggestion| !suggestion.edits.is_empty())
        };
        if !self.is_asking || !(0..report.suggestions.len()).any(|choice| is_possible(&choice)) {
            return Ok(None);
        }
        if let Some(situation) = report.found.action.and_then(|action| action.situation) {
            let scene = Scene { names: short_names(checked.record(), 24), ..Scene::of_id(situation) };
            console.aside(&format!("\n{}\n", show::terminal(&scene, false, console.palette)));
        }
        loop {
            let answer =
                console.ask("Number of the repair to make, Enter to leave this error, q to stop asking: ")?;
            self.is_asking = answer.as_ref().is_some_and(|answer| answer != "q");
            let Some(answer) = answer.filter(|answer| self.is_asking && !answer.is_empty()) else {
                return Ok(None);
            };
            if let Some(choice) =
                answer.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).filter(is_possible)
            {
                return Ok(Some(choice));
            }
            console.aside("That is not one of the numbered repairs.\n");
        }
    }
}

fn candidates(report: &Finding) -> String {
    let line = |(index, suggestion): (usize, &Suggestion)| {
        let number = if suggestion.edits.is_empty() { "-".into() } else { format!("{}.", index + 1) };
        format!("  {number:<2} {}\n", printable(&suggestion.message))
    };
    report.suggestions.iter().enumerate().map(line).fold(check::concise(report), |text, line| text + &line)
}
