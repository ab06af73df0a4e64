//! How the writer of a game writes, which tells some slips from others.

use crate::record::{ActionKind, Game};

#[derive(Clone, Copy, Debug)]
pub struct Habits {
    pub higher_die_first: bool,
    pub marks_hits: bool,
}

impl Habits {
    pub fn of(game: &Game<'_>) -> Self {
        let (mut higher, mut lower, mut marks_hits) = (0, 0, false);
        for action in &game.actions {
            if let ActionKind::Roll { dice: Some([first, second]), play } = &action.kind {
                higher += usize::from(first > second);
                lower += usize::from(first < second);
                marks_hits |= play.moves().has_marks();
            }
        }
        Self { higher_die_first: higher >= 8 * lower.max(1), marks_hits }
    }
}
