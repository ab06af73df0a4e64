//! `bgtool summary`

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::cli::console::Console;
use crate::cli::options::Inputs;
use crate::cli::pipeline;
use crate::cli::status::Status;
use crate::report::listing::{Layout, Listing};
use crate::report::{summary, svg};
use crate::{Job, Sources};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool summary match.mat
  bgtool summary match.mat --format svg > story.svg
  bgtool summary archive/ --format csv > games.csv")]
pub struct Summary {
    #[command(flatten)]
    inputs: Inputs,
    /// The form of the output
    #[arg(long, default_value = "table")]
    format: Form,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    Table,
    Json,
    Jsonl,
    Csv,
    Svg,
}

impl Summary {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let sources = self.inputs.sources("summary")?;
        let layout = match self.format {
            _ if self.json => Layout::Json,
            Form::Table => Layout::Text,
            Form::Json => Layout::Json,
            Form::Jsonl => Layout::JsonLines,
            Form::Csv => Layout::Csv,
            Form::Svg => return draw(sources, console),
        };
        let (mut listing, palette) =
            (Listing::begin(console, layout, "matches", summary::CSV_COLUMNS)?, console.palette);
        let status = pipeline::run_noting_errors(
            sources,
            Job::Batch,
            console,
            |checked| summary::render(&checked, layout, palette),
            |console, part| Ok(listing.add(console, &part)?),
        )?;
        listing.end(console, None)?;
        Ok(status)
    }
}

fn draw(sources: Sources, console: &mut Console) -> Result<Status> {
    let mut panels = Vec::new();
    let status = pipeline::run_noting_errors(
        sources,
        Job::Batch,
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
