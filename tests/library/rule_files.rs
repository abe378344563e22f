//! Rule files: known figures, the built-in rule sets as files, and mistakes.

#![cfg(feature = "generator")]

use std::collections::BTreeSet;

use crate::reference::*;
use hupai::{
    Deal, Form, Hand, Rules, TileSet, Weight,
    generator::{Need, RuleFile},
};

const STANDARD: &str = "[[form]]\nname = 'standard'\nparts = [{ count = 4, of = 'meld' }, { of = 'pair' }]\n";

#[test]
fn the_examples_have_their_known_counts() {
    let figures = [
        ("all-simples", 931_920_119_892, 1_328_952),
        ("beginner", 1_748_756, 996),
        ("changsha", 2_640_251_750_544, 5_695_299),
        ("dragon-triplet", 618_486_851_664, 2_282_829),
        ("filipino", 1_067_278_312_161_168, 187_139_862),
        ("kawuxing", 611_661_187_912, 1_737_012),
        ("eight-pairs", 1_724_087_728_944_720, 576_085_140),
        ("flush", 22_602_994_110, 381_510),
        ("honour-runs", 52_948_232_371_872, 33_068_242),
        ("mcr", 13_257_769_189_488, 27_919_573),
        ("outside", 34_778_834_160, 50_655),
        ("pair-258", 2_636_470_693_008, 5_579_433),
        ("three-colour-run", 217_494_700_032, 12_852),
    ];
    // `tests/regional.rs` has the two with wild tiles.
    assert_eq!(std::fs::read_dir("examples/rules").unwrap().count(), figures.len() + 2);
    for (name, deals, patterns) in figures {
        let deal = Deal::new(example(name).only(&[]).compile().unwrap());
        assert_eq!((deal.winning_deals(), deal.winning_patterns()), (deals, patterns), "{name}");
        assert_eq!(deal.sampler(-1, Weight::Deals, |_| true).unwrap().total(), deals, "{name}");
    }
}

#[test]
fn the_examples_have_their_known_waits() {
    let cases = [
        ("pair-258", "123m456p789s1123s", 1, "258m258p1258s"),
        ("pair-258", "1123s[123s][444s][789s]", 0, "14s"),
        ("honour-runs", "123m456p99s12567z", 0, "34z"),
        ("honour-runs", "159m147p269s1256z", 0, "347z"),
        ("eight-pairs", "1122m3344p5566s1177z", 0, "12m34p56s17z"),
        ("flush", "12378m55z[123p][111z]", 5, "123456789p234567z"),
        ("three-colour-run", "2345m34p2399s777z", 1, "2p4s"),
    ];
    for (name, text, shanten, useful) in cases {
        for needs in [&[][..], &[Need::Distance]] {
            let hand = Hand::parse(example(name).only(needs).compile().unwrap(), text).unwrap();
            assert_eq!((hand.shanten(), hand.useful().to_string()), (shanten, useful.into()), "{hand:?}");
        }
    }
    let refusal = Hand::parse(example("all-simples").only(&[]).compile().unwrap(), "2356m[123m][555p][333s]")
        .unwrap_err();
    assert!(refusal.to_string().contains("no form takes"), "{refusal}");
}

#[test]
fn odds_distributions_and_waits_work_for_the_usual_files() {
    for name in [
        "pair-258",
        "all-simples",
        "flush",
        "outside",
        "beginner",
        "eight-pairs",
        "three-colour-run",
        "changsha",
        "dragon-triplet",
        "filipino",
        "kawuxing",
    ] {
        let rules = example(name).compile().unwrap();
        let (full, short) = (Deal::new(rules), Deal::new(rules).tiles(rules.win_size() - 1).unwrap());
        assert_eq!(full.distribution(|_| true).unwrap().at(-1), full.wins().total(), "{name}");
        let ready = short.sampler(0, Weight::Deals, |_| true).unwrap();
        let waits = short.waits(TileSet::default()).map(|waits| waits.ready_deals());
        assert_eq!(waits.ok(), (name != "filipino").then(|| ready.total()), "{name}");
        let hand = ready.sample(&mut Dealer::new(1).0);
        assert_eq!(
            hand.odds(&NONE, |_| true).unwrap().by_draw().next().unwrap().wins(),
            hand.wall(&NONE).unwrap().live_among(hand.useful()).into()
        );
    }
}

