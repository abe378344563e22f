//! Wild kinds and the fifth copy.

use crate::reference::*;
use hupai::{Counts, Deal, Hand, Rules, Tile, TileSet};

fn wild(rules: Rules, kinds: &str) -> Rules {
    rules.with_wild(kinds.parse().unwrap()).unwrap()
}

/// By the reference, where each tile of a wild kind is taken out and may come back as any tile.
fn shanten(position: Position, wild: TileSet) -> i8 {
    let (mut held, mut wildcards) = (position.held, 0);
    wild.iter().for_each(|tile| wildcards += std::mem::take(&mut held[tile.kind()]));
    let missing = Position { held, ..position }.missing(forms_in(position.rules)).unwrap();
    (missing as i8 - wildcards as i8 - 1).max(-1)
}

/// One or two kinds, of which the first is often held.
fn some_kinds(dealer: &mut Dealer, rules: Rules, held: &Counts) -> TileSet {
    let second = dealer.below(2);
    let kinds =
        plus(&dealer.take(held, 1), &dealer.take(&full_wall(rules), second.max(usize::from(*held == NONE))));
    Tile::all().filter(|tile| kinds[tile.kind()] > 0).collect()
}

#[test]
fn known_answers() {
    let hand = |rules, text| Hand::parse(rules, text).unwrap();
    assert_eq!(hand(wild(Rules::BASIC, "7z"), "23m456p789s11155s").useful().to_string(), "14m7z");
    assert_eq!(hand(wild(Rules::BASIC, "7z"), "23m55s[7777z]").useful().to_string(), "14m");
    let fifth = Rules::BASIC.with_fifth_copy().unwrap();
    assert!(
        hand(fifth, "1111m*").is_win()
            && hand(fifth, "1111z*").is_win()
            && !hand(Rules::BASIC, "1111z*").is_win()
    );
    assert_eq!(
        hand(fifth, "1111z*").splits().map(|split| split.to_string()).collect::<Vec<_>>(),
        ["111z 11z"]
    );
    assert_eq!(
        (hand(fifth, "123456789m1111p").shanten(), hand(fifth, "123456789m1111p").useful().to_string()),
        (0, "1p".into())
    );
    assert!(Hand::parse(fifth, "11111m").is_err());
    assert!(
        fifth.without_fifth_copy() == Rules::BASIC && !hand(fifth.without_fifth_copy(), "1111z*").is_win()
    );
    assert!(
        Rules::BASIC.with_wild("123m".parse().unwrap()).is_err()
            && Rules::SANMA.with_wild("2m".parse().unwrap()).is_err()
    );
}

#[cfg(feature = "alloc")]
#[test]
fn the_deals_that_win_with_a_wild_dragon() {
    assert_eq!(Deal::new(wild(Rules::BASIC, "7z")).winning_deals(), 611_690_365_607_424);
}

