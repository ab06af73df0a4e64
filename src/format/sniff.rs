//! Tells a format from the first sign of it in the content.

use super::line::{unquoted, word_starts};
use super::lookalike::{has_play, starts_with_dice};
use super::mat::line::{self as mat, MatLine};
use super::{Format, ids, json, plain, xg};
use crate::input::{ReadError, Stream, decode, lines};
use crate::notation::lex::trim_start;

/// The bytes that are searched for a sign of the format.
const FARTHEST_SIGN: usize = 1 << 20;
const MOST_QUOTED_PLAYS: usize = 200;
const NO_SIGN: &str =
    "it has no match header, no play, no position ID, and is neither SGF, XG nor a JSON record";

pub fn format(stream: &mut Stream<'_>) -> Result<Format, ReadError> {
    let start = stream.pending();
    if start.starts_with(xg::MAGIC) {
        return Ok(Format::Xg);
    }
    let start = decode(&start[..start.len().min(256)], None).0;
    let opens_with = |bracket: char, next: char| {
        trim_start(&start).strip_prefix(bracket).is_some_and(|rest| trim_start(rest).starts_with(next))
    };
    if opens_with('(', ';') {
        Ok(Format::Sgf)
    } else if opens_with('{', '"') {
        stream.read_to_end()?;
        let marked = memchr::memmem::find(stream.pending(), json::MARKER.as_bytes()).is_some();
        let unmarked =
            || ReadError::NotARecord(format!("it is JSON without \"format\": \"{}\"", json::MARKER));
        marked.then_some(Format::Json).ok_or_else(unmarked)
    } else {
        by_lines(stream)
    }
}

fn by_lines(stream: &mut Stream<'_>) -> Result<Format, ReadError> {
    let (mut offset, mut signs) = (0, Signs::default());
    loop {
        let end = match stream.whole_lines(offset) {
            Err(error @ ReadError::TooLarge { .. }) if !signs.length && !signs.names => {
                return Err(ReadError::NotARecord(format!("no sign of one before {error}")));
            }
            end => end?,
        };
        if end == offset {
            break;
        }
        let pieces = stream.pending()[offset..end].split(|byte| matches!(byte, b'\n' | b'\r'));
        let decide = |line: &[u8]| {
            signs.tags |= line.starts_with(b"; [");
            (!line.starts_with(b";")).then(|| signs.decide(unquoted(&decode(line, None).0))).flatten()
        };
        if let Some(format) = pieces.into_iter().find_map(decide) {
            return Ok(format);
        }
        offset = end;
        if offset > FARTHEST_SIGN {
            break;
        }
    }
    match signs {
        Signs { ids: true, plays: 0, .. } => Ok(Format::Ids),
        Signs { names: true, .. } | Signs { length: true, tags: false, plays: 1.., .. } => Ok(Format::Plain),
        Signs { length: true, .. } | Signs { tags: true, .. } => Ok(Format::Mat),
        Signs { plays: 1.., .. } => Ok(Format::Plain),
        _ if memchr::memmem::find(stream.pending(), format!("\"{}\"", json::MARKER).as_bytes()).is_some() => {
            Err(ReadError::NotARecord("it holds a JSON record, but has other text above it".into()))
        }
        _ => Err(ReadError::NotARecord(why_not(stream.pending()))),
    }
}

/// Why the text is not a record. A common cause is play labelled with names that no header declares.
fn why_not(bytes: &[u8]) -> String {
    let start = decode(&bytes[..bytes.len().min(4096)], None).0;
    lines(&start).position(|line| has_play(line.text)).map_or(NO_SIGN.into(), |index| {
        format!(
            "the play on line {} follows no known label; names need `White: NAME` and `Black: NAME` lines",
            index + 1
        )
    })
}

/// What the lines so far have shown, none of it decisive.
#[derive(Default)]
struct Signs {
    length: bool,
    tags: bool,
    after_game_line: bool,
    names: bool,
    /// Plays with no label. A few may be quoted in the text above a `.mat`.
    plays: usize,
    /// `Match: 5`, which a `.mat` seldom has.
    plain_length: bool,
    ids: bool,
}

impl Signs {
    fn decide(&mut self, text: &str) -> Option<Format> {
        let line = mat::classify(text);
        let after_game_line = self.after_game_line;
        if !matches!(line, MatLine::Blank | MatLine::Comment(_)) {
            self.after_game_line = matches!(line, MatLine::Game(_));
        }
        match line {
            MatLine::Length(..) if text.contains(':') => self.plain_length = true,
            MatLine::Length(..) => self.length = true,
            // Chess games have such tags too, but without the `;`.
            MatLine::Tag { .. } => self.tags |= !trim_start(text).starts_with('['),
            MatLine::Other if trim_start(text).starts_with("(;") && text.contains("GM[6]") => {
                return Some(Format::Sgf);
            }
            MatLine::Other if after_game_line && mat::score_line(text).is_some() => return Some(Format::Mat),
            MatLine::Other if self.names && has_play(text) => return Some(Format::Plain),
            // A score sheet in plain notation also has two plays in a row, but numbers it `1.` and not `1)`.
            MatLine::Other if super::mat::has_two_columns(text) => {
                let is_sheet = (self.plain_length
                    || !self.length
                        && !self.tags
                        && text.split_whitespace().next().is_some_and(|label| label.ends_with('.')))
                    && word_starts(text).filter(|rest| starts_with_dice(rest)).count() > 1;
                return Some(if is_sheet { Format::Plain } else { Format::Mat });
            }
            MatLine::Other if self.plays > MOST_QUOTED_PLAYS && !self.tags => return Some(Format::Plain),
            MatLine::Other => match plain::sign(text) {
                Some(plain::Sign::Names) => self.names = true,
                Some(plain::Sign::Certain) => return Some(Format::Plain),
                Some(plain::Sign::Play) => self.plays += 1,
                None => self.ids = self.ids || ids::has_id(text),
            },
            _ => {}
        }
        None
    }
}
