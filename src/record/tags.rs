//! A record's tags, and the terms of play that they state.

use std::borrow::Cow;

use jiff::civil::Date;

use super::{Record, read_date};
use crate::rules::{Score, Terms, Variant};

/// The keys of the tags that more than one format knows.
pub mod key {
    pub const SITE: &str = "Site";
    pub const EVENT: &str = "Event";
    pub const ROUND: &str = "Round";
    pub const DATE: &str = "EventDate";
    pub const TRANSCRIBER: &str = "Transcriber";
    pub const PLAYERS: [&str; 2] = ["Player 1", "Player 2"];
    pub const RATINGS: [&str; 2] = ["Player 1 Elo", "Player 2 Elo"];
    pub const VARIATION: &str = "Variation";
    pub const CRAWFORD: &str = "Crawford";
    pub const JACOBY: &str = "Jacoby";
    pub const BEAVER: &str = "Beaver";
    pub const CUBE_LIMIT: &str = "CubeLimit";
    pub const POINT_LIMIT: &str = "PointLimit";
    pub const AUTOMATIC_DOUBLES: &str = "AutoDoubles";
}

/// The names of the variants. The first for each is the one that is written.
const VARIANTS: [(&str, Variant); 10] = [
    ("Backgammon", Variant::Backgammon),
    ("NackGammon", Variant::Nackgammon),
    ("HyperGammon (3)", Variant::Hypergammon(3)),
    ("HyperGammon (2)", Variant::Hypergammon(2)),
    ("HyperGammon (1)", Variant::Hypergammon(1)),
    ("HyperGammon", Variant::Hypergammon(3)),
    ("LongGammon", Variant::Longgammon),
    ("Standard", Variant::Backgammon),
    ("Hyper", Variant::Hypergammon(3)),
    ("Hyper Backgammon", Variant::Hypergammon(3)),
];

/// Backgammon Galaxy exports a money game as a one-game match to this length.
const GALAXY_MONEY_LENGTH: u32 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    pub key: Cow<'a, str>,
    pub value: Cow<'a, str>,
}

impl<'a> Record<'a> {
    pub fn add_tag(&mut self, key: impl Into<Cow<'a, str>>, value: impl Into<Cow<'a, str>>) {
        self.tags.push(Tag { key: key.into(), value: value.into() });
    }

    /// Gives `key` this value, in place of any it has.
    pub fn set_tag(&mut self, key: &'static str, value: impl Into<Cow<'a, str>>) {
        match self.tags.iter_mut().rfind(|tag| tag.key.eq_ignore_ascii_case(key)) {
            Some(tag) => tag.value = value.into(),
            None => self.add_tag(key, value),
        }
    }

    /// States `terms` as tags.
    pub fn set_rules(&mut self, terms: &Terms) {
        for (key, value) in rule_tags(terms) {
            self.set_tag(key, value);
        }
    }

    /// The last value given for `key`, unless it is empty.
    pub fn tag(&self, key: &str) -> Option<&str> {
        let tag = self.tags.iter().rfind(|tag| tag.key.eq_ignore_ascii_case(key))?;
        Some(tag.value.trim()).filter(|value| !value.is_empty())
    }

    pub fn date(&self) -> Option<Date> {
        read_date(self.tag(key::DATE)?)
    }

    fn switch(&self, key: &str) -> Option<bool> {
        switch(self.tag(key)?)
    }

    /// The starting position, or the name of one that is not known.
    pub fn variant(&self) -> Result<Variant, &str> {
        let Some(name) = self.tag(key::VARIATION).filter(|&name| name != VARIANTS[0].0) else {
            return Ok(Variant::Backgammon);
        };
        let letters = |name: &str| -> Vec<u8> {
            name.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
        };
        let known = VARIANTS.iter().find(|(known, _)| letters(known) == letters(name));
        known.map(|&(_, variant)| variant).ok_or(name)
    }

