//! The choices in one position.

use super::{choices, data};
use crate::Position;
use crate::report::listing::{Layout, cells, document, push_csv, push_json};
use crate::report::model::analysis::Hint;
use crate::report::show::{self, Scene};
use crate::report::text::{Palette, counted};

/// The table has `top` rows at most.
pub fn render(position: &Position, hint: &Hint, layout: Layout, top: usize, palette: Palette) -> Vec<u8> {
    let mut output = Vec::new();
    match layout {
        Layout::Json => output = document(hint).into(),
        Layout::JsonLines => hint.choices.iter().for_each(|choice| push_json(&mut output, layout, choice)),
        Layout::Csv => {
            output.extend(format!("choice,loss,{}\n", data::CHOICE_COLUMNS).bytes());
            let rows = hint.choices.iter().map(|choice| {
                cells![choice.choice, choice.loss].into_iter().chain(data::choice_cells(choice))
            });
            push_csv(&mut output, rows);
        }
        Layout::Text => output = text(position, hint, top, palette).into(),
    }
    output
}

fn text(position: &Position, hint: &Hint, top: usize, palette: Palette) -> String {
    let board = show::terminal(&Scene::of_id(*position), false, palette);
    if hint.choices.is_empty() {
        return format!("{board}\nNo legal play: the turn is lost.\n");
    }
    let verdict = hint
        .cube
        .as_ref()
        .map(|cube| format!("\n{}", choices::verdict(cube, position.on_roll().colour(), palette)));
    let (shown, rest) = hint.choices.split_at(top.min(hint.choices.len()));
    let more = (!rest.is_empty())
        .then(|| format!("And {}; --top shows more.\n", counted(rest.len(), "worse choice")));
    format!(
        "{board}\n{}{}{}",
        choices::table(shown, None, palette),
        more.unwrap_or_default(),
        verdict.unwrap_or_default()
    )
}
