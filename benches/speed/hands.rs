//! Questions about one hand, from raw counts, against `riichienv-core` and `xiangting`.

use hupai::{Counts, Deal, Form, Hand, Rules, Weight};
use riichienv_core::shanten::calc_shanten_from_counts;
use xiangting::{
    PlayerCount::Four, calculate_necessary_tiles, calculate_replacement_number, calculate_unnecessary_tiles,
};

use crate::{
    race::{Races, over},
    reference::{Dealer, full_wall},
};

const HANDS: usize = if cfg!(feature = "small") { 1000 } else { 100_000 };

#[inline(always)]
fn hand(counts: &Counts) -> Hand {
    Hand::new(Rules::RIICHI, counts).unwrap()
}

pub fn run(races: &mut Races) {
    let mut dealer = Dealer::new(2);
    let wins = Deal::new(Rules::RIICHI).sampler(-1, Weight::Deals, |_| true).unwrap();
    for set in ["random", "one suit", "winning"] {
        let deal = |_| match set {
            "random" => dealer.take(&full_wall(Rules::RIICHI), 14),
            "one suit" => {
                let suit = dealer.below(3);
                dealer.take(&std::array::from_fn(|kind| if kind / 9 == suit { 4 } else { 0 }), 14)
            }
            _ => wins.sample(&mut dealer.0).counts(),
        };
        let full: Vec<Counts> = (0..HANDS).map(deal).collect();
        let short: Vec<Counts> = full.iter().map(|counts| dealer.take(counts, 13)).collect();
        against_the_peers(races, set, &full, &short);
    }
    slower_paths(races, &mut dealer);
}

fn against_the_peers(races: &mut Races, set: &str, full: &[Counts], short: &[Counts]) {
    let peer = || over(full, |counts| calc_shanten_from_counts(counts, 4));
    races.compare(&format!("`is_win`, {set}"), 2.0, over(full, |counts| hand(counts).is_win()), peer());
    races.compare(&format!("`shanten`, {set}"), 2.0, over(full, |counts| hand(counts).shanten()), peer());
    if set == "random" {
        let peer = over(full, |counts| calculate_replacement_number(counts, Four).unwrap());
        races.compare(
            "`shanten`, random, by `xiangting`",
            2.0,
            over(full, |counts| hand(counts).shanten()),
            peer,
        );
    }

    let peer = over(short, |counts| calculate_necessary_tiles(counts, Four).unwrap());
    races.compare(&format!("`useful`, {set}"), 4.0, over(short, |counts| hand(counts).useful()), peer);
    let peer = over(full, |counts| calculate_unnecessary_tiles(counts, Four).unwrap());
    races.compare(&format!("`spare`, {set}"), 4.0, over(full, |counts| hand(counts).spare()), peer);
}

/// What the peers do not answer.
fn slower_paths(races: &mut Races, dealer: &mut Dealer) {
    let cases = [
        ("two named melds", Rules::RIICHI, 2),
        ("sichuan", Rules::SICHUAN, 0),
        ("taiwan", Rules::TAIWAN, 0),
        ("mcr", Rules::MCR, 0),
    ];
    for (name, rules, melds) in cases {
        let near_win = |_| {
            let win = dealer.win(rules, Form::Standard, melds, melds).unwrap();
            dealer.spoil(&win, 5, 1, 0)
        };
        let hands: Vec<Hand> = (0..HANDS / 10).map(near_win).collect();
        races.note(&format!("`shanten`, {name}"), over(&hands, Hand::shanten));
        races.note(&format!("`useful`, {name}"), over(&hands, Hand::useful));
    }
}
