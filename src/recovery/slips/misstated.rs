//! Slips inside the faulty action: a die, a point, a step, or the whole play.

use std::collections::BTreeMap;

use super::moves::{MeantMoves, forgotten_steps, near_points, other_moves};
use super::rule_of_thumb::{WeighedPlay, weighed_plays};
use super::{COMMON_KIND, ChangeKind, Habits, RARE_KIND, Slip, SlipKind, either};
use crate::record::{Action, ActionKind, Stated};
use crate::rules::{
    Board, Die, LegalPlay, Player, PointSet, Roll, Steps, WrittenPlay, follows_dice, resolve,
};

/// Either die may be the wrong one, and it may be any of five other numbers.
const WHICH_DIE: f32 = 2.3;
const BOTH_DICE: f32 = 9.0;
/// A writer who has misread one number of a turn is likely to misread another, so the second slip is cheap.
const SECOND_SLIP: f32 = 0.7;
/// The cost of copying the moves of an earlier turn. It explains every number of the text at once.
pub const COPIED_MOVES: f32 = 2.5;
/// The cost of leaving out a play that was not forced.
const LEFT_BLANK: f32 = 4.0;
/// The cost of moves that are wrong in no known way, and what each wrong step adds to it.
const OTHER_PLAY: f32 = 8.5;
const PER_OTHER_STEP: f32 = 1.5;

/// A turn as it is written, and the board that it was played on.
pub struct WrittenTurn<'a> {
    index: usize,
    dice: Option<[Die; 2]>,
    play: &'a Stated,
    is_copied: bool,
    board: &'a Board,
    player: Player,
}

impl<'a> WrittenTurn<'a> {
    /// Text that cannot be read at all counts as a turn with no dice and no moves.
    pub fn at(actions: &'a [Action], index: usize, board: &'a Board, player: Player) -> Self {
        let unread = Self { index, dice: None, play: &Stated::Pass, is_copied: false, board, player };
        match &actions[index].kind {
            ActionKind::Roll { dice, play } => {
                Self { dice: *dice, play, is_copied: is_copied(actions, index), ..unread }
            }
            _ => unread,
        }
    }

    /// The written dice, or every roll if there are none.
    fn possible_dice(&self) -> Vec<[Die; 2]> {
        match self.dice {
            Some(dice) => vec![dice],
            None => Roll::all().map(Roll::dice).collect(),
        }
    }
}

/// Whether the moves at `index` are the very moves of one of the two turns before.
pub fn is_copied(actions: &[Action], index: usize) -> bool {
    let ActionKind::Roll { play: moves @ Stated::Moves(_), .. } = &actions[index].kind else { return false };
    // A double and its take may stand between the turns.
    let earlier = actions[index.saturating_sub(4)..index].iter().rev().filter(|action| action.kind.is_roll());
    earlier.take(2).any(|action| matches!(&action.kind, ActionKind::Roll { play, .. } if play == moves))
}

/// Dice and moves that the writer may have meant.
#[derive(Clone, Copy)]
struct MeantTurn {
    kind: SlipKind,
    cost: f32,
    dice: [Die; 2],
    moves: WrittenPlay,
}

impl MeantTurn {
    fn new(dice: [Die; 2], MeantMoves { kind, cost, moves }: MeantMoves) -> Self {
        Self { kind, cost, dice, moves }
    }
}

/// The slips that lead to one roll and one position. The likeliest of them stands for all.
struct MergedSlips {
    likeliest: MeantTurn,
    cost: f32,
}

/// The legal turns that the text may have been meant as, by their roll and the board that they leave.
#[derive(Default)]
struct LegalTurns(BTreeMap<Roll, BTreeMap<Board, MergedSlips>>);

impl LegalTurns {
    fn add(&mut self, meant: MeantTurn, after: Board) {
        let of_roll = self.0.entry(Roll::of(meant.dice)).or_default();
        let merged = of_roll.entry(after).or_insert(MergedSlips { likeliest: meant, cost: f32::INFINITY });
        merged.cost = either(merged.cost, meant.cost);
        if meant.cost < merged.likeliest.cost {
            merged.likeliest = meant;
        }
    }
}

