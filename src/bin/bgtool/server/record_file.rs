//! The file in which a record is kept while it is entered.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use bgtool::{CheckedMatch, Target};

use crate::disk;

/// The names of the files that the live board makes start with this.
pub const NEW_FILE_PREFIX: &str = "bgtool-";

#[derive(Debug, thiserror::Error)]
#[error("{} was changed by something else, so this is not saved", .0.display())]
pub struct ChangedOnDisk(PathBuf);

pub enum SheetFile {
    /// The first change makes a `.mat` file in the present folder.
    New,
    Existing {
        path: PathBuf,
        target: Target,
        /// What the file held when it was last read or written.
        known: Vec<u8>,
        /// The file was there before, and has not been changed yet.
        needs_backup: bool,
        backup: Option<PathBuf>,
    },
}

impl SheetFile {
    /// The file at `path`, which holds `known`.
    pub fn existing(path: PathBuf, target: Target, known: Vec<u8>) -> Self {
        Self::Existing { path, target, known, needs_backup: true, backup: None }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::New => None,
            Self::Existing { path, .. } => Some(path),
        }
    }

    /// Where the record is saved, in a sentence.
    pub fn words(&self) -> String {
        match self {
            Self::New => {
                "The first change is saved in a new file, in the folder in which bgtool was started.".into()
            }
            Self::Existing { path, needs_backup: true, .. } => {
                format!("A change is saved in {}, after a backup of it.", path.display())
            }
            Self::Existing { path, backup: Some(backup), .. } => {
                format!("Saved in {}. The old file is kept as {}.", path.display(), backup.display())
            }
            Self::Existing { path, .. } => format!("Saved in {}.", path.display()),
        }
    }

    /// Writes the record, whose plain notation is `text`. Returns what the file's format cannot hold of it.
    pub fn save(&mut self, checked: &CheckedMatch, text: &str) -> Result<Vec<String>> {
        let (content, losses) = match self {
            Self::Existing { target: Target::Plain, .. } => (text.to_owned(), Vec::new()),
            _ => {
                let converted = checked.convert_with(Target::Mat, None, None);
                (converted.text, converted.losses)
            }
        };
        match self {
            Self::New => {
                let path = disk::write_new(new_names(), content.as_bytes())?;
                let known = content.into();
                *self =
                    Self::Existing { path, target: Target::Mat, known, needs_backup: false, backup: None };
            }
            Self::Existing { path, known, needs_backup, backup, .. } => {
                if fs::read(&path).ok().as_ref() != Some(known) {
                    return Err(ChangedOnDisk(path.clone()).into());
                }
                if let Some(made) = disk::write(path, content.as_bytes(), *needs_backup)? {
                    *backup = Some(made);
                }
                *needs_backup = false;
                *known = content.into();
            }
        }
        Ok(losses)
    }
}

pub fn today() -> String {
    chrono::Local::now().date_naive().to_string()
}

/// `bgtool-2024-03-19.mat`, then `bgtool-2024-03-19-2.mat`, and so on.
fn new_names() -> impl Iterator<Item = PathBuf> {
    let stem = format!("{NEW_FILE_PREFIX}{}", today());
    (1..).map(move |number: u64| match number {
        1 => format!("{stem}.mat").into(),
        _ => format!("{stem}-{number}.mat").into(),
    })
}
