//! The first and the second analysis of a season, and of a tenth of it: `cargo bench --bench season -- [LEVEL] [COUNT]`.
//!
//! It needs GNU `time`. `BGTOOL` names another build of the program to measure.
#![allow(clippy::unwrap_used)]

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use jiff::ToSpan;
use support::generate::generate;

/// Processor seconds, elapsed seconds and peak mebibytes.
fn measure(folder: &Path, level: &str) -> [f64; 3] {
    let program = env::var("BGTOOL").unwrap_or(env!("CARGO_BIN_EXE_bgtool").into());
    let output = Command::new("time")
        .args(["-f", "%U %S %e %M", &program, "analyze", "--player", "Alice", "--level", level])
        .arg(folder.join("matches"))
        .env("BGTOOL_CACHE", folder.join("cache"))
        .stdout(Stdio::null())
        .output()
        .unwrap();
    let report = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{report}");
    let figures: Vec<f64> = report.split_whitespace().map(|figure| figure.parse().unwrap()).collect();
    [figures[0] + figures[1], figures[2], figures[3] / 1024.0]
}

/// The first run over `count` matches spread over a year, and the second. Each is printed as a row.
fn season(count: u64, level: &str) -> [[f64; 3]; 2] {
    let scratch = tempfile::tempdir().unwrap();
    let matches = scratch.path().join("matches");
    let mut plays = 0;
    fs::create_dir(&matches).unwrap();
    for seed in 0..count {
        let generated = generate(seed, [1, 3, 5][seed as usize % 3]);
        let date = jiff::civil::date(2024, 1, 1) + ((365 * seed / count) as i64).days();
        let text = generated.text().replace("2024.03.19", &date.to_string());
        fs::write(matches.join(format!("{seed:06}.mat")), text).unwrap();
        plays += generated.plays();
    }
    ["first", "second"].map(|run| {
        let [processor, elapsed, memory] = measure(scratch.path(), level);
        println!("| {count} | {plays} | {run} | {processor:.2} s | {elapsed:.2} s | {memory:.0} MiB |");
        [processor, elapsed, memory]
    })
}

fn main() {
    let mut args = env::args().skip(1).filter(|arg| !arg.starts_with('-'));
    let level = args.next().unwrap_or("normal".into());
    let count: u64 = args.next().map_or(1000, |count| count.parse().unwrap());
    println!("| Matches | Plays | Run | Processor time | Elapsed | Peak memory |\n|---|---|---|---|---|---|");
    let ([tenth, _], [first, second]) = (season(count / 10, &level), season(count, &level));
    println!(
        "At {level}, the second run takes 1/{:.0} of the processor time. \
         Ten times the matches take {:.1} times the time and {:.2} times the memory.",
        first[0] / second[0],
        first[0] / tenth[0],
        first[2] / tenth[2],
    );
}
