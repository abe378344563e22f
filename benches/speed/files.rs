//! Rule files, wild kinds and the fifth copy.

use std::fs;

use hupai::{Counts, Hand, Rules, generator::RuleFile};
use riichienv_core::shanten::calc_shanten_from_counts;
use xiangting::{PlayerCount::Four, calculate_replacement_number};

use crate::{
    race::{Lap, Races, over},
    reference::Dealer,
};

const HANDS: usize = if cfg!(feature = "small") { 200 } else { 20_000 };

const RIICHI: &str = "name = 'riichi'
form = [
    { name = 'standard', parts = [{ count = 4, of = 'meld' }, { of = 'pair' }] },
    { name = 'pairs', copies = 2, parts = [{ count = 7, of = 'pair' }] },
    { name = 'orphans', parts = [{ of = '19m 19p 19s 1-7z' }, { of = 'single', from = '19m 19p 19s 1-7z' }] },
]";

/// Six orders of the suits, times seven shifts.
const MANY_VARIANTS: &str = "name = '42 variants'
[[form]]
name = 'steps'
shift = true
parts = [{ of = '111a' }, { of = '222b' }, { of = '333c' }, { of = 'meld' }, { of = 'pair' }]";

/// Hands as dealt: of a winning size, and of one tile fewer.
struct Dealt {
    full: Vec<Counts>,
    short: Vec<Counts>,
}

impl Dealt {
    fn under(rules: Rules) -> Dealt {
        let (mut dealer, kinds) = (Dealer::new(7), rules.kinds().bits());
        let wall = std::array::from_fn(|kind| 4 * (kinds >> kind & 1) as u8);
        let [full, short] =
            [0, 1].map(|less| (0..HANDS).map(|_| dealer.take(&wall, rules.win_size() - less)).collect());
        Dealt { full, short }
    }

    /// The laps of `is_win`, `shanten` and `useful`. `rules` is inlined, so that it can give a constant.
    fn laps<'a>(&'a self, rules: impl Fn() -> Rules + Copy + 'a) -> [Box<dyn Lap + 'a>; 3] {
        [
            Box::new(over(&self.full, move |counts| Hand::new(rules(), counts).unwrap().is_win())),
            Box::new(over(&self.full, move |counts| Hand::new(rules(), counts).unwrap().shanten())),
            Box::new(over(&self.short, move |counts| Hand::new(rules(), counts).unwrap().useful())),
        ]
    }

    /// Each lap is one shanten of `xiangting`.
    fn calls(&self) -> [Box<dyn Lap + '_>; 3] {
        [(); 3].map(|()| Box::new(over(&self.full, |counts| calculate_replacement_number(counts, Four))) as _)
    }
}

/// Ours may take `most` times as long as the baselines.
fn compare(
    races: &mut Races,
    case: &str,
    most: [f64; 3],
    ours: [Box<dyn Lap + '_>; 3],
    baselines: [Box<dyn Lap + '_>; 3],
) {
    for (((question, most), ours), baseline) in
        ["is_win", "shanten", "useful"].iter().zip(most).zip(ours).zip(baselines)
    {
        races.compare(&format!("`{question}`, {case}"), 1.0 / most, ours, baseline);
    }
}

pub fn run(races: &mut Races) {
    let riichi = Dealt::under(Rules::RIICHI);
    if cfg!(feature = "small") {
        return compare(
            races,
            "with `small`",
            [2.0, 100.0, 300.0],
            riichi.laps(|| Rules::RIICHI),
            riichi.calls(),
        );
    }

    for rules in [Rules::SICHUAN, Rules::TAIWAN, Rules::MCR] {
        compare(
            races,
            &format!("`{rules}`, as dealt"),
            [2.0, 1.0, 5.0],
            Dealt::under(rules).laps(|| rules),
            riichi.calls(),
        );
    }

    let mut paths: Vec<_> = fs::read_dir("examples/rules").unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    for text in paths.iter().map(|path| fs::read_to_string(path).unwrap()).chain([MANY_VARIANTS.into()]) {
        let rules = text.parse::<RuleFile>().unwrap().compile().unwrap();
        // Under a new name each time, since the same rules would only be looked up.
        let mut names = 0u32..;
        let compile = |text: &&String| {
            let renamed = text.replacen("name = \"", &format!("name = \"{}-", names.next().unwrap()), 1);
            renamed.parse::<RuleFile>().unwrap().only(&[]).compile().unwrap()
        };
        if text != MANY_VARIANTS {
            races.compare(
                &format!("Compiling `{}` to count", rules.name()),
                1.0,
                over(&[&text], compile),
                || 0.3,
            );
        }
        let (case, dealt) = (format!("`{}`", rules.name()), Dealt::under(rules));
        let most = if text == MANY_VARIANTS { [2.0, 6.0, 25.0] } else { [2.0, 2.5, 10.0] };
        compare(races, &case, most, dealt.laps(|| rules), riichi.calls());
    }

    let file = RIICHI.parse::<RuleFile>().unwrap().compile().unwrap();
    compare(races, "riichi as a file", [1.5; 3], riichi.laps(|| file), riichi.laps(|| Rules::RIICHI));

    let wild = Rules::BASIC.with_wild("57z".parse().unwrap()).unwrap();
    let fifth = wild.with_fifth_copy().unwrap();
    compare(races, "wild kinds with the fifth copy", [3.0; 3], riichi.laps(|| fifth), riichi.laps(|| wild));
    let ([is_win, ..], peer) =
        (riichi.laps(|| wild), over(&riichi.full, |counts| calc_shanten_from_counts(counts, 4)));
    races.compare("`is_win`, two wild kinds", 1.0, is_win, peer);
    let wildcards = [Hand::parse(Rules::RIICHI, "5m*************").unwrap(); 100];
    races.compare(
        "`is_win`, 13 wildcards",
        0.9,
        over(&wildcards, Hand::is_win),
        over(&wildcards, Hand::shanten),
    );
}
