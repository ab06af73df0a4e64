//! Whole-process time beside GNU Backgammon's importer, on generated matches: `cargo bench --bench peer`.
//!
//! It needs `gnubg`, `timeout` and GNU `time`. `GNUBG` names the peer if it is not on the path.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use support::generate::{Generated, generate};

const MATCHES: u64 = 1235;
const RUNS: usize = 15;
const BGTOOL: &str = env!("CARGO_BIN_EXE_bgtool");

fn command(folder: &Path, program: &str, args: &[&str], files: &[String]) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(folder)
        .args(args)
        .args(files)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

/// The peer runs under `timeout`, which adds under a millisecond to it.
fn importer(folder: &Path, script: &str, files: &[String]) -> Command {
    let imports: String = files.iter().map(|file| format!("import mat {file}\n")).collect();
    fs::write(folder.join(script), format!("set display off\nset confirm new off\n{imports}")).unwrap();
    let peer = std::env::var("GNUBG").unwrap_or("gnubg".into());
    command(folder, "timeout", &["120", &peer, "-t", "-q", "-r", "-c", script], &[])
}

/// The best of several alternating runs.
fn best<const N: usize>(mut commands: [Command; N]) -> [Duration; N] {
    let mut times = [Duration::MAX; N];
    for index in (0..RUNS).flat_map(|_| 0..N) {
        let start = Instant::now();
        assert!(
            commands[index].status().is_ok_and(|status| status.success()),
            "{:?} failed",
            commands[index].get_program()
        );
        times[index] = times[index].min(start.elapsed());
    }
    times
}

fn peak_mebibytes(folder: &Path, args: &[&str]) -> f64 {
    let output = command(folder, "time", &[&["-f", "%M", BGTOOL], args].concat(), &[])
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    String::from_utf8(output.stderr).unwrap().trim().parse::<f64>().unwrap() / 1024.0
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let matches: Vec<Generated> =
        (0..MATCHES).map(|seed| generate(seed, [1, 3, 5][seed as usize % 3])).collect();
    let files: Vec<String> = (0..MATCHES).map(|number| format!("{number}.mat")).collect();
    files
        .iter()
        .zip(&matches)
        .for_each(|(file, generated)| fs::write(folder.join(file), generated.text()).unwrap());
    let joined: String = matches.iter().map(Generated::text).collect();
    fs::write(folder.join("once.mat"), &joined).unwrap();
    fs::write(folder.join("tenfold.mat"), joined.repeat(10)).unwrap();

    let bgtool = |args: &[&str], files: &[String]| command(folder, BGTOOL, args, files);
    let [peer, peer_one, many, one_thread, one, positions, once, tenfold] = best([
        importer(folder, "all.txt", &files),
        importer(folder, "one.txt", &files[1..2]),
        bgtool(&["check"], &files),
        bgtool(&["check", "--jobs", "1", "once.mat"], &[]),
        bgtool(&["check"], &files[1..2]),
        bgtool(&["positions", "--format", "jsonl"], &files),
        bgtool(&["check", "once.mat"], &[]),
        bgtool(&["check", "tenfold.mat"], &[]),
    ]);
    println!(
        "{MATCHES} matches, {} plays, {} bytes",
        matches.iter().map(Generated::plays).sum::<usize>(),
        joined.len()
    );
    for (name, own, peer) in [
        ("separate files", many, peer),
        ("joined, one thread", one_thread, peer),
        ("one match", one, peer_one),
        ("positions", positions, peer),
    ] {
        println!("| {name} | {own:.1?} | {peer:.0?} | {:.1} |", peer.div_duration_f64(own));
    }
    let memory = [&["check", "tenfold.mat"][..], &["positions", "--format", "jsonl", "tenfold.mat"]]
        .map(|args| peak_mebibytes(folder, args));
    println!(
        "tenfold: {:.1} times as long; {:.0} MiB for check, {:.0} MiB for positions",
        tenfold.div_duration_f64(once),
        memory[0],
        memory[1]
    );
}
