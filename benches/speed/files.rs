//! Rule files and wild kinds.

use std::fs;

use hupai::{Counts, Hand, Rules, generator::RuleFile};
use riichienv_core::shanten::calc_shanten_from_counts;
use xiangting::{PlayerCount::Four, calculate_replacement_number};

use crate::{
    race::{Races, over},
    reference::{Dealer, full_wall},
};

fn example(name: &str) -> RuleFile {
    fs::read_to_string(format!("examples/rules/{name}")).unwrap().parse().unwrap()
}

pub fn run(races: &mut Races) {
    let mut names: Vec<String> = fs::read_dir("examples/rules")
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    for name in names {
        races.compare(
            &format!("Compiling `{name}` to count"),
            1.0,
            over(&[&name], |name| example(name).only(&[]).compile().unwrap()),
            || 0.3,
        );
    }

    let (mut dealer, rules) = (Dealer::new(7), example("pair-258.toml").compile().unwrap());
    let mut dealt = |rules: Rules, size: usize| -> Vec<Counts> {
        (0..20_000).map(|_| dealer.take(&full_wall(rules), size)).collect()
    };
    let (full, short) = (dealt(Rules::SICHUAN, 14), dealt(Rules::SICHUAN, 13));
    let hand = |counts: &Counts| Hand::new(rules, counts).unwrap();
    let peer = |hands| over(hands, |counts| calculate_replacement_number(counts, Four));
    races.compare(
        "`is_win`, `pair-258`",
        1.0 / 1.5,
        over(&full, |counts| hand(counts).is_win()),
        peer(&full),
    );
    races.compare(
        "`shanten`, `pair-258`",
        1.0 / 50.0,
        over(&full, |counts| hand(counts).shanten()),
        peer(&full),
    );
    races.compare(
        "`useful`, `pair-258`",
        1.0 / 100.0,
        over(&short, |counts| hand(counts).useful()),
        peer(&short),
    );

    let (full, rules) = (dealt(Rules::BASIC, 14), Rules::BASIC.with_wild("57z".parse().unwrap()).unwrap());
    let peer = over(&full, |counts| calc_shanten_from_counts(counts, 4));
    races.compare(
        "`is_win`, two wild kinds",
        1.0,
        over(&full, |counts| Hand::new(rules, counts).unwrap().is_win()),
        peer,
    );
    let wildcards = [Hand::parse(Rules::RIICHI, "5m*************").unwrap(); 100];
    races.compare(
        "`is_win`, 13 wildcards",
        0.9,
        over(&wildcards, Hand::is_win),
        over(&wildcards, Hand::shanten),
    );
}
