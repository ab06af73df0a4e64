//! Where the checkers stand, and how one of them moves.

use std::hint::select_unpredictable;

use super::{ByPlayer, Die, Player, Point, PointSet, Step};

/// The checkers each player has, except in Hypergammon.
pub const CHECKERS: u8 = 15;

const HOME: PointSet = PointSet::range(1, 6);
const POINTS: PointSet = PointSet::range(1, 24);

/// One player's checkers. The masks repeat the counts so that a step is judged without a loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Checkers {
    counts: [u8; 26],
    /// Points and bar with at least one checker.
    occupied: PointSet,
    /// Points with two or more, as the opponent numbers them.
    blocks: PointSet,
}

impl Checkers {
    #[inline]
    fn set(&mut self, point: Point, count: u8) {
        self.counts[point.index()] = count;
        let bits = BITS[point.index()];
        self.occupied.0 = self.occupied.0 & !bits.occupied | if count > 0 { bits.occupied } else { 0 };
        self.blocks.0 = self.blocks.0 & !bits.blocks | if count > 1 { bits.blocks } else { 0 };
    }

    /// As two calls of `set`, knowing that `from` can only lose its bits and `to` only gain them.
    #[inline(always)]
    fn shift(&mut self, from: Point, to: Point) {
        let left = self.counts[from.index()] - 1;
        let landed = self.counts[to.index()] + 1;
        self.counts[from.index()] = left;
        self.counts[to.index()] = landed;
        let from = BITS[from.index()];
        let to = BITS[to.index()];
        let only_if = |is_set: bool, bit: u32| select_unpredictable(is_set, bit, 0);
        self.occupied.0 = self.occupied.0 ^ only_if(left == 0, from.occupied) | to.occupied;
        self.blocks.0 = self.blocks.0 ^ only_if(left == 1, from.blocks) | only_if(landed > 1, to.blocks);
    }
}

/// A place's bit in each mask of a [`Side`], or none where the mask leaves the place out.
#[derive(Clone, Copy)]
struct Bits {
    occupied: u32,
    blocks: u32,
}

const BITS: [Bits; 26] = {
    let mut bits = [Bits { occupied: 0, blocks: 0 }; 26];
    let mut place = 1;
    while place < 26 {
        bits[place] = Bits { occupied: 1 << place, blocks: 1 << (25 - place) & POINTS.0 };
        place += 1;
    }
    bits
};

/// Why some checker counts are no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("{} has {count} checkers; the most is {most}", .player.colour())]
    TooManyCheckers { player: Player, count: u32, most: u8 },
    #[error("both colours stand on White's {} point", .0.number())]
    SharedPoint(Point),
}

/// A board in 128 bits. Two boards of one variant are equal exactly when their keys are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoardKey(pub(crate) [u64; 2]);

/// Both players' checkers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board(ByPlayer<Checkers>);

impl Board {
    /// A board from each player's counts on points 1 to 24 and the bar. The rest of `checkers` are off.
    pub fn new(counts: ByPlayer<[u8; 26]>, checkers: u8) -> Result<Self, BoardError> {
        let mut board = Self::default();
        for player in Player::BOTH {
            let count: u32 = counts[player][1..].iter().copied().map(u32::from).sum();
            if count > u32::from(checkers) {
                return Err(BoardError::TooManyCheckers { player, count, most: checkers });
            }
            for point in Point::all() {
                board.0[player].set(point, counts[player][point.index()]);
            }
            board.0[player].set(Point::OFF, checkers - count as u8);
        }
        let shared = board.occupied(Player::White).and(board.occupied(Player::Black).opposite()).and(POINTS);
        shared.highest().map_or(Ok(board), |point| Err(BoardError::SharedPoint(point)))
    }

    /// The same layout of (point, checkers) for both players, with none off.
    pub(super) fn symmetric(layout: &[(u8, u8)]) -> Self {
        let mut side = Checkers::default();
        for (point, count) in layout.iter().filter_map(|&(number, count)| Some((Point::new(number)?, count)))
        {
            side.set(point, count);
        }
        Self(ByPlayer([side, side]))
    }

    /// The board with the colours exchanged.
    pub fn swapped(&self) -> Self {
        Self(self.0.swapped())
    }

    /// The board with `player` as White. It is its own inverse.
    pub fn seen_by(&self, player: Player) -> Self {
        if player == Player::White { *self } else { self.swapped() }
    }

    /// Checkers off, on points 1 to 24, and on the bar.
    pub fn counts(&self, player: Player) -> &[u8; 26] {
        &self.0[player].counts
    }

    pub fn count(&self, player: Player, point: Point) -> u8 {
        self.0[player].counts[point.index()]
    }

