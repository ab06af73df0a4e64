//! The XG reader, on files built from the published layout.

use bgtool::{Position, Roll};

use crate::support::generate::{Turn, generate};
use crate::support::xg::{self, Record};
use crate::support::{bgtool, checked, findings, found, games};

#[test]
fn generated_matches_read_as_their_mat() {
    for seed in 0..12 {
        let generated = generate(seed, [0, 3, 5][seed as usize % 3]);
        let file = xg::plain_file(&xg::records(&generated));
        assert_eq!((found(&file), games(&file)), (Vec::new(), games(generated.text())), "seed {seed}");
    }
}

#[test]
fn names_tags_and_comments_are_kept() {
    let mut records = xg::records(&generate(1, 1));
    records[3] = Record(records[3].0.clone()).int(2524, 1);
    let file = xg::file(
        &[("temp.xg", &xg::joined(&records)), ("temp.xgc", b"\r\n{\\rtf1 tr\\'e8s bien\\par}\r\n")],
        |entry| entry,
    );
    let plain = checked(file, |checked| checked.convert_with(bgtool::Target::Plain, None, None).text);
    for line in [
        "White: Alice",
        "Tag: Event = Club night",
        "Tag: EventDate = 2023.11.26",
        "Tag: EventTime = 12.00",
        "# très bien",
    ] {
        assert!(plain.lines().any(|written| written == line), "{line} in {plain}");
    }
}

fn one_turn(id: &str, dice: [u8; 2], steps: &[(u8, u8)], after: &Position) -> Vec<Record> {
    let turn = Turn { before: id.parse().unwrap(), dice, steps: steps.into() };
    vec![xg::header(0), Record::new(1), xg::cube(&turn.before), xg::roll(&turn, after)]
}

#[test]
fn the_position_after_shows_where_a_long_hop_hit() {
    let id = "XGID=----B-E-Daa-eB---c-cb---B-:0:0:1:00:0:0:0:0:10";
    let after = id.parse::<Position>().unwrap().play(Roll::new(4, 3).unwrap(), "13/9*/6").unwrap().after();
    assert_eq!(games(xg::plain_file(&one_turn(id, [4, 3], &[(13, 6)], &after)))[2], "Black 43: 13/9*/6");
}

#[test]
fn an_illegal_play_is_an_error_unless_it_is_marked() {
    let after = Position::start().play(Roll::new(4, 1).unwrap(), "8/4 6/5").unwrap().after();
    let mut records = one_turn("start", [3, 1], &[(8, 4), (6, 5)], &after);
    let finding = &findings(xg::plain_file(&records))[0];
    assert_eq!(
        (finding.rule.name(), finding.line, finding.column, finding.move_number),
        ("dice-mismatch", None, None, Some(1))
    );
    records[3] = Record(records[3].0.clone()).int(2480, 2);
    assert_eq!(found(xg::plain_file(&records))[0], "0 recorded-illegal-play");
}

#[test]
fn a_position_file_shows_its_position() {
    let mut records = one_turn("start", [6, 6], &[], &Position::start());
    records[3] = Record(records[3].0.clone()).bytes(2308, &[0]);
    let run = bgtool(&["show", "--json", "--index", "2"], xg::plain_file(&records));
    assert_eq!((run.status, run.json()["dice"].to_string()), (0, "[6,6]".into()));
}

#[test]
fn a_corrupt_file_is_refused_with_the_reason() {
    let records = xg::joined(&xg::records(&generate(2, 1)));
    let forged =
        |offset: usize, value: i32| xg::file(&[("temp.xg", &records)], |entry| entry.int(offset, value));
    let whole = xg::file(&[("temp.xg", &records)], |entry| entry);
    let mut flipped = whole.clone();
    flipped[8300] ^= 1;
    for (file, reason) in [
        (whole[..whole.len() - 100].to_vec(), "cut short"),
        (flipped, "its checksum is wrong"),
        (forged(524, 7), "the checksum of temp.xg is wrong"),
        (forged(512, 900_000_000), "256 MiB"),
        (forged(512, 2560), "stated size"),
        (forged(516, 900_000_000), "lies outside"),
        (forged(520, -1), "negative"),
        (xg::file(&[("temp.xg", &records[..3000])], |entry| entry), "not whole"),
    ] {
        let run = bgtool(&["check"], file);
        assert!(run.status == 2 && run.err.contains(reason), "{reason}: {}", run.err);
    }
}

#[test]
fn the_position_after_outranks_hops_that_lead_elsewhere() {
    let start = Position::start();
    let after = start.play(Roll::new(3, 1).unwrap(), "8/5 6/5").unwrap().after();
    let file = xg::plain_file(&one_turn(&start.xgid(), [3, 1], &[(24, 21), (24, 23)], &after));
    assert_eq!(games(file).last().unwrap(), "White 31: 8/5 6/5");
}

#[test]
fn a_settled_game_is_told_as_one() {
    let mut records = xg::records(&generate(1, 0));
    records.truncate(6);
    records.push(Record::new(4).int(24, 1).int(28, 5).int(32, 1001));
    let game = checked(xg::plain_file(&records), |checked| checked.summary().games[0].clone());
    assert_eq!((game.ending, game.points), (bgtool::Ending::Settlement, Some(5)));
}

#[test]
fn two_files_joined_are_refused() {
    let file = xg::plain_file(&xg::records(&generate(1, 1)));
    assert!(bgtool(&["check"], file.repeat(2)).err.contains("several XG files are joined"));
}

#[test]
fn a_length_or_a_result_that_no_text_could_state_is_refused() {
    let sound = xg::records(&generate(1, 1));
    let result = sound.iter().position(|record| record.0[8] == 4).unwrap();
    for (index, offset) in [(0, 92), (result, 28)] {
        let mut records = xg::records(&generate(1, 1));
        records[index] = Record(sound[index].0.clone()).int(offset, 1_560_281_089);
        let run = bgtool(&["check"], xg::plain_file(&records));
        assert!(run.status == 2 && run.err.contains("too large"), "{run:?}");
    }
}
