//! `bgtool hint`

use anyhow::{Result, bail};
use bgtool::{Advice, Analyzer, Choice, Play, Reasons, SearchLevel};
use clap::Args;

use crate::cli::console::Console;
use crate::cli::level;
use crate::cli::options::TableOutput;
use crate::cli::position_args::PositionArgs;
use crate::cli::status::Status;
use crate::report::analysis::hint::{HintListing, Hinted};
use crate::report::analysis::roll_map::RollMap;
use crate::report::analysis::{Asked, words};
use crate::report::listing::Layout;

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool hint start 43                        Rank the plays of a roll
  bgtool hint match.mat:240                   A decision that `analyze` named, and why
  bgtool hint match.mat:240 --away money      The same for money
  bgtool hint match.mat:240 --scores          The same at every score
  bgtool hint start 43 --play 13/6 --rolls    The replies that make the difference
  bgtool hint XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10
  bgtool hint ids.txt --format jsonl          Every position of a list

For a whole match, see `bgtool analyze`.")]
pub struct HintCommand {
    /// How far the engine looks
    #[arg(long, default_value = "normal", value_parser = level::parser())]
    level: SearchLevel,
    /// Also answer at every score to 7-away each
    #[arg(long)]
    scores: bool,
    /// Also show the 21 next rolls: the player's own before a roll, else the replies
    #[arg(long)]
    rolls: bool,
    /// The most rows in the table; the other formats list every choice
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    #[command(flatten)]
    output: TableOutput,
    #[command(flatten)]
    positions: PositionArgs,
}

impl HintCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        if (self.scores || self.rolls) && self.lists_only_choices() {
            bail!("jsonl and csv list only the choices; --scores and --rolls need --format table or json");
        }
        let mut listing = HintListing::new(self.output.layout(), words::PLIES);
        let status = self.positions.answer_each(
            console,
            |asked| self.answer(asked),
            |console, asked, hinted| {
                let palette = console.palette;
                let text = || hinted.text(&asked, self.top, palette);
                Ok(listing.add(console, &hinted.data(&asked, self.level), text)?)
            },
        )?;
        listing.end(console)?;
        Ok(status)
    }

    fn lists_only_choices(&self) -> bool {
        matches!(self.output.layout(), Layout::JsonLines | Layout::Csv)
    }

    fn answer(&self, asked: &Asked) -> Result<Hinted> {
        let engine = Analyzer::new(self.level);
        let plays: Vec<Play> = asked.choices().filter_map(|choice| choice.play()).collect();
        let advice = engine.rank_with(&asked.position, &plays)?;
        if self.lists_only_choices() {
            return Ok(Hinted { advice, reasons: None, scores: None, rolls: None });
        }
        let is_best =
            |choice: &Choice| advice.choices.first().is_some_and(|best| best.choice.is_same_as(choice));
        let reasons = advice.reasons(asked.choices().find(|choice| !is_best(choice)));
        let scores = if self.scores { Some(engine.scores(&asked.position, &plays)?) } else { None };
        let rolls = if self.rolls { Some(roll_map(&engine, &advice, &reasons)?) } else { None };
        Ok(Hinted { advice, reasons: Some(reasons), scores, rolls })
    }
}

fn roll_map(engine: &Analyzer, advice: &Advice, reasons: &Reasons) -> Result<RollMap> {
    let best = advice.choices.first().and_then(|best| best.choice.play());
    let other = reasons.plays.as_ref().and_then(|plays| plays.choices[1].choice.play());
    Ok(RollMap::of(engine, &advice.position, best, other)?)
}
