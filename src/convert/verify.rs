//! Reads a conversion back and names whatever is no longer the same, so that no writer can change a match in silence.

use std::collections::{HashMap, HashSet};

use crate::checked::CheckedMatch;
use crate::diff::{Mismatch, diff};
use crate::findings::{Rule, Severity};
use crate::format::{Losses, Target};
use crate::record::Record;
use crate::replay::Detail;
use crate::rules::Player;

/// Mending these warnings is part of a conversion, and is named where it is done.
const MENDED: [Rule; 2] = [Rule::MissingRoll, Rule::OmittedPlay];

/// `record` is what the writer was given for `old`, and `written` is what it made.
pub fn verify(old: &CheckedMatch, record: &Record<'_>, target: Target, written: &str, losses: &mut Losses) {
    let read = CheckedMatch::all_in_text("", target.format(), written.into(), Detail::Turns);
    match read.collect::<Result<Vec<_>, _>>().as_deref() {
        Ok([new]) => {
            losses.extend(findings(old, new).chain(texts(record, new.record())));
            losses.extend(diff([old, new]).first().map(action));
        }
        Ok(matches) => losses.extend([format!("changed: one match reads back as {}", matches.len())]),
        Err(error) => losses.extend([format!("changed: the match cannot be read back: {error}")]),
    }
}

fn findings(old: &CheckedMatch, new: &CheckedMatch) -> impl Iterator<Item = String> {
    let mut surplus: HashMap<Rule, isize> = HashMap::new();
    for (rule, sign) in
        old.broken_rules().map(|rule| (rule, 1)).chain(new.broken_rules().map(|rule| (rule, -1)))
    {
        *surplus.entry(rule).or_default() += sign;
    }
    surplus.into_iter().filter_map(|(rule, surplus)| match (surplus, rule.severity()) {
        (0, _) | (_, Severity::Note) => None,
        (1.., _) if MENDED.contains(&rule) => None,
        (1.., severity) => {
            Some(format!("changed: the {severity} {rule} is gone, and the new record does not show it"))
        }
        (_, severity) => {
            Some(format!("changed: the new record has the {severity} {rule}, which the old one has not"))
        }
    })
}

fn texts(old: &Record<'_>, new: &Record<'_>) -> Vec<String> {
    let names = Player::BOTH.into_iter().filter(|&player| old.name(player) != new.name(player));
    let names = names.map(|player| {
        format!("changed: the name {:?} is written as {:?}", old.name(player), new.name(player))
    });
    let kept: HashSet<(&str, &str)> = new.tags.iter().map(|tag| (&*tag.key, tag.value.trim())).collect();
    let tags = old.tags.iter().filter(|tag| !kept.contains(&(&*tag.key, tag.value.trim())));
    let comments = (letters_in_comments(new) < letters_in_comments(old))
        .then(|| "left out: part of the comments".into());
    names.chain(tags.map(|tag| format!("changed: the tag {:?}", tag.key))).chain(comments).collect()
}

/// Formats break comments into lines differently, so only their letters are compared.
fn letters_in_comments(record: &Record<'_>) -> usize {
    let in_games = record.games.iter().flat_map(|game| &game.comments).map(|comment| &comment.text);
    let comments = record.comments.iter().chain(in_games);
    comments.flat_map(|text| text.chars()).filter(|letter| letter.is_alphanumeric()).count()
}

fn action(Mismatch { game, row, excerpts, .. }: &Mismatch) -> String {
    let place: String = game
        .map(|game| format!("game {game}: "))
        .into_iter()
        .chain(row.map(|row| format!("move {row}: ")))
        .collect();
    let [old, new] = excerpts
        .each_ref()
        .map(|excerpt| excerpt.as_ref().map_or("nothing".into(), |excerpt| format!("`{}`", excerpt.text)));
    format!("changed: {place}{old} reads back as {new}")
}
