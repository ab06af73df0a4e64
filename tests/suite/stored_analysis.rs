//! Other programs' analysis in a record, and ours written for them.

use bgtool::{Analysis, Method, Player, Position, Program, Roll, Source, Target};
use serde_json::{Value, json};

use crate::support::generate::Turn;
use crate::support::xg::{self, Record};
use crate::support::{bgtool, checked, fixture};

/// GNU Backgammon 1.07 analyzed this game, and rolled out two opening plays and the double.
const GNUBG: &str = "analyzed/gnubg.sgf";

fn stored(input: impl AsRef<[u8]>) -> Analysis {
    checked(input, Analysis::stored).unwrap()
}

fn thousandths(figure: impl Into<f64>) -> i64 {
    (1000.0 * figure.into()).round() as i64
}

/// Each decision's choices, losses and equities, and each roll's luck.
fn figures(analysis: &Analysis) -> Vec<String> {
    let decisions = analysis.decisions.iter().map(|decision| {
        let equity = thousandths(decision.best().evaluation.equity);
        format!(
            "{} for {}: {} {equity}",
            decision.made().choice,
            decision.best().choice,
            thousandths(decision.loss)
        )
    });
    decisions.chain(analysis.rolls.iter().map(|roll| thousandths(roll.luck).to_string())).collect()
}

#[test]
fn gnu_backgammons_figures_are_those_that_it_shows() {
    let analysis = stored(fixture(GNUBG));
    let shown = [
        "24/23 24/21 for 8/5 6/5: 266 241",
        "no double for no double: 0 36",
        "13/7 8/7 for 13/7 8/7: 0 -13",
        "double for no double: 355 -12",
        "take for take: 0 367",
        "8/4 6/4 for 23/21 13/9: 9 -146",
        "218",
        "-49",
        "36",
    ];
    assert_eq!(figures(&analysis), shown);

    let rolled = [analysis.decisions[0].best().evaluation, analysis.decisions[3].cube.unwrap().take.unwrap()];
    let sizes = rolled.map(|rolled| (rolled.source.games(), rolled.source.standard_error().map(thousandths)));
    assert_eq!(sizes, [(Some(36), Some(6)), (Some(36), Some(7))]);
}

#[test]
fn a_double_and_its_answer_share_the_analysis_on_either_node() {
    let cube = "DA[E ver 3 2C 1 0.0 1 0.7 0.1 0 0.05 0 0.45 0.8 0.7 0.1 0 0.05 0 0.45 0.9]";
    // Version 2 has one more setting, and was written with the user's decimal mark.
    let older = cube.replace("ver 3 2C", "ver 2 2C 0").replace('.', ",");
    for nodes in [format!("B[double]{cube};W[drop]"), format!("B[double];{older}W[drop]")] {
        let analysis = stored(format!("(;GM[6];W[31hefe];{nodes})"));
        assert_eq!(figures(&analysis), ["double for double: 0 900", "pass for take: 100 -900"]);
        assert_eq!(analysis.not_stored, 1);
    }
}

#[test]
fn a_damaged_figure_is_left_out_and_counted() {
    let damaged =
        fixture(GNUBG).replace("0.502771", "NaN").replace("[hdfd E", "[hdfd ?").replace("0.03597", "-inf");
    let analysis = stored(&damaged);
    assert_eq!([analysis.decisions.len(), analysis.rolls.len(), analysis.not_stored], [4, 2, 2]);
    let report = bgtool(&["analyze", "--stored"], &damaged).out;
    assert!(report.contains("2 decisions that the stored analysis has no figures for"), "{report}");
}

fn singles(figures: &[f32]) -> Vec<u8> {
    figures.iter().flat_map(|figure| figure.to_le_bytes()).collect()
}

/// A game of one poor play, whose better alternative XG has rolled out, and a double that is wrongly passed.
fn xg_file(is_trivial: bool) -> Vec<u8> {
    let start = Position::start();
    let after = |play: &str| start.play(Roll::new(3, 1).unwrap(), play).unwrap().after();
    let [best, made] = ["8/5 6/5", "24/20"].map(after);
    let turn = Turn { before: start, dice: [3, 1], steps: vec![(24, 21), (21, 20)] };
    let roll = xg::roll(&turn, &made)
        .int(120, 2)
        .position(192, &best, Player::White)
        .position(218, &made, Player::White)
        .int(1280, 100)
        .int(1284, 3)
        .bytes(1408, &singles(&[0.01, 0.12, 0.45, 0.55, 0.17, 0.02, 0.22]))
        .bytes(1436, &singles(&[0.01, 0.13, 0.5, 0.5, 0.12, 0.01, -0.02]))
        .bytes(2304, &[is_trivial.into()])
        .bytes(2320, &0.2_f64.to_le_bytes())
        .int(2344, 0);
    let chances = singles(&[0.0, 0.05, 0.3, 0.7, 0.1, 0.0]);
    let double = xg::cube(&made)
        .int(16, 1)
        .int(20, 0)
        .int(92, 1002)
        .bytes(124, &chances)
        .bytes(168, &chances)
        .bytes(152, &singles(&[0.7, 0.85, 1.0]));
    let game = Record::new(1).int(48, 1);
    let result = Record::new(4).who(24, Player::Black).int(28, 1);
    let records = xg::joined(&[xg::header(5), game, xg::cube(&start), roll, double, result]);
    let rollout = Record(vec![0; 2184]).int(84, 1296).bytes(2020, &singles(&[0.0098]));
    xg::file(&[("temp.xg", &records), ("temp.xgr", &rollout.0)], |entry| entry)
}

