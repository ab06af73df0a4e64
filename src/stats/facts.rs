//! The exact facts of a position.

use schemars::JsonSchema;
use serde::Serialize;

use crate::engine::bear_off::{HomeBoard, PIPS_PER_ROLL};
use crate::rules::{Board, Player, Point, PointSet, Position, Roll, Snapshot, legal_plays};

/// What can be counted exactly in a position. Every pair is [player 0, player 1], and points count from their owner's side.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Facts {
    /// The opponent's pips less the player's own.
    pub pip_lead: [i32; 2],
    /// The lead as a share of the player's own pips.
    pub pip_lead_percent: [Option<f64>; 2],
    /// Whether some checker has yet to pass an opposing one.
    pub contact: bool,
    /// Lone checkers.
    pub blots: [Vec<Blot>; 2],
    /// How many of the opponent's 36 rolls can hit at least one of the player's blots.
    pub shots: [u32; 2],
    /// Points made in the home board.
    pub home_points: [u32; 2],
    /// The most points made in a row.
    pub longest_prime: [u32; 2],
    /// Points held in the opponent's home board.
    pub anchors: [Vec<u8>; 2],
    /// The chance that one roll enters a checker from the bar.
    pub enter_chance: [f64; 2],
    /// How many legal plays the dice have, if they are rolled.
    pub legal_plays: Option<usize>,
    /// The Keith count of a race, without the extra seventh that the player on roll adds to it.
    pub keith_count: Option<[u32; 2]>,
    /// The mean number of rolls that it takes to bear off, for a player with all checkers home in a race.
    pub mean_rolls: [Option<f64>; 2],
    /// The mean rolls to bear off, in pips.
    pub effective_pips: [Option<f64>; 2],
    /// The chance to win without the cube, where both are bearing off. It allows for dice that are rolled.
    pub win_chance: Option<[f64; 2]>,
}

/// A lone checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Blot {
    /// Where it stands.
    pub point: u8,
    /// How many of the opponent's 36 rolls can hit it.
    pub shots: u32,
}

fn rounded(value: f64) -> f64 {
    (value * 1e6).round() / 1e6
}

impl Position {
    /// What can be counted exactly: the race, shots, primes and bear-off chances.
    pub fn facts(&self) -> Facts {
        Facts::of(&self.now)
    }
}

impl Facts {
    pub(crate) fn of(now: &Snapshot) -> Self {
        let board = &now.board;
        let both = Player::BOTH;
        let contact = board.has_contact();
        let pip_lead = both.map(|player| board.pips(player.opponent()) as i32 - board.pips(player) as i32);
        let percent = |player: Player| {
            (board.pips(player) > 0)
                .then(|| 100.0 * f64::from(pip_lead[player.index()]) / f64::from(board.pips(player)))
        };
        let mean_rolls = both.map(|player| {
            (!contact && board.is_home(player)).then(|| HomeBoard::of(board, player).mean_rolls())
        });
        let hitting_rolls = both.map(|player| hitting_rolls(board, player));
        let shots = |player: Player, blots: PointSet| -> u32 {
            hitting_rolls[player.index()]
                .iter()
                .filter(|(_, hit)| !hit.and(blots).is_empty())
                .map(|(roll, _)| roll.ways())
                .sum()
        };
        let blot = |player: Player, point: Point| Blot {
            point: point.number(),
            shots: shots(player, PointSet::EMPTY.with(point)),
        };
        Self {
            pip_lead,
            pip_lead_percent: both.map(|player| percent(player).map(rounded)),
            contact,
            blots: both.map(|player| board.blots(player).map(|point| blot(player, point)).collect()),
            shots: both.map(|player| shots(player, board.blots(player))),
            home_points: both.map(|player| board.made(player).and(PointSet::range(1, 6)).len()),
            longest_prime: both.map(|player| board.made(player).longest_run()),
            anchors: both
                .map(|player| board.made(player).and(PointSet::range(19, 24)).map(Point::number).collect()),
            enter_chance: both.map(|player| rounded(enter_chance(board, player))),
            legal_plays: now.phase.roll().map(|roll| legal_plays(board, now.on_roll, roll).len()),
            keith_count: (!contact).then(|| both.map(|player| keith_count(board, player))),
            mean_rolls: mean_rolls.map(|mean| mean.map(rounded)),
            effective_pips: mean_rolls.map(|mean| mean.map(|mean| rounded(mean * PIPS_PER_ROLL))),
            win_chance: mean_rolls.iter().all(Option::is_some).then(|| win_chances(now).map(rounded)),
        }
    }
}

/// For each of the opponent's rolls, the blots of `player` that some legal play hits.
fn hitting_rolls(board: &Board, player: Player) -> Vec<(Roll, PointSet)> {
    let hits = |roll: Roll| {
        legal_plays(board, player.opponent(), roll).iter().flat_map(|play| play.hits().opposite()).collect()
    };
    if !board.has_contact() || board.blots(player).is_empty() {
        return Vec::new();
    }
    Roll::all().map(|roll| (roll, hits(roll))).collect()
}

pub(super) fn enter_chance(board: &Board, player: Player) -> f64 {
    1.0 - f64::from(board.blocked(player).and(PointSet::range(19, 24)).len().pow(2)) / 36.0
}

/// Tom Keith's pip count, adjusted for stacks on the low points and gaps on the high ones.
fn keith_count(board: &Board, player: Player) -> u32 {
    let beyond = |point: usize, free: u8| u32::from(board.counts(player)[point].saturating_sub(free));
    let gaps = PointSet::range(4, 6).without(board.occupied(player)).len();
    board.pips(player) + 2 * beyond(1, 1) + beyond(2, 1) + beyond(3, 3) + gaps
}

fn win_chances(now: &Snapshot) -> [f64; 2] {
    let mover = now.on_roll;
    let win_chance = |board: &Board, player: Player| {
        HomeBoard::of(board, player).win_chance(HomeBoard::of(board, player.opponent()))
    };
    let after = |board: &Board| {
        if board.has_borne_off_all(mover) { 1.0 } else { 1.0 - win_chance(board, mover.opponent()) }
    };
    let chance = match now.phase.roll() {
        Some(roll) if !Player::BOTH.iter().any(|&player| now.board.has_borne_off_all(player)) => {
            legal_plays(&now.board, mover, roll).iter().map(|play| after(&play.after)).fold(0.0, f64::max)
        }
        _ => win_chance(&now.board, mover),
    };
    Player::BOTH.map(|player| if player == mover { chance } else { 1.0 - chance })
}
