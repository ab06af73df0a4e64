//! A game against the engine. Its record says all there is to know, so it can go on from its file at any time.

use anyhow::{Context, Result, bail};
use bgtool::{
    Advice, Analyzer, CheckedMatch, Choice, CubeAction, Format, Grade, Level, Phase, Player, Position,
    Reader, SearchLevel,
};

use super::model::{ActionButton, GameView};
use super::sheet::EntryPlace;
use super::typed;
use crate::report::analysis::words;
use crate::report::html::live;
use crate::report::html::model::DecisionCard;

const LEVELS: [SearchLevel; 4] =
    [SearchLevel::Quick, SearchLevel::Normal, SearchLevel::Deep, SearchLevel::Best];
/// The engine accepts a resignation that gives it no more than this below what playing on would.
const GENEROSITY: f64 = 0.005;

/// What the record calls the engine.
pub fn engine_name(level: SearchLevel) -> String {
    format!("bgtool {}", words::level(level))
}

/// The side that the engine plays, and its level.
pub fn engine_side(checked: &CheckedMatch) -> Option<(Player, SearchLevel)> {
    let mut sides = Player::BOTH.into_iter().flat_map(|player| LEVELS.map(|level| (player, level)));
    sides.find(|&(player, level)| checked.name(player) == engine_name(level))
}

/// How a game against the engine stands.
struct EngineGame {
    place: EntryPlace,
    position: Position,
    engine: Player,
    level: SearchLevel,
}

impl EngineGame {
    fn of(checked: &CheckedMatch) -> Result<Self> {
        let (engine, level) = engine_side(checked).context("the engine does not play in this match")?;
        let place = EntryPlace::at_end(checked).context("the match is over")?;
        let position = place.position.context("the board is not known")?;
        Ok(Self { place, position, engine, level })
    }

    fn is_opening(&self) -> bool {
        self.position.phase() == Phase::Opening
    }

    fn has_cube_decision(&self) -> bool {
        self.position.may_double() && !self.position.is_cube_dead(self.position.on_roll())
    }

    /// A later game waits until the player asks for it.
    fn is_automatic(&self) -> bool {
        if self.is_opening() {
            return !self.place.is_new_game;
        }
        let must_roll = self.position.phase() == Phase::ToRoll && !self.has_cube_decision();
        self.position.to_decide() == self.engine || must_roll
    }

    /// `text` with a roll that is thrown now. The engine plays it at once, and the player's waits for its play.
    fn with_throw(&self, text: &str) -> Result<String> {
        let mut dice = typed::throw()?;
        while self.is_opening() && dice[0] == dice[1] {
            dice = typed::throw()?;
        }
        let rolled = self.place.rolled(dice)?.context("the board is not known")?;
        let roll = typed::roll(dice)?;
        let play = if rolled.legal_plays(roll).is_empty() {
            "no move".into()
        } else if rolled.on_roll() == self.engine {
            Analyzer::new(self.level).best_play(&rolled, roll)?.context("there is no play")?.to_string()
        } else {
            String::new()
        };
        Ok(self.place.with_roll(text, dice, &play))
    }

    fn with_choice(&self, text: &str, choice: Choice) -> Result<String> {
        match choice {
            Choice::Cube(CubeAction::NoDouble) => self.with_throw(text),
            _ => self.place.with_choice(text, choice),
        }
    }

    fn resigned(&self, text: &str, level: Level) -> Result<String> {
        let text = self.place.with_choice(text, Choice::Resign(level))?;
        let checked =
            Reader::of_format("", text.as_bytes(), Format::Plain)?.next().context("no record")??;
        let analysis = Analyzer::new(SearchLevel::Quick).analyze(&checked)?;
        if let Some(resignation) = analysis.resignations.iter().find(|it| it.game == self.place.game)
            && resignation.equity > f64::from(resignation.playing_on.equity) + GENEROSITY
        {
            bail!("bgtool plays on, because it may win more than that");
        }
        Ok(text)
    }
}

/// `None` unless the engine plays a side of a record that has no errors.
pub fn view(checked: &CheckedMatch) -> Option<GameView> {
    engine_side(checked)?;
    if !checked.is_valid() {
        return None;
    }
    let mut view =
        GameView { is_automatic: false, to_move: None, actions: Vec::new(), is_between_games: true };
    let Ok(game) = EngineGame::of(checked) else { return Some(view) };
    view.is_automatic = game.is_automatic();
    view.is_between_games = game.place.is_new_game;
    if game.place.is_new_game {
        view.actions.push(ActionButton::new("Next game", "roll"));
    } else if !view.is_automatic {
        view.to_move = game.position.roll().map(|_| game.position.xgid());
        if game.position.phase() == Phase::ToRoll {
            view.actions.push(ActionButton::new("Roll", "roll"));
        }
        view.actions.extend(typed::cube_buttons(&game.position));
        let levels = [("Resign", "r"), ("Resign a gammon", "rg"), ("Resign a backgammon", "rb")];
        view.actions.extend(levels.map(|(label, text)| ActionButton::to_resign(label, text)));
    }
    Some(view)
}

/// The record's `text` after a step that needs no decision of the player's.
pub fn advanced(text: &str, checked: &CheckedMatch) -> Result<String> {
    let game = EngineGame::of(checked)?;
    if !game.is_automatic() {
        bail!("it is your turn");
    }
    let must_roll = game.position.phase() == Phase::ToRoll && !game.has_cube_decision();
    if game.is_opening() || must_roll {
        return game.with_throw(text);
    }
    let advice = Analyzer::new(game.level).rank(&game.position)?;
    game.with_choice(text, advice.choices.first().context("there is no choice")?.choice)
}

pub enum Acted {
    Text(String),
    /// The tutor has found the choice a blunder, so it is not made.
    Warning(Box<DecisionCard>),
}

/// Makes the player's own choice. Where there is a roll to ask for, nothing typed means that.
pub fn act(text: &str, checked: &CheckedMatch, typed: &str, has_tutor: bool) -> Result<Acted> {
    let game = EngineGame::of(checked)?;
    if game.is_automatic() {
        bail!("it is not your turn");
    }
    if game.is_opening() {
        return game.with_throw(text).map(Acted::Text);
    }
    if let Some(level) = typed::resignation(typed) {
        return game.resigned(text, level).map(Acted::Text);
    }
    let choice = match game.position.roll().map(|roll| game.position.legal_plays(roll)).as_deref() {
        Some([forced]) if typed.trim().is_empty() => Choice::Play(*forced),
        None if typed.trim().is_empty() => typed::choice(&game.position, "roll")?,
        _ => typed::choice(&game.position, typed)?,
    };
    if has_tutor {
        let advice =
            Analyzer::new(SearchLevel::Normal).rank_with(&game.position, choice.play().as_slice())?;
        if is_blunder(&advice, choice) {
            return Ok(Acted::Warning(live::verdict(&advice, Some(choice), &live::names(checked)).into()));
        }
    }
    game.with_choice(text, choice).map(Acted::Text)
}

fn is_blunder(advice: &Advice, choice: Choice) -> bool {
    advice.choices.iter().any(|rated| rated.choice.is_same_as(&choice) && rated.grade() == Grade::Blunder)
}
