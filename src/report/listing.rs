//! Output that is a list: rendered a match at a time on any thread, and joined in order.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;
use serde_json::ser::{CompactFormatter, Formatter};

use super::text::printable;

/// The version of every JSON document.
pub const SCHEMA: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Text,
    Json,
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

/// A whole JSON document.
pub fn document(body: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        schema: u32,
        #[serde(flatten)]
        body: &'a T,
    }
    serde_json::to_string(&Versioned { schema: SCHEMA, body }).unwrap_or_default() + "\n"
}

/// A struct in JSON, without its braces.
fn members(object: &impl Serialize) -> String {
    let json = serde_json::to_string(object).unwrap_or_default();
    json.strip_prefix('{').and_then(|json| json.strip_suffix('}')).unwrap_or_default().into()
}

pub struct Listing {
    layout: Layout,
    is_empty: bool,
}

impl Listing {
    /// `key` names the list in JSON, and `columns` are the CSV header.
    pub fn begin(out: &mut impl Write, layout: Layout, key: &str, columns: &str) -> io::Result<Self> {
        match layout {
            Layout::Json => write!(out, "{{\"schema\":{SCHEMA},\"{key}\":[")?,
            Layout::Csv => writeln!(out, "{columns}")?,
            Layout::Text | Layout::JsonLines => {}
        }
        Ok(Self { layout, is_empty: true })
    }

    /// A JSON document in which the keys of `head` come before the list.
    pub fn begin_after(out: &mut impl Write, head: &impl Serialize, key: &str) -> io::Result<Self> {
        write!(out, "{{\"schema\":{SCHEMA},{},\"{key}\":[", members(head))?;
        Ok(Self { layout: Layout::Json, is_empty: true })
    }

    /// The keys of `tail` follow the list in JSON.
    pub fn end_with(self, out: &mut impl Write, tail: &impl Serialize) -> io::Result<()> {
        if self.layout == Layout::Json { writeln!(out, "\n],{}}}", members(tail)) } else { Ok(()) }
    }

    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    /// A part starts with what separates it from the one before, which the first does not need.
    pub fn add(&mut self, out: &mut impl Write, part: &[u8]) -> io::Result<()> {
        let separator: &[u8] = if self.layout == Layout::Json { b"," } else { b"\n" };
        out.write_all(part.strip_prefix(separator).filter(|_| self.is_empty).unwrap_or(part))?;
        self.is_empty &= part.is_empty();
        Ok(())
    }

    /// `last` is a further key of the JSON document.
    pub fn end(self, out: &mut impl Write, last: Option<(&str, Value)>) -> io::Result<()> {
        match (self.layout, last) {
            (Layout::Json, Some((key, value))) => writeln!(out, "\n],\"{key}\":{value}}}"),
            (Layout::Json, None) => writeln!(out, "\n]}}"),
            _ => Ok(()),
        }
    }
}