/// With no table but the exact one, a file has only the kernel. So this also holds the tuned paths and the
/// schedules to that.
#[test]
fn each_built_in_rule_set_as_a_file_gives_the_built_in_answers() {
    let mcr = std::fs::read_to_string("examples/rules/mcr.toml").unwrap()
        + "[[form]]\nname = \"seven-distinct-pairs\"\ncopies = 2\nparts = [{ count = 7, of = 'pair' }]\n";
    let mut dealer = Dealer::new(1);
    for built_in in Rules::all().chain([Rules::SICHUAN.with_void(hupai::Suit::Sou).unwrap()]) {
        let entry =
            |form: Form| mcr.split("[[form]]").find(|entry| entry.contains(&format!("\"{form}\""))).unwrap();
        // A void suit is a `from`, with letters if none is declared.
        let from = match (built_in.name(), built_in.void()) {
            ("sichuan", None) => "from = '1-9a 1-9b'\n",
            ("sichuan", _) => "from = '1-9m 1-9p'\n",
            _ => "",
        };
        let forms: String = built_in.forms().map(|form| format!("[[form]]{}{from}", entry(form))).collect();
        let forms = forms.replace("count = 4", &format!("count = {}", built_in.win_size() / 3));
        let file: RuleFile =
            format!("name = 'file'\ntiles = '{}'\n{forms}", built_in.kinds()).parse().unwrap();
        for rules in [&[Need::FifthCopy][..], &[Need::FifthCopy, Need::Distance]]
            .map(|needs| file.clone().only(needs).compile().unwrap())
        {
            for case in 0..300 {
                let hand = dealer.any_hand(built_in, if case % 4 == 0 { 17 } else { 4 });
                let remade = |rules: Rules| {
                    let rules = if case % 3 == 0 { rules.with_fifth_copy().unwrap() } else { rules };
                    Hand::from_parts(rules, &hand.counts(), hand.melds(), hand.wildcards()).unwrap()
                };
                let answers = |hand: Hand| {
                    let (by_form, splits) =
                        (rules.forms().map(|form| hand.shanten_of(form)), hand.splits().take(50));
                    (
                        hand.is_win(),
                        hand.shanten_and_useful(),
                        hand.spare(),
                        hand.discards(&hand.wall(&NONE).unwrap())
                            .map(|it| (it.tile.kind(), it.shanten, it.useful.bits()))
                            .collect::<BTreeSet<_>>(),
                        by_form.collect::<Vec<_>>(),
                        splits.collect::<Vec<_>>(),
                    )
                };
                assert_eq!(answers(remade(rules)), answers(remade(built_in)), "{:?}", remade(built_in));
            }
            for draws in [rules.win_size(), 9, 5] {
                let (held, seen) = dealer.held_and_seen(built_in, rules.win_size(), draws);
                let wins = |rules| Deal::new(rules).held(&held).unwrap().seen(&seen).unwrap().wins();
                assert_eq!(wins(rules), wins(built_in), "{built_in}");
            }
        }
    }
}

#[test]
fn every_way_to_write_and_save_a_file_reads_alike() {
    let source = |file: Result<RuleFile, _>| file.unwrap().only(&[]).to_source().unwrap();
    let clean = "name = \"家\"\ntiles = \"1-9p 567z\"\n[[form]]\nname = \"x\"\nfrom = \"1-9a 567z\"\nparts = [{ of = \"meld\" }, { of = \"pair\" }]\n";
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let savings: [Vec<u8>; 6] = [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        clean.replace('\n', "\r").into(),
        clean.replace("meld", " MELD").replace("form", "Form").replace("of", "OF").replace("9a", "9A").into(),
        clean.replace("1-9p 567z", "１～９筒, 白發中").replace("567z", "P F C").into(),
    ];
    for bytes in savings {
        assert_eq!(source(RuleFile::from_bytes(&bytes)), source(clean.parse()));
    }
}

