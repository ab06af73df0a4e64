//! The analysis that goes into an SGF file, which is the one format that can be written with it.

use crate::analysis::{Analysis, Decision};
use crate::checked::CheckedMatch;
use crate::engine::{Program, Source};
use crate::format::{ActionIndex, AnalysisReader, Annotations, Format, sgf_properties};
use crate::record::{Action, ActionKind, Record};
use crate::rules::WrittenPlay;

/// The analysis that is stored with `checked`. From SGF it is copied as it is written, unless the copy is to be
/// anonymous: then only its figures are.
pub fn of_stored(checked: &CheckedMatch, is_anonymous: bool) -> Annotations {
    if !is_anonymous
        && checked.format() == Format::Sgf
        && let Some(AnalysisReader::Sgf(stored)) = AnalysisReader::open(checked.piece(), checked.record())
    {
        return stored.as_written();
    }
    let analysis = Analysis::stored_with(checked, usize::MAX);
    analysis.map(|analysis| of_analysis(checked, &analysis)).unwrap_or_default()
}

pub fn of_analysis(checked: &CheckedMatch, analysis: &Analysis) -> Annotations {
    let mut annotations = Annotations::new();
    let mut add = |game: usize, index: u32, properties: String| {
        let Some(timeline) = checked.timeline().games.get(game - 1) else { return };
        let place = timeline.turns.partition_point(|turn| turn.place.index < index);
        if let Some(turn) = timeline.turns.get(place) {
            let index = ActionIndex { game: game - 1, action: turn.action };
            annotations.entry(index).or_default().push_str(&properties);
        }
    };
    let is_same_offer = |a: &Decision, b: &Decision| a.game == b.game && b.position.to_answer().is_some();
    for together in analysis.decisions.chunk_by(is_same_offer) {
        let cube = cube_properties(together);
        for decision in together {
            let figures = if decision.kind.is_cube() { cube.clone() } else { play_properties(decision) };
            add(
                decision.game,
                decision.index,
                figures + sgf_properties::mark(decision.loss, decision.is_no_double()),
            );
        }
    }
    for roll in &analysis.rolls {
        add(roll.game, roll.index, sgf_properties::luck(roll.player, roll.luck));
    }
    if let Some(first) = annotations.values_mut().next() {
        first.push_str(&sgf_properties::author(analysis.program.unwrap_or(Program::Bgtool)));
    }
    annotations
}

fn play_properties(decision: &Decision) -> String {
    let listed = decision.choices.iter().filter_map(|rated| {
        let moves = WrittenPlay::from(&rated.choice.play()?.steps);
        Some((moves, rated.evaluation))
    });
    sgf_properties::plays(&decision.position, &listed.collect::<Vec<_>>(), decision.made_index)
}

/// GNU Backgammon keeps one analysis for a double and its answers. The engine stops early where an action is clearly
/// right, so the analysis to keep is that of the action that lost most, or else the one that went furthest.
fn cube_properties(together: &[Decision]) -> String {
    let effort = |source: Source| (source.games(), source.depth());
    let weighed = together.iter().filter_map(|decision| Some((decision, decision.cube?)));
    let kept = weighed.max_by(|(a, first), (b, second)| {
        a.loss.total_cmp(&b.loss).then(effort(first.no_double.source).cmp(&effort(second.no_double.source)))
    });
    let Some((decision, cube)) = kept else { return String::new() };
    cube.take.map(|take| sgf_properties::cube(&decision.position, &cube.no_double, &take)).unwrap_or_default()
}

/// Moves `annotations` from the actions of `old` to those of `new`, which is the same match with actions added.
pub fn moved(mut annotations: Annotations, old: &Record<'_>, new: &Record<'_>) -> Annotations {
    let mut moved = Annotations::new();
    for (game, (old, new)) in old.games.iter().zip(&new.games).enumerate() {
        for (before, action) in played_actions(&old.actions).zip(played_actions(&new.actions)) {
            if let Some(properties) = annotations.remove(&ActionIndex { game, action: before }) {
                moved.insert(ActionIndex { game, action }, properties);
            }
        }
    }
    moved
}

/// The indices of the rolls and cube actions that the players made. A conversion adds none of those.
fn played_actions(actions: &[Action]) -> impl Iterator<Item = usize> {
    let is_played = |action: &Action| {
        !action.notes.is_filler && !action.kind.is_closing() && !matches!(action.kind, ActionKind::Setup(_))
    };
    (0..actions.len()).filter(move |&index| is_played(&actions[index]))
}
