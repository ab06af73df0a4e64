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
            self.values.push(search.after_play(&self.leaf, search.asker, depth as u8));
        }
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

    for (depth, filter) in (1..).zip(filters) {
        let is_wanted = |place: usize, candidate: &Candidate| {
            let loss = candidate.loss(&candidates[0]);
            let is_close =
                place < filter.plays && candidate.depth() + 1 == depth && loss <= filter.play_margin;
            match focus {
                Focus::Made(made) if candidate.leaf.after == made.seen_by(mover) => {
                    [is_close || loss <= filter.clear_loss, true]
                }
                Focus::Made(_) => [is_close, false],
                Focus::Best(count) => [is_close || place < count, false],
            }
        };
        let wanted: Vec<[bool; 2]> =
            candidates.iter().enumerate().map(|(place, candidate)| is_wanted(place, candidate)).collect();
        if matches!(focus, Focus::Made(_)) && wanted.iter().filter(|[is_wanted, _]| *is_wanted).count() < 2 {
            break;
        }
        for (candidate, _) in candidates.iter_mut().zip(wanted).filter(|(_, wanted)| wanted.contains(&true)) {
            candidate.deepen(search, depth);
        }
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
