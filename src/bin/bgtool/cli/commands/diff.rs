//! `bgtool diff`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueHint};

use crate::cli::console::Console;
use crate::cli::options::{Reading, TextOutput};
use crate::cli::status::Status;
use crate::cli::{pipeline, save};
use crate::report::diff;
use crate::report::listing::{Layout, Listing, push_json};
use crate::report::text::counted;
use bgtool::{CheckedMatch, Difference};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool diff mine.mat yours.txt
  bgtool convert match.xg --to sgf | bgtool diff match.xg -")]
pub struct DiffCommand {
    /// The first record, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    a: PathBuf,
    /// The second record
    #[arg(value_hint = ValueHint::FilePath)]
    b: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    form: TextOutput,
}

impl DiffCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        if save::is_dash(&self.a) && save::is_dash(&self.b) {
            bail!("only one of the two records can be standard input");
        }
        let (first_name, first) = self.matches(&self.a)?;
        let (second_name, second) = self.matches(&self.b)?;
        let layout = if self.form.is_json() { Layout::Json } else { Layout::Text };
        let mut listing = Listing::begin(console, layout, "differences", "")?;
        let mut count = 0;
        let mut status = Status::Clean;
        for pair in bgtool::pair_matches(first, second) {
            let [a, b] = pair.unwrap_or_else(|error| {
                console.complain(error);
                status = Status::Failed;
                [None, None]
            });
            for difference in Difference::between(a.as_ref(), b.as_ref()) {
                let mut part = Vec::new();
                match layout {
                    Layout::Json => push_json(&mut part, layout, &difference),
                    _ => part = diff::text(&difference, [&first_name, &second_name], console.palette).into(),
                }
                listing.add(console, &part)?;
                count += 1;
            }
        }
        listing.end(console)?;
        if layout == Layout::Text && status == Status::Clean {
            console.print(match count {
                0 => "The records hold the same games.\n".into(),
                _ => format!("{}.\n", counted(count, "difference")),
            })?;
        }
        Ok(status.max(Status::faults_if(count > 0)))
    }

    /// The name of the record at `path`, and its matches. It fails at once if not even one can be read.
    fn matches<'a>(
        &self,
        path: &'a Path,
    ) -> Result<(String, impl Iterator<Item = Result<CheckedMatch>> + use<'a>)> {
        let read = self.reading.one_record(path)?.into_iter();
        let mut matches = read.enumerate().map(move |(place, checked)| {
            let checked = checked?;
            pipeline::ensure_one_file(path, place, &checked)?;
            Ok(checked)
        });
        let first: Option<Result<CheckedMatch>> = matches.next();
        let first = first.with_context(|| format!("{}: no record found", path.display()))??;
        Ok((first.path().into(), std::iter::once(Ok(first)).chain(matches)))
    }
}
