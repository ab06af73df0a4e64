//! `bgtool diff`

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueHint};

use crate::cli::Status;
use crate::cli::console::Console;
use crate::cli::loaded::{Loaded, LoadedMatch};
use crate::cli::options::{Reading, TextOutput};
use crate::diff::{Side, diff};
use crate::report::diff::{Difference, Differences};
use crate::report::listing::document;
use crate::report::text::counted;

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
        if self.a.as_os_str() == "-" && self.b.as_os_str() == "-" {
            bail!("only one of the two records can be standard input");
        }
        let files = [Loaded::open(&self.a, self.reading.from)?, Loaded::open(&self.b, self.reading.from)?];
        let matches = [files[0].matches()?, files[1].matches()?];
        let mut differences: Vec<Difference> =
            matches[0].iter().zip(&matches[1]).flat_map(|(a, b)| compare(a, b)).collect();
        for (at, own) in matches.iter().enumerate() {
            differences.extend(
                own.iter().skip(matches[1 - at].len()).map(|lone| Difference::lone_match(at, &lone.view())),
            );
        }
        let status = Status::faults_if(!differences.is_empty());
        if self.form.is_json() {
            console.print(document(&Differences { differences }))?;
        } else if differences.is_empty() {
            console.print("The records hold the same games.\n")?;
        } else {
            let (paths, palette) = ([&*files[0].name, &*files[1].name], console.palette);
            differences.iter().try_for_each(|difference| console.print(difference.text(paths, palette)))?;
            console.print(format!("{}.\n", counted(differences.len(), "difference")))?;
        }
        Ok(status)
    }
}

fn compare(a: &LoadedMatch<'_>, b: &LoadedMatch<'_>) -> Vec<Difference> {
    let differences =
        diff([a, b].map(|each| Side { record: &each.record, timeline: &each.replayed.timeline }));
    differences.iter().map(|difference| Difference::of([&a.view(), &b.view()], difference)).collect()
}
