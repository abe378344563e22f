//! The files of `hupai generate` answer as the crate does.

#![cfg(all(feature = "generator", not(feature = "small")))]

mod drivers;
#[path = "../reference/mod.rs"]
mod reference;

use std::{fs, path::Path};

use drivers::{Driver, question};
use hupai::{
    Counts, Deal, Hand, Meld, Rules, Suit, Tile,
    generator::{Language, Need, RuleFile, Standalone},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;
use reference::{NONE, example};

const LANGUAGES: [Language; 4] = [Language::Rust, Language::C, Language::Go, Language::Java];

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

/// Some wins, found by adding useful tiles to a hand of wildcards.
fn wins(rules: Rules, random: &mut Pcg64) -> Vec<Counts> {
    let (rules, kinds) = (rules.with_wild(Default::default()).unwrap(), Vec::from_iter(rules.kinds()));
    let mut win = |_| {
        let (mut counts, mut wildcards) = (NONE, rules.win_size());
        while wildcards > 0 {
            let mut more = counts;
            more[kinds.choose(random).unwrap().kind()] += 1;
            if Hand::from_parts(rules.without_fifth_copy(), &more, &[], wildcards - 1)
                .is_ok_and(|it| it.is_win())
            {
                (counts, wildcards) = (more, wildcards - 1);
            }
        }
        counts
    };
    (0..60).map(&mut win).collect()
}

/// A win with some of its groups called, and some tiles changed. Now and then it is no hand at all.
fn hand(rules: Rules, win: Counts, random: &mut Pcg64) -> (String, String) {
    let (mut counts, mut melds, mut wildcards) = (win, Vec::<[u8; 4]>::new(), 0);
    let take = |counts: &mut Counts, random: &mut Pcg64| {
        let held: Vec<usize> = (0..34).filter(|&kind| counts[kind] > 0).collect();
        held.choose(random).inspect(|&&kind| counts[kind] -= 1).copied()
    };
    for _ in 0..[0, 0, 3, 12, 30].choose(random).copied().unwrap() {
        let Some(first) = take(&mut counts.clone(), random) else { break };
        let offsets = *[[0, 0], [0, 0], [1, 2], [2, 1], [1, 3], [1, 8]].choose(random).unwrap();
        let (kinds, mut rest) = ([first + offsets[0], first, first + offsets[1]], counts);
        let is_held = kinds.iter().all(|&kind| kind < 34 && rest[kind] > 0 && (rest[kind] -= 1, true).1);
        if is_held && (offsets[1] < 3 || random.random_ratio(1, 5)) {
            let sort = if offsets == [0, 0] { random.random_range(0..3) } else { 0 };
            melds.extend(random.random_ratio(9, 10).then_some([
                kinds[0] as u8,
                first as u8,
                kinds[2] as u8,
                sort,
            ]));
            counts = rest;
        }
    }
    let kinds = Vec::from_iter(if random.random_ratio(1, 50) { Rules::BASIC.kinds() } else { rules.kinds() });
    for _ in 0..[0, 0, 1, 1, 2, 3, 6, 14].choose(random).copied().unwrap() {
        if take(&mut counts, random).is_some() {
            counts[kinds.choose(random).unwrap().kind()] += 1;
        }
    }
    for _ in 0..[0, 0, 0, 1, 2, 4].choose(random).copied().unwrap() {
        wildcards += usize::from(take(&mut counts, random).is_some());
    }
    for _ in 0..[0, 0, 0, 0, 0, 1, 1, 1, 1, 2].choose(random).copied().unwrap() {
        take(&mut counts, random);
    }
    match random.random_range(0..100) {
        0 => counts[random.random_range(0..34)] = 255,
        1 => wildcards = 1 << 20,
        2 => melds.push([33, 34, 255, 0]),
        _ => {}
    }

    let suit = random.random_range(0..6usize);
    let declared = [Suit::Man, Suit::Pin, Suit::Sou]
        .get(suit)
        .filter(|_| rules.takes_void())
        .map(|&suit| rules.with_void(suit).ok());
    let meld = |&[first, second, third, sort]: &[u8; 4]| {
        let [first, second, third] = [first, second, third].map(|kind| Tile::all().nth(kind.into()));
        Some(
            [Meld::of_three([first?, second?, third?]), Meld::quad(first?), Meld::concealed_quad(first?)]
                [usize::from(sort)],
        )
    };
    let named: Option<Vec<Meld>> = melds.iter().map(meld).collect();
    let hand = named.and_then(|melds| {
        Hand::from_parts(declared.unwrap_or(Some(rules))?, &counts, &melds, wildcards).ok()
    });
    let answer = hand.map_or("bad".into(), |hand| {
        let bits = rules
            .forms()
            .enumerate()
            .map(|(bit, form)| u32::from(hand.forms().any(|won| won == form)) << bit);
        format!(
            "{} {} {} {}",
            u8::from(hand.is_win()),
            bits.sum::<u32>(),
            hand.shanten(),
            hand.useful().bits()
        )
    });
    (question([0, declared.map_or(-1, |_| suit as i32), wildcards as i32], &melds, &[counts]), answer)
}

fn deal(rules: Rules, win: Counts, share: u32, random: &mut Pcg64) -> (String, String) {
    let held = win.map(|copies| copies * u8::from(random.random_ratio(share, 10)));
    let mut seen = NONE;
    for tile in rules.kinds() {
        seen[tile.kind()] = u8::from(random.random_ratio(share, 20));
    }
    let deal = Deal::new(rules).held(&held).and_then(|deal| deal.seen(&seen));
    (
        question([1, -1, 0], &[], &[held, seen]),
        deal.map_or("bad".into(), |deal| deal.winning_deals().to_string()),
    )
}

fn check(rules: Rules, languages: &[Language], label: &str) {
    let random = &mut Pcg64::seed_from_u64(21);
    let wins = wins(rules, random);
    let hands: Vec<_> = (0..3000).map(|index| hand(rules, wins[index % wins.len()], random)).collect();
    for (start, least) in [("bad", 100), ("1 ", 100), ("0 ", 600)] {
        assert!(
            hands.iter().filter(|it| it.1.starts_with(start)).count() > least,
            "too few of {start} under {rules}"
        );
    }
    let has_count = rules.wild().is_empty();
    let deals: Vec<_> =
        (0..20).filter(|_| has_count).map(|at| deal(rules, wins[at], at as u32 / 2, random)).collect();

    for &language in languages {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("standalone/{language:?}-{label}"));
        let driver = Driver::build(rules, language, &folder);
        let cases: Vec<_> = hands.iter().chain(deals.iter().filter(|_| driver.has_count)).collect();
        assert_eq!(driver.has_count, has_count, "{rules}");
        let output = driver.ask(&cases.iter().map(|case| case.0.as_str()).collect::<String>(), None);
        let mut lines = output.lines();
        rules.forms().for_each(|form| assert_eq!(lines.next(), Some(form.name())));
        for (question, answer) in cases {
            assert_eq!(lines.next(), Some(answer.as_str()), "{language:?} under {rules}: {question}");
        }
    }
}

