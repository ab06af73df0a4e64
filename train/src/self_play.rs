//! Games that the evaluator plays against itself, varied enough to meet whatever people play.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use bgtool::internals::engine::chances::Chances;
use bgtool::internals::engine::estimate::{Estimator, needs_evaluator};
use bgtool::internals::engine::networks::inputs::GammonPrice;
use bgtool::internals::engine::networks::picker::Picker;
use bgtool::internals::rules::{Board, Die, PackedPlay, Player, Roll, fill_plays};

/// The gammon prices of money play.
pub const MONEY: [f32; 2] = [0.5; 2];
/// The share of turns in which every play is judged, for the picker to learn from. In the others only its picks are.
const WHOLE_TURNS: f32 = 0.36;

/// A play, and what the evaluator thinks of it.
#[derive(Clone, Copy)]
pub struct JudgedPlay {
    pub play: PackedPlay,
    pub after: Board,
    /// The chances of the player who makes it.
    pub chances: Chances,
    /// At the game's gammon prices.
    pub equity: f32,
}

/// White's turn. The board is turned round after each play.
pub struct TrainingTurn {
    pub board: Board,
    /// White's gammon price and Black's.
    pub prices: [f32; 2],
    /// Best first. A lost turn has one empty play.
    pub plays: Vec<JudgedPlay>,
    /// Whether `plays` has every legal play, or only those that the picker keeps.
    pub has_all_plays: bool,
    /// The place in `plays` of the play that was made.
    pub made: usize,
}

/// What `chances` are worth with no cube, to a player with the first of `prices`.
#[inline(always)]
pub fn equity(chances: Chances, [own_price, opposing_price]: [f32; 2]) -> f32 {
    let gammons = own_price * (chances.win_gammon + chances.win_backgammon)
        - opposing_price * (chances.lose_gammon + chances.lose_backgammon);
    2.0 * (chances.win + gammons) - 1.0
}

/// Plays at most `most_turns` from `board`, for as long as the evaluator has a say in the chances.
pub fn play(
    mut board: Board,
    most_turns: usize,
    picker: &Picker,
    estimator: &mut Estimator<'_>,
    rng: &mut Rng,
) -> Vec<TrainingTurn> {
    let mut prices = if rng.u32(..10) < 6 { MONEY } else { [(); 2].map(|()| f32::from(rng.u8(0..=4)) / 4.0) };
    // This is about how much equity the players of this game will throw away on a play.
    let sloppiness = [0.0, 0.005, 0.01, 0.02, 0.03, 0.08][rng.usize(..6)];
    // Races have networks of their own, so most games that start with contact end when it does.
    let plays_the_race = !board.has_contact() || rng.u32(..10) < 3;

    let mut turns = Vec::new();
    while turns.len() < most_turns {
        let roll = Roll::of([(); 2].map(|()| Die::ALL[rng.usize(..6)]));
        let has_all_plays = rng.f32() < WHOLE_TURNS;
        let mut candidates = Vec::new();
        if has_all_plays {
            fill_plays(&board, Player::White, roll, &mut candidates);
        } else {
            dispatch!(Level::new(), simd => {
                let outlook = picker.outlook(simd, &board, prices.map(GammonPrice::nearest));
                candidates.extend(picker.pick(&outlook, &board, roll).map(|(_, play)| play));
            });
        }
        let plays = ranked(&board, candidates, prices, estimator);
        let allowed_loss = -sloppiness * (1.0 - rng.f32()).ln();
        let close_plays = plays.partition_point(|play| plays[0].equity - play.equity <= allowed_loss);
        let made = rng.usize(..close_plays.max(1));
        let after = plays[made].after;
        turns.push(TrainingTurn { board, prices, plays, has_all_plays, made });
        if !needs_evaluator(&after) || !(board.has_contact() || plays_the_race) {
            break;
        }
        board = after.swapped();
        prices.reverse();
    }
    turns
}

fn ranked(
    board: &Board,
    mut plays: Vec<PackedPlay>,
    prices: [f32; 2],
    estimator: &mut Estimator<'_>,
) -> Vec<JudgedPlay> {
    if plays.is_empty() {
        plays.push(PackedPlay::NONE);
    }
    dispatch!(Level::new(), simd => estimator.estimate(simd, board, &plays));
    let mut ranked = Vec::with_capacity(plays.len());
    for (&play, &(after, opposing_chances)) in plays.iter().zip(&estimator.estimated) {
        let chances = opposing_chances.flipped();
        ranked.push(JudgedPlay { play, after, chances, equity: equity(chances, prices) });
    }
    ranked.sort_unstable_by(|a, b| b.equity.total_cmp(&a.equity));
    ranked
}
