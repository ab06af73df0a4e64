//! `bgtool hint`

use anyhow::{Context, Result};
use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::TableOutput;
use crate::cli::select;
use crate::cli::status::Status;
use crate::report::analysis::hint;
use crate::report::model;
use crate::{Analyzer, Position, Roll, SearchLevel};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool hint start 43                      Rank the plays of a roll
  bgtool hint XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10
  bgtool hint 4HPwATDgc/ABMA:cIkFAAAAAAAE --level deep --json

For a whole match, see `bgtool analyze`.")]
pub struct Hint {
    /// An XGID, a GNU Backgammon PositionID[:MatchID], or `start`
    #[arg(allow_hyphen_values = true)]
    id: String,
    /// Such as 31 or 3-1 [default: the dice in the ID; with none, the cube is weighed]
    #[arg(value_parser = select::roll)]
    roll: Option<Roll>,
    /// How far the engine looks
    #[arg(long, default_value = "normal")]
    level: SearchLevel,
    /// The most rows in the table; the other formats list every choice
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    #[command(flatten)]
    output: TableOutput,
}

impl Hint {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let mut position = self.id.parse::<Position>().with_context(|| self.id.clone())?;
        let analyzer = Analyzer::new(self.level);
        let (choices, cube) = match self.roll.or(position.roll()) {
            Some(roll) => {
                // Dice are only rolled after a double once it has been taken.
                position = position.take().unwrap_or(position).with_roll(roll);
                (analyzer.plays(&position, roll).with_context(|| self.id.clone())?, None)
            }
            None => {
                let advice = analyzer.cube(&position).with_context(|| self.id.clone())?;
                (advice.choices.clone(), Some(advice))
            }
        };
        let hint = model::analysis::Hint {
            level: self.level,
            engine: Analyzer::name(),
            xgid: position.xgid(),
            cube,
            choices,
        };
        console.print(hint::render(&position, &hint, self.output.layout(), self.top, console.palette))?;
        Ok(Status::Clean)
    }
}
