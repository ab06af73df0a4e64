//! `bgtool fix`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Args, ValueHint};

use crate::cli::console::Console;
use crate::cli::loaded::{Loaded, count_errors};
use crate::cli::options::{Reading, TextOutput};
use crate::cli::save;
use crate::cli::status::Status;
use crate::repair::Patch;
use crate::report::listing::document;
use crate::report::show::{self, Scene};
use crate::report::text::{counted, printable, short_names};
use crate::report::{check, model, patch};
use crate::{CheckedMatch, Finding, Format, Severity, Suggestion};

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

/// The repairs chosen so far.
#[derive(Default)]
struct Repairs {
    patch: Patch,
    report: model::Fix,
    is_asking: bool,
}

impl Fix {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        if self.interactive && self.path.as_os_str() == "-" {
            bail!("--interactive needs standard input for its answers; name a file");
        }
        let loaded = Loaded::open(&self.path, self.reading.from)?;
        let matches = loaded.matches()?;
        if matches!(loaded.format, Format::Xg | Format::Json) && count_errors(&matches) > 0 {
            bail!(
                "{}: this format cannot be edited; `bgtool convert --force --to mat` gives one that can",
                loaded.name
            );
        }
        let mut repairs = Repairs { is_asking: self.interactive, ..Repairs::default() };
        matches.iter().try_for_each(|each| repairs.choose(each, console))?;
        let fixed = Loaded::from_bytes(&loaded.name, &repairs.patch.applied(&loaded.bytes), loaded.format)?;
        let (before, after) = (count_errors(&matches), count_errors(&fixed.matches()?));

        let is_printed = self.output.as_ref().is_some_and(|output| output.as_os_str() == "-");
        if is_printed {
            console.print_record(&fixed.bytes)?;
        } else if self.form.is_json() {
            console.print(document(&repairs.report))?;
        } else {
            console.print(patch::unified(&loaded.name, &loaded.text(), &fixed.text(), console.palette))?;
        }
        let is_written = is_printed || self.write(&loaded, &fixed.bytes, console)?;
        let (made, left) = (counted(repairs.report.repairs.len(), "repair"), counted(after, "error"));
        match (before, is_written) {
            (0, _) => console.complain(format_args!("{}: no errors", loaded.name)),
            (_, true) => console.complain(format_args!("{}: {made} made, {left} left", loaded.name)),
            _ if fixed.bytes == loaded.bytes => console
                .complain(format_args!("{}: {left} with no clear repair; try --interactive", loaded.name)),
            _ => console.complain(format_args!(
                "{}: {made} would leave {left}; write with -o OUT or --in-place",
                loaded.name
            )),
        }
        Ok(Status::faults_if(if is_written { after } else { before } > 0))
    }

    /// Returns whether the repaired record is now in a file.
    fn write(&self, loaded: &Loaded, fixed: &[u8], console: &mut Console) -> Result<bool> {
        let is_input = |output: &Path| {
            output
                .canonicalize()
                .ok()
                .is_some_and(|output| self.path.canonicalize().is_ok_and(|input| input == output))
        };
        match &self.output {
            Some(output) if !is_input(output) => save::replace(output, fixed)?,
            None if !self.in_place => return Ok(false),
            _ if fixed == loaded.bytes => {}
            _ => {
                loaded.ensure_writable(&self.path)?;
                let backup = save::back_up(&self.path, &loaded.bytes)?;
                save::replace(&self.path, fixed)?;
                console.complain(format_args!(
                    "{}: the old file is kept as {}",
                    loaded.name,
                    backup.display()
                ));
            }
        }
        Ok(true)
    }
}

impl Repairs {
    fn choose(&mut self, checked: &CheckedMatch, console: &mut Console) -> Result<()> {
        let Some(text) = checked.text() else { return Ok(()) };
        for mut report in checked.each_finding(true).filter(|finding| finding.severity == Severity::Error) {
            let mut choice = report.suggestions.iter().position(|suggestion| suggestion.automatic);
            if choice.is_none() {
                console.aside(&candidates(&report));
                choice = self.ask(checked, &report, console)?;
            }
            match choice.filter(|&choice| self.patch.add(text, &report.suggestions[choice].spans)) {
                Some(choice) => self.report.repairs.push(report.suggestions.swap_remove(choice)),
                None => self.report.left.push(report),
            }
        }
        Ok(())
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
