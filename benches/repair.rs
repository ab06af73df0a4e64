//! How well and how quickly slips planted in generated matches are mended: `cargo bench --bench repair`.
#![allow(clippy::unwrap_used)]

use std::time::{Duration, Instant};

use bgtool::{Rule, Severity};
use fastrand::Rng;
use support::generate::generate;
use support::plant::{Slip, plant};
use support::{bgtool, findings, games};

const TRIALS: u64 = 500;

#[derive(Default)]
struct Outcomes {
    one_error: u32,
    line_named: u32,
    restored: u32,
    wrong: u32,
    times: Vec<Duration>,
}

fn measure(slip: Slip) -> Outcomes {
    let mut outcomes = Outcomes::default();
    let mut rng = Rng::with_seed(slip as u64);
    for seed in 0..TRIALS {
        let original = generate(1000 + seed, 5);
        let planted = plant(&original, slip, &mut rng);
        let start = Instant::now();
        let errors: Vec<_> = findings(&planted.text)
            .into_iter()
            .filter(|finding| finding.severity == Severity::Error || finding.rule == Rule::MissingPlay)
            .collect();
        outcomes.times.push(start.elapsed());
        outcomes.one_error += u32::from(errors.len() == 1);
        outcomes.line_named += u32::from(
            errors
                .iter()
                .take(1)
                .flat_map(|error| error.suggestions.iter().take(3))
                .any(|help| help.line == Some(planted.line)),
        );
        let fixed = bgtool(&["fix", "-", "-o", "-"], &planted.text).out;
        if fixed != planted.text {
            *(if games(&fixed) == games(original.text()) {
                &mut outcomes.restored
            } else {
                &mut outcomes.wrong
            }) += 1;
        }
    }
    outcomes.times.sort();
    outcomes
}

/// Names of slips among the arguments choose only those.
fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    println!(
        "| slip | one error | line in the first three | restored | wrong game | median time | longest time |"
    );
    for slip in [
        Slip::Die,
        Slip::Point,
        Slip::Step,
        Slip::Late,
        Slip::DieAndPoint,
        Slip::CopiedMoves,
        Slip::Illegible,
        Slip::LostRow,
    ] {
        if !chosen.is_empty() && !chosen.contains(&format!("{slip:?}")) {
            continue;
        }
        let Outcomes { one_error, line_named, restored, wrong, times } = measure(slip);
        let shares = [one_error, line_named, restored, wrong]
            .map(|count| format!("{:.1}%", 100.0 * f64::from(count) / TRIALS as f64));
        println!(
            "| {slip:?} | {} | {:.1?} | {:.1?} |",
            shares.join(" | "),
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
}
