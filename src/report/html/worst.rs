//! The worst decisions of many matches, each cut out of its match.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::decisions::{attach, is_mistake, missed_double};
use super::model::{Excerpt, Match};
use super::narrator::{Narrator, game_at};
use crate::CheckedMatch;
use crate::analysis::Decision;
use crate::analysis::season::Topic;

const MOST: usize = 1_000;

#[derive(Default)]
pub struct Worst {
    /// By loss, whose bits sort as it does since it is positive, and then by the order of arrival.
    kept: BTreeMap<(Reverse<u64>, usize), Excerpt>,
    /// All the errors and blunders offered.
    pub mistakes: usize,
}

impl Worst {
    pub fn offer(&mut self, checked: &CheckedMatch, id: usize, decision: &Decision) {
        if !is_mistake(decision) {
            return;
        }
        self.mistakes += 1;
        let place = (Reverse(decision.loss.to_bits()), self.mistakes);
        if self.kept.len() < MOST || self.kept.last_key_value().is_some_and(|(least, _)| place < *least) {
            self.kept.extend(excerpt(checked, id, decision).map(|excerpt| (place, excerpt)));
        }
        if self.kept.len() > MOST {
            self.kept.pop_last();
        }
    }

    /// The worst first.
    pub fn finish(self) -> Vec<Excerpt> {
        self.kept.into_values().collect()
    }
}

/// The name of a breakdown's row in an address. A stage and a kind of position can share a label.
pub fn topic_name(topic: Topic) -> String {
    if matches!(topic, Topic::Stage(_)) { format!("{} stage", topic.label()) } else { topic.label() }
}

fn excerpt(checked: &CheckedMatch, id: usize, decision: &Decision) -> Option<Excerpt> {
    let narrator = Narrator::new(checked);
    let (name, mut step) = (&narrator.names[decision.player], narrator.step(decision.turn(checked)?));
    if decision.is_no_double() {
        step = missed_double(&step, decision, name);
    }
    attach(&mut step, decision, name, None);
    let games = vec![game_at(&decision.position, decision.game, String::new(), vec![step])];
    Some(Excerpt {
        topics: Topic::all_of(decision).map(topic_name).collect(),
        r#match: Match { games, ..narrator.heading(id, decision.player) },
    })
}
