//! One row for each action.

use serde_json::Value;

use super::facts;
use super::listing::{Layout, cells, push_csv, push_json};
use super::model::positions::Row;
use super::table::table;
use super::text::{Palette, short_names, title};
use crate::notation::position_id;
use crate::rules::ByPlayer;
use crate::{CheckedGame, CheckedTurn, Player, Validity};

const CSV_COLUMNS: &str = "path,match,game,move,index,line,player,name,action,dice,play,validity,cube,cube_owner,score_0,score_1,\
                           pips_before_0,pips_before_1,pips_after_0,pips_after_1,xgid_before,xgid_after,gnubg_id_before,gnubg_id_after";

pub fn csv_columns(with_facts: bool) -> String {
    let facts = if with_facts { format!(",{}", facts::CSV_COLUMNS) } else { String::new() };
    format!("{CSV_COLUMNS}{facts},certain,stage,winner,points")
}

fn csv_row(row: &Row<'_>, with_facts: bool) -> Vec<Value> {
    let dice = row.dice.map(|[high, low]| high * 10 + low);
    let states = [&row.before, &row.after].map(Option::as_ref);
    let mut cells = cells![
        row.path,
        row.match_number,
        row.game,
        row.move_number,
        row.index,
        row.line,
        row.player,
        row.name,
        row.action,
        dice,
        row.play,
        row.validity,
        row.cube.value,
        row.cube.owner,
        row.score[0],
        row.score[1],
    ];
    cells.extend(
        states.iter().flat_map(|state| [0, 1].map(|player| state.map(|state| state.pips[player]).into())),
    );
    cells.extend(states.map(|state| state.map(|state| &*state.xgid).into()));
    cells.extend(states.map(|state| state.map(|state| &*state.gnubg_id).into()));
    if with_facts {
        cells.extend(facts::csv_cells(row.facts.as_ref()));
    }
    cells.extend(cells![
        row.certain,
        row.stage,
        row.result.map(|result| result.winner),
        row.result.map(|result| result.points)
    ]);
    cells
}

pub fn render(chosen: &[CheckedTurn<'_>], layout: Layout, with_facts: bool, palette: Palette) -> Vec<u8> {
    let rows = chosen.iter().map(|chosen| Row::of(chosen, with_facts));
    let mut part = Vec::new();
    match layout {
        Layout::Json | Layout::JsonLines => {
            part.reserve(1024 * chosen.len());
            rows.for_each(|row| push_json(&mut part, layout, &row));
        }
        Layout::Csv => push_csv(&mut part, rows.map(|row| csv_row(&row, with_facts))),
        Layout::Text => part.extend(
            chosen
                .chunk_by(|a, b| a.game.index == b.game.index)
                .flat_map(|game| game_table(game, with_facts, palette).into_bytes()),
        ),
    }
    part
}

fn game_table(chosen: &[CheckedTurn<'_>], with_facts: bool, palette: Palette) -> String {
    let CheckedGame { checked, index: game, timeline } = chosen[0].game;
    let names = short_names(checked.record(), 12);
    let row = |CheckedTurn { turn, .. }: &CheckedTurn<'_>| {
        let dice = turn.event.recorded_roll().map(|roll| roll.to_string()).unwrap_or_default();
        let doubt = match turn.validity {
            Validity::Valid if turn.is_certain => "",
            Validity::Valid => " (on a guessed board)",
            Validity::Illegal => " (illegal)",
            Validity::Unverified => " (unverified)",
        };
        let play = format!("{}{doubt}", turn.event.words_without_dice());
        let pips = turn
            .after
            .map(|after| Player::BOTH.map(|player| after.board.pips(player).to_string()).join(" - "));
        let last = if with_facts {
            turn.after.map(|after| facts::brief(&after, turn.player))
        } else {
            turn.after.map(|after| position_id(&after))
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
        palette.dim(title(checked)),
        table(&headings, chosen.iter().map(row))
    )
}
