//! `bgtool stats`

use anyhow::Result;
use clap::Args;

use crate::cli::console::Console;
use crate::cli::filter::MatchFilter;
use crate::cli::options::{Inputs, TableOutput};
use crate::cli::pipeline;
use crate::cli::status::Status;
use crate::report::stats;
use bgtool::archive::{Archive, Contribution};
use bgtool::{CheckedMatch, Event, Format, Job};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool stats downloads.zip
  bgtool stats archive/ --player Alice      Against each opponent, and whose dice were better
  bgtool stats archive/ --player Alice --alias alice99=Alice --since 2024-01-01
  bgtool stats archive/ --format csv > players.csv")]
pub struct StatsCommand {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: TableOutput,
    /// The most rows in a table of players
    #[arg(long, value_name = "N", default_value_t = 15)]
    top: usize,
    #[command(flatten)]
    filter: MatchFilter,
}

impl StatsCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let sources = self.inputs.sources("stats")?;
        let filter = &self.filter;
        let mut archive = Archive::default();
        let mut files = 0;
        let mut files_with_errors = 0;
        let mut has_errors = false;
        let work = |checked: CheckedMatch| {
            // A position has no players and no dice to count.
            (checked.format() != Format::Ids && filter.keeps(&checked))
                .then(|| (Box::new(Contribution::of(&checked, filter.names(&checked))), !checked.is_valid()))
        };
        let read = pipeline::run(sources, Job::Batch, console, work, |_, event| {
            match event {
                Event::Match(Some((contribution, is_faulty))) => {
                    has_errors |= is_faulty;
                    archive.add(*contribution);
                }
                Event::Match(None) => {}
                Event::File(end) => {
                    files += usize::from(end.failure.is_none());
                    files_with_errors += usize::from(std::mem::take(&mut has_errors));
                }
            }
            Ok(())
        })?;
        console.complain_of_all(filter.unused_aliases());
        let archive = archive.finish(filter.player());
        let report = stats::Stats { files, files_with_errors, undated: filter.undated(), archive };
        console.print(stats::render(&report, self.output.layout(), self.top, console.palette))?;
        let found_nothing = report.archive.matches == 0 && read != Status::Failed;
        if found_nothing {
            console.complain(filter.nothing_kept());
        }
        Ok(read.max(Status::faults_if(files_with_errors > 0 || found_nothing)))
    }
}
