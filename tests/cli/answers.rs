//! The JSON keys and exit statuses that programs rely on.

use std::{fs, path::Path};

use serde_json::json;

use crate::{PROBLEM, assert_has, command, feed, finish, json, run};

#[test]
fn count() {
    let forms = json!([
        { "name": "standard", "deals": "11353128141498", "patterns": "11498658" },
        { "name": "seven-pairs", "deals": "1569298171584", "patterns": "16417104" },
    ]);
    let totals =
        json!({ "deals": "12921107873904", "patterns": "27907824", "total_deals": "4250305029168216000" });
    assert_has(&json("count"), totals);
    assert_has(&json("count"), json!({ "rules": "basic", "forms": forms }));
    assert_has(
        &json("count --rules riichi --held 一二三万 --held 白白 --seen 19m19p19sESWN"),
        json!({ "deals": "402494524" }),
    );
    assert_has(
        &json("count --suits 1000 --ranks 1000 --melds 5 --modulus 1000000007"),
        json!({ "patterns": "107662178" }),
    );
    assert_has(
        &json("count --suits 3 --ranks 9 --honours 7 --melds 4"),
        json!({ "deals": "11353128141498" }),
    );
    assert_eq!(run("count --list --held 123m456p789s11z23m").out, "122334m456p789s11z\n112233m456p789s11z\n");
}

#[test]
fn check() {
    let expected = json!({ "hand": "456p789s22z[1111z][123m]", "win": true, "forms": ["standard"] });
    assert_has(&json("check 22z 987s 406p (EEEE) [213m]"), expected);
    assert_has(
        &json("check 13m*55z")["splits"][0],
        json!({ "groups": [["1m", "2m", "3m"], ["5z", "5z"]], "wildcards": ["2m"] }),
    );
    assert_has(&json("check ************** --max-splits 2"), json!({ "win": true, "more_splits": true }));
    assert_has(&json("check 12m"), json!({ "win": false, "forms": [] }));
    assert_eq!(
        ["check 11m", "check 12m", "check 1m", "check 123m"].map(|line| run(line).status),
        [0, 1, 1, 2]
    );
}

#[test]
fn analyze() {
    let useful = json!([{ "tile": "1m", "live": 1 }, { "tile": "4m", "live": 3 }]);
    assert_has(&json("analyze 23m55z[456m] --seen 111m"), json!({ "shanten": 0, "useful": useful }));
    let best = json!({ "tile": "9s", "shanten": 0, "useful": useful });
    assert_has(&json("analyze 23m9s55z[456m] --seen 111m")["discards"][0], best);
}

#[test]
fn odds() {
    let odds = json("odds --rules riichi 123m456p789s1122z");
    assert_has(&odds["by_draw"][1], json!({ "draws": 2, "wins": "482", "total": "7503" }));
    assert_eq!((&odds["wall"], odds["by_draw"].as_array().unwrap().len()), (&json!(123), 18));
    assert_has(&json("odds 1m --draws 135")["by_draw"][134], json!({ "wins": "1", "total": "1" }));

    let thrice = |suit| format!("111222333444555666777888999{suit}");
    let hopeless = format!("odds --rules sichuan --void m 1m --seen {}{}", thrice('p'), thrice('s'));
    assert_has(&json(&hopeless), json!({ "expected_draws": null }));
    assert!(run(&hopeless).out.contains("no expected number"));
}

#[test]
fn zjoi() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("problem.txt");
    fs::write(&file, PROBLEM).unwrap();
    assert_eq!(finish(command("zjoi").arg(file).spawn().unwrap()).out, "570425346\n");
    assert_eq!(feed("zjoi --exact", PROBLEM.as_bytes()).out, "10/7\n");
    let answer = serde_json::from_str(&feed("zjoi --exact --json", PROBLEM.as_bytes()).out).unwrap();
    assert_has(&answer, json!({ "answer": "570425346", "expected_draws": "10/7" }));
}

#[test]
fn distribution() {
    let rows = json!([
        { "shanten": -1, "deals": "204", "patterns": "34" },
        { "shanten": 0, "deals": "8976", "patterns": "561" },
    ]);
    assert_has(&json("distribution --tiles 2"), json!({ "total_deals": "9180", "by_shanten": rows }));
}

/// Any platform that orders or draws differently fails here.
#[test]
fn a_seed_fixes_the_sample() {
    let line = "sample --rules riichi --tiles 13 --shanten 0 -n 2";
    assert_eq!(run(&format!("{line} --seed 7")).out, "345789m567p3459s\n7788m22p4455s266z\n");
    assert_ne!(run(line).out, run(line).out);
}

#[test]
fn the_rule_set_comes_from_the_flag_then_the_environment() {
    let with = |value, line| finish(command(line).env("HUPAI_RULES", value).spawn().unwrap());
    assert!(with("Riichi", "check 11m").out.contains("under riichi"));
    assert!(with("riichi", "check 11m --rules MCR").out.contains("under mcr"));
    assert!(with("", "check 11m").out.contains("under basic"));
    assert!(with("nonsense", "check 11m").err.contains("HUPAI_RULES"));
    assert_eq!(with("riichi", "count --suits 1 --ranks 4 --melds 1").status, 0);
}

#[test]
fn every_shell_gets_completions() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}")).out.contains("distribution"), "{shell}");
    }
}
