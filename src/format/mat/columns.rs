//! Measures the columns of a `.mat`.

use super::line::{MatLine, classify};
use crate::format::line::unquoted;
use crate::input::lines;
use crate::notation::lex::is_blank;

/// A lone cell that starts by this column is the left one.
pub const LAST_LEFT_COLUMN: usize = 12;
/// A lone cell that starts here or later is the right one.
pub const RIGHT_HALF: usize = 28;
/// The characters before the left and the right cell in what is written.
pub const CELL_OFFSETS: [usize; 2] = [5, 33];
/// So many lines are searched for padding. Without `Game` lines the search would otherwise run through the match.
const LINES_MEASURED: usize = 200;
const TAB_STOP: usize = 8;

fn advance(width: usize, character: char) -> usize {
    if character == '\t' { (width / TAB_STOP + 1) * TAB_STOP } else { width + 1 }
}

/// The column on screen, from 1, of the byte at `offset`.
#[inline]
pub fn column(line: &str, offset: usize) -> usize {
    let before = &line[..offset];
    let is_plain = before.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'));
    1 + if is_plain { offset } else { before.chars().fold(0, advance) }
}

/// Whether the game that starts `text` has kept its columns: some line is padded out to the right half.
pub(super) fn is_aligned(text: &str) -> bool {
    // Most score lines are padded themselves, which saves looking at the rows.
    let score_line = lines(text).find(|line| !line.text.is_empty()).map_or("", |line| line.text);
    if score_line.get(RIGHT_HALF - 7..RIGHT_HALF - 1) == Some("      ")
        && score_line.is_ascii()
        && score_line.ends_with(|last: char| last.is_ascii_digit())
    {
        return true;
    }
    lines(text)
        .map(|line| unquoted(line.text))
        .map(|line| (line, classify(line)))
        .take(LINES_MEASURED)
        .take_while(|(_, kind)| !matches!(kind, MatLine::Game(_)))
        .any(|(line, kind)| matches!(kind, MatLine::Other) && is_padded(line))
}

/// Whether a gap of at least six columns leads to text in the right half.
fn is_padded(line: &str) -> bool {
    let mut width = 0;
    let mut gap_start = 0;
    let mut blanks = 0;
    for character in line.chars() {
        if !is_blank(character) && blanks > 1 && width - gap_start >= 6 && width + 1 >= RIGHT_HALF {
            return true;
        }
        width = advance(width, character);
        if is_blank(character) {
            blanks += 1;
        } else {
            gap_start = width;
            blanks = 0;
        }
    }
    false
}
