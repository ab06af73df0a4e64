//! Runs a command's work over its inputs, showing progress and naming the files that cannot be read.

use std::path::Path;

use anyhow::{Result, bail};

use super::console::Console;
use super::filter::MatchFilter;
use super::status::Status;
use crate::report::text::counted;
use bgtool::{CheckedMatch, Event, Job, Sources};

/// The status says only whether everything could be read.
pub fn run<T: Send>(
    sources: Sources,
    job: Job,
    console: &mut Console,
    work: impl Fn(CheckedMatch) -> T + Sync,
    mut sink: impl FnMut(&mut Console, Event<T>) -> Result<()>,
) -> Result<Status> {
    let mut status = Status::Clean;
    let mut matches = 0;
    let mut files_done = 0;
    let files = sources.files().len();
    sources.run(job, console.threads(), work, |event| {
        match &event {
            Event::Match(_) => matches += 1,
            Event::File(end) => {
                files_done = end.source + 1;
                if let Some(failure) = &end.failure
                    && !end.is_skipped
                {
                    console.omit(&end.path, failure);
                    status = Status::Failed;
                }
            }
        }
        console.progress(files_done, files, matches);
        sink(console, event)
    })?;
    console.end_progress();
    if matches == 0 && status == Status::Clean {
        console.complain("no record found");
        status = Status::Failed;
    }
    Ok(status)
}

/// For commands that do not list findings: a file with errors is named, and makes the status 1.
pub fn run_noting_errors<T: Send>(
    sources: Sources,
    job: Job,
    console: &mut Console,
    work: impl Fn(CheckedMatch) -> T + Sync,
    sink: impl FnMut(&mut Console, T) -> Result<()>,
) -> Result<Status> {
    run_filtered(sources, job, &MatchFilter::default(), console, work, sink)
}

/// As [`run_noting_errors`], for the matches that `filter` keeps. If it keeps none, the status is 1.
pub fn run_filtered<T: Send>(
    sources: Sources,
    job: Job,
    filter: &MatchFilter,
    console: &mut Console,
    work: impl Fn(CheckedMatch) -> T + Sync,
    mut sink: impl FnMut(&mut Console, T) -> Result<()>,
) -> Result<Status> {
    let mut errors = 0;
    let mut has_kept = false;
    let mut status = Status::Clean;
    let counting = |checked: CheckedMatch| {
        if filter.keeps(&checked) { Some((checked.errors(), work(checked))) } else { None }
    };
    let read = run(sources, job, console, counting, |console, event| match event {
        Event::Match(Some((found, result))) => {
            errors += found;
            has_kept = true;
            sink(console, result)
        }
        Event::File(end) if errors > 0 => {
            let errors = counted(std::mem::take(&mut errors), "error");
            console.complain(format_args!("{}: {errors}; see `bgtool check`", end.path));
            status = Status::Faults;
            Ok(())
        }
        Event::Match(None) | Event::File(_) => Ok(()),
    })?;
    console.complain_of_all(filter.notes());
    if !has_kept && read != Status::Failed {
        console.complain(filter.nothing_kept());
        status = Status::Faults;
    }
    Ok(read.max(status))
}

/// Fails if `checked`, which is the match at `place` from 0, comes from a second file in the archive at `path`.
pub fn ensure_one_file(path: &Path, place: usize, checked: &CheckedMatch) -> Result<()> {
    if place > 0 && checked.number() == 1 {
        bail!("{}: holds more than one file; unpack it and name one", path.display());
    }
    Ok(())
}
