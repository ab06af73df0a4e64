//! Writes the JSON record's file around its matches, one match at a time.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, PrettyFormatter};

use super::{MARKER, VERSION};

/// A file whose list of matches is still open.
#[derive(Debug)]
pub struct OpenJsonFile(PrettyFormatter<'static>);

impl OpenJsonFile {
    pub fn begin(out: &mut impl Write) -> io::Result<Self> {
        let mut file = Self(PrettyFormatter::new());
        file.0.begin_object(out)?;
        file.member(out, "schema", &VERSION, true)?;
        file.member(out, "format", &MARKER, false)?;
        file.key(out, "matches", false)?;
        file.0.begin_array(out)?;
        Ok(file)
    }

    /// `entry` is what [`super::write`] gives for one match.
    pub fn add(&mut self, out: &mut impl Write, entry: &str, is_first: bool) -> io::Result<()> {
        self.0.begin_array_value(out, is_first)?;
        self.0.write_raw_fragment(out, entry.trim_start())?;
        self.0.end_array_value(out)
    }

    pub fn end(mut self, out: &mut impl Write) -> io::Result<()> {
        self.0.end_array(out)?;
        self.0.end_object_value(out)?;
        self.0.end_object(out)?;
        writeln!(out)
    }

    fn member(
        &mut self,
        out: &mut impl Write,
        key: &str,
        value: &impl Serialize,
        is_first: bool,
    ) -> io::Result<()> {
        self.key(out, key, is_first)?;
        serde_json::to_writer(&mut *out, value)?;
        self.0.end_object_value(out)
    }

    fn key(&mut self, out: &mut impl Write, key: &str, is_first: bool) -> io::Result<()> {
        self.0.begin_object_key(out, is_first)?;
        serde_json::to_writer(&mut *out, key)?;
        self.0.end_object_key(out)?;
        self.0.begin_object_value(out)
    }
}
