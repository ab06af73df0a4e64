//! What must hold for every match that reads.

use bgtool::{Analyzer, CheckedMatch, Finding, Patch, Position, Reader, Rule, SearchLevel, Severity, Target};
use fastrand::Rng;

const TARGETS: [Target; 4] = [Target::Mat, Target::Plain, Target::Sgf, Target::Json];

/// The error says which property fails.
type Verdict<T = ()> = Result<T, String>;

fn ensure(holds: bool, failure: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(failure()) }
}

fn read(input: &[u8]) -> Verdict<Vec<CheckedMatch>> {
    let reader = Reader::new("fuzz", input).map_err(|error| error.to_string())?;
    reader.collect::<Result<_, _>>().map_err(|error| error.to_string())
}

/// Which properties are tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Every,
    /// Only `fmt` and `convert`, on valid matches. Repairs take most of the time, so this tries far more inputs.
    Writers,
}

/// Whether the input reads at all.
pub fn check(input: &[u8], scope: Scope, rng: &mut Rng) -> Verdict<bool> {
    let Ok(matches) = read(input) else { return Ok(false) };
    for checked in matches.iter().filter(|checked| scope == Scope::Every || checked.is_valid()) {
        ensure(checked.diff(checked).is_empty(), || "a match differs from itself".into())?;
        TARGETS.into_iter().try_for_each(|target| conversion(checked, target))?;
        // `fmt` turns a control character into a space, which may mend the line.
        let is_control = |character: char| character.is_control() && !character.is_ascii_whitespace();
        // A short piece of a longer input may not show its format on its own.
        let is_fit =
            |text: &str| !text.contains(is_control) && (matches.len() == 1 || read(text.as_bytes()).is_ok());
        if Patch::new(checked).texts().is_some_and(|(text, _)| is_fit(text)) {
            layout(checked)?;
        }
        if scope == Scope::Every {
            repairs(checked, matches.len() == 1)?;
            analysis(checked, rng)?;
        }
    }
    Ok(true)
}

fn first_error(matches: &[CheckedMatch]) -> Option<String> {
    let mut rules = matches.iter().flat_map(CheckedMatch::broken_rules);
    rules.find(|rule| rule.severity() == Severity::Error).map(|rule| rule.to_string())
}

/// A repaired record still reads. If its one error was repaired with the promise that the game is then legal, it is.
fn repairs(checked: &CheckedMatch, is_alone: bool) -> Verdict {
    let findings = checked.findings();
    for id in findings.iter().filter_map(|finding| finding.xgid.as_ref()) {
        ensure(id.parse::<Position>().is_ok(), || "a finding has an ID that cannot be read".into())?;
    }
    let made: Vec<_> =
        findings.iter().flat_map(|finding| &finding.suggestions).filter(|each| each.automatic).collect();
    let Some(repaired) = checked.repaired().filter(|_| !made.is_empty() && is_alone) else { return Ok(()) };
    let again = read(repaired.as_bytes()).map_err(|error| format!("a repair cannot be read: {error}"))?;
    // The repair of an illegible play, which is only a warning, promises nothing about an error elsewhere.
    let is_repaired = |finding: &Finding| finding.suggestions.iter().any(|each| each.automatic);
    let errors_are_repaired =
        findings.iter().filter(|finding| finding.severity == Severity::Error).all(is_repaired);
    let is_called_mended =
        errors_are_repaired && made.len() == 1 && !made[0].message.ends_with("this is right");
    // One action gets one finding, so a repair may uncover a fault just above it.
    let mut left = again.iter().flat_map(|each| each.each_finding(false));
    match left.find(|finding| {
        is_called_mended && finding.severity == Severity::Error && finding.line >= made[0].line
    }) {
        Some(Finding { rule, .. }) => {
            Err(format!("a mended {:?} record has the error {rule}", checked.format()))
        }
        None => Ok(()),
    }
}

/// The same actions, with the same results, and no error.
fn same_games(checked: &CheckedMatch, text: &str) -> Verdict {
    let again = read(text.as_bytes()).map_err(|error| format!("cannot be read: {error}"))?;
    let [copy] = &again[..] else { return Err("is not one match".into()) };
    first_error(&again).map_or(Ok(()), |rule| Err(format!("has the error {rule}")))?;
    let results = |checked: &CheckedMatch| {
        let summary = checked.summary();
        (
            summary.length,
            summary.games.iter().map(|game| (game.winner, game.points, game.plays)).collect::<Vec<_>>(),
        )
    };
    ensure(results(checked) == results(copy), || "has other results".into())?;
    ensure(checked.diff(copy).is_empty(), || "has other actions".into())
}

/// The conversion of a valid match has the same games, unless it needs something that the format cannot hold.
fn conversion(checked: &CheckedMatch, target: Target) -> Verdict {
    let converted = checked.convert_with(target, None, None);
    let is_expected = |loss: &String| {
        loss.starts_with("added:")
            || ["cube", "Crawford", "opening throws", "Galaxy", "sets up", "no dice and no play"]
                .iter()
                .any(|what| loss.contains(what) && !loss.contains("record has"))
    };
    // SGF and `.mat` hold an illegal play as the position after it, which its moves may not give.
    let has_illegal_play = checked.broken_rules().any(|rule| rule == Rule::RecordedIllegalPlay);
    let is_named = has_illegal_play
        && matches!(target, Target::Sgf | Target::Mat)
        && converted.losses.iter().any(|loss| loss.contains("reads back"));
    if !checked.is_valid() || is_named || converted.losses.iter().any(is_expected) {
        return Ok(());
    }
    same_games(checked, &converted.text)
        .map_err(|failure| format!("{:?} as {target:?} {failure}", checked.format()))
}

/// `fmt` keeps the games, hides no error, and has nothing to change in its own output.
fn layout(checked: &CheckedMatch) -> Verdict {
    // Without a play, the text alone does not show its format.
    let has_play = checked.summary().games.iter().any(|game| game.plays > 0);
    let Some(tidy) = checked.tidy_in(None).filter(|_| has_play) else { return Ok(()) };
    let failed = |failure: &str| format!("formatted {:?} {failure}", checked.format());
    if !checked.is_valid() {
        return ensure(!read(tidy.as_bytes()).is_ok_and(|again| first_error(&again).is_none()), || {
            failed("has lost its errors")
        });
    }
    same_games(checked, &tidy).map_err(|failure| failed(&failure))?;
    ensure(read(tidy.as_bytes())?[0].tidy_in(None).as_ref() == Some(&tidy), || {
        failed("changes when it is formatted again")
    })
}

/// Analysis costs far more than all the rest, so short matches get it most often.
fn analysis(checked: &CheckedMatch, rng: &mut Rng) -> Verdict {
    if rng.usize(..=checked.turns().count().pow(2) + 10) > 0 {
        return Ok(());
    }
    let Ok(analysis) = Analyzer::new(SearchLevel::Quick).analyze(checked) else { return Ok(()) };
    let is_sound = |loss: f64| loss.is_finite() && loss >= 0.0;
    ensure(analysis.decisions.iter().all(|decision| is_sound(decision.loss)), || {
        "a loss is negative or no number".into()
    })
}
