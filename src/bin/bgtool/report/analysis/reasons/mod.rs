//! The reasons for a verdict, in words. The terminal, the page, cards and handouts all show these same words.

mod cube;
mod play;

use bgtool::{ByPlayer, CloseCall, Reasons};
use serde::Serialize;

use crate::report::text::{Palette, paragraph};

/// The reasons in plain text. The names in it are a record's own, so each output must make them harmless.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Why {
    /// The best play beside another. It is empty for a cube decision. The first row names the two plays, and each
    /// further row is a fact in which they differ: its name, its value after each play, and the difference.
    pub table: Vec<[String; 4]>,
    /// One paragraph each.
    pub sentences: Vec<String>,
    /// The command that settles choices that are too close. It follows the last sentence.
    pub command: Option<String>,
}

impl Why {
    pub fn of(reasons: &Reasons, names: &ByPlayer<String>) -> Self {
        let position = &reasons.position;
        let mut why = Self::default();
        if let Some(plays) = &reasons.plays {
            why.table = play::table(plays);
            why.sentences = play::sentences(plays, position, names);
        }
        if let Some(cube) = &reasons.cube {
            why.sentences = cube::sentences(cube, position, names);
        }
        if let Some(CloseCall { choices: [first, second], gap, games, .. }) = reasons.too_close {
            let lead = if gap < 0.0005 { "less than 0.001".into() } else { format!("only {gap:.3}") };
            let order = format!("{first} leads {second} by {lead}");
            let command = format!("bgtool rollout {}", position.xgid());
            if let Some(games) = games {
                why.sentences
                    .push(format!("Too close for {games} games: {order}. A longer rollout may settle it:"));
                // It takes four times the games to halve the standard error of a rollout.
                why.command = Some(format!("{command} --trials {}", games.saturating_mul(4)));
            } else {
                why.sentences.push(format!("Too close for this level: {order}. A rollout settles it:"));
                why.command = Some(command);
            }
        }
        why
    }

    /// Everything as sentences, for an output that has no tables.
    pub fn all_sentences(&self) -> Vec<String> {
        let mut all = Vec::new();
        if let [[_, best, other, _], rows @ ..] = &self.table[..] {
            let facts: Vec<String> = rows
                .iter()
                .map(|[fact, best, other, _]| format!("{} {best} against {other}", fact.to_lowercase()))
                .collect();
            all.push(format!("{best} beside {other}: {}.", facts.join("; ")));
        }
        all.extend(self.sentences.iter().cloned());
        if let (Some(last), Some(command)) = (all.last_mut(), &self.command) {
            *last += &format!(" {command}");
        }
        all
    }

    /// It is empty if there is nothing to say.
    pub fn terminal(&self, palette: Palette) -> String {
        let width = |column: usize| self.table.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let [facts, firsts, seconds] = [0, 1, 2].map(width);
        let mut text = String::new();
        for (place, [fact, best, other, difference]) in self.table.iter().enumerate() {
            let line = format!("  {fact:facts$}  {best:firsts$}  {other:seconds$}  {difference}");
            text += &if place == 0 { palette.bold(line.trim_end()) } else { line.trim_end().into() };
            text.push('\n');
        }
        text.extend(self.sentences.iter().map(|sentence| paragraph(sentence)));
        // A command is never wrapped, so that it can be copied whole.
        text.extend(self.command.iter().map(|command| format!("  {command}\n")));
        text
    }
}

fn percent(chance: f32) -> String {
    format!("{:.1}%", 100.0 * chance)
}

/// Such as `a gammon is worth 0.50 of a win to Alice and 0.83 to Bruno`.
fn gammon_worth(values: ByPlayer<f32>, first: bgtool::Player, names: &ByPlayer<String>) -> String {
    let [own, opposing] = [first, first.opponent()].map(|player| format!("{:.2}", values[player].max(0.0)));
    if own == opposing {
        return format!("a gammon is worth {own} of a win to either player");
    }
    format!(
        "a gammon is worth {own} of a win to {} and {opposing} to {}",
        names[first],
        names[first.opponent()]
    )
}
