//! `hupai tables`, `hupai generate` and `hupai count --trace`

use std::{collections::BTreeMap, env, fs, path::Path, process::Command};

use hupai::{Counts, Hand, Rules, parse_tiles, tables::Table};
use serde_json::{Value, json};

use crate::{
    PROBLEM, assert_has, feed, json,
    reference::{Dealer, example},
    run,
};

#[test]
fn every_automaton_is_listed_and_exported_whole() {
    let list = json("tables");
    assert_eq!(list["tables"].as_array().unwrap().len(), Table::all().count());
    for table in Table::all() {
        let (name, rows) = (table.name(), table.transitions());
        assert_eq!(json(&format!("tables {name}"))["transitions"], json!(rows));
        assert_eq!(
            run(&format!("tables {name}")).out.lines().count(),
            rows.len() + 4 + usize::from(table.reads_one_group())
        );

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

fn numbers(list: &Value) -> Vec<Option<usize>> {
    list.as_array().unwrap().iter().map(|number| number.as_u64().map(|number| number as usize)).collect()
}

/// The recipe of docs/generate.md, for one table.
fn missing_by_json(table: &Value, counts: &Counts, size: usize) -> Option<usize> {
    let shares = &table["shares"];
    let of_goal = |goal: &Value| {
        let mut least = BTreeMap::from([(0, 0)]);
        for (group, start) in [&counts[..], &[0, 0]].concat().chunks(9).zip(numbers(&goal["starts"])) {
            let step =
                |state: usize, &copies: &u8| numbers(&table["transitions"][state])[usize::from(copies)];
            let costs = numbers(&shares["costs"][group.iter().try_fold(start?, step)?]);
            for (before, so_far) in std::mem::take(&mut least) {
                for (sum, cost) in numbers(&shares["sums"][before]).into_iter().zip(&costs) {
                    if let (Some(sum), Some(cost)) = (sum, cost) {
                        let known = least.entry(sum).or_insert(usize::MAX);
                        *known = (so_far + cost).min(*known);
                    }
                }
            }
        }
        least.get(&(goal["share"].as_u64()? as usize)).copied()
    };
    shares["goals"].as_array().unwrap().iter().filter(|goal| goal["size"] == size).filter_map(of_goal).min()
}

#[test]
fn the_json_tables_give_the_shanten_as_the_manual_says() {
    let files = ["eight-pairs", "flush"]
        .map(|name| (format!("examples/rules/{name}.toml"), example(name).compile().unwrap()));
    for (name, rules) in Rules::all().map(|rules| (rules.name().to_owned(), rules)).chain(files) {
        let exported = |table: &Table| run(&format!("tables {} --rules {name} --json", table.name())).out;
        let tables = Table::of(rules).filter(|table| table.name().starts_with("distance"));
        let tables: Vec<Value> =
            tables.filter_map(|table| serde_json::from_str(&exported(table)).ok()).collect();
        let (mut dealer, kinds) = (Dealer::new(3), rules.kinds().bits());
        for round in 0..60 {
            let size = rules.win_size() - round % 2 - 3 * (round % 3);
            let counts = dealer.take(&std::array::from_fn(|kind| 4 * (kinds >> kind & 1) as u8), size);
            let hand = Hand::new(rules, &counts).unwrap();
            let missing =
                tables.iter().filter_map(|table| missing_by_json(table, &counts, size / 3 * 3 + 2)).min();
            assert_eq!(missing, Some((hand.shanten() + 1) as usize), "{hand:?}");
        }
    }
}

#[test]
fn an_exact_table_says_what_a_reader_needs() {
    let table = json("tables sanma");
    assert_eq!((&table["win_size"], table["kinds"].as_array().unwrap().len()), (&json!(14), 27));
    let end =
        json("tables riichi --trace 112233m445566p77z")["walks"][0]["steps"][42]["to"].as_u64().unwrap();
    assert_eq!(table["forms"][end as usize], json!(["standard", "seven-distinct-pairs"]));
    let words = "standard: pair taken | no pair yet; two runs need two more | seven-distinct-pairs: 7 of 7 pairs taken";
    assert_eq!(table["descriptions"][end as usize], words);
    assert!(run("tables riichi --trace 11m").out.lines().count() < 10);
}

#[test]
fn the_layers_of_a_count_end_on_its_total() {
    for options in
        ["--rules docs/toy.toml", "--rules sichuan --held 12m", "--rules sanma --tiles 8 --seen 11p"]
    {
        let count = json(&format!("count --trace {options}"));
        let cells = count["layers"].as_array().unwrap().last().unwrap()["cells"].as_array().unwrap();
        let deals = |cell: &Value| cell["deals"].as_str().unwrap().parse::<u128>().unwrap();
        assert_eq!(cells.iter().filter(|cell| cell["win"] == true).map(deals).sum::<u128>(), deals(&count));
    }
    assert!(run("count --trace --wild 7z").err.contains("wild kinds"));
}

#[test]
fn the_header_of_a_generated_file_makes_it_again() {
    for options in [
        "sichuan --void p --lang go",
        "riichi --lang c --small",
        "taiwan --lang js --name house",
        "examples/rules/hongzhong.toml --no-fifth-copy --lang java --package a.b",
    ] {
        let source = run(&format!("generate --rules {options}")).out;
        let again = source.lines().find_map(|line| line.strip_prefix("// To make it again: hupai ")).unwrap();
        assert_eq!(run(again).out, source);
    }
    for refused in ["c --json", "go --small", "c --name hupai", "java --package java.game", "cobol"] {
        assert_eq!(run(&format!("generate --lang {refused}")).status, 2, "{refused}");
    }
}

#[test]
fn a_generated_file_is_saved_whole_or_not_at_all() {
    use std::fs;
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("saved");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let save = |options: &str, name: &str| {
        run(&format!("generate {options} --output {}", folder.join(name).display()))
    };
    assert_eq!(
        (save("--lang lua", "house.lua").status, save("--lang lua", "house.lua").out),
        (0, String::new())
    );
    assert_eq!(save("--lang lua --small", "house.lua").status, 2);
    assert_eq!(fs::read_to_string(folder.join("house.lua")).unwrap(), run("generate --lang lua").out);

    fs::copy("examples/rules/beginner.toml", folder.join("own.toml")).unwrap();
    let own = format!("--lang c --rules {}", folder.join("own.toml").display());
    for (options, name, cause) in [
        (own.as_str(), "own.toml", "the rule file"),
        ("--lang java", "House.java", "Basic.java"),
        ("--lang c", "", "no plain file"),
        ("--lang c", "nowhere/house.h", "nowhere"),
    ] {
        assert!(save(options, name).err.contains(cause), "{cause}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn the_states_of_group_tables_and_of_the_contest_have_words() {
    let words = |table: &str, hand: &str, step: usize| {
        json(&format!("tables {table} --trace {hand}"))["walks"][0]["steps"][step]["description"].clone()
    };
    assert_eq!(words("contains-standard", "1123m", 8), "has 1 meld | 1 pair");
    assert_eq!(words("contains-standard", "1123m", 2), "suit 1123, 6 left: has 1 meld | 1 pair");
    let state = |hand: &str, step: usize| {
        json(&format!("tables contains-zjoi --trace {hand}"))["walks"][0]["steps"][step]["to"].clone()
    };
    assert_eq!(state("111222m", 1), state("111333m", 2));
    assert_eq!(words("contains-seven-pairs", "11223m", 8), "has 2 pairs");
    assert_eq!(words("distance-seven-pairs", "11223m", 8), "has 2 pairs; lacks 1 for 3 pairs");
    assert_eq!(
        words("contains-zjoi", "111m", 1),
        "no pair yet; 1 of 4 melds taken | pair taken; 0 of 4 melds taken | 1 of 7 pairs taken"
    );
}

#[test]
fn the_contest_trace_adds_up_to_the_answer() {
    let traced = |problem: &str| -> Value {
        serde_json::from_str(&feed("zjoi --trace --exact --json", problem.as_bytes()).out).unwrap()
    };
    // By hand: of the seven tiles left, only the three of rank 2 miss, and no two tiles do.
    assert_has(&traced(PROBLEM), serde_json::json!({ "misses": ["1", "3"], "expected_draws": "10/7" }));

    for ranks in [9, 20, 35] {
        let tiles: String = (0..13).map(|tile| format!(" {} {}", tile * 2 % 9 + 1, tile / 9 + 1)).collect();
        let answer = traced(&format!("{ranks}{tiles}"));
        let number = |text: &str| text.parse::<f64>().unwrap();
        let (mut sets, mut sum) = (1.0, 0.0);
        for (draws, misses) in (0..).zip(answer["misses"].as_array().unwrap()) {
            sum += number(misses.as_str().unwrap()) / sets;
            sets *= f64::from(4 * ranks - 13 - draws) / f64::from(draws + 1);
        }
        let (numerator, denominator) = answer["expected_draws"].as_str().unwrap().split_once('/').unwrap();
        assert!((sum - number(numerator) / number(denominator)).abs() < 1e-9);
    }
    let run = feed("zjoi --trace", PROBLEM.replacen('5', "36", 1).as_bytes());
    assert!(run.status == 2 && run.err.contains("from 5 to 35"), "{}", run.err);
}
