//! `bgtool schema`, `bgtool completions` and `bgtool man`: what is generated from bgtool's own definitions.

use anyhow::{Context, Result};
use clap::{Args, Command};
use clap_complete::Shell;

use crate::cli::console::Console;
use crate::cli::status::Status;
use crate::report::schema;

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool schema check
  bgtool schema record > record.schema.json")]
pub struct Schema {
    /// A command, or `record`
    document: schema::Subject,
}

impl Schema {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.print(schema::render(self.document))?;
        Ok(Status::Clean)
    }
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool completions bash > ~/.local/share/bash-completion/completions/bgtool
  bgtool completions fish > ~/.config/fish/completions/bgtool.fish")]
pub struct Completions {
    /// The shell to complete for
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut root: Command, console: &mut Console) -> Result<Status> {
        // The generator panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut root, "bgtool", &mut script);
        console.print(script)?;
        Ok(Status::Clean)
    }
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool man | man -l -
  bgtool man check > ~/.local/share/man/man1/bgtool-check.1")]
pub struct Man {
    /// The command whose page to print
    command: Option<String>,
}

impl Man {
    pub fn run(self, root: Command, console: &mut Console) -> Result<Status> {
        let mut root = root.disable_help_subcommand(true);
        root.build();
        let command = match &self.command {
            Some(name) => {
                root.find_subcommand(name).with_context(|| format!("there is no command {name:?}"))?
            }
            None => &root,
        };
        clap_mangen::Man::new(command.clone())
            .source(concat!("bgtool ", env!("CARGO_PKG_VERSION")))
            .render(console)?;
        Ok(Status::Clean)
    }
}
