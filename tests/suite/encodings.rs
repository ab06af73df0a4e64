//! Names survive every encoding, and an edit keeps the bytes of what it does not change.

use crate::support::{bgtool, text};

fn record(name: &str, label: &str) -> Vec<u8> {
    let text = format!(
        "3 point match\n\n Game 1\n {name} : 0   Borin : 0\n  1) 31: 8/5 6/5    64: 24/18 13/9\n  2)  Doubles => 2   Drops\n"
    );
    encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(&text).0.into()
}

fn first_player(options: &[&str], input: impl AsRef<[u8]>) -> String {
    let summary = bgtool(&[&["summary", "--json"], options].concat(), input).json();
    summary["matches"][0]["players"][0].as_str().unwrap().into()
}

#[test]
fn the_encoding_of_a_name_is_told_from_its_bytes() {
    for (name, label) in [
        ("Bodø", "latin1"),
        ("Ольга Петрова", "cp1251"),
        ("Ελένη Παππά", "cp1253"),
        ("王小明", "gbk"),
        ("山田 花子", "sjis"),
    ] {
        assert_eq!(first_player(&[], record(name, label)), name);
    }
}

#[test]
fn a_mark_outranks_the_option_and_the_option_outranks_the_sgf() {
    let name = "Işıl Doğan";
    assert_eq!(first_player(&["--encoding", "cp1254"], record(name, "cp1254")), name);
    assert_eq!(
        first_player(&["--encoding", "cp1254"], ["\u{feff}".into(), record(name, "utf-8")].concat()),
        name
    );
    let sgf = |label: &str| [b"(;GM[6]CA[", label.as_bytes(), b"]PW[I\xfe\xfdl];W[31hefe])"].concat();
    assert_eq!(first_player(&[], sgf("windows-1254")), "Işıl");
    assert_eq!(first_player(&["--encoding", "cp1254"], sgf("koi8-r")), "Işıl");
    assert_eq!(first_player(&[], b"(;GM[6]CA[UTF-8]PW[S\xf8ren];W[31hefe])"), "Søren");
    assert_eq!(bgtool(&["check", "--encoding", "klingon"], "").status, 2);
}

#[test]
fn edits_in_place_keep_a_name_whose_encoding_is_guessed_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.mat");
    let right = record("Işıl", "cp1254");
    let at = memchr::memmem::find(&right, b"Drops").unwrap();
    std::fs::write(&path, [&right[..at], &right[at + 1..]].concat()).unwrap();
    assert_eq!(bgtool(&["fix", "--in-place", text(&path)], "").status, 0);
    assert_eq!(std::fs::read(&path).unwrap(), right);
    assert_eq!(bgtool(&["fmt", "--in-place", text(&path)], "").status, 0);
    let formatted = std::fs::read(&path).unwrap();
    assert!(formatted != right && first_player(&["--encoding", "cp1254"], formatted) == "Işıl");
}

#[test]
fn a_name_is_one_however_its_accents_are_composed() {
    let typed = "White: Rene\u{301}e\nRen\u{e9}e 31: 8/5 6/5\nBlack 42: 8/4 6/4\nRENE\u{301}E resigns\n";
    assert_eq!(
        (first_player(&[], typed), bgtool(&["check", "--strict"], typed).status),
        ("Ren\u{e9}e".into(), 0)
    );
}

#[test]
fn joined_sgf_files_keep_their_own_encodings_even_through_a_repair() {
    let file = |charset: &str, name: &str, label: &str| -> Vec<u8> {
        let text = format!("(;GM[6]{charset}MI[game:0]RE[W+1R]PW[{name}];W[31hefe])\n");
        encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(&text).0.into()
    };
    let joined = [
        file("CA[windows-1254]", "Işıl", "cp1254"),
        file("CA[UTF-8]", "Zoë", "utf-8"),
        file("CA[UTF-8]", "Müller", "latin1"),
        file("", "山田", "utf-8"),
        file("CA[koi8-r]", "Ольга", "koi8-r"),
    ]
    .concat();
    let summary = bgtool(&["summary", "--json"], &joined).json();
    let names: Vec<_> =
        summary["matches"].as_array().unwrap().iter().map(|each| &each["players"][0]).collect();
    assert_eq!(names, ["Işıl", "Zoë", "Müller", "山田", "Ольга"]);
    let miscounted =
        [&joined[..], b"(;GM[6]MI[game:0]RE[W+3];W[31hefe];B[double];W[take];B[42qusu];W[double];B[drop])"]
            .concat();
    let mut expected = miscounted.clone();
    expected[memchr::memmem::find(&miscounted, b"W+3").unwrap() + 2] = b'2';
    assert_eq!(bgtool(&["fix", "-", "-o", "-"], miscounted).bytes, expected);
}

#[test]
fn the_option_holds_for_the_lines_that_open_a_match_and_after_a_marked_match() {
    let mut second = record("王小明", "gbk");
    // This is the wide space of Chinese text.
    second.splice(1..2, *b"\xa1\xa1");
    let joined = ["\u{feff}".into(), record("Zoë", "utf-8"), record("陈", "gbk"), second].concat();
    let summary = bgtool(&["summary", "--json", "--encoding", "gbk"], joined).json();
    let names: Vec<_> =
        summary["matches"].as_array().unwrap().iter().map(|each| &each["players"][0]).collect();
    assert_eq!(names, ["Zoë", "陈", "王小明"]);
}
