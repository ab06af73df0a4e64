//! The server of the live board: nobody else gets in, and nothing is lost. `tests/browser` drives its page.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::board::{Board, Reply};
use crate::support::{bgtool, fixture, fixtures, games, text};

const BEGUN: &str = "White: Ann\nBlack: Bo\nMatch: 5\nWhite 31: 8/5 6/5\nBlack 42: 8/4 6/4\n";

fn edit(board: &Board, edit: &Value) -> Reply {
    let revision = board.ask("sheet", &json!(1))["revision"].clone();
    board.post("edit", &json!({ "sheet": 1, "revision": revision, "edit": edit }))
}

fn enter(board: &Board, text: &str) -> Reply {
    edit(board, &json!({ "kind": "enter", "turn": null, "text": text, "pick": 0 }))
}

fn new_sheet(board: &Board, length: u32, position: Option<&str>, engine: Option<&str>) {
    let request = json!({ "names": ["Ann", "Bo"], "length": length, "event": "", "position": position, "engine": engine });
    assert_eq!(board.ask("newSheet", &request), 1);
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_request_needs_the_secret_of_this_run_and_its_own_host_and_origin() {
    let folder = tempfile::tempdir().unwrap();
    let [board, other] = [(); 2].map(|()| Board::open(folder.path(), &[]));
    assert!(board.host.starts_with("127.0.0.1:") && board.secret.len() == 32 && board.secret != other.secret);
    let own = board.head("home");
    assert_eq!(board.send(&own, b"null").status, 200);
    let host = format!("Host: {}", board.host);
    let origin = format!("Origin: http://{}", board.host);
    for (head, reason) in [
        (own.replace(&board.secret, &other.secret), "Open the address"),
        (own.replace(&format!("/{}", board.secret), ""), "Open the address"),
        (format!("GET / HTTP/1.1\n{host}\n"), "Open the address"),
        (own.replace(&host, &host.replace("127.0.0.1", "board.example")), "another host"),
        (own.replace(&host, &format!("Host: {}", other.host)), "another host"),
        (own.replace(&origin, "Origin: http://board.example"), "another site"),
        (own.replace(&origin, &format!("Origin: http://{}", other.host)), "another site"),
        (own.replace(&origin, "Origin: null"), "another site"),
    ] {
        let reply = board.send(&head, b"null");
        assert!(reply.status == 403 && reply.body.contains(reason), "{head}{reply:?}");
        assert!(!reply.body.contains(&board.secret));
    }
}

#[test]
fn bad_input_gets_a_clear_error_and_the_server_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let board = Board::open(folder.path(), &[]);
    let too_large = board.send(&board.head("look"), &vec![b' '; (16 << 20) + 1]);
    assert!(too_large.status == 413 && too_large.body.contains("16 MiB"), "{too_large:?}");
    assert_eq!(board.send(&board.head("look"), b"\"").status, 400);
    let rolled = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
    for (name, request, reason) in [
        ("look", json!("no ID"), "a position is an XGID"),
        ("moves", json!({ "id": rolled, "moves": [[13, 12]] }), "13/12 is no legal move"),
        ("moves", json!({ "id": rolled, "moves": [[200, 1]] }), "from 0 to 25"),
        ("setUp", json!({ "id": rolled, "setup": null, "shift": [7, 6, 5] }), "a player is 0 or 1"),
        ("sheet", json!(0), "no such match"),
        ("upload", json!({ "name": "a.mat", "content": "?" }), "base64"),
        ("nothing", json!(null), "nothing at this address"),
    ] {
        let reply = board.post(name, &request);
        assert!((400..500).contains(&reply.status) && reply.body.contains(reason), "{name}: {reply:?}");
    }
}

#[test]
fn a_name_in_a_request_reaches_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("inner");
    fs::create_dir(&inner).unwrap();
    for path in [folder.path().join("bgtool-outer.mat"), inner.join("private.mat")] {
        fs::write(path, fixture("match.mat")).unwrap();
    }
    let board = Board::open(&inner, &[]);
    for name in ["private.mat", "../bgtool-outer.mat", text(&folder.path().join("bgtool-outer.mat"))] {
        assert_eq!(board.post("upload", &json!({ "name": name, "content": null })).status, 400, "{name}");
    }
    // This is `White 31: 8/5 6/5`.
    board.ask("upload", &json!({ "name": "../private.mat", "content": "V2hpdGUgMzE6IDgvNSA2LzUK" }));
    assert_eq!(enter(&board, "42").status, 200);
    assert_eq!(names_in(folder.path()), ["bgtool-outer.mat", "inner"]);
    assert_eq!(fs::read_to_string(inner.join("private.mat")).unwrap(), fixture("match.mat"));
    assert!(names_in(&inner)[0].starts_with("bgtool-2"));
}

