//! `bgtool summary`

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::cli::Status;
use crate::cli::console::Console;
use crate::cli::options::Inputs;
use crate::cli::pipeline::Pipeline;
use crate::replay::Detail;
use crate::report::listing::{Layout, Listing};
use crate::report::{summary, svg};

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
        let pipeline = Pipeline {
            entries: self.inputs.entries("summary")?,
            from: self.inputs.reading.from,
            detail: Detail::Turns,
        };
        let layout = match self.format {
            _ if self.json => Layout::Json,
            Form::Table => Layout::Text,
            Form::Json => Layout::Json,
            Form::Jsonl => Layout::JsonLines,
            Form::Csv => Layout::Csv,
            Form::Svg => return draw(pipeline, console),
        };
        let (mut listing, palette) =
            (Listing::begin(console, layout, "matches", summary::CSV_COLUMNS)?, console.palette);
        let status = pipeline.run_noting_errors(
            console,
            |view| summary::render(view, layout, palette),
            |console, part| Ok(listing.add(console, &part)?),
        )?;
        listing.end(console, None)?;
        Ok(status)
    }
}

fn draw(pipeline: Pipeline, console: &mut Console) -> Result<Status> {
    let mut panels = Vec::new();
    let status = pipeline.run_noting_errors(console, svg::story, |_, story| {
        panels.extend(story);
        Ok(())
    })?;
    if !panels.is_empty() {
        console.print(svg::document("The pip lead through each game", &panels))?;
    }
    Ok(status)
}
