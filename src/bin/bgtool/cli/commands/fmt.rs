//! `bgtool fmt`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::Inputs;
use crate::cli::pipeline;
use crate::cli::save::{self, Spool};
use crate::cli::status::Status;
use crate::disk;
use crate::report::text::{counted, printable};
use bgtool::{CheckedMatch, Event, FileEnd, Job, Notation};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool fmt match.mat
  bgtool fmt --check archive/
  bgtool fmt --in-place --notation joined match.mat")]
pub struct FmtCommand {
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

/// One match in canonical form.
struct Page {
    old: Vec<u8>,
    /// `None` if the file's encoding cannot give back all of its text.
    new: Option<Vec<u8>>,
    errors: usize,
}

/// The pages of one file so far. Checksums tell whether it changes, so that the old text need not be kept.
#[derive(Default)]
struct Tidied {
    new: Spool,
    checksums: [crc32fast::Hasher; 2],
    is_garbled: bool,
    errors: usize,
}

impl FmtCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let named = self.inputs.paths("fmt")?;
        let sources = self.inputs.reading.sources(&named);
        let paths: Vec<PathBuf> = sources.files().map(Into::into).collect();
        let mut file = None::<Tidied>;
        let mut status = None;
        let work = |checked: CheckedMatch| self.page(&checked);
        let read = pipeline::run(sources, Job::Batch, console, work, |console, event| {
            match event {
                Event::Match(page) => {
                    page.into_iter().try_for_each(|page| file.get_or_insert_default().add(page))?
                }
                Event::File(end) => {
                    let path = &paths[end.source];
                    let delivered = self.deliver(file.take(), &end, path, named.contains(path), console)?;
                    status = status.max(delivered);
                }
            }
            Ok(())
        })?;
        if status.is_none() && read == Status::Clean {
            bail!("no .mat or plain record found");
        }
        Ok(read.max(status.unwrap_or(read)))
    }

    fn page(&self, checked: &CheckedMatch) -> Option<Page> {
        let mut page = checked.tidy_in(self.notation)?;
        if checked.number() > 1 {
            page.insert(0, '\n');
        }
        let new =
            if self.in_place || self.check { checked.encode_as_saved(&page) } else { Some(page.into()) };
        Some(Page { old: checked.saved_bytes()?, new, errors: checked.errors() })
    }

    /// `None` for a file that is passed over: one that cannot be read, or that was only come across.
    fn deliver(
        &self,
        file: Option<Tidied>,
        end: &FileEnd,
        path: &Path,
        is_named: bool,
        console: &mut Console,
    ) -> Result<Option<Status>> {
        let name = &end.path;
        let mut fail = |message: String| {
            console.complain(message);
            Ok(Some(Status::Failed))
        };
        let Tidied { new, checksums, is_garbled, errors } = match file {
            _ if end.failure.is_some() || end.is_packed && !is_named => return Ok(None),
            None if is_named && !end.is_packed => {
                return fail(format!(
                    "{name}: only .mat and plain records have a layout; see `bgtool convert`"
                ));
            }
            None => return Ok(None),
            Some(file) => file,
        };
        let [old_sum, new_sum] = checksums.map(crc32fast::Hasher::finalize);
        let changes = old_sum != new_sum;
        if is_garbled {
            return fail(format!(
                "{name}: some of its bytes fit no character; name its encoding with --encoding"
            ));
        } else if self.check {
            console.print(if changes {
                format!("{}: would be reformatted\n", printable(name))
            } else {
                String::new()
            })?;
            return Ok(Some(Status::faults_if(changes)));
        } else if !self.in_place {
            console.print_records(new.into_reader()?)?;
        } else if changes
            && let Err(error) = save::ensure_rewritable(path, end.is_packed)
                .and_then(|()| disk::write(path, new.into_reader()?, false))
        {
            return fail(format!("{error:#}"));
        }
        if errors > 0 {
            let done = if self.in_place && changes { "rewritten, but it has " } else { "" };
            console.complain(format_args!("{name}: {done}{}; see `bgtool check`", counted(errors, "error")));
        }
        Ok(Some(Status::faults_if(errors > 0)))
    }
}

impl Tidied {
    fn add(&mut self, Page { old, new, errors }: Page) -> Result<()> {
        self.is_garbled |= new.is_none();
        self.errors += errors;
        let new = new.unwrap_or_default();
        self.checksums[0].update(&old);
        self.checksums[1].update(&new);
        self.new.add(new)
    }
}
