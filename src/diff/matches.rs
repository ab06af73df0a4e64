//! Pairs the matches of two files by their games, whatever their order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::checked::{CheckedMatch, Unchecked};
use crate::replay::Detail;
use crate::timeline::Gist;

/// A pair of actions that more matches than this have in common, such as an opening, says nothing about which
/// belong together.
const COMMON: usize = 16;

/// A match of the first file and its partner in the second. One of them is `None` if the other has no partner.
pub type MatchPair = [Option<CheckedMatch>; 2];

/// Pairs the matches of two files, for [`Difference::between`](crate::Difference::between).
///
/// Matches with the same games are given as soon as both have been read. The others wait in memory until both files
/// end, and are then paired with those that they share most actions with. An error ends the reading of both.
pub fn pair_matches<E>(
    first: impl IntoIterator<Item = Result<CheckedMatch, E>>,
    second: impl IntoIterator<Item = Result<CheckedMatch, E>>,
) -> impl Iterator<Item = Result<MatchPair, E>> {
    let mut first = first.into_iter().fuse();
    let mut second = second.into_iter().fuse();
    let mut pairing = MatchPairing::default();
    let mut has_failed = false;
    std::iter::from_fn(move || {
        while pairing.ready.is_empty() && !has_failed {
            let read = [first.next(), second.next()];
            if read.iter().all(Option::is_none) {
                break;
            }
            match read.map(Option::transpose) {
                [Ok(first), Ok(second)] => pairing.add([first, second]),
                [Err(error), _] | [_, Err(error)] => {
                    has_failed = true;
                    return Some(Err(error));
                }
            }
        }
        pairing.ready.pop_front().or_else(|| pairing.next_leftover()).map(Ok)
    })
}

#[derive(Default)]
struct MatchPairing {
    ready: VecDeque<MatchPair>,
    /// For each file, the matches that have no partner yet.
    waiting: [Unpaired; 2],
    /// Once both files have ended, the numbers of the matches that are still to be given.
    leftovers: Option<VecDeque<[Option<usize>; 2]>>,
}

#[derive(Default)]
struct Unpaired {
    /// The matches, by their number in the file.
    matches: BTreeMap<usize, Unchecked>,
    /// Their numbers, by the fingerprint of their games.
    numbers: HashMap<u64, VecDeque<usize>>,
}

impl Unpaired {
    fn take(&mut self, number: usize) -> Option<CheckedMatch> {
        Some(self.matches.remove(&number)?.check(Detail::Turns))
    }
}

impl MatchPairing {
    fn add(&mut self, read: MatchPair) {
        let fingerprints = read.each_ref().map(|read| read.as_ref().map(CheckedMatch::fingerprint_of_games));
        if fingerprints[0] == fingerprints[1] {
            return self.ready.push_back(read);
        }
        for (side, (checked, fingerprint)) in read.into_iter().zip(fingerprints).enumerate() {
            if let (Some(checked), Some(fingerprint)) = (checked, fingerprint) {
                self.add_one(side, checked, fingerprint);
            }
        }
    }

    fn add_one(&mut self, side: usize, checked: CheckedMatch, fingerprint: u64) {
        let others = &mut self.waiting[1 - side];
        if let Some(number) = others.numbers.get_mut(&fingerprint).and_then(VecDeque::pop_front) {
            let mut pair = [Some(checked), others.take(number)];
            pair.rotate_left(side);
            self.ready.push_back(pair);
        } else {
            let own = &mut self.waiting[side];
            own.numbers.entry(fingerprint).or_default().push_back(checked.number());
            own.matches.insert(checked.number(), checked.into_unchecked());
        }
    }

    fn next_leftover(&mut self) -> Option<MatchPair> {
        let numbers = self.leftovers.get_or_insert_with(|| pair_leftovers(&self.waiting)).pop_front()?;
        Some([0, 1].map(|side| self.waiting[side].take(numbers[side]?)))
    }
}

/// Pairs the most alike first. Those that are like no other are paired in order, as far as both files have some.
fn pair_leftovers([first, second]: &[Unpaired; 2]) -> VecDeque<[Option<usize>; 2]> {
    let mut partners: HashMap<usize, usize> = HashMap::new();
    let mut taken: HashSet<usize> = HashSet::new();
    if first.matches.len() * second.matches.len() > 1 {
        for [own, other] in by_likeness(first, second) {
            if !partners.contains_key(&own) && taken.insert(other) {
                partners.insert(own, other);
            }
        }
    }
    let mut free = second.matches.keys().copied().filter(|number| !taken.contains(number));
    let mut pairs = VecDeque::new();
    for &own in first.matches.keys() {
        pairs.push_back([Some(own), partners.get(&own).copied().or_else(|| free.next())]);
    }
    pairs.extend(free.map(|other| [None, Some(other)]));
    pairs
}

/// The pairs of matches that have actions in common, those with the most first.
fn by_likeness(first: &Unpaired, second: &Unpaired) -> Vec<[usize; 2]> {
    let mut holders: HashMap<u64, Vec<usize>> = HashMap::new();
    for (&number, unchecked) in &second.matches {
        for key in successive_actions(unchecked) {
            holders.entry(key).or_default().push(number);
        }
    }
    holders.retain(|_, numbers| numbers.len() <= COMMON);

    let mut shared: HashMap<[usize; 2], usize> = HashMap::new();
    for (&number, unchecked) in &first.matches {
        for &other in successive_actions(unchecked).iter().filter_map(|key| holders.get(key)).flatten() {
            *shared.entry([number, other]).or_default() += 1;
        }
    }
    let mut pairs: Vec<[usize; 2]> = shared.keys().copied().collect();
    pairs.sort_by_key(|pair| (Reverse(shared[pair]), *pair));
    pairs
}

/// A hash for each two actions in a row.
fn successive_actions(unchecked: &Unchecked) -> HashSet<u64> {
    let checked = unchecked.clone().check(Detail::Turns);
    let mut keys = HashSet::new();
    for game in &checked.timeline().games {
        let mut previous = None;
        for turn in &game.turns {
            let gist = Gist::from(&turn.event);
            let mut hasher = DefaultHasher::new();
            (previous.replace(gist), gist).hash(&mut hasher);
            keys.insert(hasher.finish());
        }
    }
    keys
}
