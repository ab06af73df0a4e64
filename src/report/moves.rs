//! The legal plays of a roll.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;

use super::finding::Finding;
use super::listing::{Layout, cells, document, push_csv, push_json};
use super::state::State;
use super::table::table;
use crate::notation::{as_written, joined};
use crate::rules::{LegalPlay, Situation, WrittenPlay};

#[derive(Serialize, JsonSchema)]
pub struct Moves {
    /// One for each distinct resulting position; with PLAY, that one if it is legal.
    pub plays: Vec<Play>,
    pub findings: Vec<Finding>,
}

#[derive(Serialize, JsonSchema)]
pub struct Play {
    pub play: String,
    after: State,
}

/// In canonical notation, the rearmost checkers first.
pub fn plays(situation: &Situation, legal: &[LegalPlay]) -> Vec<Play> {
    let mut plays: Vec<(WrittenPlay, &LegalPlay)> =
        legal.iter().map(|play| (joined(&(&play.steps).into()), play)).collect();
    plays.sort_by_cached_key(|(written, _)| {
        Reverse(written.legs.iter().map(|leg| (leg.from, Reverse(leg.to))).collect::<Vec<_>>())
    });
    plays
        .iter()
        .map(|(written, play)| Play {
            play: as_written(written),
            after: State::of(&situation.after_play(play.after)),
        })
        .collect()
}

pub fn render(moves: &Moves, layout: Layout) -> Vec<u8> {
    let (plays, mut output) = (moves.plays.iter(), Vec::new());
    match layout {
        Layout::Json => output = document(moves).into(),
        Layout::JsonLines => plays.for_each(|play| push_json(&mut output, layout, play)),
        Layout::Csv => {
            output.extend(b"play,pips_0,pips_1,xgid,gnubg_id\n");
            push_csv(
                &mut output,
                plays.map(|Play { play, after }| {
                    cells![play, after.pips[0], after.pips[1], after.xgid, after.gnubg_id]
                }),
            );
        }
        Layout::Text if moves.plays.is_empty() => {}
        Layout::Text => {
            let row = |(number, play): (usize, &Play)| {
                [(number + 1).to_string(), play.play.clone(), play.after.gnubg_id.clone()]
            };
            output = table(&[">#", "Play", "GNU Backgammon ID after it"], plays.enumerate().map(row)).into();
        }
    }
    output
}
