//! `bgtool positions`

use anyhow::Result;
use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::{Inputs, TableOutput};
use crate::cli::pipeline;
use crate::cli::select::Selectors;
use crate::cli::status::Status;
use crate::report::listing::Listing;
use crate::report::positions;
use bgtool::{CheckedMatch, Job};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool positions match.mat --game 2
  bgtool positions archive/ --player Alice --position start --dice 43
  bgtool positions match.xg --format jsonl | jq -r .before.xgid
  bgtool positions archive/ --player Alice --facts --format csv")]
pub struct PositionsCommand {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: TableOutput,
    /// Add each position's facts: lead, shots, primes, bear-off chances
    #[arg(long)]
    facts: bool,
    #[command(flatten)]
    selectors: Selectors,
}

impl PositionsCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let layout = self.output.layout();
        let palette = console.palette;
        let sources = self.inputs.sources("positions")?;
        let mut listing = Listing::begin(console, layout, "positions", &positions::csv_columns(self.facts))?;
        let render = |checked: CheckedMatch| {
            positions::render(&self.selectors.choose(&checked), layout, self.facts, palette)
        };
        let status = pipeline::run_noting_errors(sources, Job::Batch, console, render, |console, part| {
            Ok(listing.add(console, &part)?)
        })?;
        let found_nothing = listing.is_empty() && !self.selectors.is_empty() && status != Status::Failed;
        listing.end(console)?;
        console.complain_of_all(self.selectors.matches.notes());
        if found_nothing {
            console.complain(self.selectors.nothing_found());
        }
        Ok(status.max(Status::faults_if(found_nothing)))
    }
}
