//! `analyze` beside GNU Backgammon's default analysis, in processor time: `cargo bench --bench analysis`.
//!
//! It needs `gnubg`, `timeout` and GNU `time`. `GNUBG` names the peer if it is not on the path.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use support::generate::{Generated, generate};

const MATCHES: u64 = 3;

/// The seconds of processor time that `command` takes, and its peak memory in MiB.
fn cost(folder: &Path, command: &[&str]) -> (f64, f64) {
    let mut timed = Command::new("time");
    timed.current_dir(folder).args(["-f", "%U %S %M", "timeout", "900"]).args(command);
    let output = timed.stdin(Stdio::null()).stdout(Stdio::null()).output().unwrap();
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed: {report}");
    let figures: Vec<f64> =
        report.lines().last().unwrap().split(' ').map(|figure| figure.parse().unwrap()).collect();
    (figures[0] + figures[1], figures[2] / 1024.0)
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let matches: Vec<Generated> = (0..MATCHES).map(|seed| generate(seed, 5)).collect();
    let mut script = String::from("set display off\nset confirm new off\nset threads 1\n");
    for (number, generated) in matches.iter().enumerate() {
        fs::write(folder.join(format!("{number}.mat")), generated.text()).unwrap();
        script += &format!("import mat {number}.mat\nanalyse match\n");
    }
    fs::write(folder.join("script"), script).unwrap();

    let plays = matches.iter().map(Generated::plays).sum::<usize>() as f64;
    let peer = std::env::var("GNUBG").unwrap_or("gnubg".into());
    let (peer, _) = cost(folder, &[&peer, "-t", "-q", "-r", "-c", "script"]);
    println!("{MATCHES} matches, {plays} plays; GNU Backgammon takes {:.0} ms a play", 1000.0 * peer / plays);
    for level in ["quick", "normal", "deep"] {
        let command =
            [env!("CARGO_BIN_EXE_bgtool"), "analyze", "--no-cache", "--json", "--level", level, "."];
        let (seconds, mebibytes) = cost(folder, &command);
        println!(
            "{level}: {:.2} ms a play, {:.0} times as fast, {mebibytes:.0} MiB",
            1000.0 * seconds / plays,
            peer / seconds
        );
    }
}
