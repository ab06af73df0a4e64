//! Slips inside the faulty action: a die, a point, a step.

use std::collections::BTreeMap;

use super::miswritten::{forgotten_steps, other_moves};
use super::natural::weighed_plays;
use super::{COMMON_KIND, ChangeKind, Habits, RARE_KIND, Slip, SlipKind, either};
use crate::record::{ActionKind, Stated};
use crate::rules::{Board, Die, Player, Roll, WrittenPlay, can_move, follows_dice, resolve};

const ONE_DIE: f32 = COMMON_KIND + 2.3;
const BOTH_DICE: f32 = 9.0;
const AGAINST_HABIT: f32 = 3.5;
const OTHER_PLAY: f32 = 8.5;
const PER_OTHER_STEP: f32 = 1.5;

/// Dice and moves that the writer may have meant.
#[derive(Clone, Copy)]
struct Meant {
    kind: SlipKind,
    cost: f32,
    dice: [Die; 2],
    moves: WrittenPlay,
}

/// The legal plays that the roll at `action` may have been meant as, one for each roll and position.
pub fn misstated(
    action: usize,
    dice: Option<[Die; 2]>,
    play: &Stated,
    board: &Board,
    player: Player,
    habits: Habits,
) -> Vec<Slip> {
    let rolls: Vec<[Die; 2]> = dice.map_or_else(|| Roll::all().map(Roll::dice).collect(), |dice| vec![dice]);
    let mut all_meant: Vec<Meant> = dice.iter().flat_map(|&dice| other_dice(dice, play)).collect();
    for &dice in &rolls {
        let mut add =
            |kind: SlipKind, cost: f32, moves: WrittenPlay| all_meant.push(Meant { kind, cost, dice, moves });
        match play {
            Stated::Moves(moves) => other_moves(moves, Roll::of(dice), &mut add),
            Stated::Garbled(moves) => {
                add(SlipKind::Noise, 0.0, *moves);
                forgotten_steps(moves, Roll::of(dice), &mut add);
            }
            _ => {}
        }
    }

    let mut best: BTreeMap<Roll, BTreeMap<Board, (Meant, f32)>> =
        rolls.iter().map(|&dice| (Roll::of(dice), BTreeMap::new())).collect();
    let order_cost = |[first, second]: [Die; 2]| {
        if habits.higher_die_first && first < second { AGAINST_HABIT } else { 0.0 }
    };
    for mut meant in all_meant {
        if let Some(legal) = resolve(board, player, Roll::of(meant.dice), &meant.moves) {
            meant.cost += order_cost(meant.dice);
            // `13/8 9/7` may give the position of a 61, but nobody would write it so.
            meant.cost += if follows_dice(&meant.moves, Roll::of(meant.dice)) { 0.0 } else { RARE_KIND };
            let merged = best
                .entry(Roll::of(meant.dice))
                .or_default()
                .entry(legal.after)
                .or_insert((meant, f32::INFINITY));
            *merged =
                (if meant.cost < merged.0.cost { meant } else { merged.0 }, either(merged.1, meant.cost));
        }
    }

    let mut slips = Vec::new();
    let mut add = |meant: Meant, cost: f32, unnatural: f32| {
        slips.push(
            Slip::new(
                meant.kind,
                cost,
                action,
                ChangeKind::Replace(ActionKind::played(meant.dice, meant.moves)),
            )
            .weighed(unnatural),
        );
    };
    for (roll, all_meant) in best {
        let (plays, stated) =
            (weighed_plays(board, player, roll), rolls.iter().find(|&&dice| Roll::of(dice) == roll));
        if !can_move(board, player, roll) {
            let forced = stated.map(|&dice| {
                (
                    Meant {
                        kind: SlipKind::OtherPlay,
                        cost: OTHER_PLAY,
                        dice,
                        moves: WrittenPlay::default(),
                    },
                    OTHER_PLAY,
                )
            });
            all_meant
                .get(board)
                .copied()
                .or(forced)
                .into_iter()
                .for_each(|(meant, cost)| add(meant, cost, 0.0));
        }
        for &(legal, unnatural) in &plays {
            match (all_meant.get(&legal.after), stated) {
                (Some(&(meant, cost)), _) => add(meant, cost, unnatural),
                (None, Some(&dice)) => {
                    let moves = WrittenPlay::from(&legal.steps);
                    let (kind, cost) = unprompted(play, &moves, plays.len());
                    add(Meant { kind, cost, dice, moves }, cost + order_cost(dice), unnatural);
                }
                (None, None) => {}
            }
        }
    }
    slips
}

/// The cost of a legal play that no small edit of the text gives.
fn unprompted(stated: &Stated, moves: &WrittenPlay, choices: usize) -> (SlipKind, f32) {
    match stated {
        Stated::Blank if choices == 1 => (SlipKind::Omitted, COMMON_KIND),
        Stated::Unknown => (SlipKind::OtherPlay, 0.0),
        _ => (
            SlipKind::OtherPlay,
            OTHER_PLAY + PER_OTHER_STEP * stated.moves().distance_to(moves) as f32 / 2.0,
        ),
    }
}

fn other_dice(written: [Die; 2], play: &Stated) -> impl Iterator<Item = Meant> {
    let moves = matches!(play, Stated::Moves(_) | Stated::Blank | Stated::Pass).then(|| play.moves());
    let pairs = Die::ALL.into_iter().flat_map(|first| Die::ALL.map(|second| [first, second]));
    pairs.filter_map(move |dice| {
        let cost = [None, Some(ONE_DIE), Some(BOTH_DICE)]
            [usize::from(dice[0] != written[0]) + usize::from(dice[1] != written[1])];
        Some(Meant { kind: SlipKind::Die, cost: cost?, dice, moves: moves? })
    })
}
