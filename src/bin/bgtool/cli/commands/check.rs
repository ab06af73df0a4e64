//! `bgtool check`

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::cli::console::Console;
use crate::cli::options::{Inputs, rule_name};
use crate::cli::pipeline;
use crate::cli::status::Status;
use crate::report::listing::{Layout, Listing, push_json};
use crate::report::model::check::{CheckTotals, FileReport, FileStatus};
use crate::report::text::Palette;
use crate::report::{check, snippet};
use bgtool::{CheckedMatch, Event, FileEnd, Finding, Job, Rule, Severity};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool check match.mat
  bgtool check --strict --quiet archive/ && echo clean
  bgtool check --format concise --ignore hit-mark downloads.zip
  bgtool check --json game.txt | jq '.files[].findings'")]
pub struct CheckCommand {
    #[command(flatten)]
    inputs: Inputs,
    /// The form of the output
    #[arg(long, default_value = "full")]
    format: FindingsFormat,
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
enum FindingsFormat {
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
struct MatchReport {
    games: usize,
    plays: usize,
    unverified_plays: usize,
    errors: usize,
    warnings: usize,
    /// Findings are rendered at once, except for JSON, which nests them in their file.
    text: Vec<u8>,
    findings: Vec<Finding>,
}

impl CheckCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let chosen = if self.json { FindingsFormat::Json } else { self.format };
        let form = if self.quiet { None } else { Some(chosen) };
        let layout = match form {
            Some(FindingsFormat::Json) => Layout::Json,
            Some(FindingsFormat::Jsonl) => Layout::JsonLines,
            Some(FindingsFormat::Csv) => Layout::Csv,
            _ => Layout::Text,
        };
        let sources = self.inputs.sources("check")?.without_turns();
        let mut listing = Listing::begin(console, layout, "files", check::CSV_COLUMNS)?;
        let mut totals = CheckTotals::default();
        let mut file = FileReport::default();
        let palette = console.palette;
        let sink = |console: &mut Console, event: Event<MatchReport>| match event {
            Event::Match(part) => Ok(listing.add(console, &add_match(part, &mut file, &mut totals))?),
            Event::File(end) => {
                let report = close_file(std::mem::take(&mut file), end);
                totals.add(&report);
                if self.strict && report.status == FileStatus::Skipped {
                    console.complain(format_args!("{}: skipped, with no sign of a game record", report.path));
                }
                let mut text = Vec::new();
                match (form, &report.error) {
                    (Some(FindingsFormat::Json | FindingsFormat::Jsonl), _) => {
                        push_json(&mut text, layout, &report)
                    }
                    (Some(FindingsFormat::Github), Some(cause)) => {
                        text = check::github_unreadable(&report.path, cause).into()
                    }
                    _ => {}
                }
                Ok(listing.add(console, &text)?)
            }
        };
        let read = pipeline::run(
            sources,
            Job::Batch,
            console,
            |checked| self.check_match(&checked, form, palette),
            sink,
        )?;
        listing.end_with(console, &serde_json::json!({ "totals": totals }))?;
        match form {
            _ if totals.matches == 0 => {}
            Some(FindingsFormat::Full) => console.print(check::sentence(&totals, palette) + "\n")?,
            Some(FindingsFormat::Concise | FindingsFormat::Github) => {
                console.aside(&(check::sentence(&totals, palette) + "\n"))
            }
            _ => {}
        }
        Ok(read
            .max(Status::faults_if(totals.errors > 0 || self.strict && totals.warnings + totals.skipped > 0)))
    }

    fn check_match(
        &self,
        checked: &CheckedMatch,
        form: Option<FindingsFormat>,
        palette: Palette,
    ) -> MatchReport {
        let severity = |rule: Rule| if self.deny.contains(&rule) { Severity::Error } else { rule.severity() };
        let count = |wanted: Severity| {
            checked
                .broken_rules()
                .filter(|rule| !self.ignore.contains(rule) && severity(*rule) == wanted)
                .count()
        };
        let mut part = MatchReport {
            games: checked.game_count(),
            plays: checked.plays(),
            unverified_plays: checked.unverified_plays(),
            errors: count(Severity::Error),
            warnings: count(Severity::Warning),
            ..MatchReport::default()
        };
        let Some(form) = form else { return part };
        for mut report in checked
            .each_finding(form != FindingsFormat::Concise)
            .filter(|finding| !self.ignore.contains(&finding.rule))
        {
            report.severity = severity(report.rule);
            match form {
                // A note is no fault, so there is nothing to point at.
                FindingsFormat::Full if report.severity > Severity::Note => {
                    part.text.extend(snippet::render(checked, &report, palette).bytes());
                }
                FindingsFormat::Full | FindingsFormat::Concise => {
                    part.text.extend(check::concise(&report).bytes())
                }
                FindingsFormat::Github => part.text.extend(check::github(&report).bytes()),
                FindingsFormat::Csv => check::csv(&mut part.text, &report),
                FindingsFormat::Json | FindingsFormat::Jsonl => part.findings.push(report),
            }
        }
        part
    }
}

/// Returns the text to print.
fn add_match(part: MatchReport, file: &mut FileReport, totals: &mut CheckTotals) -> Vec<u8> {
    file.matches += 1;
    file.games += part.games;
    file.plays += part.plays;
    file.unverified_plays += part.unverified_plays;
    file.findings.extend(part.findings);
    if part.errors > 0 {
        file.status = FileStatus::Invalid;
    }
    totals.errors += part.errors;
    totals.warnings += part.warnings;
    part.text
}

fn close_file(file: FileReport, end: FileEnd) -> FileReport {
    let (status, error) = match end.failure {
        _ if end.is_skipped => (FileStatus::Skipped, None),
        Some(failure) => (FileStatus::Unreadable, Some(failure.to_string())),
        None => (file.status, None),
    };
    FileReport { path: end.path.to_string(), format: end.format, status, error, ..file }
}
