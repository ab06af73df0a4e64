//! A match on one line.

use super::listing::{cells, push_csv};
use super::model::check::FileStatus;
use super::text::{Palette, counted, padded, title};
use bgtool::{CheckedMatch, Player};

pub const CSV_COLUMNS: &str = "path,match,status,date,player_0,player_1,length,score_0,score_1,winner,games";

fn date(checked: &CheckedMatch) -> Option<String> {
    checked.date().map(|date| date.to_string())
}

/// `first` is the player to name first, if one matters more.
pub fn line(checked: &CheckedMatch, first: Option<Player>, palette: Palette) -> String {
    let first = first.unwrap_or_default();
    let stakes = match checked.terms().length {
        0 => "money".into(),
        length => format!("to {length}"),
    };
    let remarks = [
        (!checked.terms().is_money() && checked.winner().is_none()).then(|| "unfinished".into()),
        (!checked.is_valid()).then(|| counted(checked.errors(), "error")),
    ];
    let remarks: String =
        remarks.into_iter().flatten().map(|remark: String| format!(" ({remark})")).collect();
    format!(
        "{:10}  {} {:>3}-{:<3} {}  {stakes:5}  {}{remarks}\n",
        date(checked).unwrap_or_else(|| "undated".into()),
        padded(checked.name(first), 14),
        checked.score(first),
        checked.score(first.opponent()),
        padded(checked.name(first.opponent()), 14),
        palette.dim(title(checked)),
    )
}

pub fn csv(checked: &CheckedMatch) -> Vec<u8> {
    let mut part = Vec::new();
    let row = cells![
        checked.path(),
        checked.number(),
        if checked.is_valid() { FileStatus::Valid } else { FileStatus::Invalid },
        date(checked),
        checked.name(Player::White),
        checked.name(Player::Black),
        checked.terms().length,
        checked.score(Player::White),
        checked.score(Player::Black),
        checked.winner().map(Player::index),
        checked.game_count(),
    ];
    push_csv(&mut part, [row]);
    part
}
