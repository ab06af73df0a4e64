//! Spells out what one format leaves to be worked out and another must state.

use std::collections::HashSet;

use super::comments::disarm_comments;
use super::restate::in_notation;
use super::{Notation, restate};
use crate::checked::CheckedMatch;
use crate::findings::Rule;
use crate::format::Target;
use crate::record::{
    Action, ActionKind, Comment, EndingNote, Game, Record, Setup, Stated, StatedScore, rule_tags,
};
use crate::rules::{Cube, Die, Level, Player, Terms, WrittenPlay};
use crate::timeline::{Ending, GameTimeline, Outcome, Played, Timeline, Turn, TurnEvent};

/// What the target format demands.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    pub notation: Notation,
    /// Every turn is there, with its dice, as GNU Backgammon demands.
    dice: bool,
    /// An illegal play is told by its moves, not by the position it left.
    illegal_moves: bool,
    /// Money play without the Jacoby rule has to say so.
    jacoby_off: bool,
    /// Only the points show the level of a resignation, so it needs a note where they are cut.
    level_note: bool,
}

impl Needs {
    /// SGF has only single steps. Otherwise `notation` overrides the target's usual one.
    pub fn of(target: Target, notation: Option<Notation>) -> Self {
        let notation = match target {
            Target::Sgf => Notation::Single,
            Target::Mat => notation.unwrap_or(Notation::Single),
            Target::Plain | Target::Json => notation.unwrap_or(Notation::Joined),
        };
        Self {
            notation,
            dice: matches!(target, Target::Mat | Target::Sgf),
            illegal_moves: target == Target::Plain,
            jacoby_off: target == Target::Mat,
            level_note: matches!(target, Target::Mat | Target::Sgf),
        }
    }
}

/// Every game gets its number, score, cube values and result; the optional rules become tags.
pub fn complete(checked: &CheckedMatch, needs: Needs) -> Record<'_> {
    let mut complete = restate(checked, needs.notation);
    state_terms(&mut complete, checked.timeline(), needs);
    let mut number = 0_u32;
    let mut has_new_dice = false;
    let mut has_fillers = false;
    for (game, timeline) in complete.games.iter_mut().zip(&checked.timeline().games) {
        number = *game.number.get_or_insert(number.saturating_add(1));
        game.score.get_or_insert(StatedScore::at(timeline.setting.score, game.span));
        game.crawford = timeline.setting.crawford_game;
        game.cube = Some(timeline.starting_cube).filter(|&cube| cube != Cube::default());
        let lacks_dice =
            |turn: &Turn| matches!(turn.event, TurnEvent::Roll { roll: Some(_), recorded: false, .. });
        has_new_dice |= needs.dice && timeline.turns.iter().any(lacks_dice);
        has_fillers |= complete_actions(game, timeline, needs);
    }
    disarm_comments(&mut complete);
    if has_new_dice {
        complete.note_departure("added: dice that fit, to each play that had none");
    }
    if checked.broken_rules().any(|rule| rule == Rule::OmittedPlay) {
        complete.note_departure("added: each forced play that was left out");
    }
    if has_fillers {
        complete.note_departure(
            "added: a roll of 66, marked as such, for each unrecorded turn of a shut-out player",
        );
    }
    complete
}

fn state_terms(record: &mut Record<'_>, timeline: &Timeline, needs: Needs) {
    let mut seen = HashSet::new();
    let mut tags: Vec<_> = std::mem::take(&mut record.tags).into_iter().rev().collect();
    // Not every format can repeat a key. The last value counts.
    let repeated = tags.extract_if(.., |tag| !seen.insert(tag.key.to_lowercase()));
    let repeated: Vec<_> = repeated.map(|tag| format!("{}: {}", tag.key, tag.value).into()).collect();
    if !repeated.is_empty() {
        record.note_departure("changed: the earlier values of a repeated tag are written as comments");
    }
    record.comments.extend(repeated);
    record.tags = tags.into_iter().rev().collect();

    let uses_jacoby = |outcome: Outcome| {
        outcome.ending == Ending::BearOff
            && outcome.level != Some(Level::Single)
            && outcome.earned == outcome.cube.value()
    };
    let shown = timeline.games.iter().filter_map(|game| game.outcome).any(uses_jacoby).then_some(true);
    if std::mem::replace(&mut record.length, timeline.terms.length) != timeline.terms.length {
        record.note_departure(
            "changed: Galaxy's one-game 16 point match is written as the money game that it is",
        );
    }
    for (key, value) in rule_tags(&Terms {
        jacoby: timeline.terms.jacoby.or(shown).filter(|&on| on || needs.jacoby_off),
        ..timeline.terms
    }) {
        record.set_tag(key, value);
    }
}

