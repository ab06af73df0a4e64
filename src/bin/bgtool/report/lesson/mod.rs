//! Positions to study, each with its answer: as cards for Anki, or as a handout to print.
//!
//! A lesson may be passed on, so it names no player.

mod answer;
mod cards;
mod handout;

use std::collections::HashMap;

use bgtool::season::Topic;
use bgtool::{Advice, Analyzer, CheckedMatch, Choice, Decision, Player, Position, Refusal};
pub use cards::cards;
pub use handout::handout;

use super::analysis::words;
use super::direction::isolated;
use super::show::stakes;
use super::text::{colours, file_name};

/// One position of a lesson.
pub struct Exercise {
    advice: Advice,
    /// What was done in the match, if the position is from one.
    made: Option<Choice>,
    loss: f64,
    /// The words that a list of IDs has for it.
    caption: Option<String>,
    /// The file and the move that it comes from.
    source: Option<String>,
    topics: Vec<Topic>,
}

impl Exercise {
    /// `checked` is the record of one ID in a list.
    pub fn of_id(checked: &CheckedMatch, analyzer: &Analyzer) -> Result<Self, Refusal> {
        let position = checked.games().find_map(|game| game.lone_position()).ok_or(Refusal::GameOver)?;
        Ok(Self {
            advice: analyzer.rank(&position)?,
            made: None,
            loss: 0.0,
            caption: checked.comments().next().map(isolated),
            source: None,
            topics: Vec::new(),
        })
    }

    fn position(&self) -> &Position {
        &self.advice.position
    }

    fn question(&self) -> String {
        words::question(self.position(), &colours())
    }

    /// The score and the pips, which a board does not show.
    fn setting(&self) -> String {
        let position = self.position();
        let side = |player: Player| {
            let name = &colours()[player];
            let pips = position.pips(player);
            match position.match_length() {
                0 => format!("{name} {pips} pips"),
                _ => format!("{name} has {} ({pips} pips)", position.score(player)),
            }
        };
        let player = position.to_decide();
        format!("{}. {}, {}.", stakes(position), side(player), side(player.opponent()))
    }
}

/// Gathers the exercises of a lesson.
#[derive(Default)]
pub struct Lesson {
    listed: Vec<Exercise>,
    decisions: Vec<Exercise>,
    /// The place in `decisions` of each XGID.
    places: HashMap<String, usize>,
}

impl Lesson {
    pub fn add_listed(&mut self, exercise: Exercise) {
        self.listed.push(exercise);
    }

    /// A position that came up several times is asked once, with the worst choice that was made in it.
    pub fn add_decision(&mut self, checked: &CheckedMatch, decision: &Decision) {
        let file = isolated(file_name(checked.path()));
        let exercise = Exercise {
            advice: decision.advice(),
            made: Some(decision.made().choice),
            loss: decision.loss,
            caption: None,
            source: Some(format!("{file}, game {}, move {}", decision.game, decision.move_number)),
            topics: Topic::all_of(decision).collect(),
        };
        let place = *self.places.entry(decision.position.xgid()).or_insert(self.decisions.len());
        match self.decisions.get_mut(place) {
            Some(earlier) if earlier.loss < exercise.loss => *earlier = exercise,
            Some(_) => {}
            None => self.decisions.push(exercise),
        }
    }

    /// How many different positions have come from matches.
    pub fn decisions(&self) -> usize {
        self.decisions.len()
    }

    /// The listed positions in their order, and then the `most` worst decisions.
    pub fn finish(mut self, most: usize) -> Vec<Exercise> {
        self.decisions.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        self.listed.extend(self.decisions.into_iter().take(most));
        self.listed
    }
}
