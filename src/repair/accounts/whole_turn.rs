//! The accounts in which a turn was anything at all: any roll, played in any way.

use super::demands::{Demands, PossibleTurn};
use crate::record::{ActionKind, Stated};
use crate::recovery::{
    COPIED_MOVES, ChangeKind, Checkpoint, Halted, PastAction, Slip, SlipKind, Trial, is_copied,
};
use crate::replay::Cause;
use crate::rules::{Player, Roll, WrittenPlay, follows_dice};

/// How many actions back to look. A turn that is wholly wrong seldom goes unnoticed for long.
const LOOK_BACK: usize = 30;
/// The cost of writing some other turn, and of its being this one among the thousands that look possible.
const WHOLE_TURN: f32 = 11.0;
/// What it adds if the text is not even a possible turn, as its moves do not follow its dice.
const NONSENSE: f32 = 3.0;
/// The cost of a wrong die and a wrong point that happen to agree, so that the turn is legal as written.
const DIE_AND_POINT: f32 = 7.0;

pub fn trials(halted: &Halted<'_>) -> Vec<Trial> {
    let mut trials = Vec::new();
    if halted.halt.cause == Cause::IllegalPlay {
        trials.extend(at_the_halt(halted));
    }
    if halted.may_lie_earlier() {
        for past in halted.past_actions(LOOK_BACK) {
            trials.extend(before_the_halt(halted, &past));
        }
    }
    trials
}

/// A turn that the record gives in full.
struct RecordedTurn {
    roll: Roll,
    moves: WrittenPlay,
}

impl RecordedTurn {
    fn at(halted: &Halted<'_>, index: usize) -> Option<Self> {
        match &halted.actions()[index].kind {
            ActionKind::Roll {
                dice: Some(dice),
                play: play @ (Stated::Moves(_) | Stated::Blank | Stated::Pass),
            } => Some(Self { roll: Roll::of(*dice), moves: play.moves() }),
            _ => None,
        }
    }

    fn is_a_die_and_a_point_from(&self, turn: &PossibleTurn) -> bool {
        let shares_a_die = self.roll.dice().iter().any(|die| turn.roll.dice().contains(die));
        // One wrong point takes a checker from one count and adds it to another.
        turn.roll != self.roll && shares_a_die && self.moves.distance_to(&turn.moves()) <= 2
    }
}

fn fitting_turns(halted: &Halted<'_>, before: &Checkpoint, player: Player) -> Vec<PossibleTurn> {
    Demands::of(halted, before.index + 1, player.opponent()).fitting_turns(&before.state.now.board, player)
}

fn replacement(kind: SlipKind, cost: f32, index: usize, turn: PossibleTurn) -> Slip {
    // A doublet is thrown half as often as any other roll.
    let cost = cost + if turn.roll.is_doublet() { std::f32::consts::LN_2 } else { 0.0 };
    Slip::new(kind, cost, index, ChangeKind::Replace(turn.to_action()))
}

/// The search for small slips has already tried every play of the written dice, so these are of other dice.
fn at_the_halt(halted: &Halted<'_>) -> Vec<Trial> {
    let index = halted.at.index;
    let Some(written) = RecordedTurn::at(halted, index) else { return Vec::new() };
    let cost = if follows_dice(&written.moves, written.roll) { WHOLE_TURN } else { WHOLE_TURN + NONSENSE };
    let mut turns = fitting_turns(halted, &halted.at, halted.halt.player);
    turns.retain(|turn| turn.roll != written.roll);
    halted
        .attempt(halted.at, turns.into_iter().map(|turn| replacement(SlipKind::WholeTurn, cost, index, turn)))
}

fn before_the_halt(halted: &Halted<'_>, past: &PastAction) -> Vec<Trial> {
    let index = past.before.index;
    let Some(written) = RecordedTurn::at(halted, index) else { return Vec::new() };
    let is_copied = is_copied(halted.actions(), index);
    let slip = |turn: PossibleTurn| {
        if is_copied && turn.roll == written.roll {
            Slip::new(SlipKind::Copied, COPIED_MOVES, index, ChangeKind::Replace(turn.to_action()))
        } else if written.is_a_die_and_a_point_from(&turn) {
            replacement(SlipKind::WholeTurn, DIE_AND_POINT, index, turn)
        } else {
            replacement(SlipKind::WholeTurn, WHOLE_TURN, index, turn)
        }
    };
    let mut turns = fitting_turns(halted, &past.before, past.player);
    turns.retain(|turn| turn.play.after != past.after.state.now.board);
    halted.attempt(past.before, turns.into_iter().map(slip))
}
