//! The analysis of one match, put together from its questions and their answers.

use schemars::JsonSchema;
use serde::Serialize;

use super::decision::{match_share, turn_at};
use super::{Answers, Assumed, Decision, Questions, Rating, Resignation, as_index, rounded};
use crate::checked::{CheckedMatch, CheckedTurn};
use crate::engine::{Luck, Program, match_chance};
use crate::rules::{Player, Position};

/// A roll that gains or loses this much equity is a joker or an anti-joker.
const JOKER: f64 = 0.3;

/// Every decision and roll of a match, rated.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Player 0's rating, then player 1's.
    pub players: [Rating; 2],
    /// In the order of the match.
    pub decisions: Vec<Decision>,
    /// In the order of the match, forced plays and lost turns included.
    pub rolls: Vec<RollLuck>,
    /// In the order of the match. They are no part of a PR.
    pub resignations: Vec<Resignation>,
    /// Actions left out because they are illegal, or their position or dice are in doubt.
    pub unrated: usize,
    /// What the record leaves open about its rules.
    pub assumed: Assumed,
    /// Whose figures these are, if they were [stored](Self::stored) in the record.
    pub program: Option<Program>,
    /// The decisions that a stored analysis has no figures for, and that are therefore left out.
    pub not_stored: usize,
}

/// One roll against the others that could have come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RollLuck {
    /// The game's place in its match, from 1.
    pub game: usize,
    /// The action's place in its game, from 1.
    pub index: u32,
    /// Who rolls.
    #[serde(serialize_with = "as_index")]
    #[schemars(with = "usize")]
    pub player: Player,
    /// The equity of the roll's best play, less the mean of that over all rolls.
    pub luck: f64,
    /// The same in chances to win the match, or in points in money play.
    pub gain: f64,
    /// Player 0's chance to win the match once the roll is known, or the game in money play.
    pub chance: f64,
}

impl RollLuck {
    fn new(turn: CheckedTurn<'_>, position: &Position, answer: &Luck) -> Self {
        let player = turn.player();
        let unit = match_share(position, player).unwrap_or(position.now.cube.value().into());
        let chance = match_chance(position, player, answer.equity).unwrap_or(answer.win.into());
        Self {
            game: turn.game().number(),
            index: turn.index(),
            player,
            luck: rounded(answer.luck),
            gain: rounded(unit * f64::from(answer.luck)),
            chance: rounded(if player == Player::White { chance } else { 1.0 - chance }),
        }
    }

    /// Whether it is very lucky or very unlucky: 0.3 or more either way.
    pub fn is_joker(&self) -> bool {
        self.luck.abs() >= JOKER
    }
}

impl Analysis {
    /// Puts an analysis together. The `questions` must be those of `checked`, and the `answers` theirs.
    pub fn new(checked: &CheckedMatch, questions: &Questions, answers: &Answers) -> Self {
        let mut decisions = Vec::new();
        let mut rolls = Vec::new();
        let mut unrated = questions.unrated;
        for (&(occasion, question), answer) in questions.asked.iter().zip(&answers.actions) {
            let (Some(answer), Some(turn)) = (answer, turn_at(checked, occasion.game, occasion.turn)) else {
                unrated += 1;
                continue;
            };
            if let (Some(made), Some(cube)) = (question.cube, answer.cube) {
                decisions.extend(Decision::of_cube(turn, occasion, question.position, made, cube));
            }
            if let Some(plays) = &answer.plays {
                decisions.extend(Decision::of_play(turn, occasion, question.position, plays));
            }
            if let Some(luck) = &answer.luck {
                rolls.push(RollLuck::new(turn, &question.position, luck));
            }
        }
        let resignations: Vec<Resignation> = (questions.resignations.iter().zip(&answers.resignations))
            .filter_map(|(given_up, &playing_on)| Resignation::new(checked, given_up, playing_on?))
            .collect();
        let rating = |player: Player| {
            let luck: f64 = rolls.iter().filter(|roll| roll.player == player).map(|roll| roll.luck).sum();
            let name = checked.name(player).into();
            let mut rating = Rating { name, matches: 1, luck: rounded(luck), ..Rating::default() };
            decisions
                .iter()
                .filter(|decision| decision.player == player)
                .for_each(|decision| rating.add(decision));
            resignations
                .iter()
                .filter(|resignation| resignation.player == player)
                .for_each(|resignation| rating.add_resignations(resignation.loss, 1));
            rating
        };
        Self {
            players: Player::BOTH.map(rating),
            decisions,
            rolls,
            resignations,
            unrated,
            assumed: questions.assumed,
            program: None,
            not_stored: 0,
        }
    }

    /// What `player`'s own rolls gained: chances to win the match, or points in money play.
    pub fn luck_gain(&self, player: Player) -> f64 {
        rounded(self.rolls.iter().filter(|roll| roll.player == player).map(|roll| roll.gain).sum::<f64>())
    }

    /// The same, less what the opponent's rolls gained.
    pub fn net_luck(&self, player: Player) -> f64 {
        rounded(self.luck_gain(player) - self.luck_gain(player.opponent()))
    }

    /// The chances to win the match that `player`'s decisions gave away; `None` in money play.
    pub fn match_loss(&self, player: Player) -> Option<f64> {
        let own = self.decisions.iter().filter(|decision| decision.player == player);
        own.filter_map(|decision| decision.match_loss).reduce(|sum, loss| sum + loss).map(rounded)
    }
}
