//! Pairs the games of two records.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Instant;

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::align::PATIENCE;
use super::items::Item;

/// The index of a game in each record, or `None` where a record lacks it.
type Pair = [Option<usize>; 2];
type Game<'a> = Vec<Item<'a>>;
type Key = for<'a, 'b> fn(&'b [Item<'a>]) -> &'b [Item<'a>];

/// Comparing every game with every other is best, but slow. Past this many pairs, games are first matched by a key.
const FEW_COMPARISONS: usize = 2_500;
/// Past this many pairs that no key could match, games are paired in order.
const MOST_COMPARISONS: usize = 250_000;
/// This many actions are nearly always enough to tell one game from another.
const TELLING: usize = 6;
/// A game is known by all its actions; if some have changed, by its first ones or its last.
const KEYS: [Key; 3] = [
    |game| game,
    |game| &game[..game.len().min(TELLING)],
    |game| &game[game.len().saturating_sub(TELLING)..],
];

fn shared<K: Hash + Eq>(a: impl Iterator<Item = K>, b: impl Iterator<Item = K>) -> usize {
    let mut counts: HashMap<K, usize> = HashMap::new();
    a.for_each(|key| *counts.entry(key).or_default() += 1);
    b.filter(|key| counts.get_mut(key).filter(|count| **count > 0).map(|count| *count -= 1).is_some()).count()
}

/// Positive if the two games agree better as they stand than with the players exchanged.
pub fn agreement(a: &[Item<'_>], b: &[Item<'_>]) -> isize {
    if a.iter().map(Item::key).eq(b.iter().map(Item::key)) {
        return a.len() as isize;
    }
    let exchanged = b.iter().map(|item| (item.player.opponent(), item.content));
    shared(a.iter().map(Item::key), b.iter().map(Item::key)) as isize
        - shared(a.iter().map(Item::key), exchanged) as isize
}

/// Pairs the games in order, so that each pair shares as many actions as it can.
pub fn games(a: &[Game<'_>], b: &[Game<'_>]) -> Vec<Pair> {
    by_keys(a, b, &KEYS)
}

fn by_keys(a: &[Game<'_>], b: &[Game<'_>], keys: &[Key]) -> Vec<Pair> {
    let is_same = |(a, b): (&Game<'_>, &Game<'_>)| a.iter().map(Item::key).eq(b.iter().map(Item::key));
    let comparisons = a.len().saturating_mul(b.len());
    match keys.split_first() {
        _ if a.len() == b.len() && a.iter().zip(b).all(is_same) => in_order(a.len(), b.len()),
        Some((key, other_keys)) if comparisons > FEW_COMPARISONS => {
            let hash = |game: &Game<'_>| {
                let mut hasher = DefaultHasher::new();
                key(game).iter().for_each(|item| item.content.hash(&mut hasher));
                hasher.finish()
            };
            let (old, new): (Vec<u64>, Vec<u64>) =
                (a.iter().map(hash).collect(), b.iter().map(hash).collect());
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

fn in_order(a: usize, b: usize) -> Vec<Pair> {
    (0..a.max(b)).map(|game| [a, b].map(|length| (game < length).then_some(game))).collect()
}

fn by_shared_actions(a: &[Game<'_>], b: &[Game<'_>]) -> Vec<Pair> {
    // `best[i][j]` is the worth of pairing `a[i..]` with `b[j..]`. Any pair beats two games left over.
    let mut best = vec![vec![0; b.len() + 1]; a.len() + 1];
    let worth = |i: usize, j: usize| {
        1 + shared(a[i].iter().map(|item| item.content), b[j].iter().map(|item| item.content)).pow(2)
    };
    for (i, j) in (0..a.len()).rev().flat_map(|i| (0..b.len()).rev().map(move |j| (i, j))) {
        best[i][j] = (worth(i, j) + best[i + 1][j + 1]).max(best[i + 1][j]).max(best[i][j + 1]);
    }
    let (mut i, mut j, mut pairs) = (0, 0, Vec::new());
    while i < a.len() || j < b.len() {
        let is_pair = i < a.len() && j < b.len() && best[i][j] == worth(i, j) + best[i + 1][j + 1];
        let is_only_in_a = i < a.len() && best[i][j] == best[i + 1][j];
        let taken = [is_pair || is_only_in_a, is_pair || !is_only_in_a];
        pairs.push([taken[0].then_some(i), taken[1].then_some(j)]);
        (i, j) = (i + usize::from(taken[0]), j + usize::from(taken[1]));
    }
    pairs
}
