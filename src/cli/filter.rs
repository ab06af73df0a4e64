//! Chooses matches by player, date and number, and says why if none is left.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use clap::Args;
use jiff::civil::Date;

use crate::record::{name_key, read_date};
use crate::report::text::counted;
use crate::rules::ByPlayer;
use crate::{CheckedMatch, Player};

/// How many names are offered in place of one that matches nobody.
const NEAREST: usize = 3;

#[derive(Args, Default)]
#[command(next_help_heading = "Selectors")]
pub struct MatchFilter {
    /// Only this player, in any letter case
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Count the player OLD as NEW
    #[arg(long, value_name = "OLD=NEW", value_parser = alias)]
    alias: Vec<(String, String)>,
    /// Only matches dated this day or later
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    since: Option<Date>,
    /// Only matches dated this day or earlier
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    until: Option<Date>,
    /// Only this match of each file, counting from 1
    #[arg(long = "match", value_name = "N")]
    match_number: Option<usize>,
    #[arg(skip)]
    seen: Seen,
}

/// What the filter has come across, on any thread.
#[derive(Default)]
struct Seen {
    player: AtomicBool,
    /// The names most like the player's, by their likeness in thousandths.
    nearest: Mutex<BTreeSet<(Reverse<u32>, String)>>,
    undated: AtomicUsize,
}

fn alias(text: &str) -> Result<(String, String), &'static str> {
    let (old, new) = text.split_once('=').ok_or("an alias is written OLD=NEW")?;
    Ok((name_key(old.trim()), new.trim().into()))
}

fn date(text: &str) -> Result<Date, &'static str> {
    read_date(text).ok_or("write a day of the calendar, year first, such as 2024-03-19")
}

impl MatchFilter {
    pub fn is_empty(&self) -> bool {
        self.player.is_none() && self.since.or(self.until).is_none() && self.match_number.is_none()
    }

    /// The player asked for, after any alias.
    pub fn player(&self) -> Option<&str> {
        self.player.as_deref().map(|name| self.aliased(name.trim()))
    }

    /// Both names, after any alias.
    pub fn names(&self, checked: &CheckedMatch) -> ByPlayer<String> {
        ByPlayer::from_fn(|player| self.aliased(checked.name(player)).to_owned())
    }

    fn aliased<'a>(&'a self, name: &'a str) -> &'a str {
        self.alias.iter().find(|(old, _)| *old == name_key(name)).map_or(name, |(_, new)| new)
    }

    /// Whether each side is the player asked for. Both are, if none is.
    pub fn sides(&self, checked: &CheckedMatch) -> ByPlayer<bool> {
        let wanted = self.player().map(name_key);
        ByPlayer::from_fn(|side| {
            wanted.as_ref().is_none_or(|wanted| *wanted == name_key(self.aliased(checked.name(side))))
        })
    }

    /// The side of the player asked for, if one is.
    pub fn side(&self, checked: &CheckedMatch) -> Option<Player> {
        let sides = self.sides(checked);
        self.player.as_ref().and(Player::BOTH.into_iter().find(|&side| sides[side]))
    }

    /// Call it once for each match: it counts those that it leaves out for having no date.
    pub fn keeps(&self, checked: &CheckedMatch) -> bool {
        self.has_player(checked)
            && self.match_number.is_none_or(|number| number == checked.number())
            && self.is_in_period(checked)
    }

    fn has_player(&self, checked: &CheckedMatch) -> bool {
        let Some(wanted) = self.player() else { return true };
        let is_there = self.side(checked).is_some();
        let was_seen = self.seen.player.fetch_or(is_there, Relaxed);
        if !is_there
            && !was_seen
            && let Ok(mut nearest) = self.seen.nearest.lock()
        {
            for name in self.names(checked).0 {
                let likeness = strsim::jaro_winkler(&name_key(wanted), &name_key(&name));
                nearest.insert((Reverse((1000.0 * likeness) as u32), name));
                if nearest.len() > NEAREST {
                    nearest.pop_last();
                }
            }
        }
        is_there
    }

    fn is_in_period(&self, checked: &CheckedMatch) -> bool {
        if self.since.or(self.until).is_none() {
            return true;
        }
        let date = checked.record().date();
        self.seen.undated.fetch_add(usize::from(date.is_none()), Relaxed);
        date.is_some_and(|date| {
            self.since.is_none_or(|since| since <= date) && self.until.is_none_or(|until| date <= until)
        })
    }

    /// How many matches were left out so far for having no date.
    pub fn undated(&self) -> usize {
        self.seen.undated.load(Relaxed)
    }

    pub fn undated_note(&self) -> Option<String> {
        (self.undated() > 0)
            .then(|| format!("{} left out for having no date", counted(self.undated(), "match")))
    }

    /// If the player asked for is in no match so far, a sentence that says so and offers the nearest names.
    pub fn unknown_player(&self) -> Option<String> {
        let wanted = self.player().filter(|_| !self.seen.player.load(Relaxed))?;
        let nearest = self.seen.nearest.lock().ok()?;
        let names: Vec<&str> = nearest.iter().map(|(_, name)| name.as_str()).collect();
        (!names.is_empty())
            .then(|| format!("nobody is called {wanted}; the nearest names are {}", names.join(", ")))
    }

    /// Why no match was kept.
    pub fn nothing_kept(&self) -> String {
        let given = [
            ("--player", self.player.is_some()),
            ("--since", self.since.is_some()),
            ("--until", self.until.is_some()),
            ("--match", self.match_number.is_some()),
        ];
        let flags: Vec<&str> = given.into_iter().filter(|flag| flag.1).map(|flag| flag.0).collect();
        self.unknown_player().unwrap_or_else(|| match flags.join(" and ") {
            flags if flags.is_empty() => "no match found".into(),
            flags => format!("no match fits {flags}"),
        })
    }
}
