//! No command loses or damages a file.

use std::fs::{self, File};
use std::path::Path;

use crate::support::{bgtool, fixture, program, text};

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn converting_onto_an_input_keeps_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    for (input, backup) in [(text(&path), "a.txt.bak"), ("-", "a.txt.bak.1")] {
        fs::write(&path, fixture("match.mat")).unwrap();
        let run = program()
            .args(["convert", input, "-o", text(&path)])
            .stdin(File::open(&path).unwrap())
            .output()
            .unwrap();
        assert!(run.status.success() && fs::read_to_string(&path).unwrap().starts_with("White: Alice"));
        assert_eq!(fs::read_to_string(folder.path().join(backup)).unwrap(), fixture("match.mat"));
    }
}

#[cfg(unix)]
#[test]
fn output_to_an_open_file_is_appended() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let append = || File::options().append(true).open(log.path()).unwrap();
    fs::write(log.path(), "earlier\n").unwrap();
    program().args(["fix", "fixtures/faulty.mat", "-o", "/dev/stdout"]).stdout(append()).output().unwrap();
    program()
        .args(["convert", "fixtures/match.mat", "--to", "sgf", "-o", "/dev/stderr"])
        .stderr(append())
        .output()
        .unwrap();
    let sgf = bgtool(&["convert", "fixtures/match.mat", "--to", "sgf"], "").out;
    assert_eq!(fs::read_to_string(log.path()).unwrap(), format!("earlier\n{}{sgf}", fixture("match.mat")));
}

#[test]
fn a_refused_repair_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.mat");
    fs::write(&path, fixture("faulty.mat")).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(bgtool(&["fix", "--in-place", text(&path)], "").status, 2);
    assert_eq!(names_in(folder.path()), ["a.mat"]);
}

#[test]
fn an_archive_is_never_rewritten() {
    let folder = tempfile::tempdir().unwrap();
    let mut archive = tar::Builder::new(Vec::new());
    let record = fixture("faulty.mat").to_uppercase();
    let mut header = tar::Header::new_ustar();
    header.set_size(record.len() as u64);
    archive.append_data(&mut header, "a.mat", record.as_bytes()).unwrap();
    let path = folder.path().join("a.tar");
    let bytes = archive.into_inner().unwrap();
    fs::write(&path, &bytes).unwrap();
    for (command, target) in [("fmt", text(&path)), ("fix", text(&path)), ("fmt", text(folder.path()))] {
        assert_eq!(bgtool(&[command, "--in-place", target], "").status, 2);
        assert_eq!((fs::read(&path).unwrap(), names_in(folder.path()).len()), (bytes.clone(), 1));
    }
}

#[test]
fn a_file_that_cannot_be_read_to_its_end_is_not_rewritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.mat");
    let broken = fixture("faulty.mat").to_uppercase() + "\n5 point match\n";
    fs::write(&path, &broken).unwrap();
    for args in
        [&["fmt", "--in-place"][..], &["fix", "--in-place"], &["convert", "--force", "-o", text(&path)]]
    {
        assert_eq!(bgtool(&[args, &[text(&path)]].concat(), "").status, 2);
        assert_eq!((fs::read_to_string(&path).unwrap(), names_in(folder.path()).len()), (broken.clone(), 1));
    }
}

#[test]
fn formatting_in_place_keeps_the_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.mat");
    let tidy = bgtool(&["fmt"], fixture("match.mat").replace("Alice", "Søren").repeat(2)).out;
    let encodings: [fn(&str) -> Vec<u8>; 2] = [
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        fs::write(&path, encode(&tidy.replace("Game", "GAME"))).unwrap();
        assert_eq!(bgtool(&["fmt", "--in-place", text(&path)], "").status, 0);
        assert_eq!(fs::read(&path).unwrap(), encode(&tidy));
        assert_eq!(bgtool(&["fmt", "--check", text(&path)], "").status, 0);
    }
}

#[test]
fn every_match_of_a_long_file_is_mended_in_its_place() {
    let [faulty, sound] = ["faulty.mat", "match.mat"].map(fixture);
    let long = [&*sound, &faulty].concat().repeat(100);
    assert_eq!(bgtool(&["fix", "-", "-o", "-"], &long).out, sound.repeat(200));
    let diff = bgtool(&["fix", "-"], &long).out;
    assert!(diff.matches("@@ -").count() == 100 && diff.contains("@@ -9582,7 +9582,7 @@"), "{diff}");
}
