//! The chance to win a match from each score.

use std::sync::LazyLock;

use super::kazaross_xg2::{AFTER_CRAWFORD, BEFORE_CRAWFORD};
use crate::rules::{Player, Position, Win};

/// The published table is extended to this many points away.
const FARTHEST: usize = 128;
/// What a game between equal players pays, and how often. One game on, these shares give the published table's
/// last row to within 0.001.
const GAME: [(usize, f64); 4] = [(1, 0.38), (2, 0.42), (4, 0.17), (8, 0.03)];
/// The share of the trailer's wins that are gammons, from the Crawford game on.
const GAMMONS: f64 = 0.27;

/// Both tables are indexed by points away, so place 0 is a match already won.
struct MatchEquities {
    before_crawford: Vec<[f64; FARTHEST + 1]>,
    after_crawford: [f64; FARTHEST + 1],
}

static TABLES: LazyLock<MatchEquities> = LazyLock::new(|| {
    let mut before = vec![[0.0; FARTHEST + 1]; FARTHEST + 1];
    let mut after = [1.0; FARTHEST + 1];
    before[0] = [1.0; FARTHEST + 1];
    for trailer in 1..=FARTHEST {
        let must_win = |after: &[f64], cube: usize| {
            ((1.0 - GAMMONS) * after[trailer - cube] + GAMMONS * after[trailer - 2 * cube]) / 2.0
        };
        after[trailer] = AFTER_CRAWFORD.get(trailer - 1).copied().unwrap_or_else(|| must_win(&after, 2));
        for leader in 1..=trailer {
            let one_game_on = |&(points, share): &(usize, f64)| {
                share * (before[trailer - points][leader] + before[trailer][leader.saturating_sub(points)])
                    / 2.0
            };
            let chance = match BEFORE_CRAWFORD.get(trailer - 1) {
                Some(row) => row[leader - 1],
                None if leader == 1 => must_win(&after, 1),
                None if leader == trailer => 0.5,
                None => GAME.iter().map(one_game_on).sum(),
            };
            before[trailer][leader] = chance;
            before[leader][trailer] = 1.0 - chance;
        }
    }
    MatchEquities { before_crawford: before, after_crawford: after }
});

/// `player`'s chance to win the match once `win` has ended the game of `position`.
pub fn after(position: &Position, win: Win, player: Player) -> f64 {
    let Ok(next) = position.next_game(win) else { return f64::from(win.winner == player) };
    let away = |position: &Position, player: Player| {
        position.terms.needed(position.score, player).unwrap_or(0) as usize
    };
    // Beyond the tables the score is brought nearer, by the same amount for every result of this game.
    let excess = Player::BOTH
        .map(|player| away(position, player))
        .into_iter()
        .max()
        .unwrap_or(0)
        .saturating_sub(FARTHEST);
    let [own, opposing] = [player, player.opponent()].map(|player| {
        let nearer = excess.min(away(position, player).saturating_sub(FARTHEST / 4));
        away(&next, player).saturating_sub(nearer).clamp(1, FARTHEST)
    });
    match [own, opposing] {
        [_, 1] if !next.crawford_game => TABLES.after_crawford[own],
        [1, _] if !next.crawford_game => 1.0 - TABLES.after_crawford[opposing],
        _ => TABLES.before_crawford[own][opposing],
    }
}

/// `player`'s chances to win the match after losing and after winning a single game at the present cube.
/// A normalised equity puts these at -1 and 1.
pub fn range(position: &Position, player: Player) -> [f64; 2] {
    [player.opponent(), player]
        .map(|winner| after(position, Win { winner, points: position.now.cube.value() }, player))
}

/// `player`'s chance to win the match when the game is worth `equity` to them; `None` in money play.
pub fn match_chance(position: &Position, player: Player, equity: f32) -> Option<f64> {
    if position.terms.is_money() {
        return None;
    }
    let [lost, won] = range(position, player);
    Some((lost + (won - lost) * (f64::from(equity) + 1.0) / 2.0).clamp(0.0, 1.0))
}
