//! Pairs the games of two records, and then their actions.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::items::{Content, Item};

/// Past this many pairs of games to compare, games are paired in order.
const MOST_COMPARISONS: usize = 250_000;
/// Only two huge, unrelated games take this long; they get a coarser alignment.
const PATIENCE: Duration = Duration::from_secs(1);

fn shared<K: std::hash::Hash + Eq>(a: impl Iterator<Item = K>, b: impl Iterator<Item = K>) -> usize {
    let mut counts: HashMap<K, usize> = HashMap::new();
    a.for_each(|key| *counts.entry(key).or_default() += 1);
    b.filter(|key| counts.get_mut(key).filter(|count| **count > 0).map(|count| *count -= 1).is_some()).count()
}

/// Positive if the two games agree better as they stand than with the players exchanged.
pub fn agreement(a: &[Item], b: &[Item]) -> isize {
    let exchanged = b.iter().map(|item| (item.player.opponent(), item.content));
    shared(a.iter().map(Item::key), b.iter().map(Item::key)) as isize
        - shared(a.iter().map(Item::key), exchanged) as isize
}

/// The pairing in order under which the games share the most actions.
pub fn games(a: &[Vec<Item>], b: &[Vec<Item>]) -> Vec<[Option<usize>; 2]> {
    if a.len().saturating_mul(b.len()) > MOST_COMPARISONS {
        return (0..a.len().max(b.len()))
            .map(|game| [a.len(), b.len()].map(|length| (game < length).then_some(game)))
            .collect();
    }
    let contents =
        |game: &'_ [Item]| game.iter().map(|item| item.content).collect::<Vec<Content>>().into_iter();
    // `best[i][j]` is the worth of pairing `a[i..]` with `b[j..]`. Any pair beats two games left over.
    let mut best = vec![vec![0; b.len() + 1]; a.len() + 1];
    let worth = |i: usize, j: usize| 1 + shared(contents(&a[i]), contents(&b[j])).pow(2);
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

/// The actions that differ, side by side where one stands in place of the other.
pub fn actions<'a>(a: &'a [Item], b: &'a [Item]) -> Vec<[Option<&'a Item>; 2]> {
    let keys = |items: &[Item]| items.iter().map(Item::key).collect::<Vec<_>>();
    let mut differences = Vec::new();
    for operation in
        capture_diff_slices_deadline(Algorithm::Myers, &keys(a), &keys(b), Some(Instant::now() + PATIENCE))
    {
        let (tag, old, new) = operation.as_tag_tuple();
        if tag == DiffTag::Equal {
            differences.extend(
                a[old]
                    .iter()
                    .zip(&b[new])
                    .filter(|(a, b)| a.hits_otherwise(b))
                    .map(|(a, b)| [Some(a), Some(b)]),
            );
        } else {
            pair_up(&a[old], &b[new], &mut differences);
        }
    }
    differences.retain(|pair| !matches!(pair, [Some(lone), None] | [None, Some(lone)] if lone.is_optional));
    differences
}

/// Pairs the same player's actions; what the longer stretch has beyond that stands alone.
fn pair_up<'a>(mut a: &'a [Item], mut b: &'a [Item], differences: &mut Vec<[Option<&'a Item>; 2]>) {
    while !a.is_empty() || !b.is_empty() {
        let correspond = a.first().zip(b.first()).is_some_and(|(x, y)| {
            x.is_result() == y.is_result() && (x.player == y.player || a.len() == b.len())
        });
        let is_a_longer = a.len() > b.len() || a.len() == b.len() && b[0].is_result();
        differences.push([
            (correspond || is_a_longer).then(|| a.split_off_first()).flatten(),
            (correspond || !is_a_longer).then(|| b.split_off_first()).flatten(),
        ]);
    }
}
