//! What a reader notices about the text itself, for the replay to report.

use super::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddityKind {
    /// Text that looks like play, and is not read.
    Play,
    /// Text that looks like a header, and is not read.
    Header,
    /// A `Date:` line whose date cannot be read, or can be read in two ways.
    Date,
    /// The start of a record in another format.
    OtherRecord,
    /// Text just after the last action of the game with this index. It matters only if the game has no ending.
    LastWords(usize),
    /// A score line with other names than the first.
    OtherPlayers,
    /// A row whose number skips. `previous` is 0 at the start of a game.
    RowGap { previous: u32, number: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oddity {
    pub kind: OddityKind,
    pub span: Span,
}
