//! Answers questions about one position. Each request names its position, so nothing is remembered.

use anyhow::{Context, Result, bail};
use bgtool::{Advice, Analyzer, ByPlayer, Choice, Cube, CubeAction, Phase, Play, Player, Point, Position};

use super::model::{
    ActionButton, CheckersMoved, Inquiry, MovesView, PageRequest, PositionSetup, PositionView, SetUpRequest,
};
use super::{ServerState, lock, typed};
use crate::report::analysis::roll_map::RollMap;
use crate::report::html::model::{DecisionCard, FigureGrid};
use crate::report::html::{grids, live};
use crate::report::text::colours;

impl Inquiry {
    /// The position, and the choice that was tried in it.
    pub fn read(&self) -> Result<(Position, Option<Choice>)> {
        let position = self.id.parse()?;
        let tried = self.tried.as_ref().map(|text| typed::choice(&position, text)).transpose()?;
        Ok((position, tried))
    }

    /// The choice tried is searched as deep as the best.
    pub fn advice(&self) -> Result<(Advice, Option<Choice>)> {
        let (position, tried) = self.read()?;
        Ok((Analyzer::new(self.level).rank_with(&position, &plays(tried))?, tried))
    }
}

fn plays(tried: Option<Choice>) -> Vec<Play> {
    tried.and_then(|choice| choice.play()).into_iter().collect()
}

pub fn look(_: &ServerState, id: String) -> Result<PositionView> {
    let position = id.parse()?;
    Analyzer::accepts(&position)?;
    Ok(PositionView::of(position))
}

impl PositionView {
    pub fn of(position: Position) -> Self {
        let mut actions = typed::cube_buttons(&position);
        if position.may_double() {
            actions.insert(0, ActionButton::new("No double", "no double"));
        }
        let dice = match position.phase() {
            Phase::Rolled(roll) => roll.to_string(),
            Phase::Doubled => "double".into(),
            Phase::Beavered => "beaver".into(),
            Phase::Raccooned => "raccoon".into(),
            _ => String::new(),
        };
        let setup = PositionSetup {
            on_roll: position.on_roll().index(),
            dice,
            cube: position.cube().value(),
            owner: position.cube().owner.map(Player::index),
            length: position.match_length(),
            score: Player::BOTH.map(|player| position.score(player)),
            is_crawford_game: position.is_crawford_game(),
            has_jacoby_rule: position.terms().jacoby == Some(true),
        };
        Self {
            r#match: live::of_position(position, None),
            xgid: position.xgid(),
            mover: position.roll().map(|_| position.on_roll().index()),
            actions,
            setup,
            checkers: Player::BOTH.map(|player| position.checkers(player).into()),
        }
    }
}

fn point(number: u8) -> Result<Point> {
    Point::new(number).context("a point is a number from 0 to 25")
}

fn player(index: usize) -> Result<Player> {
    Player::BOTH.get(index).copied().context("a player is 0 or 1")
}

pub fn moves(_: &ServerState, request: CheckersMoved) -> Result<MovesView> {
    let position: Position = request.id.parse()?;
    let mut play = position.begin_play(position.roll().context("there are no dice to play")?)?;
    for [from, to] in request.moves {
        play =
            play.moved(point(from)?, point(to)?).with_context(|| format!("{from}/{to} is no legal move"))?;
    }
    Ok(MovesView {
        position: live::drawn(&play.position()),
        moves: play.moves().into_iter().map(|(from, to)| [from.number(), to.number()]).collect(),
        play: play.finished().map(|play| play.to_string()),
    })
}

pub fn advise(_: &ServerState, inquiry: Inquiry) -> Result<DecisionCard> {
    let (advice, tried) = inquiry.advice()?;
    Ok(live::verdict(&advice, tried, &colours()))
}

/// The XGID of the position after the choice tried. Dice may be tried too, and not to double throws them.
pub fn play_on(_: &ServerState, inquiry: Inquiry) -> Result<String> {
    let position: Position = inquiry.id.parse()?;
    let text = inquiry.tried.unwrap_or_default();
    if let Some((dice, "")) = typed::dice(&text) {
        return Ok(position.with_roll(typed::roll(dice)?)?.xgid());
    }
    let after = match typed::choice(&position, &text)? {
        Choice::Play(play) => Some(play.after()).filter(|after| after.win().is_none()),
        Choice::Cube(CubeAction::NoDouble) => Some(position.with_roll(typed::roll(typed::throw()?)?)?),
        Choice::Cube(action) => typed::after_cube(position, action)?,
        _ => None,
    };
    Ok(after.context("that ends the game")?.xgid())
}

pub fn set_up(_: &ServerState, request: SetUpRequest) -> Result<PositionView> {
    let mut draft = request.id.parse::<Position>()?.draft();
    if let Some((side, from, to)) = request.shift {
        draft.move_checker(player(side)?, point(from)?, point(to)?)?;
        draft.hit(player(side)?, point(to)?);
    }
    if let Some(setup) = request.setup {
        draft.on_roll = player(setup.on_roll)?;
        draft.phase = phase(setup.dice.trim())?;
        let owner = setup.owner.map(player).transpose()?;
        draft.cube = Cube::new(setup.cube, owner).context("a cube shows 1, 2, 4, 8 and so on")?;
        draft.terms.length = setup.length;
        draft.terms.crawford = setup.length > 0;
        draft.terms.jacoby = Some(setup.has_jacoby_rule && setup.length == 0);
        draft.score = ByPlayer(setup.score);
        draft.is_crawford_game = setup.is_crawford_game;
    }
    // The ID is all that later requests have, so the position must be one that an ID can hold.
    Ok(PositionView::of(draft.finish()?.xgid().parse()?))
}

fn phase(text: &str) -> Result<Phase> {
    Ok(match (typed::dice(text), typed::cube_action(text)) {
        _ if text.is_empty() => Phase::ToRoll,
        (Some((dice, "")), _) => Phase::Rolled(typed::roll(dice)?),
        (_, Some(CubeAction::Double)) => Phase::Doubled,
        (_, Some(CubeAction::Beaver)) => Phase::Beavered,
        (_, Some(CubeAction::Raccoon)) => Phase::Raccooned,
        _ => bail!("the dice are two digits from 1 to 6, or the word double, or nothing"),
    })
}

pub fn scores(_: &ServerState, inquiry: Inquiry) -> Result<Vec<FigureGrid>> {
    let (position, tried) = inquiry.read()?;
    let all = Analyzer::new(inquiry.level).scores(&position, &plays(tried))?;
    Ok(grids::of_scores(&all, &position, &colours()))
}

pub fn rolls(_: &ServerState, inquiry: Inquiry) -> Result<Vec<FigureGrid>> {
    let (advice, tried) = inquiry.advice()?;
    let best = advice.choices.first().and_then(|best| best.choice.play());
    let other = advice.reasons(tried).plays.and_then(|plays| plays.choices[1].choice.play());
    let map = RollMap::of(&Analyzer::new(inquiry.level), &advice.position, best, other)?;
    Ok(grids::of_rolls(&map, &advice.position, &colours()))
}

pub fn position_page(state: &ServerState, request: PageRequest) -> Result<String> {
    let rolled = request.rollout.and_then(|number| lock(&state.rollouts).advice(number));
    let (advice, tried) = match rolled {
        Some(advice) => (advice, request.inquiry.read()?.1),
        None => request.inquiry.advice()?,
    };
    let card = Some(live::verdict(&advice, tried, &colours())).filter(|card| !card.choices.is_empty());
    Ok(live::saved(live::of_position(advice.position, card))?)
}
