//! The legal plays of a roll.

use std::cmp::Reverse;

use super::listing::{Layout, cells, document, push_csv, push_json};
use super::model::state::PositionData;
use super::model::{Moves, PlayData};
use super::table::table;

/// In canonical notation, the rearmost checkers first.
pub fn plays(mut legal: Vec<bgtool::Play>) -> Vec<PlayData> {
    legal.sort_by_cached_key(|play| {
        Reverse(play.legs().iter().map(|leg| (leg.from, Reverse(leg.to))).collect::<Vec<_>>())
    });
    legal
        .iter()
        .map(|play| PlayData { play: play.to_string(), after: PositionData::of(&play.after()) })
        .collect()
}

pub fn render(moves: &Moves, layout: Layout) -> Vec<u8> {
    let plays = moves.plays.iter();
    let mut output = Vec::new();
    match layout {
        Layout::Json => output = document(moves).into(),
        Layout::JsonLines => plays.for_each(|play| push_json(&mut output, layout, play)),
        Layout::Csv => {
            output.extend(b"play,pips_0,pips_1,xgid,gnubg_id\n");
            push_csv(
                &mut output,
                plays.map(|PlayData { play, after }| {
                    cells![play, after.pips[0], after.pips[1], after.xgid, after.gnubg_id]
                }),
            );
        }
        Layout::Text if moves.plays.is_empty() => {}
        Layout::Text => {
            let row = |(number, play): (usize, &PlayData)| {
                [(number + 1).to_string(), play.play.clone(), play.after.gnubg_id.clone()]
            };
            output = table(&[">#", "Play", "GNU Backgammon ID after it"], plays.enumerate().map(row)).into();
        }
    }
    output
}
