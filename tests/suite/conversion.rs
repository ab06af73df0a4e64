//! `convert` and `fmt` lose nothing in silence.

use bgtool::Target;

use crate::support::generate::generate;
use crate::support::{bgtool, checked, fixture, fixtures, found, games};

const TARGETS: [Target; 4] = [Target::Mat, Target::Plain, Target::Sgf, Target::Json];

fn converted(input: impl AsRef<[u8]>, target: Target) -> String {
    checked(input, |checked| checked.convert_with(target, None, None).text)
}

/// A beaver needs no answer in a `.mat`, and SGF adds one.
fn games_without_takes(input: impl AsRef<[u8]>) -> Vec<String> {
    games(input).into_iter().filter(|line| !line.ends_with("takes")).collect()
}

#[test]
fn generated_matches_survive_any_chain_of_formats() {
    let mut rng = fastrand::Rng::with_seed(4);
    for seed in 0..40 {
        let original = generate(seed, [0, 1, 5, 7][seed as usize % 4]);
        let mut text = original.text();
        for _ in 0..4 {
            text = converted(&text, rng.choice(TARGETS).unwrap());
            assert_eq!(found(&text), [""; 0], "seed {seed}");
            assert_eq!(games_without_takes(&text), games_without_takes(original.text()), "seed {seed}");
            let summary = checked(&text, |checked| checked.summary());
            assert!(
                summary.score == original.score
                    && summary.tags().any(|tag| tag == ("EventDate", "2024.03.19"))
            );
        }
    }
}

#[test]
fn every_dialect_survives_every_format() {
    for path in fixtures("dialects") {
        let original = std::fs::read(&path).unwrap();
        for target in TARGETS {
            assert_eq!(
                games_without_takes(converted(&original, target)),
                games_without_takes(&original),
                "{path:?} as {target:?}"
            );
        }
    }
}

#[test]
fn comments_rules_and_illegal_plays_carry_over() {
    let original = "White: Ann [1] \\ \"A\"\nBlack: Bo\nJacoby: on\nBeavers: off\nTag: Event = \"Club #3; night\"\n# About the session\n\n\
        Game 1\nCube: 2\n# About the game\nWhite 31: illegal 8/5 6/4\n# Game 2 has ] and \\\n; bgtool: allow unused-die\nBlack 42: 8/4\nWhite resigns\n";
    let expected = converted(original, Target::Plain);
    for target in TARGETS {
        let lines = |text: &str| {
            text.lines()
                .filter(|line| !line.contains("AutoDoubles") && !line.contains("resigns"))
                .map(String::from)
                .collect::<Vec<_>>()
        };
        let again = lines(&converted(converted(original, target), Target::Plain));
        let expected = lines(&expected);
        // A `.mat` shows an automatic double only in the points, which a resigned gammon explains as well.
        assert_eq!(
            again.iter().filter(|line| *line != "Cube: 2").collect::<Vec<_>>(),
            expected.iter().filter(|line| *line != "Cube: 2").collect::<Vec<_>>()
        );
        assert_eq!(again.contains(&"Cube: 2".into()), target != Target::Mat);
    }
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    let run = bgtool(&["convert", "-", "--to", "mat"], fixture("game.txt").replace("Alice", "A: B"));
    assert_eq!(
        run.err,
        "bgtool: -: changed: the name \"A: B\" is written as \"A  B\"\nbgtool: -: left out: the opening throws\n"
    );
}

#[test]
fn gnu_backgammon_gets_every_turn_and_no_play_that_was_not_made() {
    let shut_out = fixture("dialects/closed-board-empty-cells.mat");
    assert!(
        converted(&shut_out, Target::Mat).contains(" 14) 66:")
            && converted(&shut_out, Target::Sgf).contains(";W[66]C[bgtool: shut out")
    );
    assert!(converted(fixture("rules/legal-last-roll-unplayed.mat"), Target::Mat).contains("52: ???"));
}

#[test]
fn a_record_with_errors_is_written_only_by_force() {
    let run = bgtool(&["convert", "fixtures/faulty.mat", "--to", "sgf"], "");
    assert_eq!((run.status, &*run.out), (1, ""));
    for (name, target) in [("syntax.mat", "json"), ("syntax.mat", "sgf"), ("wrong-score.mat", "plain")] {
        let (path, run) =
            (format!("fixtures/rules/{name}"), |args: &[&str], input: &[u8]| bgtool(args, input));
        let forced = run(&["convert", &path, "--to", target, "--force"], b"");
        assert_eq!(
            (forced.status, found(&forced.bytes).len(), run(&["diff", &path, "-"], &forced.bytes).status),
            (1, 1, 0)
        );
    }
}

