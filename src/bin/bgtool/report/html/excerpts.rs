//! Decisions cut out of their matches: the worst of a season, and those that practice mixes with them.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use bgtool::season::Topic;
use bgtool::{Decision, Player, PositionKind};

use super::decisions::{attach, closeness, drill, is_mistake, no_double_step};
use super::model::{DecisionExcerpt, MatchReplay, Overview, RightAnswer};
use super::narrator::{Narrator, game_at};
use crate::report::analysis::Analyzed;
use crate::report::text::grouped;
use crate::report::worst::Worst;

const MOST_WORST: usize = 1_000;
/// A round of practice has ten mistakes, so it needs no more foils of one kind than this.
const MOST_FOILS_OF_A_KIND: usize = 10;

/// Foils are kept by kind, so that every topic finds some that look like its own positions.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FoilKind {
    answer: RightAnswer,
    is_mistake: bool,
    position: PositionKind,
}

pub struct Excerpts {
    worst: Worst<DecisionExcerpt>,
    /// The closest right decisions, and the worst cube errors that the selectors did not choose.
    foils: BTreeMap<FoilKind, Worst<DecisionExcerpt>>,
}

impl Excerpts {
    pub fn new() -> Self {
        Self { worst: Worst::new(MOST_WORST), foils: BTreeMap::new() }
    }

    /// `id` is the match's place in the page.
    pub fn add(&mut self, analyzed: &Analyzed, id: usize) {
        let narrator =
            LazyCell::new(|| Narrator::new(&analyzed.checked, Player::BOTH.map(|side| analyzed.name(side))));
        for (decision, &is_chosen) in analyzed.analysis.decisions.iter().zip(&analyzed.is_chosen) {
            let cut_out = || excerpt(&narrator, id, decision);
            let is_mistake = is_mistake(decision);
            if is_mistake && is_chosen {
                self.worst.offer(decision.loss, cut_out);
                continue;
            }
            let Some(answer) = drill(decision) else { continue };
            let is_opponents = analyzed.player.is_some_and(|player| player != decision.player);
            // A wrong play has no opposite, so only right plays are mixed in.
            if is_opponents || is_mistake && answer == RightAnswer::Play {
                continue;
            }
            let merit = if is_mistake { decision.loss } else { closeness(decision).unwrap_or(0.0) };
            let kind = FoilKind { answer, is_mistake, position: decision.position_kind };
            self.foils.entry(kind).or_insert_with(|| Worst::new(MOST_FOILS_OF_A_KIND)).offer(merit, cut_out);
        }
    }

    pub fn finish(self, overview: &mut Overview) {
        let mistakes = self.worst.offered();
        overview.worst = self.worst.finish();
        if overview.worst.len() < mistakes {
            let [held, all] = [overview.worst.len(), mistakes].map(|count| grouped(count as u64));
            overview.worst_note = format!("This page holds the worst {held} of {all} errors and blunders.");
        }
        overview.foils = self.foils.into_values().flat_map(Worst::finish).collect();
    }
}

/// The name of a breakdown's row in an address. A stage and a kind of position can share a label.
pub fn topic_name(topic: Topic) -> String {
    if matches!(topic, Topic::Stage(_)) { format!("{} stage", topic.label()) } else { topic.label() }
}

/// The player who decides sits at the bottom.
fn excerpt(narrator: &Narrator<'_>, id: usize, decision: &Decision) -> Option<DecisionExcerpt> {
    let mut step = narrator.step(decision.turn(narrator.checked)?);
    if decision.is_no_double() {
        step = no_double_step(&step, decision, &narrator.names);
    }
    attach(&mut step, decision, &narrator.names, None);
    let games = vec![game_at(&decision.position, decision.game, String::new(), vec![step])];
    Some(DecisionExcerpt {
        topics: Topic::all_of(decision).map(topic_name).collect(),
        r#match: MatchReplay { games, ..narrator.heading(id, decision.player) },
    })
}
