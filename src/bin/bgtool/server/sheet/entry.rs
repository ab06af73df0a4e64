//! Turns what is typed into an action of the record, and offers the plays that it may stand for.

use anyhow::{Context, Result, bail};
use bgtool::{Analyzer, CheckedMatch, Choice, Phase, Play, Player, Position, Rule, SearchLevel};

use super::place::{EntryPlace, line_of, play_words};
use super::text::{check, spliced};
use crate::report::html::live;
use crate::server::model::{ActionButton, OfferedPlay, PromptView, TurnAddress};
use crate::server::typed;

/// The page lists this many plays. Typing a part of another brings that up.
const MOST_OFFERED: usize = 8;
/// After the dice, these say that the play is not to be judged: it is unknown, it stood though it was illegal, or it
/// was never made.
const UNKNOWN: &str = "?";
const STOOD: &str = "illegal";
const UNPLAYED: &str = "unplayed";

/// The place that `typed` is meant for, and the text without the `+` that asks for an insertion.
fn place_of<'t>(
    checked: &CheckedMatch,
    turn: Option<TurnAddress>,
    typed: &'t str,
) -> Result<(EntryPlace, &'t str)> {
    let action = typed.strip_prefix('+').unwrap_or(typed).trim();
    let place = match turn {
        Some(turn) => EntryPlace::at_turn(checked, turn, !typed.starts_with('+'))?,
        None => EntryPlace::at_end(checked).context("the match is over")?,
    };
    Ok((place, action))
}

/// The dice that are typed, or else those that wait at `place`, and the text of their play.
fn dice_and_play<'t>(place: &EntryPlace, action: &'t str) -> Option<([u8; 2], &'t str)> {
    let waiting = || Some((place.position?.roll()?.numbers(), action));
    typed::dice(action).or_else(waiting)
}

/// The legal plays that `text` may stand for: the one that it spells, or else those with all its words, best first.
fn fitting_plays(position: &Position, text: &str) -> Result<Vec<Play>> {
    let roll = position.roll().context("there are no dice")?;
    let spelled = position.play(roll, text);
    if let Ok(play) = spelled {
        return Ok(vec![play]);
    }
    let mut plays = match Analyzer::new(SearchLevel::Normal).plays(position, roll) {
        Ok(ranked) => ranked.iter().filter_map(|rated| rated.choice.play()).collect(),
        Err(_) => position.legal_plays(roll),
    };
    plays.retain(|play| text.split_whitespace().all(|word| has_part(play, &word.to_lowercase())));
    if plays.is_empty() { Ok(vec![spelled?]) } else { Ok(plays) }
}

/// Whether one of the movements of `play` starts with `word`, where `13/1` is no start of `13/10`.
fn has_part(play: &Play, word: &str) -> bool {
    let goes_on_in_digit =
        |rest: &str| word.contains('/') && !word.ends_with('/') && rest.starts_with(char::is_numeric);
    play.to_string()
        .split(' ')
        .any(|part| part.strip_prefix(word).is_some_and(|rest| !goes_on_in_digit(rest)))
}

/// The record's `text` after `typed` is entered. `pick` chooses among the plays that fit.
pub fn entered(
    text: &str,
    checked: &CheckedMatch,
    turn: Option<TurnAddress>,
    typed: &str,
    pick: usize,
) -> Result<String> {
    if typed.contains(['\n', '\r']) {
        bail!("enter one line at a time");
    }
    if let Some(comment) = typed.trim().strip_prefix('#') {
        let line = turn.map(|turn| line_of(checked, turn)).transpose()?;
        return Ok(spliced(
            text,
            line.map_or(usize::MAX, |line| line + 1),
            0,
            &format!("# {}", comment.trim()),
        ));
    }
    let (place, action) = place_of(checked, turn, typed)?;
    if let Some(level) = typed::resignation(action) {
        return place.with_choice(text, Choice::Resign(level));
    }
    if let Some(cube) = typed::cube_action(action) {
        if let Some(position) = place.position {
            typed::after_cube(position, cube)?;
        }
        return place.with_choice(text, Choice::Cube(cube));
    }
    let is_whole_line = ["white ", "black "].iter().any(|label| action.to_lowercase().starts_with(label));
    let new_text = match dice_and_play(&place, action) {
        Some((dice, play)) if !is_whole_line => {
            place.with_roll(text, dice, &written_play(&place, dice, play, pick)?)
        }
        _ if action.is_empty() || action.starts_with(char::is_numeric) => {
            bail!("type the two dice first, such as 31")
        }
        // A line of plain notation goes after dice that wait, and not in their stead.
        _ if turn.is_none() && !place.is_new_game => spliced(text, usize::MAX, 0, action),
        _ => place.with_lines(text, action),
    };
    ensure_readable(checked, &new_text, action)?;
    Ok(new_text)
}

