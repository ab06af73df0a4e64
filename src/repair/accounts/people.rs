//! How likely a person is to make a play, by what the engine says that it loses.
//!
//! A player is taken to be in one of a few moods at each turn, from sharp to blind. In each mood, a play is less
//! likely by a factor of e for each step of equity that it loses. The game's own plays show how often its two
//! players are in each mood, so a beginner's odd play counts for less than an expert's.

use std::collections::HashMap;

use super::history::History;
use crate::engine::{Engine, SearchLevel};
use crate::recovery::{Change, SlipSearch};
use crate::rules::{Board, BoardKey, ByPlayer, Player, Point, Position, Roll, legal_plays};

const MOODS: usize = 4;
/// One figure for each mood.
type ByMood = [f32; MOODS];

/// The step of equity in each mood.
const STEPS: ByMood = [0.012, 0.035, 0.1, 0.4];
/// How often a club player is in each mood.
const USUAL_SHARES: ByMood = [0.35, 0.5, 0.13, 0.02];
/// The usual shares count as much as this many of a player's own plays.
const USUAL_WEIGHT: f32 = 6.0;
/// The players are judged by this many actions at the start of the game.
const ACTIONS_JUDGED: usize = 30;
/// How often the shares are refined. They change little after that.
const ROUNDS: usize = 3;
/// People go on racing when the race is decided and no play loses anything. A crossover that they pass up counts
/// as a loss of this much.
const PER_CROSSOVER: f32 = 0.03;
/// The most rolls that the engine is asked about in one game.
const MOST_QUESTIONS: usize = 4_000;

/// The board after each legal play of a roll, with the chance of that play in each mood.
type PlayChances = Vec<(BoardKey, ByMood)>;

/// The two players of one game.
pub struct People<'a> {
    search: &'a SlipSearch<'a>,
    /// The changes that get the replay through the game.
    assumed: Vec<Change>,
    /// How often each player is in each mood. It is worked out at the first need, as most faults ask nothing.
    shares: Option<ByPlayer<ByMood>>,
    answers: HashMap<(BoardKey, Player, Roll), PlayChances>,
}

impl<'a> People<'a> {
    pub fn new(search: &'a SlipSearch<'a>, assumed: Vec<Change>) -> Self {
        Self { search, assumed, shares: None, answers: HashMap::new() }
    }

    /// Whether the engine may be asked no more, so that all plays now count as equally likely.
    pub fn is_exhausted(&self) -> bool {
        self.answers.len() >= MOST_QUESTIONS
    }

    /// Minus the logarithm of the chance that the player on roll plays `roll` so as to leave `after`.
    pub fn cost(&mut self, position: &Position, roll: Roll, after: &Board) -> f32 {
        let shares = self.shares()[position.now.on_roll];
        let Some(chances) = self.chances_of(position, roll, after) else { return 0.0 };
        let chance: f32 = shares.iter().zip(chances).map(|(share, chance)| share * chance).sum();
        -chance.max(f32::MIN_POSITIVE).ln()
    }

    /// The same for a player who picks any legal play at random.
    pub fn cost_at_random(&mut self, position: &Position, roll: Roll) -> f32 {
        (self.chances(position, roll).len().max(1) as f32).ln()
    }

    /// `None` for a lost turn.
    fn chances_of(&mut self, position: &Position, roll: Roll, after: &Board) -> Option<ByMood> {
        let after = after.key();
        self.chances(position, roll).iter().find(|(board, _)| *board == after).map(|(_, chances)| *chances)
    }

    fn chances(&mut self, position: &Position, roll: Roll) -> &PlayChances {
        let may_ask = !self.is_exhausted();
        let question = (position.now.board.key(), position.now.on_roll, roll);
        self.answers.entry(question).or_insert_with(|| play_chances(position, roll, may_ask))
    }

    fn shares(&mut self) -> ByPlayer<ByMood> {
        if let Some(shares) = self.shares {
            return shares;
        }
        let opening = 0..self.search.end().min(ACTIONS_JUDGED);
        let history = History::of(self.search, self.search.start().state, opening, &self.assumed);
        let mut seen = ByPlayer([Vec::new(), Vec::new()]);
        for play in history.plays.iter().filter(|play| !play.is_supposed) {
            seen[play.position.now.on_roll].extend(self.chances_of(&play.position, play.roll, &play.after));
        }
        *self.shares.insert(ByPlayer::from_fn(|player| fitted_shares(&seen[player])))
    }
}

/// The shares of the moods that best explain `plays`, by expectation and maximisation.
fn fitted_shares(plays: &[ByMood]) -> ByMood {
    let mut shares = USUAL_SHARES;
    for _ in 0..ROUNDS {
        let mut counts = USUAL_SHARES.map(|share| share * USUAL_WEIGHT);
        for chances in plays {
            let joint: ByMood = std::array::from_fn(|mood| shares[mood] * chances[mood]);
            let total = joint.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            counts.iter_mut().zip(joint).for_each(|(count, joint)| *count += joint / total);
        }
        shares = counts.map(|count| count / (USUAL_WEIGHT + plays.len() as f32));
    }
    shares
}

fn play_chances(position: &Position, roll: Roll, may_ask: bool) -> PlayChances {
    let board = &position.now.board;
    let player = position.now.on_roll;
    let glances = if may_ask { Engine::new(SearchLevel::Quick).glance(position, roll).ok() } else { None };
    let mut worths: Vec<(Board, f32)> = match glances {
        Some(glances) => glances.iter().map(|glance| (glance.after, glance.equity)).collect(),
        // The engine has no opinion on a variant that it is not trained for.
        None => legal_plays(board, player, roll).iter().map(|play| (play.after, 0.0)).collect(),
    };
    if !board.has_contact() {
        worths.iter_mut().for_each(|(after, worth)| *worth -= PER_CROSSOVER * crossovers(after, player));
    }
    let best = worths.iter().map(|(_, worth)| *worth).fold(f32::MIN, f32::max);
    let weights = |worth: f32| STEPS.map(|step| ((worth - best) / step).exp());
    let mut chances: PlayChances =
        worths.iter().map(|(after, worth)| (after.key(), weights(*worth))).collect();
    for mood in 0..MOODS {
        let total: f32 = chances.iter().map(|(_, weights)| weights[mood]).sum();
        chances.iter_mut().for_each(|(_, weights)| weights[mood] /= total);
    }
    chances
}

/// How many times the checkers of `player` have yet to enter a new quarter of the board, or leave the last.
fn crossovers(board: &Board, player: Player) -> f32 {
    let of_point = |point: Point| f32::from(board.count(player, point) * point.number().div_ceil(6));
    board.occupied(player).map(of_point).sum()
}
