//! The place in a record at which an action is entered, and how the game stands there.

use anyhow::{Context, Result};
use bgtool::{ActionName, CheckedMatch, CheckedTurn, Choice, CubeAction, Level, Phase, Player, Position};

use super::text::spliced;
use crate::server::model::TurnAddress;
use crate::server::typed;

pub struct EntryPlace {
    /// It has dice only where a last roll waits for its play. It is `None` where the board is not known.
    pub position: Option<Position>,
    /// False where the board rests on a guess about an earlier fault, so that it cannot judge a play.
    pub is_certain: bool,
    /// Who acts. It is `None` where the opening throw decides that.
    pub player: Option<Player>,
    pub game: usize,
    /// The game has no line in the record yet.
    pub is_new_game: bool,
    /// The line at which the action goes, from 1.
    line: usize,
    /// How many lines it replaces.
    replaced: usize,
}

pub fn turn_at(checked: &CheckedMatch, address: TurnAddress) -> Result<CheckedTurn<'_>> {
    let mut turns = checked.turns();
    turns
        .find(|turn| turn.game().number() == address.game && turn.index() == address.index)
        .context("there is no such turn")
}

pub fn line_of(checked: &CheckedMatch, address: TurnAddress) -> Result<usize> {
    turn_at(checked, address)?.line().context("the turn has no line")
}

/// The start of a game, before its opening throw.
fn opening(start: Position) -> Option<Position> {
    let mut draft = start.draft();
    draft.phase = Phase::Opening;
    draft.finish().ok()
}

impl EntryPlace {
    /// Where the record goes on, or `None` if the match is over.
    pub fn at_end(checked: &CheckedMatch) -> Option<Self> {
        let first = Position::new(checked.terms());
        let mut place = Self {
            position: Some(first),
            is_certain: true,
            player: None,
            game: 1,
            is_new_game: false,
            line: usize::MAX,
            replaced: 0,
        };
        let Some(game) = checked.games().last() else { return Some(place) };
        place.game = game.number();
        match (game.win(), game.turns().last()) {
            _ if checked.winner().is_some() => return None,
            (Some(win), _) => {
                place.position = Some(game.start().next_game(win).ok()?);
                place.game += 1;
                place.is_new_game = true;
            }
            (None, None) => place.position = opening(game.start()),
            (None, Some(last)) if last.is_marked_unknown() => {
                place.position = None;
                place.player = Some(last.player().opponent());
            }
            (None, Some(last)) if last.is_unplayed() => {
                place.is_certain = last.is_certain();
                place.position = last.before();
                place.player = Some(last.player());
                place.line = last.line()?;
                place.replaced = 1;
            }
            (None, Some(last)) => {
                place.is_certain = last.is_certain() || last.action() == ActionName::Setup;
                place.position = last.after();
                place.player = Some(last.after().map_or(last.player().opponent(), |after| after.to_decide()));
            }
        }
        Some(place)
    }

    /// At a turn of the record: in its stead, or before it.
    pub fn at_turn(checked: &CheckedMatch, address: TurnAddress, replaces: bool) -> Result<Self> {
        let turn = turn_at(checked, address)?;
        let mut place = Self {
            position: turn.before().map(Position::without_roll),
            is_certain: turn.is_certain(),
            player: Some(turn.player()),
            game: address.game,
            is_new_game: false,
            line: line_of(checked, address)?,
            replaced: usize::from(replaces),
        };
        match turn.game().turns().take_while(|earlier| earlier.index() < turn.index()).last() {
            None if turn.action() != ActionName::Setup => {
                place.position = opening(turn.game().start());
                place.player = None;
            }
            // A turn is inserted because one is missing, and then the turn after it is often the other player's.
            Some(previous) if !replaces => {
                place.position = previous.after();
                place.player =
                    Some(previous.after().map_or(previous.player().opponent(), |it| it.to_decide()));
            }
            _ => {}
        }
        Ok(place)
    }

    /// Who plays these dice. In an opening throw the first die is White's, and the higher one starts.
    pub fn roller(&self, [first, second]: [u8; 2]) -> Player {
        match self.position.filter(|position| position.to_answer().is_some()) {
            Some(offered) => offered.on_roll(),
            None => self.player.unwrap_or(if first > second { Player::White } else { Player::Black }),
        }
    }

    /// The position with these dice, or `None` if the board is not known.
    pub fn rolled(&self, dice: [u8; 2]) -> Result<Option<Position>> {
        let Some(mut position) = self.position else { return Ok(None) };
        let roll = typed::roll(dice)?;
        if position.phase() == Phase::Opening {
            return Ok(Some(position.open(self.roller(dice), roll)?));
        }
        // Many records leave out the take of a beaver.
        if matches!(position.phase(), Phase::Beavered | Phase::Raccooned) {
            position = position.take()?;
        }
        Ok(Some(position.with_roll(roll)?))
    }

    /// `text` with `lines` at this place.
    pub fn with_lines(&self, text: &str, lines: &str) -> String {
        let heading = if self.is_new_game { format!("\nGame {}\n", self.game) } else { String::new() };
        spliced(text, self.line, self.replaced, &(heading + lines))
    }

    /// `text` with these dice, and with `play` after them. With no play, the roll waits for one.
    pub fn with_roll(&self, text: &str, dice: [u8; 2], play: &str) -> String {
        let high = dice[0].max(dice[1]);
        let low = dice[0].min(dice[1]);
        self.with_lines(text, &format!("{} {high}{low}: {play}", self.roller(dice).colour()))
    }

    /// `text` with a choice of the player who acts here. A play must be one of the dice that wait.
    pub fn with_choice(&self, text: &str, choice: Choice) -> Result<String> {
        let player = self.player.context("the game has not begun")?.colour();
        let words = match choice {
            Choice::Play(play) => {
                let roll = self.position.and_then(|position| position.roll()).context("there are no dice")?;
                return Ok(self.with_roll(text, roll.numbers(), &play_words(&play)));
            }
            Choice::Resign(level) => {
                let what = match level {
                    Level::Single => "single",
                    Level::Gammon => "gammon",
                    Level::Backgammon => "backgammon",
                };
                // Dice that wait for their play stay in the record.
                let after = Self { line: self.line.saturating_add(self.replaced), replaced: 0, ..*self };
                let is_waiting = self.position.is_some_and(|position| position.roll().is_some());
                let place = if is_waiting { &after } else { self };
                return Ok(place.with_lines(text, &format!("{player} resigns {what}")));
            }
            Choice::Cube(CubeAction::Double) => "doubles",
            Choice::Cube(CubeAction::Take) => "takes",
            Choice::Cube(CubeAction::Pass) => "drops",
            Choice::Cube(CubeAction::Beaver) => "beavers",
            Choice::Cube(CubeAction::Raccoon) => "raccoons",
            _ => anyhow::bail!("type the dice"),
        };
        Ok(self.with_lines(text, &format!("{player} {words}")))
    }
}

pub fn play_words(play: &bgtool::Play) -> String {
    if play.steps().next().is_none() { "no move".into() } else { play.to_string() }
}
