//! The waits of a hidden hand, against known figures and brute force.

#![cfg(feature = "alloc")]

use crate::reference::*;
use hupai::{Counts, Deal, Hand, HiddenHand, Rules, Tile, TileSet, Waits};

fn on<const N: usize>(waits: &Waits, tiles: [&str; N]) -> [u128; N] {
    tiles.map(|tile| waits.deals(tile.parse().unwrap()))
}

/// tomohxx/waits-predictor publishes the same total and honours.
#[test]
fn known_figures() {
    let waits = Deal::new(Rules::RIICHI).tiles(13).unwrap().waits(TileSet::default()).unwrap();
    assert_eq!(waits.ready_deals(), 39_270_395_383_132);
    let expected = [
        1_285_729_432_980,
        1_703_928_438_184,
        2_111_211_086_672,
        2_015_648_351_108,
        1_977_308_495_872,
        817_616_676_124,
    ];
    assert_eq!(on(&waits, ["1m", "2m", "3m", "4m", "5m", "3z"]), expected);
    let figures = [
        (
            Rules::RIICHI,
            13,
            4_607_932_004_981,
            [175_116_639_756, 235_880_144_538, 203_665_857_104, 234_993_713_976, 54_077_137_339],
        ),
        (Rules::RIICHI, 7, 87_287_414, [2_893_282, 4_790_494, 4_285_325, 4_611_694, 894_631]),
        (
            Rules::MCR,
            13,
            4_747_394_672_097,
            [181_062_332_053, 241_955_368_544, 208_622_117_903, 241_252_079_591, 59_892_538_389],
        ),
    ];
    for (rules, size, ready, expected) in figures {
        let deal = Deal::new(rules).tiles(size).unwrap().seen(&tiles("123345m2278p3456s1177z")).unwrap();
        let waits = deal.waits("14m2p4s1z".parse().unwrap()).unwrap();
        assert_eq!((waits.ready_deals(), on(&waits, ["2m", "7m", "5p", "7s", "7z"])), (ready, expected));
    }
}

#[test]
fn with_nothing_safe_the_total_is_the_ready_row() {
    for rules in every_rules() {
        for size in (1..full_size(rules)).step_by(3) {
            let held = if rules == Rules::MCR && size > 7 { tiles("147m25p1z") } else { NONE };
            let deal = Deal::new(rules).tiles(size).unwrap().held(&held).unwrap();
            assert_eq!(
                deal.waits(TileSet::default()).unwrap().ready_deals(),
                deal.distribution(|_| true).unwrap().at(0).deals,
                "{deal:?}"
            );
        }
    }
}

/// Gives the ready deals.
fn check(rules: Rules, size: usize, held: Counts, seen: Counts, safe: TileSet) -> u128 {
    let wall = minus(&full_wall(rules), &plus(&held, &seen));
    let waits_of = |counts: &Counts| {
        let mut waits = 0;
        for &form in forms_in(rules) {
            Position::new(rules, *counts, size).search(form, 1, &mut |win, _| {
                waits |= 1 << (0..34).find(|&kind| win[kind] > counts[kind]).unwrap();
                false
            });
        }
        TileSet::from_bits(waits)
    };
    let deal = Deal::new(rules).tiles(size).unwrap().held(&held).unwrap().seen(&seen).unwrap();
    let found = waits_as_numbers(&deal.waits(safe).unwrap());
    assert_eq!(
        found,
        waits_by_brute_force(&held, &wall, size - size_of(&held), safe, waits_of),
        "{deal:?} {safe}"
    );
    found.0
}

#[test]
fn short_hands_and_small_walls_agree_with_brute_force() {
    let mut dealer = Dealer::new(1);
    for rules in every_rules() {
        let mut with_ready = 0;
        for case in 0..24 {
            let size = [full_size(rules) - 1, full_size(rules) - 1, 10, 4, 1][case % 5];
            let (held, seen) = dealer.held_and_seen(rules, size, 2);
            let safe: TileSet = (0..case % 4 * 2).filter_map(|_| Tile::new(dealer.below(34))).collect();
            let safe = safe & rules.kinds();
            with_ready += usize::from(check(rules, size, held, seen, safe) > 0);
        }
        assert!(with_ready > 10, "{rules}");
    }
}

