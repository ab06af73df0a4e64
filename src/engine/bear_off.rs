//! The one-sided bear-off table: how many rolls each home board takes under the play that needs fewest.
//!
//! A home board is worked out when it is first asked for, so a short ending never waits for the whole table.

use std::sync::{LazyLock, OnceLock};

use tinyvec::ArrayVec;

use crate::rules::{Board, ByPlayer, CHECKERS, Die, PackedPlay, Player, Roll, fill_plays};

/// Fifteen checkers or fewer on six points, in any way.
const HOME_BOARDS: usize = 54_264;
/// Every roll moves at least three pips, and the farthest home board has 90.
const MOST_ROLLS: usize = 32;
pub const PIPS_PER_ROLL: f64 = 49.0 / 6.0;
/// A play that needs at most this many rolls more than the fastest is sound, as it may suit the cube better.
const AS_FAST: f64 = 0.03;
/// A play that needs this many rolls more than the fastest is never sound.
const TOO_SLOW: f64 = 0.3;

/// The chance of needing exactly 0, 1, 2 … rolls.
pub type RollsNeeded = [f64; MOST_ROLLS];

/// Pascal's triangle, as far as fifteen checkers on six points need it.
const CHOOSE: [[usize; 7]; 21] = {
    let mut triangle = [[1, 0, 0, 0, 0, 0, 0]; 21];
    let mut n = 1;
    while n < 21 {
        let mut k = 1;
        while k < 7 {
            triangle[n][k] = triangle[n - 1][k - 1] + triangle[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    triangle
};

static TABLE: LazyLock<Vec<OnceLock<Solved>>> =
    LazyLock::new(|| std::iter::repeat_with(OnceLock::new).take(HOME_BOARDS).collect());

/// One player's checkers, all home, by their number in the table. Every move lowers that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct HomeBoard(u16);

struct Solved {
    mean_rolls: f64,
    details: Box<Continuations>,
}

#[derive(Default)]
struct Continuations {
    /// For each die, the fastest board after playing it once, twice and three times.
    after_die: [[HomeBoard; 3]; 6],
    /// For each roll, the board that its fastest play leaves.
    after_roll: [HomeBoard; 21],
    rolls_needed: OnceLock<Box<RollsNeeded>>,
    sound_plays: OnceLock<Box<SoundPlays>>,
}

/// The plays of a home board that can be right against some opponent.
#[derive(Default)]
pub struct SoundPlays {
    /// The plays of each roll.
    pub by_roll: [Vec<PackedPlay>; 21],
    /// Each set of boards that a roll offers, with the chance of such a roll.
    pub offers: Vec<(f32, Vec<HomeBoard>)>,
}

impl HomeBoard {
    /// Every checker is off.
    pub const EMPTY: Self = Self(0);

    /// The checkers of `player`, which must all be home.
    pub fn of(board: &Board, player: Player) -> Self {
        let counts = board.counts(player);
        let mut total = 0;
        let mut number = 0;
        for (place, point) in (1..=6).rev().enumerate() {
            total += usize::from(counts[point]);
            number += CHOOSE[total + place][place + 1];
        }
        Self(number as u16)
    }

    /// The checkers on the 6 point, on the 5 point or higher, and so on down.
    fn totals(self) -> [usize; 6] {
        let mut totals = [0; 6];
        let mut rest = usize::from(self.0);
        for place in (0..6).rev() {
            let term = |total: usize| CHOOSE[total + place][place + 1];
            totals[place] = (1..=usize::from(CHECKERS)).take_while(|&total| term(total) <= rest).count();
            rest -= term(totals[place]);
        }
        totals
    }

    /// These checkers as White's, with none of Black's.
    fn board(self) -> Board {
        let mut counts = [0; 26];
        let mut higher = 0;
        for (total, point) in self.totals().into_iter().zip((1..=6).rev()) {
            counts[point] = (total - higher) as u8;
            higher = total;
        }
        Board::new(ByPlayer([counts, [0; 26]]), CHECKERS).unwrap_or_default()
    }

    /// For each die, the boards that it can lead to.
    fn successors(self) -> [ArrayVec<[Self; 6]>; 6] {
        // Leaving a point lowers one term of the number. These are the sums of that, from the ace point up.
        let mut lowered = [0; 7];
        let totals = self.totals();
        for (place, point) in (0..6).rev().zip(1..) {
            lowered[point] = lowered[point - 1] + CHOOSE[(totals[place] + place).max(1) - 1][place] as u16;
        }
        let board = self.board();
        Die::ALL.map(|die| {
            let origins = board.origins(Player::White, die);
            origins
                .map(|from| Self(self.0 - (lowered[from.index()] - lowered[from.advanced(die).index()])))
                .collect()
        })
    }

    #[inline]
    fn solved(self) -> &'static Solved {
        TABLE[usize::from(self.0)].get_or_init(|| self.solve())
    }

    fn solve(self) -> Solved {
        let mut details = Box::<Continuations>::default();
        if self == Self::EMPTY {
            return Solved { mean_rolls: 0.0, details };
        }
        let successors = self.successors();
        let starts: [FastestFrom; 6] = std::array::from_fn(|die| FastestFrom::of(&successors[die], die));
        details.after_die = starts.each_ref().map(|start| [0, 1, 2].map(|times| start.repeated[times].board));
        let mut mean_rolls = 1.0;
        for roll in Roll::all() {
            let [high, low] = roll.numbers().map(|number| usize::from(number - 1));
            let mut best = if high == low { starts[high].repeated[3] } else { starts[high].then[low] };
            if high != low {
                best.consider(starts[low].then[high].board);
            }
            details.after_roll[roll.index()] = best.board;
            mean_rolls += f64::from(roll.ways()) / 36.0 * best.mean_rolls;
        }
        Solved { mean_rolls, details }
    }

    pub fn mean_rolls(self) -> f64 {
        self.solved().mean_rolls
    }

    pub fn rolls_needed(self) -> &'static RollsNeeded {
        let details = &self.solved().details;
        details.rolls_needed.get_or_init(|| {
            let mut needed = Box::new([0.0; MOST_ROLLS]);
            if self == Self::EMPTY {
                needed[0] = 1.0;
                return needed;
            }
            for (roll, next) in Roll::all().zip(details.after_roll) {
                let chance = f64::from(roll.ways()) / 36.0;
                for (sum, later) in needed[1..].iter_mut().zip(next.rolls_needed()) {
                    *sum += chance * later;
                }
            }
            needed
        })
    }

    /// The chance that this board, about to roll, is off before the `opposing` one.
    pub fn win_chance(self, opposing: Self) -> f64 {
        let mut is_off = 0.0;
        let mut win = 0.0;
        for (own, opposing) in self.rolls_needed().iter().zip(opposing.rolls_needed()) {
            is_off += own;
            win += is_off * opposing;
        }
        win.min(1.0)
    }

    pub fn sound_plays(self) -> &'static SoundPlays {
        let details = &self.solved().details;
        details.sound_plays.get_or_init(|| {
            let board = self.board();
            let mut sound = Box::<SoundPlays>::default();
            let mut plays = Vec::new();
            for (roll, fastest) in Roll::all().zip(details.after_roll) {
                fill_plays(&board, Player::White, roll, &mut plays);
                let mut offered = Vec::new();
                for &play in &plays {
                    let after = Self::of(&play.made(&board, Player::White).after, Player::White);
                    if after.rivals(fastest) {
                        sound.by_roll[roll.index()].push(play);
                        offered.push(after);
                    }
                }
                offered.sort_unstable();
                let chance = roll.ways() as f32 / 36.0;
                match sound.offers.iter_mut().find(|(_, known)| *known == offered) {
                    Some((sum, _)) => *sum += chance,
                    None => sound.offers.push((chance, offered)),
                }
            }
            sound
        })
    }

    /// Whether this board is about as fast as the `fastest`, or likelier to be off within some number of rolls.
    fn rivals(self, fastest: Self) -> bool {
        let slower = self.mean_rolls() - fastest.mean_rolls();
        if slower <= AS_FAST || slower >= TOO_SLOW {
            return slower <= AS_FAST;
        }
        let mut lead = 0.0;
        self.rolls_needed().iter().zip(fastest.rolls_needed()).any(|(own, other)| {
            lead += own - other;
            lead > 1e-9
        })
    }
}

