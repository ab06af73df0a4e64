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
    record.length = Some(header.natural(92)?).filter(|&length| length != MONEY_LENGTH).unwrap_or(0);
    let (start, variant, money) = (start(header.float(128)?), header.natural(96)?, record.length == 0);
    let cube_limit =
        1u32.checked_shl(header.natural(612).unwrap_or(0)).filter(|&limit| version >= 8 && limit > 1);
    let tags = [
        (key::SITE, Some(text(283, 1396)?)),
        ("Match ID", Some(header.int(268)?.to_string())),
        (key::EVENT, Some(text(136, 622)?)),
        (key::ROUND, Some(text(417, 1654)?)),
        (key::PLAYERS[0], Some(record.players.0[0].to_string())),
        (key::PLAYERS[1], Some(record.players.0[1].to_string())),
        (key::RATINGS[0], Some(rating(104, 120)?)),
        (key::RATINGS[1], Some(rating(112, 124)?)),
        (key::DATE, start.map(|start| start.strftime("%Y.%m.%d").to_string())),
        ("EventTime", start.map(|start| start.strftime("%H.%M").to_string())),
        (key::TRANSCRIBER, (version >= 30).then(|| header.wide_text(1960)).transpose()?),
        (
            key::VARIATION,
            Some(VARIANTS.get(variant as usize).map_or(variant.to_string(), |&name| name.into())),
        ),
        ("Unrated", Some(switch(574)?)),
        (key::CRAWFORD, (!money).then(|| switch(100)).transpose()?),
        (key::JACOBY, money.then(|| switch(101)).transpose()?),
        (key::BEAVER, money.then(|| switch(102)).transpose()?),
        (key::CUBE_LIMIT, cube_limit.map(|limit| limit.to_string())),
    ];
    for (key, value) in tags {
        value.filter(|value| !value.is_empty()).into_iter().for_each(|value| record.add_tag(key, value));
    }
    Ok(record)
}

fn start(days: f64) -> Option<DateTime> {
    let seconds = (days * 86_400.0).round() as i64;
    DAY_ZERO.checked_add(SignedDuration::from_secs(seconds)).ok().filter(|_| seconds > 0)
}
