//! `bgtool convert`

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use indexmap::IndexMap;

use crate::cli::console::Console;
use crate::cli::filter::MatchFilter;
use crate::cli::options::Inputs;
use crate::cli::pipeline;
use crate::cli::save::{self, Spool};
use crate::cli::split::Folder;
use crate::cli::status::Status;
use crate::report::text::counted;
use crate::{CheckedMatch, Converted, Event, Job, Notation, Player, Pseudonyms, Target};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool convert match.xg -o match.mat
  server-export | bgtool convert --to mat --notation joined
  bgtool convert downloads/ old.zip --unique --to mat --split archive/
  bgtool convert archive/ --player Alice --since 2024-01-01 --anonymize -o season.mat")]
pub struct Convert {
    #[command(flatten)]
    inputs: Inputs,
    /// The format to write [default: by the extension of OUT]
    #[arg(long, value_name = "FORMAT", required_unless_present = "output")]
    to: Option<Target>,
    /// Write to this file instead of standard output; if it is also an input, it is first saved as OUT.bak
    #[arg(short, long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Write a file for each match into this folder, named by date and players; no file is replaced
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath, conflicts_with = "output")]
    split: Option<PathBuf>,
    /// How to write plays [default: single for mat, joined for plain and json]
    #[arg(long)]
    notation: Option<Notation>,
    /// Write a record even if it has errors
    #[arg(long)]
    force: bool,
    /// Write only the first of the matches that hold the same games
    #[arg(long)]
    unique: bool,
    /// Number the players, and drop every comment and every tag that sets no rule
    #[arg(long)]
    anonymize: bool,
    #[command(flatten)]
    filter: MatchFilter,
}

/// What has been written so far.
#[derive(Default)]
struct Conversion<'a> {
    folder: Option<Folder<'a>>,
    merged: Spool,
    seen: HashSet<u64>,
    pseudonyms: Pseudonyms,
    /// Each loss, with the first file that it happened to and the number of matches.
    losses: IndexMap<String, (String, usize)>,
    written: usize,
    duplicates: usize,
    /// The errors in the present file, and whether any file had some.
    errors: usize,
    has_errors: bool,
}

impl Convert {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let by_extension = || Target::of_extension(self.output.as_ref()?.extension()?.to_str()?);
        let target = self
            .to
            .or_else(by_extension)
            .context("OUT is no .mat, .txt, .sgf or .json; give one of those formats with --to")?;
        let (sources, output) =
            (self.inputs.sources("convert")?, self.output.as_deref().unwrap_or(Path::new("-")));
        let is_input = !save::is_dash(output) && save::is_input(output, sources.files());
        let folder = self.split.as_deref().map(|path| Folder::new(path, target.extension()));
        let (mut conversion, mut files_read) = (Conversion { folder, ..Conversion::default() }, 0);
        // Pseudonyms are given in the order of the input, so an anonymized match is written only in its turn.
        let work = |checked: CheckedMatch| {
            let is_kept = self.filter.keeps(&checked);
            is_kept.then(|| {
                ((!self.anonymize).then(|| checked.convert_with(target, self.notation, None)), checked)
            })
        };
        let read = pipeline::run(sources, Job::Batch, console, work, |console, event| {
            match event {
                Event::Match(Some((written, checked))) => conversion.add(&self, target, &checked, written)?,
                Event::Match(None) => {}
                Event::File(end) => {
                    files_read += usize::from(end.failure.is_none());
                    self.name_errors(&end.path, std::mem::take(&mut conversion.errors), console);
                }
            }
            Ok(())
        })?;
        let status = read.max(Status::faults_if(conversion.has_errors || conversion.written == 0));
        let is_refused = conversion.has_errors && !self.force;
        if self.split.is_none() && (is_refused || files_read == 0) {
            return Ok(status);
        }
        conversion.report(
            &self.filter,
            files_read > 1 || self.split.is_some(),
            is_refused || read == Status::Failed,
            console,
        );
        if self.split.is_none() && conversion.written > 0 {
            conversion.merged.add(target.frame()[2])?;
            save::deliver(console, output, conversion.merged, is_input)?;
        }
        Ok(status)
    }

    fn name_errors(&self, path: &str, errors: usize, console: &mut Console) {
        let consequence = match (errors, self.force, &self.split) {
            (0, ..) => return,
            (_, true, _) => "written all the same",
            (_, false, Some(_)) => "each match with errors is left out; see `bgtool check`, or use --force",
            (_, false, None) => "nothing written; see `bgtool check`, or use --force",
        };
        console.complain(format_args!("{path}: {}; {consequence}", counted(errors, "error")));
    }
}

impl Conversion<'_> {
    fn add(
        &mut self,
        command: &Convert,
        target: Target,
        checked: &CheckedMatch,
        written: Option<Converted>,
    ) -> Result<()> {
        let fingerprint = command.unique.then(|| checked.fingerprint());
        if fingerprint.is_some_and(|fingerprint| self.seen.contains(&fingerprint)) {
            self.duplicates += 1;
            return Ok(());
        }
        self.errors += checked.errors();
        self.has_errors |= !checked.is_valid();
        if !checked.is_valid() && !command.force {
            return Ok(());
        }
        self.seen.extend(fingerprint);
        let pseudonyms = command.anonymize.then(|| self.pseudonyms.of(checked));
        let written =
            written.unwrap_or_else(|| checked.convert_with(target, command.notation, pseudonyms.as_ref()));
        for loss in &written.losses {
            self.losses.entry(loss.clone()).or_insert_with(|| (checked.path().into(), 0)).1 += 1;
        }
        self.written += 1;
        match (&mut self.folder, &pseudonyms) {
            (Some(folder), Some([white, black])) => folder.add(None, [white, black], &written.text),
            (Some(folder), None) => folder.add(
                checked.record().date(),
                Player::BOTH.map(|player| checked.name(player)),
                &written.text,
            ),
            (None, _) => {
                self.merged.add([target.frame()[usize::from(self.written > 1)], written.unframed()].concat())
            }
        }
    }

    /// `has_failed` says that another message already tells why a match is missing.
    fn report(&self, filter: &MatchFilter, is_archive: bool, has_failed: bool, console: &mut Console) {
        for (loss, (path, matches)) in &self.losses {
            let all = if *matches > 1 {
                format!(" (in {}, this one first)", counted(*matches, "match"))
            } else {
                String::new()
            };
            console.complain(format_args!("{path}: {loss}{all}"));
        }
        let known = self.folder.as_ref().map_or(0, |folder| folder.known);
        let left_out = [
            (known, "match", " already in the folder"),
            (self.duplicates, "duplicate", ""),
            (filter.undated(), "match", " with no date"),
        ];
        let left_out: String = left_out
            .iter()
            .filter(|(count, ..)| *count > 0)
            .map(|(count, noun, reason)| format!(", {}{reason} left out", counted(*count, noun)))
            .collect();
        if self.written == 0 && !has_failed {
            console.complain(format_args!("{}{left_out}; nothing written", filter.nothing_kept()));
        } else if is_archive || !left_out.is_empty() {
            console.complain(format_args!("{} written{left_out}", counted(self.written - known, "match")));
        }
    }
}
