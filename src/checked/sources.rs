//! Reads files, folders and archives a match at a time, and checks the matches in parallel.

use std::convert::Infallible;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::{self, JoinHandle};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::workers::{self, Submit};
use super::{CheckedMatch, Unchecked};
use crate::format::{Format, Hints, Piece, Pieces};
use crate::input::{self, Entry, Member, ReadError, walk};
use crate::replay::Detail;

/// Bytes of input in one batch: enough to be worth a thread, and little enough to bound its output.
const BATCH_SIZE: usize = 64 << 10;
/// Opening a file costs about as much as checking this many bytes.
const COST_OF_OPENING: usize = 512;
/// About what an action takes in a text file.
const BYTES_PER_ACTION: usize = 24;
/// A larger file or piece is opened before it is handed out, so that its matches go to several batches.
const LARGE: usize = 4 * BATCH_SIZE;

/// The matches of a file, a folder or an archive, in order. Only a few are in memory at a time.
pub fn open(path: impl AsRef<Path>) -> Matches {
    Sources::new([path]).into_iter()
}

/// How much work a thread is handed at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Many matches, for work that is about as quick as reading them.
    Batch,
    /// One match, for slow work. The work may use rayon itself, and then shares the same threads.
    Match,
}

/// What [`Sources::run`] reports, in the order of the input.
#[derive(Debug)]
pub enum Event<T> {
    /// The result of the work on one match.
    Match(T),
    /// The end of a file, after its matches.
    File(FileEnd),
}

/// How the reading of one file went.
#[derive(Debug)]
#[non_exhaustive]
pub struct FileEnd {
    /// The file's name. An archive counts as a folder.
    pub path: Arc<str>,
    /// Its format, if that could be told.
    pub format: Option<Format>,
    /// Why it could not be read, or not all of it.
    pub failure: Option<ReadError>,
    /// It was only found in a folder or an archive, and is no record.
    pub is_skipped: bool,
    /// It was unpacked from an archive.
    pub is_packed: bool,
    /// The place among the [`Sources::files`] of this file or its archive, from 0.
    pub source: usize,
}

/// A file that could not be read.
#[derive(Debug, thiserror::Error)]
#[error("{path}: {cause}")]
#[non_exhaustive]
pub struct FileError {
    /// The file's name.
    pub path: String,
    /// What went wrong.
    pub cause: ReadError,
}

/// Files, folders and archives, and how to read them. Iterate over it, or [`run`](Self::run) work in parallel.
#[derive(Debug)]
pub struct Sources {
    entries: Vec<Entry>,
    hints: Hints,
    detail: Detail,
}

/// Input at some stage of being read. Each of the first two opens into the ones below it.
enum Task {
    File(usize, Entry),
    Piece { path: Arc<str>, number: usize, piece: Piece },
    Read(Result<Event<Unchecked>, ReadError>),
}

impl Sources {
    /// A folder is walked in sorted order, and `-` is standard input.
    pub fn new(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let entries = paths.into_iter().flat_map(|path| walk(path.as_ref())).collect();
        Self { entries, hints: Hints::default(), detail: Detail::Turns }
    }

    /// Reads every file as this format, whatever it looks like.
    pub fn format(mut self, format: Option<Format>) -> Self {
        self.hints.format = format;
        self
    }

    /// Decodes text that has no byte-order mark with this encoding, whatever it looks like.
    pub fn encoding(mut self, encoding: Option<crate::Encoding>) -> Self {
        self.hints.encoding = encoding;
        self
    }

    /// Checks faster, for work that seldom looks at the games and turns. A match replays itself when they are needed.
    pub fn without_turns(self) -> Self {
        Self { detail: Detail::Games, ..self }
    }

    /// Reads only the files for which `keep` is true.
    pub fn filter_files(mut self, mut keep: impl FnMut(&Path) -> bool) -> Self {
        self.entries.retain(|entry| keep(&entry.path));
        self
    }

    /// The files that will be read. An archive is one file.
    pub fn files(&self) -> impl ExactSizeIterator<Item = &Path> {
        self.entries.iter().map(|entry| &*entry.path)
    }

    /// Does `work` on every match with this many threads, and gives the results to `sink` on the calling thread.
    ///
    /// # Errors
    ///
    /// The first error of `sink` ends the run. A file that cannot be read is an [`Event::File`], not an error.
    pub fn run<T: Send, E>(
        self,
        job: Job,
        threads: usize,
        work: impl Fn(CheckedMatch) -> T + Sync,
        sink: impl FnMut(Event<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let is_small =
            matches!(&self.entries[..], [entry] if entry.size.is_some_and(|size| size <= BATCH_SIZE as u64));
        let needs_pool = job == Job::Match || threads > 1 && !is_small;
        let pool = needs_pool.then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok());
        self.run_on(pool.flatten(), job, work, sink)
    }

    fn run_on<T: Send, E>(
        self,
        pool: Option<ThreadPool>,
        job: Job,
        work: impl Fn(CheckedMatch) -> T + Sync,
        mut sink: impl FnMut(Event<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { entries, hints, detail } = self;
        let files = entries.into_iter().enumerate().map(|(source, entry)| Task::File(source, entry));
        let produce = |submit: Submit<'_, Vec<Task>, E>| match job {
            Job::Batch => batch(files, hints, submit),
            Job::Match => files
                .into_iter()
                .try_for_each(|file| read(file, hints, &mut |event| submit(vec![Task::Read(event)]))),
        };
        let perform = |tasks: Vec<Task>| {
            let mut done = Vec::new();
            for task in tasks {
                let Ok(()) = read(task, hints, &mut |event| {
                    done.push(event.map(|event| match event {
                        Event::Match(unchecked) => Event::Match(work(unchecked.check(detail))),
                        Event::File(end) => Event::File(end),
                    }));
                    Ok::<(), Infallible>(())
                });
            }
            done
        };
        let mut first_failure = None;
        workers::ordered(pool, produce, perform, |done| {
            for event in done {
                match event {
                    Err(error) => first_failure = first_failure.take().or(Some(error)),
                    Ok(Event::File(end)) => {
                        sink(Event::File(FileEnd { failure: first_failure.take().or(end.failure), ..end }))?
                    }
                    Ok(event) => sink(event)?,
                }
            }
            Ok(())
        })
    }
}

