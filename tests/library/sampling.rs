//! Samples fit what was asked, and are fair.

#![cfg(feature = "alloc")]

use std::collections::BTreeMap;

use crate::reference::*;
use hupai::{Counts, Deal, Hand, Rules, Weight};

#[test]
fn samples_fit_their_deal_at_every_shanten() {
    let mut dealer = Dealer::new(1);
    for rules in every_rules() {
        for case in 0..6 {
            let size = full_size(rules) - [0, 1, 4][case % 3];
            let draws = if case < 3 || rules == Rules::MCR { 5 } else { 10 };
            let (held, seen) = dealer.held_and_seen(rules, size, draws);
            let deal = Deal::new(rules).tiles(size).unwrap().held(&held).unwrap().seen(&seen).unwrap();
            let distribution = deal.distribution(|_| true).unwrap();
            for shanten in (-2..12).chain([i8::MIN, i8::MAX]) {
                let Ok(sampler) =
                    deal.sampler(shanten, [Weight::Deals, Weight::Patterns][case % 2], |_| true)
                else {
                    assert_eq!(distribution.at(shanten).deals, 0, "{deal:?} {shanten}");
                    continue;
                };
                let count = distribution.at(shanten);
                assert_eq!(sampler.total(), [count.deals, count.patterns][case % 2], "{deal:?} {shanten}");
                for _ in 0..50 {
                    let hand = sampler.sample(&mut dealer.0);
                    assert_eq!((hand.size(), hand.shanten()), (size, shanten), "{hand:?}");
                    assert!((0..34).all(|kind| (held[kind]..=4 - seen[kind]).contains(&hand.counts()[kind])));
                }
            }
        }
    }
}

/// How many standard deviations the chi-square statistic lies above its mean.
fn excess(observed: &BTreeMap<Counts, u32>, weights: &BTreeMap<Counts, f64>) -> f64 {
    let scale = f64::from(observed.values().sum::<u32>()) / weights.values().sum::<f64>();
    let term = |(hand, weight): (&Counts, &f64)| {
        (f64::from(observed[hand]) - weight * scale).powi(2) / (weight * scale)
    };
    let freedom = (weights.len() - 1) as f64;
    (weights.iter().map(term).sum::<f64>() - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn each_hand_is_as_likely_as_its_weight() {
    let spaces = [
        (Rules::RIICHI, "123m45p67s112z", "22m3p", 13, 0),
        (Rules::BASIC, "1122m3344p55s", "66s1z", 14, -1),
        (Rules::MCR, "147m258p36s12z", "333z", 14, -1),
        (Rules::SICHUAN, "1238m4567p99s", "9m", 13, 2),
        (Rules::TAIWAN, "", "111m22p", 2, 0),
    ];
    let mut dealer = Dealer::new(2);
    for (rules, held, seen, size, shanten) in spaces {
        let (held, seen) = (tiles(held), tiles(seen));
        let mut by_deals = BTreeMap::new();
        each_draw(
            &minus(&full_wall(rules), &plus(&held, &seen)),
            size - size_of(&held),
            &mut |drawn, deals| {
                if Hand::new(rules, &plus(&held, drawn)).unwrap().shanten() == shanten {
                    by_deals.insert(plus(&held, drawn), deals as f64);
                }
            },
        );
        let alike = by_deals.keys().map(|&hand| (hand, 1.0)).collect();

        let deal = Deal::new(rules).tiles(size).unwrap().held(&held).unwrap().seen(&seen).unwrap();
        for (weight, right, wrong) in
            [(Weight::Deals, &by_deals, &alike), (Weight::Patterns, &alike, &by_deals)]
        {
            let sampler = deal.sampler(shanten, weight, |_| true).unwrap();
            let mut observed: BTreeMap<Counts, u32> = by_deals.keys().map(|&hand| (hand, 0)).collect();
            for _ in 0..100_000 {
                *observed.get_mut(&sampler.sample(&mut dealer.0).counts()).unwrap() += 1;
            }
            assert!(excess(&observed, right) < 4.0, "{deal:?} {weight:?}");
            assert!(excess(&observed, wrong) > 20.0, "{deal:?} {weight:?}");
        }
    }
}

#[test]
fn the_largest_counts_do_not_overflow() {
    let mut dealer = Dealer::new(3);
    let sampler = Deal::new(Rules::TAIWAN).sampler(4, Weight::Deals, |_| true).unwrap();
    assert!(sampler.total() > u64::MAX.into());
    assert!((0..1000).all(|_| sampler.sample(&mut dealer.0).shanten() == 4));
}
