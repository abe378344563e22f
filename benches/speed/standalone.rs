//! The files of `hupai generate`, each in a process of its own, against one shanten of `xiangting`.

use std::{cell::OnceCell, path::Path, process::Command};

use hupai::{
    Counts, Deal, Hand, Rules, Weight,
    generator::{Language, RuleFile, Standalone},
};
use rand::SeedableRng;
use xiangting::{PlayerCount::Four, calculate_replacement_number};

use crate::{
    drivers::{Driver, Question, runner},
    race::{Races, over},
    reference::Dealer,
};

const HANDS: usize = 5000;
/// The red dragon.
const WILD: usize = 33;

struct Job {
    title: &'static str,
    question: &'static str,
    is_wild: bool,
    hands: Vec<Question>,
    /// The most calls that it may take: in C and Rust, in Go and Java, and in JavaScript.
    most: [f64; 3],
}

/// The hands with 0 to 4 of their tiles turned into wild ones.
fn with_wild_tiles(hands: impl Iterator<Item = Counts>) -> Vec<Question> {
    let changed = |(index, mut counts): (usize, Counts)| {
        for turn in 0..index % 5 {
            let mut kinds = (0..WILD).map(|step| (7 * index + 11 * turn + step) % WILD);
            counts[kinds.find(|&kind| counts[kind] > 0).unwrap()] -= 1;
            counts[WILD] += 1;
        }
        Question::of(counts)
    };
    hands.enumerate().map(changed).collect()
}

fn sampled(deal: Deal, shanten: i8) -> impl Iterator<Item = Counts> {
    let (sampler, mut random) =
        (deal.sampler(shanten, Weight::Deals, |_| true).unwrap(), rand_pcg::Pcg64::seed_from_u64(7));
    (0..HANDS).map(move |_| sampler.sample(&mut random).counts())
}

/// With its first triplet or run called, if it has one.
fn opened(counts: Counts) -> Option<Question> {
    let triplets = (0..34).filter(|&kind| counts[kind] >= 3).map(|kind| [kind; 3]);
    let is_run = |&kind: &usize| kind % 9 < 7 && counts[kind..kind + 3].iter().all(|&copies| copies > 0);
    let kinds = triplets.chain((0..27).filter(is_run).map(|kind| [kind, kind + 1, kind + 2])).next()?;
    let mut question = Question::of(counts);
    kinds.iter().for_each(|&kind| question.counts[kind] -= 1);
    question.melds.push([kinds[0] as u8, kinds[1] as u8, kinds[2] as u8, 0]);
    Some(question)
}

fn jobs(hongzhong: Rules) -> Vec<Job> {
    let mut dealer = Dealer::new(7);
    let mut dealt = |wall: Counts, tiles| Vec::from_iter((0..HANDS).map(|_| dealer.take(&wall, tiles)));
    let plain = |hands: Vec<Counts>| hands.into_iter().map(Question::of).collect();
    let suits: Counts = std::array::from_fn(|kind| if kind < 27 { 4 } else { 0 });
    let wild_tiles: Counts = std::array::from_fn(|kind| if kind == WILD { 4 } else { 0 });
    let tame = Deal::new(hongzhong.with_wild(Default::default()).unwrap()).seen(&wild_tiles).unwrap();
    let (riichi, any) = (Deal::new(Rules::RIICHI), [f64::INFINITY; 3]);
    let open = || sampled(riichi.tiles(13).unwrap(), 2).filter_map(opened).collect();
    let job =
        |title, question, hands, most| Job { title, question, is_wild: question == "is_win", hands, most };
    vec![
        job("`is_win`, dealt", "is_win", with_wild_tiles(dealt(suits, 14).into_iter()), [1.0, 1.6, 4.0]),
        job("`is_win`, winning", "is_win", with_wild_tiles(sampled(tame, -1)), [1.0, 1.6, 4.0]),
        job("`shanten`", "shanten", plain(dealt([4; 34], 14)), [2.0, 4.0, 8.0]),
        job(
            "`ready_tiles`",
            "ready_tiles",
            plain(sampled(riichi.tiles(13).unwrap(), 0).collect()),
            [12.0, 25.0, any[0]],
        ),
        job("`ready_discards`", "ready_discards", plain(sampled(riichi, 0).collect()), [12.0, 25.0, any[0]]),
        job("`useful`", "useful", plain(dealt([4; 34], 13)), any),
        job("`best_discard`", "best_discard", plain(dealt([4; 34], 14)), any),
        job("`shanten`, open", "shanten", open(), any),
        job("`useful`, open", "useful", open(), any),
    ]
}

pub fn run(races: &mut Races) {
    let hongzhong =
        include_str!("../../examples/rules/hongzhong.toml").parse::<RuleFile>().unwrap().compile().unwrap();
    let (jobs, mut dealer) = (jobs(hongzhong), Dealer::new(7));
    let dealt: Vec<Counts> = (0..HANDS).map(|_| dealer.take(&[4; 34], 14)).collect();
    let languages = [
        ("C", Language::C, "cc", Some(0)),
        ("Rust", Language::Rust, "rustc", Some(0)),
        ("Go", Language::Go, "go", Some(1)),
        ("Java", Language::Java, "javac", Some(1)),
        ("JavaScript", Language::JavaScript, "node", Some(2)),
        ("LuaJIT", Language::Lua, "luajit", None),
        ("Lua 5.4", Language::Lua, "lua5.4", None),
    ];
    for (name, language, program, column) in languages {
        if Command::new(program).output().is_err() {
            eprintln!("{name} is left out: there is no {program}");
            continue;
        }
        let drivers = [OnceCell::new(), OnceCell::new()];
        for job in &jobs {
            let rules = if job.is_wild { hongzhong } else { Rules::RIICHI };
            assert!(job.hands.iter().all(|hand| Hand::new(rules, &hand.counts).is_ok()));
            let folder = format!("../../target/tmp/timed-{}-{}", language.word(), rules.name());
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
            let build = || Driver::build(Standalone::new(rules, language), language, &folder, true);
            let command = format!("{} {}", runner(language).replace("lua5.4", program), job.question);
            let hands = &job.hands[..if column.is_some() { job.hands.len() } else { 500 }];
            let ours = || {
                let answer = drivers[usize::from(job.is_wild)].get_or_init(build).ask(&command, hands);
                answer.split_whitespace().next().unwrap().parse::<f64>().unwrap() / hands.len() as f64
            };
            // The driver gives its best pass, so the peer gets as many.
            let mut call = over(&dealt, |counts| calculate_replacement_number(counts, Four));
            let calls = || (0..100).map(|_| call()).fold(f64::MAX, f64::min);
            let target = column.map_or(0.0, |column| 1.0 / job.most[column]);
            races.compare_apart(&format!("Generated {name}: {}", job.title), target, ours, calls);
        }
    }
}
