//! The same actions, with each one's player settled and each legal play in one notation.

use std::collections::HashSet;

use super::Notation;
use crate::checked::CheckedMatch;
use crate::findings::Rule;
use crate::notation::joined;
use crate::record::{ActionKind, Record, Seat, Stated};
use crate::rules::{Play, WrittenPlay};
use crate::timeline::{Ending, Played};

/// A game with an error keeps its plays as written: its positions, and so its hits, may not be the true ones.
/// So does a play with a stray `*`, which is evidence that should not vanish.
pub fn restate(checked: &CheckedMatch, notation: Notation) -> Record<'_> {
    let (record, replayed) = (checked.record(), checked.replayed());
    let mut restated = record.clone();
    let mut has_error = vec![false; record.games.len()];
    replayed
        .errors()
        .filter(|error| error.action.is_some())
        .filter_map(|error| error.game)
        .for_each(|game| has_error[game] = true);
    let stray_marks = replayed.findings.iter().filter(|finding| finding.rule() == Rule::HitMark);
    let stray_marks: HashSet<(usize, usize)> =
        stray_marks.filter_map(|finding| Some((finding.game?, finding.action?.index))).collect();
    for (index, (game, timeline)) in restated.games.iter_mut().zip(&replayed.timeline.games).enumerate() {
        for turn in &timeline.turns {
            let action = &mut game.actions[turn.action];
            if !matches!(action.kind, ActionKind::Win { .. } | ActionKind::Setup(_)) {
                action.seat = Seat::Certain(turn.player);
            }
            if let (
                ActionKind::Roll { play: stated @ (Stated::Moves(_) | Stated::Pass), .. },
                Some(Played::Legal(steps)),
            ) = (&mut action.kind, turn.event.play())
                && turn.is_certain
                && !has_error[index]
                && !stray_marks.contains(&(index, turn.action))
            {
                *stated = if steps.is_empty() {
                    Stated::Blank
                } else {
                    Stated::Moves(in_notation(steps, notation))
                };
            }
        }
        game.is_given_up &= timeline.outcome.is_some_and(|outcome| outcome.ending == Ending::Forfeit);
        // In a game with no error, a second result only repeats the first.
        let results = game.actions.iter_mut().filter(|action| action.kind.is_win());
        let results = results.take(if has_error[index] { 1 } else { usize::MAX });
        for (result, outcome) in results.zip(timeline.outcome.iter().cycle()) {
            result.seat = Seat::Certain(outcome.recorded_winner);
        }
    }
    restated
}

pub(super) fn in_notation(steps: &Play, notation: Notation) -> WrittenPlay {
    match notation {
        Notation::Single => steps.into(),
        Notation::Joined => joined(&steps.into()),
    }
}
