//! Rated resignations in words, for the terminal and the page alike.

use bgtool::{Grade, Level, Resignation};

use super::Analyzed;
use crate::report::text::{counted, paragraph, shortened, title};
use crate::report::worst::Worst;

/// A terminal names no more resignations than this.
const MOST_NAMED: usize = 10;

/// The resignations that lose most, for a terminal.
pub struct ResignationList(Worst<String>);

impl ResignationList {
    pub fn new() -> Self {
        Self(Worst::new(MOST_NAMED))
    }

    /// A search lists every resignation that it finds, and any other report only the wrong ones.
    pub fn add(&mut self, analyzed: &Analyzed, is_search: bool) {
        for resignation in &analyzed.analysis.resignations {
            if !is_search && resignation.grade() == Grade::Ok {
                continue;
            }
            let place = match resignation.line {
                Some(line) => format!("{}:{line}", analyzed.checked.path()),
                None => format!("{}, game {}", title(&analyzed.checked), resignation.game),
            };
            let name = shortened(analyzed.name(resignation.player), 24);
            self.0.offer(resignation.loss, || Some(format!("{place}: {}", sentence(resignation, &name))));
        }
    }

    /// It is empty if there are none.
    pub fn terminal(self) -> String {
        let unnamed = self.0.offered().saturating_sub(MOST_NAMED);
        let mut lines = self.0.finish();
        if unnamed > 0 {
            lines.push(format!("And {}; --json lists them all.", counted(unnamed, "smaller one")));
        }
        if !lines.is_empty() {
            lines.insert(0, "Resignations, which are no part of a PR:".into());
        }
        lines.iter().map(|line| paragraph(line)).collect()
    }
}

/// What was given up, what playing on was worth, and the loss.
pub fn sentence(resignation: &Resignation, name: &str) -> String {
    let Resignation { level, equity, playing_on, loss, match_loss, .. } = *resignation;
    let what = match level {
        Level::Single => "a single game",
        Level::Gammon => "a gammon",
        Level::Backgammon => "a backgammon",
    };
    let cost = match match_loss {
        _ if loss < 0.0005 => "nothing".into(),
        Some(share) => format!("{loss:.3}, or {:.1}% of the match", 100.0 * share),
        None => format!("{loss:.3}"),
    };
    format!(
        "{name} resigns {what} for {equity:+.3}. Playing on was worth {:+.3}, with {:.1}% to win, so it loses {cost}.",
        playing_on.equity,
        100.0 * playing_on.chances.win,
    )
}
