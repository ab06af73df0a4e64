//! Stores an action's notes as comments such as `bgtool: forfeit`, since no format has another place for them.
//!
//! Readers turn these comments into notes, and writers turn the notes back. Nothing else sees their words.

use crate::record::{ActionKind, EndingNote, Game, allowed_rules};
use crate::rules::Level;

pub(super) const FILLER: &str = "bgtool: shut out, roll not recorded";
pub(super) const FORFEIT: &str = "bgtool: forfeit";

/// Where a game has several of these comments, the first in this list holds.
const ENDINGS: [(&str, EndingNote); 4] = [
    ("bgtool: settled", EndingNote::Settlement),
    (FORFEIT, EndingNote::Forfeit),
    ("bgtool: resigned backgammon", EndingNote::Resigned(Level::Backgammon)),
    ("bgtool: resigned gammon", EndingNote::Resigned(Level::Gammon)),
];

/// Whether a line of a comment would change how the game is read.
pub fn is_directive(line: &str) -> bool {
    let line = line.trim();
    allowed_rules(line).is_some() || line == FILLER || ENDINGS.iter().any(|&(words, _)| words == line)
}

/// Turns a comment on how the game ended into a note on its result. In a game with no result it stays a comment.
pub(super) fn read_ending(game: &mut Game<'_>) {
    let is_written = |words: &str| game.comments.iter().any(|comment| comment.text == words);
    let Some(&(words, note)) = ENDINGS.iter().find(|(words, _)| is_written(words)) else { return };
    if let Some(result) = game.result_mut() {
        result.notes.ending = Some(note);
        game.comments.retain(|comment| comment.text != words);
    }
}

/// Takes out the turns that a conversion made up. A turn that has been given moves since then is a real one.
pub(super) fn drop_fillers(game: &mut Game<'_>) {
    let marked = game.comments.iter().filter(|comment| comment.text == FILLER);
    for index in marked.filter_map(|comment| comment.action) {
        let action = &mut game.actions[index];
        action.notes.is_filler =
            matches!(&action.kind, ActionKind::Roll { play, .. } if play.moves().is_empty());
    }
    game.drop_fillers();
}

/// The comments to write on an action, or with `None` on the game, followed by those that store notes.
pub(super) fn comments_on<'g>(game: &'g Game<'_>, action: Option<usize>) -> impl Iterator<Item = &'g str> {
    let directive = match action {
        None => ENDINGS.iter().find(|&&(_, note)| game.has_note(note)).map(|&(words, _)| words),
        Some(index) => game.actions[index].notes.is_filler.then_some(FILLER),
    };
    game.comments_on(action).chain(directive)
}
