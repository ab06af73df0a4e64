//! Counts the rolls that hit.

use super::{Board, PackedPlay, Player, PointSet, Roll, fill_plays};

/// How many of the opponent's 36 rolls can hit a blot of `player` on one of these `points`.
pub fn shots(board: &Board, player: Player, points: PointSet) -> u32 {
    let targets = board.blots(player).and(points).opposite();
    if targets.is_empty() || !board.has_contact() {
        return 0;
    }
    let hits = |play: &PackedPlay| play.moves().any(|(from, die)| targets.contains(from.advanced(die)));
    let mut plays = Vec::new();
    let mut shots = 0;
    for roll in Roll::all() {
        fill_plays(board, player.opponent(), roll, &mut plays);
        if plays.iter().any(hits) {
            shots += roll.ways();
        }
    }
    shots
}
