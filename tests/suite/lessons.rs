//! Cards, handouts and rankings, and the form of a season's report.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Run, bgtool};

const PLAY: &str = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const TAKE: &str = "XGID=--A--A------------------a-:0:0:1:D:0:0:0:0:10";

fn season(options: &str) -> Run {
    let options: Vec<&str> = options.split_whitespace().collect();
    bgtool(&[&["analyze", "fixtures/season", "--level", "quick"], &options[..]].concat(), "")
}

fn chosen_xgids(options: &str) -> BTreeSet<String> {
    let report = season(&format!("--json {options}")).json();
    let decisions =
        report["matches"].as_array().unwrap().iter().flat_map(|it| it["decisions"].as_array().unwrap());
    decisions.map(|decision| decision["xgid"].as_str().unwrap().to_owned()).collect()
}

/// The fields of each note: its identity, front, back and tags.
fn notes(deck: &str) -> Vec<csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(b'\t').comment(Some(b'#')).has_headers(false);
    reader.from_reader(deck.as_bytes()).records().map(Result::unwrap).collect()
}

#[test]
fn each_position_chosen_is_one_card_that_goes_by_its_xgid() {
    // Alice has played the opening 43 three times.
    for (options, same_as) in [("--position start", "--position start"), ("", "--min-loss 0.02")] {
        let deck = season(&format!("--format anki {options}")).out;
        let mut guids: Vec<String> = notes(&deck).iter().map(|note| note[0].replace("bgtool:", "")).collect();
        guids.sort();
        assert!(deck.contains("#guid column:1\n") && !guids.is_empty());
        assert_eq!(guids, Vec::from_iter(chosen_xgids(same_as)));
    }
}

#[test]
fn a_card_asks_in_front_and_answers_behind_and_keeps_a_caption_as_text() {
    let deck = bgtool(&["analyze", "--format", "anki"], format!("<b>\"Easy\"\t[sound:x]\n{PLAY}\n")).out;
    let [note] = &notes(&deck)[..] else { panic!("{deck}") };
    let [front, back] = [&note[1], &note[2]];
    assert!(
        front.contains("Black to play 31")
            && front.contains("data:image/svg+xml")
            && !front.contains("8/5 6/5")
    );
    assert!(front.contains("&lt;b&gt;\"Easy\" &#91;sound:x]"), "{front}");
    assert!(back.contains("<b>8/5 6/5</b>") && back.contains(PLAY), "{back}");
}

#[test]
fn a_handout_of_a_list_has_its_captions_and_the_answers_last() {
    let run =
        bgtool(&["analyze", "--format", "handout"], format!("{PLAY}  # Make a <point>\n{TAKE}  # Count\n"));
    let (questions, answers) = run.out.split_once(">Answers</h1>").unwrap();
    for asked in
        ["1. Black to play 31", "Make a &lt;point&gt;", "2. White is doubled. Take or pass?", "Count"]
    {
        assert!(questions.contains(asked), "{asked}");
    }
    assert!(!questions.contains("8/5 6/5") && answers.contains("1. 31: 8/5 6/5") && answers.contains(TAKE));
    assert_eq!((run.status, questions.matches("class=\"diagram\"").count()), (0, 2));
}

#[test]
fn a_handout_of_matches_takes_the_worst_and_names_no_folder() {
    let run = season("--format handout --top 2");
    assert!(
        run.out.matches("class=\"diagram\"").count() == 2 && run.err.contains("took the worst 2 of"),
        "{}",
        run.err
    );
    assert!(run.out.contains(".txt, game ") && !run.out.contains("fixtures"));
    let nothing = bgtool(&["analyze", "--format", "handout"], "White 31: 8/5 6/5\n");
    assert_eq!((nothing.status, &*nothing.out), (1, ""));
}

#[test]
fn a_ranking_has_every_player_in_order_with_a_minimum_of_matches() {
    let ranking = season("--ranking --json --alias ali99=Alice").json();
    let players = ranking["players"].as_array().unwrap();
    let figure = |value: &Value| value.as_f64().unwrap();
    assert!(players.len() > 2 && players.is_sorted_by_key(|player| figure(&player["pr"])), "{ranking}");
    let alice = players.iter().find(|player| player["name"] == "Alice").unwrap();
    assert_eq!([&alice["matches"], &alice["won"], &alice["lost"]], [5, 3, 2]);
    assert!([&alice["interval"][0], &alice["pr"], &alice["interval"][1]].map(figure).is_sorted(), "{alice}");

    let regulars = season("--ranking --format csv --alias ali99=Alice --min-matches 5").out;
    assert!(regulars.lines().count() == 2 && regulars.contains("\n1,Alice,"), "{regulars}");
    assert_eq!(season("--ranking --min-matches 9").status, 1);
    assert_eq!(
        ["--ranking --kind cube", "--ranking --format anki"].map(|options| season(options).status),
        [2, 2]
    );
}

#[test]
fn the_page_of_a_ranking_holds_no_position_and_no_markup_from_a_name() {
    let game = "White: <i>Al\nBlack: Bo\nWhite 31: 6/2\nBlack 42: 8/4 6/4\n";
    let page = bgtool(&["analyze", "--ranking", "--format", "html"], game).out;
    assert!(page.contains("&lt;i&gt;Al") && page.contains("Bo<"), "{page}");
    assert!(["<i>", "<script", "XGID", "6/2", "lunder"].iter().all(|text| !page.contains(text)), "{page}");
}

#[test]
fn a_seasons_report_starts_with_the_season_and_lists_the_newest_matches() {
    let rolls = ["21", "31", "41", "32", "42", "43"].into_iter().flat_map(|roll| [(roll, 24), (roll, 13)]);
    let folder = tempfile::tempdir().unwrap();
    for (number, (roll, from)) in rolls.enumerate() {
        let [high, low] = [0, 1].map(|place| u32::from(roll.as_bytes()[place] - b'0'));
        let game = format!("White: Alice\nWhite {roll}: {from}/{} 6/{}\n", from - high, 6 - low);
        std::fs::write(folder.path().join(format!("{number:02}.mat")), game).unwrap();
    }
    let report = |more: &[&str]| {
        let options = ["analyze", crate::support::text(folder.path()), "--player", "Alice", "--top", "0"];
        bgtool(&[&options[..], &["--level", "quick"], more].concat(), "").out
    };
    let newest = report(&[]);
    assert!(newest.starts_with("Alice over 12 matches\n"), "{newest}");
    assert_eq!([newest, report(&["--all-matches"])].map(|report| report.matches(".mat").count()), [10, 12]);
}

#[test]
fn the_luck_of_a_match_is_in_equity_alone() {
    let analyze =
        |format: &str| bgtool(&["analyze", "fixtures/match.mat", "--top", "0", "--format", format], "");
    let luck = analyze("json").json()["matches"][0]["players"][0]["luck"].as_f64().unwrap();
    let report = analyze("table").out;
    let from_luck = &report[report.find("Luck").unwrap()..];
    assert!(from_luck.contains(&format!("{luck:+.3}")) && !from_luck.contains('%'), "{report}");
}
