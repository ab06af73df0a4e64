//! The `bgtool` command. It is a client of the library, and uses only what any other client can.

mod cli;
#[cfg(test)]
mod declarations;
mod disk;
mod report;
mod server;

fn main() -> std::process::ExitCode {
    cli::run()
}
