//! Tells a format from the first sign of it in the content.

use memchr::memmem;

use super::gnubg_text::ExportSigns;
use super::line::{unquoted, word_starts};
use super::lookalike::{has_play, starts_with_dice};
use super::mat::line::{self as mat, MatLine};
use super::plain::PlainSign;
use super::{Format, bgammon, json, plain, xg};
use crate::input::{ReadError, Stream};
use crate::notation::has_id;
use crate::notation::lex::trim_start;

/// So many bytes are searched for a sign of the format.
const FARTHEST_SIGN: usize = 1 << 20;
/// The text above a `.mat` may quote so many plays. With more, it is plain notation.
const MOST_QUOTED_PLAYS: usize = 200;
const NO_SIGN: &str =
    "it has no match header, no play, no position ID, and is neither SGF, XG nor a JSON record";

pub fn format(stream: &mut Stream<'_>) -> Result<Format, ReadError> {
    let bytes = stream.pending();
    if bytes.starts_with(xg::MAGIC) {
        return Ok(Format::Xg);
    }
    let start = stream.preview().of(&bytes[..bytes.len().min(256)]);
    let start = trim_start(&start);
    let opens_with = |bracket: char, next: char| {
        start.strip_prefix(bracket).is_some_and(|rest| trim_start(rest).starts_with(next))
    };
    if opens_with('(', ';') {
        Ok(Format::Sgf)
    } else if opens_with('{', '"') {
        stream.read_to_end()?;
        match memmem::find(stream.pending(), json::MARKER.as_bytes()) {
            Some(_) => Ok(Format::Json),
            None => {
                Err(ReadError::NotARecord(format!("it is JSON without \"format\": \"{}\"", json::MARKER)))
            }
        }
    } else if start.split(['\n', '\r']).next().is_some_and(bgammon::is_first_line) {
        Ok(Format::Bgammon)
    } else {
        by_lines(stream)
    }
}

fn by_lines(stream: &mut Stream<'_>) -> Result<Format, ReadError> {
    let preview = stream.preview();
    let mut signs = FormatSigns::default();
    let mut offset = 0;
    while offset <= FARTHEST_SIGN {
        let end = match stream.whole_lines(offset) {
            Err(error @ ReadError::TooLarge { .. }) if !signs.length && !signs.names => {
                return Err(ReadError::NotARecord(format!("no sign of one before {error}")));
            }
            end => end?,
        };
        if end == offset {
            break;
        }
        for line in stream.pending()[offset..end].split(|byte| matches!(byte, b'\n' | b'\r')) {
            if line.starts_with(b";") {
                signs.tags |= line.starts_with(b"; [");
            } else if let Some(format) = signs.decide(unquoted(&preview.of(line))) {
                return Ok(format);
            }
        }
        offset = end;
    }
    match signs {
        FormatSigns { ids: true, plays: 0, .. } => Ok(Format::Ids),
        FormatSigns { names: true, .. } => Ok(Format::Plain),
        FormatSigns { tags: true, .. } | FormatSigns { length: true, plays: 0, .. } => Ok(Format::Mat),
        FormatSigns { plays: 1.., .. } => Ok(Format::Plain),
        _ => Err(ReadError::NotARecord(why_not(stream))),
    }
}

/// Why the text is not a record. A common cause is play labelled with names that no header declares.
fn why_not(stream: &Stream<'_>) -> String {
    let bytes = stream.pending();
    if memmem::find(bytes, format!("\"{}\"", json::MARKER).as_bytes()).is_some() {
        return "it holds a JSON record, but has other text above it".into();
    }
    let start = stream.preview().of(&bytes[..bytes.len().min(4096)]);
    match crate::input::lines(&start).position(|line| has_play(line.text)) {
        Some(index) => format!(
            "the play on line {} follows no known label; names need `White: NAME` and `Black: NAME` lines",
            index + 1
        ),
        None => NO_SIGN.into(),
    }
}

/// What the lines so far have shown, none of it decisive.
#[derive(Default)]
struct FormatSigns {
    /// A length line such as `5 point match`.
    length: bool,
    /// A length line such as `Match: 5`, which a `.mat` seldom has.
    plain_length: bool,
    tags: bool,
    /// A `White:` or `Black:` header.
    names: bool,
    ids: bool,
    /// The number of plays with no label.
    plays: usize,
    /// The last line that is neither blank nor a comment is a `Game` line.
    is_after_game_line: bool,
    gnubg_export: ExportSigns,
}

impl FormatSigns {
    /// Looks at the next line, and returns the format if it is now certain.
    fn decide(&mut self, text: &str) -> Option<Format> {
        if self.gnubg_export.shows_game(text) {
            return Some(Format::Gnubg);
        }
        let line = mat::classify(text);
        let is_after_game_line = self.is_after_game_line;
        if !matches!(line, MatLine::Blank | MatLine::Comment(_)) {
            self.is_after_game_line = matches!(line, MatLine::Game(_));
        }
        match line {
            MatLine::Length(..) if text.contains(':') => self.plain_length = true,
            MatLine::Length(..) => self.length = true,
            // Chess games have such tags too, but without the `;`.
            MatLine::Tag { .. } => self.tags |= !trim_start(text).starts_with('['),
            MatLine::Other if trim_start(text).starts_with("(;") && text.contains("GM[6]") => {
                return Some(Format::Sgf);
            }
            MatLine::Other if is_after_game_line && mat::score_line(text).is_some() => {
                return Some(Format::Mat);
            }
            MatLine::Other if self.names && has_play(text) => return Some(Format::Plain),
            MatLine::Other if super::mat::has_two_columns(text) => {
                return Some(if self.is_score_sheet(text) { Format::Plain } else { Format::Mat });
            }
            MatLine::Other if self.plays > MOST_QUOTED_PLAYS && !self.tags => return Some(Format::Plain),
            MatLine::Other => match plain::sign(text) {
                Some(PlainSign::Names) => self.names = true,
                Some(PlainSign::Certain) => return Some(Format::Plain),
                Some(PlainSign::Play) => self.plays += 1,
                None => self.ids = self.ids || has_id(text),
            },
            _ => {}
        }
        None
    }

    /// A score sheet in plain notation also has two plays in a row, but numbers it `1.` and not `1)`.
    fn is_score_sheet(&self, row: &str) -> bool {
        let has_full_stop = row.split_whitespace().next().is_some_and(|label| label.ends_with('.'));
        let has_two_rolls = word_starts(row).filter(|rest| starts_with_dice(rest)).count() > 1;
        has_two_rolls && (self.plain_length || has_full_stop && !self.length && !self.tags)
    }
}
