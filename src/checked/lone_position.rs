//! Tells a record of a single position from a game.

use super::CheckedGame;
use crate::rules::Position;
use crate::timeline::ActionName;

impl CheckedGame<'_> {
    /// The position, with its dice or the double on offer, if the game is no more than that: an ID in a list, or a
    /// position file of another program.
    pub fn lone_position(self) -> Option<Position> {
        let is_set_up = self.turns().next()?.action() == ActionName::Setup;
        let mut earlier = self.turns().take(self.turns().len() - 1);
        if !is_set_up || earlier.any(|turn| turn.action() == ActionName::Roll) {
            return None;
        }
        let last = self.turns().last()?;
        match last.action() {
            ActionName::Setup | ActionName::Double | ActionName::Beaver | ActionName::Raccoon => last.after(),
            ActionName::Roll | ActionName::Take | ActionName::Drop | ActionName::Resign => last.before(),
        }
    }
}
