//! `bgtool fmt`

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use clap::Args;

use crate::Notation;
use crate::cli::console::Console;
use crate::cli::loaded::{Loaded, count_errors};
use crate::cli::options::Inputs;
use crate::cli::save;
use crate::cli::status::Status;
use crate::input::{self, Member, ReadError};
use crate::report::text::{counted, printable};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool fmt match.mat
  bgtool fmt --check archive/
  bgtool fmt --in-place --notation joined match.mat")]
pub struct Fmt {
    #[command(flatten)]
    inputs: Inputs,
    /// Only name the files that would change, and exit with 1 if there are any
    #[arg(long, conflicts_with = "in_place")]
    check: bool,
    /// Rewrite the files
    #[arg(short, long)]
    in_place: bool,
    /// How to write plays [default: single for mat, joined for plain]
    #[arg(long)]
    notation: Option<Notation>,
}

/// A file in canonical form.
struct Tidied {
    loaded: Loaded,
    text: String,
    errors: usize,
}

impl Fmt {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let mut statuses = Vec::new();
        for entry in self.inputs.paths("fmt")?.iter().flat_map(|path| input::walk(path)) {
            let (path, is_named) =
                (entry.path.clone(), self.inputs.paths.is_empty() || self.inputs.paths.contains(&entry.path));
            input::open(entry, &mut |member| {
                match self.tidy(member, is_named) {
                    Ok(Some(tidied)) => statuses.push(self.deliver(&tidied, &path, console)?),
                    Ok(None) => {}
                    Err(error) => statuses.push(fail(&error, console)),
                }
                anyhow::Ok(())
            })?;
        }
        statuses.into_iter().max().ok_or_else(|| anyhow!("no .mat or plain record found"))
    }

    /// `None` for a file that was only come across, and is not a text record.
    fn tidy(&self, member: Member<'_>, is_named: bool) -> Result<Option<Tidied>> {
        let (name, may_be_foreign) = (member.name.clone(), member.may_be_foreign);
        let loaded = match Loaded::from_member(member, self.inputs.reading.from) {
            Ok(loaded) if loaded.format.is_line_based() => loaded,
            Ok(loaded) if is_named && !loaded.is_packed => {
                bail!("{name}: only .mat and plain records have a layout; see `bgtool convert`")
            }
            Ok(_) => return Ok(None),
            Err(ReadError::NotARecord(_)) if may_be_foreign => return Ok(None),
            Err(error) => bail!("{name}: {error}"),
        };
        let notation = self.notation.unwrap_or(Notation::usual_in(loaded.format));
        let matches = loaded.matches()?;
        let (text, errors) = (
            matches.iter().filter_map(|checked| checked.tidy_in(notation)).collect::<Vec<_>>().join("\n"),
            count_errors(&matches),
        );
        Ok(Some(Tidied { loaded, text, errors }))
    }

    fn deliver(
        &self,
        Tidied { loaded, text, errors }: &Tidied,
        path: &Path,
        console: &mut Console,
    ) -> Result<Status> {
        let changes = text.as_bytes() != loaded.bytes;
        if self.check {
            console.print(if changes {
                format!("{}: would be reformatted\n", printable(&loaded.name))
            } else {
                String::new()
            })?;
            return Ok(Status::faults_if(changes));
        }
        if !self.in_place {
            console.print_record(text.as_bytes())?;
        } else if changes
            && let Err(error) =
                loaded.ensure_writable(path).and_then(|()| save::replace(path, text.as_bytes()))
        {
            return Ok(fail(&error, console));
        }
        if *errors > 0 {
            console.complain(format_args!(
                "{}: {}; see `bgtool check`",
                loaded.name,
                counted(*errors, "error")
            ));
        }
        Ok(Status::faults_if(*errors > 0))
    }
}

fn fail(error: &anyhow::Error, console: &mut Console) -> Status {
    console.complain(format_args!("{error:#}"));
    Status::Failed
}
