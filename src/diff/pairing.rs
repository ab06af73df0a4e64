//! Pairs the games of two records.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Instant;

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::align::PATIENCE;
use super::items::Comparable;

/// The index of a game in each record, or `None` where a record lacks it.
type GamePair = [Option<usize>; 2];
type ComparableGame<'a> = Vec<Comparable<'a>>;
type GameKey = for<'a, 'b> fn(&'b [Comparable<'a>]) -> &'b [Comparable<'a>];

/// Comparing every game with every other is best, but slow. Past this many pairs, games are first matched by a key.
const FEW_COMPARISONS: usize = 2_500;
/// Past this many pairs that no key could match, games are paired in order.
const MOST_COMPARISONS: usize = 250_000;
/// This many actions are nearly always enough to tell one game from another.
const TELLING: usize = 6;
/// A game is known by all its actions; if some have changed, by its first ones or its last.
const KEYS: [GameKey; 3] = [
    |game| game,
    |game| &game[..game.len().min(TELLING)],
    |game| &game[game.len().saturating_sub(TELLING)..],
];

/// How many keys the two lists have in common, counting repeats.
fn shared<K: Hash + Eq>(a: impl Iterator<Item = K>, b: impl Iterator<Item = K>) -> usize {
    let mut unmatched: HashMap<K, usize> = HashMap::new();
    for key in a {
        *unmatched.entry(key).or_default() += 1;
    }
    let mut shared = 0;
    for key in b {
        if let Some(count @ 1..) = unmatched.get_mut(&key) {
            *count -= 1;
            shared += 1;
        }
    }
    shared
}

/// Positive if the two games agree better as they stand than with the players exchanged.
pub fn agreement(a: &[Comparable<'_>], b: &[Comparable<'_>]) -> isize {
    if a.iter().map(Comparable::key).eq(b.iter().map(Comparable::key)) {
        return a.len() as isize;
    }
    let exchanged = b.iter().map(|item| (item.player.opponent(), item.content));
    shared(a.iter().map(Comparable::key), b.iter().map(Comparable::key)) as isize
        - shared(a.iter().map(Comparable::key), exchanged) as isize
}

/// Pairs the games in order, so that each pair shares as many actions as it can.
pub fn games(a: &[ComparableGame<'_>], b: &[ComparableGame<'_>]) -> Vec<GamePair> {
    by_keys(a, b, &KEYS)
}

fn by_keys(a: &[ComparableGame<'_>], b: &[ComparableGame<'_>], keys: &[GameKey]) -> Vec<GamePair> {
    let is_same = |(a, b): (&ComparableGame<'_>, &ComparableGame<'_>)| {
        a.iter().map(Comparable::key).eq(b.iter().map(Comparable::key))
    };
    let comparisons = a.len().saturating_mul(b.len());
    match keys.split_first() {
        _ if a.len() == b.len() && a.iter().zip(b).all(is_same) => in_order(a.len(), b.len()),
        Some((key, other_keys)) if comparisons > FEW_COMPARISONS => {
            let hash = |game: &ComparableGame<'_>| {
                let mut hasher = DefaultHasher::new();
                key(game).iter().for_each(|item| item.content.hash(&mut hasher));
                hasher.finish()
            };
            let old: Vec<u64> = a.iter().map(hash).collect();
            let new: Vec<u64> = b.iter().map(hash).collect();
            let stretches =
                capture_diff_slices_deadline(Algorithm::Myers, &old, &new, Some(Instant::now() + PATIENCE));
            let pair_stretch =
                |(tag, old, new): (DiffTag, std::ops::Range<usize>, std::ops::Range<usize>)| {
                    let pairs = match tag {
                        DiffTag::Equal => in_order(old.len(), new.len()),
                        _ => by_keys(&a[old.clone()], &b[new.clone()], other_keys),
                    };
                    pairs.into_iter().map(move |[i, j]| [i.map(|i| old.start + i), j.map(|j| new.start + j)])
                };
            stretches.iter().map(|stretch| stretch.as_tag_tuple()).flat_map(pair_stretch).collect()
        }
        _ if comparisons > MOST_COMPARISONS => in_order(a.len(), b.len()),
        _ => by_shared_actions(a, b),
    }
}

fn in_order(a: usize, b: usize) -> Vec<GamePair> {
    (0..a.max(b)).map(|game| [a, b].map(|length| (game < length).then_some(game))).collect()
}

fn by_shared_actions(a: &[ComparableGame<'_>], b: &[ComparableGame<'_>]) -> Vec<GamePair> {
    // `best[i][j]` is the worth of pairing `a[i..]` with `b[j..]`. Any pair beats two games left over.
    let mut best = vec![vec![0; b.len() + 1]; a.len() + 1];
    let worth = |i: usize, j: usize| {
        1 + shared(a[i].iter().map(|item| item.content), b[j].iter().map(|item| item.content)).pow(2)
    };
    for i in (0..a.len()).rev() {
        for j in (0..b.len()).rev() {
            best[i][j] = (worth(i, j) + best[i + 1][j + 1]).max(best[i + 1][j]).max(best[i][j + 1]);
        }
    }
    let mut pairs = Vec::new();
    let mut i = 0;
    let mut j = 0;
    while i < a.len() || j < b.len() {
        if i < a.len() && j < b.len() && best[i][j] == worth(i, j) + best[i + 1][j + 1] {
            pairs.push([Some(i), Some(j)]);
            i += 1;
            j += 1;
        } else if i < a.len() && best[i][j] == best[i + 1][j] {
            pairs.push([Some(i), None]);
            i += 1;
        } else {
            pairs.push([None, Some(j)]);
            j += 1;
        }
    }
    pairs
}
