//! `hupai tables`

use std::{env, fs, path::Path, process::Command};

use hupai::{Rules, parse_tiles, tables::Table};
use serde_json::json;

use crate::{json, run};

#[test]
fn every_automaton_is_listed_and_exported_whole() {
    let list = json("tables");
    assert_eq!(list["tables"].as_array().unwrap().len(), Table::all().count());
    for table in Table::all() {
        let (name, rows) = (table.name(), table.transitions());
        assert_eq!(json(&format!("tables {name}"))["transitions"], json!(rows));
        assert_eq!(run(&format!("tables {name}")).out.lines().count(), rows.len() + 4);

        let dot = run(&format!("tables {name} --format dot")).out;
        let labels =
            dot.split("label=\"").skip(1).map(|rest| rest.split('"').next().unwrap().split(',').count());
        let live_edges = rows.as_flattened().iter().filter(|&&next| Some(next) != table.dead_state());
        assert_eq!(labels.sum::<usize>(), live_edges.count(), "{name}");
    }
}

#[test]
fn a_trace_says_where_the_hand_died() {
    let walk = |hand| json(&format!("tables exact-riichi --trace {hand}"))["walks"][0].take();
    assert_eq!(walk("123m456p789s11122z")["accepted"], true);
    assert_eq!(walk("123m457p789s11122z")["died_at"], "6p");
    assert_eq!(walk("123m89p1789s11122z")["died_at"], "the gap after 9p");
    assert_eq!(json("tables distance-standard --trace 123m")["walks"].as_array().unwrap().len(), 4);
}

/// Rust links through a C compiler on these systems, so there is one.
#[cfg(unix)]
#[test]
fn a_c_program_checks_hands_with_the_header() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let mut source = String::new();
    for name in Table::all().map(Table::name) {
        fs::write(folder.join(format!("{name}.h")), run(&format!("tables {name} --format c")).out).unwrap();
        source += &format!("#include \"{name}.h\"\n");
    }
    source += "#include <stdio.h>
        int main(int count, char **words) {
            for (int word = 1; word < count; word++) {
                uint8_t counts[34];
                for (int kind = 0; kind < 34; kind++) counts[kind] = (uint8_t)(words[word][kind] - '0');
                printf(\"%d \", hupai_exact_riichi_accepts(counts));
            }
        }\n";
    fs::write(folder.join("check.c"), source).unwrap();
    let mut compiler = Command::new(env::var_os("CC").unwrap_or("cc".into()));
    compiler.current_dir(folder).args([
        "-std=c99",
        "-pedantic",
        "-Wall",
        "-Werror",
        "check.c",
        "-o",
        "check",
    ]);
    assert!(compiler.status().unwrap().success());

    let hands = ["123m456p789s11122z", "19m19p19s12345677z", "2288m114466p5555z", "89m1p456s77711122z"];
    let digits =
        hands.map(|hand| parse_tiles(Rules::RIICHI, hand).unwrap().map(|copies| copies.to_string()).concat());
    let output = Command::new(folder.join("check")).args(digits).arg("5".repeat(34)).output().unwrap();
    assert_eq!(output.stdout, b"1 1 0 0 -1 ");
}
