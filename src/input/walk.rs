//! Finds the inputs behind a path.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

const RECORD_EXTENSIONS: [&str; 5] = ["mat", "gam", "sgf", "xg", "xgp"];
/// Files that may or may not be records.
const GENERAL_EXTENSIONS: [&str; 3] = ["txt", "json", "match"];
/// Archives, of which the first four can be unpacked. The others are named as skipped.
const ARCHIVE_EXTENSIONS: [&str; 12] =
    ["zip", "gz", "tgz", "tar", "7z", "rar", "bz2", "tbz2", "xz", "txz", "zst", "lz"];

/// An input that has not been opened yet.
#[derive(Debug)]
pub struct Entry {
    /// `-` is standard input.
    pub path: PathBuf,
    /// It was found in a folder, under a name that does not promise a record.
    pub may_be_foreign: bool,
    /// The size of the file, if that tells how much there is to read.
    pub size: Option<u64>,
    /// Why the walk could not reach it.
    pub failure: Option<io::Error>,
}

impl Entry {
    pub fn named(path: &Path) -> Self {
        Self { path: path.into(), may_be_foreign: false, size: None, failure: None }
    }

    pub fn is_standard_input(&self) -> bool {
        self.path.as_os_str() == "-"
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

pub(super) fn may_be_foreign(path: &Path) -> bool {
    has_extension(path, &GENERAL_EXTENSIONS) || has_extension(path, &ARCHIVE_EXTENSIONS)
}

/// Whether the size of the file says how much there is to read.
fn is_unpacked(path: &Path) -> bool {
    is_wanted(path) && !has_extension(path, &ARCHIVE_EXTENSIONS)
}

/// macOS keeps a file's attributes in a twin named `._NAME`, which is no record.
pub(super) fn is_wanted(path: &Path) -> bool {
    (has_extension(path, &RECORD_EXTENSIONS) || may_be_foreign(path))
        && !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"))
}

/// The path itself, or the records in a folder in sorted order.
pub fn walk(path: &Path) -> Box<dyn Iterator<Item = Entry>> {
    let mut entry = Entry::named(path);
    if !entry.is_standard_input()
        && let Ok(metadata) = path.metadata()
    {
        if metadata.is_dir() {
            let items = WalkDir::new(path).follow_links(true).sort_by_file_name();
            return Box::new(items.into_iter().filter_map(found));
        }
        if metadata.is_file() && is_unpacked(path) {
            entry.size = Some(metadata.len());
        }
    }
    Box::new(std::iter::once(entry))
}

fn found(item: Result<walkdir::DirEntry, walkdir::Error>) -> Option<Entry> {
    match item {
        Ok(file) if file.file_type().is_file() && is_wanted(file.path()) => {
            let mut entry =
                Entry { may_be_foreign: may_be_foreign(file.path()), ..Entry::named(file.path()) };
            if is_unpacked(file.path()) {
                entry.size = file.metadata().ok().map(|metadata| metadata.len());
            }
            Some(entry)
        }
        Ok(_) => None,
        // A link loop, or a broken link without the name of a record, is no error: no record is missed.
        Err(error) => {
            let entry = Entry::named(error.path().filter(|path| is_wanted(path) || path.is_dir())?);
            Some(Entry { failure: Some(error.into_io_error()?), ..entry })
        }
    }
}
