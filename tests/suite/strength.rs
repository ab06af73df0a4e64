//! Notices worse networks or a worse search. `docs/training.md` says how to renew `rolled.csv`.

use bgtool::{Analyzer, SearchLevel};

/// One choice of a decision, and its equity in a rollout. A decision's best choice comes first.
#[derive(serde::Deserialize)]
struct Rolled {
    set: String,
    xgid: String,
    choice: String,
    equity: f64,
}

/// How a level's first choices fare in the rollouts.
#[derive(Debug)]
struct Score {
    /// Only close decisions count, so this is higher than the PR over whole games.
    pr: f64,
    /// The root mean square of the gaps between the level's equities and the rollouts'.
    equity_gap: f64,
}

fn score(set: &str, level: SearchLevel) -> Score {
    let mut reader = csv::Reader::from_reader(include_str!("rolled.csv").as_bytes());
    let rows: Vec<Rolled> = reader.deserialize().map(Result::unwrap).collect();
    let analyzer = Analyzer::new(level);
    let mut decisions = 0.0;
    let mut losses = 0.0;
    let mut squares = 0.0;
    for choices in rows.chunk_by(|a, b| a.xgid == b.xgid).filter(|choices| choices[0].set == set) {
        let advice = analyzer.rank(&choices[0].xgid.parse().unwrap()).unwrap();
        let first = &advice.choices[0];
        // A choice that was not rolled out is charged as the worst of those that were.
        let rolled = choices.iter().find(|rolled| rolled.choice == first.choice.to_string());
        let rolled = rolled.or(choices.last()).unwrap();
        decisions += 1.0;
        losses += choices[0].equity - rolled.equity;
        squares += (f64::from(first.evaluation.equity) - rolled.equity).powi(2);
    }
    Score { pr: 500.0 * losses / decisions, equity_gap: (squares / decisions).sqrt() }
}

#[track_caller]
fn assert_at_least_as_good(set: &str, level: SearchLevel, bound: Score) {
    let score = score(set, level);
    println!("{set} at {level:?}: {score:.3?}");
    assert!(score.pr <= bound.pr && score.equity_gap <= bound.equity_gap, "{score:?} is beyond {bound:?}");
}

#[test]
fn money_play_keeps_its_strength() {
    assert_at_least_as_good("money", SearchLevel::Quick, Score { pr: 2.5, equity_gap: 0.026 });
    assert_at_least_as_good("money", SearchLevel::Normal, Score { pr: 1.1, equity_gap: 0.018 });
}

#[test]
fn match_play_keeps_its_strength() {
    assert_at_least_as_good("match", SearchLevel::Quick, Score { pr: 2.3, equity_gap: 0.029 });
    assert_at_least_as_good("match", SearchLevel::Normal, Score { pr: 0.7, equity_gap: 0.021 });
}

#[test]
fn back_games_keep_their_strength() {
    assert_at_least_as_good("back game", SearchLevel::Quick, Score { pr: 2.3, equity_gap: 0.028 });
    assert_at_least_as_good("back game", SearchLevel::Normal, Score { pr: 0.85, equity_gap: 0.022 });
}
