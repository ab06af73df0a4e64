//! Judges a roll and its play.

use super::state::{Applied, Cause, Context, End, Halt, Placed, State};
use crate::findings::{CubeSequence, Problem};
use crate::record::{Action, ActionKind, Stated};
use crate::rules::{
    Board, Die, Fault, LegalPlay, Phase, Player, Roll, Snapshot, Steps, WrittenPlay, can_move, diagnose,
    follows_dice, make, resolve, stray_mark,
};
use crate::timeline::{Played, TurnEvent};

/// What a roll does to the board. `after` is `None` where nobody knows.
struct Judged {
    roll: Option<Roll>,
    play: Played,
    after: Option<Board>,
    problem: Option<Problem>,
}

/// The player to roll, if the game is under way and no double waits for an answer.
#[inline(always)]
fn ordinary_turn(state: &State) -> Option<Player> {
    let is_ordinary = state.started && !state.has_offer() && !state.is_over() && !state.lost;
    if is_ordinary { state.on_roll() } else { None }
}

#[inline(always)]
fn ordinary_play(board: &mut Board, player: Player, action: &Action) -> Option<(Roll, Steps)> {
    let ActionKind::Roll { dice: Some(dice), play } = &action.kind else { return None };
    let roll = Roll::of(*dice);
    match play {
        _ if action.seat.player() != Some(player) => None,
        Stated::Moves(moves) => Some((roll, make(board, player, roll, moves)?)),
        Stated::Blank | Stated::Pass if !can_move(board, player, roll) => Some((roll, Steps::new())),
        _ => None,
    }
}

/// Applies `action` if it is what nearly every action is: a legal play in its turn, with nothing to remark on.
#[inline(always)]
pub fn ordinary(state: &mut State, action: &Action) -> Option<(Player, Roll, Steps)> {
    let player = ordinary_turn(state)?;
    let (roll, steps) = ordinary_play(&mut state.now.board, player, action)?;
    end_turn(state, player);
    Some((player, roll, steps))
}

/// Ordinary actions in a row. The players alternate.
#[derive(Clone, Copy)]
pub struct Run {
    pub first: Player,
    pub length: usize,
    /// How many of them moved a checker.
    pub plays: usize,
}

/// Applies all the [`ordinary`] actions that `actions` starts with.
#[inline(never)]
pub fn ordinary_run(state: &mut State, actions: &[Action]) -> Option<Run> {
    let mut run = Run { first: ordinary_turn(state)?, length: 0, plays: 0 };
    let mut player = run.first;
    for action in actions {
        let Some((_, steps)) = ordinary_play(&mut state.now.board, player, action) else { break };
        run.length += 1;
        run.plays += usize::from(!steps.is_empty());
        player = player.opponent();
        if state.now.board.has_borne_off_all(player.opponent()) {
            break;
        }
    }
    if run.length == 0 {
        return None;
    }
    end_turn(state, player.opponent());
    Some(run)
}

pub fn apply(
    context: &Context<'_>,
    state: &mut State,
    at: &Placed<'_>,
    player: Player,
    dice: Option<[Die; 2]>,
    stated: &Stated,
) -> Result<Applied, Halt> {
    let recorded = dice.map(Roll::of);
    let judged =
        judge(context, state, at, player, recorded, stated).map_err(|cause| Halt { player, cause })?;
    let problem = pass_turn(context, state, player, recorded, judged.after.as_ref());
    if judged.play == Played::Unplayed {
        state.now.on_roll = player;
    }
    let event = TurnEvent::Roll { roll: judged.roll, recorded: recorded.is_some(), play: judged.play };
    Ok(Applied { player, event: Some(event), problem: problem.or(judged.problem) })
}

fn judge(
    context: &Context<'_>,
    state: &State,
    at: &Placed<'_>,
    player: Player,
    roll: Option<Roll>,
    stated: &Stated,
) -> Result<Judged, Cause> {
    let board = &state.now.board;
    let moves = stated.moves();
    let is_last = at.following.first().is_none_or(|next| next.kind.is_closing());
    let judged = |play: Played, after: Option<Board>, problem: Option<Problem>| {
        Ok(Judged { roll, play, after, problem })
    };
    if let Stated::Stood { after, .. } = stated {
        let stated_board = after.as_deref().map(|after| context.for_variant(&after.seen_by(player)));
        return Ok(stood(state, player, roll, moves, stated_board));
    }
    if state.lost {
        let problem = matches!(stated, Stated::Garbled(_)).then_some(Problem::Syntax);
        return judged(unjudged(stated), None, problem);
    }
    if *stated != Stated::Unknown
        && (roll.is_some() || !is_last || !moves.is_empty())
        && let Some((fitting, legal)) = resolve_any(board, player, roll, &moves)
    {
        let problem = match roll {
            None => Some(Problem::MissingRoll(fitting)),
            Some(_) => stray_mark(&moves, &legal).map(Problem::HitMark),
        };
        return Ok(Judged {
            roll: Some(fitting),
            play: Played::Legal(legal.steps),
            after: Some(legal.after),
            problem,
        });
    }
    match stated {
        Stated::Blank | Stated::Unknown if is_last => judged(Played::Unplayed, Some(*board), None),
        Stated::Unknown => Err(Cause::UnknownPlay),
        Stated::Blank if roll.is_none() => Err(Cause::UnknownPlay),
        _ => {
            let allowed = allowed_fault(context, at, board, player, roll, &moves);
            if !at.stands && allowed.is_none() {
                return Err(Cause::IllegalPlay);
            }
            let after = moves.carried_out(board, player).ok_or(Cause::IllegalPlay)?;
            // An allowed fault is still named, so that the timeline shows the play as illegal.
            judged(Played::Written(moves), Some(after), allowed)
        }
    }
}

