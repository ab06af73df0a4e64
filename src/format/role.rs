//! What a line means for the boundary between two matches.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Blank,
    /// The line starts the next match, if the present one has games.
    Opening,
    /// The line belongs to the match below it.
    Tag,
    /// The line belongs to the match below it if a blank line sets it off from the one above.
    Remark,
    /// The line belongs to the match above it.
    Trailer,
    Game,
    Play,
}
