//! The web page's size and contents. `tests/browser` tries what it does.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;

use crate::support::generate::generate;
use crate::support::{bgtool, fixture};

/// The data in the element called `id`.
fn unpacked(page: &str, id: &str) -> Option<Value> {
    let (_, rest) = page.split_once(&format!("id=\"{id}\">"))?;
    let bytes = BASE64_STANDARD.decode(rest.split_once('<')?.0).unwrap();
    let mut json = String::new();
    flate2::read::ZlibDecoder::new(&bytes[..]).read_to_string(&mut json).unwrap();
    serde_json::from_str(&json).ok()
}

#[test]
fn a_seven_point_match_is_one_small_file_that_needs_no_other() {
    let page = bgtool(&["analyze", "fixtures/sample.mat", "--level", "quick", "--format", "html"], "").out;
    assert!(page.len() < 200_000, "{}", page.len());
    assert!(page.contains("default-src 'none'") && !page.contains(" src=") && !page.contains("\nimport "));
    let shown = unpacked(&page, "match-data-1").unwrap();
    assert!(shown["subtitle"].as_str().unwrap().ends_with("· sample.mat"), "the folder is left out");
}

#[test]
fn selectors_choose_the_mistakes_and_where_the_page_opens() {
    let args = ["analyze", "-", "--level", "quick", "--player", "Alice", "--game", "2", "--format"];
    let run = |format: &str| bgtool(&[&args[..], &[format]].concat(), fixture("match.mat"));
    let report = run("json").json();
    let shown = unpacked(&run("html").out, "match-data-1").unwrap();
    let chosen = report["matches"][0]["decisions"].as_array().unwrap();
    let mistakes = chosen.iter().filter(|decision| decision["grade"] != "ok").count();
    let steps = shown["games"].as_array().unwrap().iter().flat_map(|game| game["steps"].as_array().unwrap());
    assert_eq!(steps.filter(|step| step["decision"]["rank"].is_number()).count(), mistakes);
    assert!(mistakes > 0 && shown["start"]["game"] == 2);
    assert_eq!(shown["bottom"], 0);
}

#[test]
fn a_thousand_matches_keep_the_newest_and_say_what_is_left_out() {
    let matches: String = (0..1000).map(|seed| generate(seed, 3).text()).collect();
    let page = bgtool(&["show", "-", "--format", "html"], matches).out;
    assert!(page.len() < 10_000_000, "{}", page.len());
    let held = page.matches(" id=\"match-data-").count();
    assert!(
        held > 100
            && unpacked(&page, "match-data-1000").is_some()
            && unpacked(&page, "match-data-1").is_none()
    );
    let list = &unpacked(&page, "page-data").unwrap()["overview"]["tables"][0];
    let rows = list["rows"].as_array().unwrap();
    assert_eq!((rows.len(), rows.iter().filter(|row| row["link"].is_object()).count()), (1000, held));
    assert!(list["note"].as_str().unwrap().contains(&format!("only the newest {held} of the 1,000 matches")));
}

#[test]
fn a_game_as_svg_is_a_sheet_and_can_be_turned_round() {
    let svg =
        |more: &[&str]| bgtool(&[&["show", "fixtures/match.mat", "--format", "svg"], more].concat(), "").out;
    let sheet = svg(&[]);
    let size =
        |name: &str| sheet.split_once(name).unwrap().1.split('"').nth(1).unwrap().parse::<f32>().unwrap();
    assert!(size(" height=") < 2.0 * size(" width="));
    let is_alice_on_top = |svg: String| svg.find(">Alice</text>") < svg.find(">Bruno</text>");
    assert!(is_alice_on_top(svg(&["--game", "1", "--index", "1"])));
    assert!(!is_alice_on_top(svg(&["--game", "1", "--index", "1", "--turn"])));
}

#[test]
fn the_first_game_of_the_manual_is_its_fixtures() {
    let sheet = fixture("score-sheet.txt");
    assert!(include_str!("../../docs/first-game.md").contains(&sheet));
    assert_eq!(bgtool(&["fix", "-", "-o", "-"], sheet).out, fixture("score-sheet-fixed.txt"));
}