#[test]
fn several_matches_stay_several() {
    for target in ["mat", "plain", "sgf", "json"] {
        let written = bgtool(&["convert", "fixtures/saved/two-matches.mat", "--to", target], "").bytes;
        assert_eq!(bgtool(&["diff", "fixtures/saved/two-matches.mat", "-"], written).status, 0, "{target}");
    }
}

#[test]
fn the_first_version_of_the_json_record_is_read() {
    assert_eq!(
        games(fixture("record.json")),
        [
            "Game 1",
            "White 31: 8/5 6/5",
            "Black 64: 24/14",
            "White doubles to 2",
            "Black drops",
            "White wins 1"
        ]
    );
    let error = |from: &str, to: &str| bgtool(&["check"], fixture("record.json").replace(from, to)).err;
    assert!(error("\"schema\": 1", "\"schema\": 2").contains("has version 2"));
    assert!(
        error("\"dice\": [6, 4]", "\"die\": [6, 4]")
            .contains("line 13: bad JSON record: unknown field `die`")
    );
    assert!(error("[6, 4]", "[7, 4]").contains("line 13: bad JSON record: dice show 1 to 6"));
    assert_eq!(found(fixture("record.json").replace("24/14", "24/18")), ["13 unused-die"]);
}

#[test]
fn fmt_changes_nothing_the_second_time_and_keeps_the_findings() {
    let rules = |input: &[u8]| {
        found(input).iter().map(|found| found.split(' ').nth(1).unwrap().to_owned()).collect::<Vec<_>>()
    };
    for path in ["rules", "dialects", "saved"].into_iter().flat_map(fixtures).filter(|path| {
        !["not-a-record", "two-matches"].iter().any(|part| path.to_str().unwrap().contains(part))
    }) {
        let original = std::fs::read(&path).unwrap();
        let once = checked(&original, |checked| checked.tidy_in(None)).unwrap();
        assert_eq!(checked(&once, |checked| checked.tidy_in(None)).unwrap(), once, "{path:?}");
        assert_eq!((rules(once.as_bytes()), games(&once)), (rules(&original), games(&original)), "{path:?}");
    }
}

#[test]
fn fmt_aligns_and_keeps_comments_and_unreadable_text() {
    let messy = "A title\n3 POINT MATCH\ngame 1\nAnn: 0 Bo: 0\n1) 3-1: 8-5, 6-5 65: 24/13 ; run\n; next\n2) 42: 8/x DOUBLES => 2\n3) drops wins 1 point\n";
    let tidy = "A title\n\n3 point match\n\n Game 1\n Ann : 0                         Bo : 0\n  1) 31: 8/5 6/5                 65: 24/13  ; run\n; next\n  \
        2) 42: 8/x                      Doubles => 2\n  3)  Drops                       Wins 1 point\n";
    assert_eq!(bgtool(&["fmt"], messy).out, tidy);
    assert_eq!([messy, tidy].map(|text| bgtool(&["fmt", "--check"], text).status), [1, 0]);

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.mat"), messy).unwrap();
    bgtool(&["fmt", "--in-place", folder.path().to_str().unwrap()], "");
    assert_eq!(std::fs::read_to_string(folder.path().join("a.mat")).unwrap(), tidy);
}

#[test]
fn a_comment_never_becomes_a_directive() {
    let game = "White 31: 8/5 6/5\nBlack 64: 24/18 13/9\nWhite doubles\nBlack drops\n";
    let in_json = |comment: &str| {
        fixture("record.json").replacen("\"games\"", &format!("\"comments\": [{comment:?}], \"games\""), 1)
    };
    for original in [
        format!("# [Variation \"NackGammon\"]\n{game}"),
        format!("# set pos = as on the photo\n{game}"),
        format!("# [Note 1 \"bgtool: forfeit\"]\n{game}"),
        in_json("see below\nbgtool: allow unused-die"),
    ] {
        for target in TARGETS {
            let again = converted(converted(&original, target), Target::Plain);
            assert_eq!((games(&again), found(&again)), (games(&original), Vec::new()), "{again}");
            assert!(!again.contains("# bgtool:"), "{again}");
        }
    }
}

