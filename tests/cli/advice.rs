//! Ties, furiten and good waits.

use serde_json::{Value, json};

use crate::{feed, json, run};

#[test]
fn text_and_json_have_one_order_of_discards() {
    let command = "analyze --rules riichi 44578m489p4589s15z";
    let (text, answer) = (run(command).out, json(command));
    let in_text = Vec::from_iter(text.lines().skip(4).map(|line| &line[..2]));
    assert_eq!(in_text[..2], ["1z", "5z"]);
    assert!(answer["discards"].as_array().unwrap().iter().map(|it| it["tile"].as_str().unwrap()).eq(in_text));
}

#[test]
fn a_refusal_names_the_flag_that_mends_it() {
    assert!(run("odds --rules examples/rules/hongzhong.toml 23m55s").err.contains("--no-fifth-copy"));
    assert!(run("waits --rules examples/rules/hongzhong.toml").err.contains("--no-wild"));
    assert_eq!(run("odds --rules examples/rules/hongzhong.toml 23m55s --no-fifth-copy").status, 0);
}

#[test]
fn a_wait_on_an_own_discard_is_furiten() {
    for command in ["analyze", "plan"] {
        let ask = |rest: &str| json(&format!("{command} --rules riichi {rest}"));
        let marks = |answer: Value| {
            let ready = answer["discards"].as_array().unwrap().iter().filter(|it| it["shanten"] == 0);
            ready
                .map(|it| (it["tile"].as_str().unwrap().to_owned(), it["furiten"].clone()))
                .collect::<Value>()
        };
        assert_eq!(marks(ask("235m456p789s11122z --discarded 1m")), json!({ "5m": true, "2m": false }));
        assert_eq!(ask("23m456p789s11122z --discarded 4m")["furiten"], true);
        assert_eq!(ask("23m456p789s11122z --seen 4m")["furiten"], false);
        assert_eq!(ask("29m456p789s11122z --discarded 4m").get("furiten"), None);
        assert!(run(&format!("{command} 235m456p789s11122z --discarded 1m")).out.contains("furiten"));
    }
    let [discarded, seen] =
        ["--discarded", "--seen"].map(|option| json(&format!("plan 23m456p789s11122z {option} 44m")));
    assert_eq!(discarded["win"], seen["win"]);
    assert_eq!(json("analyze 123m456p789s11122z")["discards"][0]["furiten"], true);
}

#[test]
fn a_plan_with_no_detour_says_that_it_is_low() {
    let text = |detours| run(&format!("plan 34568m2357p45688s --detours {detours}")).out;
    assert!(text(0).contains("low estimate") && !text(1).contains("low estimate"));
}

#[test]
fn waits_takes_a_weight_and_json_lines() {
    let lines = b"{\"safe\": \"6m\"}\n4m\n{\"called\": \"[555z]\", \"seen\": \"11m\"}\n";
    let batch = feed("waits --rules riichi --json -", lines);
    let records: Vec<Value> = batch.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(records[0]["waits"], json("waits --rules riichi --safe 6m --good-waits 5")["waits"]);
    assert!(records[0]["waits"][2]["probability"].as_f64() < records[0]["waits"][9]["probability"].as_f64());
    assert!(records[1]["error"].as_str().unwrap().contains("JSON object"));
    assert_eq!(records[2]["waits"], json("waits --rules riichi --called [555z] --seen 11m")["waits"]);
    assert_eq!((batch.status, run("waits --good-waits 0").status), (2, 2));
}
