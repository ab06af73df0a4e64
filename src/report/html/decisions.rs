//! A rated decision in the page's words.

use super::model::{self, Choice, Mark, Step};
use super::narrator::position;
use crate::analysis::{CubeAdvice, Decision, DecisionKind, Grade};
use crate::report::svg::play;

/// A smaller loss would show as none.
const LEAST_SHOWN: f64 = 0.0005;

/// Whether it is worth a place in a list of mistakes.
pub fn is_mistake(decision: &Decision) -> bool {
    decision.counted && decision.grade != Grade::Ok
}

/// Gives `step` its decision. `rank` is the place among the mistakes.
pub fn attach(step: &mut Step, decision: &Decision, name: &str, rank: Option<usize>) {
    if is_mistake(decision) {
        step.marks.insert(0, if decision.grade == Grade::Blunder { Mark::Blunder } else { Mark::Error });
    }
    step.decision = Some(model::Decision { rank, ..worded(decision, name) });
}

/// A double that should have been made gets a step of its own, before the `roll` that was made instead.
pub fn missed_double(roll: &Step, decision: &Decision, name: &str) -> Step {
    Step {
        key: format!("{}-cube", roll.key),
        row: roll.row,
        player: roll.player,
        words: decision.made.clone(),
        caption: format!("{name} does not double"),
        source: roll.source.clone(),
        position: Some(position(&decision.position)),
        ..Step::default()
    }
}

pub fn worded(decision: &Decision, name: &str) -> model::Decision {
    let choice = |(index, choice): (usize, &crate::analysis::Choice)| {
        let [win, win_gammon, win_backgammon, lose_gammon, lose_backgammon] = choice.chances;
        let chances = [win, win_gammon, win_backgammon, 1.0 - win, lose_gammon, lose_backgammon];
        // The step has the arrows of the play made.
        let steps = choice.steps.filter(|_| index != decision.made_index);
        Choice {
            name: choice.choice.clone(),
            equity: signed(choice.equity, 3),
            loss: (choice.loss >= LEAST_SHOWN).then(|| format!("{:.3}", choice.loss)),
            grade: Grade::of(choice.loss),
            depth: choice.depth,
            chances: chances.map(|chance| format!("{:.1}", 100.0 * chance)),
            play: steps
                .map(|steps| play::draw(&decision.position.now.board, decision.player, &(&steps).into())),
        }
    };
    model::Decision {
        question: match (decision.kind, decision.roll()) {
            (_, Some(roll)) => format!("{name} to play {roll}"),
            (DecisionKind::Double, _) => format!("{name} on roll. Double or not?"),
            _ => format!("{name} is offered the cube. What is the answer?"),
        },
        grade: decision.grade,
        rank: None,
        loss: format!("{:.3}", decision.loss),
        summary: summary(decision),
        verdict: decision.cube.as_ref().map(|cube| cube.verdict.clone()),
        outcomes: decision
            .cube
            .iter()
            .filter(|_| decision.kind == DecisionKind::Double)
            .flat_map(outcomes)
            .collect(),
        made: decision.made_index,
        choices: decision.choices.iter().enumerate().map(choice).collect(),
    }
}

fn summary(decision: &Decision) -> String {
    let what = match decision.grade {
        Grade::Ok if decision.loss < LEAST_SHOWN => return "The best choice.".into(),
        Grade::Ok => "Close to the best",
        Grade::Error => "An error",
        Grade::Blunder => "A blunder",
    };
    let kind = decision.cube_error.map(|error| format!(" ({})", error.words())).unwrap_or_default();
    let cost = decision.match_loss.map(|loss| format!(", or {:.2}% of the match", 100.0 * loss));
    format!("{what}{kind}: it loses {:.3}{}.", decision.loss, cost.unwrap_or_default())
}

fn outcomes(cube: &CubeAdvice) -> impl Iterator<Item = [String; 2]> {
    [
        ("No double", Some(cube.no_double)),
        ("Double, take", cube.take),
        ("Double, pass", cube.pass),
        ("Beaver", cube.beaver),
    ]
    .into_iter()
    .filter_map(|(name, equity)| Some([name.into(), signed(equity?, 3)]))
}

/// With a real minus sign, which is as wide as the plus.
pub fn signed(figure: f64, decimals: usize) -> String {
    format!("{figure:+.decimals$}").replace('-', "−")
}
