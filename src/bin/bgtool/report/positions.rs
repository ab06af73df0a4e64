//! One row for each action.

use serde_json::Value;

use super::facts;
use super::listing::{Layout, cells, push_csv, push_json};
use super::model::positions::Row;
use super::table::table;
use super::text::{Palette, short_names, title};
use bgtool::ByPlayer;
use bgtool::{CheckedTurn, Player, Validity};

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
                .chunk_by(|a, b| a.game().number() == b.game().number())
                .flat_map(|game| game_table(game, with_facts, palette).into_bytes()),
        ),
    }
    part
}

fn game_table(chosen: &[CheckedTurn<'_>], with_facts: bool, palette: Palette) -> String {
    let game = chosen[0].game();
    let names = short_names(game.checked(), 12);
    let rows = chosen.iter().map(|turn| table_row(turn, &names, with_facts));
    let start = game.start();
    let heading = format!(
        "Game {}: {} {} - {} {}{}",
        game.number(),
        names[Player::White],
        start.score(Player::White),
        start.score(Player::Black),
        names[Player::Black],
        if start.is_crawford_game() { ", Crawford" } else { "" },
    );
    let headings =
        [">#", "Player", ">Dice", "Play", ">Pips", if with_facts { "<Leaves" } else { "<Position ID" }];
    format!("\n{}  {}\n{}", palette.bold(heading), palette.dim(title(game.checked())), table(&headings, rows))
}

fn table_row(turn: &CheckedTurn<'_>, names: &ByPlayer<String>, with_facts: bool) -> [String; 6] {
    let doubt = match turn.validity() {
        Validity::Valid if turn.is_certain() => "",
        Validity::Valid => " (on a guessed board)",
        Validity::Illegal => " (illegal)",
        Validity::Unverified => " (unverified)",
    };
    let after = turn.after();
    let pips = after.map(|after| format!("{} - {}", after.pips(Player::White), after.pips(Player::Black)));
    let last =
        after.map(|after| if with_facts { facts::brief(&after, turn.player()) } else { after.position_id() });
    [
        turn.move_number().to_string(),
        names[turn.player()].clone(),
        turn.roll().map(|roll| roll.to_string()).unwrap_or_default(),
        format!("{}{doubt}", turn.words_without_dice()),
        pips.unwrap_or_default(),
        last.unwrap_or_default(),
    ]
}
