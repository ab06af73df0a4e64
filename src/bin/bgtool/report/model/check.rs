//! What `check` found in each file, and in all.

use schemars::JsonSchema;
use serde::Serialize;

use bgtool::{Finding, Format};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum FileStatus {
    #[default]
    Valid,
    Invalid,
    Unreadable,
    Skipped,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct FileReport {
    pub path: String,
    pub format: Option<Format>,
    pub status: FileStatus,
    /// The reason that the file could not be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    pub matches: usize,
    pub games: usize,
    /// The plays that moved at least one checker, legal or not.
    pub plays: usize,
    pub unverified_plays: usize,
    pub findings: Vec<Finding>,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct CheckTotals {
    pub files: usize,
    pub valid: usize,
    pub invalid: usize,
    pub unreadable: usize,
    pub skipped: usize,
    pub matches: usize,
    pub games: usize,
    pub plays: usize,
    pub unverified_plays: usize,
    pub errors: usize,
    pub warnings: usize,
}

impl CheckTotals {
    pub fn add(&mut self, file: &FileReport) {
        self.files += 1;
        match file.status {
            FileStatus::Valid => self.valid += 1,
            FileStatus::Invalid => self.invalid += 1,
            FileStatus::Unreadable => self.unreadable += 1,
            FileStatus::Skipped => self.skipped += 1,
        }
        self.matches += file.matches;
        self.games += file.games;
        self.plays += file.plays;
        self.unverified_plays += file.unverified_plays;
    }
}
