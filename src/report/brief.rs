//! A match on one line.

use super::listing::{cells, push_csv};
use super::model::check::Status;
use super::text::{Palette, counted, padded, title};
use crate::{CheckedMatch, Player};

pub const CSV_COLUMNS: &str = "path,match,status,date,player_0,player_1,length,score_0,score_1,winner,games";

fn date(checked: &CheckedMatch) -> Option<String> {
    checked.record().date().map(|date| date.to_string())
}

/// `first` is the player to name first, if one matters more.
pub fn line(checked: &CheckedMatch, first: Option<Player>, palette: Palette) -> String {
    let (timeline, first) = (checked.timeline(), first.unwrap_or_default());
    let stakes = match timeline.terms.length {
        0 => "money".into(),
        length => format!("to {length}"),
    };
    let remarks = [
        (!timeline.terms.is_money() && timeline.winner().is_none()).then(|| "unfinished".into()),
        (!checked.is_valid()).then(|| counted(checked.errors(), "error")),
    ];
    let remarks: String =
        remarks.into_iter().flatten().map(|remark: String| format!(" ({remark})")).collect();
    format!(
        "{:10}  {} {:>3}-{:<3} {}  {stakes:5}  {}{remarks}\n",
        date(checked).unwrap_or_else(|| "undated".into()),
        padded(checked.name(first), 14),
        timeline.score[first],
        timeline.score[first.opponent()],
        padded(checked.name(first.opponent()), 14),
        palette.dim(title(checked)),
    )
}

pub fn csv(checked: &CheckedMatch) -> Vec<u8> {
    let (timeline, mut part) = (checked.timeline(), Vec::new());
    let row = cells![
        checked.path(),
        checked.number(),
        if checked.is_valid() { Status::Valid } else { Status::Invalid },
        date(checked),
        checked.name(Player::White),
        checked.name(Player::Black),
        timeline.terms.length,
        timeline.score[Player::White],
        timeline.score[Player::Black],
        timeline.winner().map(Player::index),
        timeline.games.len(),
    ];
    push_csv(&mut part, [row]);
    part
}