/// The legal plays that `turn` may have been meant as, one for each roll and position.
pub fn misstated(turn: &WrittenTurn<'_>, habits: Habits) -> Vec<Slip> {
    let WrittenTurn { board, player, .. } = *turn;
    let mut legal = LegalTurns::default();
    for mut meant in small_edits(turn) {
        let roll = Roll::of(meant.dice);
        let Some(play) = resolve(board, player, roll, &meant.moves) else { continue };
        meant.cost += habits.cost_of_dice(meant.dice);
        // `13/8 9/7` may give the position of a 61, but nobody would write it so.
        if !follows_dice(&meant.moves, roll) {
            meant.cost += RARE_KIND;
        }
        legal.add(meant, play.after);
    }

    let possible_dice = turn.possible_dice();
    let mut slips = Vec::new();
    for roll in Roll::all() {
        let written_dice = possible_dice.iter().find(|&&dice| Roll::of(dice) == roll);
        if written_dice.is_none() && !legal.0.contains_key(&roll) {
            continue;
        }
        let mut plays = weighed_plays(board, player, roll);
        if plays.is_empty() {
            plays.push(WeighedPlay { play: LegalPlay { steps: Steps::new(), after: *board }, cost: 0.0 });
        }
        for WeighedPlay { play, cost: play_cost } in &plays {
            if let Some(&dice) = written_dice {
                let mut meant = MeantTurn::new(dice, traceless(turn, &play.steps, plays.len()));
                meant.cost += habits.cost_of_dice(dice);
                legal.add(meant, play.after);
            }
            if let Some(MergedSlips { likeliest, cost }) =
                legal.0.get(&roll).and_then(|all| all.get(&play.after))
            {
                let moves = with_passing_hits_marked(likeliest.moves, play);
                let change = ChangeKind::Replace(ActionKind::played(likeliest.dice, moves));
                slips.push(Slip::new(likeliest.kind, *cost, turn.index, change).with_play_cost(*play_cost));
            }
        }
    }
    slips
}

/// Marks each hit from which a checker goes on. Unmarked, it would be lost when the two steps are written as one.
fn with_passing_hits_marked(moves: WrittenPlay, play: &LegalPlay) -> WrittenPlay {
    let starts: PointSet = moves.legs.iter().map(|leg| leg.from).collect();
    let marked: PointSet = moves.legs.iter().filter(|leg| leg.marked).map(|leg| leg.to).collect();
    let mut result = moves;
    for point in play.hits().and(starts).without(marked) {
        if let Some(leg) = result.legs.iter_mut().find(|leg| leg.to == point) {
            leg.marked = true;
        }
    }
    result
}

/// The turns, legal or not, that a small edit of the text gives.
fn small_edits(turn: &WrittenTurn<'_>) -> Vec<MeantTurn> {
    let mut all = turn.dice.map(|dice| other_dice(dice, turn.play)).unwrap_or_default();
    for dice in turn.possible_dice() {
        let meant = match turn.play {
            Stated::Moves(moves) => other_moves(moves, Roll::of(dice)),
            Stated::Garbled(moves) => {
                let mut meant = vec![MeantMoves { kind: SlipKind::Noise, cost: 0.0, moves: *moves }];
                meant.extend(forgotten_steps(moves, Roll::of(dice)));
                meant
            }
            _ => Vec::new(),
        };
        all.extend(meant.into_iter().map(|moves| MeantTurn::new(dice, moves)));
    }
    all
}

/// The same moves with other dice, and moves with one wrong point as well as one wrong die.
fn other_dice(written: [Die; 2], play: &Stated) -> Vec<MeantTurn> {
    if !matches!(play, Stated::Moves(_) | Stated::Blank | Stated::Pass) {
        return Vec::new();
    }
    let moves = play.moves();
    let near = near_points(&moves);
    let mut all = Vec::new();
    for dice in Die::ALL.into_iter().flat_map(|first| Die::ALL.map(|second| [first, second])) {
        match usize::from(dice[0] != written[0]) + usize::from(dice[1] != written[1]) {
            0 => {}
            1 => {
                all.push(MeantTurn { kind: SlipKind::Die, cost: COMMON_KIND + WHICH_DIE, dice, moves });
                all.extend(near.iter().map(|point| MeantTurn {
                    kind: SlipKind::DieAndPoint,
                    cost: point.cost + SECOND_SLIP + WHICH_DIE,
                    dice,
                    moves: point.moves,
                }));
            }
            _ => all.push(MeantTurn { kind: SlipKind::Die, cost: BOTH_DICE, dice, moves }),
        }
    }
    all
}

/// The slip by which a play of the written dice, one of `choices` legal ones, left no trace in the text.
fn traceless(turn: &WrittenTurn<'_>, steps: &Steps, choices: usize) -> MeantMoves {
    let moves = WrittenPlay::from(steps);
    let slip = |kind: SlipKind, cost: f32| MeantMoves { kind, cost, moves };
    match turn.play {
        Stated::Unknown => slip(SlipKind::Unrecorded, 0.0),
        Stated::Blank if choices == 1 && !moves.is_empty() => slip(SlipKind::Omitted, COMMON_KIND),
        Stated::Blank => slip(SlipKind::Unrecorded, LEFT_BLANK),
        _ if turn.is_copied => slip(SlipKind::Copied, COPIED_MOVES),
        _ if moves.is_empty() => slip(SlipKind::OtherPlay, OTHER_PLAY),
        stated => {
            let wrong_steps = stated.moves().distance_to(&moves) as f32 / 2.0;
            slip(SlipKind::OtherPlay, OTHER_PLAY + PER_OTHER_STEP * wrong_steps)
        }
    }
}
