//! `bgtool convert`

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bgtool::{CheckedMatch, Event, Job, MergedFile, Notation, Pseudonyms, Sources, Target};
use clap::{Args, ValueHint};

use crate::cli::console::Console;
use crate::cli::conversion::{Conversion, Destination};
use crate::cli::filter::MatchFilter;
use crate::cli::options::Inputs;
use crate::cli::pipeline;
use crate::cli::save::{self, Spool};
use crate::cli::split::SplitFolder;
use crate::cli::status::Status;
use crate::report::text::counted;

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool convert match.xg -o match.mat
  server-export | bgtool convert --to mat --notation joined
  bgtool convert downloads/ old.zip --unique --to mat --split archive/
  bgtool convert archive/ --player Alice --since 2024-01-01 --anonymize -o season.mat")]
pub struct ConvertCommand {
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

/// How the reading of the inputs went.
struct InputsRead {
    status: Status,
    whole_files: usize,
    has_errors: bool,
}

impl ConvertCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let target = self.target()?;
        let output = self.output.as_deref().unwrap_or(Path::new("-"));
        let destination = match &self.split {
            Some(folder) => Destination::Folder(SplitFolder::new(folder, target.extension())),
            None => Destination::File(MergedFile::new(target, Spool::default())?),
        };
        let sources = self.inputs.sources("convert")?;
        let needs_backup = !save::is_dash(output) && save::is_input(output, sources.files());
        let sources = sources.filter_files(|file| !self.is_earlier_output(file, &destination));

        let mut conversion = Conversion::new(destination, target, self.notation);
        if self.unique {
            conversion.originals = Some(HashMap::new());
        }
        if self.anonymize {
            conversion.pseudonyms = Some(self.pseudonyms(&sources));
        }
        let reading = self.convert_all(sources, target, &mut conversion, console)?;
        console.complain_of_all(self.filter.unused_aliases());

        let status = reading.status.max(Status::faults_if(reading.has_errors || conversion.written == 0));
        let is_refused = reading.has_errors && !self.force;
        let is_partial = reading.status == Status::Failed;
        if self.split.is_none() && (is_refused || reading.whole_files == 0) {
            return Ok(status);
        }
        if is_partial && save::would_replace(output) {
            console.complain(format_args!(
                "{}: left as it was, since not every input was read",
                output.display()
            ));
            return Ok(status);
        }
        conversion.report(&self.filter, reading.whole_files, is_refused || is_partial, console);
        if let Destination::File(file) = conversion.destination
            && conversion.written > 0
        {
            save::deliver(console, output, file.finish()?, needs_backup)?;
        }
        Ok(status)
    }

    fn target(&self) -> Result<Target> {
        let by_extension = || Target::of_extension(self.output.as_ref()?.extension()?.to_str()?);
        self.to
            .or_else(by_extension)
            .context("OUT is no .mat, .txt, .sgf or .json; give one of those formats with --to")
    }

    /// Whether `file` was only found in a folder, and is where this command writes. To read it would double every
    /// match of the last run.
    fn is_earlier_output(&self, file: &Path, destination: &Destination<'_>) -> bool {
        let is_output = match (destination, &self.output) {
            (Destination::Folder(folder), _) => folder.has_written(file),
            (Destination::File(_), Some(output)) => save::is_input(output, std::iter::once(file)),
            (Destination::File(_), None) => !save::is_dash(file) && save::is_standard_output(file),
        };
        is_output && !save::is_dash(file) && !self.inputs.paths.iter().any(|named| named == file)
    }

    /// Stand-ins that agree with those of the matches which the folder already holds.
    fn pseudonyms(&self, sources: &Sources) -> Pseudonyms {
        let mut pseudonyms = Pseudonyms::default();
        let mut has_earlier = false;
        for anonymized in Sources::new(&self.split).into_iter().flatten() {
            has_earlier |= pseudonyms.reserve(&anonymized);
        }
        if has_earlier {
            // A player's new match may come before the old one that shows their stand-in, so files are read twice.
            let files = sources.files().filter(|file| !save::is_dash(file) && file.is_file());
            for original in self.inputs.reading.sources(files).into_iter().flatten() {
                pseudonyms.recognize(&original);
            }
        }
        pseudonyms
    }

    fn convert_all(
        &self,
        sources: Sources,
        target: Target,
        conversion: &mut Conversion<'_>,
        console: &mut Console,
    ) -> Result<InputsRead> {
        let work = |checked: CheckedMatch| {
            if !self.filter.keeps(&checked) {
                return None;
            }
            // Stand-ins are given in the order of the input, so an anonymized match is converted only in its turn.
            let converted =
                if self.anonymize { None } else { Some(checked.convert_with(target, self.notation, None)) };
            Some((checked, converted))
        };
        let mut whole_files = 0;
        let mut errors_in_file = 0;
        let mut has_errors = false;
        let status = pipeline::run(sources, Job::Batch, console, work, |console, event| {
            match event {
                Event::Match(Some((checked, converted))) if !conversion.leaves_out(&checked, console) => {
                    errors_in_file += checked.errors();
                    has_errors |= !checked.is_valid();
                    if checked.is_valid() || self.force {
                        conversion.write(&checked, converted)?;
                    }
                }
                Event::Match(_) => {}
                Event::File(end) => {
                    whole_files += usize::from(end.failure.is_none());
                    self.name_errors(&end.path, std::mem::take(&mut errors_in_file), console);
                }
            }
            Ok(())
        })?;
        Ok(InputsRead { status, whole_files, has_errors })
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
