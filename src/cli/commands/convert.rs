//! `bgtool convert`

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};

use crate::cli::console::Console;
use crate::cli::loaded::{Loaded, count_errors};
use crate::cli::options::Reading;
use crate::cli::save;
use crate::cli::status::Status;
use crate::convert::{Needs, Notation, complete};
use crate::format::{Target, Writer};
use crate::report::text::counted;

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool convert match.xg --to mat -o match.mat
  bgtool convert game.txt -o game.sgf
  server-export | bgtool convert - --to mat --notation joined")]
pub struct Convert {
    /// A record, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    path: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// The format to write [default: by the extension of OUT]
    #[arg(long, value_name = "FORMAT", required_unless_present = "output")]
    to: Option<Target>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// How to write plays [default: single for mat, joined for plain and json]
    #[arg(long)]
    notation: Option<Notation>,
    /// Write a record even if it has errors
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let by_extension = || Target::of_extension(self.output.as_ref()?.extension()?.to_str()?);
        let target =
            self.to.or_else(by_extension).context("the name of OUT does not tell the format; give --to")?;
        let loaded = Loaded::open(&self.path, self.reading.from)?;
        let matches = loaded.matches()?;
        let errors = count_errors(&matches);
        if errors > 0 {
            let consequence = if self.force {
                "written as it stands"
            } else {
                "nothing written; see `bgtool check`, or use --force"
            };
            console.complain(format_args!("{}: {}; {consequence}", loaded.name, counted(errors, "error")));
            if !self.force {
                return Ok(Status::Faults);
            }
        }
        let mut writer = Writer::new(target);
        matches.iter().for_each(|each| writer.add(&complete(each, Needs::of(target, self.notation))));
        let (text, losses) = writer.finish();
        losses.iter().for_each(|loss| console.complain(format_args!("{}: {loss}", loaded.name)));
        match self.output.filter(|output| output.as_os_str() != "-") {
            Some(output) => save::replace(&output, text.as_bytes())?,
            None => console.print_record(text.as_bytes())?,
        }
        Ok(Status::faults_if(errors > 0))
    }
}
