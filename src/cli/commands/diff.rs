//! `bgtool diff`

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueHint};

use crate::Difference;
use crate::cli::console::Console;
use crate::cli::loaded::Loaded;
use crate::cli::options::{Reading, TextOutput};
use crate::cli::status::Status;
use crate::report::diff;
use crate::report::listing::document;
use crate::report::model::Differences;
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
        let places = 0..matches[0].len().max(matches[1].len());
        let differences: Vec<Difference> =
            places.flat_map(|at| Difference::between(matches[0].get(at), matches[1].get(at))).collect();
        let status = Status::faults_if(!differences.is_empty());
        if self.form.is_json() {
            console.print(document(&Differences { differences }))?;
        } else if differences.is_empty() {
            console.print("The records hold the same games.\n")?;
        } else {
            let (paths, palette) = ([&*files[0].name, &*files[1].name], console.palette);
            differences
                .iter()
                .try_for_each(|difference| console.print(diff::text(difference, paths, palette)))?;
            console.print(format!("{}.\n", counted(differences.len(), "difference")))?;
        }
        Ok(status)
    }
}
