//! `bgtool diff`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Args, ValueHint};

use crate::cli::console::Console;
use crate::cli::options::{Reading, TextOutput};
use crate::cli::status::Status;
use crate::cli::{pipeline, save};
use crate::report::diff;
use crate::report::listing::{Layout, Listing, push_json};
use crate::report::text::counted;
use crate::{CheckedMatch, Difference, Matches};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool diff mine.mat yours.txt
  bgtool convert match.xg --to sgf | bgtool diff match.xg -")]
pub struct Diff {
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

impl Diff {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        if save::is_dash(&self.a) && save::is_dash(&self.b) {
            bail!("only one of the two records can be standard input");
        }
        let (mut a, mut b) =
            (self.reading.one_record(&self.a)?.into_iter(), self.reading.one_record(&self.b)?.into_iter());
        let mut pairs =
            (0..).map(|place| anyhow::Ok([next(&mut a, &self.a, place)?, next(&mut b, &self.b, place)?]));
        let mut pair = pairs.next().transpose()?.unwrap_or_default();
        let names = pair.each_ref().map(|first| first.as_ref().map_or("", CheckedMatch::path).to_owned());
        let layout = if self.form.is_json() { Layout::Json } else { Layout::Text };
        let (mut listing, mut count) = (Listing::begin(console, layout, "differences", "")?, 0);
        let mut status = Status::Clean;
        while pair.iter().any(Option::is_some) {
            for difference in Difference::between(pair[0].as_ref(), pair[1].as_ref()) {
                let mut part = Vec::new();
                match layout {
                    Layout::Json => push_json(&mut part, layout, &difference),
                    _ => part = diff::text(&difference, [&names[0], &names[1]], console.palette).into(),
                }
                listing.add(console, &part)?;
                count += 1;
            }
            pair = pairs
                .next()
                .and_then(|read| {
                    read.map_err(|error| {
                        console.complain(error);
                        status = Status::Failed;
                    })
                    .ok()
                })
                .unwrap_or_default();
        }
        listing.end(console, None)?;
        match (layout, status, count) {
            (Layout::Text, Status::Clean, 0) => console.print("The records hold the same games.\n")?,
            (Layout::Text, Status::Clean, _) => {
                console.print(format!("{}.\n", counted(count, "difference")))?
            }
            _ => {}
        }
        Ok(status.max(Status::faults_if(count > 0)))
    }
}

/// The match at `place`, from 0, of the record at `path`.
fn next(matches: &mut Matches, path: &Path, place: usize) -> Result<Option<CheckedMatch>> {
    let checked = matches.next().transpose()?;
    match &checked {
        Some(checked) => pipeline::ensure_one_file(path, place, checked)?,
        None if place == 0 => bail!("{}: no record found", path.display()),
        None => {}
    }
    Ok(checked)
}
