//! The engine's advice, and a rated decision, in the page's words.

use bgtool::{Advice, ByPlayer, Choice, CubeAction, CubeAdvice, Decision, Grade, Position, RatedChoice};

use super::model::{
    ChoiceRow, DecisionCard, GameReplay, ReplayStep, ReplyQuestion, ReplyRow, RightAnswer, StepMark,
};
use super::narrator::drawn;
use crate::report::analysis::reasons::Why;
use crate::report::analysis::words;
use crate::report::svg::play;

/// A smaller loss would show as none.
pub const LEAST_SHOWN: f64 = 0.0005;
/// A position from an ID lists this many of its choices, as many as the keys reach.
pub const MOST_CHOICES: usize = 6;
/// A right decision is close if the next best choice loses at most this much.
const CLOSE_PLAY: f64 = 0.08;
const CLOSE_CUBE: f64 = 0.25;

/// Whether it is worth a place in a list of mistakes.
pub fn is_mistake(decision: &Decision) -> bool {
    decision.counted && decision.grade != Grade::Ok
}

/// How close a decision is, where a greater figure is closer. `None` if it is clear, or has two right answers.
pub fn closeness(decision: &Decision) -> Option<f64> {
    let second = decision.choices.get(1)?;
    let limit = if decision.kind.is_cube() { CLOSE_CUBE } else { CLOSE_PLAY };
    let is_close = decision.counted && second.grade() != Grade::Ok && second.loss <= limit;
    if is_close { Some(limit - second.loss) } else { None }
}

/// The kind of the best choice, if the decision makes a question for practice.
pub fn drill(decision: &Decision) -> Option<RightAnswer> {
    if !is_mistake(decision) && closeness(decision).is_none() {
        return None;
    }
    match decision.best().choice {
        Choice::Play(_) => Some(RightAnswer::Play),
        Choice::Cube(CubeAction::Double) => Some(RightAnswer::Double),
        Choice::Cube(CubeAction::NoDouble) => Some(RightAnswer::NoDouble),
        Choice::Cube(CubeAction::Take) => Some(RightAnswer::Take),
        Choice::Cube(CubeAction::Pass) => Some(RightAnswer::Pass),
        Choice::Cube(_) => Some(RightAnswer::Beaver),
        _ => None,
    }
}

/// Gives `step` its decision. `rank` is the place among the listed mistakes.
pub fn attach(step: &mut ReplayStep, decision: &Decision, names: &ByPlayer<String>, rank: Option<usize>) {
    let card = DecisionCard {
        mark: grade_mark(decision.grade),
        rank,
        loss: Some(format!("{:.3}", decision.loss)),
        summary: Some(summary(decision)),
        drill: drill(decision),
        why: (decision.grade != Grade::Ok).then(|| Why::of(&decision.reasons(), names)),
        ..advice_card(&decision.advice(), Some(decision.made_index), names)
    };
    if let Some(mark) = card.mark
        && decision.counted
    {
        step.mark(mark);
    }
    step.decision = Some(card);
}

/// The chance to double before `roll`, as a step that has no decision yet.
pub fn no_double_step(roll: &ReplayStep, decision: &Decision, names: &ByPlayer<String>) -> ReplayStep {
    ReplayStep {
        key: step_key(decision),
        row: roll.row,
        player: roll.player,
        words: decision.made().choice.to_string(),
        caption: format!("{} does not double", names[decision.player]),
        source: roll.source.clone(),
        position: Some(drawn(&decision.position)),
        ..ReplayStep::default()
    }
}

/// The key of the step of the game at which the decision is shown.
pub fn step_key(decision: &Decision) -> String {
    let is_missed_double = decision.is_no_double() && is_mistake(decision);
    if is_missed_double { format!("{}-cube", decision.index) } else { decision.index.to_string() }
}

/// Makes each double that was missed a step of the game, before the roll that was made instead.
pub fn separate_missed_doubles(game: &mut GameReplay) {
    for mut step in std::mem::take(&mut game.steps) {
        if let Some(missed) = step.no_double.take_if(|chance| !chance.marks.is_empty()) {
            game.steps.push(*missed);
        }
        game.steps.push(step);
    }
}

