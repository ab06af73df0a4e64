//! A whole match as the page replays it.

use bgtool::{CheckedMatch, Player, Position};

use super::decisions::separate_missed_doubles;
use super::entry::PageEntry;
use super::model::{MatchReplay, PageRow, PageTable, ReplayStep};
use super::narrator::{Narrator, add_comment, game_at, shown_at};
use super::{findings, rated};
use crate::report::direction::isolated;
use crate::report::facts::fact_rows;
use crate::report::text::distinct_names;

/// The facts stand in a narrow panel, so the names above them are cut to this many columns.
const FACTS_NAME_WIDTH: usize = 14;

/// `id` is its place among the matches of the page.
pub fn of_entry(entry: &PageEntry, id: usize) -> MatchReplay {
    let PageEntry { checked, analysis, is_chosen, .. } = entry;
    let narrator = Narrator::new(checked, entry.names());
    let replay = narrated(&narrator, id, |replay| match analysis {
        Some(analysis) => rated::add(&narrator, analysis, is_chosen, replay),
        None => add_facts(checked, replay),
    });
    MatchReplay { start: entry.start.clone(), bottom: entry.bottom.index(), ..replay }
}

/// The match with its findings. `enrich` gets it while each game has just a step for each turn and one for the result.
pub fn narrated(narrator: &Narrator<'_>, id: usize, enrich: impl FnOnce(&mut MatchReplay)) -> MatchReplay {
    let checked = narrator.checked;
    let mut replay = MatchReplay {
        graph: "Lead in pips".into(),
        tables: tags(checked).into_iter().collect(),
        games: checked.games().map(|game| narrator.game(game)).collect(),
        ..narrator.heading(id, Player::Black)
    };
    for comment in checked.comments() {
        add_comment(&mut replay.comment, comment);
    }

    enrich(&mut replay);
    findings::add(checked, &mut replay);
    replay.games.iter_mut().for_each(separate_missed_doubles);

    if replay.games.is_empty() {
        let caption = "The record has no game".into();
        let step = ReplayStep { key: "end".into(), caption, ..ReplayStep::default() };
        replay.games.push(game_at(&Position::new(checked.terms()), 1, String::new(), vec![step]));
    }
    replay
}

fn tags(checked: &CheckedMatch) -> Option<PageTable> {
    let rows: Vec<PageRow> =
        checked.tags().map(|(key, value)| PageRow::of([key, value].map(isolated))).collect();
    if rows.is_empty() {
        return None;
    }
    Some(PageTable { title: "The record's tags".into(), word_columns: 2, rows, ..PageTable::default() })
}

/// A page with no analysis has room for the facts of each position.
fn add_facts(checked: &CheckedMatch, replay: &mut MatchReplay) {
    let names = Player::BOTH.map(|player| checked.name(player));
    for (game, shown) in checked.games().zip(&mut replay.games) {
        for (turn, step) in game.turns().zip(&mut shown.steps) {
            step.facts = shown_at(turn).map(|position| facts(&position, names));
        }
    }
}

pub fn facts(position: &Position, names: [&str; 2]) -> PageTable {
    let (heading, rows) = fact_rows(&position.facts());
    let [white, black] = distinct_names(names, FACTS_NAME_WIDTH).map(|name| isolated(&name));
    PageTable {
        head: vec![heading, white, black],
        word_columns: 3,
        rows: rows.into_iter().map(PageRow::of).collect(),
        ..PageTable::default()
    }
}
