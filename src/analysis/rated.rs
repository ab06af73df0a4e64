//! The analysis of one match, put together from its questions and their answers.

use schemars::JsonSchema;
use serde::Serialize;

use super::answers::LuckAnswer;
use super::decision::{match_share, turn_at};
use super::{Answers, Assumed, Decision, Questions, Rating, as_index, rounded};
use crate::checked::{CheckedMatch, CheckedTurn};
use crate::engine::match_chance;
use crate::rules::{Player, Situation};

/// A roll that gains or loses this much equity is a joker or an anti-joker.
const JOKER: f64 = 0.3;

/// Every decision and roll of a match, rated.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Analysis {
    /// Player 0's rating, then player 1's.
    pub players: [Rating; 2],
    /// In the order of the match.
    pub decisions: Vec<Decision>,
    /// In the order of the match, forced plays and lost turns included.
    pub rolls: Vec<RollLuck>,
    /// Actions left out because they are illegal, or their position or dice are in doubt.
    pub unrated: usize,
    /// The rules of money play that the record leaves open.
    pub assumed: Assumed,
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
    fn new(turn: CheckedTurn<'_>, position: &Situation, answer: &LuckAnswer) -> Self {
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
    pub(crate) fn new(checked: &CheckedMatch, questions: &Questions, answers: &Answers) -> Self {
        let (mut decisions, mut rolls, mut unrated) = (Vec::new(), Vec::new(), questions.unrated);
        for ((place, question), answer) in questions.asked.iter().zip(&answers.0) {
            let (Some(answer), Some(turn)) = (answer, turn_at(checked, place.game, place.turn)) else {
                unrated += 1;
                continue;
            };
            let (place, position, cube) =
                (*place, question.position, question.cube.zip(answer.cube.as_ref()));
            decisions
                .extend(cube.and_then(|(made, cube)| Decision::of_cube(turn, place, position, made, cube)));
            decisions.extend(
                answer.plays.as_ref().and_then(|plays| Decision::of_play(turn, place, position, plays)),
            );
            rolls.extend(answer.luck.as_ref().map(|luck| RollLuck::new(turn, &position, luck)));
        }
        let rating = |player: Player| {
            let luck: f64 = rolls.iter().filter(|roll| roll.player == player).map(|roll| roll.luck).sum();
            let name = checked.name(player).into();
            let mut rating = Rating { name, matches: 1, luck: rounded(luck), ..Rating::default() };
            decisions
                .iter()
                .filter(|decision| decision.player == player)
                .for_each(|decision| rating.add(decision));
            rating
        };
        Self { players: Player::BOTH.map(rating), decisions, rolls, unrated, assumed: questions.assumed }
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
