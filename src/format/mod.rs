//! Readers and writers of the record formats. A reader keeps what it cannot understand and never judges.

mod bgammon;
mod boundary;
mod builder;
mod captions;
mod detail;
mod directive;
mod edit;
mod gnubg_text;
mod ids;
mod joined;
mod json;
mod length;
pub mod line;
mod lone_play;
pub mod lookalike;
mod mat;
mod pieces;
mod plain;
mod proof;
mod reword;
mod role;
mod sgf;
mod sniff;
mod spoken;
mod stored;
mod tidy;
pub mod words;
mod writer;
mod xg;

pub use directive::is_directive;
pub use edit::{Editor, Site, TextEdit};
pub use json::{OpenJsonFile, RecordFile};
pub use lone_play::lone_play;
pub use pieces::{Hints, Piece, Pieces};
pub use sgf::write_analysis as sgf_properties;
pub use stored::{ActionIndex, AnalysisReader, Annotations, StoredFigures, StoredPlay};
pub use tidy::tidy;
pub use writer::Target;

/// Sentences on what a writer left out or changed.
pub type Losses = std::collections::BTreeSet<String>;

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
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
    /// Position IDs in a list, or in text pasted from another program
    Ids,
    /// GNU Backgammon's text export, with a board for each move
    Gnubg,
    /// The replays of bgammon.org, saved as .match
    Bgammon,
}

impl Format {
    /// Whether people type it, a line at a time.
    pub fn is_line_based(self) -> bool {
        matches!(self, Self::Mat | Self::Plain)
    }

    /// Whether a record in this format can be repaired in place.
    pub fn is_editable(self) -> bool {
        self.editor().is_some()
    }

    pub(crate) fn editor(self) -> Option<&'static dyn Editor> {
        match self {
            Self::Mat => Some(&mat::MatEditor),
            Self::Plain => Some(&plain::PlainEditor),
            Self::Sgf => Some(&sgf::SgfEditor),
            Self::Xg | Self::Json | Self::Ids | Self::Gnubg | Self::Bgammon => None,
        }
    }
}
