//! `bgtool summary`

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::cli::console::Console;
use crate::cli::filter::MatchFilter;
use crate::cli::options::{Form, Inputs, WideOutput};
use crate::cli::pipeline;
use crate::cli::status::Status;
use crate::report::listing::{Layout, Listing};
use crate::report::{brief, summary, svg};
use bgtool::{Job, Sources};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool summary match.mat
  bgtool summary archive/ --brief --player Alice --since 2024-01-01
  bgtool summary match.mat --format svg > story.svg
  bgtool summary archive/ --format csv > games.csv")]
pub struct SummaryCommand {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: WideOutput<Picture>,
    /// One line for each match, in a table or in CSV
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    filter: MatchFilter,
}

#[derive(Clone, Copy, ValueEnum)]
enum Picture {
    Svg,
}

impl SummaryCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let sources = self.inputs.sources("summary")?;
        let layout = match self.output.form() {
            Form::Listing(layout) => layout,
            Form::Other(Picture::Svg) => return draw(sources, &self.filter, console),
        };
        let columns = if self.brief { brief::CSV_COLUMNS } else { summary::CSV_COLUMNS };
        let mut listing = Listing::begin(console, layout, "matches", columns)?;
        let palette = console.palette;
        let status = pipeline::run_filtered(
            sources,
            Job::Batch,
            &self.filter,
            console,
            |checked| match layout {
                Layout::Text if self.brief => {
                    brief::line(&checked, self.filter.side(&checked), palette).into()
                }
                Layout::Csv if self.brief => brief::csv(&checked),
                _ => summary::render(&checked, layout, palette),
            },
            |console, part| Ok(listing.add(console, &part)?),
        )?;
        listing.end(console)?;
        Ok(status)
    }
}

fn draw(sources: Sources, filter: &MatchFilter, console: &mut Console) -> Result<Status> {
    let mut panels = Vec::new();
    let status = pipeline::run_filtered(
        sources,
        Job::Batch,
        filter,
        console,
        |checked| svg::story(&checked),
        |_, story| {
            panels.extend(story);
            Ok(())
        },
    )?;
    if !panels.is_empty() {
        console.print(svg::document("The pip lead through each game", &panels))?;
    }
    Ok(status)
}
