//! Shanten distributions, against published figures, their own sums and brute force.

#![cfg(feature = "alloc")]

use std::collections::BTreeMap;

use crate::reference::*;
use hupai::{Count, Deal, Hand, Rules};

/// From tomohxx/mahjong-algorithm-book.
#[test]
fn the_published_riichi_columns() {
    let rows: [(u128, u128); 8] = [
        (0, 12_859_078_207_674),
        (39_270_395_383_132, 2_966_241_795_738_948),
        (3_006_175_115_638_776, 99_154_452_630_748_356),
        (45_249_205_945_148_216, 828_714_358_375_292_670),
        (175_141_291_509_958_900, 1_867_404_976_243_926_528),
        (192_909_046_305_573_888, 1_211_948_980_271_480_832),
        (63_384_201_353_756_672, 233_501_763_289_743_360),
        (4_045_365_540_028_416, 6_601_397_483_077_632),
    ];
    for (size, column, patterns) in
        [(13, rows.map(|row| row.0), 98_521_596_000), (14, rows.map(|row| row.1), 326_520_504_500)]
    {
        let deal = Deal::new(Rules::RIICHI).tiles(size).unwrap();
        let distribution = deal.distribution(|_| true).unwrap();
        assert!(distribution.iter().map(|(shanten, count)| (shanten, count.deals)).eq((-1..).zip(column)));
        assert_eq!(distribution.iter().map(|row| row.1.patterns).sum::<u128>(), patterns);
        assert_eq!(deal.total_patterns(), patterns);
        let sum: f64 = (-1..).zip(column).map(|(shanten, deals)| f64::from(shanten) * deals as f64).sum();
        assert!((distribution.mean().unwrap() - sum / binomial(136, size) as f64).abs() < 1e-12);
    }
}

fn check_sums(deal: Deal, deals: u128) {
    let distribution = deal.distribution(|_| true).unwrap();
    assert_eq!(distribution.iter().map(|row| row.1.deals).sum::<u128>(), deals, "{deal:?}");
    assert_eq!(
        distribution.iter().map(|row| row.1.patterns).sum::<u128>(),
        deal.total_patterns(),
        "{deal:?}"
    );
    assert_eq!(distribution.at(-1), Count { deals: deal.winning_deals(), patterns: deal.winning_patterns() });
}

#[test]
fn rows_add_up_at_every_size() {
    for rules in every_rules() {
        let most = if rules == Rules::MCR { 8 } else { full_size(rules) };
        for size in (1..=most).filter(|size| size % 3 != 0) {
            check_sums(Deal::new(rules).tiles(size).unwrap(), binomial(size_of(&full_wall(rules)), size));
        }
    }
    check_sums(Deal::new(Rules::MCR).held(&tiles("147m25p3s1z")).unwrap(), binomial(129, 7));
}

#[test]
#[ignore = "long"]
fn rows_add_up_for_all_of_mcr() {
    check_sums(Deal::new(Rules::MCR), binomial(136, 14));
}

#[test]
fn the_last_few_tiles_agree_with_brute_force() {
    let mut dealer = Dealer::new(1);
    for rules in every_rules() {
        for case in 0..30 {
            let size = full_size(rules) - [0, 1, 0, 1, 3, 4, 9][case % 7];
            let (held, seen) = dealer.held_and_seen(rules, size, [2, 3, 2, 3, 0][case % 5]);
            let deal = Deal::new(rules).tiles(size).unwrap().held(&held).unwrap().seen(&seen).unwrap();
            let mut expected: BTreeMap<i8, Count> = BTreeMap::new();
            each_draw(
                &minus(&full_wall(rules), &plus(&held, &seen)),
                size - size_of(&held),
                &mut |drawn, deals| {
                    let row =
                        expected.entry(Hand::new(rules, &plus(&held, drawn)).unwrap().shanten()).or_default();
                    *row = Count { deals: row.deals + deals, patterns: row.patterns + 1 };
                },
            );
            let rows: BTreeMap<i8, Count> =
                deal.distribution(|_| true).unwrap().iter().filter(|row| row.1.deals > 0).collect();
            assert_eq!(rows, expected, "{deal:?}");
        }
    }
}

#[test]
fn an_empty_wall_has_no_rows_and_no_mean() {
    let distribution = Deal::new(Rules::RIICHI).seen(&[4; 34]).unwrap().distribution(|_| true).unwrap();
    assert_eq!((distribution.iter().count(), distribution.mean()), (0, None));
}

#[test]
fn progress_rises_to_one() {
    let mut shares = Vec::new();
    Deal::new(Rules::SANMA).distribution(|share| (shares.push(share), true).1).unwrap();
    assert!(shares.is_sorted() && shares[0] >= 0.0 && shares.last() == Some(&1.0));
}
