//! Holds back the output of a command until it is whole, and then delivers it where `-o` says.

use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use same_file::Handle;
use tempfile::SpooledTempFile;

use super::console::Console;
use crate::disk::{replaceable, write};

/// A longer spool moves from memory to a temporary file.
const MOST_IN_MEMORY: usize = 16 << 20;

/// Output that waits until the whole input has been read, because only then is it known to be complete.
pub struct Spool(BufWriter<SpooledTempFile>);

impl Default for Spool {
    fn default() -> Self {
        Self(BufWriter::new(SpooledTempFile::new(MOST_IN_MEMORY)))
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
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
    if path.is_file() { Handle::from_path(path).ok() } else { None }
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

/// Whether writing to `path` would replace a file that is there.
pub fn would_replace(path: &Path) -> bool {
    !is_standard_output(path) && replaceable(path).is_some_and(|file| file.is_file())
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
