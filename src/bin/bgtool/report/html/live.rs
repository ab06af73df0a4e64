//! The parts of a page, one by one, for the live board. It asks for each when the player needs it.

use std::io;

use bgtool::{Advice, Analysis, ByPlayer, CheckedMatch, Choice, Finding, Grade, Play, Player, Position};

use super::decisions::{LEAST_SHOWN, MOST_CHOICES, advice_card, grade_mark};
use super::document::{document, packed_match};
use super::model::{DecisionCard, FindingCard, MatchReplay, PageData, PageRow, ReplayStep, RowLink};
pub use super::narrator::drawn;
use super::narrator::{Narrator, game_at, shown_names};
use super::positions::LonePosition;
use super::{LONGEST_TEXT, findings, rated, replay};
use crate::report::analysis::reasons::Why;
use crate::report::direction::isolated_within;
use crate::report::svg::play::{self, DrawnPlay};
use crate::report::text::file_name;

/// The headings of [`match_row`].
pub const MATCH_COLUMNS: [&str; 4] = ["Players", "Date", "File", "Score"];

/// The live board itself.
pub fn board() -> io::Result<String> {
    document("bgtool", &PageData { is_live: true, ..PageData::default() }, "")
}

/// An ordinary page of one match or position.
pub fn saved(mut replay: MatchReplay) -> io::Result<String> {
    replay.id = 1;
    document(&replay.title, &PageData::default(), &packed_match(&replay)?)
}

/// The players' names, safe to put in a sentence.
pub fn names(checked: &CheckedMatch) -> ByPlayer<String> {
    shown_names(Player::BOTH.map(|player| checked.name(player)))
}

pub fn of_match(checked: &CheckedMatch, analysis: Option<&Analysis>, id: usize) -> MatchReplay {
    let narrator = Narrator::new(checked, Player::BOTH.map(|player| checked.name(player)));
    replay::narrated(&narrator, id, |replay| {
        if let Some(analysis) = analysis {
            rated::add(&narrator, analysis, &vec![true; analysis.decisions.len()], replay);
        }
    })
}

pub fn match_row(checked: &CheckedMatch, id: usize) -> PageRow {
    let ByPlayer([white, black]) = names(checked);
    let cells = [
        format!("{white} v {black}"),
        checked.date().map(|date| date.to_string()).unwrap_or_default(),
        isolated_within(file_name(checked.path()), LONGEST_TEXT),
        format!("{}-{}", checked.score(Player::White), checked.score(Player::Black)),
    ];
    PageRow {
        link: Some(RowLink::Match(id)),
        faults: findings::faults_in_words(checked),
        ..PageRow::of(cells)
    }
}

/// A position as a match of one step, which has `card` as its decision.
pub fn of_position(position: Position, card: Option<DecisionCard>) -> MatchReplay {
    let mut replay = LonePosition::of_id(position, position.to_decide()).replay(0);
    for step in replay.games.iter_mut().flat_map(|game| &mut game.steps) {
        step.facts = None;
    }
    if let Some(step) = replay.games.first_mut().and_then(|game| game.steps.first_mut()) {
        step.decision = card;
    }
    replay
}

/// Adds a last step, at which the record goes on, to game `number`. An unfinished game loses its result for that.
pub fn add_open_step(replay: &mut MatchReplay, number: usize, start: &Position, step: ReplayStep) {
    if let Some(game) = replay.games.iter_mut().find(|game| game.number == number) {
        game.steps.pop_if(|last| last.key == "end");
        game.steps.push(step);
    } else {
        replay.games.push(game_at(start, number, format!("Game {number}"), vec![step]));
    }
}

/// A record that is being edited has other lines than its file, so this names moves in their stead.
pub fn finding_card(checked: &CheckedMatch, finding: &Finding) -> FindingCard {
    let mut card = findings::card(checked, finding);
    drop_line(&mut card.source);
    for (repair, suggestion) in card.repairs.iter_mut().zip(&finding.suggestions) {
        if let Some(line) = suggestion.line
            && let Some(turn) = checked.turns().find(|turn| turn.line() == Some(line))
        {
            repair.message =
                repair.message.replace(&format!("line {line}"), &format!("move {}", turn.move_number()));
        }
    }
    card
}

/// Takes the lines out of the places of all steps, for the same reason.
pub fn drop_lines(replay: &mut MatchReplay) {
    for step in replay.games.iter_mut().flat_map(|game| &mut game.steps) {
        drop_line(&mut step.source);
    }
}

fn drop_line(place: &mut String) {
    place.truncate(place.find(", line ").unwrap_or(place.len()));
}

pub fn arrows(position: &Position, play: &Play) -> DrawnPlay {
    play::draw(position, position.on_roll(), &play.legs())
}

/// The best choices with their reasons, and where the one that the player has `tried` stands among them.
pub fn verdict(advice: &Advice, tried: Option<Choice>, names: &ByPlayer<String>) -> DecisionCard {
    let place = tried.and_then(|tried| advice.choices.iter().position(|it| it.choice.is_same_as(&tried)));
    let mut listed = advice.clone();
    listed.choices.truncate(MOST_CHOICES);
    if let Some(place) = place.filter(|&place| place >= MOST_CHOICES) {
        listed.choices[MOST_CHOICES - 1] = advice.choices[place];
    }
    let mut card = advice_card(&listed, None, names);
    card.why = Some(Why::of(&advice.reasons(tried), names));
    let Some(place) = place else { return card };
    let rated = &advice.choices[place];
    let rank = format!("{} is number {} of {}", rated.choice, place + 1, advice.choices.len());
    card.tried = Some(place.min(MOST_CHOICES - 1));
    card.mark = grade_mark(rated.grade());
    card.summary = Some(match rated.grade() {
        _ if rated.loss < LEAST_SHOWN => format!("Right: {} is the best choice.", rated.choice),
        Grade::Ok => format!("Close to the best: {rank}, and loses {:.3}.", rated.loss),
        Grade::Error => format!("An error: {rank}, and loses {:.3}.", rated.loss),
        Grade::Blunder => format!("A blunder: {rank}, and loses {:.3}.", rated.loss),
    });
    card
}
