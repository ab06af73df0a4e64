//! Finds position IDs among the labels and the words that programs and forums put around them.

use super::id::{IdKind, no_id};
use super::lex::{is_blank, trim};
use super::{IdError, fibs, ogid, read_bare_id, snowie};
use crate::rules::Position;

const POSITION_ID_LENGTH: usize = 14;
const MATCH_ID_LENGTH: usize = 12;
/// The words that name an ID, or a part of one, in lower case.
const LABELS: [&str; 9] =
    ["id", "xgid", "ogid", "posid", "positionid", "matchid", "gnuid", "gnubgid", "gnubg-id"];

/// One position: an ID of any kind, with or without labels and other words around it, or `start`.
pub fn read_id(text: &str) -> Result<Position, IdError> {
    let error = match read_bare_id(text) {
        Ok(position) => return Ok(position),
        Err(error) => error,
    };
    let mut pasted = PastedPositions::default();
    text.split(['\n', '\r']).try_for_each(|line| pasted.read_line(line))?;
    match &pasted.finish()[..] {
        [only] => Ok(only.position),
        // The error is about the text as one ID, which is of no help if it is a sentence.
        [] if trim(text).contains(is_blank) && text.matches([':', ';']).count() < 3 => Err(no_id()),
        [] => Err(error),
        several => Err(IdError(format!("the text holds {} positions, and one is needed", several.len()))),
    }
}

/// Whether the line holds the ID of a position.
pub fn has_id(line: &str) -> bool {
    parts(line).iter().any(|part| matches!(part, IdPart::Whole(..)))
}

/// A position, and the ID in the text that stands for it.
pub struct PastedPosition<'a> {
    pub id: &'a str,
    pub position: Position,
    kind: IdKind,
}

impl PastedPosition<'_> {
    /// Whether it has only the checkers, because it is a Position ID without its Match ID.
    fn lacks_match_id(&self) -> bool {
        self.kind == IdKind::Gnubg && self.id.len() == POSITION_ID_LENGTH
    }

    fn has_checkers_of(&self, other: &Self) -> bool {
        let [own, others] =
            [self, other].map(|each| each.position.now.board.seen_by(each.position.now.on_roll));
        own == others
    }
}

/// The positions of a text, collected a line at a time.
#[derive(Default)]
pub struct PastedPositions<'a> {
    positions: Vec<PastedPosition<'a>>,
    /// The last position is a Position ID, and its Match ID may still follow.
    awaits_match_id: bool,
    /// A Match ID that stands before its Position ID.
    early_match_id: Option<&'a str>,
}

impl<'a> PastedPositions<'a> {
    pub fn read_line(&mut self, line: &'a str) -> Result<(), IdError> {
        for part in parts(line) {
            match part {
                IdPart::Whole(kind, id) => {
                    let found = PastedPosition { id, position: kind.read(id)?, kind };
                    self.awaits_match_id = found.lacks_match_id();
                    self.positions.push(found);
                    if let Some(match_id) = self.early_match_id.take() {
                        self.complete_last(match_id)?;
                    }
                }
                IdPart::MatchId(match_id) if self.awaits_match_id => self.complete_last(match_id)?,
                IdPart::MatchId(match_id) => {
                    self.early_match_id = Some(match_id).filter(|id| is_base64(id, MATCH_ID_LENGTH));
                }
            }
        }
        Ok(())
    }

    fn complete_last(&mut self, match_id: &str) -> Result<(), IdError> {
        if std::mem::take(&mut self.awaits_match_id)
            && let Some(last) = self.positions.last_mut()
        {
            last.position = IdKind::Gnubg.read(&format!("{}:{match_id}", last.id))?;
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.positions.len()
    }

    /// Some programs print several kinds of ID for one position. It then counts once.
    pub fn finish(self) -> Vec<PastedPosition<'a>> {
        let mut distinct: Vec<PastedPosition<'a>> = Vec::new();
        for found in self.positions {
            match distinct.last_mut() {
                Some(earlier) if earlier.kind != found.kind && earlier.has_checkers_of(&found) => {
                    // The other kinds say at least as much as GNU Backgammon's, which may be the checkers alone.
                    if earlier.lacks_match_id() {
                        earlier.position = found.position;
                    }
                }
                _ => distinct.push(found),
            }
        }
        distinct
    }
}

