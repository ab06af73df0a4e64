//! The engine's typed answers in players' words, for the terminal, the data formats and the page alike.

use std::borrow::Borrow;

use bgtool::{
    Assumed, ByPlayer, Choice, CubeAdvice, CubeVerdict, Method, Position, Program, SearchLevel, Source,
};

use crate::report::text::counted;

/// A report that shows plies says this once.
pub const PLIES: &str = "Ply is the rolls searched ahead, or R for a rollout. Our 2-ply is XG's 3-ply.";

/// As `--level` names it.
pub fn level(level: SearchLevel) -> String {
    format!("{level:?}").to_lowercase()
}

pub fn program(program: Program) -> &'static str {
    match program {
        Program::ExtremeGammon => "eXtreme Gammon",
        Program::GnuBackgammon => "GNU Backgammon",
        _ => "bgtool",
    }
}

/// Such as `66, 55 and 43`.
pub fn listed(items: &[impl Borrow<str>]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{} and {}", earlier.join(", "), last.borrow())
        }
        _ => items.concat(),
    }
}

/// What the player is asked, such as `Alice to play 31`.
pub fn question(position: &Position, names: &ByPlayer<String>) -> String {
    let on_roll = &names[position.on_roll()];
    match (position.roll(), position.to_answer()) {
        (Some(roll), _) => format!("{on_roll} to play {roll}"),
        (None, Some(player)) => format!("{} is doubled. Take or pass?", names[player]),
        (None, None) => format!("{on_roll} on roll. Double or not?"),
    }
}

/// Where a choice's figures come from, such as `2-ply` or `rollout ±0.004`.
pub fn source(source: Source) -> String {
    match (source.depth(), source.standard_error()) {
        (Some(depth), _) => format!("{depth}-ply"),
        (None, Some(error)) => format!("rollout ±{error:.3}"),
        (None, None) if is_rollout(source) => "rollout".into(),
        (None, None) => ply(source),
    }
}

fn is_rollout(source: Source) -> bool {
    matches!(source, Source::Rollout { .. } | Source::Program { method: Method::Rollout { .. }, .. })
}

/// Such as `double, take` or `too good, pass`.
pub fn verdict(advice: &CubeAdvice, position: &Position) -> String {
    let double = if position.cube().owner.is_some() { "redouble" } else { "double" };
    match advice.verdict() {
        CubeVerdict::NoDouble(answer) => format!("no {double}, {}", Choice::Cube(answer)),
        CubeVerdict::Optional(answer) => format!("optional {double}, {}", Choice::Cube(answer)),
        CubeVerdict::Double(answer) => format!("{double}, {}", Choice::Cube(answer)),
        CubeVerdict::TooGood(answer) => format!("too good, {}", Choice::Cube(answer)),
        _ => "no double: the cube cannot be turned".into(),
    }
}

/// The outcomes that the rules allow, each with its equity for the player on roll.
pub fn outcomes(advice: &CubeAdvice) -> impl Iterator<Item = (&'static str, f32)> {
    let all = [
        ("no double", Some(advice.no_double)),
        ("double/take", advice.take),
        ("double/pass", advice.pass()),
        ("double/beaver", advice.beaver()),
    ];
    all.into_iter().filter_map(|(name, outcome)| Some((name, outcome?.equity)))
}

/// What stands in the `Ply` column: the depth of a search, or a short word for another source.
pub fn ply(source: Source) -> String {
    match source {
        Source::Exact => "exact".into(),
        _ if is_rollout(source) => "R".into(),
        Source::Program { method: Method::Book, .. } => "book".into(),
        _ => source.depth().unwrap_or(0).to_string(),
    }
}

pub fn not_stored(decisions: usize) -> String {
    format!("Left out: {} that the stored analysis has no figures for.", counted(decisions, "decision"))
}

/// One thing that a record leaves open, and what the analysis made of it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Assumption {
    open: &'static str,
    taken: String,
}

impl Assumption {
    pub fn all_in(assumed: Assumed) -> Vec<Self> {
        let jacoby = assumed.jacoby.map(|is_on| if is_on { "the Jacoby rule" } else { "no Jacoby rule" });
        let beavers = assumed.beavers.map(|is_on| if is_on { "beavers" } else { "no beavers" });
        let money_rules: Vec<&str> = jacoby.into_iter().chain(beavers).collect();
        let mut all = Vec::new();
        if !money_rules.is_empty() {
            all.push(Self { open: "the rules of money play", taken: money_rules.join(" and ") });
        }
        if assumed.crawford_game.is_some() {
            let taken = "the first game at match point, as it has no double".into();
            all.push(Self { open: "which game is the Crawford game", taken });
        }
        if assumed.match_play {
            let open = "whether this is a match, as Backgammon Galaxy saves a money game like one";
            all.push(Self { open, taken: "a match of the stated length".into() });
        }
        all
    }

    /// `records` is such as `the record` or `3 records`.
    pub fn sentence(&self, records: &str) -> String {
        format!("Left open by {records}: {}. Assumed: {}.", self.open, self.taken)
    }
}
