//! The commands for a live game, and the words that keep an answer from misleading.

use serde_json::{Value, json};

use crate::{assert_has, command, feed, finish, json, run};

#[test]
fn answers_say_what_they_rest_on() {
    let cases = [
        ("analyze --rules riichi 46m456p1235789s11z --seen 5555m", "The wait after 5s is dead"),
        ("analyze --rules riichi 46m456p123789s11z --seen 5555m", "`hupai plan`"),
        ("odds 1m", "keeps every tile"),
        ("odds 1m", "4 called melds assumed"),
        ("check --rules taiwan 123m456p789s11122z", "1 called meld assumed"),
        ("analyze 23m55z[111z]", "2 called melds assumed"),
        ("count --tiles 13", "`hupai distribution`"),
        (
            "tables --rules sichuan --void m --trace 123m456p789s11122s",
            "Yet under sichuan (void m) this hand does not win",
        ),
        ("tables --trace 11m", "checks only the shapes"),
        ("tables exact-taiwan", "shortest input"),
        ("plan 23m55z", "This is a model"),
        ("plan 11m", "has won already"),
        ("waits --tiles 4", "counts 5 times"),
        ("waits --held 147m147p147s1234z", "No hand that fits is ready"),
    ];
    for (line, words) in cases {
        assert!(run(line).out.contains(words), "{line}");
    }
    assert!(!run("check 123m456p789s11122z").out.contains("assumed"));
    assert_eq!(run("check 1z* --max-splits 0").out.lines().count(), 1);
    assert_has(
        &json("check 11m[123p]{1111z}"),
        json!({ "called": [["1p", "2p", "3p"], ["1z", "1z", "1z", "1z"]], "assumed_melds": 2 }),
    );
}

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    let mut child = command("check 12m").stdout(closed_pipe()).spawn().unwrap();
    drop(child.stdin.take());
    assert_eq!(finish(child).status, 1);
}

/// The input of a process that has ended.
fn closed_pipe() -> std::process::ChildStdin {
    let mut reader = command("--version").spawn().unwrap();
    let pipe = reader.stdin.take().unwrap();
    finish(reader);
    pipe
}

#[test]
fn calls() {
    let calls = json("calls 34m19p555z 5m");
    assert_has(
        &calls["calls"][0],
        json!({ "meld": "345m", "shanten": 0, "discard": "1p", "live": 3, "forbidden": [] }),
    );
    assert_has(&calls["pass"], json!({ "shanten": 1 }));
    assert_has(&json("calls 2345m 5m"), json!({ "win": true }));
    assert_has(&json("calls 2345m 5m")["calls"][0], json!({ "shanten": 0, "forbidden": [] }));
    assert_has(&json("calls --rules riichi 2345m 5m"), json!({ "calls": [] }));
    assert_has(&json("calls --rules sanma 34p55z 5p"), json!({ "calls": [] }));
    assert_has(
        &json("analyze 13m456p789s11155z --improvements")["improvements"][0],
        json!({ "draw": "4m", "discard": "1m", "live": 8 }),
    );
}

#[test]
fn plan() {
    let plan = json("plan --rules riichi 46m456p1235789s11z --seen 5555m --detours 1");
    assert_has(&plan, json!({ "draws": 12, "detours": 1, "wall": 118 }));
    let dead_wait = plan["discards"].as_array().unwrap().iter().position(|it| it["tile"] == "5s").unwrap();
    assert!(
        dead_wait > 0 && (plan["discards"][dead_wait]["win"].as_f64().unwrap() - 0.230_002_6).abs() < 1e-6
    );
    assert_has(&json("plan 1m --draws 0"), json!({ "win": 0.0, "ready": 1.0 }));
}

#[test]
fn waits() {
    let waits = json("waits --rules riichi --seen 123345m2278p3456s1177z --safe 14m2p --safe 4s1z");
    assert_has(&waits, json!({ "ready_deals": "4607932004981" }));
    assert_has(&waits["waits"][1], json!({ "tile": "2m", "deals": "175116639756" }));
}

