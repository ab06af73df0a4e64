//! One row for each action.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::listing::{Layout, cells, push_csv, push_json};
use super::state::{Cube, State};
use super::table::table;
use super::text::{Palette, short_names};
use super::{MatchView, facts};
use crate::notation::gnubg_id;
use crate::rules::{ByPlayer, Player, Roll, Snapshot};
use crate::stats::Facts;
use crate::timeline::{Event, GameTimeline, Played, Turn, Validity};

const CSV_COLUMNS: &str = "path,match,game,move,index,line,player,name,action,dice,play,validity,cube,cube_owner,score_0,score_1,\
                           pips_before_0,pips_before_1,pips_after_0,pips_after_1,xgid_before,xgid_after,gnubg_id_before,gnubg_id_after";

pub fn csv_columns(with_facts: bool) -> String {
    if with_facts { format!("{CSV_COLUMNS},{}", facts::CSV_COLUMNS) } else { CSV_COLUMNS.into() }
}

/// A turn that the selectors have picked, with the index of its game.
#[derive(Clone, Copy)]
pub struct Chosen<'a> {
    pub game: usize,
    pub timeline: &'a GameTimeline,
    pub turn: &'a Turn,
}

impl Chosen<'_> {
    pub fn line(&self, view: &MatchView<'_>) -> Option<usize> {
        view.line(view.subject.record.games[self.game].actions[self.turn.action].span)
    }
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Roll,
    Double,
    Take,
    Drop,
    Beaver,
    Raccoon,
    Resign,
    Setup,
}

impl From<&Event> for Action {
    fn from(event: &Event) -> Self {
        match event {
            Event::Roll { .. } => Self::Roll,
            Event::Double { .. } => Self::Double,
            Event::Take => Self::Take,
            Event::Drop => Self::Drop,
            Event::Beaver { .. } => Self::Beaver,
            Event::Raccoon { .. } => Self::Raccoon,
            Event::Resign => Self::Resign,
            Event::Setup => Self::Setup,
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Row<'a> {
    path: &'a str,
    #[serde(rename = "match")]
    match_number: usize,
    game: usize,
    #[serde(rename = "move")]
    move_number: u32,
    index: u32,
    line: Option<usize>,
    player: usize,
    name: &'a str,
    action: Action,
    /// The higher first; null if none are recorded.
    dice: Option<[u8; 2]>,
    /// Canonical notation: "" when nothing moved, "???" when unknown, null when not a roll.
    play: Option<String>,
    validity: Validity,
    /// Before the action.
    cube: Cube,
    /// Before the game.
    score: [u32; 2],
    before: Option<State>,
    after: Option<State>,
    /// Of the position before; only with --facts.
    #[serde(skip_serializing_if = "Option::is_none")]
    facts: Option<Facts>,
}

impl<'a> Row<'a> {
    fn of(view: &'a MatchView<'a>, chosen: &Chosen<'_>, with_facts: bool) -> Self {
        let Chosen { game, timeline, turn } = *chosen;
        let state = |now: Option<Snapshot>| now.map(|now| State::of(&timeline.setting.situation(now)));
        Self {
            path: view.path,
            match_number: view.number,
            game: game + 1,
            move_number: turn.place.row,
            index: turn.place.index,
            line: chosen.line(view),
            player: turn.player.index(),
            name: &view.subject.record.players[turn.player],
            action: (&turn.event).into(),
            dice: turn.event.recorded_roll().map(Roll::numbers),
            play: turn.event.play().map(Played::notation),
            validity: turn.validity,
            cube: turn.cube.into(),
            score: timeline.setting.score.0,
            before: state(turn.before),
            after: state(turn.after),
            facts: turn.before.filter(|_| with_facts).map(|before| Facts::of(&before)),
        }
    }

    fn cells(self, with_facts: bool) -> Vec<Value> {
        let dice = self.dice.map(|[high, low]| high * 10 + low);
        let states = [&self.before, &self.after].map(Option::as_ref);
        let mut row = cells![
            self.path,
            self.match_number,
            self.game,
            self.move_number,
            self.index,
            self.line,
            self.player,
            self.name,
            self.action,
            dice,
            self.play,
            self.validity,
            self.cube.value,
            self.cube.owner,
            self.score[0],
            self.score[1],
        ];
        row.extend(
            states.iter().flat_map(|state| [0, 1].map(|player| state.map(|state| state.pips[player]).into())),
        );
        row.extend(states.map(|state| state.map(|state| &*state.xgid).into()));
        row.extend(states.map(|state| state.map(|state| &*state.gnubg_id).into()));
        if with_facts {
            row.extend(facts::csv_cells(self.facts.as_ref()));
        }
        row
    }
}

pub fn render(
    view: &MatchView<'_>,
    chosen: &[Chosen<'_>],
    layout: Layout,
    with_facts: bool,
    palette: Palette,
) -> Vec<u8> {
    let rows = chosen.iter().map(|chosen| Row::of(view, chosen, with_facts));
    let mut part = Vec::new();
    match layout {
        Layout::Json | Layout::JsonLines => {
            part.reserve(1024 * chosen.len());
            rows.for_each(|row| push_json(&mut part, layout, &row));
        }
        Layout::Csv => push_csv(&mut part, rows.map(|row| row.cells(with_facts))),
        Layout::Text => part.extend(
            chosen
                .chunk_by(|a, b| a.game == b.game)
                .flat_map(|game| game_table(view, game, with_facts, palette).into_bytes()),
        ),
    }
    part
}

fn game_table(view: &MatchView<'_>, chosen: &[Chosen<'_>], with_facts: bool, palette: Palette) -> String {
    let (names, Chosen { game, timeline, .. }) = (short_names(view.subject.record, 12), chosen[0]);
    let row = |Chosen { turn, .. }: &Chosen<'_>| {
        let (words, dice) =
            (turn.event.words(), turn.event.recorded_roll().map(|roll| roll.to_string()).unwrap_or_default());
        let doubt = match turn.validity {
            Validity::Valid => "",
            Validity::Illegal => " (illegal)",
            Validity::Unverified => " (unverified)",
        };
        let play = format!("{}{doubt}", words.split_once(": ").map_or(&*words, |(_, play)| play));
        let pips = turn
            .after
            .map(|after| Player::BOTH.map(|player| after.board.pips(player).to_string()).join(" - "));
        let last = if with_facts {
            turn.after.map(|after| facts::brief(&after, turn.player))
        } else {
            turn.after.map(|after| position_id(timeline, after))
        };
        [
            turn.place.row.to_string(),
            names[turn.player].clone(),
            dice,
            play,
            pips.unwrap_or_default(),
            last.unwrap_or_default(),
        ]
    };
    let ByPlayer([white, black]) = timeline.setting.score;
    let crawford = if timeline.setting.crawford_game { ", Crawford" } else { "" };
    let heading = format!(
        "Game {}: {} {white} - {black} {}{crawford}",
        game + 1,
        names[Player::White],
        names[Player::Black]
    );
    let headings =
        [">#", "Player", ">Dice", "Play", ">Pips", if with_facts { "<Leaves" } else { "<Position ID" }];
    format!(
        "\n{}  {}\n{}",
        palette.bold(heading),
        palette.dim(view.title()),
        table(&headings, chosen.iter().map(row))
    )
}

fn position_id(timeline: &GameTimeline, now: Snapshot) -> String {
    gnubg_id(&timeline.setting.situation(now)).split(':').next().unwrap_or_default().into()
}
