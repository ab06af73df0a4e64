//! The flags that choose matches, and what to tell the user when they choose less than was meant.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use bgtool::{Alias, ByPlayer, CheckedMatch, LeftOut, MatchSelector, Player};
use clap::Args;
use jiff::civil::Date;

use crate::report::text::counted;

/// How many names are offered in place of one that matches nobody.
const NEAREST: usize = 3;

#[derive(Args, Default)]
#[command(next_help_heading = "Selectors")]
pub struct MatchFilter {
    /// Only this player, in any letter case
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only matches against this player, and only the actions of the other side
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,
    /// Count the player OLD as NEW
    #[arg(long, value_name = "OLD=NEW", value_parser = alias)]
    alias: Vec<Alias>,
    /// Only matches dated this day or later
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    since: Option<Date>,
    /// Only matches dated this day or earlier
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    until: Option<Date>,
    /// Only this match of each file, counting from 1
    #[arg(long = "match", value_name = "N")]
    match_number: Option<usize>,
    /// The flags above in the library's form, made on first use.
    #[arg(skip)]
    selector: OnceLock<MatchSelector>,
    #[arg(skip)]
    seen: Seen,
}

/// What the filter has come across, on any thread.
#[derive(Default)]
struct Seen {
    any_match: AtomicBool,
    player: NameSearch,
    opponent: NameSearch,
    /// The places of the aliases whose old name is in some match.
    aliases: Mutex<BTreeSet<usize>>,
    undated: AtomicUsize,
}

/// Whether a name that was asked for has come up, and what has come up in its place.
#[derive(Default)]
struct NameSearch {
    is_found: AtomicBool,
    /// The names most like it, by their likeness in thousandths.
    nearest: Mutex<BTreeSet<(Reverse<u32>, String)>>,
}

impl NameSearch {
    fn look_in(&self, checked: &CheckedMatch, selector: &MatchSelector, wanted: Option<&str>) {
        let Some(wanted) = wanted else { return };
        if self.is_found.load(Relaxed) {
            return;
        }
        if Player::BOTH.into_iter().any(|side| selector.is_called(checked, side, wanted)) {
            self.is_found.store(true, Relaxed);
            return;
        }
        let Ok(mut nearest) = self.nearest.lock() else { return };
        for name in selector.names(checked).0 {
            let likeness = strsim::jaro_winkler(&wanted.to_lowercase(), &name.to_lowercase());
            nearest.insert((Reverse((1000.0 * likeness) as u32), name));
            if nearest.len() > NEAREST {
                nearest.pop_last();
            }
        }
    }

    /// If `wanted` has not come up, a sentence that says so and offers the nearest names.
    fn failure(&self, wanted: Option<&str>) -> Option<String> {
        let wanted = wanted?;
        let nearest = self.nearest.lock().ok()?;
        if self.is_found.load(Relaxed) || nearest.is_empty() {
            return None;
        }
        let names: Vec<&str> = nearest.iter().map(|(_, name)| name.as_str()).collect();
        Some(format!("nobody is called {wanted}; the nearest names are {}", names.join(", ")))
    }
}

fn alias(text: &str) -> Result<Alias, &'static str> {
    let (old, new) = text.split_once('=').ok_or("an alias is written OLD=NEW")?;
    Ok(Alias { old: old.trim().into(), new: new.trim().into() })
}

fn date(text: &str) -> Result<Date, &'static str> {
    MatchSelector::read_date(text).ok_or("write a day of the calendar, year first, such as 2024-03-19")
}

impl MatchFilter {
    pub fn selector(&self) -> &MatchSelector {
        self.selector.get_or_init(|| {
            let mut selector = MatchSelector::default();
            selector.player.clone_from(&self.player);
            selector.opponent.clone_from(&self.opponent);
            selector.aliases.clone_from(&self.alias);
            selector.since = self.since;
            selector.until = self.until;
            selector.number = self.match_number;
            selector
        })
    }

    pub fn is_empty(&self) -> bool {
        self.given_flags().is_empty()
    }

    /// The player asked for, after any alias.
    pub fn player(&self) -> Option<&str> {
        self.selector().player_name()
    }

    /// Both names, after any alias.
    pub fn names(&self, checked: &CheckedMatch) -> ByPlayer<String> {
        self.selector().names(checked)
    }

    /// Whether each side is the player asked for. Both are, if none is.
    pub fn sides(&self, checked: &CheckedMatch) -> ByPlayer<bool> {
        ByPlayer::from_fn(|side| self.selector().chooses_side(checked, side))
    }

    /// The side of the player asked for, if one is.
    pub fn side(&self, checked: &CheckedMatch) -> Option<Player> {
        self.selector().side(checked)
    }

    /// Call it once for each match, because it counts those that it leaves out for having no date.
    pub fn keeps(&self, checked: &CheckedMatch) -> bool {
        self.seen.any_match.store(true, Relaxed);
        self.note_aliases(checked);
        let selector = self.selector();
        self.seen.player.look_in(checked, selector, selector.player_name());
        self.seen.opponent.look_in(checked, selector, selector.opponent_name());
        let admitted = selector.admit(checked);
        if admitted == Err(LeftOut::Undated) {
            self.seen.undated.fetch_add(1, Relaxed);
        }
        admitted.is_ok()
    }

    fn note_aliases(&self, checked: &CheckedMatch) {
        for (place, alias) in self.alias.iter().enumerate() {
            if alias.is_used_in(checked)
                && let Ok(mut used) = self.seen.aliases.lock()
            {
                used.insert(place);
            }
        }
    }

    /// How many matches were left out so far for having no date.
    pub fn undated(&self) -> usize {
        self.seen.undated.load(Relaxed)
    }

    /// A sentence for each alias whose old name is in no match.
    pub fn unused_aliases(&self) -> Vec<String> {
        let Ok(used) = self.seen.aliases.lock() else { return Vec::new() };
        if !self.seen.any_match.load(Relaxed) {
            return Vec::new();
        }
        let unused = self.alias.iter().enumerate().filter(|(place, _)| !used.contains(place));
        unused.map(|(_, Alias { old, new })| format!("--alias {old}={new}: nobody is called {old}")).collect()
    }

    /// What the user should hear once every match has been seen.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.unused_aliases();
        if self.undated() > 0 {
            notes.push(format!("{} left out for having no date", counted(self.undated(), "match")));
        }
        notes
    }

    /// If the player or the opponent asked for is in no match so far, a sentence that offers the nearest names.
    pub fn unknown_player(&self) -> Option<String> {
        let unknown_opponent = || self.seen.opponent.failure(self.selector().opponent_name());
        self.seen.player.failure(self.player()).or_else(unknown_opponent)
    }

    /// Why no match was kept.
    pub fn nothing_kept(&self) -> String {
        if let Some(sentence) = self.unknown_player() {
            sentence
        } else if self.is_empty() {
            "no match found".into()
        } else {
            format!("no match fits {}", self.given_flags().join(" and "))
        }
    }

    fn given_flags(&self) -> Vec<&'static str> {
        let flags = [
            ("--player", self.player.is_some()),
            ("--opponent", self.opponent.is_some()),
            ("--since", self.since.is_some()),
            ("--until", self.until.is_some()),
            ("--match", self.match_number.is_some()),
        ];
        flags.into_iter().filter(|&(_, is_given)| is_given).map(|(flag, _)| flag).collect()
    }
}
