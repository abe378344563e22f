//! The files of `hupai generate` answer as the crate does.

#![cfg(all(feature = "generator", not(feature = "small")))]

mod cases;
mod drivers;
#[path = "../reference/mod.rs"]
mod reference;

use std::{fs, path::Path, sync::Mutex};

use cases::{Case, Game};
use drivers::{Driver, runner};
use hupai::{
    Rules, Suit,
    generator::{Language, Need, RuleFile, Standalone},
};

const AWKWARD: &str = r#"
name = "*/ \\u000a ??/ 麻将 house \\"
tiles = "1-9m 1-7z"
form = [{ name = "\"); } // \\u0022 ??/ %s 七对 🀄 \\", parts = [{ count = 4, of = "pair" }] }]
"#;

/// No win lacks bamboo, an unnamed meld is in the characters, and one form needs its meld called.
const VOIDS: &str = r#"
name = "voids"
void = true
form = [
    { name = "run", parts = [{ of = "meld", from = "1-9m" }, { of = "meld" }, { of = "pair", from = "1-9s" }] },
    { name = "closed", parts = [{ count = 4, of = "pair", from = "1-9s" }] },
    { name = "called", all_called = true, parts = [{ count = 2, of = "meld" }, { of = "pair", from = "1-9s" }] },
]
"#;

fn compiled(text: &str, needs: &[Need]) -> Option<Rules> {
    text.parse::<RuleFile>().ok()?.only(needs).compile().ok()
}

/// Its rooms may have only its first form, or all but that.
fn game(text: &str) -> Game {
    let blocks: Vec<&str> = text.split("[[form]]").collect();
    let (first, rest) = blocks.split_at(blocks.len().min(2));
    let fewer = [first.to_vec(), [&first[..1], rest].concat()].into_iter().filter(|_| !rest.is_empty());
    let mut with_fewer_forms: Vec<Rules> =
        fewer.filter_map(|blocks| compiled(&blocks.join("[[form]]"), &[])).collect();
    let rules = compiled(text, &[Need::Distance]).unwrap();
    // Blocks that share a name are one form.
    if with_fewer_forms.iter().map(|fewer| fewer.forms().count()).sum::<usize>() != rules.forms().count() {
        with_fewer_forms.clear();
    }
    Game { rules, with_fewer_forms }
}

fn example(name: &str) -> Game {
    game(&fs::read_to_string(format!("examples/rules/{name}.toml")).unwrap())
}

fn whole(rules: Rules) -> Game {
    Game { rules, with_fewer_forms: Vec::new() }
}

/// A file, and the commands that run it, each with the share of the hands that it has time for.
struct Build {
    language: Language,
    is_small: bool,
    commands: Vec<(&'static str, usize)>,
}

fn build(language: Language) -> Build {
    Build { language, is_small: false, commands: vec![(runner(language), 1)] }
}

fn small(language: Language) -> Build {
    Build { language, is_small: true, commands: vec![(runner(language), 4)] }
}

fn check(game: &Game, builds: &[Build], label: &str) {
    let (rules, hands) = (game.rules, cases::hands(game, 2000));
    let deals = if rules.wild().is_empty() { cases::deals(game) } else { Vec::new() };
    for Build { language, is_small, commands } in builds {
        let name = format!("standalone/{}{}-{label}", language.word(), if *is_small { "-small" } else { "" });
        let file = Standalone::new(rules, *language);
        let file = if *is_small { file.small().unwrap() } else { file };
        let driver =
            Driver::build(file, *language, &Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name), false);
        let has_doubles = matches!(language, Language::JavaScript | Language::Lua);
        let is_too_many =
            has_doubles && rules.wild().is_empty() && hupai::Deal::new(rules).winning_deals() >> 51 != 0;
        assert_eq!(driver.has_count, !(deals.is_empty() || *is_small || is_too_many), "{name}");
        for &(command, share) in commands {
            let all =
                hands.iter().step_by(share).chain(deals.iter().step_by(share).filter(|_| driver.has_count));
            let all: Vec<&Case> = all.collect();
            let output = driver.ask(command, all.iter().map(|case| &case.question));
            let mut lines = output.lines();
            rules.forms().for_each(|form| assert_eq!(lines.next(), Some(form.name())));
            for Case { question, answer } in all {
                assert_eq!(
                    lines.next(),
                    Some(answer.as_str()),
                    "{command} in {name}, under {rules}: {}",
                    question.line()
                );
            }
        }
    }
}

#[test]
fn rust_and_c_answer_as_the_crate_does() {
    let all = [
        whole(Rules::RIICHI),
        example("sichuan-hongzhong"),
        example("honour-runs"),
        game(AWKWARD),
        game(VOIDS),
    ];
    for (index, game) in all.iter().enumerate() {
        check(game, &[build(Language::Rust), build(Language::C)], &format!("quick-{index}"));
    }
    check(&example("hongzhong"), &[small(Language::Rust), small(Language::C), build(Language::C)], "quick");
}