#[test]
fn xgs_figures_come_with_their_rollouts_and_its_own_count_of_decisions() {
    let analysis = stored(xg_file(false));
    let expected =
        ["24/20 for 8/5 6/5: 240 220", "double for double: 0 850", "pass for take: 150 -850", "200"];
    assert_eq!(figures(&analysis), expected);
    let [best, made] = [0, 1].map(|place| analysis.decisions[0].choices[place].evaluation);
    assert_eq!(<[f32; 5]>::from(best.chances), [0.55, 0.17, 0.02, 0.12, 0.01]);
    assert_eq!((best.source.games(), best.source.standard_error().map(thousandths)), (Some(1296), Some(5)));
    assert_eq!(
        made.source,
        Source::Program { program: Program::ExtremeGammon, method: Method::Search { depth: 3 } }
    );
    assert_eq!([false, true].map(|is_trivial| stored(xg_file(is_trivial)).players[0].play.decisions), [1, 0]);
}

#[test]
fn a_report_says_that_an_analysis_is_there_and_whose_it_shows() {
    let own = bgtool(&["analyze", "--level", "quick"], xg_file(false)).out;
    assert!(
        own.contains("There is an analysis by eXtreme Gammon in the record; --stored reports it."),
        "{own}"
    );
    let theirs = bgtool(&["analyze", "--stored"], xg_file(false)).out;
    assert!(theirs.contains("Analyzed by eXtreme Gammon") && theirs.contains("loses 0.240"), "{theirs}");

    let season =
        ["analyze", "--stored", "--json", "--player", "Alice", "-", "fixtures/analyzed", "fixtures/game.txt"];
    let run = bgtool(&season, xg_file(false));
    let report = run.json();
    assert_eq!(
        [&report["level"], &report["engine"]],
        [&Value::Null, &json!("GNU Backgammon and eXtreme Gammon")]
    );
    assert_eq!([&report["matches"][0]["stored"], &report["matches"][1]["stored"]], ["xg", "gnubg"]);
    assert_eq!(thousandths(report["season"]["player"]["loss"].as_f64().unwrap()), 240 + 150 + 631);
    assert!(run.status == 1 && run.err.contains("game.txt: holds no stored analysis"), "{run:?}");
}

#[test]
fn a_conversion_to_sgf_keeps_the_analysis_and_any_other_names_its_loss() {
    for original in [xg_file(false), fixture(GNUBG).into_bytes()] {
        let pseudonyms = ["A".to_owned(), "B".into()];
        for pseudonyms in [None, Some(&pseudonyms)] {
            let converted = checked(&original, |checked| checked.convert_with(Target::Sgf, None, pseudonyms));
            let [before, after] = [stored(&original), stored(&converted.text)];
            assert_eq!((figures(&after), after.program), (figures(&before), before.program));
            let games = |analysis: &Analysis| analysis.decisions[0].best().evaluation.source.games();
            assert_eq!((games(&after), converted.losses), (games(&before), vec![]));
        }
        let mat = checked(&original, |checked| checked.convert_with(Target::Mat, None, None));
        assert_eq!(mat.losses, ["left out: the stored analysis"]);
    }
    let copy = bgtool(&["convert", "--to", "sgf"], fixture(GNUBG)).out;
    let moves = |sgf: &str| sgf.lines().skip(1).map(str::to_owned).collect::<Vec<_>>();
    assert_eq!(moves(&copy), moves(&fixture(GNUBG)));
}

#[test]
fn our_analysis_reads_back_from_sgf() {
    // The conversion adds turns to the second of these, and the third has a beaver.
    for name in ["match", "legal-closed-board-no-entry", "money-session-beaver"] {
        let path = format!("fixtures/released/376542e/{name}.txt");
        let analyze = |format: &str| bgtool(&["analyze", &path, "--level", "quick", "--format", format], "");
        let ours = analyze("json").json();
        let read = bgtool(&["analyze", "--stored", "--json"], analyze("sgf").out).json();
        assert_eq!(read["engine"], "bgtool");
        for list in ["decisions", "rolls"] {
            let [ours, read] = [&ours, &read].map(|report| report["matches"][0][list].as_array().unwrap());
            assert!(!ours.is_empty() && ours.len() == read.len(), "{name}");
            for (ours, read) in ours.iter().zip(read) {
                let [ours_figure, read_figure] =
                    [ours, read].map(|it| it["loss"].as_f64().or(it["luck"].as_f64()).unwrap());
                assert!(
                    ours["made"] == read["made"] && (ours_figure - read_figure).abs() < 1e-4,
                    "{ours}\n{read}"
                );
            }
        }
    }
}

#[test]
fn sgf_marks_a_blunder_and_says_whom_a_joker_was_good_for() {
    let sgf = |text: &str| bgtool(&["analyze", "--level", "quick", "--format", "sgf"], text).out;
    // Only this roll wins the race for White.
    let joker = sgf("Position: XGID=-A-----------------d------:1:1:-1:00:0:0:0:0:10\nWhite 66: 6/off(4)\n");
    assert!(joker.contains("GW[2]") && !joker.contains("GB["), "{joker}");
    let blunder = sgf("White 31: 6/2\n");
    assert!(blunder.contains("[hefe E ver 3 ") && blunder.contains("BM[2]"), "{blunder}");
}
