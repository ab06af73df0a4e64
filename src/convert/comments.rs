//! Keeps comments from turning into directives.

use crate::record::{FILLER, FORFEIT, Record, SETTLED, allowed_rules};

/// A line of a comment that is no directive where it stands must not become one where it is written.
pub fn disarm_comments(record: &mut Record<'_>) {
    let is_directive =
        |line: &&str| allowed_rules(line).is_some() || [FILLER, FORFEIT, SETTLED].contains(&line.trim());
    let in_games =
        record.games.iter_mut().flat_map(|game| &mut game.comments).map(|comment| &mut comment.text);
    // A game's comment of one line is already read as a directive if it is one.
    let texts = record.comments.iter_mut().map(|text| (text, 0)).chain(in_games.map(|text| {
        let active = usize::from(allowed_rules(text).is_some() || text.lines().count() == 1);
        (text, active)
    }));
    let mut is_changed = false;
    for (text, active) in
        texts.filter(|(text, active)| text.lines().skip(*active).any(|line| is_directive(&line)))
    {
        let quoted = |(index, line): (usize, &str)| {
            if index >= active && is_directive(&line) { format!("\"{line}\"") } else { line.into() }
        };
        *text = text.lines().enumerate().map(quoted).collect::<Vec<_>>().join("\n").into();
        is_changed = true;
    }
    if is_changed {
        record.note_departure("changed: a comment that would become a directive is put in quotation marks");
    }
}
