//! Turns bytes into text.

use std::borrow::Cow;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Without the hint of a Western country, the detector misreads a lone name such as `Bodø`.
const REGION: &[u8] = b"de";
pub(super) const UTF_8_MARK: &[u8] = "\u{feff}".as_bytes();

/// A text encoding. It parses from a label of the Encoding Standard, such as `windows-1254` or `gbk`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            "no such encoding; try utf-8, windows-1252, windows-1254, koi8-r, gbk or shift_jis".into()
        })
    }
}

impl Encoding {
    /// The encoding of everything that bgtool writes anew.
    pub const UTF_8: Self = Self(UTF_8);

    /// The encoding that the first bytes of an input show, by a byte-order mark or by the zero bytes of UTF-16.
    pub(super) fn of_start(start: &[u8]) -> Option<Self> {
        match start {
            [1..=127, 0, 1..=127, 0, 1..=127, 0, ..] => Some(Self(UTF_16LE)),
            [0, 1..=127, 0, 1..=127, 0, 1..=127, ..] => Some(Self(UTF_16BE)),
            _ => encoding_rs::Encoding::for_bom(start).map(|(encoding, _)| Self(encoding)),
        }
    }

    pub(crate) fn is_utf_16(self) -> bool {
        self.0 == UTF_16LE || self.0 == UTF_16BE
    }

    /// The text as bytes, or `None` if the encoding lacks one of its characters.
    pub(super) fn encode(self, text: &str) -> Option<Vec<u8>> {
        if self.is_utf_16() {
            let bytes = if self.0 == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Some(text.encode_utf16().flat_map(bytes).collect());
        }
        let (bytes, _, has_gaps) = self.0.encode(text);
        if has_gaps { None } else { Some(bytes.into()) }
    }
}

/// Decodes a whole match as `stated`, or else as the detector says. A byte-order mark stays in the text.
pub(super) fn decode(bytes: &[u8], stated: Option<Encoding>) -> (Cow<'_, str>, Encoding) {
    // The detector also answers UTF-8 for valid UTF-8, but takes longer than checking the whole match.
    if let (None, Some(text)) = (stated, UTF_8.decode_without_bom_handling_and_without_replacement(bytes)) {
        return (text, Encoding::UTF_8);
    }
    let encoding = stated.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        Encoding(detector.guess(Some(REGION), Utf8Detection::Allow))
    });
    (encoding.0.decode_without_bom_handling(bytes).0, encoding)
}

/// Shows a line whose match has not been decoded yet, well enough to tell the format and where the match ends.
///
/// It never guesses, and nothing that it shows reaches a record. The words that matter to it are ASCII, so unless
/// the user has named an encoding, a line that is not UTF-8 is simply shown with one character for each byte.
#[derive(Clone, Copy, Debug)]
pub struct Preview(pub(super) Option<Encoding>);

impl Preview {
    pub fn of(self, line: &[u8]) -> Cow<'_, str> {
        match (self.0, str::from_utf8(line)) {
            (Some(stated), _) => stated.0.decode(line).0,
            (None, Ok(text)) => text.into(),
            (None, Err(_)) => WINDOWS_1252.decode(line).0,
        }
    }
}

/// For each byte of the text that `bytes` decode to, the offset in `bytes` that it came from.
pub(super) fn origins(bytes: &[u8], encoding: Encoding) -> Vec<u32> {
    let mut decoder = encoding.0.new_decoder_without_bom_handling();
    let ascii_width = if encoding.is_utf_16() { 2 } else { 1 };
    let mut origins = Vec::new();
    let mut character_start = 0;
    for (end, &byte) in (1u32..).zip(bytes) {
        let mut decoded = [0; 16];
        let (_, _, length, _) = decoder.decode_to_utf8(&[byte], &mut decoded, end as usize == bytes.len());
        // A broken sequence comes out together with the ASCII character that broke it off.
        for out in &decoded[..length] {
            origins.push(if out.is_ascii() { end.saturating_sub(ascii_width) } else { character_start });
        }
        if length > 0 {
            character_start = end;
        }
    }
    origins
}