#[test]
fn each_mistake_gets_its_line_its_key_and_its_cause() {
    let cases = [
        ("name = 'x'\n", "", "line 1: name: this key is missing"),
        ("name = 'x'", "name = x", "line 1: name: not valid TOML"),
        ("name = 'x'", "name = 7", "line 1: name: invalid type"),
        ("name = 'x'", "name = \"a\\nb\"", "line 1: name: a name cannot hold a line break"),
        ("'x'\n", "'x'\ncolour = 1\n", "line 2: colour: unknown key"),
        ("'x'\n", "'x'\nNAME = 'y'\n", "name: given twice"),
        ("'x'\n", "'x'\ntiles = '1-9a'\n", "line 2: tiles: the suit letters"),
        ("'x'\n", "'x'\ntiles = '1m-9m'\n", "line 2: tiles: a range runs from one rank"),
        ("'x'\n", "'x'\ntiles = '1-12m'\n", "line 2: tiles: a range runs from one rank"),
        ("'x'\n", "'x'\ntiles = '1-20m'\n", "line 2: tiles: a range runs from one rank"),
        ("'x'\n", "'x'\ntiles = '21-29m'\n", "line 2: tiles: a range runs from one rank"),
        ("'x'\n", "'x'\ntiles = 'all'\n", "line 2: tiles: unknown word \"all\"; write tiles"),
        ("'x'\n", "'x'\ncalls = 'triplet.'\n", "line 2: calls: unknown word \"triplet.\"; choose from"),
        ("'x'\n", "'x'\ncalls = false\n", "write [] to allow none"),
        ("'x'\n", "'x'\nswap_calls = 'no'\n", "line 2: swap_calls: invalid type"),
        (
            "parts",
            "all_called = true\nconcealed = true\nparts",
            "`all_called` needs groups that `calls` allows",
        ),
        ("'x'\n", "'x'\ntiles = '1-8z'\n", "line 2: tiles: there is no 8z"),
        ("'x'\n", "'x'\ntiles = ''\n", "line 2: tiles: names no tile"),
        ("'x'\n", "'x'\ntiles = '1234z'\n", "line 3: form: \"standard\": no hand can fit"),
        ("'x'\n", "'x'\ncalls = 'pair'\n", "line 2: calls: a group that is called has three tiles"),
        ("'x'\n", "'x'\ncalls = 'chow'\n", "line 2: calls: unknown word"),
        ("'x'\n", "'x'\ncalls = { of = 'run', count = 2 }\n", "line 2: calls.count: unknown key"),
        ("'x'\n", "'x'\ncalls = { from = '1z' }\n", "line 2: calls.of: this key is missing"),
        (
            "'x'\n",
            "'x'\ncalls = { of = 'run', from = '1z' }\n",
            "line 2: calls: none of these groups is in play",
        ),
        (
            "'x'\n",
            "'x'\ncalls = ['meld', '1a 1b 1z', '1a 2b 1z', '1a 3b 1z']\n",
            "line 2: calls: one kind may be in at most 15",
        ),
        ("'x'\n", "'x'\nvoid = 'm'\n", "line 2: void: invalid type"),
        ("'x'\n", "'x'\nwild = '567z'\n", "line 2: wild: at most two kinds"),
        ("'x'\n", "'x'\nwild = '1a'\n", "line 2: wild: the suit letters"),
        ("'x'\n", "'x'\ntiles = '1-9m'\nwild = '7z'\n", "line 3: wild: 7z is not in the file's tile set"),
        ("'x'\n", "'x'\nfifth_copy = 1\n", "line 2: fifth_copy: invalid type"),
        ("'pair'", "'pair', melds = true", "line 4: part.melds: only a part of singles"),
        ("parts", "copies = 5\nparts", "line 4: form.copies: must be a whole number from 1 to 4"),
        ("parts", "concealed = 'yes'\nparts", "line 4: form.concealed: invalid type"),
        ("'meld'", "'chow'", "line 4: part.of: unknown word \"chow\""),
        ("'meld'", "['meld', 'pair']", "line 4: part.of: groups of 3 and 2 tiles"),
        ("'meld'", "[]", "line 4: part.of: has 0 entries"),
        ("count = 4", "count = 0", "line 4: part.count: must be a whole number from 1 to 17"),
        ("count = 4", "count = 6", "line 4: form.parts: they add up to 20 tiles"),
        ("'pair'", "'single'", "line 4: form.parts: they add up to 13 tiles"),
        (
            "}]\n",
            &format!("}}]\n{}", STANDARD.replace('4', "3")),
            "line 7: form.parts: they add up to 11 tiles, but the first form has 14",
        ),
        ("}]\n", &format!("}}]\n{}", STANDARD.repeat(64)), "form: has 65 entries, and the limit is 1 to 64"),
        (
            "}]\n",
            &format!("}}]\n#{}", "x".repeat(RuleFile::MAX_BYTES)),
            "line 5: the file is longer than the limit",
        ),
    ];
    for (good, bad, message) in cases {
        let error = format!("name = 'x'\n{STANDARD}")
            .replacen(good, bad, 1)
            .parse::<RuleFile>()
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn files_that_say_the_same_share_their_tables() {
    let compiled = |text: &str| {
        format!("name = 'shared'\n{text}\n{STANDARD}").parse::<RuleFile>().unwrap().compile().unwrap()
    };
    let first = compiled("tiles = '1-37-9m 1-9p'");
    assert_eq!(first, compiled("# A comment.\nTILES = \"123456789p 123789m\""));
    assert_eq!(first.with_wild("1m".parse().unwrap()), Ok(compiled("tiles = '1-3m 7-9m 1-9p'\nwild = '1m'")));
    assert_ne!(first, compiled("tiles = '1-9m 1-9p'"));
}

#[test]
fn a_question_without_its_tables_is_refused() {
    let rules = example("beginner").only(&[]).compile().unwrap();
    let refusals = [
        rules.with_fifth_copy().err(),
        Deal::new(rules).distribution(|_| true).err(),
        Deal::new(rules).tiles(7).unwrap().waits(TileSet::default()).err(),
        Hand::parse(rules, "1p").unwrap().odds(&NONE, |_| true).err(),
    ];
    assert!(
        refusals
            .iter()
            .all(|error| error.as_ref().is_some_and(|it| it.to_string().contains("compiled without")))
    );
}

#[test]
fn no_text_panics_the_reader() {
    let pieces = [
        "",
        "0",
        "9",
        "-",
        "a",
        "z",
        "\"",
        "'",
        "\n",
        "[",
        "]",
        "{",
        "=",
        ",",
        "\\u0000",
        "\\",
        "五",
        "\u{feff}",
        "\0",
        "99999999999999999999",
        "true",
    ];
    let text = std::fs::read_to_string("examples/rules/beginner.toml")
        .unwrap()
        .replace("\"pair\" }", "[\"11a\", \"13p\"], with = \"2-8a\" }");
    let (mut dealer, mut accepted) = (Dealer::new(2), 0);
    for _ in 0..3000 {
        let mut letters: Vec<String> = text.chars().map(String::from).collect();
        for _ in 0..1 + dealer.below(3) {
            letters[dealer.below(text.len())] = pieces[dealer.below(pieces.len())].into();
        }
        match letters.concat().parse::<RuleFile>().and_then(|file| file.only(&[]).compile()) {
            Ok(rules) => accepted += usize::from(Deal::new(rules).winning_deals() > 0),
            Err(error) => assert!(
                (1..=11).contains(&error.line()) && !error.to_string().contains(char::is_control),
                "{error:?}"
            ),
        }
    }
    assert!((100..2000).contains(&accepted), "{accepted}");
}

#[test]
fn a_deep_or_long_mistake_is_refused_in_few_words_on_a_small_stack() {
    let key = ["k"; 80].join(".");
    let values = [
        format!("{}1{}", format!("{{ {key} = ").repeat(79), " }".repeat(79)),
        format!("{}1{}", format!("{{ {} = ", ["k"; 13].join(".")).repeat(12), " }".repeat(12)),
        format!("{}{}", "[".repeat(30_000), "]".repeat(30_000)),
        format!("{}1", "{ k = [}".repeat(7000)),
        format!("'{}x'", "1-9".repeat(20_000)),
        format!("1\n{} = 1", "k".repeat(60_000)),
    ];
    for value in values {
        let read = move || format!("name = 'x'\n{STANDARD}from = {value}").parse::<RuleFile>().unwrap_err();
        let error = std::thread::Builder::new().stack_size(512 << 10).spawn(read).unwrap().join().unwrap();
        assert!(error.line() >= 5 && error.to_string().len() < 400, "{error}");
    }
    let ranges = format!("name = 'x'\n{STANDARD}from = '{}a'", "1-9".repeat(20_000));
    assert_eq!(
        Deal::new(ranges.parse::<RuleFile>().unwrap().compile().unwrap()).winning_patterns(),
        3 * 13_259
    );
}

#[test]
fn a_space_that_cannot_be_seen_is_named() {
    let error = "name =\u{a0}'x'".parse::<RuleFile>().unwrap_err();
    assert!(error.to_string().contains("U+00A0 in place of a plain space"), "{error}");
}
