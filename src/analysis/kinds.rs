//! The kinds into which decisions are sorted: position and cube error. docs/study.md defines each.

use schemars::JsonSchema;
use serde::Serialize;

use super::themes::checkers_on;
use crate::rules::{Board, Player, Point, PointSet, Stage};

/// The opening is each player's first three rolls.
const OPENING_ROLLS: usize = 6;
/// A player in a back game trails by at least this many pips.
const BACK_GAME_DEFICIT: u32 = 50;
const SHORTEST_PRIME: u8 = 4;
/// A blitz needs this many checkers in the zone.
const AMMUNITION: u8 = 9;

const HOME: PointSet = PointSet::range(1, 6);
/// The points from which a checker can join an attack in the home board.
const ZONE: PointSet = PointSet::range(1, 11);
const OPPOSING_HOME: PointSet = PointSet::range(19, 24);
/// The opponent's home board and bar point.
const ANCHORS: PointSet = PointSet::range(18, 24);
const ADVANCED_ANCHORS: PointSet = PointSet::range(18, 21);

/// What sort of game a position is, for both players alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PositionKind {
    /// Each player's first three rolls
    Opening,
    /// Contact of no other kind
    MiddleGame,
    /// An attack on a player who has no anchor
    Blitz,
    /// Each player has a checker behind a prime
    PrimeAgainstPrime,
    /// A player waits on an anchor for a shot
    HoldingGame,
    /// A player far behind holds two points in the opponent's home board
    BackGame,
    /// No contact, and some checker is not home
    Race,
    /// No contact, and every checker is home
    BearOff,
}

impl PositionKind {
    /// The first kind that fits. `earlier_rolls` is `None` in a game that was set up.
    pub(super) fn of(board: &Board, earlier_rolls: Option<usize>) -> Self {
        let either =
            |test: fn(&Board, Player) -> bool| Player::BOTH.iter().any(|&player| test(board, player));
        let both = |test: fn(&Board, Player) -> bool| Player::BOTH.iter().all(|&player| test(board, player));
        match Stage::of(board) {
            Stage::BearOff => Self::BearOff,
            Stage::Race => Self::Race,
            Stage::Contact if earlier_rolls.is_some_and(|rolls| rolls < OPENING_ROLLS) => Self::Opening,
            Stage::Contact if either(plays_back_game) => Self::BackGame,
            Stage::Contact if both(is_primed) => Self::PrimeAgainstPrime,
            Stage::Contact if either(is_blitzed) => Self::Blitz,
            Stage::Contact if either(holds_anchor_alone) || both(has_advanced_anchor) => Self::HoldingGame,
            Stage::Contact => Self::MiddleGame,
        }
    }

    /// In players' words.
    pub fn words(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::MiddleGame => "middle game",
            Self::Blitz => "blitz",
            Self::PrimeAgainstPrime => "prime against prime",
            Self::HoldingGame => "holding game",
            Self::BackGame => "back game",
            Self::Race => "race",
            Self::BearOff => "bear-off",
        }
    }
}

fn rearmost(board: &Board, player: Player) -> Point {
    board.occupied(player).highest().unwrap_or(Point::OFF)
}

fn plays_back_game(board: &Board, player: Player) -> bool {
    board.made(player).and(OPPOSING_HOME).len() >= 2
        && board.pips(player) >= board.pips(player.opponent()) + BACK_GAME_DEFICIT
}

/// Points that are all deep in the home board shut a checker out, but they are no prime to be jumped.
fn is_primed(board: &Board, player: Player) -> bool {
    let ahead = PointSet::range(1, rearmost(board, player).number().clamp(1, 23));
    board.blocked(player).and(ahead).longest_run() >= u32::from(SHORTEST_PRIME)
}

