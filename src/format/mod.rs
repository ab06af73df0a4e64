//! Readers and writers of the record formats. A reader keeps what it cannot understand and never judges.

mod boundary;
mod builder;
mod documents;
mod json;
mod lone_play;
pub mod mat;
pub mod plain;
pub mod sgf;
mod sniff;
mod tidy;
pub mod words;
mod writer;
mod xg;

pub use documents::{Document, Documents};
pub use json::RecordFile;
pub use lone_play::lone_play;
pub use tidy::tidy;
pub use writer::{Target, Writer};

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// The two-column match text of Jellyfish, saved as .mat or .txt
    Mat,
    /// One action a line, for games typed by hand
    Plain,
    /// GNU Backgammon's Smart Game Format
    Sgf,
    /// eXtreme Gammon's .xg and .xgp
    Xg,
    /// bgtool's JSON record
    Json,
}

impl Format {
    /// Whether people type it, a line at a time.
    pub(crate) fn is_line_based(self) -> bool {
        matches!(self, Self::Mat | Self::Plain)
    }
}
