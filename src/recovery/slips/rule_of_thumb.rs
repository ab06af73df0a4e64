//! How natural each legal play looks, by rule of thumb.
//!
//! It decides which board the replay goes on from where several fit, so that findings need no network. It is no
//! measure of skill, and has no say in which repair is made.

use super::either;
use crate::rules::{Board, LegalPlay, Player, Point, PointSet, Roll, legal_plays};

/// What holding each point is worth while there is contact.
const POINT_VALUES: [f32; 26] = [
    0.0, 0.6, 1.2, 1.9, 2.6, 3.0, 3.2, 2.0, 1.6, 1.2, 0.9, 0.7, 0.4, 0.8, 0.4, 0.4, 0.5, 0.6, 1.4, 1.4, 2.2,
    2.0, 1.4, 0.8, 0.6, 0.0,
];
/// No legal play costs much more than this, because people make every kind of blunder.
const HIGHEST_COST: f32 = 6.0;

/// A legal play, with minus the logarithm of the chance that a player picks it.
pub struct WeighedPlay {
    pub play: LegalPlay,
    pub cost: f32,
}

pub fn weighed_plays(board: &Board, player: Player, roll: Roll) -> Vec<WeighedPlay> {
    let plays = legal_plays(board, player, roll);
    let appeal = |play: &LegalPlay| {
        if board.has_contact() {
            appeal_in_contact(board, &play.after, player)
        } else {
            appeal_in_race(&play.after, player)
        }
    };
    let appeals: Vec<f32> = plays.iter().map(appeal).collect();
    let best = appeals.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = appeals.iter().map(|appeal| (appeal - best).exp()).sum();
    let ceiling = HIGHEST_COST.max((plays.len() as f32).ln() + 3.0);
    let weighed = |(play, appeal)| WeighedPlay { play, cost: either(best - appeal + total.ln(), ceiling) };
    plays.into_iter().zip::<Vec<f32>>(appeals).map(weighed).collect()
}

/// Players bear checkers off, bring them home, and fill their home board.
fn appeal_in_race(board: &Board, player: Player) -> f32 {
    let count = |point: Point| f32::from(board.count(player, point));
    let outside = board.occupied(player).and(PointSet::range(7, 25));
    let crossovers: f32 = outside.map(|point| count(point) * f32::from((point.number() - 1) / 6)).sum();
    let pips_to_home: f32 = outside.map(|point| count(point) * f32::from(point.number() - 6)).sum();
    let filled = board.occupied(player).and(PointSet::range(1, 6)).len() as f32;
    4.0 * count(Point::OFF) - 1.2 * crossovers - 0.6 * pips_to_home + 0.6 * filled
}

/// Players make points and hit. They avoid blots, stacks, buried checkers and stragglers.
fn appeal_in_contact(before: &Board, board: &Board, player: Player) -> f32 {
    let count = |point: Point| f32::from(board.count(player, point));
    let attackers = board.occupied(player.opponent()).opposite();
    let exposure = |blot: Point| {
        let within = |pips: u8| {
            attackers.and(PointSet::range(blot.number().saturating_sub(pips), blot.number())).len()
        };
        let direct = [0.0, 1.0, 1.5][within(6).min(2) as usize];
        let indirect = if within(12) > within(6) { 0.3 } else { 0.0 };
        0.2 + (direct + indirect) * (0.3 + f32::from(25 - blot.number()) / 14.0)
    };
    let made: f32 = board.made(player).map(|point| POINT_VALUES[point.index()]).sum();
    let exposed: f32 = board.blots(player).map(exposure).sum();
    let stacked: f32 = board.made(player).map(|point| (count(point) - 3.0).max(0.0)).sum();
    let deep = board.occupied(player).and(PointSet::range(1, 3));
    let buried: f32 = deep.map(|point| count(point) * f32::from(4 - point.number())).sum();
    let back: f32 = board.occupied(player).and(PointSet::range(22, 25)).map(count).sum();
    let hit_pips = (board.pips(player.opponent()) - before.pips(player.opponent())) as f32;
    let on_bar = f32::from(board.count(player.opponent(), Point::BAR));
    made - exposed - 0.3 * stacked - 0.35 * buried - 0.4 * back
        + 1.6 * on_bar
        + 0.12 * hit_pips
        + 1.2 * count(Point::OFF)
}
