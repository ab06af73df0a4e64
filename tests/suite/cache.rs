//! The cache saves time, and never changes an answer.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{program, text};

fn analyze(cache: &Path, options: &[&str]) -> String {
    let args = [&["analyze", "--level", "quick", "--json"], options].concat();
    let output = program().env("BGTOOL_CACHE", cache).args(args).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn entries(cache: &Path) -> Vec<PathBuf> {
    let files = walkdir::WalkDir::new(cache).into_iter().map(Result::unwrap);
    files.filter(|file| file.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
}

#[test]
fn the_same_games_in_another_format_are_read_from_the_same_entry() {
    let cache = tempfile::tempdir().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let cache = cache.path();
    let copy = folder.path().join("copy.sgf");
    let fresh = analyze(cache, &["--no-cache", "fixtures/game.txt"]);
    assert!(entries(cache).is_empty());
    assert_eq!(analyze(cache, &["fixtures/game.txt"]), fresh);

    // Writing the entry again would give it a new time.
    let entry = &entries(cache)[0];
    fs::File::options().write(true).open(entry).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(analyze(cache, &["fixtures/game.txt"]), fresh);
    program().args(["convert", "fixtures/game.txt", "-o", text(&copy)]).output().unwrap();
    analyze(cache, &[text(&copy)]);
    assert_eq!(entries(cache).len(), 1);
    assert_eq!(fs::metadata(entry).unwrap().modified().unwrap(), std::time::UNIX_EPOCH);
}

#[test]
fn a_damaged_entry_is_replaced() {
    let cache = tempfile::tempdir().unwrap();
    let fresh = analyze(cache.path(), &["fixtures/game.txt"]);
    let entry = &entries(cache.path())[0];
    let whole = fs::read(entry).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 0x10;
    for damaged in [&whole[..whole.len() - 9], &[], &flipped] {
        fs::write(entry, damaged).unwrap();
        assert_eq!(analyze(cache.path(), &["fixtures/game.txt"]), fresh);
        assert_eq!(fs::read(entry).unwrap(), whole);
    }
}

#[test]
fn a_cache_that_cannot_be_written_does_no_harm() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let run = |options: &[&str]| analyze(not_a_folder.path(), options);
    assert_eq!(run(&["fixtures/game.txt"]), run(&["--no-cache", "fixtures/game.txt"]));
}

#[test]
fn runs_at_once_agree_and_leave_one_entry() {
    let cache = tempfile::tempdir().unwrap();
    let [first, second] = std::thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| analyze(cache.path(), &["fixtures/game.txt"])))
            .map(|run| run.join().unwrap())
    });
    assert_eq!((first, entries(cache.path()).len()), (second, 1));
}
