//! The race to save the gammon, counted: how soon a player can bring every checker home and bear one off.

use rustc_hash::FxHashMap;

use super::bear_off::HomeBoard;
use crate::rules::{Board, Player, PointSet, Roll};

/// The most checkers outside the home board in a race that is counted.
const MOST_OUTSIDE: usize = 7;
/// The most pips that they need to reach it.
const MOST_PIPS: u8 = 30;
/// Any race that is counted is as good as over within one roll fewer than this.
const ROLLS: usize = 8;
/// The most positions that are remembered between races.
const REMEMBERED: usize = 1 << 15;
/// A chance of 1. Chances are small whole numbers, so that one instruction compares all those of a position.
const CERTAIN: i16 = i16::MAX;

/// The chance that a checker is off already, within one more roll, within two, and so on.
/// Each has the plays that suit it best.
type OffWithin = [i16; ROLLS];

const NEVER: OffWithin = [0; ROLLS];
const ALREADY: OffWithin = [CERTAIN; ROLLS];

/// What matters about the checkers of a player who has none off.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Runner {
    /// The point of each checker outside the home board, the farthest first, and then zeros.
    outside: [u8; MOST_OUTSIDE],
    /// For points 1 to 6, whether there is a checker. Only the highest tells one checker from two or more, since
    /// clearing it lets a larger die bear off.
    home: [u8; 6],
}

impl Runner {
    /// `None` if the race is too long to count.
    fn of(board: &Board, player: Player) -> Option<Self> {
        let counts = board.counts(player);
        let mut runner = Self { outside: [0; MOST_OUTSIDE], home: std::array::from_fn(|at| counts[at + 1]) };
        let points = board.occupied(player).without(PointSet::range(1, 6));
        let checkers =
            points.flat_map(|point| std::iter::repeat_n(point.number(), counts[point.index()].into()));
        let mut pips = 0;
        for (place, point) in checkers.enumerate() {
            *runner.outside.get_mut(place)? = point;
            pips += point - 6;
        }
        if pips <= MOST_PIPS { Some(runner.simplified()) } else { None }
    }

    fn simplified(mut self) -> Self {
        self.outside.sort_unstable_by(|a, b| b.cmp(a));
        let highest = self.highest_home_point();
        for (count, point) in self.home.iter_mut().zip(1..) {
            *count = (*count).min(if point == highest { 2 } else { 1 });
        }
        self
    }

    fn highest_home_point(&self) -> usize {
        self.home.iter().rposition(|&count| count > 0).map_or(0, |at| at + 1)
    }

    fn is_home(&self) -> bool {
        self.outside[0] == 0
    }

    fn bears_off(&self, die: usize) -> bool {
        self.is_home() && (self.home[die - 1] > 0 || die > self.highest_home_point())
    }

    /// Shows `visit` each position that `die` can usefully lead to.
    fn each_move(self, die: usize, mut visit: impl FnMut(Self)) {
        for (place, &from) in self.outside.iter().enumerate().take_while(|&(_, &from)| from > 0) {
            if place > 0 && self.outside[place - 1] == from {
                continue;
            }
            let mut next = self;
            next.outside[place] = from - die as u8;
            if next.outside[place] <= 6 {
                next.home[usize::from(next.outside[place]) - 1] += 1;
                next.outside[place] = 0;
            }
            visit(next.simplified());
        }
        // Filling a gap or clearing the highest point can only pay when the last checker is nearly home.
        if self.outside[1] > 0 {
            return;
        }
        for from in (die + 1..=6).filter(|&from| self.home[from - 1] > 0) {
            let clears = from == self.highest_home_point() && self.home[from - 1] == 1;
            if clears || self.home[from - die - 1] == 0 {
                let mut next = self;
                next.home[from - 1] -= u8::from(clears);
                next.home[from - die - 1] += 1;
                visit(next.simplified());
            }
        }
    }
}

/// How soon a [`Runner`] has a checker off.
struct Prospects {
    rolling: OffWithin,
    /// For each die, with that die still to be played once, twice and three times in this turn.
    with_die: [[OffWithin; 3]; 6],
}

#[derive(Default)]
pub struct GammonRaces {
    places: FxHashMap<Runner, usize>,
    prospects: Vec<Prospects>,
}

impl GammonRaces {
    /// The chance that `loser`, who has no checker off, is gammoned by an opponent who is bearing off with no
    /// contact. It is `None` if the race is too long to count.
    pub fn gammon_chance(&mut self, board: &Board, loser: Player, on_roll: Player) -> Option<f32> {
        let runner = Runner::of(board, loser)?;
        if self.prospects.len() > REMEMBERED {
            self.places.clear();
            self.prospects.clear();
        }
        let place = self.solve(runner);
        let saved = &self.prospects[place].rolling[usize::from(on_roll == loser)..];
        let ended = &HomeBoard::of(board, loser.opponent()).rolls_needed()[1..];
        let gammoned = |(&ended, &saved): (&f64, &i16)| ended as f32 * f32::from(CERTAIN - saved);
        Some(ended.iter().zip(saved).map(gammoned).sum::<f32>() / f32::from(CERTAIN))
    }

    /// The place in `prospects` of those of `runner`.
    fn solve(&mut self, runner: Runner) -> usize {
        if let Some(&place) = self.places.get(&runner) {
            return place;
        }
        // For each first die: after each second die, and after that die alone has been played one to four times.
        let mut then = [[NEVER; 6]; 6];
        let mut repeated = [[NEVER; 4]; 6];
        for die in 0..6 {
            if runner.bears_off(die + 1) {
                then[die] = [ALREADY; 6];
                repeated[die] = [ALREADY; 4];
                continue;
            }
            runner.each_move(die + 1, |next| {
                let place = self.solve(next);
                let next = &self.prospects[place];
                for (best, with_second) in then[die].iter_mut().zip(&next.with_die) {
                    raise(best, &with_second[0]);
                }
                raise(&mut repeated[die][0], &next.rolling);
                for (best, with_more) in repeated[die][1..].iter_mut().zip(&next.with_die[die]) {
                    raise(best, with_more);
                }
            });
        }

        let mut ways = [0; ROLLS];
        let mut idle_ways = 0;
        for roll in Roll::all() {
            let [high, low] = roll.numbers().map(|number| usize::from(number - 1));
            let mut best = if high == low { repeated[high][3] } else { then[high][low] };
            raise(&mut best, &then[low][high]);
            idle_ways += if best == NEVER { roll.ways() as i32 } else { 0 };
            for (sum, chance) in ways.iter_mut().zip(best) {
                *sum += roll.ways() as i32 * i32::from(chance);
            }
        }
        let mut rolling = NEVER;
        for count in 1..ROLLS {
            // A roll that has no useful move leaves the chances as they were.
            rolling[count] = ((ways[count - 1] + idle_ways * i32::from(rolling[count - 1])) / 36) as i16;
        }
        let mut with_die = repeated.map(|[once, twice, thrice, _]| [once, twice, thrice]);
        // A die that has no useful move changes nothing.
        with_die.as_flattened_mut().iter_mut().for_each(|best| raise(best, &rolling));
        self.places.insert(runner, self.prospects.len());
        self.prospects.push(Prospects { rolling, with_die });
        self.prospects.len() - 1
    }
}

#[inline]
fn raise(best: &mut OffWithin, other: &OffWithin) {
    for (best, &other) in best.iter_mut().zip(other) {
        *best = other.max(*best);
    }
}
