//! A file for each match, under a name that sorts by date and is safe on any system.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use super::save;

const LONGEST_NAME: usize = 24;

pub struct Folder<'a> {
    path: &'a Path,
    extension: &'static str,
    /// How often each name has been tried. Some systems ignore letter case, so the keys are in lower case.
    tried: HashMap<String, usize>,
    /// The matches that the folder already held.
    pub known: usize,
}

impl<'a> Folder<'a> {
    pub fn new(path: &'a Path, extension: &'static str) -> Self {
        Self { path, extension, tried: HashMap::new(), known: 0 }
    }

    /// Never replaces a file. One that already holds `text` is left as it is, so a second run adds nothing.
    pub fn add(&mut self, date: Option<Date>, names: [&str; 2], text: &str) -> Result<()> {
        fs::create_dir_all(self.path)
            .with_context(|| format!("cannot make the folder {}", self.path.display()))?;
        let date = date.map_or("undated".into(), |date| date.to_string());
        let stem = format!("{date}_{}_{}", safe(names[0]), safe(names[1]));
        loop {
            let path = self.next_path(&stem);
            if path.symlink_metadata().is_err() {
                return save::write(&path, text.as_bytes(), false).map(drop);
            }
            if path.is_file() && fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
                self.known += 1;
                return Ok(());
            }
        }
    }

    fn next_path(&mut self, stem: &str) -> PathBuf {
        let tried = self.tried.entry(stem.to_lowercase()).or_default();
        *tried += 1;
        let number = if *tried > 1 { format!("_{tried:03}") } else { String::new() };
        self.path.join(format!("{stem}{number}.{}", self.extension))
    }
}

/// ASCII letters and digits, with accents taken off and a hyphen between words.
fn safe(name: &str) -> String {
    let ascii: String = name.nfkd().filter(char::is_ascii).take(LONGEST_NAME).collect();
    let words: Vec<&str> =
        ascii.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "player".into() } else { words.join("-") }
}
