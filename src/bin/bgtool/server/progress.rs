//! What a player has practised, kept between sittings, and when each position is due again.
//!
//! The file holds only the answers given. The schedule, which is FSRS, is worked out from them, so a better one can
//! take its place without a change to the file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, bail};
use chrono::{DateTime, Utc};
use etcetera::BaseStrategy;
use rs_fsrs::{Card, FSRS, Rating};
use serde::{Deserialize, Serialize};

use crate::disk;

const FORMAT: &str = "bgtool-practice";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Progress {
    format: String,
    version: u32,
    /// The answers to each position, by its XGID, in the order in which they were given.
    positions: BTreeMap<String, Vec<Review>>,
}

#[derive(Serialize, Deserialize)]
struct Review {
    time: DateTime<Utc>,
    right: bool,
}

/// What every version of the file starts with.
#[derive(Deserialize)]
struct Stamp {
    format: String,
    version: u32,
}

pub fn path() -> Result<PathBuf> {
    let folder = match env::var_os("BGTOOL_DATA").filter(|folder| !folder.is_empty()) {
        Some(folder) => folder.into(),
        None => {
            etcetera::choose_base_strategy().context("there is no data folder")?.data_dir().join("bgtool")
        }
    };
    Ok(folder.join("practice.json"))
}

impl Progress {
    /// A file that cannot be read is an error, and so it is never overwritten.
    pub fn read(path: &Path) -> Result<Self> {
        let parsed = match fs::read(path) {
            Ok(bytes) => Self::parse(&bytes),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Ok(Self { format: FORMAT.into(), version: VERSION, positions: BTreeMap::new() })
            }
            Err(error) => Err(error.into()),
        };
        parsed.with_context(|| format!("cannot read your progress in {}", path.display()))
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let Stamp { format, version } = serde_json::from_slice(bytes)?;
        if format != FORMAT {
            bail!("it is another kind of file");
        }
        if version != VERSION {
            bail!("it has version {version}, which needs a newer bgtool");
        }
        Ok(serde_json::from_slice(bytes)?)
    }

    /// Adds an answer to the file as it is now, which another board may have changed.
    pub fn record(path: &Path, xgid: &str, right: bool, time: DateTime<Utc>) -> Result<Self> {
        let mut progress = Self::read(path)?;
        progress.positions.entry(xgid.into()).or_default().push(Review { time, right });
        fs::create_dir_all(disk::folder_of(path))
            .with_context(|| format!("cannot write {}", path.display()))?;
        disk::write(path, &serde_json::to_vec(&progress)?[..], false)?;
        Ok(progress)
    }

    /// `None` for a position that has never been answered.
    pub fn due(&self, xgid: &str) -> Option<DateTime<Utc>> {
        let reviews = self.positions.get(xgid)?;
        let start = reviews.first()?.time;
        let mut card = Card { due: start, last_review: start, ..Card::default() };
        for review in reviews {
            let rating = match review.right {
                false => Rating::Again,
                true if card.reps == 0 => Rating::Easy,
                true => Rating::Good,
            };
            // A clock that was set back must not make time run backwards.
            let time = review.time.max(card.last_review).min(Utc::now());
            card = FSRS::default().next(card, time, rating).card;
        }
        Some(card.due)
    }
}

#[cfg(test)]
mod tests {
    use chrono::TimeDelta;

    use super::*;

    #[test]
    fn a_miss_comes_back_in_minutes_and_a_known_position_ever_more_seldom() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/practice.json");
        let mut time: DateTime<Utc> = "2020-01-01T12:00:00Z".parse().unwrap();
        let mut waits = Vec::new();
        for right in [false, true, true, true, true, false] {
            let due = Progress::record(&path, "XGID", right, time).unwrap().due("XGID").unwrap();
            waits.push(due - time);
            time = due;
        }
        assert!(waits[..5].is_sorted() && waits[4] > TimeDelta::days(7), "{waits:?}");
        assert!(waits[0].max(waits[5]) <= TimeDelta::minutes(10), "{waits:?}");
    }

    #[test]
    fn the_first_version_of_the_file_is_read() {
        let progress = Progress::read(Path::new("tests/snapshots/practice-version-1.json")).unwrap();
        let due = progress.due("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10").unwrap();
        assert_eq!(due.to_rfc3339(), "2024-03-19T20:01:00+00:00");
    }

    #[test]
    fn a_damaged_or_newer_file_is_refused_and_left_alone() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for content in
            ["{\"format\":\"bgtool-pra", r#"{"format":"bgtool-practice","version":2,"positions":{}}"#]
        {
            fs::write(file.path(), content).unwrap();
            assert!(Progress::record(file.path(), "XGID", true, Utc::now()).is_err());
            assert_eq!(fs::read_to_string(file.path()).unwrap(), content);
        }
    }
}
