//! Decodes an SGF file, which may be several files of different encodings joined end to end.

use memchr::{memchr, memchr_iter, memmem};

use crate::input::{Encoding, Stream, Text};

/// The properties that stay the same through the games of one file: the encoding and the two names.
const SIGNATURE: [&str; 3] = ["CA[", "PW[", "PB["];

/// Takes everything that is pending in `stream`.
pub fn decode(stream: &mut Stream<'_>) -> Text {
    let mut text = take_file(stream);
    while !stream.pending().is_empty() {
        text.append(&take_file(stream));
    }
    text
}

fn take_file(stream: &mut Stream<'_>) -> Text {
    let bytes = stream.pending();
    let length = first_file_length(bytes);
    let declared = value_of(SIGNATURE[0], &bytes[..length]).and_then(declared_encoding);
    stream.take_text(length, declared)
}

/// Where the first tree starts that names another encoding or other players than the trees before it.
fn first_file_length(bytes: &[u8]) -> usize {
    let opens_tree = |&at: &usize| bytes[at + 1..].trim_ascii_start().starts_with(b";");
    let mut starts = memchr_iter(b'(', bytes).filter(opens_tree).peekable();
    let mut first = None;
    while let Some(start) = starts.next() {
        let tree = &bytes[start..starts.peek().copied().unwrap_or(bytes.len())];
        let values = SIGNATURE.map(|name| value_of(name, tree));
        let first = first.get_or_insert(values);
        let has_mark = bytes[..start].ends_with("\u{feff}".as_bytes());
        let file_start = if has_mark { start - '\u{feff}'.len_utf8() } else { start };
        let differs = values.iter().zip(first).any(|(value, first)| value.is_some() && value != first);
        if file_start > 0 && (differs || has_mark) {
            return file_start;
        }
    }
    bytes.len()
}

/// The first value of the property that starts with `name`, up to its first `]`.
fn value_of<'a>(name: &str, bytes: &'a [u8]) -> Option<&'a [u8]> {
    let is_whole_name = |&at: &usize| !bytes[..at].last().is_some_and(u8::is_ascii_alphabetic);
    let value = &bytes[memmem::find_iter(bytes, name).find(is_whole_name)? + name.len()..];
    Some(&value[..memchr(b']', value)?])
}

/// `UTF-8` says nothing, because GNU Backgammon writes it over any bytes.
fn declared_encoding(label: &[u8]) -> Option<Encoding> {
    let encoding: Encoding = str::from_utf8(label).ok()?.parse().ok()?;
    if encoding == Encoding::UTF_8 || encoding.is_utf_16() { None } else { Some(encoding) }
}
