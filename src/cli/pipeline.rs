//! Reads any number of inputs a match at a time, replays them in parallel, and reports in the order of the input.

use std::convert::Infallible;
use std::sync::Arc;

use anyhow::Result;

use super::console::Console;
use super::{Status, workers};
use crate::format::{Format, Hints, Piece, Pieces};
use crate::input::{self, Entry, Member, ReadError};
use crate::repair::Subject;
use crate::replay::{Detail, replay};
use crate::report::MatchView;
use crate::report::text::counted;

/// Bytes of input in one job: enough to be worth a thread, and little enough to bound its output.
const JOB_SIZE: usize = 64 << 10;
/// Opening a file costs about as much as checking this many bytes.
const COST_OF_OPENING: usize = 512;

pub enum Event<T> {
    Match(T),
    /// After the file's matches.
    File(FileEnd),
}

pub struct FileEnd {
    pub path: Arc<str>,
    pub format: Option<Format>,
    pub failure: Option<ReadError>,
    /// It was found in a folder and is no record.
    pub is_skipped: bool,
}

enum Task {
    /// A small file, which the worker opens itself.
    File(Entry),
    Document {
        path: Arc<str>,
        number: usize,
        document: Piece,
    },
    End(FileEnd),
    EntryDone,
}

enum Done<T> {
    Match(T),
    Failure(ReadError),
    End(FileEnd),
    Entry,
}

pub struct Pipeline {
    pub entries: Vec<Entry>,
    pub from: Option<Format>,
    pub detail: Detail,
}

impl Pipeline {
    /// Names each unreadable file on standard error. The status says only whether everything could be read.
    pub fn run<T: Send>(
        self,
        console: &mut Console,
        work: impl Fn(&MatchView<'_>) -> T + Sync,
        mut sink: impl FnMut(&mut Console, Event<T>) -> Result<()>,
    ) -> Result<Status> {
        let Self { entries, from, detail } = self;
        let is_small =
            matches!(&entries[..], [entry] if entry.size.is_some_and(|size| size <= JOB_SIZE as u64));
        let (threads, total) = (if is_small { 1 } else { console.threads() }, entries.len());
        let (mut status, mut failure, mut matches, mut entries_done) = (Status::Clean, None, 0, 0);
        let perform = |job: Vec<Task>| {
            let mut done = Vec::new();
            job.into_iter().for_each(|task| perform(task, from, detail, &work, &mut done));
            done
        };
        let consume = |results: Vec<Done<T>>| {
            for done in results {
                match done {
                    Done::Match(result) => {
                        matches += 1;
                        sink(console, Event::Match(result))?;
                    }
                    Done::Failure(error) => failure = failure.take().or(Some(error)),
                    Done::End(mut end) => {
                        end.failure = failure.take().or(end.failure);
                        if let Some(failure) = end.failure.as_ref().filter(|_| !end.is_skipped) {
                            console.complain(format_args!("{}: {failure}", end.path));
                            status = Status::Failed;
                        }
                        sink(console, Event::File(end))?;
                    }
                    Done::Entry => entries_done += 1,
                }
            }
            console.progress(entries_done, total, matches);
            Ok(())
        };
        workers::ordered(threads, |submit| produce(entries, from, submit), perform, consume)?;
        console.end_progress();
        if matches == 0 && status == Status::Clean {
            console.complain("no record found");
            status = Status::Failed;
        }
        Ok(status)
    }

    /// For commands that do not list findings: a file with errors is named, and makes the status 1.
    pub fn run_noting_errors<T: Send>(
        self,
        console: &mut Console,
        work: impl Fn(&MatchView<'_>) -> T + Sync,
        mut sink: impl FnMut(&mut Console, T) -> Result<()>,
    ) -> Result<Status> {
        let (mut errors, mut status) = (0, Status::Clean);
        let counting = |view: &MatchView<'_>| (work(view), view.subject.replayed.errors().count());
        let read = self.run(console, counting, |console, event| match event {
            Event::Match((result, found)) => {
                errors += found;
                sink(console, result)
            }
            Event::File(end) if errors > 0 => {
                console.complain(format_args!(
                    "{}: {}; see `bgtool check`",
                    end.path,
                    counted(std::mem::take(&mut errors), "error")
                ));
                status = Status::Faults;
                Ok(())
            }
            Event::File(_) => Ok(()),
        })?;
        Ok(read.max(status))
    }
}

/// Small files are left to the workers. Large ones, archives and pipes are cut into matches here.
fn produce(entries: Vec<Entry>, from: Option<Format>, submit: workers::Submit<'_, Vec<Task>>) -> Result<()> {
    let (mut job, mut size) = (Vec::new(), 0);
    let mut add = |task: Task| {
        size += match &task {
            Task::File(entry) => COST_OF_OPENING + entry.size.unwrap_or(0) as usize,
            Task::Document { document, .. } => document.size(),
            Task::End(_) => COST_OF_OPENING,
            Task::EntryDone => 0,
        };
        job.push(task);
        if size >= JOB_SIZE {
            size = 0;
            submit(std::mem::take(&mut job))?;
        }
        anyhow::Ok(())
    };
    for entry in entries {
        if entry.size.is_some_and(|size| size <= 4 * JOB_SIZE as u64) {
            add(Task::File(entry))?;
        } else {
            input::open(entry, &mut |member| split(member, from, &mut add))?;
        }
        add(Task::EntryDone)?;
    }
    submit(job)
}

fn split<E>(
    member: Member<'_>,
    from: Option<Format>,
    add: &mut dyn FnMut(Task) -> Result<(), E>,
) -> Result<(), E> {
    let mut end = FileEnd { path: member.name.into(), format: from, failure: None, is_skipped: false };
    match member.content.and_then(|content| Pieces::open(content, Hints { format: from, encoding: None })) {
        Ok(documents) => {
            end.format = Some(documents.format());
            for (document, number) in documents.zip(1..) {
                match document {
                    Ok(document) => add(Task::Document { path: end.path.clone(), number, document })?,
                    Err(error) => end.failure = Some(error),
                }
            }
        }
        Err(error) => {
            (end.is_skipped, end.failure) =
                (member.may_be_foreign && matches!(error, ReadError::NotARecord(_)), Some(error))
        }
    }
    add(Task::End(end))
}

fn perform<T>(
    task: Task,
    from: Option<Format>,
    detail: Detail,
    work: &impl Fn(&MatchView<'_>) -> T,
    done: &mut Vec<Done<T>>,
) {
    match task {
        Task::File(entry) => {
            let mut add = |task: Task| {
                perform(task, from, detail, work, done);
                Ok::<(), Infallible>(())
            };
            let Ok(()) = input::open(entry, &mut |member| split(member, from, &mut add));
        }
        Task::Document { path, number, document } => {
            let visited =
                visit_matches(&path, number, &document, detail, |view| done.push(Done::Match(work(view))));
            done.extend(visited.err().map(Done::Failure));
        }
        Task::End(end) => done.push(Done::End(end)),
        Task::EntryDone => done.push(Done::Entry),
    }
}

/// Replays each match of a document, the first of which is match `first` of its file.
pub fn visit_matches(
    path: &str,
    first: usize,
    document: &Piece,
    detail: Detail,
    mut visit: impl FnMut(&MatchView<'_>),
) -> Result<(), ReadError> {
    for (record, number) in document.records()?.iter().zip(first..) {
        let subject = Subject {
            record,
            replayed: &replay(record, detail),
            format: document.format(),
            text: document.text(),
        };
        visit(&MatchView { path, number, subject });
    }
    Ok(())
}