#[test]
fn what_is_answered_outlasts_a_kill_and_a_new_record_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for play in ["31 8/5 6/5", "24 8/4 6/4"] {
        let board = Board::open(folder.path(), &[]);
        new_sheet(&board, 5, None, None);
        assert_eq!(enter(&board, play).status, 200);
    }
    let [second, first] = &names_in(folder.path())[..] else { panic!("two files are expected") };
    let board = Board::open(folder.path(), &[first]);
    assert_eq!(board.ask("home", &Value::Null)["start"], "sheet=1");
    assert_eq!(enter(&board, "42 8/4 6/4").status, 200);
    let read = |name: &str| games(fs::read(folder.path().join(name)).unwrap());
    assert_eq!([read(first), read(second)], [games(BEGUN), games("Match: 5\nBlack 42: 8/4 6/4\n")]);
}

#[test]
fn a_changed_file_is_neither_overwritten_nor_lost() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    fs::write(&path, BEGUN).unwrap();
    let board = Board::open(folder.path(), &["a.txt"]);
    assert_eq!(enter(&board, "61").status, 200);
    let stale = json!({ "sheet": 1, "revision": 0, "edit": { "kind": "undo" } });
    assert_eq!(board.post("edit", &stale).status, 412);

    let changed = BEGUN.replace("Ann", "Annie");
    fs::write(&path, &changed).unwrap();
    assert_eq!(enter(&board, "53").status, 409);
    assert_eq!(fs::read_to_string(&path).unwrap(), changed);
    assert_eq!(edit(&board, &json!({ "kind": "reload" })).status, 200);
    assert_eq!(enter(&board, "53").status, 200);
    let backups =
        ["a.txt.bak", "a.txt.bak.1"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert_eq!(backups, [BEGUN, &changed]);
}

#[test]
fn a_record_of_any_dialect_is_the_same_after_a_change_that_is_undone() {
    for original in fixtures("dialects") {
        let folder = tempfile::tempdir().unwrap();
        let name = original.file_name().unwrap().to_str().unwrap();
        let copy = folder.path().join(name);
        fs::copy(&original, &copy).unwrap();
        let board = Board::open(folder.path(), &[name]);
        for reply in [enter(&board, "# A remark"), edit(&board, &json!({ "kind": "undo" }))] {
            assert_eq!(reply.status, 200, "{name}: {}", reply.body);
        }
        let compared = bgtool(&["diff", text(&original), text(&copy)], "");
        assert_eq!(compared.status, 0, "{name}: {}", compared.out);
    }
}

#[test]
fn the_score_the_crawford_game_and_the_end_fill_themselves_in() {
    let folder = tempfile::tempdir().unwrap();
    let board = Board::open(folder.path(), &[]);
    new_sheet(&board, 2, None, None);
    for text in ["31", "d", "p", "12"] {
        assert_eq!(enter(&board, text).status, 200, "{text}");
    }
    assert!(enter(&board, "d").body.contains("Crawford game"));
    assert_eq!(enter(&board, "r").status, 200);
    assert!(enter(&board, "31").body.contains("the match is over"));
    let summary = bgtool(&["summary", "--json", text(folder.path())], "").json();
    assert_eq!(
        [&summary["matches"][0]["score"], &summary["matches"][0]["status"]],
        [&json!([0, 2]), &json!("valid")]
    );
}

#[test]
fn a_match_against_the_engine_is_a_valid_record() {
    let folder = tempfile::tempdir().unwrap();
    let board = Board::open(folder.path(), &[]);
    new_sheet(&board, 2, None, Some("quick"));
    let mut game = board.ask("sheet", &json!(1))["game"].clone();
    while game["isAutomatic"] == true || !game["actions"].as_array().unwrap().is_empty() {
        let text = match game["toMove"].as_str() {
            Some(id) => {
                board.ask("advise", &json!({ "id": id, "level": "quick" }))["choices"][0]["name"].clone()
            }
            None => game["actions"][0]["text"].clone(),
        };
        let step = match game["isAutomatic"] == true {
            true => json!({ "kind": "advance" }),
            false => json!({ "kind": "act", "text": text, "hasTutor": false }),
        };
        let reply = edit(&board, &step);
        assert_eq!(reply.status, 200, "{step}: {}", reply.body);
        game = serde_json::from_str::<Value>(&reply.body).unwrap()["game"].clone();
    }
    let summary = bgtool(&["summary", "--json", text(folder.path())], "").json();
    assert!(
        summary["matches"][0]["status"] == "valid" && !summary["matches"][0]["winner"].is_null(),
        "{summary}"
    );
}

#[test]
fn the_engine_accepts_no_resignation_that_gives_it_too_little() {
    let folder = tempfile::tempdir().unwrap();
    let board = Board::open(folder.path(), &[]);
    // Black cannot save the gammon.
    new_sheet(&board, 0, Some("XGID=-------------O----------a-:1:1:1:00:0:0:0:0:10"), Some("quick"));
    let resign = |text: &str| edit(&board, &json!({ "kind": "act", "text": text, "hasTutor": false }));
    assert!(resign("r").body.contains("plays on"));
    assert_eq!(resign("rg").status, 200);
}
