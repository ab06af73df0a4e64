//! A play as someone stated it, legal or not.

use tinyvec::ArrayVec;

use super::{Board, ByPlayer, Player, Point, PointSet, Steps};

/// One stated movement of a checker, by any distance and in either direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Leg {
    /// Where the checker starts.
    pub from: Point,
    /// Where it lands.
    pub to: Point,
    /// The leg is said to hit.
    pub marked: bool,
    /// The leg was stated together with the one before it, in a chain or by a count.
    pub joined: bool,
}

impl Leg {
    pub(crate) const fn new(from: Point, to: Point) -> Self {
        Self { from, to, marked: false, joined: false }
    }

    /// The pips that it moves, which are negative if it goes backwards.
    pub fn distance(self) -> i32 {
        i32::from(self.from.number()) - i32::from(self.to.number())
    }
}

/// The legs of a stated play. There is room for more than the four of a legal one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WrittenPlay {
    pub legs: ArrayVec<[Leg; 10]>,
}

impl WrittenPlay {
    /// The play with `leg` added, if there is room.
    pub fn with(mut self, leg: Leg) -> Option<Self> {
        self.legs.try_push(leg).is_none().then_some(self)
    }

    pub fn is_empty(&self) -> bool {
        self.legs.is_empty()
    }

    /// Whether any leg is said to hit.
    #[inline]
    pub fn has_marks(&self) -> bool {
        self.legs.iter().any(|leg| leg.marked)
    }

    /// How many checkers each place gains. Notation makes no difference to it.
    pub fn net_change(&self) -> [i8; 26] {
        let mut change = [0; 26];
        for leg in &self.legs {
            change[leg.from.index()] -= 1;
            change[leg.to.index()] += 1;
        }
        change
    }

    /// By how many checkers, over all places, the two plays leave different counts.
    pub fn distance_to(&self, other: &Self) -> usize {
        self.net_change()
            .into_iter()
            .zip(other.net_change())
            .map(|(own, other)| usize::from(own.abs_diff(other)))
            .sum()
    }

    /// How many pips the checkers of one play must move to stand as after the other.
    pub fn pips_apart(&self, other: &Self) -> u32 {
        let differences =
            self.net_change().into_iter().zip(other.net_change()).map(|(own, other)| i32::from(own - other));
        differences
            .fold((0, 0), |(carried, pips), difference| {
                (carried + difference, pips + i32::unsigned_abs(carried))
            })
            .1
    }

    pub fn landings(&self) -> PointSet {
        self.legs.iter().map(|leg| leg.to).collect()
    }

    /// The board if the play stands whatever the dice, or `None` if it describes no position.
    pub fn carried_out(&self, board: &Board, player: Player) -> Option<Board> {
        let mut own = *board.counts(player);
        let mut opposing = *board.counts(player.opponent());
        for (count, change) in own.iter_mut().zip(self.net_change()) {
            *count = count.checked_add_signed(change)?;
        }
        for point in self.landings().and(board.targets(player)) {
            opposing[point.opposite().index()] = 0;
            opposing[Point::BAR.index()] += 1;
        }
        Board::new(ByPlayer::seen_by(player, own, opposing), board.checkers(player)).ok()
    }

    /// Legs that take the checkers of `player` from one board to another, as far as there is room.
    pub fn between(before: &Board, after: &Board, player: Player) -> Self {
        let surplus = |more: Board, fewer: Board| {
            Point::all().rev().flat_map(move |point| {
                let count = more.count(player, point).saturating_sub(fewer.count(player, point));
                std::iter::repeat_n(point, count.into())
            })
        };
        let mut hits = before.targets(player).without(after.occupied(player.opponent()).opposite());
        surplus(*before, *after).zip(surplus(*after, *before)).fold(Self::default(), |play, (from, to)| {
            let leg = Leg { marked: hits.contains(to), ..Leg::new(from, to) };
            hits = hits.without(PointSet::EMPTY.with(to));
            play.with(leg).unwrap_or(play)
        })
    }
}

impl From<&Steps> for WrittenPlay {
    fn from(steps: &Steps) -> Self {
        Self {
            legs: steps.iter().map(|step| Leg { marked: step.hit, ..Leg::new(step.from, step.to) }).collect(),
        }
    }
}
