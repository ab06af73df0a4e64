//! The examples in the README and the docs, and the snapshots of the command line. `TRYCMD=overwrite` renews them.

#[test]
fn examples_and_snapshots_are_what_the_program_prints() {
    trycmd::TestCases::new()
        .case("README.md")
        .case("docs/*.md")
        .case("tests/snapshots/*.md")
        .env("BGTOOL_CACHE", crate::support::CACHE)
        .default_bin_name("bgtool");
}
