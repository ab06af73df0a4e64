//! Why an input cannot be read.

use std::{fmt, io};

/// A size past which an input is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The bytes in a line of `.mat` or plain text.
    Line,
    /// The actions in one game.
    Actions,
    /// The bytes in one match, after unpacking.
    Match,
    /// The depth of nesting in SGF or JSON.
    Nesting,
    /// The games in one match.
    Games,
    /// The tags of one match.
    Tags,
    /// The lines of one match in `.mat` or plain text.
    Lines,
    /// The positions in one list of IDs.
    Positions,
    /// The depth of archives inside archives.
    Archives,
}

impl Limit {
    /// The largest amount that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Self::Line => 64 << 10,
            Self::Actions | Self::Positions => 100_000,
            Self::Match => 256 << 20,
            Self::Nesting => 100,
            Self::Games => 20_000,
            Self::Tags => 1_000,
            Self::Lines => 2_000_000,
            Self::Archives => 4,
        }
    }

    /// Fails once `amount` passes the limit. `line` is worked out only then.
    pub(crate) fn check(self, amount: usize, line: impl FnOnce() -> Option<usize>) -> Result<(), ReadError> {
        if amount > self.most() { Err(ReadError::TooLarge { limit: self, line: line() }) } else { Ok(()) }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Line => "the limit of 64 KiB for a line",
            Self::Actions => "the limit of 100,000 actions in a game",
            Self::Match => "the limit of 256 MiB for a match",
            Self::Nesting => "the limit of 100 levels of nesting",
            Self::Games => "the limit of 20,000 games in a match",
            Self::Tags => "the limit of 1,000 tags in a match",
            Self::Lines => "the limit of 2,000,000 lines in a match",
            Self::Positions => "the limit of 100,000 positions in a list",
            Self::Archives => "the limit of 4 archives inside one another",
        })
    }
}

/// An input that cannot be read. A fault in a match that can be read is a finding instead.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The system could not supply the bytes.
    #[error("{}", plain_words(.0))]
    Io(io::Error),
    /// The input shows no sign of a game record.
    #[error("not a backgammon record: {0}")]
    NotARecord(String),
    /// The input passes a limit.
    #[error("{}past {limit}", at(*.line))]
    TooLarge {
        /// The limit that was passed.
        limit: Limit,
        /// The line, if the input is text and the fault has a place.
        line: Option<usize>,
    },
    /// The input is of a known format, but broken.
    #[error("{}{cause}", at(*.line))]
    Malformed {
        /// What is wrong.
        cause: String,
        /// The line, if the input is text and the fault has a place.
        line: Option<usize>,
    },
}

impl ReadError {
    pub(crate) fn malformed(line: impl Into<Option<usize>>, cause: impl Into<String>) -> Self {
        Self::Malformed { cause: cause.into(), line: line.into() }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

fn at(line: Option<usize>) -> String {
    line.map(|line| format!("line {line}: ")).unwrap_or_default()
}

fn plain_words(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file or folder".into(),
        io::ErrorKind::PermissionDenied => "permission denied".into(),
        _ => format!("cannot be read: {error}"),
    }
}
