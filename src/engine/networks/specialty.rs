//! Which pair of networks answers for a position.
//!
//! The position that is asked about decides, and the whole search or rollout then keeps to that pair. If each leaf
//! chose for itself, the errors of two networks would not cancel between a play that gives up an anchor and one that
//! keeps it.

use crate::rules::{Board, Player};

/// A player with this many checkers in the opposing home board or on the bar has a back game, or may get one.
const MANY_BACK: u8 = 4;
/// A player with this many checkers off or on the three lowest points has no board left to fight with.
const MANY_DEAD: u8 = 8;

/// The positions that a pair of networks is trained for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Specialty {
    General,
    /// Back games, and the containment of a checker that was hit late.
    BackGames,
    /// Any position with no contact. The general pair sees too few races with checkers off to judge them well.
    Races,
}

impl Specialty {
    pub const ALL: [Self; 3] = [Self::General, Self::BackGames, Self::Races];

    pub fn of(board: &Board) -> Self {
        let is_hard = |player: Player| {
            let counts = board.counts(player);
            let has_many_back = counts[19..].iter().sum::<u8>() >= MANY_BACK;
            let has_straggler = counts[13..].iter().any(|&count| count > 0);
            has_many_back || (has_straggler && counts[..=3].iter().sum::<u8>() >= MANY_DEAD)
        };
        if !board.has_contact() {
            Self::Races
        } else if Player::BOTH.into_iter().any(is_hard) {
            Self::BackGames
        } else {
            Self::General
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;
    use crate::rules::testing::board;

    #[track_caller]
    fn assert_for_both_sides(board: Board, wanted: Specialty) {
        assert_eq!([Specialty::of(&board), Specialty::of(&board.swapped())], [wanted; 2]);
    }

    #[test]
    fn two_anchors_are_a_back_game_and_one_is_not() {
        let bearing_in = [(8, 5), (6, 5), (5, 5)];
        assert_for_both_sides(Variant::Backgammon.starting_board(), Specialty::General);
        assert_for_both_sides(board(&[(24, 3), (6, 12)], &bearing_in), Specialty::General);
        assert_for_both_sides(board(&[(24, 2), (22, 2), (6, 11)], &bearing_in), Specialty::BackGames);
    }

    #[test]
    fn a_checker_that_was_hit_late_is_contained_until_it_gets_past() {
        let waiting = [(8, 5), (6, 5), (5, 5)];
        assert_for_both_sides(board(&[(25, 1), (2, 4)], &waiting), Specialty::BackGames);
        assert_for_both_sides(board(&[(15, 1), (2, 4)], &waiting), Specialty::Races);
    }
}
