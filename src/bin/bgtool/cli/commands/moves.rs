//! `bgtool moves`

use anyhow::{Context, Result};
use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::TableOutput;
use crate::cli::status::Status;
use crate::report::listing::Layout;
use crate::report::text::counted;
use crate::report::{model, moves, snippet};
use bgtool::{Finding, Position, Roll};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool moves start 31
  bgtool moves start 61 '13/7 8/7' && echo legal
  bgtool moves 4HPwATDgc/ABMA:cIkFAAAAAAAE --json")]
pub struct MovesCommand {
    /// An XGID, a GNU Backgammon PositionID[:MatchID], or `start`
    #[arg(allow_hyphen_values = true)]
    id: String,
    /// Such as 31 or 3-1 [default: the dice in the ID]
    roll: Option<Roll>,
    /// The play to judge, such as 8/5 6/5; '' or - for no move
    play: Vec<String>,
    #[command(flatten)]
    output: TableOutput,
}

impl MovesCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let position = self.id.parse::<Position>().with_context(|| self.id.clone())?;
        let roll = self.roll.or(position.roll()).context("the ID has no dice; give a roll, such as 31")?;
        // Dice after a double mean that it was taken.
        let position =
            position.take().unwrap_or(position).with_roll(roll).with_context(|| self.id.clone())?;
        let layout = self.output.layout();
        if !self.play.is_empty() {
            return judge(&position, roll, &self.play.join(" "), layout, console);
        }
        let plays = moves::plays(position.legal_plays(roll));
        if layout == Layout::Text {
            console.print(format!(
                "{} has {} with {roll}.\n",
                position.on_roll().colour(),
                counted(plays.len(), "legal play")
            ))?;
        }
        console.print(moves::render(&model::Moves { plays, findings: Vec::new() }, layout))?;
        Ok(Status::Clean)
    }
}

fn judge(
    position: &Position,
    roll: Roll,
    play: &str,
    layout: Layout,
    console: &mut Console,
) -> Result<Status> {
    let checked = position.check_play(roll, play)?;
    let findings: Vec<Finding> = checked.each_finding(false).collect();
    let legal = position.play(roll, play).ok();
    let is_legal = legal.is_some();
    let plays = moves::plays(legal.into_iter().filter(|play| play.steps().next().is_some()).collect());
    let snippets: String =
        findings.iter().map(|finding| snippet::render(&checked, finding, console.palette)).collect();
    if layout == Layout::Text {
        let play = plays.first().map_or("No move", |play| &play.play);
        console.print(if is_legal {
            format!("{snippets}{play} is legal with {roll}.\n")
        } else {
            snippets.trim_end().to_owned() + "\n"
        })?;
    } else {
        console.print(moves::render(&model::Moves { plays, findings }, layout))?;
        console.aside(if layout == Layout::Json { "" } else { &snippets });
    }
    Ok(Status::faults_if(!is_legal))
}
