//! `bgtool rollout`

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};
use bgtool::{Rollout, RolloutOptions, RolloutReport};
use clap::Args;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::console::Console;
use crate::cli::options::TableOutput;
use crate::cli::position_args::PositionArgs;
use crate::cli::status::Status;
use crate::report::analysis::hint::HintListing;
use crate::report::analysis::{Asked, rollout};

/// Whether the user has pressed Ctrl-C.
static IS_STOPPED: AtomicBool = AtomicBool::new(false);

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool rollout start 43                     Play the close choices out, until their order is clear
  bgtool rollout match.mat:240                A decision that `analyze` named
  bgtool rollout start 43 --play 13/6 --play '13/10 13/9' --trials 1296

Ctrl-C prints the figures so far, and ends with status 130.")]
pub struct RolloutCommand {
    /// Give every choice exactly N games [default: until the order is settled]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..))]
    trials: Option<u32>,
    /// Decides the dice; one seed always gives one result
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Cut each game short after N rolls, and let the search judge the rest
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    truncate: Option<u32>,
    #[command(flatten)]
    output: TableOutput,
    #[command(flatten)]
    positions: PositionArgs,
}

impl RolloutCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        // A second Ctrl-C ends the run at once, as when it still waits for its input.
        let stop = || {
            if IS_STOPPED.swap(true, Relaxed) {
                std::process::exit(Status::Interrupted as i32);
            }
        };
        ctrlc::set_handler(stop).context("cannot catch Ctrl-C")?;
        console.end_progress();
        let progress = MultiProgress::new();
        let mut listing = HintListing::new(self.output.layout(), rollout::LEGEND);
        let status = self.positions.answer_each(
            console,
            |asked| self.roll_out(asked, &progress),
            |console, asked, report| {
                let Some(report) = report else { return Ok(()) };
                let palette = console.palette;
                let text = || rollout::text(&report, &asked, palette);
                Ok(progress.suspend(|| listing.add(console, &rollout::data(&report, self.seed), text))?)
            },
        )?;
        listing.end(console)?;
        Ok(if IS_STOPPED.load(Relaxed) { Status::Interrupted } else { status })
    }

    /// The last report, or `None` if the user had stopped the run before this position came up.
    fn roll_out(&self, asked: &Asked, progress: &MultiProgress) -> Result<Option<RolloutReport>> {
        if IS_STOPPED.load(Relaxed) {
            return Ok(None);
        }
        let mut options = RolloutOptions::default();
        options.trials = self.trials;
        options.seed = self.seed;
        options.truncate = self.truncate;
        options.plays.clone_from(&asked.named);
        options.also.extend(asked.made.and_then(|made| made.play()));
        let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template("{msg}")?);
        let bar = progress.add(bar.with_finish(ProgressFinish::AndClear));
        let mut last = None;
        for report in Rollout::new(&asked.position, &options)? {
            if !bar.is_hidden() {
                bar.set_message(rollout::progress(&report));
            }
            last = Some(report);
            if IS_STOPPED.load(Relaxed) {
                break;
            }
        }
        Ok(last)
    }
}
