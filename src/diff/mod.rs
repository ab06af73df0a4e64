//! Where two records of one match part ways. Actions count as written, not as repaired, and notation does not.

mod align;
mod items;
mod pairing;

use items::{Item, items};

use crate::checked::CheckedMatch;
use crate::record::Span;
use crate::rules::{Player, Situation};
use crate::timeline::GameTimeline;

/// What one record has where the other differs.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub span: Span,
    /// The action in canonical words.
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Difference {
    /// The game's place and the row, in the first record that has them.
    pub game: Option<usize>,
    pub row: Option<u32>,
    pub excerpts: [Option<Excerpt>; 2],
    /// Before the action, with the index of the record that it is taken from.
    pub situation: Option<(usize, Situation)>,
}

pub fn diff(sides: [&CheckedMatch; 2]) -> Vec<Difference> {
    let mut games =
        sides.map(|side| (0..side.record().games.len()).map(|game| items(side, game)).collect::<Vec<_>>());
    let pairs = pairing::games(&games[0], &games[1]);
    let swapped = are_swapped(sides, &games, &pairs);
    games[1].iter_mut().flatten().filter(|_| swapped).for_each(Item::swap_sides);

    let whole = |game: Option<usize>, excerpts| Difference {
        game: game.map(|game| game + 1),
        row: None,
        excerpts,
        situation: None,
    };
    let mut differences = Vec::new();
    if sides[0].timeline().terms.length != sides[1].timeline().terms.length {
        differences.push(whole(None, sides.map(|side| Some(length(side)))));
    }
    // Once a result or a game differs, so will every later score.
    let mut scores_count = true;
    for pair in pairs {
        let [Some(a), Some(b)] = pair else {
            differences.push(whole(
                pair[0].or(pair[1]),
                [0, 1].map(|side| pair[side].map(|game| heading(sides[side], game))),
            ));
            scores_count = false;
            continue;
        };
        let score = |side: usize, game: usize| {
            sides[side].record().games[game]
                .score
                .map_or(sides[side].timeline().games[game].setting.score, |stated| stated.score)
        };
        if scores_count && score(0, a) != if swapped { score(1, b).swapped() } else { score(1, b) } {
            differences.push(whole(Some(a), [Some(heading(sides[0], a)), Some(heading(sides[1], b))]));
            scores_count = a > 0;
        }
        for items in align::actions(&games[0][a], &games[1][b]) {
            let Some((side, first)) =
                items.iter().enumerate().find_map(|(side, item)| Some((side, (*item)?)))
            else {
                continue;
            };
            let timeline = &sides[side].timeline().games[[a, b][side]];
            scores_count &= !items.iter().flatten().any(|item| item.is_result());
            differences.push(Difference {
                game: Some(a + 1),
                row: Some(first.turn.or(timeline.turns.last()).map_or(1, |turn| turn.place.row)),
                excerpts: [(0, a), (1, b)]
                    .map(|(side, game)| items[side].map(|item| item.excerpt(sides[side], game))),
                situation: first
                    .turn
                    .and_then(|turn| turn.before)
                    .map(|now| (side, timeline.setting.situation(now))),
            });
        }
    }
    differences
}

/// The plays show which column is which; names only break a tie.
fn are_swapped(
    sides: [&CheckedMatch; 2],
    games: &[Vec<Vec<Item<'_>>>; 2],
    pairs: &[[Option<usize>; 2]],
) -> bool {
    let votes: isize =
        pairs.iter().filter_map(|&[a, b]| Some(pairing::agreement(&games[0][a?], &games[1][b?]))).sum();
    let [a, b] = sides.map(|side| &side.record().players);
    votes < 0 || votes == 0 && a[Player::White] != a[Player::Black] && a[Player::White] == b[Player::Black]
}

fn length(side: &CheckedMatch) -> Excerpt {
    let text = match side.timeline().terms.length {
        0 => "money play".into(),
        length => format!("{length} point match"),
    };
    Excerpt { span: side.record().games.first().map(|game| game.span).unwrap_or_default(), text }
}

fn heading(side: &CheckedMatch, index: usize) -> Excerpt {
    let (game, GameTimeline { setting, plays, .. }) =
        (&side.record().games[index], &side.timeline().games[index]);
    let [white, black] = game.score.map_or(setting.score, |stated| stated.score).0;
    Excerpt {
        span: game.score.map_or(game.span, |stated| stated.span),
        text: format!("game {} at {white}-{black}, {plays} plays", index + 1),
    }
}
