//! How the writer of a game writes, which tells some slips from others.

use crate::record::{ActionKind, Game};
use crate::rules::Die;

/// The cost of putting the lower die first, for a writer who never does.
const AGAINST_HABIT: f32 = 3.5;
/// It is a habit if the higher die comes first this many times as often as the lower.
const CLEAR_MAJORITY: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Habits {
    higher_die_first: bool,
    pub marks_hits: bool,
}

impl Habits {
    pub fn of(game: &Game<'_>) -> Self {
        let mut higher_first = 0;
        let mut lower_first = 0;
        let mut marks_hits = false;
        for action in &game.actions {
            if let ActionKind::Roll { dice: Some([first, second]), play } = &action.kind {
                higher_first += usize::from(first > second);
                lower_first += usize::from(first < second);
                marks_hits |= play.moves().has_marks();
            }
        }
        Self { higher_die_first: higher_first >= CLEAR_MAJORITY * lower_first.max(1), marks_hits }
    }

    /// How much less likely the writer is to put down these dice, in this order, than the commonest ones.
    pub fn cost_of_dice(self, [first, second]: [Die; 2]) -> f32 {
        if !self.higher_die_first || first > second {
            0.0
        } else if first == second {
            // Two throws are written as `53`, but only one as `55`.
            std::f32::consts::LN_2
        } else {
            AGAINST_HABIT
        }
    }
}
