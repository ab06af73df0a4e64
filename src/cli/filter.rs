//! The options that choose whole matches.

use clap::Args;
use jiff::civil::Date;

use super::select::is_same_name;
use crate::record::read_date;
use crate::{CheckedMatch, Player};

#[derive(Args)]
pub struct Period {
    /// Only matches dated this day or later
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    since: Option<Date>,
    /// Only matches dated this day or earlier
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    until: Option<Date>,
}

fn date(text: &str) -> Result<Date, &'static str> {
    read_date(text).ok_or("a date is written year first, such as 2024-03-19")
}

impl Period {
    /// `None` for a match with no date, when a date is asked for.
    pub fn holds(&self, checked: &CheckedMatch) -> Option<bool> {
        if self.since.or(self.until).is_none() {
            return Some(true);
        }
        let date = checked.record().date()?;
        Some(self.since.is_none_or(|since| since <= date) && self.until.is_none_or(|until| date <= until))
    }
}

#[derive(Args)]
#[command(next_help_heading = "Choosing matches")]
pub struct MatchFilter {
    /// Only this player's matches
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only this match of each file, counting from 1
    #[arg(long = "match", value_name = "N")]
    number: Option<usize>,
    #[command(flatten)]
    period: Period,
}

impl MatchFilter {
    /// `None` for a match that is left out only because it has no date.
    pub fn keeps(&self, checked: &CheckedMatch) -> Option<bool> {
        let plays =
            |name: &String| Player::BOTH.iter().any(|&player| is_same_name(name, checked.name(player)));
        if self.player.as_ref().is_none_or(plays)
            && self.number.is_none_or(|number| number == checked.number())
        {
            self.period.holds(checked)
        } else {
            Some(false)
        }
    }
}
