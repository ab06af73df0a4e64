//! Names and tags stay text in every output.

use crate::support::bgtool;

fn record(name: &str) -> String {
    format!(
        "; [Event \"{name}\"]\n5 point match\n Game 1\n {name} : 0                    Bruno : 0\n  1) 31: 9/6 6/5  ; {name}\n"
    )
}

#[test]
fn no_terminal_escape_gets_through() {
    let commands: [&[&str]; 9] = [
        &["check"],
        &["check", "--format", "concise"],
        &["positions"],
        &["summary"],
        &["stats"],
        &["show"],
        &["fix", "-"],
        &["diff", "fixtures/game.txt", "-"],
        &["summary", "--format", "csv"],
    ];
    for command in commands {
        let run = bgtool(command, record("Al\x1b[2J\u{9b}\u{202e}ice"));
        let shown = run.out + &run.err;
        assert!(
            shown.contains("ice") && !shown.contains(['\x1b', '\u{9b}', '\u{202e}']),
            "{command:?}: {shown}"
        );
    }
}

#[test]
fn no_csv_cell_starts_a_formula() {
    for (command, name) in ["check", "positions", "summary", "stats"]
        .into_iter()
        .zip(["=SUM(A1)", "+SUM(A1)", "-SUM(A1)", "@SUM(A1)"])
    {
        let sheet = bgtool(&[command, "--format", "csv"], record(name)).bytes;
        let cells: Vec<String> = csv::Reader::from_reader(&sheet[..])
            .records()
            .flat_map(|row| row.unwrap().iter().map(String::from).collect::<Vec<_>>())
            .collect();
        assert!(
            cells.iter().any(|cell| cell.starts_with(&format!("'{name}")))
                && !cells.iter().any(|cell| cell.starts_with(name)),
            "{command}"
        );
    }
}

#[test]
fn no_workflow_command_is_injected() {
    let json = r#"{"schema":1,"format":"bgtool-record","matches":[{"players":["A\n::add-mask::%0A ##[x]","B"],"games":[{"actions":[{"dice":[3,1],"play":"9/6 6/5"}]}]}]}"#;
    let out = bgtool(&["check", "--format", "github"], json).out;
    assert!(
        out.lines().count() == 2
            && out.lines().all(|line| line.contains(" file=-,line=1,"))
            && out.contains("%250A")
            && !out.contains("##["),
        "{out}"
    );
}

#[test]
fn no_markup_gets_into_a_picture() {
    for command in ["show", "summary"] {
        let svg = bgtool(&[command, "--format", "svg"], record("<b>&</text>")).out;
        assert!(svg.contains("&lt;b&gt;&amp;&lt;/text&gt;") && !svg.contains("<b>"), "{command}");
    }
}

#[test]
fn tables_fit_eighty_columns_whatever_the_names() {
    for command in [&["positions"][..], &["positions", "--facts"], &["summary"], &["stats"], &["show"]] {
        for name in ["very-long-names.mat", "shift-jis.mat"] {
            let out = bgtool(
                &[command, &["-"]].concat(),
                std::fs::read(crate::support::root().join("fixtures/saved").join(name)).unwrap(),
            )
            .out;
            assert_eq!(
                out.lines().find(|line| textwrap::core::display_width(line) > 80),
                None,
                "{command:?}"
            );
        }
    }
}

#[test]
fn colour_is_only_there_when_asked_for() {
    assert!(bgtool(&["show", "start"], "").out.is_ascii());
    assert!(bgtool(&["show", "start", "--color", "always"], "").out.contains("\x1b["));
}
