//! Ranks the plays of a roll, spending depth only where the choice is close or an error is about to be named.

use serde::{Deserialize, Serialize};

use super::evaluation::{Evaluation, Source};
use super::level::Sieve;
use super::search::{Leaf, Search, Value};
use crate::rules::{Board, PackedPlay, Player, Position, Roll, fill_plays};

/// A legal play, and what it is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedPlay {
    pub play: PackedPlay,
    /// Its equity is the best play's less `loss`, so that plays of different depths can stand in one list.
    pub evaluation: Evaluation,
    /// Against the best play, both at this play's depth.
    pub loss: f32,
}

/// Which plays must be searched as deep as the best. A play is named by the board that it leaves.
#[derive(Clone, Copy, Debug)]
pub enum Focus<'a> {
    /// The play that was made. If it is clearly best, the search stops early.
    Made(Board),
    /// The `first` few, whether they are close or not, and those that are `named`.
    Best { first: usize, named: &'a [Board] },
}

impl Focus<'_> {
    pub(super) fn names(&self, board: &Board) -> bool {
        match self {
            Self::Made(made) => made == board,
            Self::Best { named, .. } => named.contains(board),
        }
    }
}

/// A play on its way through the depths.
struct Contender {
    play: PackedPlay,
    leaf: Leaf,
    /// The focus names this play.
    is_named: bool,
    /// Its values at depth 0, 1 and so on.
    values: Vec<Value>,
}

impl Contender {
    fn depth(&self) -> usize {
        self.values.len() - 1
    }

    fn deepen(&mut self, search: &mut Search<'_>, depth: usize) {
        for depth in self.values.len()..=depth {
            let at_depth = |depth: u8| search.after_play(&self.leaf, search.asker, depth);
            self.values.push(Value::steadied(depth as u8, at_depth));
        }
    }

    /// The smaller of the losses at this play's depth and the one before. Odd and even depths err in opposite
    /// ways, so a play that is close at either deserves another look.
    fn distance(&self, best: &Self) -> f32 {
        self.loss(best).min(self.loss_at(self.depth().saturating_sub(1), best))
    }

    /// Against `best`, at this play's depth.
    fn loss(&self, best: &Self) -> f32 {
        self.loss_at(self.depth(), best)
    }

    fn loss_at(&self, depth: usize, best: &Self) -> f32 {
        best.values[depth].equity() - self.values[depth].equity()
    }

    fn ranked(&self, best: &Self, search: &Search<'_>) -> RankedPlay {
        let depth = self.depth();
        let loss = self.loss(best).max(0.0);
        let is_solved = search.is_exact(&self.leaf.after) && search.is_exact(&best.leaf.after);
        let evaluation = Evaluation {
            equity: best.values[best.depth()].equity() - loss,
            chances: self.values[depth].chances.settled(&self.leaf.after, Player::White),
            source: if is_solved { Source::Exact } else { Source::Search { depth: depth as u8 } },
        };
        RankedPlay { play: self.play, evaluation, loss }
    }
}

/// Every legal play of the player on roll, best first.
pub fn rank(
    search: &mut Search<'_>,
    position: &Position,
    roll: Roll,
    focus: Focus<'_>,
    sieves: &[Sieve],
) -> Vec<RankedPlay> {
    let mut contenders = contenders(search, position, roll, focus);
    if contenders.is_empty() {
        return Vec::new();
    }
    sort(&mut contenders);
    for (depth, sieve) in (1..).zip(sieves) {
        let chosen = choose(&contenders, depth, sieve, focus);
        if chosen.len() < 2 && matches!(focus, Focus::Made(_)) {
            break;
        }
        for place in chosen {
            contenders[place].deepen(search, depth);
        }
        sort(&mut contenders);
        // A play from far down may have come first. Those that it passed then need the same depth.
        while let Some(passed) =
            contenders.iter().position(|other| other.depth() < depth && other.loss(&contenders[0]) < 0.0)
        {
            contenders[passed].deepen(search, depth);
            sort(&mut contenders);
        }
    }
    let mut ranked: Vec<RankedPlay> =
        contenders.iter().map(|play| play.ranked(&contenders[0], search)).collect();
    ranked.sort_by(|a, b| a.loss.total_cmp(&b.loss));
    ranked
}

/// Every legal play with its value at depth 0.
fn contenders(search: &mut Search<'_>, position: &Position, roll: Roll, focus: Focus<'_>) -> Vec<Contender> {
    let mover = position.now.on_roll;
    let board = position.now.board.seen_by(mover);
    let mut plays = Vec::new();
    fill_plays(&board, Player::White, roll, &mut plays);
    search.judge_plays(&board, search.asker, &plays, true);
    let contender = |(&play, &leaf): (&PackedPlay, &Leaf)| Contender {
        play,
        leaf,
        is_named: focus.names(&leaf.after.seen_by(mover)),
        values: vec![leaf.value],
    };
    plays.iter().zip(&search.leaves).map(contender).collect()
}

/// The places of the plays that go on to `depth`.
fn choose(contenders: &[Contender], depth: usize, sieve: &Sieve, focus: Focus<'_>) -> Vec<usize> {
    let distance = |place: usize| contenders[place].distance(&contenders[0]);
    let is_close =
        |&place: &usize| contenders[place].depth() + 1 == depth && distance(place) <= sieve.play_margin;
    let mut chosen: Vec<usize> = (1..contenders.len()).filter(is_close).collect();
    chosen.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    chosen.truncate(sieve.plays - 1);
    chosen.push(0);
    chosen.extend((0..contenders.len()).filter(|&place| contenders[place].is_named));
    if let Focus::Best { first, .. } = focus {
        chosen.extend(0..first.min(contenders.len()));
    }
    chosen.sort_unstable();
    chosen.dedup();
    chosen
}

/// The deepest first, and the best first among those.
fn sort(contenders: &mut [Contender]) {
    let value = |contender: &Contender| contender.values[contender.depth()];
    let equity = |contender: &Contender| (value(contender).equity() * 1e5).round();
    contenders.sort_by(|a, b| {
        let by_depth = b.depth().cmp(&a.depth());
        by_depth.then(equity(b).total_cmp(&equity(a))).then(value(b).merit().total_cmp(&value(a).merit()))
    });
}
