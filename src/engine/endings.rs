//! Short bear-offs, solved for both players and the cube, at any stakes.
//!
//! The worth of an ending depends on the score, so there is no table: each ending is solved when a search meets
//! it, and remembered with those that it leads to.

use rustc_hash::FxHashMap;

use super::bear_off::HomeBoard;
use super::chances::Chances;
use super::stakes::{KnownStakes, TURNS, Viewpoint};
use super::value::Value;
use crate::rules::{Board, Player, Point};

/// The most pips that either side has in an ending that is solved. The work grows steeply with it.
const MOST_PIPS: u32 = 22;
/// A rollout meets endings at many cubes, and it is faster to play the longer ones out than to solve each.
const MOST_PIPS_IN_A_ROLLOUT: u32 = 17;
/// The place in a [`Worth`] of the equity with no cube.
const CUBELESS: usize = 2 * TURNS + 1;

/// One player's equities: with each cube in the order of [`super::cube::CUBES`], but for more turns of the cube,
/// and last with no cube.
type Worth = [f32; CUBELESS + 1];

pub struct Endings {
    most_pips: u32,
    /// By the boards of the player who has just moved and of the opponent, and by the former's stakes.
    solved: FxHashMap<(HomeBoard, HomeBoard, Viewpoint), Worth>,
}

impl Endings {
    pub fn for_searches() -> Self {
        Self { most_pips: MOST_PIPS, solved: FxHashMap::default() }
    }

    pub fn for_rollouts() -> Self {
        Self { most_pips: MOST_PIPS_IN_A_ROLLOUT, solved: FxHashMap::default() }
    }

    /// Whether both players are bearing off, with no gammon left and few enough pips.
    #[inline]
    pub fn is_short(&self, board: &Board) -> bool {
        Player::BOTH.into_iter().all(|player| {
            board.is_home(player)
                && board.count(player, Point::OFF) > 0
                && board.pips(player) <= self.most_pips
        })
    }

    /// How many endings are remembered.
    pub fn size(&self) -> usize {
        self.solved.len()
    }

    pub fn clear(&mut self) {
        self.solved.clear();
    }

    /// The worth of a [short](Self::is_short) ending to White, who rolls without doubling.
    pub fn no_double(&mut self, board: &Board, view: Viewpoint, stakes: &KnownStakes) -> Value {
        let [own, opposing] = Player::BOTH.map(|player| HomeBoard::of(board, player));
        value_of(&self.rolling(own, opposing, view, stakes))
    }

    /// The worth of a [short](Self::is_short) ending to White, who has just moved.
    pub fn after_play(&mut self, board: &Board, view: Viewpoint, stakes: &KnownStakes) -> Value {
        let [own, opposing] = Player::BOTH.map(|player| HomeBoard::of(board, player));
        value_of(&self.moved(own, opposing, view, stakes))
    }

    fn rolling(
        &mut self,
        own: HomeBoard,
        opposing: HomeBoard,
        view: Viewpoint,
        stakes: &KnownStakes,
    ) -> Worth {
        let mut mean = Worth::default();
        for (chance, boards) in &own.sound_plays().offers {
            // Each cube has the play that suits it best.
            let mut best = [f32::MIN; CUBELESS + 1];
            for &after in boards {
                for (best, equity) in best.iter_mut().zip(self.moved(after, opposing, view, stakes)) {
                    *best = if equity > *best { equity } else { *best };
                }
            }
            for (mean, best) in mean.iter_mut().zip(best) {
                *mean += chance * best;
            }
        }
        mean
    }

    #[inline]
    fn moved(&mut self, own: HomeBoard, opposing: HomeBoard, view: Viewpoint, stakes: &KnownStakes) -> Worth {
        match self.solved.get(&(own, opposing, view)) {
            Some(worth) => *worth,
            None => self.solve(own, opposing, view, stakes),
        }
    }

    #[inline(never)]
    fn solve(&mut self, own: HomeBoard, opposing: HomeBoard, view: Viewpoint, stakes: &KnownStakes) -> Worth {
        let mut worth = [1.0; CUBELESS + 1];
        if own == HomeBoard::EMPTY {
            for (cube, equity) in worth[..CUBELESS].iter_mut().enumerate() {
                *equity = stakes[view].rungs[cube.div_ceil(2)].wins[0][0];
            }
        } else {
            worth = self.rolling(opposing, own, view.other(), stakes);
            stakes[view.other()].allow_double(&mut worth[..CUBELESS]);
            // A cube that is the opponent's own is this player's opposing one.
            for owners in worth[1..CUBELESS].as_chunks_mut::<2>().0 {
                owners.reverse();
            }
            worth = worth.map(|equity| -equity);
        }
        self.solved.insert((own, opposing, view), worth);
        worth
    }
}

fn value_of(worth: &Worth) -> Value {
    let win = worth[CUBELESS].midpoint(1.0).clamp(0.0, 1.0);
    Value {
        equities: std::array::from_fn(|cube| worth[cube]),
        chances: Chances { win, ..Chances::default() },
    }
}