#[test]
fn overlapping_forms_and_uneven_orphans() {
    let only = |held: &str, live: &str| (tiles(held), minus(&[4; 34], &plus(&tiles(held), &tiles(live))));
    let cases = [
        only("112233m", "4455667788m112233p11z"),
        only("19m19p19s12z", "119m9p1s1334445567z"),
        only("147m258p", "23m369s123455667z"),
    ];
    for rules in [Rules::BASIC, Rules::RIICHI, Rules::HONGKONG, Rules::MCR] {
        let ready = ["", "7m3p7z"].map(|safe| {
            cases.map(|(held, seen)| check(rules, 13, held, seen, safe.parse().unwrap())).iter().sum::<u128>()
        });
        assert!(ready[0] > ready[1] && ready[1] > 0, "{rules}");
    }
}

#[test]
fn what_cannot_be_counted_is_refused() {
    let refusal = |rules, size| {
        Deal::new(rules).tiles(size).unwrap().waits(TileSet::default()).unwrap_err().to_string()
    };
    assert!(refusal(Rules::BASIC, 14).contains("3n + 1"));
    assert!(refusal(Rules::BASIC.with_wild("7z".parse().unwrap()).unwrap(), 13).contains("wild"));
    assert!(refusal(Rules::BASIC.with_fifth_copy().unwrap(), 13).contains("fifth copy"));
}

#[test]
fn a_safe_kind_must_be_in_play() {
    let refusal = Deal::new(Rules::SANMA).tiles(13).unwrap().waits("5m".parse().unwrap()).unwrap_err();
    assert_eq!(refusal.kind(), hupai::ErrorKind::NotInPlay);
}

#[test]
fn known_lone_waits() {
    let waits = HiddenHand::new(Rules::RIICHI).waits().unwrap();
    assert_eq!(waits.lone_ready_deals(), 25_434_422_215_164);
    let expected = [392_148_033_336, 1_308_443_588_604, 717_575_844_952, 504_675_876_948];
    assert_eq!(["1m", "3m", "5m", "1z"].map(|tile| waits.lone_deals(tile.parse().unwrap())), expected);
    let weighted = (5.0 * 1_285_729_432_980.0 - 4.0 * 392_148_033_336.0)
        / (5.0 * 39_270_395_383_132.0 - 4.0 * 25_434_422_215_164.0);
    assert!((waits.probability("1m".parse().unwrap()) - weighted).abs() < 1e-15);
    for weight in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert!(HiddenHand::new(Rules::RIICHI).good_waits(weight).is_err());
    }
}

/// A hand with no m and no p can wait on either here, though no win has all three suits.
#[cfg(feature = "generator")]
const VOID_WITH_A_SINGLE: &str = "name = 'odd'
void = true
form = [{ name = 'odd', parts = [{ of = 'meld' }, { count = 2, of = 'single', from = '1m 9p 5s' }] }]";

#[test]
fn lone_waits_agree_with_brute_force() {
    let mut all: Vec<Rules> = every_rules().collect();
    #[cfg(feature = "generator")]
    all.push(VOID_WITH_A_SINGLE.parse::<hupai::generator::RuleFile>().unwrap().compile().unwrap());
    for (rules, safe) in all.into_iter().zip(["", "4p", "9p5s"].into_iter().cycle()) {
        let (safe, kinds): (TileSet, _) = (safe.parse().unwrap(), rules.kinds().bits());
        let wall = std::array::from_fn(|kind| 4 * (kinds >> kind & 1) as u8);
        let waits_of = |counts: &Counts| {
            let wins = |tile: &Tile| {
                Hand::new(rules, &plus(counts, &counted([tile.kind()]))).is_ok_and(|it| it.is_win())
            };
            rules.kinds().iter().filter(wins).collect::<TileSet>()
        };
        let if_lone =
            |counts: &Counts| Some(waits_of(counts)).filter(|waits| waits.len() == 1).unwrap_or_default();
        let waits = HiddenHand::new(rules).tiles(4).safe(safe).good_waits(3.0).unwrap();
        assert_eq!(
            waits_as_numbers(&waits),
            waits_by_brute_force(&NONE, &wall, 4, safe, waits_of),
            "{rules}"
        );
        assert_eq!(
            (waits.lone_ready_deals(), Tile::all().map(|tile| waits.lone_deals(tile)).collect()),
            waits_by_brute_force(&NONE, &wall, 4, safe, if_lone),
            "{rules}"
        );
    }
}
