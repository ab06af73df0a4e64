//! Standard output for data; standard error for progress and everything else.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anstream::AutoStream;
use clap::{Args, ColorChoice};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use crate::report::omissions::Omissions;
use crate::report::text::{Palette, counted, printable, printable_lines};

const BUFFER: usize = 64 << 10;
/// A run is long, and gets a progress bar, after this time.
const PATIENCE: Duration = Duration::from_millis(400);

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Common {
    /// Threads to use [default: one for each core]
    #[arg(short, long, global = true, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// When to use colour; NO_COLOR also turns it off
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
}

pub struct Console {
    out: BufWriter<Box<dyn Write>>,
    pub palette: Palette,
    jobs: Option<NonZeroUsize>,
    /// When the progress bar is due. `None` if it would have no terminal to itself.
    bar_due: Option<Instant>,
    bar: Option<ProgressBar>,
    is_terminal: bool,
    /// The inputs that [`omit`](Self::omit) has complained of.
    pub omissions: Omissions,
}

impl Console {
    pub fn new(common: &Common) -> Self {
        let coloured = match common.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        };
        let out: Box<dyn Write> = if coloured {
            Box::new(AutoStream::always(io::stdout().lock()))
        } else {
            Box::new(io::stdout().lock())
        };
        Self {
            out: BufWriter::with_capacity(BUFFER, out),
            palette: Palette { coloured },
            jobs: common.jobs,
            bar_due: io::stderr().is_terminal().then(|| Instant::now() + PATIENCE),
            bar: None,
            is_terminal: io::stdout().is_terminal(),
            omissions: Omissions::default(),
        }
    }

    pub fn threads(&self) -> usize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    /// The threads that `--jobs` allows, for work outside the reading of files.
    pub fn pool(&self) -> Result<ThreadPool, ThreadPoolBuildError> {
        ThreadPoolBuilder::new().num_threads(self.threads()).build()
    }

    /// Whether a person is there to answer.
    pub fn is_interactive(&self) -> bool {
        self.is_terminal && io::stdin().is_terminal()
    }

    pub fn print(&mut self, text: impl AsRef<[u8]>) -> io::Result<()> {
        self.write_all(text.as_ref())
    }

    /// A record goes to a pipe as it is, and to a terminal without its control characters.
    pub fn print_records(&mut self, mut records: impl Read) -> io::Result<()> {
        if !self.is_terminal {
            return io::copy(&mut records, self).map(drop);
        }
        let mut records = BufReader::new(records);
        let mut line = Vec::new();
        while records.read_until(b'\n', &mut line)? > 0 {
            self.print(printable_lines(&String::from_utf8_lossy(&line)))?;
            line.clear();
        }
        Ok(())
    }

    /// Text that is already fit for a terminal.
    pub fn aside(&mut self, text: &str) {
        // A failure to flush comes back with the next write, and nothing can be done about standard error.
        let _ = self.flush();
        let write = || anstream::stderr().write_all(text.as_bytes());
        let _ = self.bar.as_ref().map_or_else(write, |bar| bar.suspend(write));
    }

    pub fn complain_of_all(&mut self, messages: Vec<String>) {
        for message in messages {
            self.complain(message);
        }
    }

    pub fn complain(&mut self, message: impl Display) {
        self.aside(&format!("bgtool: {}\n", printable(&message.to_string())));
    }

    /// Says why an input is left out, and keeps that for a page, whose reader does not see the terminal.
    pub fn omit(&mut self, path: &str, reason: impl Display) {
        self.complain(format_args!("{path}: {reason}"));
        self.omissions.add(path, reason.to_string());
    }

    /// The answer, or `None` at the end of the input.
    pub fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        self.aside(question);
        let mut answer = String::new();
        Ok((io::stdin().read_line(&mut answer)? > 0).then(|| answer.trim().to_lowercase()))
    }

    /// `done` of `total` inputs have been read, with `matches` in them.
    pub fn progress(&mut self, done: usize, total: usize, matches: usize) {
        if self.bar.is_none() && self.bar_due.is_some_and(|due| due <= Instant::now()) {
            let template = if total > 1 { "{bar:40} {pos}/{len} files, {msg}" } else { "{spinner} {msg}" };
            let style =
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            self.bar =
                Some(ProgressBar::new(total as u64).with_style(style).with_finish(ProgressFinish::AndClear));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(done as u64);
            bar.set_message(counted(matches, "match"));
        }
    }

    pub fn end_progress(&mut self) {
        self.bar = None;
        self.bar_due = None;
    }
}

fn cannot_write(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Output on the terminal shows progress by itself.
        if self.is_terminal {
            self.end_progress();
        }
        self.out.write(bytes).map_err(cannot_write)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(cannot_write)
    }
}
