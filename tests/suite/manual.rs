//! The examples in the README and the docs, and the snapshots of the command line. `TRYCMD=overwrite` renews them.

#[test]
fn examples_and_snapshots_are_what_the_program_prints() {
    trycmd::TestCases::new()
        .case("README.md")
        .case("docs/*.md")
        .case("tests/snapshots/*.md")
        .env("BGTOOL_CACHE", support::text(&support::cache_folder()))
        .default_bin_name("bgtool");
}

#[test]
fn the_help_of_each_command_starts_with_its_description() {
    let overview = crate::support::bgtool(&["--help"], "").out;
    let listed =
        overview.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|line| line.trim().split_once("  ")).filter(|row| row.0 != "help").collect();
    assert_eq!(commands.len(), 18);
    for (command, description) in commands {
        assert!(
            crate::support::bgtool(&[command, "--help"], "").out.starts_with(description.trim()),
            "{command}"
        );
    }
}
