//! `bgtool stats`

use anyhow::Result;
use clap::Args;
use jiff::civil::Date;

use crate::cli::console::Console;
use crate::cli::options::{Inputs, TableOutput};
use crate::cli::pipeline;
use crate::cli::select::is_same_name;
use crate::cli::status::Status;
use crate::record::read_date;
use crate::report::stats::{self, HeadToHead};
use crate::rules::ByPlayer;
use crate::stats::{Archive, Contribution};
use crate::{CheckedMatch, Event, Job};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bgtool stats downloads.zip
  bgtool stats archive/ --player Alice --alias alice99=Alice --since 2024-01-01
  bgtool stats archive/ --format csv > players.csv")]
pub struct Stats {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: TableOutput,
    /// Only this player's matches, with the record against each opponent
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Count the player OLD as NEW
    #[arg(long, value_name = "OLD=NEW", value_parser = alias)]
    alias: Vec<(String, String)>,
    /// Only matches dated this day or later
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    since: Option<Date>,
    /// Only matches dated this day or earlier
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    until: Option<Date>,
    /// The most rows in a table of players
    #[arg(long, value_name = "N", default_value_t = 15)]
    top: usize,
}

fn alias(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(old, new)| (old.trim().into(), new.trim().into()))
        .ok_or("an alias is written OLD=NEW")
}

fn date(text: &str) -> Result<Date, &'static str> {
    read_date(text).ok_or("a date is written year first, such as 2024-03-19")
}

enum Selection {
    Counted(Box<Contribution>),
    Undated,
    LeftOut,
}

impl Stats {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let sources = self.inputs.sources("stats")?;
        let (mut archive, mut files, mut files_with_errors, mut undated, mut has_errors) =
            (Archive::default(), 0, 0, 0, false);
        let work = |checked: CheckedMatch| (self.select(&checked), !checked.is_valid());
        let read = pipeline::run(sources, Job::Batch, console, work, |_, event| {
            match event {
                Event::Match((Selection::Counted(contribution), is_faulty)) => {
                    has_errors |= is_faulty;
                    archive.add(*contribution);
                }
                Event::Match((Selection::Undated, _)) => undated += 1,
                Event::Match((Selection::LeftOut, _)) => {}
                Event::File(end) => {
                    files += usize::from(end.failure.is_none());
                    files_with_errors += usize::from(std::mem::take(&mut has_errors));
                }
            }
            Ok(())
        })?;
        let mut report = stats::Stats {
            files,
            files_with_errors,
            undated,
            archive: archive.finish(),
            head_to_head: Vec::new(),
        };
        if let Some(player) = &self.player {
            let is_opponent = |name: &str| !is_same_name(name, self.aliased(player));
            report.archive.players.sort_by_key(|each| is_opponent(&each.name));
            report.head_to_head = report
                .archive
                .players
                .iter()
                .filter(|each| is_opponent(&each.name))
                .map(HeadToHead::against)
                .collect();
        }
        console.print(stats::render(&report, self.output.layout(), self.top, console.palette))?;
        let found_nothing = report.archive.matches == 0 && read != Status::Failed;
        if found_nothing {
            console.complain("no match has that player or those dates");
        }
        Ok(read.max(Status::faults_if(files_with_errors > 0 || found_nothing)))
    }

    fn aliased<'a>(&'a self, name: &'a str) -> &'a str {
        self.alias.iter().find(|(old, _)| is_same_name(old, name)).map_or(name, |(_, new)| new)
    }

    fn select(&self, checked: &CheckedMatch) -> Selection {
        let record = checked.record();
        let names = ByPlayer::from_fn(|player| self.aliased(record.name(player)).to_owned());
        let is_in_period = |date: Date| {
            self.since.is_none_or(|since| since <= date) && self.until.is_none_or(|until| date <= until)
        };
        match record.date() {
            _ if self.player.as_ref().is_some_and(|player| {
                !names.0.iter().any(|name| is_same_name(name, self.aliased(player)))
            }) =>
            {
                Selection::LeftOut
            }
            None if self.since.or(self.until).is_some() => Selection::Undated,
            Some(date) if !is_in_period(date) => Selection::LeftOut,
            _ => Selection::Counted(Contribution::of(checked, names).into()),
        }
    }
}
