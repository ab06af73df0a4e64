//! The limits, and awkward surroundings.

use std::io::Read;

use bgtool::{Limit, ReadError, Reader};

use crate::support::{bgtool, fixture, found};

const HEAD: &str = "5 point match\n\n Game 1\n Alice : 0                       Bruno : 0\n";

fn limit_passed(input: impl Read) -> Option<(Limit, Option<usize>)> {
    let read_all = || Reader::new("", input)?.try_for_each(|checked| checked.map(drop));
    match read_all() {
        Err(ReadError::TooLarge { limit, line }) => Some((limit, line)),
        other => other.map(|()| None).unwrap(),
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    let comment = |length: usize| format!("{HEAD};{}\n", "x".repeat(length - 1));
    assert_eq!(limit_passed(comment(65_536).as_bytes()), None);
    assert_eq!(limit_passed(comment(65_537).as_bytes()), Some((Limit::Line, Some(5))));
    assert_eq!(limit_passed(HEAD.as_bytes().chain(std::io::repeat(b'8'))), Some((Limit::Line, Some(5))));

    let rows =
        |count: usize| HEAD.to_owned() + &"  1) 31: 8/5 6/5                 42: 8/4 6/4\n".repeat(count);
    assert_eq!(limit_passed(rows(50_000).as_bytes()), None);
    assert_eq!(limit_passed(rows(50_001).as_bytes()), Some((Limit::Actions, Some(50_005))));

    assert_eq!(limit_passed(b"(;GM[6]C[".chain(std::io::repeat(b'x'))), Some((Limit::Match, None)));
    assert_eq!(
        limit_passed(("(;GM[6]".to_owned() + &"(;C[x]".repeat(100)).as_bytes()),
        Some((Limit::Nesting, Some(1)))
    );
    assert_eq!(
        limit_passed(("{\"bgtool-record\":".to_owned() + &"[".repeat(100)).as_bytes()),
        Some((Limit::Nesting, Some(1)))
    );
}

#[test]
fn huge_numbers_are_only_errors() {
    let huge = "9".repeat(30);
    assert_eq!(
        found(format!("{HEAD}  1) 31: {huge}/5 6/5(99999999999)  Doubles => {huge}\n"))[0],
        "5 syntax"
    );
    let raises = "White beavers\nBlack raccoons\n".repeat(100);
    assert_eq!(
        bgtool(&["summary"], format!("White 31: 8/5 6/5\nBlack doubles\n{raises}White resigns backgammon\n"))
            .status,
        0
    );
}

#[cfg(target_os = "linux")]
mod surroundings {
    use std::ffi::OsStr;
    use std::fs;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::{bgtool, fixture};
    use crate::support::{program, text};

    #[test]
    fn a_full_disk_is_named_and_a_closed_pipe_is_not() {
        let full = program()
            .args(["positions", "fixtures/match.mat"])
            .stdout(fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert!(full.status.code() == Some(2) && full.stderr.starts_with(b"bgtool: cannot write the output"));
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let closed = program().args(["positions", "fixtures/dialects"]).stdout(writer).output().unwrap();
        assert_eq!((closed.status.code(), closed.stderr.len()), (Some(141), 0));
    }

    #[test]
    fn link_loops_and_names_that_are_not_utf_8_are_taken_in_stride() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(OsStr::from_bytes(b"caf\xe9.mat")), fixture("match.mat")).unwrap();
        symlink(folder.path(), folder.path().join("loop")).unwrap();
        symlink("nowhere", folder.path().join("broken")).unwrap();
        let run = bgtool(&["check", "--json", text(folder.path())], "");
        assert_eq!((run.status, &run.json()["totals"]["files"]), (0, &1.into()));
    }

    #[test]
    fn rewriting_keeps_links_and_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.mat");
        let link = folder.path().join("link.mat");
        fs::write(&file, fixture("faulty.mat")).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();
        assert_eq!(bgtool(&["fix", "--in-place", text(&link)], "").status, 0);
        assert!(link.is_symlink() && file.metadata().unwrap().permissions().mode() & 0o777 == 0o640);
        assert_eq!(fs::read_to_string(file).unwrap(), fixture("match.mat"));
    }
}

#[test]
fn a_match_with_too_many_games_tags_or_lines_is_refused() {
    for (line, times, limit) in [
        ("Game\n", 20_001, "20,000 games"),
        ("Tag: a = b\n", 1_001, "1,000 tags"),
        ("\n", 2_100_000, "2,000,000 lines"),
    ] {
        let run = bgtool(&["check"], "White 31: 8/5 6/5\n".to_owned() + &line.repeat(times));
        assert!(run.status == 2 && run.err.contains(limit), "{run:?}");
    }
    assert!(bgtool(&["check"], "(;GM[6])".repeat(20_001)).err.contains("20,000 games"));
}
