//! Pairs the actions of two games.

use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use super::items::Comparable;

/// Only two huge, unrelated records take this long; they get a coarser alignment.
pub const PATIENCE: Duration = Duration::from_secs(1);

/// The actions that differ, side by side where one stands in place of the other.
pub fn actions<'a>(a: &'a [Comparable<'a>], b: &'a [Comparable<'a>]) -> Vec<[Option<&'a Comparable<'a>>; 2]> {
    let keys = |items: &[Comparable<'_>]| items.iter().map(Comparable::key).collect::<Vec<_>>();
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
    mut a: &'a [Comparable<'a>],
    mut b: &'a [Comparable<'a>],
    differences: &mut Vec<[Option<&'a Comparable<'a>>; 2]>,
) {
    while !a.is_empty() || !b.is_empty() {
        let correspond = a.first().zip(b.first()).is_some_and(|(x, y)| {
            x.is_result() == y.is_result() && (x.player == y.player || a.len() == b.len())
        });
        // A result is the last of its stretch, so it waits for the other side's remaining actions.
        let is_a_longer = a.len() > b.len() || a.len() == b.len() && b[0].is_result();
        differences.push(if correspond {
            [a.split_off_first(), b.split_off_first()]
        } else if is_a_longer {
            [a.split_off_first(), None]
        } else {
            [None, b.split_off_first()]
        });
    }
}
