//! The command line. It alone touches standard output and standard error.

mod args;
mod commands;
mod console;
mod loaded;
mod options;
mod pipeline;
mod save;
mod select;
mod workers;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use console::Console;

/// What a shell reports for a program that a closed pipe has ended.
const CLOSED_PIPE: u8 = 141;

/// The exit status. A higher one outranks a lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Clean = 0,
    /// A record has errors, or the answer is no.
    Faults = 1,
    Failed = 2,
}

impl Status {
    fn faults_if(found: bool) -> Self {
        if found { Self::Faults } else { Self::Clean }
    }
}

/// Runs `bgtool` with the arguments of this process.
pub fn run() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    let mut console = Console::new(&common);
    let result = dispatch(command, &mut console).and_then(|status| Ok(console.flush().map(|()| status)?));
    ExitCode::from(match result {
        Ok(status) => status as u8,
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            CLOSED_PIPE
        }
        Err(error) => {
            console.complain(format_args!("{error:#}"));
            Status::Failed as u8
        }
    })
}

fn dispatch(command: Command, console: &mut Console) -> anyhow::Result<Status> {
    match command {
        Command::Check(command) => command.run(console),
        Command::Positions(command) => command.run(console),
        Command::Summary(command) => command.run(console),
        Command::Show(command) => command.run(console),
        Command::Moves(command) => command.run(console),
        Command::Convert(command) => command.run(console),
        Command::Fmt(command) => command.run(console),
        Command::Fix(command) => command.run(console),
        Command::Diff(command) => command.run(console),
        Command::Stats(command) => command.run(console),
        Command::Rules(command) => command.run(console),
        Command::Schema(command) => command.run(console),
        Command::Completions(command) => command.run(console),
        Command::Man(command) => command.run(console),
    }
}
