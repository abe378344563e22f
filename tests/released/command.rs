//! Each command's flags, exit status and JSON keys, with the type of each value.

#![cfg(feature = "cli")]

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

const PROBLEM: &str = "5 1 1 1 2 1 3 1 4 2 1 3 1 3 2 3 3 3 4 5 1 5 2 5 3 5 4";

fn run(line: &str, input: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hupai"));
    command.args(line.split(' ')).env_remove("HUPAI_RULES");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// A key is a JSON pointer, then `$` for a string, `#` for a number, `?` for a truth value or `~` for null.
fn assert_keys(line: &str, input: &str, status: i32, keys: &str) {
    let (found, out) = run(&format!("{line} --json"), input);
    assert_eq!(found, status, "{line}");
    let record: Value = serde_json::from_str(out.lines().next().unwrap()).unwrap();
    for key in keys.split_whitespace() {
        let (pointer, mark) = key.split_at(key.len() - 1);
        let found = match record.pointer(&format!("/{pointer}")) {
            Some(Value::String(_)) => "$",
            Some(Value::Number(_)) => "#",
            Some(Value::Bool(_)) => "?",
            Some(Value::Null) => "~",
            _ => "nothing",
        };
        assert_eq!(found, mark, "{line}: {pointer}");
    }
}

#[test]
fn json_keys() {
    const TABLE: &str = "name$ purpose$ reachable_states# states# bytes# transitions/0/4# accepting/0#";
    let cases = [
        (
            "count --rules sichuan --void m --tiles 14 --held 1p --seen 2p",
            "rules$ void$ tiles# deals$ patterns$ total_deals$ total_patterns$ probability# forms/0/name$
             forms/0/deals$ forms/0/patterns$ overlap/deals$ overlap/patterns$",
        ),
        ("count --suits 1 --ranks 4 --honours 1 --melds 1", "deals$ patterns$ total_deals$ modulus~"),
        ("count --suits 1 --ranks 4 --honors 1 --melds 1 --modulus 7", "modulus$"),
        ("count --list --tiles 2 --style unicode", "hand$"),
        ("sample --shanten -1 --tiles 5 -n 2 --seed 1 --patterns --style chinese", "hand$"),
        ("sample --shanten 0 --tiles 4 --count 1", "hand$"),
        (
            "check --rules mcr 147m258p369s1122z* --max-splits 1 --style mpsz",
            "rules$ void~ hand$ win? forms/0$ more_splits? splits/0/form$ splits/0/melds/0/2$ splits/0/pairs/0$
             splits/0/singles/8$ splits/0/wildcards/0$",
        ),
        (
            "analyze 23m15z --seen 1m",
            "rules$ void~ hand$ shanten# by_form/0/name$ by_form/0/shanten# spare/0$ useful/0/tile$ useful/0/live#",
        ),
        (
            "analyze 23m155z",
            "discards/0/tile$ discards/0/shanten# discards/0/live# discards/0/useful/0/tile$
             discards/0/useful/0/live#",
        ),
        (
            "odds 23m55z --draws 2 --seen 1m",
            "rules$ void~ hand$ model$ wall# by_draw/1/draws# by_draw/1/wins$ by_draw/1/total$
             by_draw/1/probability# expected_draws$ mean_draws#",
        ),
        (
            "distribution --tiles 5 --held 1m --seen 2m",
            "rules$ void~ tiles# total_deals$ total_patterns$ by_shanten/0/shanten# by_shanten/0/deals$
             by_shanten/0/patterns$ mean_shanten#",
        ),
        ("tables", "tables/0/name$ tables/0/purpose$ tables/0/reachable_states# tables/0/states# tables/0/bytes#"),
        ("tables exact-riichi", &format!("{TABLE} starts/hand# tape/0$ tape/9~")),
        ("tables --rules taiwan --format json", &format!("{TABLE} starts/hand#")),
        ("tables contains-standard", &format!("{TABLE} starts/suit# starts/honours# costs/0/0#")),
        (
            "tables riichi --trace 124m",
            "name$ walks/0/start$ walks/0/accepted? walks/0/died_at$ walks/0/steps/0/tile$ walks/0/steps/0/copies#
             walks/0/steps/0/from# walks/0/steps/0/to#",
        ),
        ("completions bash", "shell$ script$"),
    ];
    for (line, keys) in cases {
        assert_keys(line, "", 0, keys);
    }
    if !cfg!(feature = "small") {
        assert_keys("tables", "", 0, "derived/0/name$ derived/0/bytes#");
    }
    assert_keys("check 12m", "", 1, "win? more_splits?");
    assert_keys("check -", "12m\n", 0, "line# rules$ void~ hand$ win?");
    assert_keys("analyze -", "1m\n", 0, "line# rules$ void~ hand$ shanten#");
    assert_keys("check -", "8z\n11m\n", 2, "line# error$");
    assert_keys("zjoi", PROBLEM, 0, "answer$ modulus$");
    assert_keys("zjoi - --exact", PROBLEM, 0, "answer$ modulus$ expected_draws$");
}

#[test]
fn exit_statuses() {
    let done = [
        "--help",
        "--version",
        "count",
        "check 11m",
        "analyze 12m",
        "odds 1m",
        "distribution --tiles 2",
        "sample --shanten 0 --tiles 2",
        "tables taiwan --format rows",
        "tables taiwan --format dot",
        "tables taiwan --format c",
        "tables taiwan --trace 12m",
        "completions zsh",
    ];
    let refused = [
        "nonsense",
        "count --tiles 12",
        "count --list --held 147m147p147s1234z",
        "check 8z",
        "analyze 123m",
        "odds 11m",
        "distribution --held 11111m",
        "sample --shanten 9 --tiles 2",
        "zjoi",
        "tables nonsense",
        "completions nonsense",
    ];
    for (lines, status) in [(&done[..], 0), (&["check 12m", "check 1m"], 1), (&refused, 2)] {
        for line in lines {
            assert_eq!(run(line, "").0, status, "{line}");
        }
    }
}
