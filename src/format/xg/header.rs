//! The match header of an XG file: names, length, rules and tags.

use jiff::SignedDuration;
use jiff::civil::{DateTime, datetime};

use super::fields::Fields;
use crate::input::ReadError;
use crate::record::{Record, key};
use crate::rules::ByPlayer;

const MONEY_LENGTH: u32 = 99_999;
const VARIANTS: [&str; 4] = ["Backgammon", "NackGammon", "HyperGammon (3)", "LongGammon"];
const DAY_ZERO: DateTime = datetime(1899, 12, 30, 0, 0, 0, 0);
/// XG's maker reserves higher versions for other layouts.
const NEWEST_VERSION: i32 = 40;

pub fn version(header: Fields<'_>) -> Result<i32, ReadError> {
    match header.int(552)? {
        version @ ..=NEWEST_VERSION => Ok(version),
        version => Err(ReadError::malformed(None, format!("XG file version {version} is not supported"))),
    }
}

pub fn read(header: Fields<'_>) -> Result<Record<'static>, ReadError> {
    let version = version(header)?;
    let text = |short: usize, wide: usize| -> Result<String, ReadError> {
        let wide = if version >= 24 { header.wide_text(wide)? } else { String::new() };
        Ok(if wide.is_empty() { header.short_text(short)? } else { wide }.trim().into())
    };
    let rating = |rating: usize, experience: usize| -> Result<String, ReadError> {
        Ok(format!("{:.2}/{}", header.float(rating)?, header.int(experience)?))
    };
    let switch = |offset: usize| header.flag(offset).map(|on| if on { "On" } else { "Off" }.to_owned());

    let mut record = Record::new("");
    record.players = ByPlayer([text(9, 880)?.into(), text(50, 1138)?.into()]);
    record.length = match header.natural(92)? {
        MONEY_LENGTH => 0,
        length => length,
    };
    let mut tags = vec![
        (key::SITE, text(283, 1396)?),
        ("Match ID", header.int(268)?.to_string()),
        (key::EVENT, text(136, 622)?),
        (key::ROUND, text(417, 1654)?),
        (key::PLAYERS[0], record.players.0[0].to_string()),
        (key::PLAYERS[1], record.players.0[1].to_string()),
        (key::RATINGS[0], rating(104, 120)?),
        (key::RATINGS[1], rating(112, 124)?),
    ];
    if let Some(start) = start(header.float(128)?) {
        tags.push((key::DATE, start.strftime("%Y.%m.%d").to_string()));
        tags.push(("EventTime", start.strftime("%H.%M").to_string()));
    }
    if version >= 30 {
        tags.push((key::TRANSCRIBER, header.wide_text(1960)?));
    }
    let variant = header.natural(96)?;
    tags.push((
        key::VARIATION,
        VARIANTS.get(variant as usize).map_or(variant.to_string(), |&name| name.into()),
    ));
    tags.push(("Unrated", switch(574)?));
    if record.length == 0 {
        tags.extend([(key::JACOBY, switch(101)?), (key::BEAVER, switch(102)?)]);
    } else {
        tags.push((key::CRAWFORD, switch(100)?));
    }
    if version >= 8
        && let Some(limit @ 2..) = 1u32.checked_shl(header.natural(612).unwrap_or(0))
    {
        tags.push((key::CUBE_LIMIT, limit.to_string()));
    }
    for (key, value) in tags.into_iter().filter(|(_, value)| !value.is_empty()) {
        record.add_tag(key, value);
    }
    Ok(record)
}

/// When the match began, from the days since [`DAY_ZERO`]. A file with no date has 0 there.
fn start(days: f64) -> Option<DateTime> {
    let seconds = (days * 86_400.0).round() as i64;
    if seconds > 0 { DAY_ZERO.checked_add(SignedDuration::from_secs(seconds)).ok() } else { None }
}
