//! Tells the export of a game from positions that were pasted one after another.

use super::line::{has_id_label, result};
use crate::notation::lex::{number, trim};

/// Follows the lines of a text. A game shows itself by boards with consecutive numbers and an action between
/// them, which holds in every language that GNU Backgammon speaks.
#[derive(Default)]
pub struct ExportSigns {
    /// The first number on the last line that is not blank. Above a board, it is the number of the move.
    last_number: Option<u32>,
    /// The number of the last board.
    board: Option<u32>,
    /// An action follows the last board.
    has_action: bool,
}

impl ExportSigns {
    /// Looks at the next line, and says whether the text is now known to be a game.
    pub fn shows_game(&mut self, line: &str) -> bool {
        let line = trim(line);
        if line.is_empty() {
            return false;
        }
        let is_game = if line.starts_with("GNU Backgammon") && has_id_label(line) {
            let follows =
                self.has_action && self.board.is_some_and(|board| self.last_number == Some(board + 1));
            self.board = self.last_number;
            self.has_action = false;
            follows
        } else {
            self.has_action |= self.board.is_some() && line.starts_with("* ");
            // A game that is given up after its first move has only one board.
            self.has_action && self.board == Some(1) && result(line).is_some()
        };
        let digits = line.trim_start_matches(|character: char| !character.is_ascii_digit());
        self.last_number = number(digits).ok().map(|(_, number)| number);
        is_game
    }
}