#[test]
fn an_error_that_a_format_cannot_show_is_named() {
    let run = bgtool(
        &["convert", "--force", "--to", "sgf"],
        "White 31: 8/5 6/5\nBlack doubles to 4\nWhite drops\n",
    );
    assert!(run.err.contains("changed: the error cube-value is gone"), "{run:?}");
    assert!(run.err.contains("`Black doubles to 4` reads back as `Black doubles to 2`"), "{run:?}");
}

#[test]
fn a_resignation_still_answers_a_double() {
    let original = "Match: 5\nWhite 31: 8/5 6/5\nBlack 64: 24/18 13/9\nWhite doubles\nBlack resigns\n";
    let written = checked(original, |checked| checked.convert_with(Target::Mat, None, None));
    assert_eq!(
        (games(&written.text), found(&written.text), written.losses),
        (games(original), vec![], vec![])
    );
}

#[test]
fn fmt_keeps_the_turns_that_a_conversion_filled_in() {
    let mat = bgtool(&["convert", "fixtures/dialects/closed-board-empty-cells.mat", "--to", "mat"], "").out;
    let formatted = bgtool(&["fmt"], &mat).out;
    assert!(mat.contains("shut out") && formatted.matches("66:").count() == mat.matches("66:").count());
    assert_eq!(bgtool(&["check"], formatted).status, 0);
}

const ROWS: &str =
    " Game 1\n Alice : 0                       Bruno : 0\n  1) 31: 8/5 6/5                 64: 24/18 13/9\n";

#[test]
fn a_repeated_game_line_does_not_split_a_match_in_sgf() {
    let sgf = converted(format!("3 point match\n Game 1\n{ROWS}"), Target::Sgf);
    assert_eq!(checked(sgf, |checked| checked.games().len()), 2);
}

#[test]
fn fmt_keeps_a_resignation_that_follows_the_result() {
    let ending = "  2)  Losses 1 point              Wins 1 point\n";
    let tidy =
        checked(format!("3 point match\n{ROWS}{ending}{ending}"), |checked| checked.tidy_in(None).unwrap());
    assert_eq!(checked(tidy, |checked| checked.errors()), 1);
}

#[test]
fn a_mark_may_touch_the_points_of_a_result() {
    let typed = "White 31: 8/5 6/5\nBlack doubles\nWhite drops\nBlack wins 1";
    assert_eq!(games(format!("{typed}?\n")), games(typed));
    assert!(found(format!("{typed}?\n")).is_empty());
}

#[test]
fn a_later_game_at_no_score_keeps_that_score_in_plain_notation() {
    let unfinished = " Game 1\n Alice : 0                       Bruno : 1\n";
    let plain = converted(format!("3 point match\n{unfinished}{ROWS}"), Target::Plain);
    assert!(plain.contains("Score: 0-0"), "{plain}");
}

#[test]
fn fmt_makes_no_score_out_of_a_name_with_a_colon() {
    let text = format!("3 point match\n{}", ROWS.replace("Alice : 0", "Alice : 66: 0"));
    let tidy = checked(text, |checked| checked.tidy_in(None).unwrap());
    assert_eq!(checked(tidy, |checked| checked.summary().score), [0, 0]);
}

#[test]
fn a_last_turn_with_no_dice_leaves_no_error_in_sgf() {
    let sgf = converted("White 31: 8/5 6/5\nBlack 00:\n", Target::Sgf);
    assert_eq!(checked(sgf, |checked| checked.errors()), 0);
}

#[test]
fn a_result_written_twice_stays_with_its_winner() {
    let text = " Game 1\n Alice : 0\tBruno : 0\n\t1) 31: 8/5 6/5\tDoubles => 2\n\t2)\tDrops\tWins 1 point\n      Wins 1 point\n";
    for text in [text.to_owned(), converted(text, Target::Mat)] {
        assert_eq!(checked(text, |checked| (checked.errors(), checked.summary().score)), (0, [0, 1]));
    }
}

#[test]
fn a_turn_with_no_dice_and_no_play_does_not_become_a_lost_one() {
    let text = " Game 1\n  1) 00:                         53: 24/21 21/16\n";
    assert_eq!(checked(converted(text, Target::Mat), |checked| checked.errors()), 0);
}
