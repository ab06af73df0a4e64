//! A match as the page replays it, before any analysis is added.

use super::findings;
use super::model::{Match, Row, Step, Table};
use super::narrator::{Narrator, game_at, position, shown_at};
use crate::CheckedMatch;
use crate::notation::xgid;
use crate::record;
use crate::report::facts::fact_rows;
use crate::report::show::Scene;
use crate::report::text::{printable, printable_lines, short_names};
use crate::rules::{ByPlayer, Player, Situation, Snapshot};
use crate::stats::Facts;

/// A position that comes from no record.
pub fn of_position(scene: &Scene, bottom: Player) -> Match {
    let (situation, caption) = (&scene.situation, scene.caption());
    let step = Step {
        key: "1".into(),
        player: Some(situation.now.on_roll.index()),
        caption: caption.clone(),
        position: Some(position(situation)),
        facts: Some(facts(&situation.now, &scene.names)),
        ..Step::default()
    };
    Match {
        id: 1,
        title: caption,
        subtitle: xgid(situation),
        names: scene.names.0.clone(),
        bottom: bottom.index(),
        games: vec![game_at(situation, 1, String::new(), vec![step])],
        ..Match::default()
    }
}

/// `id` is its place among the matches of the page. The graph shows the race.
pub fn of_match(checked: &CheckedMatch, id: usize, bottom: Player) -> Match {
    let (record, timeline, narrator) = (checked.record(), checked.timeline(), Narrator::new(checked));
    let mut page = Match {
        graph: "Lead in pips".into(),
        tables: tags(record).into_iter().collect(),
        notes: record.comments.iter().map(|comment| printable_lines(comment)).collect(),
        games: checked.games().map(|game| narrator.game(game)).collect(),
        ..narrator.heading(id, bottom)
    };
    if page.games.is_empty() {
        let step = Step { key: "end".into(), caption: "The record has no game".into(), ..Step::default() };
        page.games.push(game_at(
            &Situation { terms: timeline.terms, ..Situation::start() },
            1,
            String::new(),
            vec![step],
        ));
    }
    findings::add(checked, &mut page);
    page
}

fn tags(record: &record::Record<'_>) -> Option<Table> {
    let row = |tag: &record::Tag<'_>| Row {
        cells: [&tag.key, &tag.value].map(|text| printable(text).into()).into(),
        ..Row::default()
    };
    let rows: Vec<Row> = record.tags.iter().map(row).collect();
    (!rows.is_empty()).then(|| Table {
        title: "The record's tags".into(),
        words: 2,
        rows,
        ..Table::default()
    })
}

/// For a page with no analysis, which has room for them.
pub fn add_facts(checked: &CheckedMatch, page: &mut Match) {
    let names = short_names(checked.record(), 12);
    for (game, shown) in checked.games().zip(&mut page.games) {
        for (turn, step) in game.turns().zip(&mut shown.steps) {
            step.facts = shown_at(turn).map(|shown| facts(&shown.now, &names));
        }
    }
}

fn facts(now: &Snapshot, names: &ByPlayer<String>) -> Table {
    let (heading, rows) = fact_rows(&Facts::of(now));
    let rows = rows.into_iter().map(|cells| Row { cells: cells.into(), ..Row::default() }).collect();
    Table { head: [heading].into_iter().chain(names.0.clone()).collect(), words: 3, rows, ..Table::default() }
}
