//! The selectors that pick actions for `positions`, `show` and `analyze`.

use std::sync::OnceLock;

use bgtool::{ActionName, Away, CheckedMatch, CheckedTurn, Point, Position, Roll, Stage, TurnSelector};
use clap::Args;

use super::filter::MatchFilter;

// A doc comment here would replace the description of each command that has the selectors.
#[derive(Args, Default)]
#[command(next_help_heading = "Selectors")]
pub struct Selectors {
    #[command(flatten)]
    pub matches: MatchFilter,
    #[command(flatten)]
    actions: ActionFlags,
    /// The flags for actions in the library's form, made on first use.
    #[arg(skip)]
    turns: OnceLock<TurnSelector>,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Selectors")]
struct ActionFlags {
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
    #[arg(long, value_name = "ROLL")]
    dice: Option<Roll>,
    /// Only where the player who acts needs A points and the opponent B; `money` for money play
    #[arg(long, value_name = "A-B")]
    away: Option<Away>,
    /// Only this stage of the game
    #[arg(long)]
    stage: Option<Stage>,
    /// Only where the player who acts holds all these points, such as 5,7 or 4-8
    #[arg(long, value_name = "POINTS", value_parser = points)]
    made: Option<PointList>,
    /// Only where the opponent holds all these points, as the opponent numbers them
    #[arg(long, value_name = "POINTS", value_parser = points)]
    opponent_made: Option<PointList>,
    /// Only the checkers of this XGID, GNU Backgammon ID or `start`, whatever the cube, score and dice
    #[arg(long, value_name = "ID", allow_hyphen_values = true)]
    position: Option<Position>,
}

/// The value of one flag. Clap would take a bare list for a flag that is repeated.
#[derive(Clone, Default)]
struct PointList(Vec<Point>);

fn points(text: &str) -> Result<PointList, &'static str> {
    let point = |text: &str| {
        let point = text.trim().parse().ok().and_then(Point::new);
        point.filter(|point| point.is_on_board()).ok_or("points are numbers from 1 to 24, such as 5,7 or 4-8")
    };
    let mut points = Vec::new();
    for run in text.split(',') {
        let (first, last) = run.split_once('-').unwrap_or((run, run));
        let first = point(first)?;
        let last = point(last)?;
        points.extend(Point::on_board().filter(|point| (first.min(last)..=first.max(last)).contains(point)));
    }
    Ok(PointList(points))
}

impl Selectors {
    pub fn turns(&self) -> &TurnSelector {
        self.turns.get_or_init(|| self.actions.selector())
    }

    pub fn is_empty(&self) -> bool {
        self.matches.is_empty() && !self.is_search()
    }

    /// Whether they ask for more than whole matches of a player.
    pub fn is_search(&self) -> bool {
        *self.turns() != TurnSelector::default()
    }

    pub fn choose<'a>(&self, checked: &'a CheckedMatch) -> Vec<CheckedTurn<'a>> {
        if !self.matches.keeps(checked) {
            return Vec::new();
        }
        let sides = self.matches.sides(checked);
        checked.turns().filter(|turn| sides[turn.player()] && self.turns().chooses(turn)).collect()
    }

    /// Why nothing was chosen.
    pub fn nothing_found(&self) -> String {
        self.matches.unknown_player().unwrap_or_else(|| "no action matches the selectors".into())
    }
}

impl ActionFlags {
    fn selector(&self) -> TurnSelector {
        let mut selector = TurnSelector::default();
        selector.game = self.game;
        selector.move_number = self.move_number;
        selector.index = self.index;
        selector.line = self.line;
        selector.action = self.action;
        selector.dice = self.dice;
        selector.away = self.away;
        selector.stage = self.stage;
        selector.made = self.made.clone().unwrap_or_default().0;
        selector.opponent_made = self.opponent_made.clone().unwrap_or_default().0;
        selector.checkers = self.position;
        selector
    }
}
