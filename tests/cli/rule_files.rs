//! `--rules FILE.toml`

use std::{fs, path::Path, process::Command};

use serde_json::json;

use crate::{assert_has, command, finish, json, run};

#[test]
fn every_command_takes_a_file() {
    let under = |line: &str| json(&format!("{line} --rules examples/rules/beginner.toml"));
    assert_has(&under("count"), json!({ "rules": "beginner", "deals": "1748756" }));
    assert_has(&under("check 1111p234p*"), json!({ "win": true }));
    assert_has(&under("check 1111p* --fifth-copy"), json!({ "win": true, "fifth_copy": true }));
    assert_has(&under("analyze 1357p --wild 7p"), json!({ "shanten": 0, "wild": ["7p"] }));
    assert_has(&under("calls 2345p 5p"), json!({ "win": true }));
    assert_has(&under("plan 1359p"), json!({ "wall": 32 }));
    assert_has(&under("odds 1359p --wild 9p"), json!({ "wall": 32 }));
    assert_eq!(under("distribution --tiles 7")["by_shanten"][1]["deals"], under("waits")["ready_deals"]);
    assert!(
        under("sample --shanten 1")["hand"].is_string()
            && under("count --list --held 1122337p")["hand"] == "11223377p"
    );
    assert_eq!(under("tables")["tables"][0]["name"], "exact-beginner");
    assert_eq!(under("tables --trace 11123456p")["walks"][0]["accepted"], true);
    assert_has(
        &json("check --rules examples/rules/honour-runs.toml 124z55m")["splits"][0],
        json!({ "groups": [["1z", "2z", "4z"], ["5m", "5m"]] }),
    );
    assert_has(
        &json("check --rules examples/rules/pair-258.toml 111m33p"),
        json!({ "forms": ["all-triplets"] }),
    );
    assert!(
        run("tables examples/rules/beginner.toml --format rust")
            .out
            .contains("static TRANSITIONS: [[u16; 5];")
    );
}

#[test]
fn a_name_stays_text() {
    let (folder, name) = (Path::new(env!("CARGO_TARGET_TMPDIR")), "*/ \"家\\\" /* ??/ {x}\\");
    let file = folder.join("names.toml");
    fs::write(&file, format!("name = '{name}'\n[[form]]\nname = '{name}'\nparts = [{{ of = 'pair' }}]"))
        .unwrap();
    let out = |line: &str| finish(command(line).arg("--rules").arg(&file).spawn().unwrap()).out;
    assert_has(
        &serde_json::from_str(&out("check 11m --json")).unwrap(),
        json!({ "rules": name, "forms": [name] }),
    );
    assert!(out("tables --format dot").contains(r#"digraph "exact-*/ \"家\\\" /* ??/ {x}\\" {"#));
    let source = out("tables --format rust");
    assert!(
        source.contains(&format!("name: {name:?}")) && source.parse::<proc_macro2::TokenStream>().is_ok()
    );
    if cfg!(unix) {
        fs::write(folder.join("names.c"), out("tables --format c")).unwrap();
        let options = ["-std=c99", "-Wall", "-Wno-unused", "-Werror", "-fsyntax-only", "names.c"];
        assert!(Command::new("cc").current_dir(folder).args(options).status().unwrap().success());
    }
}

/// Saves a rule file of these forms, and gives its path.
fn saved(name: &str, forms: &[(&str, &str)]) -> String {
    let form = |(name, parts): &(&str, &str)| format!("[[form]]\nname = '{name}'\nparts = [{parts}]\n");
    let path = format!("{}/{name}.toml", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, format!("name = '{name}'\n{}", forms.iter().map(form).collect::<String>())).unwrap();
    path
}

fn under(path: &str, line: &str) -> crate::Run {
    finish(command(line).arg("--rules").arg(path).spawn().unwrap())
}

#[test]
fn three_singles_do_not_print_as_a_run() {
    let forms =
        [("x", "{ of = 'run' }, { of = 'pair' }"), ("x", "{ count = 3, of = 'single' }, { of = 'pair' }")];
    let path = saved("either", &forms);
    let (mpsz, chinese) =
        (under(&path, "check 123m11z").out, under(&path, "check 123m11z --style chinese").out);
    assert!(mpsz.contains("  123m 11z\n") && mpsz.contains("  1m 2m 3m 11z\n"), "{mpsz}");
    assert!(chinese.contains("  一万 二万 三万 东东\n"), "{chinese}");
}

#[test]
fn no_two_tables_share_a_name() {
    let forms = [
        ("a", "{ of = 'pair' }"),
        ("a", "{ of = '12m' }"),
        ("a-2", "{ of = '13m' }"),
        ("A_2", "{ of = '14m' }"),
    ];
    let path = saved("twins", &forms);
    let list: serde_json::Value = serde_json::from_str(&under(&path, "tables --json").out).unwrap();
    let names: Vec<&str> =
        list["tables"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect();
    assert_eq!(
        (names.len(), names.iter().collect::<std::collections::BTreeSet<_>>().len()),
        (9, 9),
        "{names:?}"
    );
    for name in names {
        assert!(under(&path, &format!("tables {name}")).out.starts_with(&format!("{name}: ")));
    }
}

#[test]
fn a_regional_game_is_one_file() {
    let (hongzhong, flush) = ("--rules examples/rules/hongzhong.toml", "--rules examples/rules/flush.toml");
    let status = |flags: &str| run(&format!("check 1111m7z {hongzhong} {flags}")).status;
    let flags =
        ["", "--no-fifth-copy", "--no-wild", "--wild none", "--wild=", "--wild 2m", "--wild 7z --no-wild"];
    assert_eq!(flags.map(status), [0, 1, 1, 1, 1, 1, 2]);
    let lines = [json!({}), json!({ "fifth_copy": false }), json!({ "wild": null }), json!({ "wild": "" })];
    for (mut line, wins) in lines.into_iter().zip([true, false, false, false]) {
        line["hand"] = "1111m7z".into();
        let answer = crate::feed(&format!("check --json - {hongzhong}"), line.to_string().as_bytes()).out;
        assert_has(&serde_json::from_str(&answer).unwrap(), json!({ "win": wins }));
    }

    let waits = json(&format!("waits {flush} --called [123p][777p] --called 555z"));
    assert_has(&waits, json!({ "tiles": 4, "ready_deals": "24682" }));
    assert_has(&json("check 55z123m")["splits"][0], json!({ "groups": [["1m", "2m", "3m"], ["5z", "5z"]] }));
    let quad = json!({ "meld": "7777p", "concealed": true, "shanten": 0, "live": 3, "useful": [{ "tile": "8p", "live": 3 }] });
    assert_has(&json("analyze 123999m77778p456s"), json!({ "quads": [quad] }));
}
