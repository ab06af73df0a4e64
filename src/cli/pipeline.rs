//! Runs a command's work over its inputs, showing progress and naming the files that cannot be read.

use std::path::Path;

use anyhow::{Result, bail};

use super::console::Console;
use super::filter::MatchFilter;
use super::status::Status;
use crate::report::text::counted;
use crate::{CheckedMatch, Event, Job, Sources};

/// The status says only whether everything could be read.
pub fn run<T: Send>(
    sources: Sources,
    job: Job,
    console: &mut Console,
    work: impl Fn(CheckedMatch) -> T + Sync,
    mut sink: impl FnMut(&mut Console, Event<T>) -> Result<()>,
) -> Result<Status> {
    let (mut status, mut matches, mut files_done, files) = (Status::Clean, 0, 0, sources.files().len());
    sources.run(job, console.threads(), work, |event| {
        match &event {
            Event::Match(_) => matches += 1,
            Event::File(end) => {
                files_done = end.source + 1;
                if let Some(failure) = end.failure.as_ref().filter(|_| !end.is_skipped) {
                    console.complain(format_args!("{}: {failure}", end.path));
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
    let (mut errors, mut has_kept, mut status) = (0, false, Status::Clean);
    let counting = |checked: CheckedMatch| filter.keeps(&checked).then(|| (checked.errors(), work(checked)));
    let read = run(sources, job, console, counting, |console, event| match event {
        Event::Match(Some((found, result))) => {
            (errors, has_kept) = (errors + found, true);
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
    filter.undated_note().into_iter().for_each(|note| console.complain(note));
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
