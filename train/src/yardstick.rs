//! Prints close decisions from self-play with their rollouts, as `tests/suite/rolled.csv`.

use anyhow::{Context, Result};
use bgtool::{
    Advice, Analyzer, Choice, CubeAction, Position, Roll, Rollout, RolloutOptions, SearchLevel, Stage,
};
use fastrand::Rng;

/// The name of each set, where its games start, and how many decisions it has.
const SETS: [(&str, &str, usize); 3] = [
    ("money", "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10", 120),
    ("match", "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:1:3:0:7:10", 120),
    ("back game", "XGID=-b----D-B---eC---c-e-BB-B-:0:0:1:00:0:0:0:0:10", 120),
];
/// A decision is close if its second choice loses less than this.
const CLOSE: f64 = 0.04;
/// One close decision in this many is taken, so that a set comes from many games.
const TAKE_ONE_IN: u32 = 5;
const GAMES: u32 = 216;
const ROLLS_IN_A_GAME: u32 = 10;

fn main() -> Result<()> {
    let mut rng = Rng::with_seed(1);
    let mut options = RolloutOptions::default();
    options.trials = Some(GAMES);
    options.truncate = Some(ROLLS_IN_A_GAME);
    println!("set,xgid,choice,equity");
    for (set, start, size) in SETS {
        let mut positions = Vec::new();
        while positions.len() < size {
            let close = close_decisions(start.parse()?, &mut rng)?;
            positions.extend(close.into_iter().filter(|_| rng.u32(..TAKE_ONE_IN) == 0));
        }
        for position in &positions[..size] {
            options.seed = rng.u64(..);
            let report = Rollout::new(position, &options)?.last().context("a rollout gave no report")?;
            for rated in report.advice.choices {
                println!("{set},{},{},{:.4}", position.xgid(), rated.choice, rated.evaluation.equity);
            }
        }
    }
    Ok(())
}

/// Plays one game for as long as there is contact. Every double is taken, so that no game ends early.
fn close_decisions(mut position: Position, rng: &mut Rng) -> Result<Vec<Position>> {
    let analyzer = Analyzer::new(SearchLevel::Quick);
    let is_close = |advice: &Advice| advice.choices.get(1).is_some_and(|second| second.loss < CLOSE);
    let mut close = Vec::new();
    while position.stage() == Stage::Contact {
        if position.may_double() {
            let advice = analyzer.rank(&position)?;
            if is_close(&advice) {
                close.push(position);
            }
            if advice.choices[0].choice == Choice::Cube(CubeAction::Double) {
                position = position.double()?.take()?;
            }
        }
        let roll = Roll::new(rng.u8(1..=6), rng.u8(1..=6)).context("a die has six faces")?;
        position = position.with_roll(roll)?;
        let advice = analyzer.rank(&position)?;
        if is_close(&advice) {
            close.push(position);
        }
        let play = match advice.choices.first().and_then(|best| best.choice.play()) {
            Some(play) => play,
            None => position.play(roll, "")?,
        };
        position = play.after();
    }
    Ok(close)
}
