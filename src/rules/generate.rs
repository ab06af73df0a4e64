//! Every legal play of a roll, and how much of a roll must be played.

use super::{Board, Die, LegalPlay, Player, Point, PointSet, Roll};

/// What a roll obliges a player to do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Duty {
    pub steps: usize,
    /// The die to play where only one can be played.
    pub only: Option<Die>,
}

impl Duty {
    pub fn of(board: &Board, player: Player, roll: Roll) -> Self {
        let steps = roll.orders().map(|dice| most_steps(board, player, &dice)).max().unwrap_or(0);
        let playable = |die: &Die| steps == 1 && !board.origins(player, *die).is_empty();
        Self { steps, only: roll.dice().into_iter().find(playable) }
    }

    pub fn is_met_by(self, dice: &[Die]) -> bool {
        dice.len() == self.steps && self.only.is_none_or(|die| dice == [die])
    }
}

fn most_steps(board: &Board, player: Player, dice: &[Die]) -> usize {
    let Some((&die, rest)) = dice.split_first() else { return 0 };
    let mut most = 0;
    for from in board.origins(player, die) {
        let mut next = *board;
        next.step(player, from, die);
        most = most.max(1 + most_steps(&next, player, rest));
        if most == dice.len() {
            break;
        }
    }
    most
}

/// Whether any part of `roll` can be played.
pub fn can_move(board: &Board, player: Player, roll: Roll) -> bool {
    roll.dice().into_iter().any(|die| !board.origins(player, die).is_empty())
}

/// One play for each distinct position that `roll` can lead to; none when the turn is lost.
pub fn legal_plays(board: &Board, player: Player, roll: Roll) -> Vec<LegalPlay> {
    let duty = Duty::of(board, player, roll);
    let mut plays = Vec::new();
    for dice in roll.orders() {
        let dice = &dice[..duty.steps];
        if !dice.is_empty() && duty.is_met_by(dice) {
            extend(LegalPlay::beginning(board), player, dice, Point::BAR, &mut plays);
        }
    }
    plays.sort_by_key(|play| play.after);
    plays.dedup_by_key(|play| play.after);
    plays
}

/// Moving the farthest checker first is always possible, so no step starts above `ceiling`.
fn extend(so_far: LegalPlay, player: Player, dice: &[Die], ceiling: Point, plays: &mut Vec<LegalPlay>) {
    let Some((&die, rest)) = dice.split_first() else { return plays.push(so_far) };
    for from in so_far.after.origins(player, die).and(PointSet::range(1, ceiling.number())) {
        let mut next = so_far;
        next.steps.push(next.after.step(player, from, die));
        extend(next, player, rest, from, plays);
    }
}
