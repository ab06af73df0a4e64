//! The differences between two records, as plain data.

use schemars::JsonSchema;
use serde::Serialize;

use super::finding::first_line;
use crate::checked::CheckedMatch;
use crate::diff::{self, Excerpt};
use crate::rules::{ByPlayer, Position};

/// One place where two records disagree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Difference {
    /// The match's place in its file, from 1.
    #[serde(rename = "match")]
    pub match_number: usize,
    /// The game's place in its match, unless the matches differ as a whole.
    pub game: Option<usize>,
    /// The row of the action, unless the games differ as a whole.
    #[serde(rename = "move")]
    pub move_number: Option<u32>,
    /// What the first record has here, if anything.
    pub a: Option<Side>,
    /// What the second record has here, if anything.
    pub b: Option<Side>,
    /// The position before the action.
    pub xgid: Option<String>,
    /// The same position, with the names of its players.
    #[serde(skip)]
    pub(crate) position: Option<(Position, ByPlayer<String>)>,
}

/// What one record has at a [`Difference`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Side {
    /// Its line, in text.
    pub line: Option<usize>,
    /// The action in canonical words.
    pub text: String,
    /// The action as it is written, in text.
    pub source: Option<String>,
}

impl CheckedMatch {
    /// Where this record and `other` disagree. Actions count as written, and notation does not count.
    pub fn diff(&self, other: &Self) -> Vec<Difference> {
        let records = [self, other];
        let describe = |diff::Mismatch { game, row, mut excerpts, position }| {
            let [a, b] = [0, 1].map(|at| {
                let Excerpt { span, text } = excerpts[at].take()?;
                let source = records[at].text().map(|source| first_line(source, span).into());
                Some(Side { line: records[at].line(span), text, source })
            });
            let named = position.map(|(at, position)| {
                (position, ByPlayer::from_fn(|player| records[at].name(player).into()))
            });
            let xgid = position.map(|(_, position)| position.xgid());
            Difference { match_number: self.number(), game, move_number: row, a, b, xgid, position: named }
        };
        diff::diff(records).into_iter().map(describe).collect()
    }
}

impl Difference {
    /// The position before the action, with the names of its players.
    pub fn position(&self) -> Option<(&Position, &ByPlayer<String>)> {
        self.position.as_ref().map(|(position, names)| (position, names))
    }

    /// Compares two matches that [`pair_matches`](crate::pair_matches) has paired. A match with no partner is one difference.
    pub fn between(a: Option<&CheckedMatch>, b: Option<&CheckedMatch>) -> Vec<Self> {
        let whole = |checked: &CheckedMatch| Side {
            line: checked.record().games.first().and_then(|game| checked.line(game.span)),
            text: format!("match {}, {}", checked.number(), checked.record().names().0.join(" against ")),
            source: None,
        };
        match (a, b) {
            (Some(a), Some(b)) => a.diff(b),
            (Some(lone), None) | (None, Some(lone)) => {
                let match_number = lone.number();
                let a = a.map(whole);
                let b = b.map(whole);
                vec![Self { match_number, game: None, move_number: None, a, b, xgid: None, position: None }]
            }
            (None, None) => Vec::new(),
        }
    }
}