fn written_play(place: &EntryPlace, dice: [u8; 2], play: &str, pick: usize) -> Result<String> {
    match place.rolled(dice)? {
        _ if play.starts_with(UNKNOWN) => Ok("???".into()),
        _ if play == UNPLAYED => Ok(String::new()),
        Some(position) if !play.starts_with(STOOD) => match fitting_plays(&position, play) {
            Ok(plays) => Ok(play_words(plays.get(pick).context("there is no such play")?)),
            Err(_) if !place.is_certain => Ok(play.into()),
            Err(error) => Err(error),
        },
        None if play.is_empty() => bail!("the board is not known here, so type the play too, or - for none"),
        _ => Ok(play.into()),
    }
}

/// Text that is neither an action nor a header would be kept as a comment or as a fault, so it is refused.
fn ensure_readable(old: &CheckedMatch, new_text: &str, action: &str) -> Result<()> {
    let unread = |checked: &CheckedMatch| {
        let faults = checked.broken_rules().filter(|rule| matches!(rule, Rule::Syntax | Rule::StrayText));
        faults.count() + checked.comments().count() + checked.games().flat_map(|game| game.comments()).count()
    };
    if unread(&check(new_text, None)?) > unread(old) {
        bail!("cannot read `{action}`; a comment starts with #");
    }
    Ok(())
}

pub fn prompt(checked: &CheckedMatch, turn: Option<TurnAddress>, typed: &str) -> Result<PromptView> {
    let (place, action) = place_of(checked, turn, typed)?;
    let mut view = PromptView {
        position: place.position.as_ref().map(live::drawn),
        mover: None,
        help: help(checked, &place),
        plays: Vec::new(),
        is_forced: false,
        dice: String::new(),
        actions: place.position.as_ref().map(typed::cube_buttons).unwrap_or_default(),
    };
    match dice_and_play(&place, action) {
        Some((dice, play)) => {
            view.dice = format!("{}{}", dice[0], dice[1]);
            if let Err(error) = offer_plays(&mut view, &place, dice, play) {
                view.help = error.to_string();
            }
        }
        None if place.player.is_some() => view.actions.extend(resignations(checked)),
        None => {}
    }
    Ok(view)
}

fn offer_plays(view: &mut PromptView, place: &EntryPlace, dice: [u8; 2], play: &str) -> Result<()> {
    let button = |label: &str, words: &str| ActionButton::new(label, format!("{} {words}", view.dice));
    view.actions = vec![button("Play unknown", UNKNOWN), button("Not played", UNPLAYED)];
    let position = place.rolled(dice)?.context("The board is not known here, so type the play too.")?;
    let roll = typed::roll(dice)?;
    if position.play(roll, play).is_err_and(|error| error.rule != Rule::Syntax) && !play.is_empty() {
        view.actions.push(button("It stood, though illegal", &format!("{STOOD} {play}")));
    }
    view.position = Some(live::drawn(&position));
    view.mover = Some(position.on_roll().index());
    view.is_forced = place.is_certain && position.legal_plays(roll).len() < 2;
    view.help = "Enter takes the marked play. ↑ and ↓ mark another, or type it, or move the checkers.".into();
    let offered = |play: &Play| OfferedPlay { name: play_words(play), arrows: live::arrows(&position, play) };
    view.plays = fitting_plays(&position, play)?.iter().take(MOST_OFFERED).map(offered).collect();
    Ok(())
}

fn help(checked: &CheckedMatch, place: &EntryPlace) -> String {
    let names = live::names(checked);
    match place.position {
        Some(position) if position.phase() == Phase::Opening => format!(
            "Type the opening throw, with the die of {} first. The higher die starts.",
            names[Player::White]
        ),
        Some(position) if position.to_answer().is_some() => "Type t to take, or p to pass.".into(),
        _ => "Type the dice, or d to double, r to resign, or # and a comment.".into(),
    }
}

fn resignations(checked: &CheckedMatch) -> Vec<ActionButton> {
    let names = live::names(checked);
    let mut buttons = Vec::new();
    for player in Player::BOTH {
        for (words, level) in [("", "single"), (" a gammon", "gammon"), (" a backgammon", "backgammon")] {
            let label = format!("{} resigns{words}", names[player]);
            buttons.push(ActionButton::to_resign(label, format!("{} resigns {level}", player.colour())));
        }
    }
    buttons
}