/// What stands for a position, or for a part of one, in a line.
enum IdPart<'a> {
    Whole(IdKind, &'a str),
    /// GNU Backgammon prints it apart from the Position ID.
    MatchId(&'a str),
}

fn parts(line: &str) -> Vec<IdPart<'_>> {
    if let Some(id) = snowie::find(line) {
        return vec![IdPart::Whole(IdKind::Snowie, id)];
    }
    let is_separator = |character: char| is_blank(character) || ",;\"'`*()[]{}<>|&?".contains(character);
    let words = || line.split(is_separator).filter(|word| !word.is_empty());
    let has_label = line.contains("ID") || words().any(|word| split_label(word).is_some());
    let mut parts = Vec::new();
    let mut follows_match_label = false;
    for word in words() {
        let word = word.trim_end_matches('.');
        let (label, value) = split_label(word).unwrap_or(("", word.trim_start_matches('=')));
        follows_match_label |= label.eq_ignore_ascii_case("matchid");
        let is_alone = trim(line).len() <= word.len() + 2;
        if let Some((kind, id)) = prefixed_id(word).or_else(|| Some((kind_by_shape(value)?, value))) {
            parts.push(IdPart::Whole(kind, id));
        } else if is_base64(value, POSITION_ID_LENGTH) && (has_label || is_alone) {
            // A long word may have the length of a Position ID by chance.
            if IdKind::Gnubg.read(value).is_ok() {
                parts.push(IdPart::Whole(IdKind::Gnubg, value));
            }
        } else if has_label && is_match_id(value, follows_match_label) {
            parts.push(IdPart::MatchId(value));
        }
        follows_match_label = word.eq_ignore_ascii_case("match")
            || follows_match_label && value.trim_matches([':', '=']).is_empty();
    }
    parts
}

/// Splits `ID:value`, or a label alone, into the label and the value.
fn split_label(word: &str) -> Option<(&str, &str)> {
    let (label, value) = word.split_once([':', '=']).unwrap_or((word, ""));
    LABELS.iter().any(|known| label.eq_ignore_ascii_case(known)).then_some((label, value))
}

/// An ID that names its own kind. It may follow other text in the same word, as in a web address or a log.
fn prefixed_id(word: &str) -> Option<(IdKind, &str)> {
    // A shorter word only mentions the kind, as `XGID=...` does.
    const SHORTEST: usize = 21;
    let from = |prefix: &str| {
        let is_prefix = |bytes: &[u8]| bytes.eq_ignore_ascii_case(prefix.as_bytes());
        let id = &word[word.as_bytes().windows(prefix.len()).position(is_prefix)?..];
        if id.len() < SHORTEST { None } else { Some(id) }
    };
    if let Some(id) = from("xgid=") {
        Some((IdKind::Xgid, id))
    } else if let Some(id) = from("ogid=") {
        Some((IdKind::Ogid, id))
    } else {
        from(fibs::PREFIX).filter(|id| id.matches(':').count() > 25).map(|id| (IdKind::Fibs, id))
    }
}

/// The kind of an ID whose fields show what it is.
fn kind_by_shape(word: &str) -> Option<IdKind> {
    let (first, rest) = word.split_once(':')?;
    let is_pair =
        |checkers, game| is_base64(checkers, POSITION_ID_LENGTH) && is_base64(game, MATCH_ID_LENGTH);
    if first.len() == 26 && first.contains('-') && rest.matches(':').count() >= 7 {
        Some(IdKind::Xgid)
    } else if is_pair(first, rest) || is_pair(rest, first) {
        Some(IdKind::Gnubg)
    } else if ogid::has_shape(word) {
        Some(IdKind::Ogid)
    } else {
        None
    }
}

/// Just after its label, a Match ID with a slip in it counts too, so that it is refused and not passed over.
fn is_match_id(word: &str, follows_label: bool) -> bool {
    if follows_label {
        word.len().abs_diff(MATCH_ID_LENGTH) <= 2 && word.contains("AA")
            || is_base64(word, MATCH_ID_LENGTH) && word.ends_with(['A', 'E'])
    } else {
        is_base64(word, MATCH_ID_LENGTH) && word.ends_with(['A', 'E']) && word.contains("AA")
    }
}

fn is_base64(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(&byte))
}