    /// How many checkers `player` plays with.
    pub fn checkers(&self, player: Player) -> u8 {
        self.counts(player).iter().sum()
    }

    pub fn pips(&self, player: Player) -> u32 {
        self.counts(player).iter().zip(0..).map(|(&count, pips)| u32::from(count) * pips).sum()
    }

    /// The points, and the bar, on which `player` has a checker.
    pub fn occupied(&self, player: Player) -> PointSet {
        self.0[player].occupied
    }

    /// The points on which `player` has two or more checkers.
    pub fn made(&self, player: Player) -> PointSet {
        self.0[player].blocks.opposite()
    }

    /// The points on which `player` has a lone checker.
    pub fn blots(&self, player: Player) -> PointSet {
        self.occupied(player).and(POINTS).without(self.made(player))
    }

    /// The points on which `player` may not land.
    pub fn blocked(&self, player: Player) -> PointSet {
        self.0[player.opponent()].blocks
    }

    /// The points on which `player` would hit.
    pub fn targets(&self, player: Player) -> PointSet {
        self.blots(player.opponent()).opposite()
    }

    pub fn is_on_bar(&self, player: Player) -> bool {
        self.occupied(player).contains(Point::BAR)
    }

    pub fn is_home(&self, player: Player) -> bool {
        self.occupied(player).without(HOME).is_empty()
    }

    pub fn has_borne_off_all(&self, player: Player) -> bool {
        self.occupied(player).is_empty()
    }

    /// Whether `player` is on the bar against a closed board, so that no roll can be played.
    pub fn is_shut_out(&self, player: Player) -> bool {
        self.is_on_bar(player) && PointSet::range(19, 24).without(self.blocked(player)).is_empty()
    }

    /// Whether some checker has yet to pass an opposing one.
    pub fn has_contact(&self) -> bool {
        match Player::BOTH.map(|player| self.occupied(player).highest()) {
            [Some(white), Some(black)] => white > black.opposite(),
            _ => false,
        }
    }

    /// The places from which `player` may play `die`.
    #[inline(always)]
    pub fn origins(&self, player: Player, die: Die) -> PointSet {
        let own = self.occupied(player);
        let pips = die.pips();
        let movers = if self.is_on_bar(player) { PointSet::EMPTY.with(Point::BAR) } else { own };
        let origins =
            movers.without(PointSet(self.blocked(player).0 << pips)).without(PointSet::range(0, pips));
        if !self.is_home(player) {
            return origins;
        }
        let bearing_off = own.highest().map_or(0, |farthest| own.0 & 1 << pips.min(farthest.number()));
        PointSet(origins.0 | bearing_off)
    }

    /// Whether `from` is one of [`Board::origins`], told without the others where no checker is borne off.
    #[inline(always)]
    pub fn allows(&self, player: Player, from: Point, die: Die) -> bool {
        let to = from.advanced(die);
        if to == Point::OFF {
            return self.origins(player, die).contains(from);
        }
        self.occupied(player).contains(from)
            & (self.is_on_bar(player) == (from == Point::BAR))
            & !self.blocked(player).contains(to)
    }

    /// The step from one of [`Board::origins`], without making it.
    #[inline(always)]
    pub fn peek(&self, player: Player, from: Point, die: Die) -> Step {
        let to = from.advanced(die);
        Step { from, to, hit: (to != Point::OFF) & (self.count(player.opponent(), to.opposite()) == 1) }
    }

    /// Moves a checker from one of [`Board::origins`].
    #[inline(always)]
    pub fn step(&mut self, player: Player, from: Point, die: Die) -> Step {
        let step = self.peek(player, from, die);
        self.0[player].shift(from, step.to);
        if step.hit {
            self.0[player.opponent()].shift(step.to.opposite(), Point::BAR);
        }
        step
    }

    /// Four bits for the checkers on each point and each bar, and one bit for each point that White holds.
    #[inline(always)]
    pub fn key(&self) -> BoardKey {
        let [white, black] = Player::BOTH.map(|player| self.counts(player));
        let eight =
            |counts: &[u8; 26], first: usize| counts[first..].first_chunk().copied().unwrap_or_default();
        // No point holds both colours, so the two counts can share its place.
        let points = |first: usize| {
            u64::from_le_bytes(eight(white, first)) | u64::from_be_bytes(eight(black, 18 - first))
        };
        let outer = points(17);
        let rest = (self.occupied(Player::White).and(POINTS).0 << 7) | u32::from(white[25] << 4 | black[25]);
        BoardKey([points(1) | points(9) << 4, (outer | outer >> 28) << 32 | u64::from(rest)])
    }
}