#[test]
fn hands_agree_with_the_definition() {
    let mut dealer = Dealer::new(1);
    for plain in every_rules() {
        for _ in 0..100 {
            let (win, out, short) = (dealer.any_win(plain), dealer.below(4), dealer.below(2));
            let hand = dealer.spoil(&win, out, short, 0);
            let kinds = some_kinds(&mut dealer, plain, &hand.counts());
            let switched =
                Hand::from_parts(plain.with_wild(kinds).unwrap(), &hand.counts(), hand.melds(), 0).unwrap();
            let expected = shanten(Position::of(&hand), kinds);
            assert_eq!(
                (switched.shanten(), switched.is_win(), switched.splits().next().is_some()),
                (expected, expected < 0, expected < 0),
                "{switched:?}"
            );
            for tile in Tile::all() {
                let mut more = switched;
                if more.draw(tile).is_ok() {
                    assert_eq!(
                        switched.useful().contains(tile),
                        more.shanten() < expected,
                        "{switched:?} {tile}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_last_few_tiles_agree_with_brute_force() {
    let mut dealer = Dealer::new(2);
    for plain in every_rules() {
        for case in 0..if cfg!(feature = "small") { 2 } else { 8 } {
            let (size, draws) = (full_size(plain) - [0, 3, 0, 1][case % 4], 2 + case % 2);
            let (held, seen) = dealer.held_and_seen(plain, size, draws);
            let rules = plain.with_wild(some_kinds(&mut dealer, plain, &held)).unwrap();
            let deal = Deal::new(rules).tiles(size).unwrap().held(&held).unwrap().seen(&seen).unwrap();
            let mut hands = Vec::new();
            each_draw(&minus(&full_wall(plain), &plus(&held, &seen)), draws, &mut |drawn, deals| {
                let hand = Hand::new(rules, &plus(&held, drawn)).unwrap();
                hands.push((hand.shanten(), hand, deals));
            });
            let at = |shanten: i8| hands.iter().filter(move |it| it.0 == shanten);
            let count = |shanten| hupai::Count {
                deals: at(shanten).map(|it| it.2).sum(),
                patterns: at(shanten).count() as u128,
            };
            let (wins, mut listed) =
                (deal.wins(), deal.winning_hands().map(|hand| hand.counts()).collect::<Vec<_>>());
            assert_eq!(wins.total(), count(-1), "{deal:?}");
            for form in rules.forms() {
                assert_eq!(
                    wins.of(form).deals,
                    at(-1).filter(|it| it.1.forms().any(|won| won == form)).map(|it| it.2).sum(),
                    "{deal:?}"
                );
            }
            listed.sort();
            assert!(listed.into_iter().rev().eq(at(-1).map(|it| it.1.counts())), "{deal:?}");
            #[cfg(feature = "alloc")]
            for (shanten, found) in deal.distribution(|_| true).unwrap().iter() {
                assert_eq!(found, count(shanten), "{deal:?} {shanten}");
                if let Ok(sampler) = deal.sampler(shanten, hupai::Weight::Deals, |_| true) {
                    assert!(
                        sampler.total() == found.deals
                            && (0..20).all(|_| sampler.sample(&mut dealer.0).shanten() == shanten),
                        "{deal:?}"
                    );
                }
            }
        }
    }
}

#[cfg(feature = "alloc")]
#[test]
fn odds_agree_with_brute_force() {
    let mut dealer = Dealer::new(3);
    for plain in every_rules() {
        for _ in 0..6 {
            let (win, out) = (dealer.any_win(plain), 1 + dealer.below(3));
            let hand = dealer.spoil(&win, out, 1, 0);
            let unseen = minus(&full_wall(plain), &plus(&hand.counts(), &called_tiles(&hand)));
            let (kinds, mut wall) = (some_kinds(&mut dealer, plain, &win.counts()), dealer.take(&unseen, 14));
            kinds.iter().for_each(|tile| wall[tile.kind()] = unseen[tile.kind()]);
            let switched =
                Hand::from_parts(plain.with_wild(kinds).unwrap(), &hand.counts(), hand.melds(), 0).unwrap();
            for draw in switched.odds(&minus(&unseen, &wall), |_| true).unwrap().by_draw().take(3) {
                let mut wins = 0;
                each_draw(&wall, draw.draws(), &mut |drawn, deals| {
                    wins += deals
                        * u128::from(
                            shanten(
                                Position { held: plus(&hand.counts(), drawn), ..Position::of(&hand) },
                                kinds,
                            ) < 0,
                        );
                });
                assert_eq!(draw.wins(), wins.into(), "{switched:?} {wall:?}");
            }
        }
    }
}

/// With no allocator this visits each pattern, and with one it merges them.
#[test]
fn a_short_hand_wins_with_wild_tiles_as_often_as_by_brute_force() {
    let rules = wild(Rules::BASIC, "7z");
    let mut expected = hupai::Count::default();
    each_draw(&full_wall(rules), 5, &mut |drawn, deals| {
        if Hand::new(rules, drawn).unwrap().is_win() {
            expected = hupai::Count { deals: expected.deals + deals, patterns: expected.patterns + 1 };
        }
    });
    assert_eq!(Deal::new(rules).tiles(5).unwrap().wins().total(), expected);
}