/// A player who is hit late, with most checkers home or off, is being contained rather than blitzed.
fn is_blitzed(board: &Board, player: Player) -> bool {
    let attacker = player.opponent();
    let on_bar = board.count(player, Point::BAR);
    let exposed = checkers_on(board, player, OPPOSING_HOME);
    board.made(player).and(OPPOSING_HOME).is_empty()
        && (on_bar > 0 || exposed >= 2)
        && board.made(attacker).and(HOME).len() + u32::from(on_bar.min(2)) >= 3
        && checkers_on(board, attacker, ZONE) >= AMMUNITION
        && checkers_on(board, player, HOME.with(Point::OFF)) < 10
}

/// Whether `player` has an anchor, while the opponent's back checkers have escaped.
fn holds_anchor_alone(board: &Board, player: Player) -> bool {
    !board.made(player).and(ANCHORS).is_empty() && rearmost(board, player.opponent()).number() < 18
}

fn has_advanced_anchor(board: &Board, player: Player) -> bool {
    board.made(player).and(ADVANCED_ANCHORS).contains(rearmost(board, player))
}

/// A way to go wrong with the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CubeError {
    /// No double, where a double was right
    MissedDouble,
    /// A double too early, or when too good
    WrongDouble,
    /// A take or beaver, where a pass was right
    WrongTake,
    /// A pass, where a take or beaver was right
    WrongPass,
    /// A take, where a beaver was right
    MissedBeaver,
    /// A beaver, where a take was right
    WrongBeaver,
}

impl CubeError {
    /// In players' words.
    pub fn words(self) -> &'static str {
        match self {
            Self::MissedDouble => "missed double",
            Self::WrongDouble => "wrong double",
            Self::WrongTake => "wrong take",
            Self::WrongPass => "wrong pass",
            Self::MissedBeaver => "missed beaver",
            Self::WrongBeaver => "wrong beaver",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{board, start};

    /// The kind must not depend on the colours.
    fn kind(white: &[(u8, u8)], black: &[(u8, u8)]) -> PositionKind {
        let kind = PositionKind::of(&board(white, black), Some(20));
        assert_eq!(kind, PositionKind::of(&board(black, white), None));
        kind
    }

    #[test]
    fn the_opening_is_three_rolls_each_from_the_start() {
        let kinds = [Some(5), Some(6), None].map(|rolls| PositionKind::of(&start(), rolls));
        assert_eq!(kinds, [PositionKind::Opening, PositionKind::MiddleGame, PositionKind::MiddleGame]);
    }

    #[test]
    fn a_bear_off_needs_both_sides_home() {
        assert_eq!(kind(&[(6, 15)], &[(5, 3)]), PositionKind::BearOff);
        assert_eq!(kind(&[(7, 1), (6, 14)], &[(5, 3)]), PositionKind::Race);
    }

    #[test]
    fn one_anchor_holds_and_two_far_behind_are_a_back_game() {
        let leader = [(13, 3), (8, 4), (7, 2), (6, 4), (4, 2)];
        assert_eq!(kind(&[(20, 2), (13, 4), (8, 3), (6, 4), (5, 2)], &leader), PositionKind::HoldingGame);
        assert_eq!(kind(&[(24, 2), (22, 2), (13, 4), (8, 3), (6, 4)], &leader), PositionKind::BackGame);
    }

    #[test]
    fn a_blitz_ends_when_the_defender_anchors() {
        let attacker = [(24, 2), (13, 4), (8, 2), (6, 3), (3, 2), (1, 2)];
        assert_eq!(kind(&attacker, &[(25, 2), (13, 5), (8, 3), (6, 5)]), PositionKind::Blitz);
        assert_eq!(kind(&attacker, &[(20, 2), (13, 5), (8, 3), (6, 5)]), PositionKind::MiddleGame);
    }

    #[test]
    fn prime_against_prime_needs_a_checker_behind_each() {
        let side = [(23, 2), (13, 3), (8, 2), (7, 2), (6, 2), (5, 2), (4, 2)];
        assert_eq!(kind(&side, &side), PositionKind::PrimeAgainstPrime);
        assert_eq!(
            kind(&side, &[(13, 5), (8, 2), (7, 2), (6, 2), (5, 2), (4, 2)]),
            PositionKind::HoldingGame
        );
    }
}
