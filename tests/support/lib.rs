//! What the tests and the benchmarks share.
#![allow(missing_docs, clippy::expect_used, clippy::unwrap_used, clippy::panic)]

pub mod board;
pub mod generate;
pub mod plant;
pub mod xg;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use bgtool::{CheckedMatch, Finding, Reader};
use serde_json::Value;

/// What a run of the program gave.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

fn program_path() -> PathBuf {
    std::env::var_os("CARGO_BIN_EXE_bgtool")
        .expect("cargo names the program to the tests that it runs")
        .into()
}

/// A folder beside the program, which keeps the tests away from the user's own cache.
pub fn cache_folder() -> PathBuf {
    program_path().with_file_name("test-cache")
}

pub fn program() -> Command {
    let mut command = Command::new(program_path());
    command
        .current_dir(root())
        .env_remove("CLICOLOR_FORCE")
        .env_remove("COLUMNS")
        .env("BGTOOL_CACHE", cache_folder());
    command
}

/// Runs bgtool in the project's folder, with `input` as its standard input.
pub fn bgtool(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = program()
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    let output = std::thread::scope(|scope| {
        // The program may stop reading early.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let [out, err] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    Run { status: output.status.code().unwrap(), bytes: output.stdout, out, err }
}

pub fn fixture(name: &str) -> String {
    fs::read_to_string(root().join("fixtures").join(name)).unwrap()
}

/// Every file below `fixtures/FOLDER`, in sorted order.
pub fn fixtures(folder: &str) -> Vec<PathBuf> {
    let files = walkdir::WalkDir::new(root().join("fixtures").join(folder))
        .sort_by_file_name()
        .into_iter()
        .map(Result::unwrap);
    files.filter(|file| file.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
}

/// Looks at the only match of `input`, through the library.
pub fn checked<T>(input: impl AsRef<[u8]>, look: impl FnOnce(&CheckedMatch) -> T) -> T {
    let matches: Vec<_> = Reader::new("test", input.as_ref()).unwrap().map(Result::unwrap).collect();
    let [only] = &matches[..] else { panic!("{} matches", matches.len()) };
    look(only)
}

pub fn findings(input: impl AsRef<[u8]>) -> Vec<Finding> {
    checked(input, |checked| checked.findings())
}

/// Each finding as `LINE rule`.
pub fn found(input: impl AsRef<[u8]>) -> Vec<String> {
    findings(input).iter().map(|finding| format!("{} {}", finding.line.unwrap_or(0), finding.rule)).collect()
}

/// The games in one notation: equal for two records of the same match, tags and comments aside.
pub fn games(input: impl AsRef<[u8]>) -> Vec<String> {
    let plain = checked(input, |checked| checked.convert_with(bgtool::Target::Plain, None, None).text);
    plain
        .lines()
        .skip_while(|line| !line.starts_with("Game"))
        .filter(|line| !line.starts_with('#'))
        .map(Into::into)
        .collect()
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}