#[test]
#[ignore = "needs Go, Java, Node 12 and each Lua"]
fn each_language_answers_for_every_rule_set() {
    let files = fs::read_dir("examples/rules").unwrap().map(|entry| entry.unwrap().path());
    let mut all: Vec<Game> = files.map(|path| example(path.file_stem().unwrap().to_str().unwrap())).collect();
    all.extend(Rules::all().map(whole));
    all.extend([game(AWKWARD), game(VOIDS)]);
    let switched = [
        Rules::SICHUAN.with_void(Suit::Pin),
        Rules::MCR.with_fifth_copy(),
        Rules::RIICHI.with_wild("1m7z".parse().unwrap()),
    ];
    all.extend(switched.map(|rules| whole(rules.unwrap())));
    // With no table for the walk, as where one does not fit.
    all.push(whole(compiled(&fs::read_to_string("examples/rules/beginner.toml").unwrap(), &[]).unwrap()));

    let luas = [
        ("lua5.1 main.lua", 5),
        ("lua5.2 main.lua", 41),
        ("lua5.3 main.lua", 43),
        ("lua5.4 main.lua", 13),
        ("luajit main.lua", 3),
    ];
    let builds = [
        build(Language::Rust),
        build(Language::C),
        small(Language::C),
        build(Language::Go),
        build(Language::Java),
        Build { commands: vec![("node12 main.js", 1), ("node main.js", 7)], ..build(Language::JavaScript) },
        Build { commands: luas.into(), ..build(Language::Lua) },
    ];
    let queue = Mutex::new(all.iter().enumerate());
    let next = || queue.lock().unwrap().next();
    let work = || std::iter::from_fn(next).for_each(|(index, game)| check(game, &builds, &index.to_string()));
    std::thread::scope(|scope| _ = [scope.spawn(work), scope.spawn(work)]);
}

#[test]
fn the_files_for_riichi_and_hongzhong_are_under_600_kb() {
    for (rules, language) in [Rules::RIICHI, example("hongzhong").rules]
        .into_iter()
        .flat_map(|it| Language::ALL.map(|to| (it, to)))
    {
        let source = Standalone::new(rules, language).to_source();
        assert!(
            source.len() < 600_000 && !source.contains("slow walk for every hand"),
            "{language:?}: {}",
            source.len()
        );
    }
}

#[test]
fn the_rust_file_has_the_very_kernel_and_a_small_one_only_its_slow_walk() {
    let file = Standalone::new(Rules::RIICHI, Language::Rust);
    assert!(file.to_source().contains(include_str!("../../src/kernel.rs")));
    let small = file.small().unwrap().to_source();
    assert!(
        small.contains("pub fn slow_walk")
            && !small.contains("fn walk_groups")
            && !small.contains("fn count")
    );
    assert!(Standalone::new(Rules::RIICHI, Language::Go).small().is_err());
}

#[test]
fn the_header_says_what_a_file_lacks() {
    let rules =
        compiled("name = 'any'\nform = [{ name = 'any', parts = [{ count = 17, of = 'single' }] }]", &[])
            .unwrap();
    let source = Standalone::new(rules, Language::C).to_source();
    assert!(source.contains("do not fit 63 bits") && !source.contains("any_winning_deals"));
    assert!(source.contains("slow walk for every hand") && !source.contains("any_transitions"));
}

#[test]
fn a_name_that_would_not_compile_or_load_is_refused() {
    use Language::*;
    let named = |language, name| Standalone::new(Rules::BASIC, language).name(name);
    let refused = [
        (C, "7up a;b hupai HUPAI hupai_counts"),
        (Rust, "fn self std"),
        (Go, "func main init house_test"),
        (Java, "meld room string list tree-map"),
        (JavaScript, "class module Math Uint8Array"),
        (Lua, "end math"),
    ];
    for (language, names) in refused {
        names.split(' ').for_each(|name| assert!(named(language, name).is_err(), "{name}"));
    }
    assert!(named(Java, "my-house").unwrap().to_source().contains("public final class MyHouse {"));
    assert!(named(C, "my-house").unwrap().to_source().contains("MY_HOUSE_BAD_SHANTEN"));
    let java = || Standalone::new(Rules::BASIC, Java);
    assert!(java().package("com.example").unwrap().to_source().contains("\npackage com.example;\n"));
    ["com.new", "java", "java.game", "javax.swing"]
        .iter()
        .for_each(|package| assert!(java().package(package).is_err()));
    assert!(
        java().package("javanese.game").is_ok() && Standalone::new(Rules::BASIC, Go).package("a").is_err()
    );
}
