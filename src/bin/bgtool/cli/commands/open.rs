//! `bgtool open`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use bgtool::{Event, Job, Position};
use clap::{Args, ValueHint};

use crate::cli::console::Console;
use crate::cli::options::Reading;
use crate::cli::pipeline;
use crate::cli::status::Status;
use crate::server::{Server, Shelf};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool open                    Explore a position, enter a match, or play
  bgtool open match.mat          Its analysis; or go on with it, or mend it
  bgtool open matches/           Also practise your own mistakes
  bgtool open XGID=-b----E-C---eE---c-e----B-:0:0:1:43:0:0:0:0:10

New records are saved in the present folder. Practice is remembered in practice.json, in $BGTOOL_DATA
if that is set, and otherwise in the folder bgtool under $XDG_DATA_HOME, ~/.local/share or %APPDATA%.")]
pub struct OpenCommand {
    /// A record, a folder or an archive, or a position ID
    #[arg(value_name = "PATH|ID", allow_hyphen_values = true, value_hint = ValueHint::AnyPath)]
    subject: Option<PathBuf>,
    /// The port on this machine [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_browser: bool,
    #[command(flatten)]
    reading: Reading,
}

impl OpenCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let shelf = self.shelf(console)?;
        rayon::ThreadPoolBuilder::new().num_threads(console.threads()).build_global()?;
        let server = Server::bind(self.port.unwrap_or(0), shelf)?;
        console.print(server.address() + "\n")?;
        console.flush()?;
        if !self.no_browser && open::that_detached(server.first_visit()).is_err() {
            console.complain("cannot start a browser; open that address yourself");
        }
        console.complain("the board is open at that address; Ctrl-C closes it");
        server.run()?;
        Ok(Status::Clean)
    }

    fn shelf(&self, console: &mut Console) -> Result<Shelf> {
        let mut shelf = Shelf::new(self.reading.encoding);
        let Some(subject) = &self.subject else { return Ok(shelf) };
        if subject.as_os_str() != "-" && !subject.exists() {
            let id = subject.to_string_lossy();
            match id.parse::<Position>() {
                Ok(position) => shelf.open_at(position),
                Err(error) => bail!("{id}: neither a file nor a usable ID: {error}"),
            }
            return Ok(shelf);
        }
        let mut matches = Vec::new();
        pipeline::run(
            self.reading.sources([subject]),
            Job::Batch,
            console,
            std::convert::identity,
            |_, event| {
                if let Event::Match(checked) = event {
                    matches.push(checked);
                }
                Ok(())
            },
        )?;
        if matches.is_empty() && !subject.is_dir() {
            bail!("{}: nothing to open", subject.display());
        }
        shelf.open_with(matches);
        Ok(shelf)
    }
}