    /// The length and the optional rules, as the tags and the habits of the producer state them.
    pub fn terms(&self) -> Terms {
        let limit = |key: &str| self.tag(key).and_then(|value| value.parse().ok()).filter(|&limit| limit > 0);
        let mut terms = Terms {
            length: self.length,
            variant: self.variant().unwrap_or_default(),
            cube_limit: limit(key::CUBE_LIMIT),
            jacoby: Some(false),
            ..Terms::default()
        };
        if terms.is_money() {
            let jacoby = self.switch(key::JACOBY);
            let beavers = self.switch(key::BEAVER);
            let is_open = self.leaves_rules_open
                && jacoby.is_none()
                && beavers.is_none()
                && terms.cube_limit != Some(1);
            terms.jacoby = if self.leaves_rules_open { jacoby } else { jacoby.or(Some(false)) };
            terms.beavers = beavers;
            terms.automatic_doubles = self.switch(key::AUTOMATIC_DOUBLES).unwrap_or(is_open);
            terms.point_limit = limit(key::POINT_LIMIT);
        } else if self.length == GALAXY_MONEY_LENGTH && self.is_lone_galaxy_game() {
            terms = Terms { length: 0, jacoby: Some(true), point_limit: Some(self.length), ..terms };
        } else {
            terms.crawford = self.switch(key::CRAWFORD).unwrap_or(true);
            // Galaxy's one-game matches to 2, 4 or 8 may be money games too, so the Jacoby rule is left open.
            if self.length > 1 && self.length.is_power_of_two() && self.is_lone_galaxy_game() {
                terms.jacoby = None;
            }
        }
        terms
    }

    fn is_lone_galaxy_game(&self) -> bool {
        matches!(&self.games[..], [game] if game.score.is_none_or(|stated| stated.score == Score::default()))
            && self
                .tag(key::SITE)
                .is_some_and(|site| site.replace(' ', "").eq_ignore_ascii_case("BackgammonGalaxy"))
    }
}

fn switch(value: &str) -> Option<bool> {
    let is_among = |words: [&str; 4]| words.iter().any(|word| value.eq_ignore_ascii_case(word));
    if is_among(["on", "yes", "true", "1"]) {
        Some(true)
    } else if is_among(["off", "no", "false", "0"]) {
        Some(false)
    } else {
        None
    }
}

const RULE_KEYS: [&str; 5] = [key::CRAWFORD, key::JACOBY, key::BEAVER, key::CUBE_LIMIT, key::VARIATION];

pub fn is_rule(name: &str) -> bool {
    RULE_KEYS.iter().any(|key| key.eq_ignore_ascii_case(name))
}

/// Whether a tag is meant to set a rule, but a slip in its key or its value keeps it from doing so.
pub fn is_misspelt_rule(name: &str, value: &str) -> bool {
    // Most tags are ruled out by their first letter, which is much quicker than measuring a distance.
    if !matches!(
        name.bytes().next().map(|letter| letter.to_ascii_uppercase()),
        Some(b'B' | b'C' | b'J' | b'V')
    ) {
        return false;
    }
    let is_near = |key: &&str| strsim::osa_distance(&key.to_lowercase(), &name.to_lowercase()) <= 1;
    let meant =
        RULE_KEYS.into_iter().find(|&key| key == name).or_else(|| RULE_KEYS.into_iter().find(is_near));
    let value = value.trim();
    match meant {
        _ if value.is_empty() => false,
        Some(key) if !key.eq_ignore_ascii_case(name) => true,
        Some(key::CUBE_LIMIT) => value.parse::<u32>().is_err(),
        Some(key::VARIATION) | None => false,
        Some(_) => switch(value).is_none(),
    }
}

/// The tags that state `terms` in any format.
pub fn rule_tags(terms: &Terms) -> Vec<(&'static str, String)> {
    let switch = |on: bool| if on { "On" } else { "Off" }.to_owned();
    let mut tags = Vec::new();
    if terms.variant != Variant::Backgammon {
        let known = VARIANTS.iter().find(|&&(_, variant)| variant == terms.variant);
        tags.extend(known.map(|&(name, _)| (key::VARIATION, name.to_owned())));
    }
    if terms.is_money() {
        tags.extend(terms.jacoby.map(|on| (key::JACOBY, switch(on))));
        tags.extend(terms.beavers.map(|on| (key::BEAVER, switch(on))));
    } else if !terms.crawford {
        tags.push((key::CRAWFORD, switch(false)));
    }
    tags.extend(terms.cube_limit.map(|limit| (key::CUBE_LIMIT, limit.to_string())));
    tags.extend(terms.point_limit.map(|limit| (key::POINT_LIMIT, limit.to_string())));
    tags
}
