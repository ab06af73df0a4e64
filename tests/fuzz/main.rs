//! A seeded fuzzer. It mutates valid records, and checks what must hold for anything that still reads.
//!
//! A long run: `FUZZ_SECONDS=3600 cargo test --profile fuzz --test fuzz -- --nocapture`. `FUZZ_FROM=N` starts
//! at input N, so that runs can go on from one another. Each failing input is saved in `target/tmp`.
#![allow(clippy::unwrap_used, clippy::panic)]

extern crate support;

mod mutate;
mod properties;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use fastrand::Rng;
use properties::Scope;

const QUICK_RUN: u64 = 400;
/// Processor time, so that a busy machine fails no input. Only a hang or a runaway search takes this long.
const TIME_LIMIT: Duration = Duration::from_secs(10);

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().unwrap())
}

fn save(number: u64, input: &[u8]) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("fuzz-{number}"));
    std::fs::write(&path, input).unwrap();
    path.display().to_string()
}

#[test]
fn mutated_records_keep_every_property() {
    let first = setting("FUZZ_FROM").unwrap_or(0);
    let seconds = setting("FUZZ_SECONDS");
    let scope = if setting("FUZZ_WRITERS") == Some(1) { Scope::Writers } else { Scope::Every };
    let start = Instant::now();
    let goes_on =
        |&number: &u64| seconds.map_or(number < first + QUICK_RUN, |most| start.elapsed().as_secs() < most);
    let (jobs, queue) = mpsc::channel::<(Vec<u8>, Rng)>();
    let (done, results) = mpsc::channel();
    std::thread::spawn(move || {
        for (input, mut rng) in queue {
            let result = std::panic::catch_unwind(move || properties::check(&input, scope, &mut rng));
            done.send(result.unwrap_or_else(|_| Err("it panics".into()))).unwrap();
        }
    });
    let seeds = mutate::seeds();
    let mut failures = BTreeSet::new();
    let mut inputs = 0;
    let mut read = 0;
    let mut slowest = Duration::ZERO;
    for number in (first..).take_while(goes_on) {
        let mut rng = Rng::with_seed(number);
        let clock = ProcessTime::now();
        let input = mutate::input(&seeds, &mut rng);
        jobs.send((input.clone(), rng)).unwrap();
        let result = loop {
            match results.recv_timeout(Duration::from_secs(1)) {
                Err(RecvTimeoutError::Timeout) if clock.elapsed() < TIME_LIMIT => {}
                answer => {
                    break answer.unwrap_or_else(|_| panic!("no answer in time: {}", save(number, &input)));
                }
            }
        };
        inputs += 1;
        read += u64::from(result != Ok(false));
        slowest = slowest.max(clock.elapsed());
        // One input of each kind is enough.
        if let Err(failure) = result
            && failures.insert(failure.replace(|character: char| character.is_ascii_digit(), ""))
        {
            println!("{}: {failure}", save(number, &input));
        }
    }
    let busy = ProcessTime::now().as_duration();
    println!(
        "{inputs} inputs from {first}, of which {read} read, in {busy:.0?} of processor time; the slowest took {slowest:.0?}"
    );
    assert!(failures.is_empty(), "{failures:#?}");
    assert!(2 * read > inputs, "most inputs must get past the readers");
}