/// Returns whether turns had to be filled in.
fn complete_actions(game: &mut Game<'_>, timeline: &GameTimeline, needs: Needs) -> bool {
    let mut due = None;
    let mut turns = timeline.turns.iter().peekable();
    let mut actions = Vec::new();
    let mut new_indices = Vec::new();
    let level = timeline.outcome.and_then(|outcome| outcome.level);
    for (index, mut action) in std::mem::take(&mut game.actions).into_iter().enumerate() {
        let turn = turns.next_if(|turn| turn.action == index);
        if needs.dice
            && let Some(skipped) = turn.and_then(|turn| skipped_player(turn, due))
        {
            let mut filler = Action::by(
                skipped,
                ActionKind::played([Die::ALL[5]; 2], WrittenPlay::default()),
                action.span,
            );
            filler.notes.is_filler = true;
            actions.push(filler);
        }
        due = turn.and_then(|turn| turn.after).map(|after| after.on_roll);
        // A result that is a turn stands for a resignation, which some formats need as an action of its own.
        if action.kind.is_win()
            && let Some(turn) = turn
        {
            actions.push(Action::by(turn.player, ActionKind::Resign { level }, action.span));
        }
        let setup = turn.and_then(|turn| spell_out(&mut action.kind, turn, level, needs));
        new_indices.push(actions.len());
        let span = action.span;
        actions.extend([action].into_iter().chain(setup.map(|setup| Action::setup(setup, span))));
    }
    if let Some(outcome) = timeline.outcome {
        let setting = timeline.setting;
        let ends_match =
            setting.terms.match_winner(setting.score.plus(outcome.recorded_winner, outcome.points)).is_some();
        let kind = ActionKind::Win { points: Some(outcome.points), ends_match };
        match actions.iter_mut().find(|action| action.kind.is_win()) {
            Some(result) => result.kind = kind,
            None => actions.push(Action::by(outcome.winner, kind, game.span)),
        }
    }
    game.actions = actions;
    game.comments.iter_mut().for_each(|Comment { action, .. }| {
        *action = action.and_then(|index| new_indices.get(index).copied())
    });
    game.comments.sort_by_key(|comment| comment.action);
    for action in &mut game.actions {
        action.notes.ending = None;
    }
    if let Some(result) = game.result_mut() {
        result.notes.ending = timeline.outcome.and_then(|outcome| ending_note(outcome, needs));
    }
    game.actions.iter().any(|action| action.notes.is_filler)
}

/// What the target format would not show about the end of a game.
fn ending_note(outcome: Outcome, needs: Needs) -> Option<EndingNote> {
    match outcome.ending {
        Ending::Forfeit => Some(EndingNote::Forfeit),
        Ending::Settlement => Some(EndingNote::Settlement),
        Ending::Resignation if needs.level_note && outcome.points < outcome.earned => {
            outcome.level.map(EndingNote::Resigned)
        }
        _ => None,
    }
}

/// The shut-out player whose turn came before this one, and has no entry.
fn skipped_player(turn: &Turn, due: Option<Player>) -> Option<Player> {
    let takes_a_turn = matches!(turn.event, TurnEvent::Roll { .. } | TurnEvent::Double { .. });
    due.filter(|&due| {
        takes_a_turn && due != turn.player && turn.before.is_some_and(|before| before.board.is_shut_out(due))
    })
}

/// Returns the position to set up after the action, where its moves cannot give it.
fn spell_out(kind: &mut ActionKind, turn: &Turn, level: Option<Level>, needs: Needs) -> Option<Setup> {
    match (kind, turn.event) {
        (ActionKind::Roll { dice, play: stated }, TurnEvent::Roll { roll, play, .. }) => {
            if needs.dice && dice.is_none() {
                *dice = roll.map(|roll| roll.dice());
            }
            match (&mut *stated, play) {
                (Stated::Blank, Played::Legal(steps)) if !steps.is_empty() => {
                    *stated = Stated::Moves(in_notation(&steps, needs.notation))
                }
                (Stated::Blank, Played::Legal(_) | Played::Written(_)) if roll.is_some() => {
                    *stated = Stated::Pass
                }
                (Stated::Unknown, Played::Unplayed) => *stated = Stated::Blank,
                (Stated::Stood { moves, after }, _) => {
                    let board = turn.after?.board;
                    *moves = play.moves();
                    *after = Some(board.seen_by(turn.player).into());
                    let described =
                        turn.before.and_then(|before| moves.carried_out(&before.board, turn.player));
                    let setup = Setup {
                        board: Some(board),
                        cube: Some(turn.after?.cube),
                        on_roll: Some(turn.player.opponent()),
                    };
                    return (needs.illegal_moves && (moves.is_empty() || described != Some(board)))
                        .then_some(setup);
                }
                _ => {}
            }
        }
        (kind, TurnEvent::Double { to }) => *kind = ActionKind::Double { to: Some(to) },
        (kind, TurnEvent::Beaver { to }) => *kind = ActionKind::Beaver { to: Some(to) },
        (kind, TurnEvent::Raccoon { to }) => *kind = ActionKind::Raccoon { to: Some(to) },
        (ActionKind::Resign { level: stated }, _) => *stated = stated.or(level),
        (ActionKind::Setup(setup), _) if setup.board.is_some() => {
            setup.cube = turn.after.map(|after| after.cube);
            setup.on_roll = Some(turn.player);
        }
        _ => {}
    }
    None
}
