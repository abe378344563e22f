//! Counts of wins, against known figures and brute force.

use std::collections::HashSet;

use crate::reference::*;
use hupai::{Count, Deal, Form, Hand, Rules};

/// The riichi deals are from tomohxx/mahjong-algorithm-book, and those of mcr and taiwan from wandm.syakuhati.com.
#[test]
fn totals_of_each_rule_set() {
    let figures = [
        (Rules::BASIC, 12_921_107_873_904, 27_907_824, 4_250_305_029_168_216_000),
        (Rules::RIICHI, 12_859_078_207_674, 16_873_619, 4_250_305_029_168_216_000),
        (Rules::SANMA, 1_321_887_397_648, 3_544_383, 139_737_927_523_546_800),
        (Rules::HONGKONG, 11_354_436_764_346, 11_498_671, 4_250_305_029_168_216_000),
        (Rules::MCR, 13_257_769_189_488, 27_919_573, 4_250_305_029_168_216_000),
        (Rules::SICHUAN, 1_180_592_035_056, 2_561_091, 139_737_927_523_546_800),
        (Rules::TAIWAN, 1_554_490_175_889_888, 118_856_487, 1_845_382_436_487_682_488_000),
    ];
    // The second round reads what the first one kept.
    for (rules, deals, patterns, all) in figures.into_iter().chain(figures) {
        let deal = Deal::new(rules);
        assert_eq!(
            (deal.winning_deals(), deal.winning_patterns(), deal.total_deals()),
            (deals, patterns, all)
        );
    }
}

#[test]
fn totals_of_each_form() {
    let figures = [
        (Form::Standard, 11_353_128_141_498, 11_498_658),
        (Form::SevenPairs, 1_569_298_171_584, 16_417_104),
        (Form::SevenDistinctPairs, 1_505_948_184_576, 5_379_616),
        (Form::ThirteenOrphans, 1_308_622_848, 13),
        (Form::KnittedStraight, 142_079_164_416, 11_016),
        (Form::HonoursAndKnitted, 193_273_528_320, 720),
    ];
    for (form, deals, patterns) in figures {
        for rules in [Rules::BASIC, Rules::RIICHI, Rules::HONGKONG, Rules::MCR] {
            let expected =
                if forms_in(rules).contains(&form) { Count { deals, patterns } } else { Count::default() };
            assert_eq!(Deal::new(rules).wins().of(form), expected, "{rules} {form}");
        }
    }
    assert_eq!(Deal::new(Rules::BASIC).wins().overlap(), Count { deals: 1_318_439_178, patterns: 7938 });
    assert_eq!(Deal::new(Rules::RIICHI).wins().overlap(), Count { deals: 1_306_741_248, patterns: 4668 });
}

#[test]
fn totals_with_held_and_seen_tiles() {
    for (rules, deals, patterns) in
        [(Rules::BASIC, 402_891_216, 78_616), (Rules::RIICHI, 402_494_524, 76_550)]
    {
        let deal = Deal::new(rules).held(&tiles("123m55z")).unwrap().seen(&tiles("19m19p19s1234z")).unwrap();
        assert_eq!((deal.winning_deals(), deal.winning_patterns()), (deals, patterns));
        assert_eq!(deal.total_deals(), 11_296_854_581_155);
    }
}

#[test]
fn counts_and_lists_agree_with_brute_force() {
    let mut dealer = Dealer::new(1);
    for rules in every_rules() {
        let mut cases_with_wins = 0;
        for case in 0..40 {
            let size = full_size(rules) - [0, 0, 0, 0, 1, 3, 6, 12][case % 8];
            let (held, seen) = dealer.held_and_seen(rules, size, [0, 1, 2, 3, 3][case % 5]);
            let deal = Deal::new(rules).tiles(size).unwrap().held(&held).unwrap().seen(&seen).unwrap();

            let mut hands = Vec::new();
            let wall = minus(&full_wall(rules), &plus(&held, &seen));
            each_draw(&wall, size - size_of(&held), &mut |drawn, deals| {
                let counts = plus(&held, drawn);
                hands.push((counts, deals, Position::new(rules, counts, size).forms_held()));
            });
            let count = |test: &dyn Fn(&[Form]) -> bool| {
                let deals = hands.iter().filter(|hand| test(&hand.2)).map(|hand| hand.1);
                Count { patterns: deals.clone().count() as u128, deals: deals.sum() }
            };

            let wins = Count { deals: deal.winning_deals(), patterns: deal.winning_patterns() };
            assert_eq!(wins, count(&|forms| !forms.is_empty()), "{deal:?}");
            assert_eq!(
                Count { deals: deal.total_deals(), patterns: deal.total_patterns() },
                count(&|_| true)
            );
            assert_eq!(deal.wins().overlap(), count(&|forms| forms.len() > 1), "{deal:?}");
            for &form in forms_in(rules) {
                assert_eq!(deal.wins().of(form), count(&|forms| forms.contains(&form)), "{deal:?}");
            }
            let winning: HashSet<_> =
                hands.iter().filter(|hand| !hand.2.is_empty()).map(|hand| hand.0).collect();
            assert_eq!(deal.winning_hands().map(|hand| hand.counts()).collect::<HashSet<_>>(), winning);
            cases_with_wins += usize::from(wins.deals > 0);
        }
        assert!(cases_with_wins >= 10, "{rules}");
    }
}

