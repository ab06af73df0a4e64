//! The command line. It alone touches standard output and standard error.

mod analysis_run;
mod args;
mod changes;
mod commands;
mod console;
mod conversion;
mod filter;
mod given;
mod kind;
mod level;
mod options;
mod pipeline;
mod position_args;
mod record_line;
mod save;
mod select;
mod split;
mod status;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use args::Cli;
use console::Console;
use status::Status;

/// What a shell reports for a program that a closed pipe has ended.
const CLOSED_PIPE: u8 = 141;

/// Runs `bgtool` with the arguments of this process.
pub fn run() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    let mut console = Console::new(&common);
    let result = command.run(&mut console).and_then(|status| Ok(console.flush().map(|()| status)?));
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
