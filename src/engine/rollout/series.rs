//! The games of each choice in a rollout, and the statistics that compare them.

use rayon::prelude::*;
use statrs::function::erf::erfc;

use super::dice::{DiceBox, THROWS};
use super::game::{self, Kickoff, Payoff};
use super::schedule::Schedule;
use crate::engine::stakes::Stakes;
use crate::engine::{Chances, Evaluation, Refusal, Source, lend};
use crate::rules::{Player, Position};

/// The games of a round go to a thread in runs of at least this many.
const SHORTEST_RUN: usize = 3;

/// The mean of some results, and its standard error.
#[derive(Clone, Copy, Debug)]
pub struct Mean {
    pub value: f32,
    pub error: f32,
}

impl Mean {
    pub fn of(results: impl ExactSizeIterator<Item = f32> + Clone) -> Self {
        let count = results.len().max(1) as f64;
        let value = results.clone().map(f64::from).sum::<f64>() / count;
        let squares: f64 = results.map(|result| (f64::from(result) - value).powi(2)).sum();
        Self { value: value as f32, error: (squares / (count - 1.0).max(1.0) / count).sqrt() as f32 }
    }

    /// Whether more games are no use in telling on which side of zero this gap lies.
    pub fn is_settled(self, schedule: &Schedule) -> bool {
        self.value.abs() > schedule.clear * self.error || self.error < schedule.tie
    }

    /// The chance that endless games would put this gap on the same side of zero, from 0.5 to 1.
    pub fn confidence(self) -> f64 {
        let errors = f64::from(self.value.abs() / self.error.max(1e-6));
        1.0 - erfc(errors / std::f64::consts::SQRT_2) / 2.0
    }
}

/// The games of one choice.
#[derive(Clone, Debug)]
pub struct Series {
    kickoff: Kickoff,
    searched: Payoff,
    /// The result of each game, for the player on roll at the root.
    pub equities: Vec<f32>,
    chance_sums: [f64; 5],
    pub is_running: bool,
}

impl Series {
    /// `searched` is what the search made of this choice.
    pub fn new(kickoff: Kickoff, searched: &Evaluation) -> Self {
        let searched = Payoff { equity: searched.equity, chances: searched.chances };
        Self { kickoff, searched, equities: Vec::new(), chance_sums: [0.0; 5], is_running: true }
    }

    fn add(&mut self, result: Payoff, search_share: f32) {
        let result =
            result.combined(self.searched, |rolled, searched| rolled + search_share * (searched - rolled));
        self.equities.push(result.equity);
        for (sum, chance) in self.chance_sums.iter_mut().zip(<[f32; 5]>::from(result.chances)) {
            *sum += f64::from(chance);
        }
    }

    pub fn mean(&self) -> Mean {
        Mean::of(self.equities.iter().copied())
    }

    /// How far this choice leads `other`, game by game, in the games that both have played.
    pub fn lead_over(&self, other: &Self) -> Mean {
        Mean::of(self.equities.iter().zip(&other.equities).map(|(own, other)| own - other))
    }

    /// For `player`, who is on roll at the root.
    pub fn evaluation(&self, player: Player) -> Evaluation {
        let games = self.equities.len();
        let Mean { value, error } = self.mean();
        // Taking the luck out can leave a rare outcome with a chance just below nothing.
        let chances = self.chance_sums.map(|sum| (sum / games.max(1) as f64).clamp(0.0, 1.0) as f32);
        let board = self.kickoff.board.seen_by(self.kickoff.on_roll);
        Evaluation {
            equity: value,
            chances: Chances::from(chances).settled(&board, player),
            source: Source::Rollout { games: games as u32, error },
        }
    }
}

/// The choices of one position, played out with the same dice.
#[derive(Clone, Debug)]
pub struct Field {
    pub root: Position,
    pub schedule: Schedule,
    dice: DiceBox,
    pub series: Vec<Series>,
    /// The games of the choices that have run longest.
    pub games: u32,
}

impl Field {
    pub fn new(root: &Position, series: Vec<Series>, schedule: Schedule) -> Self {
        Self { root: *root, schedule, dice: DiceBox::new(schedule.seed), series, games: 0 }
    }

    /// Gives each running choice 36 more games, on the threads of the current rayon pool. The results are added
    /// in the order of the games, so they do not depend on the threads.
    pub fn play_round(&mut self) -> Result<(), Refusal> {
        let end = self.games.saturating_add(THROWS).min(self.schedule.most_games);
        let stakes = Stakes::of(&self.root);
        let play_each = |game: u32| {
            lend::rollout_search(&self.root, stakes, |search| {
                let running = self.series.iter().filter(|series| series.is_running);
                let play = |series: &Series| {
                    game::play(search, &self.root, series.kickoff, self.dice.rolls(game), &self.schedule)
                };
                running.map(play).collect::<Vec<Payoff>>()
            })
        };
        let games = (self.games..end).into_par_iter().with_min_len(SHORTEST_RUN);
        for results in games.map(play_each).collect::<Result<Vec<_>, _>>()? {
            for (series, result) in self.series.iter_mut().filter(|series| series.is_running).zip(results) {
                series.add(result, self.schedule.search_share);
            }
        }
        self.games = end;
        Ok(())
    }

    /// Whether a choice may stop now, before its last game.
    pub fn may_stop_early(&self) -> bool {
        (self.schedule.least_games..self.schedule.most_games).contains(&self.games)
    }

    /// Whether there are no more games to play.
    pub fn is_over(&self) -> bool {
        self.games >= self.schedule.most_games || !self.series.iter().any(|series| series.is_running)
    }

    pub fn stop(&mut self) {
        self.series.iter_mut().for_each(|series| series.is_running = false);
    }
}
