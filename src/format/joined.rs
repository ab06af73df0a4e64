//! Gathers games into matches, for the formats that repeat the names and the score above every game.

use crate::input::{Limit, ReadError, Text};
use crate::record::{Game, Record, key};
use crate::rules::{ByPlayer, Score};

/// Adds `game` to the last of `records`, or to a new one if its players, its length or its score start another match.
pub(super) fn add_game<'a>(
    records: &mut Vec<Record<'a>>,
    text: &'a Text,
    names: [&'a str; 2],
    length: u32,
    game: Game<'a>,
) -> Result<(), ReadError> {
    let start = game.span.start();
    let goes_on = |record: &Record<'_>| {
        record.players.0 == names && record.length == length && score(&game) != Score::default()
    };
    match records.last_mut() {
        Some(record) if goes_on(record) => {
            record.games.push(game);
            Limit::Games.check(record.games.len(), || Some(text.line_number(start)))
        }
        _ => {
            let players = ByPlayer(names.map(Into::into));
            records.push(Record { players, length, games: vec![game], ..Record::new(&text.content) });
            Ok(())
        }
    }
}

/// A program allows no double in the Crawford game, so a double there shows that it played without the rule.
pub(super) fn note_missing_crawford_rule(record: &mut Record<'_>) {
    let terms = record.terms();
    let is_doubled_crawford_game = |pair: &[Game<'_>]| {
        terms.is_crawford_game(score(&pair[0]), score(&pair[1]))
            && !pair[1].crawford
            && pair[1].actions.iter().any(|action| action.kind.is_offer())
    };
    if record.games.windows(2).any(is_doubled_crawford_game) {
        record.set_tag(key::CRAWFORD, "Off");
    }
}

pub(super) fn score(game: &Game<'_>) -> Score {
    game.score.unwrap_or_default().score
}
