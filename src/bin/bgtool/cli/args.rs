//! The definition of the command line, from which help, man pages and completions are made.

use clap::{CommandFactory, Parser, Subcommand};

use super::commands::{
    analyze, check, convert, diff, fix, fmt, hint, moves, open, positions, reference, rollout, rules, show,
    stats, summary,
};
use super::console::{Common, Console};
use super::status::Status;

const AFTER_HELP: &str = "\
Examples:
  bgtool analyze match.mat                 Ratings, luck and the worst decisions
  bgtool analyze match.mat --format html > match.html
  bgtool analyze matches/ --player Alice   Am I improving? What should I study?
  bgtool open match.mat                    A live board, to try any play
  bgtool check match.mat                   Find illegal moves and unused dice
  bgtool fix match.mat                     Propose repairs as a diff

Exit status:
  0  No errors
  1  A record has errors, or the answer is no
  2  Could not run, or could not read a file";

/// Analyze, check, repair and convert backgammon matches
#[derive(Parser)]
#[command(name = "bgtool", bin_name = "bgtool", version, after_help = AFTER_HELP, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

// Only the chosen command's arguments are built, which shortens every run.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Replay records and report illegal moves, unused dice and wrong results
    Check(check::CheckCommand),
    /// Rate every decision and roll: PR, blunders and luck, for one match or a season
    ///
    /// With --player and several matches, the report starts with that player's PR over time, results beside
    /// luck, and where the equity goes. With other selectors it lists the decisions that they choose.
    Analyze(analyze::AnalyzeCommand),
    /// Rank the plays of a position, or say whether to double and take
    Hint(hint::HintCommand),
    /// Settle a close decision by playing each choice out many times
    Rollout(rollout::RolloutCommand),
    /// Open a live board in the browser: try any play, enter a match, play, or practise
    Open(open::OpenCommand),
    /// List every action with its play, pip counts and positions
    Positions(positions::PositionsCommand),
    /// Show each match's games, results, counts and race
    Summary(summary::SummaryCommand),
    /// Draw a position from an ID or from a record, with its pips, IDs and facts
    Show(show::ShowCommand),
    /// List every legal play of a roll, or judge one play
    Moves(moves::MovesCommand),
    /// Write records in another format; merge, split, choose or anonymize them
    ///
    /// Whatever the conversion changes or leaves out is named on standard error.
    Convert(convert::ConvertCommand),
    /// Print a .mat or plain record with aligned columns and uniform notation
    Fmt(fmt::FmtCommand),
    /// Repair slips of the pen, and print the repairs as a unified diff
    ///
    /// A repair is made only where one candidate is clearly best. Other errors are listed with their
    /// candidates, and their text is left alone. Nothing is written without -o or --in-place.
    Fix(fix::FixCommand),
    /// Compare two records as games, whatever their formats, notation and columns
    Diff(diff::DiffCommand),
    /// Count an archive's players and results, test its dice, and list its duplicates
    Stats(stats::StatsCommand),
    /// List the rules, or explain one with an example
    Rules(rules::RulesCommand),
    /// Print the JSON Schema of a command's output, or of the JSON record
    Schema(reference::Schema),
    /// Print the completions for a shell
    Completions(reference::Completions),
    /// Print the man page of bgtool, or of one command
    Man(reference::Man),
}

impl Command {
    pub fn run(self, console: &mut Console) -> anyhow::Result<Status> {
        match self {
            Self::Check(command) => command.run(console),
            Self::Analyze(command) => command.run(console),
            Self::Hint(command) => command.run(console),
            Self::Rollout(command) => command.run(console),
            Self::Open(command) => command.run(console),
            Self::Positions(command) => command.run(console),
            Self::Summary(command) => command.run(console),
            Self::Show(command) => command.run(console),
            Self::Moves(command) => command.run(console),
            Self::Convert(command) => command.run(console),
            Self::Fmt(command) => command.run(console),
            Self::Fix(command) => command.run(console),
            Self::Diff(command) => command.run(console),
            Self::Stats(command) => command.run(console),
            Self::Rules(command) => command.run(console),
            Self::Schema(command) => command.run(console),
            Self::Completions(command) => command.run(Cli::command(), console),
            Self::Man(command) => command.run(Cli::command(), console),
        }
    }
}
