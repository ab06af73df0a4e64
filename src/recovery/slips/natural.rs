//! How natural each legal play looks. It only breaks ties between repairs, and is no measure of skill.

use crate::rules::{Board, LegalPlay, Player, Point, PointSet, Roll, legal_plays};

/// What holding each point is worth while there is contact.
const POINT_VALUES: [f32; 26] = [
    0.0, 0.6, 1.2, 1.9, 2.6, 3.0, 3.2, 2.0, 1.6, 1.2, 0.9, 0.7, 0.4, 0.8, 0.4, 0.4, 0.5, 0.6, 1.4, 1.4, 2.2,
    2.0, 1.4, 0.8, 0.6, 0.0,
];
/// No legal play is ruled out: people make every kind of blunder.
const HIGHEST_COST: f32 = 6.0;

/// The legal plays, each with minus the logarithm of the chance that a player picks it.
pub fn weighed_plays(board: &Board, player: Player, roll: Roll) -> Vec<(LegalPlay, f32)> {
    let mut plays: Vec<(LegalPlay, f32)> = legal_plays(board, player, roll)
        .into_iter()
        .map(|play| (play, appeal(board, &play.after, player)))
        .collect();
    let best = plays.iter().map(|(_, appeal)| *appeal).fold(f32::MIN, f32::max);
    let total: f32 = plays.iter().map(|(_, appeal)| (appeal - best).exp()).sum();
    let ceiling = HIGHEST_COST.max((plays.len() as f32).ln() + 3.0);
    plays.iter_mut().for_each(|(_, value)| *value = super::either(best - *value + total.ln(), ceiling));
    plays
}

fn appeal(before: &Board, board: &Board, player: Player) -> f32 {
    let count = |point: Point| f32::from(board.count(player, point));
    let outside = board.occupied(player).and(PointSet::range(7, 25));
    if !before.has_contact() {
        let crossovers: f32 = outside.map(|point| count(point) * f32::from((point.number() - 1) / 6)).sum();
        let pips_to_home: f32 = outside.map(|point| count(point) * f32::from(point.number() - 6)).sum();
        let filled = board.occupied(player).and(PointSet::range(1, 6)).len() as f32;
        return 4.0 * count(Point::OFF) - 1.2 * crossovers - 0.6 * pips_to_home + 0.6 * filled;
    }
    let attackers = board.occupied(player.opponent()).opposite();
    let exposure = |blot: Point| {
        let within = |pips: u8| {
            attackers.and(PointSet::range(blot.number().saturating_sub(pips), blot.number())).len()
        };
        let risk =
            [0.0, 1.0, 1.5][within(6).min(2) as usize] + if within(12) > within(6) { 0.3 } else { 0.0 };
        0.2 + risk * (0.3 + f32::from(25 - blot.number()) / 14.0)
    };
    let made: f32 = board.made(player).map(|point| POINT_VALUES[point.index()]).sum();
    let exposed: f32 = board.blots(player).map(exposure).sum();
    let stacked: f32 = board.made(player).map(|point| (count(point) - 3.0).max(0.0)).sum();
    let buried: f32 = board
        .occupied(player)
        .and(PointSet::range(1, 3))
        .map(|point| count(point) * f32::from(4 - point.number()))
        .sum();
    let back: f32 = board.occupied(player).and(PointSet::range(22, 25)).map(count).sum();
    let hit_pips = (board.pips(player.opponent()) - before.pips(player.opponent())) as f32;
    let on_bar = f32::from(board.count(player.opponent(), Point::BAR));
    made - exposed - 0.3 * stacked - 0.35 * buried - 0.4 * back
        + 1.6 * on_bar
        + 0.12 * hit_pips
        + 1.2 * count(Point::OFF)
}
