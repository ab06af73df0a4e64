//! Where two records of one match part ways. Actions count as written, not as repaired, and notation does not.

mod align;
mod items;
mod matches;
mod pairing;

use items::{Comparable, items};
pub use matches::{MatchPair, pair_matches};

use crate::checked::CheckedMatch;
use crate::record::Span;
use crate::rules::{Player, Position, Score, Variant};

/// What one record has where the other differs.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub span: Span,
    /// The action in canonical words.
    pub text: String,
}

/// One place where the records differ.
#[derive(Clone, Debug)]
pub struct Mismatch {
    /// The game's place in its match, in the first record that has the game.
    pub game: Option<usize>,
    /// The action's row, in the first record that has the action.
    pub row: Option<u32>,
    pub excerpts: [Option<Excerpt>; 2],
    /// The position before the action, with the index of the record that it is taken from.
    pub position: Option<(usize, Position)>,
}

impl Mismatch {
    /// A difference in no single action, but in the game with this index or else in the whole match.
    fn of_heading(game: Option<usize>, excerpts: [Option<Excerpt>; 2]) -> Self {
        Self { game: game.map(|index| index + 1), row: None, excerpts, position: None }
    }
}

pub fn diff(records: [&CheckedMatch; 2]) -> Vec<Mismatch> {
    let mut games: [Vec<Vec<Comparable<'_>>>; 2] =
        records.map(|record| (0..record.game_count()).map(|game| items(record, game)).collect());
    let pairs = pairing::games(&games[0], &games[1]);
    let are_swapped = are_swapped(records, &games, &pairs);
    if are_swapped {
        games[1].iter_mut().flatten().for_each(Comparable::swap_sides);
    }

    let mut mismatches = mismatches_in_terms(records);
    // Once a result or a game differs, so will every later score.
    let mut compares_scores = true;
    for pair in pairs {
        let headings = || [0, 1].map(|side| pair[side].map(|game| heading(records[side], game)));
        let [Some(a), Some(b)] = pair else {
            mismatches.push(Mismatch::of_heading(pair[0].or(pair[1]), headings()));
            compares_scores = false;
            continue;
        };
        let other_score = if are_swapped { score(records[1], b).swapped() } else { score(records[1], b) };
        if compares_scores && score(records[0], a) != other_score {
            mismatches.push(Mismatch::of_heading(Some(a), headings()));
            // A different starting score carries through the match. A later one is a slip in that game alone.
            compares_scores = a > 0;
        }
        for items in align::actions(&games[0][a], &games[1][b]) {
            if items.iter().flatten().any(|item| item.is_result()) {
                compares_scores = false;
            }
            mismatches.extend(mismatch_in_action(records, [a, b], items));
        }
    }
    mismatches
}

/// `games` are the indices of the game in each record.
fn mismatch_in_action(
    records: [&CheckedMatch; 2],
    games: [usize; 2],
    items: [Option<&Comparable<'_>>; 2],
) -> Option<Mismatch> {
    let side = items.iter().position(Option::is_some)?;
    let turn = items[side]?.turn;
    let timeline = &records[side].timeline().games[games[side]];
    let before = turn.and_then(|turn| turn.before);
    Some(Mismatch {
        game: Some(games[0] + 1),
        row: Some(turn.or(timeline.turns.last()).map_or(1, |turn| turn.place.row)),
        excerpts: [0, 1].map(|side| items[side].map(|item| item.excerpt(records[side], games[side]))),
        position: before.map(|now| (side, timeline.setting.position(now))),
    })
}

/// The plays show which column is which; names only break a tie.
fn are_swapped(
    records: [&CheckedMatch; 2],
    games: &[Vec<Vec<Comparable<'_>>>; 2],
    pairs: &[[Option<usize>; 2]],
) -> bool {
    let votes: isize =
        pairs.iter().filter_map(|&[a, b]| Some(pairing::agreement(&games[0][a?], &games[1][b?]))).sum();
    let [a, b] = records.map(|record| &record.record().players);
    let names_are_swapped = a[Player::White] != a[Player::Black] && a[Player::White] == b[Player::Black];
    votes < 0 || votes == 0 && names_are_swapped
}

/// The length and the variant. The optional rules are not compared, since many exporters do not state them.
fn mismatches_in_terms(records: [&CheckedMatch; 2]) -> Vec<Mismatch> {
    let mut mismatches = Vec::new();
    for words in [length_words, variant_words] {
        if words(records[0]) != words(records[1]) {
            let excerpt = |record: &CheckedMatch| {
                let span = record.record().games.first().map(|game| game.span).unwrap_or_default();
                Some(Excerpt { span, text: words(record) })
            };
            mismatches.push(Mismatch::of_heading(None, records.map(excerpt)));
        }
    }
    mismatches
}

fn length_words(record: &CheckedMatch) -> String {
    match record.terms().length {
        0 => "money play".into(),
        length => format!("{length} point match"),
    }
}

fn variant_words(record: &CheckedMatch) -> String {
    match record.terms().variant {
        Variant::Backgammon => "backgammon".into(),
        Variant::Nackgammon => "Nackgammon".into(),
        Variant::Hypergammon(checkers) => format!("{checkers}-checker Hypergammon"),
        Variant::Longgammon => "Longgammon".into(),
    }
}

/// The score before a game as it is written, or else as it is worked out.
fn score(record: &CheckedMatch, game: usize) -> Score {
    let stated = record.record().games[game].score;
    stated.map_or(record.timeline().games[game].setting.score, |stated| stated.score)
}

fn heading(record: &CheckedMatch, index: usize) -> Excerpt {
    let game = &record.record().games[index];
    let plays = record.timeline().games[index].plays;
    let [white, black] = score(record, index).0;
    Excerpt {
        span: game.score.map_or(game.span, |stated| stated.span),
        text: format!("game {} at {white}-{black}, {plays} plays", index + 1),
    }
}
