//! Pairs the actions of two games.

use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::items::Item;

/// Only two huge, unrelated records take this long; they get a coarser alignment.
pub const PATIENCE: Duration = Duration::from_secs(1);

/// The actions that differ, side by side where one stands in place of the other.
pub fn actions<'a>(a: &'a [Item<'a>], b: &'a [Item<'a>]) -> Vec<[Option<&'a Item<'a>>; 2]> {
    let keys = |items: &[Item<'_>]| items.iter().map(Item::key).collect::<Vec<_>>();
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
    differences.retain(|pair| !matches!(pair, [Some(lone), None] | [None, Some(lone)] if lone.is_optional()));
    differences
}

/// Pairs the same player's actions; what the longer stretch has beyond that stands alone.
fn pair_up<'a>(
    mut a: &'a [Item<'a>],
    mut b: &'a [Item<'a>],
    differences: &mut Vec<[Option<&'a Item<'a>>; 2]>,
) {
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
