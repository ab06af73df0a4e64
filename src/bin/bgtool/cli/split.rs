//! A file for each match, under a name that sorts by date and is safe on any system.

use std::collections::HashMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::disk;
use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

const LONGEST_NAME: usize = 24;
const UNDATED: &str = "undated";

/// The folder that `--split` names.
pub struct SplitFolder<'a> {
    path: &'a Path,
    extension: &'static str,
    /// The files for each date and pair of names. Some systems ignore letter case, so the keys are in lower case.
    series: HashMap<String, NumberedNames>,
    /// How many of the matches the folder already held.
    pub known: usize,
}

/// The files whose names differ only in their number.
#[derive(Default)]
struct NumberedNames {
    /// The highest number that has been looked at.
    last_number: usize,
    /// The files that were there before this run and that no match has claimed yet, by the hash of their content.
    unclaimed: HashMap<u64, Vec<PathBuf>>,
}

impl<'a> SplitFolder<'a> {
    pub fn new(path: &'a Path, extension: &'static str) -> Self {
        Self { path, extension, series: HashMap::new(), known: 0 }
    }

    /// Whether `file` is in the folder under a name such as this command gives.
    pub fn has_written(&self, file: &Path) -> bool {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let parts: Vec<&str> = name.split('_').collect();
        parts.len() >= 3
            && (parts[0] == UNDATED || parts[0].parse::<Date>().is_ok())
            && file.extension().is_some_and(|extension| extension == self.extension)
            && same_file::is_same_file(disk::folder_of(file), self.path).unwrap_or(false)
    }

    /// Never replaces a file. One that already holds `text` is left as it is, so a second run adds nothing.
    pub fn add(&mut self, date: Option<Date>, names: [&str; 2], text: &str) -> Result<()> {
        fs::create_dir_all(self.path)
            .with_context(|| format!("cannot make the folder {}", self.path.display()))?;
        let date = date.map_or(UNDATED.into(), |date| date.to_string());
        let stem = format!("{date}_{}_{}", safe(names[0]), safe(names[1]));
        let series = self.series.entry(stem.to_lowercase()).or_default();
        loop {
            if series.claim(text.as_bytes()) {
                self.known += 1;
                return Ok(());
            }
            series.last_number += 1;
            let number =
                if series.last_number > 1 { format!("_{:03}", series.last_number) } else { String::new() };
            let path = self.path.join(format!("{stem}{number}.{}", self.extension));
            if path.symlink_metadata().is_err() {
                return disk::write(&path, text.as_bytes(), false).map(drop);
            }
            if path.is_file()
                && let Ok(content) = fs::read(&path)
            {
                series.unclaimed.entry(hash(&content)).or_default().push(path);
            }
        }
    }
}

impl NumberedNames {
    /// Whether an unclaimed file holds exactly `content`.
    fn claim(&mut self, content: &[u8]) -> bool {
        let file = self.unclaimed.get_mut(&hash(content)).and_then(Vec::pop);
        file.is_some_and(|file| fs::read(file).is_ok_and(|old| old == content))
    }
}

fn hash(content: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

/// ASCII letters and digits, with accents taken off and a hyphen between words.
fn safe(name: &str) -> String {
    let ascii: String = name.nfkd().filter(char::is_ascii).take(LONGEST_NAME).collect();
    let words: Vec<&str> =
        ascii.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "player".into() } else { words.join("-") }
}
