//! Chooses matches by player, date and number, and turns by their place, action and position.

use jiff::civil::Date;

use super::{CheckedMatch, CheckedTurn};
use crate::record::{is_same_name, read_date};
use crate::rules::{Away, ByPlayer, Player, Point, Position, Roll, Stage};
use crate::timeline::ActionName;

/// Another name under which a player appears in some records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alias {
    /// The name in the records, in any letter case.
    pub old: String,
    /// The name to count the player under.
    pub new: String,
}

impl Alias {
    /// Whether one of the two players has the old name.
    pub fn is_used_in(&self, checked: &CheckedMatch) -> bool {
        Player::BOTH.into_iter().any(|player| is_same_name(&self.old, checked.name(player)))
    }
}

/// Chooses whole matches. Every condition that is set must hold, so the default chooses all.
///
/// ```
/// let mut selector = bgtool::MatchSelector::default();
/// selector.player = Some("bruno".into());
///
/// let checked = bgtool::open("fixtures/match.mat").next().unwrap()?;
/// assert!(selector.admit(&checked).is_ok());
/// assert_eq!(selector.side(&checked), Some(bgtool::Player::Black));
/// # Ok::<(), bgtool::FileError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchSelector {
    /// One of the two players has this name, in any letter case.
    pub player: Option<String>,
    /// That player, or either if none is asked for, plays against someone of this name.
    pub opponent: Option<String>,
    /// Names are compared after these have been applied.
    pub aliases: Vec<Alias>,
    /// The match is dated this day or later.
    pub since: Option<Date>,
    /// The match is dated this day or earlier.
    pub until: Option<Date>,
    /// The match has this place in its file, from 1.
    pub number: Option<usize>,
}

/// Why a [`MatchSelector`] does not choose a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LeftOut {
    /// The player or the opponent asked for is not in it.
    OtherPlayers,
    /// It has another place in its file.
    OtherNumber,
    /// A period is asked for, and the match has no date.
    Undated,
    /// Its date is outside the period.
    OutsidePeriod,
}

impl MatchSelector {
    /// Reads a day as it is read in a record: the year first, with `-`, `.` or `/` between the numbers.
    pub fn read_date(text: &str) -> Option<Date> {
        read_date(text)
    }

    /// Succeeds if the match is chosen.
    ///
    /// # Errors
    ///
    /// The first condition that does not hold.
    pub fn admit(&self, checked: &CheckedMatch) -> Result<(), LeftOut> {
        if !Player::BOTH.into_iter().any(|side| self.chooses_side(checked, side)) {
            return Err(LeftOut::OtherPlayers);
        }
        if self.number.is_some_and(|number| number != checked.number()) {
            return Err(LeftOut::OtherNumber);
        }
        if self.since.is_none() && self.until.is_none() {
            return Ok(());
        }
        let date = checked.date().ok_or(LeftOut::Undated)?;
        if self.since.is_some_and(|since| date < since) || self.until.is_some_and(|until| until < date) {
            return Err(LeftOut::OutsidePeriod);
        }
        Ok(())
    }

    /// The name of the player asked for, after any alias.
    pub fn player_name(&self) -> Option<&str> {
        self.player.as_deref().map(|name| self.aliased(name.trim()))
    }

    /// The name of the opponent asked for, after any alias.
    pub fn opponent_name(&self) -> Option<&str> {
        self.opponent.as_deref().map(|name| self.aliased(name.trim()))
    }

    /// Whether `side` has this name, in any letter case and after any alias.
    pub fn is_called(&self, checked: &CheckedMatch, side: Player, name: &str) -> bool {
        is_same_name(name, self.aliased(checked.name(side)))
    }

    /// The names of the two players, after any alias.
    pub fn names(&self, checked: &CheckedMatch) -> ByPlayer<String> {
        ByPlayer::from_fn(|player| self.aliased(checked.name(player)).to_owned())
    }

    /// Whether `side` is the player asked for, and faces the opponent asked for. With neither, both sides are.
    pub fn chooses_side(&self, checked: &CheckedMatch, side: Player) -> bool {
        self.player_name().is_none_or(|name| self.is_called(checked, side, name))
            && self.opponent_name().is_none_or(|name| self.is_called(checked, side.opponent(), name))
    }

    /// The side of the player asked for, if one is asked for and plays in the match.
    pub fn side(&self, checked: &CheckedMatch) -> Option<Player> {
        self.player.as_ref()?;
        Player::BOTH.into_iter().find(|&side| self.chooses_side(checked, side))
    }

    fn aliased<'a>(&'a self, name: &'a str) -> &'a str {
        self.aliases.iter().find(|alias| is_same_name(&alias.old, name)).map_or(name, |alias| &alias.new)
    }
}

/// Chooses turns. It looks at the position before the action, from the side of the player who acts.
/// Every condition that is set must hold, so the default chooses all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnSelector {
    /// The game's place in its match, from 1.
    pub game: Option<usize>,
    /// The row that a `.mat` gives the action, or would.
    pub move_number: Option<u32>,
    /// The action's place in its game, from 1.
    pub index: Option<u32>,
    /// The action's line in its file.
    pub line: Option<usize>,
    /// The kind of action.
    pub action: Option<ActionName>,
    /// The dice that were rolled.
    pub dice: Option<Roll>,
    /// The score.
    pub away: Option<Away>,
    /// The stage of the game.
    pub stage: Option<Stage>,
    /// The player holds all these points.
    pub made: Vec<Point>,
    /// The opponent holds all these points, in the opponent's numbering.
    pub opponent_made: Vec<Point>,
    /// The checkers stand as the player who must act in this position sees them. Cube, score and dice are ignored.
    pub checkers: Option<Position>,
}

impl TurnSelector {
    /// Whether the turn is chosen.
    pub fn chooses(&self, turn: &CheckedTurn<'_>) -> bool {
        let setting = &turn.game.timeline.setting;
        self.game.is_none_or(|game| game == turn.game().number())
            && self.move_number.is_none_or(|row| row == turn.move_number())
            && self.index.is_none_or(|index| index == turn.index())
            && self.line.is_none_or(|line| Some(line) == turn.line())
            && self.action.is_none_or(|action| action == turn.action())
            && self.dice.is_none_or(|dice| Some(dice) == turn.roll())
            && self.away.is_none_or(|away| away == Away::of(&setting.terms, setting.score, turn.player()))
            && self.chooses_board(turn)
    }

    fn chooses_board(&self, turn: &CheckedTurn<'_>) -> bool {
        let Some(before) = &turn.turn.before else {
            // An unknown board meets no condition on the board.
            return self.stage.is_none()
                && self.made.is_empty()
                && self.opponent_made.is_empty()
                && self.checkers.is_none();
        };
        let board = &before.board;
        let player = turn.player();
        let holds =
            |side: Player, points: &[Point]| points.iter().all(|&point| board.made(side).contains(point));
        let has_checkers_of = |wanted: Position| {
            let to_act = wanted.to_answer().unwrap_or(wanted.now.on_roll);
            board.seen_by(player) == wanted.now.board.seen_by(to_act)
        };
        self.stage.is_none_or(|stage| Stage::of(board) == stage)
            && holds(player, &self.made)
            && holds(player.opponent(), &self.opponent_made)
            && self.checkers.is_none_or(has_checkers_of)
    }
}
