//! The definition of the command line, from which help, man pages and completions are made.

use std::num::NonZeroUsize;

use clap::{Args, ColorChoice, Parser, Subcommand};

use super::commands::{
    check, convert, diff, fix, fmt, moves, positions, reference, rules, show, stats, summary,
};

const AFTER_HELP: &str = "\
Examples:
  bgtool check match.mat             Find illegal moves and unused dice
  bgtool fix match.mat               Propose repairs as a diff
  bgtool show match.mat --game 2     Step through a game
  bgtool stats downloads.zip         Players, dice and duplicates

Exit status:
  0  No errors
  1  A record has errors, or the answer is no
  2  Could not run, or could not read a file";

/// Check, repair, convert and analyze backgammon match records
#[derive(Parser)]
#[command(name = "bgtool", bin_name = "bgtool", version, after_help = AFTER_HELP, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Common {
    /// Threads to use [default: one for each core]
    #[arg(short, long, global = true, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// When to use colour; NO_COLOR also turns it off
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
}

#[derive(Subcommand)]
pub enum Command {
    Check(check::Check),
    Positions(positions::Positions),
    Summary(summary::Summary),
    Show(show::Show),
    Moves(moves::Moves),
    Convert(convert::Convert),
    Fmt(fmt::Fmt),
    Fix(fix::Fix),
    Diff(diff::Diff),
    Stats(stats::Stats),
    Rules(rules::Rules),
    Schema(reference::Schema),
    Completions(reference::Completions),
    Man(reference::Man),
}
