//! Writes files so that a failure never leaves half of one, and nothing that was there is lost.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use same_file::Handle;
use tempfile::{Builder, NamedTempFile, SpooledTempFile};

use super::console::Console;

/// A longer spool moves from memory to a temporary file.
const MOST_IN_MEMORY: usize = 16 << 20;
/// A longer chain of links is taken to be a loop.
const MOST_LINKS: usize = 40;

/// Output that waits until the whole input has been read, because only then is it known to be complete.
pub struct Spool(BufWriter<SpooledTempFile>);

impl Default for Spool {
    fn default() -> Self {
        Self(BufWriter::new(SpooledTempFile::new(MOST_IN_MEMORY)))
    }
}

impl Spool {
    pub fn add(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.0.write_all(bytes.as_ref()).context("cannot write a temporary file")
    }

    pub fn into_reader(self) -> Result<impl Read> {
        let mut file = self
            .0
            .into_inner()
            .map_err(|error| error.into_error())
            .context("cannot write a temporary file")?;
        file.rewind()?;
        Ok(file)
    }
}

pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Opening a pipe could block, so only regular files get a handle.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// Whether `output` is a file that one of `inputs` reads, under any name or as standard input.
pub fn is_input<'a>(output: &Path, mut inputs: impl Iterator<Item = &'a Path>) -> bool {
    let Some(output) = handle(output) else { return false };
    inputs.any(|input| {
        if is_dash(input) { Handle::stdin().ok() } else { handle(input) }.as_ref() == Some(&output)
    })
}

/// Whether writing to `path` means writing to standard output, as with `-` and `/dev/stdout`.
pub fn is_standard_output(path: &Path) -> bool {
    is_dash(path) || handle(path).is_some_and(|file| Handle::stdout().is_ok_and(|out| out == file))
}

/// Fails unless `path` holds its record as it is, so that the record can be written back.
pub fn ensure_rewritable(path: &Path, is_packed: bool) -> Result<()> {
    if is_packed || is_dash(path) || replaceable(path).is_none() {
        bail!("{}: only an unpacked file can be rewritten in place", path.display());
    }
    Ok(())
}

/// Writes to the file, device or standard output that `-o` names. An input is first saved as a backup.
pub fn deliver(console: &mut Console, path: &Path, spool: Spool, is_input: bool) -> Result<()> {
    if is_standard_output(path) {
        return Ok(console.print_records(spool.into_reader()?)?);
    }
    if let Some(backup) = write(path, spool.into_reader()?, is_input)? {
        console.complain(format_args!("{}: the old file is kept as {}", path.display(), backup.display()));
    }
    Ok(())
}

/// Writes beside the target, then renames. A link keeps pointing at the file, which keeps its permissions.
/// Returns the name of the backup, if one was asked for.
pub fn write(path: &Path, mut content: impl Read, backs_up: bool) -> Result<Option<PathBuf>> {
    let mut write = || {
        let Some(target) = replaceable(path) else {
            return io::copy(&mut content, &mut File::options().append(true).open(path)?).map(|_| None);
        };
        if fs::metadata(&target).is_ok_and(|metadata| metadata.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        let new = draft(&target, &mut content)?;
        let backup = backs_up.then(|| back_up(path)).transpose()?;
        new.persist(target).inspect_err(|_| drop(backup.as_ref().map(fs::remove_file)))?;
        Ok(backup)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// The file that `path` leads to, or would create. `None` for a device, a pipe or an open file such as
/// `/dev/fd/3`: those cannot be renamed over, and are appended to.
fn replaceable(path: &Path) -> Option<PathBuf> {
    let follow = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    let chain: Vec<PathBuf> = std::iter::successors(Some(path.into()), follow).take(MOST_LINKS).collect();
    let is_descriptor = |link: &PathBuf| {
        folder_of(link)
            .canonicalize()
            .is_ok_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
    };
    let is_file = fs::metadata(path).ok().is_none_or(|metadata| metadata.is_file());
    chain.last().filter(|_| is_file && chain.len() < MOST_LINKS && !chain.iter().any(is_descriptor)).cloned()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Copies the file to `PATH.bak`, or to the first free name of `PATH.bak.1`, `PATH.bak.2` and so on.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let (mut file, mut number) = (draft(path, &mut File::open(path)?)?, 0);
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
}

/// A temporary file beside `target`, with its permissions if it exists.
fn draft(target: &Path, content: &mut impl Read) -> io::Result<NamedTempFile> {
    // Created like any new file: a temporary one would be private to its owner.
    let mut file =
        Builder::new().prefix(".bgtool-").make_in(folder_of(target), |path| File::create_new(path))?;
    if let Ok(metadata) = fs::metadata(target) {
        file.as_file().set_permissions(metadata.permissions())?;
    }
    io::copy(content, file.as_file_mut())?;
    file.as_file().sync_all()?;
    Ok(file)
}
