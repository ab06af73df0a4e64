//! Where the training games start. Ordinary play hardly ever reaches the positions that a network finds hardest,
//! so most labels come from games that are set up to lead there.

use std::ops::RangeInclusive;

use fastrand::Rng;

use bgtool::internals::engine::estimate::needs_evaluator;
use bgtool::internals::engine::networks::Specialty;
use bgtool::internals::rules::{Board, ByPlayer, CHECKERS, Player, Variant};

/// A kind of position to start a game from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Start {
    Backgammon,
    Nackgammon,
    /// The starting position after many hits, which often becomes a back game.
    SentBack,
    /// Up to thirteen checkers back, against a player who has hardly begun to come home.
    DeepBackGame,
    /// Two to four anchors against a player who is coming home.
    BackGame,
    /// A late hit, with the checker to be kept behind a prime in the home board.
    Containment,
    /// A prime far from home, which has to be rolled round the board in front of a checker.
    Snake,
    PrimeAgainstPrime,
    /// No contact, with any number of checkers off, as after a late hit.
    Race,
    /// Checkers dropped anywhere, as in a position that was set up.
    Scattered,
    /// A position of an earlier game on which the search and the evaluator were far apart.
    Disputed,
}

/// How many of a hundred labels come from the games of each start.
pub fn shares(specialty: Specialty) -> [(Start, u32); 11] {
    let share = |general: u32, back_games: u32, races: u32| match specialty {
        Specialty::General => general,
        Specialty::BackGames => back_games,
        Specialty::Races => races,
    };
    [
        (Start::Backgammon, share(29, 14, 42)),
        (Start::Nackgammon, share(3, 2, 0)),
        (Start::SentBack, share(23, 22, 0)),
        (Start::DeepBackGame, share(22, 31, 0)),
        (Start::BackGame, share(10, 18, 10)),
        (Start::Containment, share(3, 3, 10)),
        (Start::Snake, share(3, 3, 0)),
        (Start::PrimeAgainstPrime, share(1, 1, 0)),
        (Start::Race, share(0, 0, 30)),
        (Start::Scattered, share(1, 1, 5)),
        (Start::Disputed, share(5, 5, 3)),
    ]
}

const BAR: usize = 25;

/// One player's checkers on each point and on the bar, in that player's numbering. The rest are off.
type CheckerCounts = [u8; 26];

impl Start {
    /// A board of this kind with White to roll, or `None` for [`Start::Disputed`], which only a game can give.
    pub fn board(self, rng: &mut Rng) -> Option<Board> {
        loop {
            let mut sides = match self {
                Self::Backgammon => return Some(Variant::Backgammon.starting_board()),
                Self::Nackgammon => return Some(Variant::Nackgammon.starting_board()),
                Self::Disputed => return None,
                Self::SentBack => sent_back(rng),
                Self::DeepBackGame => deep_back_game(rng),
                Self::BackGame => back_game(rng),
                Self::Containment => trapped(2..=7, rng),
                Self::Snake => trapped(8..=18, rng),
                Self::PrimeAgainstPrime => prime_against_prime(rng),
                Self::Race => race(rng),
                Self::Scattered => scattered(rng),
            };
            rng.shuffle(&mut sides);
            if let Ok(board) = Board::new(ByPlayer(sides), CHECKERS)
                && needs_evaluator(&board)
                && needs_evaluator(&board.swapped())
            {
                return Some(board);
            }
        }
    }
}

fn checkers_left(side: &CheckerCounts) -> u8 {
    CHECKERS.saturating_sub(side.iter().sum())
}

/// Drops `checkers` one by one on those of `points` that `opponent` has left free.
fn spread(
    side: &mut CheckerCounts,
    checkers: u8,
    points: RangeInclusive<usize>,
    opponent: &CheckerCounts,
    rng: &mut Rng,
) {
    let free: Vec<usize> = points.filter(|&point| opponent[BAR - point] == 0).collect();
    for _ in 0..checkers {
        side[rng.choice(&free).copied().unwrap_or(BAR)] += 1;
    }
}

fn sent_back(rng: &mut Rng) -> [CheckerCounts; 2] {
    let most = rng.u8(3..=9);
    let fewer = if rng.u8(..4) == 0 { rng.u8(..=most) } else { rng.u8(..=2) };
    [most, fewer].map(|hits| {
        let mut side = *Variant::Backgammon.starting_board().counts(Player::White);
        for _ in 0..hits {
            // The six point stays made, as it does in nearly every game.
            let sources =
                [6, 6, 8, 13, 13].into_iter().filter(|&point| side[point] > 2 * u8::from(point == 6));
            if let Some(from) = rng.choice(sources.collect::<Vec<_>>()) {
                side[from] -= 1;
                side[rng.choice([18, 20, 20, 21, 21, 22, 22, 23, 23, 24, BAR]).unwrap_or(BAR)] += 1;
            }
        }
        side
    })
}

fn deep_back_game(rng: &mut Rng) -> [CheckerCounts; 2] {
    let mut leader = *Variant::Backgammon.starting_board().counts(Player::White);
    for _ in 0..rng.u8(..=2) {
        let from = rng.choice([8, 13, 13, 24]).unwrap_or(13);
        if leader[from] >= 2 {
            leader[from] -= 2;
            leader[rng.choice([4, 5, 7, 9, 10, 11]).unwrap_or(7)] += 2;
        }
    }

    let mut defender = CheckerCounts::default();
    let mut anchors: Vec<usize> = (18..=24).filter(|&point| leader[BAR - point] == 0).collect();
    rng.shuffle(&mut anchors);
    for &anchor in anchors.iter().take(rng.usize(2..=4)) {
        defender[anchor] = 2;
    }
    defender[6] = 2;
    spread(&mut defender, rng.u8(1..=5), 14..=24, &leader, rng);
    let spares = checkers_left(&defender);
    spread(&mut defender, spares, 6..=rng.usize(8..=16), &leader, rng);
    [defender, leader]
}

