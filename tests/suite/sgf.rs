//! What GNU Backgammon's SGF can say.

use crate::support::{bgtool, checked, found, games};

#[test]
fn only_the_main_line_is_the_game() {
    let sgf = "(;FF[4]GaMe[6]PW[A\\]n]RE[W+1R];W[31hefe]A[0][x] (;B[61lrqr]C[a (;) b]) (;B[21abcd]))";
    assert_eq!(
        games(sgf),
        ["Game 1", "White 31: 8/5 6/5", "Black 61: 13/7 8/7", "Black resigns single", "White wins 1"]
    );
    let (players, losses) = checked(sgf, |checked| {
        (checked.summary().players, checked.convert_with(bgtool::Target::Mat, None, None).losses)
    });
    assert_eq!(
        (&*players[0], losses),
        ("A]n", vec!["left out: the stored analysis".to_owned(), "left out: the variations".into()])
    );
}

#[test]
fn a_second_double_is_a_beaver_and_a_third_a_raccoon() {
    let sgf = "(;GM[6]RE[W+8R];W[31hefe];B[double];W[double];B[double];W[take];B[61lrqr])";
    assert_eq!(games(sgf)[2..5], ["Black doubles to 2", "White beavers to 4", "Black raccoons to 8"]);
    assert_eq!(found(sgf), [""; 0]);
}

#[test]
fn a_saved_position_is_put_together_from_its_nodes() {
    let sgf = "(;GM[6]RU[Jacoby]MI[length:0][game:0][ws:1][bs:3];PL[B]DI[66];CP[w];CV[4];PL[W]AE[a:y]AW[b][b][y]AB[x][w])";
    assert_eq!(found(sgf), [""; 0]);
    assert_eq!(
        bgtool(&["show", "--json", "--index", "2"], sgf).json()["position"]["xgid"],
        "XGID=aAA--------------------b--:2:-1:1:66:3:1:1:0:10"
    );
}

#[test]
fn a_broken_file_is_refused_with_its_line() {
    for (sgf, reason) in [
        ("(;GM[6]\n;W[31hefe]", "line 2: the SGF is cut short"),
        ("(;GM[6]\n;W[31he", "line 2: the SGF property at \"W[31he\""),
        ("(;GM[6];W[31hefe])\n;B[61lrqr])", "moves outside the brackets"),
        ("(;GM[1];W[aa])", "without a backgammon game"),
        ("(;GM[6];AE[a:y]AW[x]AB[x])", "both colours"),
    ] {
        let run = bgtool(&["check"], sgf);
        assert!(run.status == 2 && run.err.contains(reason), "{run:?}");
    }
}

#[test]
fn the_matches_of_a_long_file_are_numbered_and_mended_throughout() {
    use crate::support::{bgtool, fixture};

    let sgf = |name: &str| bgtool(&["convert", "--to", "sgf", "--force"], fixture(name)).out;
    let sound = sgf("match.mat").repeat(600);
    let faulty = sgf("rules/one-finding-mistyped-dice.mat");
    let report = bgtool(&["check", "--json"], format!("{sound}{faulty}")).json();
    assert_eq!([&report["totals"]["matches"], &report["files"][0]["findings"][0]["match"]], [601, 601]);
    let fixed = |text: &str| bgtool(&["fix", "-", "-o", "-"], text).out;
    assert!(fixed(&format!("{faulty}{sound}{faulty}")) == format!("{0}{sound}{0}", fixed(&faulty)));
}
