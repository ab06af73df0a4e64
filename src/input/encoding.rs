//! Tells a text's encoding from its bytes, and maps between the two.

use std::borrow::Cow;
use std::str::Utf8Error;

use encoding_rs::{SHIFT_JIS, UTF_8, WINDOWS_1252};

const UTF_8_BOM: &[u8] = b"\xef\xbb\xbf";

/// The encodings in which records are saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    ShiftJis,
    Windows1252,
}

impl Encoding {
    /// The kind of UTF-16 that `start` begins, if any, and the length of its byte-order mark.
    pub(super) fn wide(start: &[u8]) -> Option<(Self, usize)> {
        match start {
            [0xff, 0xfe, ..] => Some((Self::Utf16Le, 2)),
            [0xfe, 0xff, ..] => Some((Self::Utf16Be, 2)),
            [1..=127, 0, 1..=127, 0, 1..=127, 0, ..] => Some((Self::Utf16Le, 0)),
            [0, 1..=127, 0, 1..=127, 0, 1..=127, ..] => Some((Self::Utf16Be, 0)),
            _ => None,
        }
    }

    /// How many bytes of the input `text` was decoded from.
    pub fn original_length(self, text: &str) -> usize {
        let is_narrow = |character: char| matches!(character, '\0'..='\u{80}' | '\u{ff61}'..='\u{ff9f}');
        match self {
            Self::Utf8 => text.len(),
            Self::Utf16Le | Self::Utf16Be => 2 * text.encode_utf16().count(),
            Self::ShiftJis => text.chars().map(|character| if is_narrow(character) { 1 } else { 2 }).sum(),
            Self::Windows1252 => text.chars().count(),
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::ShiftJis => SHIFT_JIS.encode(text).0.into_owned(),
            Self::Windows1252 => WINDOWS_1252.encode(text).0.into_owned(),
        }
    }
}

/// UTF-8 if valid or marked so, Shift-JIS if valid and plainly Japanese, else Windows-1252.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Encoding) {
    if let Some(text) = UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
        return (text, Encoding::Utf8);
    }
    if is_damaged_utf8(bytes) {
        // One `?` for each bad byte keeps the offsets true.
        let mended =
            bytes.utf8_chunks().map(|chunk| chunk.valid().to_owned() + &"?".repeat(chunk.invalid().len()));
        return (mended.collect::<String>().into(), Encoding::Utf8);
    }
    match SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) if is_plainly_japanese(&text) => (text, Encoding::ShiftJis),
        _ => (WINDOWS_1252.decode_without_bom_handling(bytes).0, Encoding::Windows1252),
    }
}

/// Marked as UTF-8, or shown to be UTF-8 and then cut inside its last character.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let is_cut = |error: Utf8Error| error.error_len().is_none() && !bytes[..error.valid_up_to()].is_ascii();
    bytes.starts_with(UTF_8_BOM) || str::from_utf8(bytes).is_err_and(is_cut)
}

/// Accented Latin letters also decode as Shift-JIS, but to rare or lone characters inside Latin words.
fn is_plainly_japanese(text: &str) -> bool {
    let is_common = |character: char| {
        let mut utf8 = [0; 4];
        matches!(SHIFT_JIS.encode(character.encode_utf8(&mut utf8)).0[..], [0x81..=0x98, _])
    };
    let is_half_width_kana = |character: char| matches!(character, '\u{ff66}'..='\u{ff9f}');
    text.split(|character: char| character.is_ascii() && !character.is_ascii_alphabetic()).any(|word| {
        let characters: Vec<char> = word.chars().collect();
        let is_pair = |pair: &[char]| {
            pair.iter().all(|character| !character.is_ascii()) && pair.iter().copied().any(is_common)
        };
        characters.windows(2).any(is_pair)
            || matches!(characters[..], [lone] if is_common(lone))
            || characters.len() >= 3 && characters.iter().copied().all(is_half_width_kana)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_is_recognised_and_maps_back() {
        for (text, encoding) in [
            ("Søren : 0", Encoding::Utf8),
            ("Søren Müller : 0", Encoding::Windows1252),
            ("Renée O’Dea’s Šárka", Encoding::Windows1252),
            ("Ren\u{e9}e", Encoding::Windows1252),
            ("山田 花子 : 0", Encoding::ShiftJis),
            ("林 : 0", Encoding::ShiftJis),
            ("ﾔﾏﾀﾞ : 0", Encoding::ShiftJis),
        ] {
            let bytes = encoding.encode(text);
            assert_eq!(decode(&bytes), (text.into(), encoding));
            assert_eq!(encoding.original_length(text), bytes.len());
        }
    }

    #[test]
    fn a_byte_order_mark_decides() {
        assert_eq!(decode(b"\xef\xbb\xbfa\xe9b"), ("\u{feff}a?b".into(), Encoding::Utf8));
    }
}
