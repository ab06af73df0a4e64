//! The time from a move on the live board to its verdict, through the real server: `cargo bench --bench live`.
#![allow(clippy::unwrap_used)]

use std::time::{Duration, Instant};

use serde_json::json;
use support::board::Board;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let board = Board::open(folder.path(), &[]);
    let mut times: Vec<Duration> = Vec::new();
    for checked in ["fixtures/sample.mat", "fixtures/match.mat"].into_iter().flat_map(bgtool::open) {
        for turn in checked.unwrap().turns() {
            let (Some(position), Some(roll), Some(made)) = (turn.before(), turn.roll(), turn.play()) else {
                continue;
            };
            let Ok(play) = position.play(roll, &made) else { continue };
            let id = position.xgid();
            // The page first asks whether the last move ends the play, and then for the verdict.
            let start = Instant::now();
            board.ask("moves", &json!({ "id": id, "moves": Vec::from_iter(play.steps()) }));
            board.ask("advise", &json!({ "id": id, "tried": made, "level": "normal" }));
            times.push(start.elapsed());
        }
    }
    times.sort();
    let [median, nearly_all, longest] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{} plays: median {median:.1?}, 99% within {nearly_all:.1?}, longest {longest:.1?}",
        times.len()
    );
}
