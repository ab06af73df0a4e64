//! `PATH:LINE`, as reports name a decision: finds the line, and the decisions on it.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use bgtool::{
    ActionName, Analyzer, CheckedMatch, CheckedTurn, Decision, Grade, Position, SearchLevel, TurnSelector,
};

use super::options::Reading;
use crate::report::analysis::Asked;
use crate::report::text::counted;

/// An SGF file may have a whole game on one line, and a message names only this many of its decisions.
const MOST_LISTED: usize = 6;

pub struct RecordLine {
    /// As reports give it, so it may lead into an archive.
    path: PathBuf,
    /// The file on disk: `path` itself, or the archive that holds it.
    file: PathBuf,
    line: usize,
}

/// Something on a line that can be asked about.
pub struct LineDecision {
    pub asked: Asked,
    /// Who did what, such as `Alice 31: 8/5 6/5`.
    words: String,
    /// The loss, if it is an error or a blunder, and otherwise 0.
    pub error: f64,
    /// False for a chance to double that was rightly passed up.
    pub is_notable: bool,
    pub is_certain: bool,
}

impl fmt::Display for RecordLine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.path.display(), self.line)
    }
}

impl RecordLine {
    /// `None` unless `text` ends in a line number, and starts with a file that exists or with `-`.
    pub fn named_by(text: &str) -> Option<Self> {
        let (path, line) = text.rsplit_once(':')?;
        let file = Path::new(path).ancestors().find(|file| file.as_os_str() == "-" || file.is_file())?;
        Some(Self { path: path.into(), file: file.into(), line: line.trim().parse().ok()? })
    }

    /// The decisions on the line, in the order of play. There is at least one.
    pub fn decisions(&self, reading: Reading) -> Result<Vec<LineDecision>> {
        let mut selector = TurnSelector::default();
        selector.line = Some(self.line);
        let mut decisions = Vec::new();
        let mut is_file_found = false;
        let mut has_action = false;
        for checked in reading.sources([&self.file]) {
            let checked = match checked {
                Ok(checked) if self.is_named(checked.path()) => checked,
                Err(error) if self.is_named(&error.path) => return Err(error.cause.into()),
                _ => continue,
            };
            is_file_found = true;
            if checked.turns().next().is_some_and(|first| first.line().is_none()) {
                bail!("this format has no lines; name the decision by its ID");
            }
            if checked.turns().any(|turn| selector.chooses(&turn)) {
                has_action = true;
                decisions.extend(chosen_decisions(&checked, &selector)?);
            }
            if checked.turns().last().is_some_and(|last| last.line() > Some(self.line)) {
                break;
            }
        }
        if !is_file_found {
            bail!("no such file in {}", self.file.display());
        } else if !has_action {
            bail!("no play, cube action or position is on this line");
        } else if decisions.is_empty() {
            bail!("the position is not known, because of an earlier fault; see `bgtool check`");
        }
        Ok(decisions)
    }

    fn is_named(&self, path: &str) -> bool {
        self.path == self.file || self.path == Path::new(path)
    }
}

/// The decisions are those of `analyze`, so that their positions have the rules that it assumed.
fn chosen_decisions(checked: &CheckedMatch, selector: &TurnSelector) -> Result<Vec<LineDecision>> {
    let rated = Analyzer::new(SearchLevel::default()).decisions(checked, selector)?;
    let mut decisions = Vec::new();
    for turn in checked.turns().filter(|turn| selector.chooses(turn)) {
        if checked.format() == bgtool::Format::Ids {
            let position = turn.game().lone_position();
            return Ok(position.map(|position| LineDecision::unrated(position, &turn)).into_iter().collect());
        }
        let own = rated.iter().filter(|it| it.game == turn.game().number() && it.index == turn.index());
        decisions.extend(own.clone().map(|decision| LineDecision::rated(decision, &turn)));
        // A forced play and an illegal one are not rated, but they can be asked about.
        if own.clone().all(Decision::is_no_double) {
            let position = if turn.action() == ActionName::Setup { turn.after() } else { turn.before() };
            decisions.extend(position.map(|position| LineDecision::unrated(position, &turn)));
        }
    }
    Ok(decisions)
}

impl LineDecision {
    fn unrated(position: Position, turn: &CheckedTurn<'_>) -> Self {
        let asked = Asked::in_record(position, turn);
        let words = format!("{} {}", asked.names[turn.player()], turn.words());
        let is_certain = turn.is_certain() || turn.action() == ActionName::Setup;
        Self { asked, words, error: 0.0, is_notable: true, is_certain }
    }

    fn rated(decision: &Decision, turn: &CheckedTurn<'_>) -> Self {
        let mut rated = Self::unrated(decision.position, turn);
        rated.asked.made = Some(decision.made().choice);
        if decision.grade != Grade::Ok {
            rated.error = decision.loss;
        }
        if decision.is_no_double() {
            rated.words = format!("{} does not double", rated.asked.names[decision.player]);
            rated.is_notable = decision.cube_error.is_some();
        }
        rated
    }

    /// Such as `2 decisions: (1) Alice does not double, (2) Alice 31: 8/5 6/5`.
    pub fn list(decisions: &[Self]) -> String {
        let mut listed: Vec<String> = (1..=MOST_LISTED)
            .zip(decisions)
            .map(|(number, decision)| format!("({number}) {}", decision.words))
            .collect();
        if decisions.len() > MOST_LISTED {
            listed.push("and so on".into());
        }
        format!("{}: {}", counted(decisions.len(), "decision"), listed.join(", "))
    }
}
