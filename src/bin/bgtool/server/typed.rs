//! Reads what a player types in a position: dice, a play or a cube action.

use anyhow::{Result, anyhow, bail};
use bgtool::{Choice, CubeAction, Forbidden, Level, Phase, Position, Roll};

use super::model::ActionButton;

/// The two dice that `text` starts with, in the order typed, and the text after them.
pub fn dice(text: &str) -> Option<([u8; 2], &str)> {
    let die = |text: &str| {
        text.bytes().next().filter(|digit| (b'1'..=b'6').contains(digit)).map(|digit| digit - b'0')
    };
    let first = die(text)?;
    let rest = text[1..].strip_prefix('-').unwrap_or(&text[1..]);
    let second = die(rest)?;
    let rest = &rest[1..];
    // In `13/9` the digits are a point.
    if rest.starts_with('/') {
        None
    } else {
        Some(([first, second], rest.trim_start_matches([' ', ':']).trim_end()))
    }
}

pub fn roll([first, second]: [u8; 2]) -> Result<Roll> {
    Roll::new(first, second).ok_or_else(|| anyhow!("a die shows 1 to 6"))
}

/// Two dice from the system's randomness.
pub fn throw() -> Result<[u8; 2]> {
    let number = getrandom::u64().map_err(|error| anyhow!("the system gives no random numbers: {error}"))?;
    // The remainder of so large a number favours no roll by more than one in 10^17.
    let throw = (number % 36) as u8;
    Ok([throw / 6 + 1, throw % 6 + 1])
}

pub fn cube_action(text: &str) -> Option<CubeAction> {
    match text.trim().to_lowercase().as_str() {
        "n" | "nd" | "no double" | "roll" => Some(CubeAction::NoDouble),
        "d" | "double" | "doubles" | "redouble" | "redoubles" => Some(CubeAction::Double),
        "t" | "take" | "takes" => Some(CubeAction::Take),
        "p" | "pass" | "passes" | "drop" | "drops" => Some(CubeAction::Pass),
        "b" | "beaver" | "beavers" => Some(CubeAction::Beaver),
        "raccoon" | "raccoons" => Some(CubeAction::Raccoon),
        _ => None,
    }
}

/// `r` gives up a single game, `rg` a gammon and `rb` a backgammon.
pub fn resignation(text: &str) -> Option<Level> {
    match text.trim().to_lowercase().as_str() {
        "r" | "resign" | "resigns" => Some(Level::Single),
        "rg" | "resign gammon" => Some(Level::Gammon),
        "rb" | "resign backgammon" => Some(Level::Backgammon),
        _ => None,
    }
}

/// The position after a cube action, or `None` if that ends the game.
pub fn after_cube(position: Position, action: CubeAction) -> Result<Option<Position>, Forbidden> {
    match action {
        CubeAction::Double => position.double().map(Some),
        CubeAction::Take => position.take().map(Some),
        CubeAction::Pass => position.drop().map(|_| None),
        CubeAction::Beaver => position.beaver().map(Some),
        CubeAction::Raccoon => position.raccoon().map(Some),
        _ if position.to_answer().is_some() => Err(Forbidden::OfferWaiting),
        _ if position.roll().is_some() => Err(Forbidden::DiceRolled),
        _ => Ok(Some(position)),
    }
}

/// The legal choice that `text` names: a play if the dice are rolled, and otherwise a cube action.
pub fn choice(position: &Position, text: &str) -> Result<Choice> {
    if let Some(roll) = position.roll() {
        return Ok(Choice::Play(position.play(roll, text)?));
    }
    let Some(action) = cube_action(text) else {
        bail!("there are no dice to play yet, and this is no cube action")
    };
    after_cube(*position, action)?;
    Ok(Choice::Cube(action))
}

/// A button for each cube action that the rules allow. Not to double is left to the caller.
pub fn cube_buttons(position: &Position) -> Vec<ActionButton> {
    if position.phase() == Phase::Opening {
        return Vec::new();
    }
    let all = [
        (CubeAction::Double, "Double"),
        (CubeAction::Take, "Take"),
        (CubeAction::Pass, "Pass"),
        (CubeAction::Beaver, "Beaver"),
        (CubeAction::Raccoon, "Raccoon"),
    ];
    let allowed = all.into_iter().filter(|&(action, _)| after_cube(*position, action).is_ok());
    allowed.map(|(_, label)| ActionButton::new(label, label.to_lowercase())).collect()
}

impl ActionButton {
    pub fn new(label: impl Into<String>, text: impl Into<String>) -> Self {
        Self { label: label.into(), text: text.into(), is_resignation: false }
    }

    pub fn to_resign(label: impl Into<String>, text: impl Into<String>) -> Self {
        Self { is_resignation: true, ..Self::new(label, text) }
    }
}
