//! Runs every `console` block of the manual. `TRYCMD=overwrite cargo test --test manual` rewrites their output.

// `hupai tables` lists the wide table, so the manual is for the default build.
#![cfg(all(feature = "cli", not(feature = "small")))]

#[test]
fn the_manual_shows_what_the_commands_print() {
    trycmd::TestCases::new().env("HUPAI_RULES", "").case("README.md").case("docs/*.md");
}
