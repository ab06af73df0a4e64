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
use crate::report::patch::PiecewiseDiff;
use crate::report::show::{self, Scene};
use crate::report::text::{counted, printable, short_names};
use crate::report::{check, model};
use bgtool::{CheckedMatch, Event, Finding, Job, Patch, Rule, Severity};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool fix match.mat                       Only show the repairs
  bgtool fix match.mat -o fixed.mat
  bgtool fix match.mat --in-place --interactive")]
pub struct FixCommand {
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

/// The work so far. The file goes by one piece of text at a time, which is a match or, in SGF, all of them.
#[derive(Default)]
struct Repairs {
    is_asking: bool,
    /// The repairs to the present piece.
    patch: Option<Patch>,
    /// How many errors the present piece had.
    piece_errors: usize,
    made: usize,
    /// How many faults were left that have a repair to choose.
    undecided: usize,
    errors_before: usize,
    errors_after: usize,
    /// Each of these three forms of output is kept only if it was asked for.
    report: Option<model::FixReport>,
    diff: Option<PiecewiseDiff>,
    record: Option<Spool>,
}

/// A match, with the findings that `fix` has to deal with.
struct FaultyMatch {
    checked: CheckedMatch,
    faults: Vec<Finding>,
}

impl FaultyMatch {
    fn of(checked: CheckedMatch) -> Self {
        // An unknown play or a mistyped header is only a warning, but can be mended too.
        let is_due = |finding: &Finding| {
            finding.severity == Severity::Error
                || finding.rule == Rule::MissingPlay && has_repair(finding)
                || finding.suggestions.iter().any(|suggestion| suggestion.automatic)
        };
        Self { faults: checked.each_finding(true).filter(is_due).collect(), checked }
    }
}

impl FixCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        if self.interactive {
            if save::is_dash(&self.path) {
                bail!("--interactive needs standard input for its answers; name a file");
            }
            console.end_progress();
        }
        let output = if self.in_place { Some(&*self.path) } else { self.output.as_deref() };
        let prints_record = self.output.as_deref().is_some_and(save::is_standard_output);
        let prints_diff = !prints_record && !self.form.is_json();
        let mut repairs = Repairs {
            is_asking: self.interactive,
            record: output.map(|_| Spool::default()),
            ..Repairs::default()
        };
        if !prints_record && self.form.is_json() {
            repairs.report = Some(model::FixReport::default());
        }

        let mut name = String::new();
        let mut is_packed = false;
        let mut matches = 0;
        let sources = self.reading.one_record(&self.path)?.without_turns();
        let read = pipeline::run(sources, Job::Batch, console, FaultyMatch::of, |console, event| {
            match event {
                Event::Match(faulty) => {
                    pipeline::ensure_one_file(&self.path, matches, &faulty.checked)?;
                    if matches == 0 {
                        name = faulty.checked.path().into();
                        if prints_diff {
                            repairs.diff = Some(PiecewiseDiff::new(&name, console.palette));
                        }
                    }
                    matches += 1;
                    repairs.add(faulty, console)?;
                }
                Event::File(end) => is_packed |= end.is_packed,
            }
            Ok(())
        })?;
        if read == Status::Failed {
            return Ok(read);
        }
        console.print(repairs.diff.as_mut().map(PiecewiseDiff::finish).unwrap_or_default())?;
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
    fn add(&mut self, FaultyMatch { checked, faults }: FaultyMatch, console: &mut Console) -> Result<()> {
        if !faults.is_empty() && !checked.format().is_editable() {
            bail!(
                "{}: this format cannot be edited; `bgtool convert --force --to mat` gives one that can",
                checked.path()
            );
        }
        self.piece_errors += checked.errors();
        let mut patch = self.patch.take().unwrap_or_else(|| Patch::new(&checked));
        for fault in faults {
            self.repair(&checked, fault, &mut patch, console)?;
        }
        if checked.ends_text() {
            return self.end_piece(&patch, console);
        }
        self.patch = Some(patch);
        Ok(())
    }

