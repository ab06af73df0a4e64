//! The same actions, with each one's player settled and each legal play in one notation.

use std::collections::HashSet;

use super::Notation;
use crate::checked::CheckedMatch;
use crate::findings::Rule;
use crate::notation::joined;
use crate::record::{ActionKind, EndingNote, Game, Record, Seat, Stated};
use crate::rules::{Steps, WrittenPlay};
use crate::timeline::{Ending, Outcome, Played, Turn};

/// A game with an error keeps its plays as written: its positions, and so its hits, may not be the true ones.
/// So does a play with a stray `*`, which is evidence that should not vanish.
pub fn restate(checked: &CheckedMatch, notation: Notation) -> Record<'_> {
    let mut restated = checked.record().clone();
    let mut faulty_games = HashSet::new();
    let mut stray_marks = HashSet::new();
    for finding in &checked.replayed().findings {
        let (Some(game), Some(action)) = (finding.game, finding.action) else { continue };
        if finding.is_error() {
            faulty_games.insert(game);
        } else if finding.rule() == Rule::HitMark {
            stray_marks.insert((game, action.index));
        }
    }
    for (index, (game, timeline)) in restated.games.iter_mut().zip(&checked.timeline().games).enumerate() {
        let has_error = faulty_games.contains(&index);
        for turn in &timeline.turns {
            let action = &mut game.actions[turn.action];
            if !matches!(action.kind, ActionKind::Win { .. } | ActionKind::Setup(_)) {
                action.seat = Seat::Certain(turn.player);
            }
            if turn.is_certain && !has_error && !stray_marks.contains(&(index, turn.action)) {
                restate_play(&mut action.kind, turn, notation);
            }
        }
        restate_results(game, timeline.outcome, has_error);
    }
    restated
}

fn restate_play(kind: &mut ActionKind, turn: &Turn, notation: Notation) {
    if let ActionKind::Roll { play: stated @ (Stated::Moves(_) | Stated::Pass), .. } = kind
        && let Some(Played::Legal(steps)) = turn.event.play()
    {
        *stated = if steps.is_empty() { Stated::Blank } else { Stated::Moves(in_notation(steps, notation)) };
    }
}

fn restate_results(game: &mut Game<'_>, outcome: Option<Outcome>, has_error: bool) {
    // Where `Losses` has turned out to be an ordinary resignation, `fmt` must not note a forfeit for it.
    if outcome.is_none_or(|outcome| outcome.ending != Ending::Forfeit) {
        for action in &mut game.actions {
            action.notes.ending.take_if(|note| *note == EndingNote::Losses);
        }
    }
    let Some(outcome) = outcome else { return };
    for result in game.actions.iter_mut().filter(|action| action.kind.is_win()) {
        result.seat = Seat::Certain(outcome.recorded_winner);
        // Only in a game with no error is a second result sure to repeat the first.
        if has_error {
            break;
        }
    }
}

pub(super) fn in_notation(steps: &Steps, notation: Notation) -> WrittenPlay {
    match notation {
        Notation::Single => steps.into(),
        Notation::Joined => joined(&steps.into()),
    }
}
