//! Writes converted matches one after the other, as one file.

use std::io::{self, Write};

use super::Converted;
use crate::format::{OpenJsonFile, Target};

/// A file of any number of matches, which are written as they are added.
///
/// ```
/// use bgtool::{MergedFile, Reader, Target};
///
/// let mut file = MergedFile::new(Target::Json, Vec::new())?;
/// for checked in bgtool::open("fixtures/saved/two-matches.mat") {
///     file.add(&checked?.convert_with(Target::Json, None, None))?;
/// }
/// let bytes = file.finish()?;
/// assert_eq!(Reader::new("merged", &bytes[..])?.count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct MergedFile<W> {
    out: W,
    target: Target,
    /// Only JSON has anything around its matches.
    json: Option<OpenJsonFile>,
    is_empty: bool,
}

impl<W: Write> MergedFile<W> {
    /// Begins a file in the format `target`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn new(target: Target, mut out: W) -> io::Result<Self> {
        let json = if target == Target::Json { Some(OpenJsonFile::begin(&mut out)?) } else { None };
        Ok(Self { out, target, json, is_empty: true })
    }

    /// Writes one more match.
    ///
    /// # Errors
    ///
    /// If the match was converted to another format, or the writer fails.
    pub fn add(&mut self, converted: &Converted) -> io::Result<()> {
        if converted.target != self.target {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "the match is in another format"));
        }
        self.add_text(converted.json_entry.as_ref().unwrap_or(&converted.text))
    }

    /// `text` is what the writer of the format gives for one match.
    pub(super) fn add_text(&mut self, text: &str) -> io::Result<()> {
        let is_first = std::mem::replace(&mut self.is_empty, false);
        match &mut self.json {
            Some(json) => json.add(&mut self.out, text, is_first),
            None if is_first => write!(self.out, "{text}"),
            None => write!(self.out, "\n{text}"),
        }
    }

    /// Ends the file, and gives the writer back.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn finish(mut self) -> io::Result<W> {
        if let Some(json) = self.json {
            json.end(&mut self.out)?;
        }
        Ok(self.out)
    }
}