/// The ranked choices in a position that comes from no game, with the reasons for the best.
pub fn explained_card(advice: &Advice, names: &ByPlayer<String>) -> DecisionCard {
    DecisionCard { why: Some(Why::of(&advice.reasons(None), names)), ..advice_card(advice, None, names) }
}

/// The ranked choices, without a word on the one `made`.
pub fn advice_card(advice: &Advice, made: Option<usize>, names: &ByPlayer<String>) -> DecisionCard {
    let position = &advice.position;
    let listed = if made.is_some() { advice.choices.len() } else { MOST_CHOICES };
    let rows = advice.choices.iter().take(listed).enumerate();
    let mut card = DecisionCard {
        question: words::question(position, names),
        mark: None,
        rank: None,
        loss: None,
        summary: None,
        verdict: advice.cube.as_ref().map(|cube| words::verdict(cube, position)),
        outcomes: Vec::new(),
        made,
        tried: None,
        choices: rows.map(|(index, choice)| choice_row(position, choice, made == Some(index))).collect(),
        reply: None,
        drill: None,
        why: None,
    };
    if let Some(cube) = &advice.cube
        && position.to_answer().is_none()
    {
        card.outcomes = outcomes(cube);
        card.reply = reply(cube, &names[position.on_roll().opponent()]);
    }
    card
}

fn choice_row(position: &Position, rated: &RatedChoice, is_made: bool) -> ChoiceRow {
    let [win, win_gammon, win_backgammon, lose_gammon, lose_backgammon] = rated.evaluation.chances.into();
    let chances = [win, win_gammon, win_backgammon, 1.0 - win, lose_gammon, lose_backgammon];
    // The step has the arrows of the play made.
    let play = if is_made { None } else { rated.choice.play() };
    ChoiceRow {
        name: rated.choice.to_string(),
        equity: signed(rated.evaluation.equity.into(), 3),
        loss: shown_loss(rated.loss),
        mark: grade_mark(rated.grade()),
        source: words::source(rated.evaluation.source),
        chances: chances.map(|chance| format!("{:.1}", 100.0 * chance)),
        play: play.map(|play| play::draw(position, position.on_roll(), &play.legs())),
    }
}

/// `None` where the cube cannot be turned.
fn reply(cube: &CubeAdvice, opponent: &str) -> Option<ReplyQuestion> {
    // The equities are the doubler's, so the reply that leaves the least is the best.
    let least = cube.double()?.equity;
    let replies =
        [(CubeAction::Take, cube.take), (CubeAction::Pass, cube.pass()), (CubeAction::Beaver, cube.beaver())];
    let mut losses: Vec<(CubeAction, f64)> = replies
        .into_iter()
        .filter_map(|(action, outcome)| Some((action, f64::from(outcome?.equity - least))))
        .collect();
    losses.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    let row = |(action, loss): (CubeAction, f64)| ReplyRow {
        name: Choice::Cube(action).to_string(),
        loss: shown_loss(loss),
        mark: grade_mark(Grade::of(loss)),
    };
    let question = format!("If doubled, what should {opponent} do?");
    Some(ReplyQuestion { question, choices: losses.into_iter().map(row).collect() })
}

fn shown_loss(loss: f64) -> Option<String> {
    if loss < LEAST_SHOWN { None } else { Some(format!("{loss:.3}")) }
}

pub fn grade_mark(grade: Grade) -> Option<StepMark> {
    match grade {
        Grade::Ok => None,
        Grade::Error => Some(StepMark::Error),
        Grade::Blunder => Some(StepMark::Blunder),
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

fn outcomes(cube: &CubeAdvice) -> Vec<[String; 2]> {
    let all = [
        ("No double", Some(cube.no_double)),
        ("Double, take", cube.take),
        ("Double, pass", cube.pass()),
        ("Beaver", cube.beaver()),
    ];
    all.into_iter()
        .filter_map(|(name, outcome)| Some([name.into(), signed(outcome?.equity.into(), 3)]))
        .collect()
}

/// With a real minus sign, which is as wide as the plus.
pub fn signed(figure: f64, decimals: usize) -> String {
    format!("{figure:+.decimals$}").replace('-', "−")
}