fn back_game(rng: &mut Rng) -> [CheckerCounts; 2] {
    let mut defender = CheckerCounts::default();
    let mut anchors = [20, 21, 22, 23, 24];
    rng.shuffle(&mut anchors);
    for &anchor in &anchors[..rng.choice([2, 2, 2, 3, 3, 4]).unwrap_or(2)] {
        defender[anchor] = 2;
    }
    defender[6] = 2;

    let mut leader = CheckerCounts::default();
    for point in 4..=9 {
        if defender[BAR - point] == 0 && (point == 6 || rng.u8(..3) > 0) {
            leader[point] = 2;
        }
    }
    spread(&mut leader, rng.u8(..=4).saturating_sub(2), 14..=24, &defender, rng);
    let spares = checkers_left(&leader);
    spread(&mut leader, spares, 4..=rng.usize(8..=16), &defender, rng);

    spread(&mut defender, rng.u8(..=3), 14..=BAR, &leader, rng);
    let spares = checkers_left(&defender);
    spread(&mut defender, spares, 3..=rng.usize(8..=18), &leader, rng);
    [defender, leader]
}

/// A prime whose front is one of `fronts`, and behind it the last checkers of a player whose others are home or off.
fn trapped(fronts: RangeInclusive<usize>, rng: &mut Rng) -> [CheckerCounts; 2] {
    let mut holder = CheckerCounts::default();
    let front = rng.usize(fronts);
    holder[front..front + rng.choice([3, 4, 5, 5, 6, 6]).unwrap_or(6)].fill(2);

    let mut victim = CheckerCounts::default();
    let stragglers = rng.choice([1, 1, 1, 2, 2, 3]).unwrap_or(1);
    spread(&mut victim, stragglers, BAR + 1 - front..=BAR, &holder, rng);
    let off = if rng.bool() { 0 } else { rng.u8(1..=12) };
    spread(&mut victim, CHECKERS - stragglers - off, 1..=rng.usize(2..=6), &holder, rng);

    let spares = checkers_left(&holder);
    spread(&mut holder, spares, front - 1..=rng.usize(front + 6..=24), &victim, rng);
    [holder, victim]
}

fn prime_against_prime(rng: &mut Rng) -> [CheckerCounts; 2] {
    let fronts = [rng.usize(2..=5), rng.usize(2..=5)];
    let mut sides = [CheckerCounts::default(); 2];
    for (side, front) in sides.iter_mut().zip(fronts) {
        side[front..front + rng.usize(4..=6)].fill(2);
    }
    for own in 0..2 {
        let opponent = sides[1 - own];
        spread(&mut sides[own], rng.u8(1..=3), BAR + 1 - fronts[1 - own]..=BAR, &opponent, rng);
        let spares = checkers_left(&sides[own]);
        spread(&mut sides[own], spares, fronts[own]..=13, &opponent, rng);
    }
    sides
}

fn race(rng: &mut Rng) -> [CheckerCounts; 2] {
    // A close race teaches the chance to win, and a lopsided one the chance of a gammon.
    let widest_lead = if rng.u8(..4) == 0 { usize::MAX } else { 16 };
    let pips = |side: &CheckerCounts| (0..BAR).map(|point| point * usize::from(side[point])).sum::<usize>();
    loop {
        let farthest = rng.usize(6..=23);
        let first = racing_side(farthest, &CheckerCounts::default(), rng);
        let second = racing_side(BAR - 1 - farthest, &first, rng);
        if pips(&first).abs_diff(pips(&second)) <= widest_lead {
            return [first, second];
        }
    }
}

/// Checkers on no point above `farthest`, most of them home.
fn racing_side(farthest: usize, opponent: &CheckerCounts, rng: &mut Rng) -> CheckerCounts {
    let mut side = CheckerCounts::default();
    let checkers = if rng.bool() { CHECKERS } else { rng.u8(1..CHECKERS) };
    if farthest > 6 {
        let most_outside = if checkers == CHECKERS { 9 } else { checkers.min(3) };
        spread(&mut side, rng.u8(..=most_outside), 7..=farthest, opponent, rng);
    }
    let at_home = checkers - side.iter().sum::<u8>();
    // Half of the home boards reach the six point, and the others have been played down.
    let highest = rng.usize(2..=9).min(6).min(farthest);
    spread(&mut side, at_home, rng.usize(1..=3).min(highest)..=highest, opponent, rng);
    side
}

fn scattered(rng: &mut Rng) -> [CheckerCounts; 2] {
    let mut sides = [CheckerCounts::default(); 2];
    for own in 0..2 {
        let mut left = if rng.u8(..4) == 0 { rng.u8(1..=CHECKERS) } else { CHECKERS };
        let farthest = rng.usize(6..=BAR);
        for _ in 0..100 {
            let point = rng.usize(1..=if left > 4 { farthest } else { BAR });
            let stack = rng.u8(1..=3).min(left);
            if sides[1 - own][BAR - point] == 0 {
                sides[own][point] += stack;
                left -= stack;
            }
        }
    }
    sides
}