    /// Adds the automatic repair of `fault` to `patch`, or else the one that the user chooses.
    fn repair(
        &mut self,
        checked: &CheckedMatch,
        mut fault: Finding,
        patch: &mut Patch,
        console: &mut Console,
    ) -> Result<()> {
        let mut choice = fault.suggestions.iter().position(|suggestion| suggestion.automatic);
        if choice.is_none() {
            console.aside(&numbered_suggestions(&fault));
            choice = self.ask(checked, &fault, console)?;
        }
        if let Some(choice) = choice
            && patch.add(&fault.suggestions[choice])
        {
            self.made += 1;
            if let Some(report) = &mut self.report {
                report.repairs.push(fault.suggestions.swap_remove(choice));
            }
        } else {
            self.undecided += usize::from(has_repair(&fault));
            if let Some(report) = &mut self.report {
                report.left.push(fault);
            }
        }
        Ok(())
    }

    /// Makes the edits, and checks the result anew to count the errors that are left.
    fn end_piece(&mut self, patch: &Patch, console: &mut Console) -> Result<()> {
        let errors = std::mem::take(&mut self.piece_errors);
        if let Some(record) = &mut self.record {
            record.add(patch.bytes())?;
        }
        if let Some(diff) = &mut self.diff
            && let Some((old, new)) = patch.texts()
        {
            console.print(diff.add(old, &new))?;
        }
        self.errors_before += errors;
        self.errors_after +=
            if patch.is_empty() { errors } else { patch.errors_left().unwrap_or(Ok(errors))? };
        Ok(())
    }

    fn conclude(&self, name: &str, is_written: bool, console: &mut Console) -> Status {
        let made = counted(self.made, "repair");
        let left = counted(self.errors_after, "error");
        let advice = if self.undecided > 0 { "; try --interactive" } else { "" };
        console.complain(if self.errors_before + self.made + self.undecided == 0 {
            format!("{name}: no errors")
        } else if is_written {
            format!("{name}: {made} made, {left} left")
        } else if self.made > 0 {
            format!("{name}: {made} would leave {left}; write with -o OUT or --in-place")
        } else if self.errors_before > 0 {
            format!("{name}: {left} with no clear repair{advice}")
        } else {
            format!(
                "{name}: no errors, but {} with no clear repair{advice}",
                counted(self.undecided, "unknown play")
            )
        });
        Status::faults_if(if is_written { self.errors_after } else { self.errors_before } > 0)
    }

    /// The place among the suggestions of the one that the user chooses, if any.
    fn ask(
        &mut self,
        checked: &CheckedMatch,
        fault: &Finding,
        console: &mut Console,
    ) -> Result<Option<usize>> {
        if !self.is_asking || !has_repair(fault) {
            return Ok(None);
        }
        if let Some(position) = fault.position() {
            let scene = Scene { names: short_names(checked, 24), ..Scene::of_id(position) };
            console.aside(&format!("\n{}\n", show::terminal(&scene, false, console.palette)));
        }
        loop {
            let answer =
                console.ask("Number of the repair to make, Enter to leave this error, q to stop asking: ")?;
            let number = match answer.as_deref() {
                None | Some("q") => {
                    self.is_asking = false;
                    return Ok(None);
                }
                Some("") => return Ok(None),
                Some(number) => number.parse::<usize>().ok(),
            };
            if let Some(choice) = number.and_then(|number| number.checked_sub(1))
                && fault.suggestions.get(choice).is_some_and(|suggestion| !suggestion.edits.is_empty())
            {
                return Ok(Some(choice));
            }
            console.aside("That is not one of the numbered repairs.\n");
        }
    }
}

/// Whether some suggestion can be made in the text.
fn has_repair(finding: &Finding) -> bool {
    finding.suggestions.iter().any(|suggestion| !suggestion.edits.is_empty())
}

/// The finding, and under it its suggestions. Those that can be made in the text have a number.
fn numbered_suggestions(finding: &Finding) -> String {
    let mut text = check::concise(finding);
    for (number, suggestion) in (1..).zip(&finding.suggestions) {
        let label = if suggestion.edits.is_empty() { "-".into() } else { format!("{number}.") };
        text += &format!("  {label:<2} {}\n", printable(&suggestion.message));
    }
    text
}
