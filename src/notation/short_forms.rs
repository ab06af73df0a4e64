//! Rolls and scores as a player types them on a command line.

use std::fmt;
use std::str::FromStr;

use super::read_roll;
use crate::rules::{Away, Roll};

/// A text is not the roll or the score that was asked for. The message says how to write one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(&'static str);

impl FromStr for Roll {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        read_roll(text).ok_or(NotationError("a roll is two numbers from 1 to 6, such as 31 or 3-1"))
    }
}

impl FromStr for Away {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if text.eq_ignore_ascii_case("money") {
            return Ok(Self::Money);
        }
        let needs = |text: &str| text.trim().parse().ok().filter(|&points: &u32| points > 0);
        text.split_once('-')
            .and_then(|(own, opposing)| Some(Self::Match(needs(own)?, needs(opposing)?)))
            .ok_or(NotationError("write the points that each side needs, such as 2-4, or `money`"))
    }
}

impl fmt::Display for Away {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Money => out.write_str("money play"),
            Self::Match(own, opposing) => write!(out, "{own}-away {opposing}-away"),
        }
    }
}
