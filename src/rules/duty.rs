//! How much of a roll must be played.

use super::{Board, Die, Player, Roll};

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
