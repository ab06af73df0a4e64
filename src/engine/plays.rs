//! Ranks the plays of a roll, spending depth only where the choice is close or an error is about to be named.

use super::chances::Chances;
use super::cube::PRESENT;
use super::level::Filter;
use super::search::{Leaf, Search, Value};
use crate::rules::{Board, LegalPlay, PackedPlay, Player, Roll, fill_plays};

/// A legal play, and what it is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RankedPlay {
    pub play: LegalPlay,
    /// The best play's equity less `loss`, so that plays of different depths can stand in one list.
    pub equity: f32,
    /// Against the best play, both at this play's depth.
    pub loss: f32,
    pub depth: u8,
    pub chances: Chances,
}

/// Which plays must be searched as deep as the best.
#[derive(Clone, Copy, Debug)]
pub enum Focus {
    /// The one that leaves this board. If it is clearly best, the search stops early.
    Made(Board),
    /// The first few, whether they are close or not.
    Best(usize),
}

struct Candidate {
    play: PackedPlay,
    leaf: Leaf,
    /// At depth 0, 1 and so on.
    values: Vec<Value>,
}

impl Candidate {
    fn depth(&self) -> usize {
        self.values.len() - 1
    }

    fn deepen(&mut self, search: &mut Search<'_>, depth: usize) {
        for depth in self.values.len()..=depth {
            self.values.push(Value::steadied(depth as u8, |depth| {
                search.after_play(&self.leaf, search.asker, depth)
            }));
        }
    }

    /// The smaller of the losses at this play's depth and the one before. Odd and even depths err in opposite
    /// ways, so a play that is close at either deserves another look.
    fn distance(&self, best: &Self) -> f32 {
        let loss = |depth: usize| best.values[depth].equities[PRESENT] - self.values[depth].equities[PRESENT];
        loss(self.depth()).min(loss(self.depth().saturating_sub(1)))
    }

    /// Against `best`, at this play's depth.
    fn loss(&self, best: &Self) -> f32 {
        best.values[self.depth()].equities[PRESENT] - self.values[self.depth()].equities[PRESENT]
    }
}

/// Every legal play of `mover`, best first.
pub fn rank(
    search: &mut Search<'_>,
    board: &Board,
    mover: Player,
    roll: Roll,
    focus: Focus,
    filters: &[Filter],
) -> Vec<RankedPlay> {
    let (own, mut plays) = (board.seen_by(mover), Vec::new());
    fill_plays(&own, Player::White, roll, &mut plays);
    search.judge_plays(&own, search.asker, &plays, true);
    let candidate = |(&play, &leaf): (&PackedPlay, &Leaf)| Candidate { play, leaf, values: vec![leaf.value] };
    let mut candidates: Vec<Candidate> = plays.iter().zip(&search.leaves).map(candidate).collect();
    if candidates.is_empty() {
        return Vec::new();
    }
    sort(&mut candidates);

    let focus = match focus {
        Focus::Made(made) => Focus::Made(made.seen_by(mover)),
        best => best,
    };
    for (depth, filter) in (1..).zip(filters) {
        let chosen = choose(&candidates, depth, filter, focus);
        if chosen.len() < 2 && matches!(focus, Focus::Made(_)) {
            break;
        }
        chosen.into_iter().for_each(|place| candidates[place].deepen(search, depth));
        sort(&mut candidates);
        // A play from far down may have come first. Those that it passed then need the same depth.
        while let Some(passed) =
            candidates.iter().position(|other| other.depth() < depth && other.loss(&candidates[0]) < 0.0)
        {
            candidates[passed].deepen(search, depth);
            sort(&mut candidates);
        }
    }

    let best = &candidates[0];
    let ranked = |candidate: &Candidate| {
        let (loss, depth) = (candidate.loss(best).max(0.0), candidate.depth());
        RankedPlay {
            play: candidate.play.made(board, mover),
            equity: best.values[best.depth()].equities[PRESENT] - loss,
            loss,
            depth: depth as u8,
            chances: Chances::from(candidate.values[depth].chances)
                .settled(&candidate.leaf.after, Player::White),
        }
    };
    let mut ranked: Vec<RankedPlay> = candidates.iter().map(ranked).collect();
    ranked.sort_by(|a, b| a.loss.total_cmp(&b.loss));
    ranked
}

/// The places of the plays that go on to `depth`.
fn choose(candidates: &[Candidate], depth: usize, filter: &Filter, focus: Focus) -> Vec<usize> {
    let distance = |place: usize| candidates[place].distance(&candidates[0]);
    let is_close =
        |&place: &usize| candidates[place].depth() + 1 == depth && distance(place) <= filter.play_margin;
    let mut chosen: Vec<usize> = (1..candidates.len()).filter(is_close).collect();
    chosen.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    chosen.truncate(filter.plays - 1);
    chosen.push(0);
    match focus {
        Focus::Made(made) => {
            chosen.extend(candidates.iter().position(|candidate| candidate.leaf.after == made))
        }
        Focus::Best(count) => chosen.extend(0..count.min(candidates.len())),
    }
    chosen.sort_unstable();
    chosen.dedup();
    chosen
}

/// The deepest first, and the best first among those.
fn sort(candidates: &mut [Candidate]) {
    let key = |candidate: &Candidate| {
        let value = &candidate.values[candidate.depth()];
        (candidate.depth(), (value.equities[PRESENT] * 1e5).round(), value.merit())
    };
    candidates.sort_by(|a, b| {
        let (a, b) = (key(a), key(b));
        b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)).then(b.2.total_cmp(&a.2))
    });
}
