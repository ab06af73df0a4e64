//! The selectors that pick actions for `positions`, `show` and `analyze`.

use clap::Args;

use super::filter::MatchFilter;
use crate::analysis::{Away, Decision, Stage};
use crate::notation::read_roll;
use crate::rules::{Board, Point, PointSet};
use crate::{ActionName, CheckedMatch, CheckedTurn, Position, Roll};

// A doc comment here would replace the description of each command that has the selectors.
#[derive(Args, Default)]
#[command(next_help_heading = "Selectors")]
pub struct Selectors {
    #[command(flatten)]
    pub matches: MatchFilter,
    #[command(flatten)]
    actions: ActionFilter,
}

#[derive(Args, Default, PartialEq, Eq)]
#[command(next_help_heading = "Selectors")]
struct ActionFilter {
    /// Only this game of each match, counting from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Only this row of a game, which holds up to two actions
    #[arg(long = "move", value_name = "N")]
    move_number: Option<u32>,
    /// Only this action of a game, counting from 1
    #[arg(long, value_name = "N")]
    index: Option<u32>,
    /// Only the actions on this line of the file
    #[arg(long, value_name = "N")]
    line: Option<usize>,
    /// Only this kind of action
    #[arg(long)]
    action: Option<ActionName>,
    /// Only this roll, such as 43 or 4-3
    #[arg(long, value_name = "ROLL", value_parser = roll)]
    dice: Option<Roll>,
    /// Only where the player who acts needs A points and the opponent B; `money` for money play
    #[arg(long, value_name = "A-B", value_parser = away)]
    away: Option<Away>,
    /// Only this stage of the game
    #[arg(long)]
    stage: Option<Stage>,
    /// Only where the player who acts holds all these points, such as 5,7 or 4-8
    #[arg(long, value_name = "POINTS", value_parser = points)]
    made: Option<PointSet>,
    /// Only where the opponent holds all these points, as the opponent numbers them
    #[arg(long, value_name = "POINTS", value_parser = points)]
    opponent_made: Option<PointSet>,
    /// Only the checkers of this XGID, GNU Backgammon ID or `start`, whatever the cube, score and dice
    #[arg(long, value_name = "ID", allow_hyphen_values = true, value_parser = checkers)]
    position: Option<Board>,
}

pub fn roll(text: &str) -> Result<Roll, &'static str> {
    read_roll(text).ok_or("a roll is two numbers from 1 to 6, such as 31 or 3-1")
}

fn away(text: &str) -> Result<Away, &'static str> {
    let needs = |text: &str| text.trim().parse().ok().filter(|&points: &u32| points > 0);
    let score =
        text.split_once('-').and_then(|(own, opposing)| Some(Away::Match(needs(own)?, needs(opposing)?)));
    let money = text.eq_ignore_ascii_case("money").then_some(Away::Money);
    score.or(money).ok_or("write the points that each side needs, such as 2-4, or `money`")
}

fn points(text: &str) -> Result<PointSet, &'static str> {
    let point = |text: &str| Point::new(text.trim().parse().ok()?).filter(|point| point.is_on_board());
    let run = |text: &str| {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let (first, last) = (point(first)?.number(), point(last)?.number());
        Some(PointSet::range(first.min(last), first.max(last)))
    };
    let runs: Option<Vec<PointSet>> = text.split(',').map(run).collect();
    Ok(runs.ok_or("points are numbers from 1 to 24, such as 5,7 or 4-8")?.into_iter().flatten().collect())
}

/// The board as the player who must act sees it.
fn checkers(id: &str) -> Result<Board, crate::IdError> {
    let now = id.parse::<Position>()?.now;
    Ok(now.board.seen_by(now.to_answer().unwrap_or(now.on_roll)))
}

impl Selectors {
    pub fn is_empty(&self) -> bool {
        self.matches.is_empty() && !self.is_search()
    }

    /// Whether they ask for more than whole matches of a player.
    pub fn is_search(&self) -> bool {
        self.actions != ActionFilter::default()
    }

    pub fn choose<'a>(&self, checked: &'a CheckedMatch) -> Vec<CheckedTurn<'a>> {
        if !self.matches.keeps(checked) {
            return Vec::new();
        }
        let sides = self.matches.sides(checked);
        checked.turns().filter(|turn| sides[turn.player()] && self.actions.holds(turn)).collect()
    }

    /// A `no double` has the place and position of the roll after it, but it is no action and has no dice.
    pub fn keeps_decision(&self, checked: &CheckedMatch, decision: &Decision) -> bool {
        let ActionFilter { action, dice, .. } = self.actions;
        self.matches.sides(checked)[decision.player]
            && !(decision.is_no_double() && (action.is_some() || dice.is_some()))
            && decision.turn(checked).is_some_and(|turn| self.actions.holds(&turn))
    }

    /// Why nothing was chosen.
    pub fn nothing_found(&self) -> String {
        self.matches.unknown_player().unwrap_or_else(|| "no action matches the selectors".into())
    }
}

impl ActionFilter {
    fn holds(&self, turn: &CheckedTurn<'_>) -> bool {
        let (player, setting) = (turn.player(), &turn.game().timeline.setting);
        let board_has = |test: &dyn Fn(&Board) -> bool| turn.turn.before.is_some_and(|now| test(&now.board));
        let is_made =
            |points: PointSet, side| board_has(&|board| points.without(board.made(side)).is_empty());
        self.game.is_none_or(|game| game == turn.game().number())
            && self.move_number.is_none_or(|row| row == turn.move_number())
            && self.index.is_none_or(|index| index == turn.index())
            && self.line.is_none_or(|line| Some(line) == turn.line())
            && self.action.is_none_or(|action| action == turn.action())
            && self.dice.is_none_or(|dice| Some(dice) == turn.roll())
            && self.away.is_none_or(|away| away == Away::of(&setting.terms, setting.score, player))
            && self.stage.is_none_or(|stage| board_has(&|board| Stage::of(board) == stage))
            && self.made.is_none_or(|points| is_made(points, player))
            && self.opponent_made.is_none_or(|points| is_made(points, player.opponent()))
            && self.position.is_none_or(|wanted| board_has(&|board| board.seen_by(player) == wanted))
    }
}