/// The fastest of the boards considered so far. Of equals, the first stays.
#[derive(Clone, Copy)]
struct Fastest {
    board: HomeBoard,
    mean_rolls: f64,
}

impl Fastest {
    const NONE: Self = Self { board: HomeBoard::EMPTY, mean_rolls: f64::MAX };

    #[inline]
    fn consider(&mut self, board: HomeBoard) {
        let mean_rolls = board.mean_rolls();
        *self =
            std::hint::select_unpredictable(mean_rolls < self.mean_rolls, Self { board, mean_rolls }, *self);
    }
}

/// The fastest plays that begin with one die.
struct FastestFrom {
    /// After each second die.
    then: [Fastest; 6],
    /// After the first die has been played once, twice, three and four times.
    repeated: [Fastest; 4],
}

impl FastestFrom {
    /// `successors` are the boards after the first die, whose index is `die`.
    fn of(successors: &[HomeBoard], die: usize) -> Self {
        let mut fastest = Self { then: [Fastest::NONE; 6], repeated: [Fastest::NONE; 4] };
        for &next in successors {
            let after_die = &next.solved().details.after_die;
            for (then, after) in fastest.then.iter_mut().zip(after_die) {
                then.consider(after[0]);
            }
            fastest.repeated[0].consider(next);
            for (repeated, &after) in fastest.repeated[1..].iter_mut().zip(&after_die[die]) {
                repeated.consider(after);
            }
        }
        fastest
    }
}
