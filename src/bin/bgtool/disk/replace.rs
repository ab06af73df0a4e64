//! Writes files so that a failure never leaves half of one, and nothing that was there is lost.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::draft::Draft;

/// A longer chain of links is taken to be a loop.
const MOST_LINKS: usize = 40;

/// Writes a new file under the first of `names` that is free, and returns that name.
pub fn write_new(names: impl Iterator<Item = PathBuf>, mut content: impl Read) -> Result<PathBuf> {
    let mut names = names.peekable();
    let first = names.peek().cloned().unwrap_or_default();
    let written = Draft::beside(&first, &mut content).and_then(|draft| draft.keep_as_new(names));
    written.with_context(|| format!("cannot write {}", first.display()))
}

/// Writes the whole of `content` or nothing. A link keeps pointing at the file, and the file keeps its permissions,
/// its owner and its other names. Returns the name of the backup, if one was asked for.
pub fn write(path: &Path, mut content: impl Read, backs_up: bool) -> Result<Option<PathBuf>> {
    let written = match replaceable(path) {
        Some(target) => replace(path, &target, &mut content, backs_up),
        None => append(path, &mut content).map(|()| None),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn append(path: &Path, content: &mut impl Read) -> io::Result<()> {
    io::copy(content, &mut File::options().append(true).open(path)?)?;
    Ok(())
}

/// `target` is the file that `path` leads to.
fn replace(
    path: &Path,
    target: &Path,
    content: &mut impl Read,
    backs_up: bool,
) -> io::Result<Option<PathBuf>> {
    if fs::metadata(target).is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let draft = Draft::beside(target, content)?;
    let backup = if backs_up {
        Some(Draft::beside(path, &mut File::open(path)?)?.keep_as_backup(path)?)
    } else {
        None
    };
    if let Err(error) = draft.put_in_place(target) {
        // The old file is still there, so its backup would only be clutter.
        if let Some(backup) = backup {
            let _ = fs::remove_file(backup);
        }
        return Err(error);
    }
    Ok(backup)
}

/// The file that `path` leads to, or would create. `None` for a device, a pipe or an open file such as
/// `/dev/fd/3`: those cannot be renamed over, and are appended to.
pub fn replaceable(path: &Path) -> Option<PathBuf> {
    let follow = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    let chain: Vec<PathBuf> = std::iter::successors(Some(path.into()), follow).take(MOST_LINKS).collect();
    let is_descriptor = |link: &PathBuf| {
        folder_of(link)
            .canonicalize()
            .is_ok_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
    };
    let is_file = fs::metadata(path).ok().is_none_or(|metadata| metadata.is_file());
    if !is_file || chain.len() == MOST_LINKS || chain.iter().any(is_descriptor) {
        return None;
    }
    chain.last().cloned()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
