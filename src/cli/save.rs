//! Writes files so that a failure never leaves half of one.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::{Builder, NamedTempFile};

/// Writes beside the target, then renames. A link keeps pointing at the file, which keeps its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || match fs::metadata(path) {
        // A device or a pipe cannot be renamed over.
        Ok(metadata) if !metadata.is_file() => fs::write(path, bytes),
        Ok(metadata) if metadata.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"))
        }
        Ok(metadata) => {
            let target = fs::canonicalize(path)?;
            Ok(draft(&target, bytes, Some(metadata.permissions()))?.persist(target).map(drop)?)
        }
        Err(_) => Ok(draft(path, bytes, None)?.persist(path).map(drop)?),
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Saves `bytes` as `PATH.bak`, or under the first free name of `PATH.bak.1`, `PATH.bak.2` and so on.
pub fn back_up(path: &Path, bytes: &[u8]) -> Result<PathBuf> {
    let write = || {
        let (mut file, mut number) = (draft(path, bytes, Some(fs::metadata(path)?.permissions()))?, 0);
        loop {
            let backup =
                path.with_added_extension(if number == 0 { "bak".into() } else { format!("bak.{number}") });
            match file.persist_noclobber(&backup) {
                Ok(_) => return Ok(backup),
                Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => {
                    (file, number) = (failure.file, number + 1)
                }
                Err(failure) => return Err(failure.error),
            }
        }
    };
    write().with_context(|| format!("cannot back up {}", path.display()))
}

fn draft(beside: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<NamedTempFile> {
    let folder = beside.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Created like any new file: a temporary one would be private to its owner.
    let mut file = Builder::new().prefix(".bgtool-").make_in(folder, |path| fs::File::create_new(path))?;
    permissions.map(|permissions| file.as_file().set_permissions(permissions)).transpose()?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}