/// Small files are left for the workers to open. Large ones, archives and pipes are cut into pieces here.
fn batch<E>(
    files: impl Iterator<Item = Task>,
    hints: Hints,
    submit: Submit<'_, Vec<Task>, E>,
) -> Result<(), E> {
    let mut tasks = Vec::new();
    let mut size = 0;
    let mut add = |task: Task| {
        size += match &task {
            Task::File(_, entry) => COST_OF_OPENING + entry.size.unwrap_or(0) as usize,
            Task::Piece { piece, .. } => piece.size(),
            Task::Read(Ok(Event::Match(unchecked))) => BYTES_PER_ACTION * unchecked.actions(),
            Task::Read(_) => COST_OF_OPENING,
        };
        tasks.push(task);
        if size < BATCH_SIZE {
            return Ok(());
        }
        size = 0;
        submit(std::mem::take(&mut tasks))
    };
    for file in files {
        match file {
            Task::File(source, entry) if entry.size.is_none_or(|size| size > LARGE as u64) => {
                let mut add_piece = |task: Task| match &task {
                    Task::Piece { piece, .. } if piece.size() > LARGE => {
                        read(task, hints, &mut |event| add(Task::Read(event)))
                    }
                    _ => add(task),
                };
                input::open(entry, &mut |member| cut(source, member, hints, &mut add_piece))?
            }
            small => add(small)?,
        }
    }
    submit(tasks)
}

/// Opens `task` all the way, into matches and the ends of files.
fn read<E>(
    task: Task,
    hints: Hints,
    emit: Submit<'_, Result<Event<Unchecked>, ReadError>, E>,
) -> Result<(), E> {
    match task {
        Task::File(source, entry) => {
            input::open(entry, &mut |member| cut(source, member, hints, &mut |task| read(task, hints, emit)))
        }
        Task::Piece { path, number, piece } => Unchecked::all_in(piece.into(), path, number)
            .try_for_each(|unchecked| emit(unchecked.map(Event::Match))),
        Task::Read(event) => emit(event),
    }
}

fn cut<E>(source: usize, member: Member<'_>, hints: Hints, add: Submit<'_, Task, E>) -> Result<(), E> {
    let mut end = FileEnd {
        path: member.name.into(),
        format: hints.format,
        failure: None,
        is_skipped: false,
        is_packed: member.is_packed,
        source,
    };
    let open = if member.may_be_foreign { Pieces::open_found } else { Pieces::open };
    match member.content.and_then(|content| open(content, hints)) {
        Ok(pieces) => {
            end.format = Some(pieces.format());
            for (piece, number) in pieces.zip(1..) {
                match piece {
                    Ok(piece) => add(Task::Piece { path: end.path.clone(), number, piece })?,
                    Err(error) => end.failure = Some(error),
                }
            }
        }
        Err(error) => {
            end.is_skipped = member.may_be_foreign && matches!(error, ReadError::NotARecord(_));
            end.failure = Some(error);
        }
    }
    add(Task::Read(Ok(Event::File(end))))
}

/// The matches of some [`Sources`]. A file that cannot be read gives an error, and the next file follows.
#[derive(Debug)]
pub struct Matches {
    receiver: Receiver<Result<CheckedMatch, FileError>>,
    /// The thread that reads ahead. It ends with the input, or at its next match once the receiver is dropped.
    reader: Option<JoinHandle<()>>,
}

impl IntoIterator for Sources {
    type Item = Result<CheckedMatch, FileError>;
    type IntoIter = Matches;

    fn into_iter(self) -> Matches {
        // An archive can only be read in one go, so a thread does that and waits for each match to be taken.
        let (sender, receiver) = sync_channel(1);
        let send = move |event: Event<CheckedMatch>| match event {
            Event::Match(checked) => sender.send(Ok(checked)).map_err(drop),
            Event::File(FileEnd { path, failure: Some(cause), is_skipped: false, .. }) => {
                sender.send(Err(FileError { path: path.to_string(), cause })).map_err(drop)
            }
            Event::File(_) => Ok(()),
        };
        // The run fails only when nobody is listening any more.
        let reader =
            thread::spawn(move || self.run_on(None, Job::Match, |checked| checked, send).unwrap_or(()));
        Matches { receiver, reader: Some(reader) }
    }
}

impl Iterator for Matches {
    type Item = Result<CheckedMatch, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Ok(item) = self.receiver.recv() {
            return Some(item);
        }
        // A reader that has panicked also sends nothing more, and that must not pass for the end of the input.
        if let Err(panic) = self.reader.take()?.join() {
            std::panic::resume_unwind(panic);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "the reader broke")]
    fn a_panic_of_the_reader_is_not_the_end_of_the_input() {
        let (sender, receiver) = sync_channel(1);
        let reader = thread::spawn(move || {
            let _held_until_the_panic = sender;
            unreachable!("the reader broke")
        });
        Matches { receiver, reader: Some(reader) }.next();
    }
}