/// The listing never looks at the count, so each checks the other. The hands come in rising order of their counts, so no two are alike.
fn check_listing(deal: Deal) {
    let (mut previous, mut listed) = (NONE, 0);
    for hand in deal.winning_hands() {
        assert!(hand.is_win() && hand.counts() > previous, "{hand:?}");
        (previous, listed) = (hand.counts(), listed + 1);
    }
    assert_eq!(listed, deal.winning_patterns(), "{deal:?}");
}

#[test]
fn the_listing_gives_each_win_once() {
    for rules in every_rules() {
        check_listing(Deal::new(rules).held(&tiles("1479p1s")).unwrap().seen(&tiles("2225s")).unwrap());
    }
}

#[test]
#[ignore = "long"]
fn the_listing_gives_all_of_mcr() {
    check_listing(Deal::new(Rules::MCR));
}

#[test]
fn bad_deals_are_refused_with_their_cause() {
    let refusal = |deal: Result<Deal, hupai::Error>| deal.unwrap_err().to_string();
    let deal = Deal::new(Rules::SANMA);
    assert!(refusal(deal.held(&tiles("111z")).unwrap().seen(&tiles("11z"))).contains("five copies of 1z"));
    assert!(refusal(deal.seen(&tiles("111z")).unwrap().held(&tiles("11z"))).contains("five copies of 1z"));
    assert!(refusal(deal.seen(&tiles("2m"))).contains("2m is not in the sanma tile set"));
    assert!(refusal(deal.held(&[255; 34])).contains("255 copies"));
    assert!(refusal(deal.held(&tiles("123456789p123456s"))).contains("15 tiles are held"));
    for size in [0, 12, 16, 258, usize::MAX] {
        assert!(refusal(deal.tiles(size)).starts_with(&format!("{size} tiles")));
    }
    let hand = Hand::parse(Rules::BASIC, "1m[111m]").unwrap();
    assert!(hand.wall(&tiles("1m")).unwrap_err().to_string().contains("five copies of 1m"));
}

#[test]
fn an_empty_wall_has_no_deals() {
    let deal = Deal::new(Rules::BASIC).seen(&[4; 34]).unwrap();
    assert_eq!((deal.total_deals(), deal.winning_deals(), deal.winning_hands().count()), (0, 0, 0));
}

#[cfg(feature = "alloc")]
mod other_tile_sets {
    use hupai::{BigUint, CustomDeal};

    use super::*;

    /// The check values in the statement of Project Euler 696.
    #[test]
    fn published_patterns() {
        let figures =
            [(4, 1, 1, 20u32), (9, 1, 4, 13_259), (9, 3, 4, 5_237_550), (1000, 1000, 5, 107_662_178)];
        for (ranks, suits, melds, patterns) in figures {
            let deal = CustomDeal::new(suits, ranks, 0, melds).unwrap();
            assert_eq!(deal.winning_patterns() % 1_000_000_007u32, patterns.into());
        }
    }

    #[test]
    fn each_part_of_the_usual_set_agrees_with_deal() {
        let mut dealer = Dealer::new(2);
        for _ in 0..200 {
            let [suits, ranks, honours, melds] = [4, 9, 8, 6].map(|bound| dealer.below(bound));
            let is_in_set = |kind: usize| {
                if kind < 27 { kind / 9 < suits && kind % 9 <= ranks } else { kind - 27 < honours }
            };
            let seen = std::array::from_fn(|kind| if is_in_set(kind) { 0 } else { 4 });
            let deal = Deal::new(Rules::TAIWAN).tiles(3 * melds + 2).unwrap().seen(&seen).unwrap();
            let custom =
                CustomDeal::new(suits as u32, ranks as u32 + 1, honours as u32, melds as u32).unwrap();
            assert_eq!(
                [custom.winning_deals(), custom.winning_patterns(), custom.total_deals()],
                [deal.winning_deals(), deal.winning_patterns(), deal.total_deals()].map(BigUint::from),
                "{custom:?}"
            );
        }
    }

    /// Honours alone: choose the triplets, then the pair, then the copies of each.
    #[test]
    fn the_largest_hands_of_honours_follow_a_formula() {
        let patterns = num_integer::binomial(BigUint::from(1000u32), 100u32.into()) * 900u32;
        let deal = CustomDeal::new(0, 1, 1000, 100).unwrap();
        assert_eq!(deal.winning_deals(), &patterns * BigUint::from(4u32).pow(100) * 6u32);
        assert_eq!(deal.winning_patterns(), patterns);
    }

    #[test]
    fn sizes_past_a_limit_are_refused() {
        for (suits, ranks, honours, melds) in
            [(1001, 9, 7, 4), (3, 1001, 7, 4), (3, 0, 7, 4), (3, 9, 1001, 4), (3, 9, 7, 101)]
        {
            assert!(
                CustomDeal::new(suits, ranks, honours, melds)
                    .unwrap_err()
                    .to_string()
                    .contains("must be from")
            );
        }
    }
}