fn compiled(name: &str) -> Rules {
    example(name).only(&[Need::FifthCopy]).compile().unwrap()
}

fn written(text: &str) -> Rules {
    text.parse::<RuleFile>().unwrap().only(&[]).compile().unwrap()
}

#[test]
fn rust_and_c_answer_as_the_crate_does() {
    let all = [
        Rules::RIICHI,
        Rules::SICHUAN,
        compiled("sichuan-hongzhong"),
        compiled("honour-runs"),
        written(AWKWARD),
        written(VOIDS),
    ];
    (0..).zip(all).for_each(|(index, rules)| check(rules, &LANGUAGES[..2], &format!("quick-{index}")));
}

#[test]
#[ignore = "needs Go and Java"]
fn each_language_answers_for_every_rule_set() {
    let files = fs::read_dir("examples/rules").unwrap().map(|entry| entry.unwrap().path());
    let mut all: Vec<Rules> =
        files.map(|path| compiled(path.file_stem().unwrap().to_str().unwrap())).collect();
    all.extend(Rules::all());
    all.extend([
        Rules::SICHUAN.with_void(Suit::Pin).unwrap(),
        Rules::MCR.with_fifth_copy().unwrap(),
        written(AWKWARD),
        written(VOIDS),
    ]);
    all.push(Rules::RIICHI.with_wild("1m7z".parse().unwrap()).unwrap());
    std::thread::scope(|scope| {
        for half in 0..2 {
            let some = all.iter().enumerate().skip(half).step_by(2);
            scope.spawn(|| some.for_each(|(index, &rules)| check(rules, &LANGUAGES, &index.to_string())));
        }
    });
}

#[test]
fn the_files_for_riichi_are_short_and_the_rust_one_has_the_very_kernel() {
    for language in LANGUAGES {
        let source = Standalone::new(Rules::RIICHI, language).to_source();
        assert!(source.lines().count() < 1000, "{language:?}: {}", source.lines().count());
        assert!(source.contains("hupai generate --rules riichi --lang"));
        let (kernel, _) =
            include_str!("../../src/kernel.rs").split_once("\n// ---- The walk by groups").unwrap();
        assert_eq!(source.contains(kernel), language == Language::Rust);
    }
}

#[test]
fn a_count_past_63_bits_is_left_out() {
    let file = "name = 'any'\nform = [{ name = 'any', parts = [{ count = 17, of = 'single' }] }]";
    let rules = file.parse::<RuleFile>().unwrap().only(&[]).compile().unwrap();
    let source = Standalone::new(rules, Language::C).to_source();
    assert!(source.contains("do not fit 63 bits") && !source.contains("any_winning_deals"));
}

#[test]
fn a_name_that_would_not_compile_is_refused() {
    let named = |language, name| Standalone::new(Rules::BASIC, language).name(name);
    for (language, name) in
        [(Language::C, "7up"), (Language::C, "a;b"), (Language::Go, "func"), (Language::Java, "meld")]
    {
        assert!(named(language, name).is_err(), "{name}");
    }
    assert!(named(Language::Java, "my-house").unwrap().to_source().contains("public final class MyHouse {"));
    assert!(named(Language::C, "my-house").unwrap().to_source().contains("MY_HOUSE_BAD_INPUT"));
    let java = || Standalone::new(Rules::BASIC, Language::Java);
    assert!(java().package("com.example").unwrap().to_source().contains("\npackage com.example;\n"));
    assert!(
        java().package("com.new").is_err()
            && Standalone::new(Rules::BASIC, Language::Go).package("a").is_err()
    );
}