#[test]
fn a_json_line_has_options_of_its_own() {
    let lines = [
        (json!({ "hand": "23m55p", "seen": "11m" }), "analyze --rules sichuan --void s 23m55p --seen 11m"),
        (
            json!({ "hand": ["2m", "3m", "5p", "5p"], "void": "m" }),
            "analyze --rules sichuan --void m 23m55p --seen 4m",
        ),
        (
            json!({ "hand": tiles("23m55z").to_vec(), "rules": "Riichi", "wild": "5z", "seen": null }),
            "analyze --rules riichi --wild 5z 23m55z",
        ),
        (
            json!({ "hand": "1111p", "fifth-copy": true, "improvements": true }),
            "analyze --rules sichuan --void s --fifth-copy --improvements 1111p --seen 4m",
        ),
        (json!({ "hand": "23m55p" }), "analyze --rules sichuan --void s 23m55p --seen 4m"),
    ];
    let input: String = lines.iter().map(|(line, _)| format!("{line}\n")).collect();
    let batch = feed("analyze --json --rules sichuan --void s --seen 4m -", input.as_bytes());
    assert_eq!((batch.status, batch.out.lines().count()), (0, lines.len()));
    for (answer, (_, alone)) in batch.out.lines().zip(lines) {
        assert_has(&serde_json::from_str(answer).unwrap(), json(alone));
    }
    for (line, input, alone) in [
        ("calls", "34m19p555z 5m", "calls 34m19p555z 5m"),
        ("calls", r#"{"hand": "34m19p555z", "tile": "5m"}"#, "calls 34m19p555z 5m"),
        ("plan", r#"{"hand": "13m55z", "draws": 3, "detours": 0}"#, "plan 13m55z --draws 3 --detours 0"),
    ] {
        assert_has(
            &serde_json::from_str(&feed(&format!("{line} --json -"), input.as_bytes()).out).unwrap(),
            json(alone),
        );
    }
}

fn tiles(text: &str) -> hupai::Counts {
    hupai::parse_tiles(hupai::Rules::BASIC, text).unwrap()
}

#[test]
fn a_bad_json_line_names_its_cause_and_loses_no_other() {
    let lines = [
        (r#"{"hand": "11m", "rules": "examples/rules/flush.toml"}"#, "only a built-in name"),
        (r#"{"hand": "11m", "colour": 1}"#, "unknown key \"colour\""),
        (r#"{"hand": "11m", "max_splits": "many"}"#, "max_splits: invalid type"),
        (r#"{"hand": "11m", "max_splits": 100001}"#, "from 0 to 100000"),
        (r#"{"rules": "mcr"}"#, "needs the key \"hand\""),
        (r#"{"hand": "11m""#, "not a JSON object"),
        ("35p789m66z # 4444P 123s", "the comment reads as melds"),
        ("{1111m}22z # 14m", ""),
        ("123m456p789s11122z # 123s", ""),
    ];
    let run = feed("check --json -", lines.map(|(line, _)| line).join("\n").as_bytes());
    assert_eq!((run.status, run.out.lines().count()), (2, lines.len()));
    for (answer, (line, cause)) in run.out.lines().zip(lines) {
        let answer: Value = serde_json::from_str(answer).unwrap();
        assert!(
            answer["error"]
                .as_str()
                .map_or(cause.is_empty(), |error| !cause.is_empty() && error.contains(cause)),
            "{line}: {answer}"
        );
    }
}

#[test]
fn a_drawn_tile_is_no_longer_live() {
    let answer = json("analyze 123m456p789s111z5z --seen 5z --improvements");
    let improvements = answer["improvements"].as_array().unwrap();
    assert_has(&improvements[0], json!({ "draw": "1m", "live": 6 }));
    assert_eq!(improvements[0]["useful"][0], json!({ "tile": "1m", "live": 2 }));
    for improvement in improvements {
        let live = improvement["useful"].as_array().unwrap().iter().map(|it| it["live"].as_u64().unwrap());
        assert_eq!(improvement["live"], live.sum::<u64>());
    }
}

#[test]
fn a_call_shows_the_shanten_that_its_discard_leaves() {
    assert_has(&json("calls 456m789p123s5566z 5z")["calls"][0], json!({ "shanten": 0 }));
    let texts = [run("calls 456m789p123s5566z 5z").out, feed("calls -", b"456m789p123s5566z 5z").out];
    assert!(texts[0].contains("555z        0") && texts[1].contains("555z shanten 0"), "{texts:?}");
}

#[test]
fn an_option_counts_wherever_it_is_taken() {
    let cases = [
        ("tables --trace 1m7z --json", "--wild 7z", ""),
        ("tables --trace 1111m7z --wild 7z --json", "--fifth-copy", ""),
        ("tables --rules sichuan --trace 11m --json", "--void m", ""),
        ("check -", "--max-splits 1", "11m"),
        ("count --list --tiles 2 --json", "--style unicode", ""),
        ("sample --shanten 0 --tiles 1 --seed 1 --json", "--style unicode", ""),
        ("waits --tiles 1 --json", "--style chinese", ""),
        ("calls 1m 1m --json", "--style chinese", ""),
        ("check 1m --json", "--style chinese", ""),
        ("analyze 1m --json", "--style chinese", ""),
        ("plan 1m --json", "--style chinese", ""),
        ("odds 1m --json", "--style chinese", ""),
    ];
    for (line, option, input) in cases {
        let [without, with] = [line, &format!("{line} {option}")].map(|line| feed(line, input.as_bytes()));
        assert!(with.err.is_empty() && with.out != without.out, "{line} {option}: {}", with.err);
    }
    assert_has(&json("check 11m --style chinese"), json!({ "hand": "11m", "styled": "一万一万" }));
}
