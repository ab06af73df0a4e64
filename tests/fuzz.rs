//! A seeded mutator over the fixtures: no input may panic or hang any reader, the replay, or a writer.
//!
//! A long run: `FUZZ_INPUTS=10000000 cargo test --profile fuzz --test fuzz -- --nocapture`
#![allow(clippy::unwrap_used, clippy::panic)]

mod support;

use std::ops::Range;
use std::time::{Duration, Instant};

use bgtool::{Checked, Position, Reader, Target};
use fastrand::Rng;
use support::{checked, fixtures, generate, xg};

const QUICK_RUN: u64 = 20_000;
const ONE_REPLAY_IN: u8 = 20;
const TARGETS: [Target; 4] = [Target::Mat, Target::Plain, Target::Sgf, Target::Json];
/// Fixtures are cut to this size, so that the time goes into many inputs and not into long games.
const LONGEST: usize = 900;
const WORDS: [&str; 40] = [
    "\n",
    "\r",
    "\t",
    " ",
    "          ",
    "\u{a0}",
    "\u{feff}",
    "é",
    "山",
    "*",
    "/",
    "-",
    ":",
    ";",
    "#",
    "(",
    ")",
    "[",
    "]",
    "\\",
    "\"",
    "(2)",
    "bar",
    "off",
    "???",
    "66: ",
    "999999999",
    "Doubles => 2",
    " Takes",
    " Drops",
    "Beavers",
    "Resigns",
    "Wins 2 points",
    "Losses 1 point",
    "Illegal play",
    "\nGame 2\n",
    "\n3 point match\n",
    "\n; bgtool: allow unused-die\n",
    "> ",
    "\nCube: 1073741824\n",
];

enum Seed {
    Text(Vec<u8>),
    /// The records inside an XG file. Changing the file itself would only ever break its checksum.
    XgRecords(Vec<u8>),
    XgFile(Vec<u8>),
}

fn seeds() -> Vec<Seed> {
    let mut seeds = Vec::new();
    for bytes in fixtures("").iter().map(|path| std::fs::read(path).unwrap()) {
        seeds.push(Seed::Text(bytes[..bytes.len().min(LONGEST)].into()));
    }
    for name in [
        "game.txt",
        "dialects/snowie-illegal-play-on-the-left.mat",
        "dialects/xg-set-position.txt",
        "dialects/money-session-raccoon.mat",
    ] {
        let converted =
            TARGETS.map(|target| checked(support::fixture(name), |checked| checked.convert(target).text));
        seeds.extend(
            converted
                .iter()
                .chain(&converted[2..])
                .chain(&converted[2..])
                .map(|text| Seed::Text(text.clone().into())),
        );
    }
    let records = xg::records(&generate::generate(1, 1));
    seeds.extend([
        Seed::XgRecords(xg::joined(&records[..6])),
        Seed::XgRecords(xg::joined(&records[..8])),
        Seed::XgFile(xg::plain_file(&records[..4])),
    ]);
    seeds
}

fn stretch(bytes: &[u8], rng: &mut Rng) -> Range<usize> {
    let start = rng.usize(..=bytes.len());
    let longest = [1, 4, 70][rng.usize(..3)];
    start..bytes.len().min(start + rng.usize(..=longest))
}

fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let range = stretch(bytes, rng);
    let new: Vec<u8> = match rng.u8(..8) {
        0 => return bytes.truncate(range.start),
        1 => Vec::new(),
        2 => vec![rng.u8(..)],
        3 => bytes[stretch(bytes, rng)].into(),
        4 => bytes[range.clone()].repeat(2),
        5 => {
            return bytes[range.start..]
                .iter_mut()
                .find(|byte| byte.is_ascii_digit())
                .into_iter()
                .for_each(|digit| *digit = rng.u8(b'0'..=b'9'));
        }
        _ => rng.choice(WORDS).unwrap().into(),
    };
    bytes.splice(range, new);
}

fn input(seeds: &[Seed], rng: &mut Rng) -> Vec<u8> {
    match &seeds[rng.usize(..seeds.len())] {
        Seed::Text(bytes) | Seed::XgFile(bytes) => {
            let mut bytes = bytes.clone();
            (0..rng.u8(1..=4)).for_each(|_| mutate(&mut bytes, rng));
            bytes
        }
        Seed::XgRecords(records) => {
            let mut records = records.clone();
            for _ in 0..rng.u8(1..=6) {
                let field = [
                    rng.usize(8..130),
                    rng.usize(8..2560),
                    rng.choice([292, 296, 552, 612, 2308, 2480, 2528]).unwrap(),
                ][rng.usize(..3)];
                let at = rng.usize(..records.len() / xg::RECORD) * xg::RECORD + field;
                records[at] = [0, 1, 2, 127, 128, 255, rng.u8(..)][rng.usize(..7)];
            }
            xg::file(&[("temp.xg", &records), ("temp.xgc", br"{\rtf1 a\'e9\u233?}")], |entry| entry)
        }
    }
}

/// Every input is read. Recovering from its faults costs fifty times as much, so a share of them go further.
fn exercise(input: &[u8], rng: &mut Rng) {
    let goes_further = rng.u8(..ONE_REPLAY_IN) == 0;
    for document in Reader::new("fuzz", input).into_iter().flatten().flatten() {
        document
            .matches()
            .iter()
            .flatten()
            .filter(|_| goes_further)
            .for_each(|read| report_and_write(&read.check(), rng));
    }
    let mut id = rng
        .choice(["XGID=aBBB-BC-----------bbbcbb-A:2:-1:-1:66:3:1:1:0:10", "2+wAAMh22wAABA:AgEbABAAGAAA"])
        .unwrap()
        .into();
    mutate(&mut id, rng);
    drop(
        String::from_utf8_lossy(&id)
            .parse::<Position>()
            .map(|position| (position.xgid(), position.gnubg_id())),
    );
}

fn report_and_write(checked: &Checked<'_>, rng: &mut Rng) {
    if rng.u8(..3) == 0 {
        checked
            .findings()
            .iter()
            .filter_map(|finding| finding.xgid.as_ref())
            .for_each(|id| assert!(id.parse::<Position>().is_ok(), "{id}"));
    }
    drop((checked.summary(), checked.tidy(), TARGETS.map(|target| checked.convert(target))));
}

fn run(seeds: &[Seed], numbers: impl Iterator<Item = u64>) -> Duration {
    let timed = |number: u64| {
        let (mut rng, start) = (Rng::with_seed(number), Instant::now());
        let input = input(seeds, &mut rng);
        let survived = std::panic::catch_unwind(move || exercise(&input, &mut rng)).is_ok();
        assert!(
            survived,
            "input {number}:\n{}",
            String::from_utf8_lossy(&self::input(seeds, &mut Rng::with_seed(number)))
        );
        start.elapsed()
    };
    numbers.map(timed).max().unwrap_or_default()
}

#[test]
fn no_input_panics() {
    let inputs = std::env::var("FUZZ_INPUTS").map_or(QUICK_RUN, |count| count.parse().unwrap());
    let (seeds, threads) = (&seeds(), std::thread::available_parallelism().map_or(1, usize::from));
    let slowest = std::thread::scope(|scope| {
        let runs: Vec<_> = (0..threads)
            .map(|thread| scope.spawn(move || run(seeds, (thread as u64..inputs).step_by(threads))))
            .collect();
        runs.into_iter().map(|run| run.join().unwrap()).max()
    });
    println!("{inputs} inputs without a panic; the slowest took {:?}", slowest.unwrap_or_default());
}
