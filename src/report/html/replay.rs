//! A match as the page replays it, before any analysis is added.

use super::findings;
use super::model::{Game, Mark, Match, Position, Row, Step, Table};
use crate::CheckedMatch;
use crate::notation::{gnubg_id, points, xgid};
use crate::record::{self, key};
use crate::report::facts::fact_rows;
use crate::report::show::{Scene, stakes};
use crate::report::summary::{ending, game_title, headline};
use crate::report::svg::{pieces, play};
use crate::report::text::{printable, printable_lines, short_names};
use crate::rules::{ByPlayer, Player, Situation, Snapshot};
use crate::stats::{Facts, GameSummary};
use crate::timeline::{Event, GameTimeline, Turn, Validity};

const NAME_WIDTH: usize = 32;

/// The graph's level at either edge.
pub const FULL: f32 = 1000.0;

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
    let (record, timeline) = (checked.record(), checked.timeline());
    let (summary, names) = (checked.summary(), short_names(record, NAME_WIDTH));
    let about = [key::EVENT, key::ROUND, key::SITE, key::DATE].into_iter().filter_map(|key| record.tag(key));
    let about: Vec<String> = about.map(|text| printable(text).into()).chain([file_name(checked)]).collect();
    let positions = timeline.games.iter().flat_map(|game| &game.turns).filter_map(|turn| turn.before);
    let most_lead = positions.map(|now| pip_lead(&now).abs()).fold(20.0, f32::max);
    let narrator = Narrator { checked, names: &names, most_lead };
    let games = record.games.iter().zip(&timeline.games).zip(&summary.games);
    let mut page = Match {
        id,
        title: headline(&summary, &names),
        subtitle: about.join(" · "),
        names: names.0.clone(),
        bottom: bottom.index(),
        graph: "Lead in pips".into(),
        tables: tags(record).into_iter().collect(),
        notes: record.comments.iter().map(|comment| printable_lines(comment)).collect(),
        games: games.map(|((written, game), summary)| narrator.game(written, game, summary)).collect(),
        ..Match::default()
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

/// Without its folders, since the page is made to be sent to others.
pub fn file_name(checked: &CheckedMatch) -> String {
    printable(checked.path().rsplit(['/', '\\']).next().unwrap_or_default()).into()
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
    for (game, shown) in checked.timeline().games.iter().zip(&mut page.games) {
        for (turn, step) in game.turns.iter().zip(&mut shown.steps) {
            step.facts = shown_at(turn).map(|now| facts(&now, &names));
        }
    }
}

fn facts(now: &Snapshot, names: &ByPlayer<String>) -> Table {
    let (heading, rows) = fact_rows(&Facts::of(now));
    let rows = rows.into_iter().map(|cells| Row { cells: cells.into(), ..Row::default() }).collect();
    Table { head: [heading].into_iter().chain(names.0.clone()).collect(), words: 3, rows, ..Table::default() }
}

/// The position before the action, or the one that it sets up.
fn shown_at(turn: &Turn) -> Option<Snapshot> {
    if turn.event == Event::Setup { turn.after } else { turn.before }
}

pub fn position(situation: &Situation) -> Position {
    Position {
        pieces: pieces::position(situation),
        on_roll: situation.now.on_roll.index(),
        pips: Player::BOTH.map(|player| situation.now.board.pips(player)),
        xgid: xgid(situation),
        gnubg_id: gnubg_id(situation),
    }
}

pub fn game_at(situation: &Situation, number: usize, title: String, steps: Vec<Step>) -> Game {
    let score = |points_won: u32| match situation.terms.length {
        0 => points(points_won),
        length => format!("{points_won} of {length}"),
    };
    Game { number, title, stakes: stakes(situation), scores: situation.score.0.map(score), steps }
}

/// White's.
fn pip_lead(now: &Snapshot) -> f32 {
    now.board.pips(Player::Black) as f32 - now.board.pips(Player::White) as f32
}

/// Words the steps of one match.
struct Narrator<'a> {
    checked: &'a CheckedMatch,
    names: &'a ByPlayer<String>,
    most_lead: f32,
}

impl Narrator<'_> {
    fn game(&self, written: &record::Game<'_>, game: &GameTimeline, summary: &GameSummary) -> Game {
        let mut steps: Vec<Step> =
            game.turns.iter().map(|turn| self.step(written, game, summary.number, turn)).collect();
        let last = game.turns.last().and_then(|turn| turn.after);
        let result = summary.winner.zip(summary.points);
        steps.push(Step {
            key: "end".into(),
            player: summary.winner,
            words: result.map_or(ending(summary), |(_, won)| format!("wins {}", points(won))),
            caption: game_title(summary, self.names),
            position: last.map(|now| position(&game.setting.situation(now))),
            level: last.map(|now| self.level(&now)),
            ..Step::default()
        });
        for comment in &written.comments {
            let at =
                comment.action.map_or(0, |action| game.turns.partition_point(|turn| turn.action < action));
            steps[at].comments.push(printable_lines(&comment.text));
            steps[at].marks = vec![Mark::Remark];
        }
        game_at(
            &game.setting.situation(Situation::start().now),
            summary.number,
            game_title(summary, self.names),
            steps,
        )
    }

    fn step(&self, written: &record::Game<'_>, game: &GameTimeline, number: usize, turn: &Turn) -> Step {
        let is_setup = turn.event == Event::Setup;
        let now = shown_at(turn);
        let line = written.actions.get(turn.action).and_then(|action| self.checked.line(action.span));
        let line = line.map(|line| format!(", line {line}")).unwrap_or_default();
        let words = turn.event.words();
        Step {
            key: turn.place.index.to_string(),
            row: Some(turn.place.row),
            player: (!is_setup).then_some(turn.player.index()),
            dice: turn.event.recorded_roll().map(|roll| roll.to_string()),
            caption: if is_setup {
                "Position set up".into()
            } else {
                format!("{} {words}", self.names[turn.player])
            },
            words: turn.event.words_without_dice(),
            source: format!("game {number}, move {}{line}", turn.place.row),
            position: now.map(|now| position(&game.setting.situation(now))),
            play: now
                .zip(turn.event.play())
                .map(|(now, play)| play::draw(&now.board, turn.player, &play.moves())),
            illegal: turn.validity == Validity::Illegal,
            doubt: match now {
                None => Some("After an earlier fault, the position here cannot be known."),
                Some(_) if !turn.is_certain => Some("This position rests on a guess about an earlier fault."),
                Some(_) => None,
            },
            level: now.map(|now| self.level(&now)),
            ..Step::default()
        }
    }

    fn level(&self, now: &Snapshot) -> (u32, String) {
        let lead = pip_lead(now);
        let leader = if lead > 0.0 { Player::White } else { Player::Black };
        let words =
            if lead == 0.0 { "level".into() } else { format!("{} by {}", self.names[leader], lead.abs()) };
        ((FULL / 2.0 * (1.0 + lead / self.most_lead).clamp(0.0, 2.0)) as u32, words)
    }
}
