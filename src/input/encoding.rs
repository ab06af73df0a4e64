//! Turns bytes into text.

use std::borrow::Cow;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// Without the hint of a Western country, the detector misreads a lone name such as `Bodø`.
const REGION: &[u8] = b"de";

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
    pub(crate) const UTF_8: Self = Self(UTF_8);

    /// What the first bytes of an input settle: a byte-order mark, or the zero bytes of UTF-16 without one.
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

    /// `None` if the encoding lacks one of the characters.
    pub(crate) fn encode(self, text: &str) -> Option<Vec<u8>> {
        if self.is_utf_16() {
            let bytes = if self.0 == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Some(text.encode_utf16().flat_map(bytes).collect());
        }
        let (bytes, _, has_gaps) = self.0.encode(text);
        (!has_gaps).then(|| bytes.into())
    }
}

/// Decodes as `stated`, or else as the detector says. A byte-order mark stays in the text.
pub fn decode(bytes: &[u8], stated: Option<Encoding>) -> (Cow<'_, str>, Encoding) {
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

/// For each byte offset in the decoded text, and for its end, the offset in `bytes` that it came from.
pub(super) fn origins(bytes: &[u8], encoding: Encoding) -> Vec<u32> {
    let (mut decoder, mut origins, mut start) =
        (encoding.0.new_decoder_without_bom_handling(), Vec::new(), 0);
    for (at, byte) in (0..).zip(bytes) {
        let mut decoded = [0; 16];
        let (_, _, length, _) =
            decoder.decode_to_utf8(&[*byte], &mut decoded, at as usize + 1 == bytes.len());
        // A broken sequence comes out together with the ASCII character that broke it off.
        let width = 1 + u32::from(encoding.is_utf_16());
        origins.extend(
            decoded[..length]
                .iter()
                .map(|&out| if out.is_ascii() { (at + 1u32).saturating_sub(width) } else { start }),
        );
        start = if length > 0 { at + 1 } else { start };
    }
    origins.push(bytes.len() as u32);
    origins
}
