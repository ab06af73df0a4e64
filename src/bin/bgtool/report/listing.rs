//! Output that is a list: rendered a match at a time on any thread, and joined in order.

use std::io::{self, Write};

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;
use serde_json::ser::{CompactFormatter, Formatter};
use serde_json::value::RawValue;

use super::text::printable;

/// The version of every JSON document.
pub const SCHEMA: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    #[value(name = "table")]
    Text,
    Json,
    #[value(name = "jsonl")]
    JsonLines,
    Csv,
}

/// Compact JSON, with a short cut for checker counts: they are most of what `positions` writes.
struct Compact;

impl Formatter for Compact {
    fn write_byte_array<W: ?Sized + Write>(&mut self, writer: &mut W, counts: &[u8]) -> io::Result<()> {
        let Some(counts) = counts
            .as_array::<26>()
            .filter(|counts| counts.iter().fold(0, |most, &count| count.max(most)) < 10)
        else {
            return CompactFormatter.write_byte_array(writer, counts);
        };
        let mut text = counts.map(|count| [b'0' + count, b',']);
        text[25][1] = b']';
        writer.write_all(b"[")?;
        writer.write_all(text.as_flattened())
    }
}

/// Adds `element` to a part of a JSON or JSON Lines listing.
pub fn push_json(part: &mut Vec<u8>, layout: Layout, element: &impl Serialize) {
    part.extend(if layout == Layout::Json { &b",\n"[..] } else { b"" });
    // Writing to memory cannot fail, and every key is a string.
    let _ = element.serialize(&mut serde_json::Serializer::with_formatter(&mut *part, Compact));
    part.extend((layout != Layout::Json).then_some(b'\n'));
}

/// Adds rows to a part of a CSV listing. Each cell is a JSON number, string, boolean or null.
pub fn push_csv<R: IntoIterator<Item = Value>>(part: &mut Vec<u8>, rows: impl IntoIterator<Item = R>) {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(part);
    for row in rows {
        let _ = writer.write_record(row.into_iter().map(csv_cell));
    }
}

/// A spreadsheet runs text that starts like a formula, unless an apostrophe comes first.
fn csv_cell(cell: Value) -> String {
    match cell {
        Value::Null => String::new(),
        Value::String(text) => match printable(&text) {
            text if text != "-" && text.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{text}"),
            text => text.into(),
        },
        other => other.to_string(),
    }
}

/// The cells of a CSV row, from anything that JSON can hold.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { vec![$(serde_json::json!($cell)),*] };
}
pub(super) use cells;

/// The keys of `body`, after the version that every JSON document starts with.
#[derive(Serialize)]
struct Versioned<'a, T> {
    schema: u32,
    #[serde(flatten)]
    body: &'a T,
}

/// A whole JSON document.
pub fn document(body: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { schema: SCHEMA, body }).unwrap_or_default() + "\n"
}

/// A list that is written while its later elements are still being worked out.
pub struct Listing {
    layout: Layout,
    is_empty: bool,
}

impl Listing {
    /// `key` names the list in JSON, and `columns` are the CSV header.
    pub fn begin(out: &mut impl Write, layout: Layout, key: &str, columns: &str) -> io::Result<Self> {
        match layout {
            Layout::Json => return Self::begin_after(out, &(), key),
            Layout::Csv => writeln!(out, "{columns}")?,
            Layout::Text | Layout::JsonLines => {}
        }
        Ok(Self { layout, is_empty: true })
    }

    /// A JSON document in which the keys of `head` come before the list.
    pub fn begin_after(out: &mut impl Write, head: &impl Serialize, key: &str) -> io::Result<Self> {
        CompactFormatter.begin_object(out)?;
        write_members(out, &Versioned { schema: SCHEMA, body: head }, true)?;
        write_key(out, key, false)?;
        CompactFormatter.begin_array(out)?;
        Ok(Self { layout: Layout::Json, is_empty: true })
    }

    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    /// A part starts with what separates it from the one before, which the first does not need.
    pub fn add(&mut self, out: &mut impl Write, mut part: &[u8]) -> io::Result<()> {
        if self.is_empty && !part.is_empty() {
            let separator: &[u8] = if self.layout == Layout::Json { b"," } else { b"\n" };
            part = part.strip_prefix(separator).unwrap_or(part);
            self.is_empty = false;
        }
        out.write_all(part)
    }

    pub fn end(self, out: &mut impl Write) -> io::Result<()> {
        self.end_with(out, &serde_json::Map::new())
    }

    /// The keys of `tail` follow the list in JSON.
    pub fn end_with(self, out: &mut impl Write, tail: &impl Serialize) -> io::Result<()> {
        if self.layout != Layout::Json {
            return Ok(());
        }
        writeln!(out)?;
        CompactFormatter.end_array(out)?;
        write_members(out, tail, false)?;
        CompactFormatter.end_object(out)?;
        writeln!(out)
    }
}

/// Writes the keys and values of `object` into an object that is already open.
fn write_members(out: &mut impl Write, object: &impl Serialize, starts_object: bool) -> io::Result<()> {
    let json = serde_json::to_string(object)?;
    let members: IndexMap<String, &RawValue> = serde_json::from_str(&json)?;
    for (place, (key, value)) in members.iter().enumerate() {
        write_key(out, key, starts_object && place == 0)?;
        serde_json::to_writer(&mut *out, value)?;
    }
    Ok(())
}

fn write_key(out: &mut impl Write, key: &str, is_first: bool) -> io::Result<()> {
    CompactFormatter.begin_object_key(out, is_first)?;
    serde_json::to_writer(&mut *out, key)?;
    CompactFormatter.begin_object_value(out)
}
