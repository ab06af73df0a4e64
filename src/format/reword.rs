//! Rewrites the text of one action, keeping as much of it as still holds and writing the rest in its style.

use super::words::dice_text;
use crate::notation::lex::{is_blank, trim_start};
use crate::notation::{Spelling, checker_move, dice, joined, spelled};
use crate::record::{ActionKind, Game, Record, Stated};
use crate::rules::{Die, Leg, WrittenPlay};

/// How a game's writer writes plays.
#[derive(Clone, Copy)]
pub struct Style {
    spelling: Spelling,
    marks_hits: bool,
    joins_steps: bool,
}

impl Style {
    pub fn of(record: &Record<'_>, game: &Game<'_>, usual: Spelling) -> Self {
        let rolls = || game.actions.iter().filter(|action| action.kind.is_roll());
        let uses = |spelling: &Spelling| {
            let bar = format!("{}/", spelling.bar);
            let off = format!("/{}", spelling.off);
            rolls().any(|action| {
                record.text(action.span).contains(&bar) || record.text(action.span).contains(&off)
            })
        };
        let is_joined = |kind: &ActionKind| match kind {
            ActionKind::Roll { play, .. } => {
                play.moves().legs.iter().any(|leg| leg.joined || leg.distance() > 6)
            }
            _ => false,
        };
        Self {
            spelling: [Spelling::WORDS, Spelling::CAPITALS, Spelling::NUMBERS]
                .into_iter()
                .find(uses)
                .unwrap_or(usual),
            marks_hits: rolls().any(|action| record.text(action.span).contains('*')),
            // A single long move proves nothing, because it may be the slip itself.
            joins_steps: rolls().filter(|action| is_joined(&action.kind)).count() > 1,
        }
    }

    /// The text of `kind`, if it is a roll with dice.
    pub fn new_roll(self, kind: &ActionKind) -> Option<String> {
        let ActionKind::Roll { dice: Some(dice), play } = kind else { return None };
        Some(self.fresh(*dice, &play.moves()))
    }

    fn fresh(self, dice: [Die; 2], moves: &WrittenPlay) -> String {
        format!("{}: {}", dice_text(dice), self.words(&self.shaped(moves))).trim_end().into()
    }

    fn shaped(self, moves: &WrittenPlay) -> WrittenPlay {
        if self.joins_steps { joined(moves) } else { *moves }
    }

    fn words(self, moves: &WrittenPlay) -> String {
        spelled(moves, self.spelling).replace('*', if self.marks_hits { "*" } else { "" })
    }

    /// Changes the text `old`, which was read as `stated`, to new dice and moves.
    pub fn roll(self, old: &str, stated: &Stated, new_dice: [Die; 2], moves: &WrittenPlay) -> String {
        let after_dice = match dice(old) {
            Ok((rest, _)) if !matches!(stated, Stated::Garbled(_)) => rest,
            _ => return self.fresh(new_dice, moves),
        };
        let between = &old[1..old.len() - after_dice.len() - 1];
        let play =
            after_dice.trim_start_matches(|character| matches!(character, ':' | '-') || is_blank(character));
        let head = format!(
            "{}{between}{}{}",
            new_dice[0].pips(),
            new_dice[1].pips(),
            &after_dice[..after_dice.len() - play.len()]
        );
        match stated.moves() {
            _ if *stated == Stated::Unknown && moves.is_empty() => head.trim_end_matches([' ', '-']).into(),
            same if same == *moves => head + play,
            none if none.is_empty() => {
                format!("{} {}", head.trim_end_matches([' ', '-']), self.words(&self.shaped(moves)))
            }
            _ if play.contains('/') => (head + &self.moves(play, moves)).trim_end().into(),
            _ => (head + &self.moves(play, moves).replace('/', "-")).trim_end().into(),
        }
    }

    /// Changes the text `old` to `moves`. The moves that are still made keep their text and their place.
    fn moves(self, old: &str, moves: &WrittenPlay) -> String {
        let route = |legs: &[Leg]| legs.iter().map(|leg| (leg.from, leg.to)).collect::<Vec<_>>();
        let old_moves = written_moves(old);
        let unmatched = |moves: &WrittenPlay| {
            let mut new: Vec<WrittenPlay> = moves
                .legs
                .chunk_by(|_, next| next.joined)
                .map(|legs| WrittenPlay { legs: legs.iter().copied().collect() })
                .collect();
            let mut take = |old: &WrittenPlay| {
                new.iter().position(|new| route(&new.legs) == route(&old.legs)).map(|at| new.remove(at))
            };
            let kept: Vec<bool> = old_moves.iter().map(|(_, old)| take(old).is_some()).collect();
            (kept, new)
        };
        let (kept, new) = [*moves, self.shaped(moves)]
            .iter()
            .map(unmatched)
            .min_by_key(|(_, new)| new.len())
            .unwrap_or_default();
        let mut new = new.into_iter();
        let mut words: Vec<(String, WrittenPlay)> = Vec::new();
        for (&(text, old), is_kept) in old_moves.iter().zip(kept) {
            words.extend(if is_kept {
                Some((text.into(), old))
            } else {
                new.next().map(|new| (self.words(&new), new))
            });
        }
        for added in new {
            let place = words
                .iter()
                .position(|(_, later)| {
                    later.legs.first().map(|leg| leg.from) < added.legs.first().map(|leg| leg.from)
                })
                .unwrap_or(words.len());
            words.insert(place, (self.words(&added), added));
        }
        let separator = if old.contains(',') { ", " } else { " " };
        words.into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(separator)
    }
}

fn written_moves(mut text: &str) -> Vec<(&str, WrittenPlay)> {
    let mut moves = Vec::new();
    while let Ok((rest, play)) = checker_move(text) {
        moves.push((&text[..text.len() - rest.len()], play));
        text = trim_start(rest.trim_start_matches(','));
    }
    moves
}

/// `old` with its first number changed, and any `point` after it agreeing.
pub fn with_number(old: &str, number: u32) -> Option<String> {
    let start = old.find(|character: char| character.is_ascii_digit())?;
    let rest = old[start..].trim_start_matches(|character: char| character.is_ascii_digit());
    let rest = match (number, &old[start..old.len() - rest.len()]) {
        (1, _) => rest.replacen("points", "point", 1),
        (_, "1") if !rest.contains("points") => rest.replacen("point", "points", 1),
        _ => rest.into(),
    };
    Some(format!("{}{number}{rest}", &old[..start]))
}
