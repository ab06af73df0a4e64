//! What can be read off a position.

use super::{Cube, Phase, Player, Point, Position, Roll, Stage, Terms};

impl Position {
    /// The player whose turn it is.
    pub fn on_roll(&self) -> Player {
        self.now.on_roll
    }

    /// How far the turn has come.
    pub fn phase(&self) -> Phase {
        self.now.phase
    }

    /// The length of the match, and the optional rules.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// Whether there is contact, a race or a bear-off.
    pub fn stage(&self) -> Stage {
        Stage::of(&self.now.board)
    }

    /// The dice, once they are rolled.
    pub fn roll(&self) -> Option<Roll> {
        self.now.phase.roll()
    }

    /// The cube. A double changes it only when it is taken.
    pub fn cube(&self) -> Cube {
        self.now.cube
    }

    /// The points that the player had when the game began.
    pub fn score(&self, player: Player) -> u32 {
        self.score[player]
    }

    /// The length of the match, or 0 for money play.
    pub fn match_length(&self) -> u32 {
        self.terms.length
    }

    /// Whether this is the Crawford game.
    pub fn is_crawford_game(&self) -> bool {
        self.crawford_game
    }

    /// The player's checkers off, on their points 1 to 24, and on the bar.
    pub fn checkers(&self, player: Player) -> [u8; 26] {
        *self.now.board.counts(player)
    }

    /// How many checkers the player has on one of their places.
    pub fn count(&self, player: Player, point: Point) -> u8 {
        self.now.board.count(player, point)
    }

    /// The player's pip count.
    pub fn pips(&self, player: Player) -> u32 {
        self.now.board.pips(player)
    }
}
