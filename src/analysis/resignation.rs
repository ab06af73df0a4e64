//! Rates a resignation: what playing on was worth, against the points given up.

use super::decision::{match_share, turn_at};
use super::{Advice, Grade, rounded};
use crate::checked::{CheckedGame, CheckedMatch, CheckedTurn};
use crate::engine::{Engine, Evaluation, Focus, Refusal, stakes};
use crate::rules::{Level, Phase, Player, Position, Win};
use crate::timeline::{Ending, Played, Setting, TurnEvent, Validity};

/// A game that was given up. It is no part of a PR. A forfeit and a settlement are not rated.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Resignation {
    /// The game's place in its match, from 1.
    pub game: usize,
    /// The row that a `.mat` gives the action, or would.
    pub move_number: u32,
    /// The action's place in its game, from 1.
    pub index: u32,
    /// The action's line in the file, or `None` for binary input.
    pub line: Option<usize>,
    /// Who resigns.
    pub player: Player,
    /// The position that was given up, with the dice of a last roll that was never played.
    pub position: Position,
    /// How much was given up.
    pub level: Level,
    /// What playing on was worth to the player who resigns.
    pub playing_on: Evaluation,
    /// What the resignation is worth, in the same units.
    pub equity: f64,
    /// The equity that it gives up. It is 0 if it gives the opponent less than playing on would.
    pub loss: f64,
    /// The same in chances to win the match, from 0 to 1; `None` in money play.
    pub match_loss: Option<f64>,
    turn_index: usize,
}

/// A resignation that can be rated.
#[derive(Clone, Copy, Debug)]
pub(super) struct GivenUp {
    game: usize,
    turn: usize,
    position: Position,
    level: Level,
    win: Win,
}

impl GivenUp {
    /// `None` unless `game` ends in a resignation, in a position that is certain and for points that fit the cube.
    pub(super) fn in_game(game: CheckedGame<'_>, setting: &Setting) -> Option<Self> {
        let outcome = game.timeline.outcome.filter(|outcome| outcome.ending == Ending::Resignation)?;
        let turns = &game.timeline.turns;
        let place = turns.iter().position(|turn| turn.event == TurnEvent::Resign)?;
        let turn = &turns[place];
        if !turn.is_certain || turn.validity != Validity::Valid || outcome.winner != outcome.recorded_winner {
            return None;
        }
        // A player who gives up on seeing the dice is judged with those dice.
        let unplayed = turns[..place].last().filter(|last| last.event.play() == Some(&Played::Unplayed));
        let mut position = setting.position(unplayed.unwrap_or(turn).before?);
        if position.to_answer().is_none() {
            // Only the result shows an automatic double.
            position.now.cube = outcome.cube;
        }
        let win = Win { winner: outcome.winner, points: outcome.earned };
        Some(Self { game: game.index, turn: place, position, level: outcome.level?, win })
    }

    /// All that [`Self::playing_on`] depends on.
    pub(super) fn key(&self) -> (Position, Player) {
        (self.position, self.win.winner)
    }

    /// What playing on is worth to the player who resigns.
    pub(super) fn playing_on(&self, engine: &Engine) -> Result<Evaluation, Refusal> {
        worth_to(self.win.winner.opponent(), &self.position, engine)
    }
}

fn worth_to(player: Player, position: &Position, engine: &Engine) -> Result<Evaluation, Refusal> {
    let advice = match position.now.phase {
        Phase::Rolled(roll) => {
            let ranked = engine.rank_plays(position, roll, Focus::Best { first: 1, named: &[] })?;
            if ranked.is_empty() {
                return worth_to(player, &position.after_play(position.now.board), engine);
            }
            Advice::of_plays(position, &ranked[..1])
        }
        _ => Advice::of_cube(position, engine.weigh_cube(position, None)?, None),
    };
    let best = advice.choices.first().ok_or(Refusal::GameOver)?.evaluation;
    Ok(if position.to_decide() == player { best } else { best.flipped() })
}

impl Resignation {
    pub(super) fn new(checked: &CheckedMatch, given_up: &GivenUp, playing_on: Evaluation) -> Option<Self> {
        let GivenUp { position, level, win, .. } = *given_up;
        let turn = turn_at(checked, given_up.game, given_up.turn)?;
        let player = win.winner.opponent();
        let equity = rounded(-stakes::equity(&position, win));
        let loss = rounded(rounded(playing_on.equity) - equity).max(0.0);
        Some(Self {
            game: turn.game().number(),
            move_number: turn.move_number(),
            index: turn.index(),
            line: turn.line(),
            player,
            position,
            level,
            playing_on,
            equity,
            loss,
            match_loss: match_share(&position, player).map(|share| rounded(share * loss)),
            turn_index: given_up.turn,
        })
    }

    /// How bad its loss is.
    pub fn grade(&self) -> Grade {
        Grade::of(self.loss)
    }

    /// Its action in `checked`, which must be the match that was analyzed.
    pub fn turn<'a>(&self, checked: &'a CheckedMatch) -> Option<CheckedTurn<'a>> {
        turn_at(checked, self.game - 1, self.turn_index)
    }
}
