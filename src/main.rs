//! The `bgtool` command.

fn main() -> std::process::ExitCode {
    bgtool::run_command_line()
}
