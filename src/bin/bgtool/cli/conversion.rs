//! One run of `convert`: where the matches go, which are left out, and what to say about that.

use std::collections::HashMap;

use anyhow::{Context, Result};
use bgtool::{CheckedMatch, Converted, MergedFile, Notation, Player, Pseudonyms, Target};
use indexmap::IndexMap;

use super::console::Console;
use super::filter::MatchFilter;
use super::save::Spool;
use super::split::SplitFolder;
use crate::report::text::{counted, title};

pub enum Destination<'a> {
    File(MergedFile<Spool>),
    Folder(SplitFolder<'a>),
}

/// The matches that one loss has happened to.
struct Affected {
    first_path: String,
    matches: usize,
}

pub struct Conversion<'a> {
    pub destination: Destination<'a>,
    target: Target,
    notation: Option<Notation>,
    /// With `--anonymize`, the stand-ins so far.
    pub pseudonyms: Option<Pseudonyms>,
    /// With `--unique`, the title of each match written, by its fingerprint.
    pub originals: Option<HashMap<u64, String>>,
    losses: IndexMap<String, Affected>,
    pub written: usize,
    duplicates: usize,
}

impl<'a> Conversion<'a> {
    pub fn new(destination: Destination<'a>, target: Target, notation: Option<Notation>) -> Self {
        Self {
            destination,
            target,
            notation,
            pseudonyms: None,
            originals: None,
            losses: IndexMap::new(),
            written: 0,
            duplicates: 0,
        }
    }

    /// Whether `--unique` leaves the match out. If so, it is counted and named.
    pub fn leaves_out(&mut self, checked: &CheckedMatch, console: &mut Console) -> bool {
        let original = self.originals.as_ref().and_then(|originals| originals.get(&checked.fingerprint()));
        let Some(original) = original else { return false };
        console.complain(format_args!("{}: left out; the same games as {original}", title(checked)));
        self.duplicates += 1;
        true
    }

    /// `converted` is the match in the target format, if that could be worked out ahead of its turn.
    pub fn write(&mut self, checked: &CheckedMatch, converted: Option<Converted>) -> Result<()> {
        if let Some(originals) = &mut self.originals {
            originals.insert(checked.fingerprint(), title(checked));
        }
        let stand_ins = self.pseudonyms.as_mut().map(|pseudonyms| pseudonyms.of(checked));
        let converted =
            converted.unwrap_or_else(|| checked.convert_with(self.target, self.notation, stand_ins.as_ref()));
        for loss in &converted.losses {
            let none_yet = || Affected { first_path: checked.path().into(), matches: 0 };
            self.losses.entry(loss.clone()).or_insert_with(none_yet).matches += 1;
        }
        self.written += 1;
        match (&mut self.destination, &stand_ins) {
            (Destination::File(file), _) => file.add(&converted).context("cannot write a temporary file"),
            (Destination::Folder(folder), Some([white, black])) => {
                folder.add(None, [white, black], &converted.text)
            }
            (Destination::Folder(folder), None) => {
                folder.add(checked.date(), Player::BOTH.map(|player| checked.name(player)), &converted.text)
            }
        }
    }

    /// `has_failed` says that another message already tells why a match is missing.
    pub fn report(&self, filter: &MatchFilter, files_read: usize, has_failed: bool, console: &mut Console) {
        for (loss, Affected { first_path, matches }) in &self.losses {
            if *matches > 1 {
                let matches = counted(*matches, "match");
                console.complain(format_args!("{first_path}: {loss} (in {matches}, this one first)"));
            } else {
                console.complain(format_args!("{first_path}: {loss}"));
            }
        }
        let known = match &self.destination {
            Destination::Folder(folder) => folder.known,
            Destination::File(_) => 0,
        };
        let mut left_out = String::new();
        for (count, noun, reason) in [
            (known, "match", " already in the folder"),
            (self.duplicates, "duplicate", ""),
            (filter.undated(), "match", " with no date"),
        ] {
            if count > 0 {
                left_out += &format!(", {}{reason} left out", counted(count, noun));
            }
        }
        let is_archive = files_read > 1 || matches!(self.destination, Destination::Folder(_));
        if self.written == 0 && !has_failed {
            console.complain(format_args!("{}{left_out}; nothing written", filter.nothing_kept()));
        } else if is_archive || !left_out.is_empty() {
            console.complain(format_args!("{} written{left_out}", counted(self.written - known, "match")));
        }
    }
}
