//! `bgtool check`

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::cli::Status;
use crate::cli::console::Console;
use crate::cli::options::{Inputs, rule_name};
use crate::cli::pipeline::{Event, FileEnd, Pipeline};
use crate::findings::{Rule, Severity};
use crate::repair::suggest;
use crate::replay::Detail;
use crate::report::check::{self, FileReport, Totals};
use crate::report::finding::Finding;
use crate::report::listing::{Layout, Listing, push_json};
use crate::report::text::Palette;
use crate::report::{MatchView, snippet};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool check match.mat
  bgtool check --strict --quiet archive/ && echo clean
  bgtool check --format concise --ignore hit-mark downloads.zip
  bgtool check --json game.txt | jq '.files[].findings'")]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,
    /// The form of the output
    #[arg(long, default_value = "full")]
    format: Form,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Fail on warnings and skipped files too
    #[arg(long)]
    strict: bool,
    /// Treat this rule as an error; `bgtool rules` lists them
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = rule_name(), hide_possible_values = true)]
    deny: Vec<Rule>,
    /// Do not report this rule
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = rule_name(), hide_possible_values = true)]
    ignore: Vec<Rule>,
    /// Print nothing on standard output; the exit status tells
    #[arg(short, long)]
    quiet: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Form {
    /// The source line, the reason, the legal plays and help
    Full,
    /// path:line:column: severity[rule]: message
    Concise,
    /// One document
    Json,
    /// A file a line
    Jsonl,
    /// A finding a line
    Csv,
    /// Annotations for GitHub Actions
    Github,
}

/// One match, checked.
#[derive(Default)]
struct Part {
    games: usize,
    plays: usize,
    unverified_plays: usize,
    errors: usize,
    warnings: usize,
    /// Findings are rendered at once, except for JSON, which nests them in their file.
    text: Vec<u8>,
    findings: Vec<Finding>,
}

impl Check {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let form = Some(if self.json { Form::Json } else { self.format }).filter(|_| !self.quiet);
        let layout = match form {
            Some(Form::Json) => Layout::Json,
            Some(Form::Jsonl) => Layout::JsonLines,
            Some(Form::Csv) => Layout::Csv,
            _ => Layout::Text,
        };
        let pipeline = Pipeline {
            entries: self.inputs.entries("check")?,
            from: self.inputs.reading.from,
            detail: Detail::Games,
        };
        let mut listing = Listing::begin(console, layout, "files", check::CSV_COLUMNS)?;
        let (mut totals, mut file, palette) = (Totals::default(), FileReport::default(), console.palette);
        let sink = |console: &mut Console, event: Event<Part>| match event {
            Event::Match(part) => Ok(listing.add(console, &add_match(part, &mut file, &mut totals))?),
            Event::File(end) => {
                let report = close_file(std::mem::take(&mut file), end);
                totals.add(&report);
                if self.strict && report.status == check::Status::Skipped {
                    console.complain(format_args!("{}: skipped, with no sign of a game record", report.path));
                }
                let mut text = Vec::new();
                match (form, &report.error) {
                    (Some(Form::Json | Form::Jsonl), _) => push_json(&mut text, layout, &report),
                    (Some(Form::Github), Some(cause)) => {
                        text = check::github_unreadable(&report.path, cause).into()
                    }
                    _ => {}
                }
                Ok(listing.add(console, &text)?)
            }
        };
        let read = pipeline.run(console, |view| self.check_match(view, form, palette), sink)?;
        listing.end(console, Some(("totals", serde_json::to_value(&totals)?)))?;
        match form.filter(|_| totals.matches > 0) {
            Some(Form::Full) => console.print(totals.sentence(palette) + "\n")?,
            Some(Form::Concise | Form::Github) => console.aside(&(totals.sentence(palette) + "\n")),
            _ => {}
        }
        Ok(read
            .max(Status::faults_if(totals.errors > 0 || self.strict && totals.warnings + totals.skipped > 0)))
    }

    fn check_match(&self, view: &MatchView<'_>, form: Option<Form>, palette: Palette) -> Part {
        let (games, findings) = (&view.subject.replayed.timeline.games, &view.subject.replayed.findings);
        let mut part = Part {
            games: games.len(),
            plays: games.iter().map(|game| game.plays).sum(),
            unverified_plays: games.iter().map(|game| game.unverified_plays).sum(),
            ..Part::default()
        };
        let suggestions =
            if form.is_some_and(|form| form != Form::Concise) { suggest(&view.subject) } else { Vec::new() };
        for (index, finding) in
            findings.iter().enumerate().filter(|(_, finding)| !self.ignore.contains(&finding.rule()))
        {
            let severity =
                if self.deny.contains(&finding.rule()) { Severity::Error } else { finding.rule().severity() };
            part.errors += usize::from(severity == Severity::Error);
            part.warnings += usize::from(severity == Severity::Warning);
            let Some(form) = form else { continue };
            let report = Finding {
                severity,
                ..Finding::of(view, finding, suggestions.get(index).map_or(&[], Vec::as_slice))
            };
            match form {
                Form::Full => part.text.extend(snippet::render(view, finding, &report, palette).bytes()),
                Form::Concise => part.text.extend(check::concise(&report).bytes()),
                Form::Github => part.text.extend(check::github(&report).bytes()),
                Form::Csv => check::csv(&mut part.text, &report),
                Form::Json | Form::Jsonl => part.findings.push(report),
            }
        }
        part
    }
}

/// Returns the text to print.
fn add_match(part: Part, file: &mut FileReport, totals: &mut Totals) -> Vec<u8> {
    file.matches += 1;
    file.games += part.games;
    file.plays += part.plays;
    file.unverified_plays += part.unverified_plays;
    file.findings.extend(part.findings);
    if part.errors > 0 {
        file.status = check::Status::Invalid;
    }
    totals.errors += part.errors;
    totals.warnings += part.warnings;
    part.text
}

fn close_file(file: FileReport, end: FileEnd) -> FileReport {
    let (status, error) = match end.failure {
        _ if end.is_skipped => (check::Status::Skipped, None),
        Some(failure) => (check::Status::Unreadable, Some(failure.to_string())),
        None => (file.status, None),
    };
    FileReport { path: end.path.to_string(), format: end.format, status, error, ..file }
}
