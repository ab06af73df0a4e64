//! Places on the board, counted from one player's side.

use super::Die;

/// A place from its owner's side: 24 down to 1, with 25 for the bar and 0 for off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(u8);

impl Point {
    /// Where the checkers that are borne off lie.
    pub const OFF: Self = Self(0);
    /// Where the checkers that are hit wait.
    pub const BAR: Self = Self(25);

    /// The place with this number, or `None` above 25.
    pub const fn new(number: u8) -> Option<Self> {
        if number <= 25 { Some(Self(number)) } else { None }
    }

    /// Off, the 24 points and the bar.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=25).map(Self)
    }

    /// The 24 points.
    pub fn on_board() -> impl DoubleEndedIterator<Item = Self> {
        (1..=24).map(Self)
    }

    /// Its number, from 0 to 25.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its number, as an index into a list of checker counts.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether it is one of the 24 points.
    pub const fn is_on_board(self) -> bool {
        matches!(self.0, 1..=24)
    }

    /// The same point as the opponent numbers it. The bar and off change places.
    pub const fn opposite(self) -> Self {
        Self(25 - self.0)
    }

    /// Where a checker lands that moves from here with `die`.
    pub(crate) const fn advanced(self, die: Die) -> Self {
        Self(self.0.saturating_sub(die.pips()))
    }
}

/// A set of places as a bit mask. It iterates from the highest down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PointSet(pub(super) u32);

impl PointSet {
    pub const EMPTY: Self = Self(0);

    /// The places from `low` to `high`, both included.
    pub const fn range(low: u8, high: u8) -> Self {
        Self(((2 << high) - 1) & !((1 << low) - 1))
    }

    /// Bit 1 is the 1 point, and bit 25 the bar.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The places from which `die` leads into this set.
    pub const fn back(self, die: Die) -> Self {
        Self(self.0 << die.pips()).and(Self::range(1, 25))
    }

    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn with(self, point: Point) -> Self {
        Self(self.0 | 1 << point.0)
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn highest(self) -> Option<Point> {
        self.0.checked_ilog2().map(|bit| Point(bit as u8))
    }

    /// The length of the longest run of neighbouring points.
    pub fn longest_run(self) -> u32 {
        std::iter::successors(Some(self.0), |bits| Some(bits & bits >> 1))
            .take_while(|&bits| bits != 0)
            .count() as u32
    }

    /// The same points as the opponent numbers them.
    pub const fn opposite(self) -> Self {
        Self(self.0.reverse_bits() >> 6)
    }
}

impl Iterator for PointSet {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let point = self.highest()?;
        self.0 ^= 1 << point.0;
        Some(point)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, Self::with)
    }
}