/// An illegal play that the record marks as having stood. It is given by its moves, by the board it left, or both.
fn stood(
    state: &State,
    player: Player,
    roll: Option<Roll>,
    mut moves: WrittenPlay,
    mut after: Option<Board>,
) -> Judged {
    if !state.lost {
        match after {
            Some(after) if moves.is_empty() => moves = WrittenPlay::between(&state.now.board, &after, player),
            None if !moves.is_empty() => after = moves.carried_out(&state.now.board, player),
            _ => {}
        }
    }
    Judged { roll, play: Played::Written(moves), after, problem: Some(Problem::RecordedIllegalPlay) }
}

/// The fault in an illegal play, if an `allow` comment lets it stand.
fn allowed_fault(
    context: &Context<'_>,
    at: &Placed<'_>,
    board: &Board,
    player: Player,
    roll: Option<Roll>,
    moves: &WrittenPlay,
) -> Option<Problem> {
    // Naming a fault is slow, and nearly every game has no comment that could allow one.
    if context.game.comments.is_empty() {
        return None;
    }
    let problem = illegal_play(board, player, roll, moves);
    context.game.allows(Some(at.index), problem.rule().name()).then_some(problem)
}

/// A play that was not or could not be judged.
pub fn unjudged(stated: &Stated) -> Played {
    if *stated == Stated::Unknown { Played::Unknown } else { Played::Written(stated.moves()) }
}

/// The legal play that `moves` describes, with its roll. For a play without dice, that is the roll which its
/// distances show; among several, the one with the fewest hits, and then the smallest.
fn resolve_any(
    board: &Board,
    player: Player,
    roll: Option<Roll>,
    moves: &WrittenPlay,
) -> Option<(Roll, LegalPlay)> {
    let legal = |roll: Roll| Some((roll, resolve(board, player, roll, moves)?));
    match roll {
        Some(roll) => legal(roll),
        None => Roll::all().filter_map(legal).min_by_key(|(roll, play)| {
            (!follows_dice(moves, *roll), play.hits().len(), roll.is_doublet(), roll.pips())
        }),
    }
}

/// The fault in a play that is legal for no roll it may have had.
pub fn illegal_play(board: &Board, player: Player, roll: Option<Roll>, written: &WrittenPlay) -> Problem {
    let rolls = Roll::all().filter(|&candidate| roll.is_none_or(|roll| roll == candidate));
    let mut faults = rolls.map(|roll| diagnose(board, player, roll, written));
    Problem::Play {
        fault: faults.find(|&fault| fault != Fault::DiceMismatch).unwrap_or(Fault::DiceMismatch),
        roll,
        written: *written,
    }
}

/// Hands the turn on, and reports what is wrong with rolling at this moment.
#[inline]
fn pass_turn(
    context: &Context<'_>,
    state: &mut State,
    player: Player,
    roll: Option<Roll>,
    after: Option<&Board>,
) -> Option<Problem> {
    let problem =
        if state.has_offer() || !state.started { untimely(context, state, player, roll) } else { None };
    state.now.on_roll = player.opponent();
    state.is_turn_open = false;
    state.started = true;
    state.lost = after.is_none();
    if let Some(&board) = after {
        state.now.board = board;
        end_turn(state, player);
    }
    problem
}

#[inline(always)]
fn end_turn(state: &mut State, player: Player) {
    state.now.end_turn(player);
    state.end = (state.now.phase == Phase::BorneOff).then_some(End::BorneOff(player));
}

/// Judges a roll that opens the game, or that is made while a double waits for its answer.
fn untimely(context: &Context<'_>, state: &mut State, player: Player, roll: Option<Roll>) -> Option<Problem> {
    let cube = state.now.cube;
    let is_unanswered = state.now.phase == Phase::Doubled;
    state.turn_cube(Snapshot::taken);
    if is_unanswered {
        state.other_cube = Some(cube);
        return Some(Problem::CubeSequence(CubeSequence::Unanswered));
    }
    match context.opening() {
        _ if state.started => None,
        Some((starter, thrown)) if starter != player || roll.is_some_and(|roll| roll != thrown) => {
            Some(Problem::OpeningRoll { starter, roll: thrown })
        }
        _ => roll.filter(|roll| roll.is_doublet()).map(Problem::OpeningDouble),
    }
}
