//! What a line means for the boundary between two matches.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Blank,
    /// Starts the next match, if the present one has games.
    Opening,
    /// Belongs to the match below it.
    Tag,
    /// Belongs to the match below it if a blank line sets it off from the one above.
    Remark,
    /// Belongs to the match above it.
    Trailer,
    Game,
    Play,
}
