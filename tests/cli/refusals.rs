//! Bad input gets status 2 and a message that names the cause.

use crate::{command, feed, finish, run};

#[test]
fn each_refusal_names_its_cause() {
    let cases = [
        ("check 11111m", "column 5: five copies of 1m"),
        ("check 123m", "3 tiles"),
        ("check --rules sanma 22m", "2m is not in the sanma tile set"),
        ("check --rules chess 22m", "possible values: basic"),
        ("check --void m 22m", "only sichuan"),
        ("analyze 1m[111m] --seen 1m", "five copies of 1m"),
        ("analyze 1m --seen *", "--seen: column 1: a wildcard"),
        ("count --held 111m --seen 11m", "five copies of 1m"),
        ("count --held 123m*", "--held: column 5: a wildcard"),
        ("count --held 123456789m123456p", "15 tiles are held"),
        ("count --held 147m147p147s1234z --list", "no winning hand"),
        ("count --suits 1001 --ranks 9 --melds 4", "suits must be from 0 to 1000"),
        ("count --suits 3 --ranks 9 --melds 101", "melds must be from 0 to 100"),
        ("count --suits 3 --ranks 9", "--melds"),
        ("count --modulus 7", "--suits"),
        ("count --suits 3 --ranks 9 --melds 4 --modulus 0", "--modulus"),
        ("count --suits 3 --ranks 9 --melds 4 --held 1m", "--held"),
        ("odds 11m", "3n + 1"),
        ("odds 123m*", "wildcards"),
        ("odds 1m --draws 136", "from 1 to 135"),
        ("odds 1z --rules examples/rules/beginner.toml", "not in the beginner tile set"),
        (
            &format!(
                "odds 1p --rules examples/rules/beginner.toml --draws 1 --seen 111p{}",
                "23456789p".repeat(4)
            ),
            "the wall is empty",
        ),
        ("count --rules no-such.toml", "no-such.toml"),
        ("count --rules Cargo.toml", "Cargo.toml: line"),
        ("count --wild 123m", "at most two kinds"),
        ("distribution --fifth-copy", "fifth copy"),
        ("distribution --rules examples/rules/beginner.toml --tiles 11", "at most 8 tiles"),
        ("calls 1m", "the discard is missing"),
        ("calls 1111m 1m", "five copies of 1m"),
        ("plan 1m --draws 31", "--draws must be from 0 to 30"),
        ("plan 34568m2357p45688s --memory 0", "lower --detours"),
        ("waits --tiles 14", "3n + 1"),
        ("waits --rules sanma --safe 2m", "2m is not in the sanma tile set"),
        ("tables --format rust", "takes a rule file"),
        ("distribution --tiles 12", "12 tiles"),
        ("sample --tiles 13 --shanten -1", "no hand of 13 tiles"),
        ("sample --rules riichi --shanten 7", "no hand of 14 tiles"),
        ("tables nonsense", "no automaton is named"),
        ("tables waiting-riichi", "generated/waiting_riichi.rs"),
        ("tables fifth-copy-basic", "layout is private"),
        ("tables examples/rules/beginner.toml --wild 7p --format json", "change no table"),
        ("tables examples/rules/beginner.toml --fifth-copy --format rust", "change no table"),
        ("tables --rules sichuan --void m", "change no table"),
        ("tables distance-standard --wild 7z --trace 11m", "change no table"),
        ("tables exact-mcr --rules riichi", "no table of riichi"),
        ("tables contains-standard --rules examples/rules/flush.toml", "no table of flush"),
        ("count --style chinese", "only with --list"),
        ("count --suits 3 --ranks 9 --melds 4 --style chinese", "--style"),
        ("zjoi no-such-file", "no-such-file"),
        ("zjoi", "line 1: too few numbers"),
    ];
    for (line, cause) in cases {
        let run = run(line);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{line}");
        assert!(run.err.starts_with("error: ") && run.err.contains(cause), "{line}: {}", run.err);
    }
}

#[test]
fn typed_text_cannot_steer_the_terminal() {
    let typed = "\u{1b}]0;title\u{7}\u{9b}2J\u{202e}";
    let in_arguments = ["check", "check 1m --rules", "count --seen", "tables", "zjoi", ""];
    let from_arguments = in_arguments.map(|line| run(&format!("{line} {typed}")));
    let from_input = ["check -", "check - --json", "zjoi"].map(|line| feed(line, typed.as_bytes()));
    for run in from_arguments.into_iter().chain(from_input) {
        assert_eq!(run.status, 2);
        assert!(!(run.out + &run.err).contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{}", run.err);
    }
}

#[test]
fn a_line_break_in_a_refused_option_is_not_echoed() {
    for line in ["check 1m --rules", "check 1m --style", "count --tiles", "check 1m --void", "zjoi", ""] {
        let run = finish(command(line).arg("first\nsecond.toml").spawn().unwrap());
        assert!(run.status == 2 && !run.err.contains("\nsecond"), "{}", run.err);
    }
}
