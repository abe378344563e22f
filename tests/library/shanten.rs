//! Shanten, useful and spare tiles and discards, against `xiangting`, the definition and their own properties.

use crate::reference::*;
use hupai::{Counts, Hand, Meld, Rules, Tile};
use xiangting::PlayerCount;

fn all_tiles() -> impl Iterator<Item = Tile> {
    (0..).map_while(Tile::new)
}

#[test]
fn hands_that_are_easy_to_get_wrong() {
    let cases = [
        (Rules::RIICHI, "234567m345s2222p", 1, Some("123456789m13456789p123456789s1234567z")),
        (Rules::RIICHI, "2223335557777z", 1, Some("123456789m123456789p123456789s146z")),
        (Rules::RIICHI, "24p123m789s55z[3333p]", 1, Some("2456p5z")),
        (Rules::RIICHI, "24p123m789s55z", 0, Some("3p")),
        (Rules::RIICHI, "44466688p12s[3333s]", 1, None),
        (Rules::RIICHI, "44466688p12s", 0, Some("3s")),
        (Rules::RIICHI, "24667z[222z][444z][777z]", 2, None),
        (Rules::RIICHI, "1m451p1s[111m][111p][111s]", 2, None),
        (Rules::SANMA, "9999m444455566z", 2, Some("1m123456789p123456789s12367z")),
        (Rules::RIICHI, "9999m444455566z", 1, Some("78m")),
        (Rules::RIICHI, "19m19p19s34567z", 6, None),
        (Rules::RIICHI, "3377p44s11199m555z", 1, None),
        (Rules::RIICHI, "2288m114466p5555z", 1, None),
        (Rules::BASIC, "2288m114466p5555z", -1, None),
        (Rules::SICHUAN, "22224466779911p", -1, None),
        (Rules::HONGKONG, "1133m5577p2299s11z", 3, None),
        (Rules::RIICHI, "245568p245568s33m", 2, None),
        (Rules::RIICHI, "2224567777899m", 0, Some("3689m")),
        (Rules::RIICHI, "666678p222s777m11z", -1, None),
        (Rules::RIICHI, "89m1p456s777z1122z", 1, Some("7m12z")),
        (Rules::RIICHI, "123z456m789p111s22s", 1, None),
        (Rules::RIICHI, "1112345678999s", 0, Some("123456789s")),
        (Rules::RIICHI, "19m19p19s1234567z", 0, Some("19m19p19s1234567z")),
        (Rules::RIICHI, "340p678p2340688s", 0, Some("147s")),
        (Rules::MCR, "147m258p369s1234z", 0, Some("567z")),
        (Rules::MCR, "147p258s369m11z[234m]", -1, None),
        (Rules::MCR, "147m258p369s11z23m", 0, Some("14m")),
        (Rules::SICHUAN, "123m456p789s1122s", 3, Some("123456789m123456789p123456789s")),
        (Rules::TAIWAN, "123456789m123456p5s", 0, Some("5s")),
        (Rules::RIICHI, "7m7p7s2z****", 0, None),
        (Rules::RIICHI, "567p44566s12399m*", -1, None),
    ];
    for (rules, text, shanten, useful) in cases {
        let hand = Hand::parse(rules, text).unwrap();
        assert_eq!(hand.shanten(), shanten, "{hand:?}");
        if let Some(useful) = useful {
            assert_eq!(hand.useful().to_string(), useful, "{hand:?}");
        }
        check_against_the_definition(&hand);
    }
}

fn check_against_xiangting(rules: Rules, counts: &Counts) {
    let players = if rules == Rules::SANMA { PlayerCount::Three } else { PlayerCount::Four };
    let hand = Hand::new(rules, counts).unwrap();
    let (missing, useful) = xiangting::calculate_necessary_tiles(counts, players).unwrap();
    let (_, spare) = xiangting::calculate_unnecessary_tiles(counts, players).unwrap();
    assert_eq!(
        (hand.shanten(), hand.is_win(), hand.useful().bits(), hand.spare().bits()),
        (missing as i8 - 1, missing == 0, useful, spare),
        "{hand:?}"
    );
}

#[test]
fn xiangting_agrees_on_every_hand_of_one_group() {
    for (rules, kinds) in
        [(Rules::RIICHI, 0..9), (Rules::RIICHI, 27..34), (Rules::SANMA, 9..18), (Rules::SANMA, 27..34)]
    {
        each_hand_within(kinds, 14, |counts| check_against_xiangting(rules, counts));
    }
}

fn xiangting_agrees_on_seeded_hands(hands: usize) {
    let mut dealer = Dealer::new(1);
    for rules in [Rules::RIICHI, Rules::SANMA] {
        for size in (1..=14).filter(|size| size % 3 != 0) {
            for case in 0..hands {
                let counts = match case % 3 {
                    0 => dealer.take(&full_wall(rules), size),
                    1 => dealer.held_and_seen(rules, size, 0).0,
                    _ => {
                        let few = dealer.take(&full_wall(rules), 14);
                        dealer.take(&few.map(|copies| 4 * copies.min(1)), size)
                    }
                };
                check_against_xiangting(rules, &counts);
            }
        }
    }
}

#[test]
fn xiangting_agrees_on_hands_of_every_size() {
    xiangting_agrees_on_seeded_hands(3000);
}

#[test]
#[ignore = "long"]
fn xiangting_agrees_on_a_million_hands_of_every_size() {
    xiangting_agrees_on_seeded_hands(1_000_000);
}

fn check_against_the_definition(hand: &Hand) {
    let nearest = Position::of(hand).nearest();
    let shanten = (nearest.missing - hand.wildcards()) as i8 - 1;
    let useful = if shanten < 0 { 0 } else { nearest.more };
    assert_eq!(
        (hand.shanten(), hand.useful().bits(), hand.spare().bits()),
        (shanten, useful, nearest.fewer),
        "{hand:?}"
    );
}

fn the_definition_agrees_on_seeded_hands(hands: usize) {
    let mut dealer = Dealer::new(2);
    for rules in every_rules() {
        for case in 0..hands {
            check_against_the_definition(&dealer.any_hand(rules, if case % 20 == 0 { 17 } else { 4 }));
        }
    }
}

#[test]
fn the_definition_agrees_under_every_rule_set() {
    the_definition_agrees_on_seeded_hands(600);
}

#[test]
#[ignore = "long"]
fn the_definition_agrees_on_many_more_hands() {
    the_definition_agrees_on_seeded_hands(10_000);
}

/// Melds and concealed tiles out of a few neighbouring kinds, where the copies run out.
fn the_definition_agrees_on_crowded_hands(hands: usize) {
    let mut dealer = Dealer::new(8);
    for case in 0..hands {
        let rules = [Rules::RIICHI, Rules::SICHUAN, Rules::BASIC][case % 3];
        let (first, width, mut melds) = (9 + dealer.below(19), 3 + dealer.below(7), Vec::new());
        for _ in 0..=dealer.below(3) {
            let tile = Tile::new((first + dealer.below(width)).min(33)).unwrap();
            melds.extend(
                [Meld::run(tile), Some(Meld::triplet(tile)), Some(Meld::quad(tile))][dealer.below(5) % 3],
            );
        }
        let Ok(called) = Hand::from_parts(rules, &NONE, &melds, 1) else { continue };
        let wall = minus(&full_wall(rules), &called_tiles(&called));
        let near: Counts =
            std::array::from_fn(|kind| if (first..first + width).contains(&kind) { wall[kind] } else { 0 });
        let size = 13 - 3 * melds.len() + dealer.below(2);
        let crowd = dealer.below(size_of(&near).min(size) + 1);
        let crowd = dealer.take(&near, crowd);
        let rest = dealer.take(&minus(&wall, &crowd), size - size_of(&crowd));
        check_against_the_definition(&Hand::from_parts(rules, &plus(&crowd, &rest), &melds, 0).unwrap());
    }
}

#[test]
fn used_up_copies_count() {
    the_definition_agrees_on_crowded_hands(1500);
}

#[test]
#[ignore = "long"]
fn used_up_copies_count_in_many_more_hands() {
    the_definition_agrees_on_crowded_hands(40_000);
}

#[test]
fn each_form_agrees_with_the_definition() {
    let mut dealer = Dealer::new(3);
    for rules in every_rules() {
        for _ in 0..40 {
            let hand = dealer.any_hand(rules, 3);
            for form in Rules::MCR.forms().chain(Rules::RIICHI.forms()) {
                let missing =
                    forms_in(rules).contains(&form).then(|| Position::of(&hand).missing(&[form])).flatten();
                let expected = missing.map(|missing| (missing - hand.wildcards()) as i8 - 1);
                assert_eq!(hand.shanten_of(form), expected, "{hand:?} {form}");
            }
        }
    }
}

/// The shanten of a hand without called melds, from the public `[[u16; 5]; S]` tables alone.
fn shanten_by_narrow_tables(rules: Rules, counts: &Counts) -> i8 {
    let size = size_of(counts) / 3 * 3 + 2;
    let by_form = rules.forms().filter(|&form| size == 14 || form == hupai::Form::Standard).map(|form| {
        let table = hupai::tables::Table::named(&format!("distance-{form}")).unwrap();
        let mut costs = vec![(0, 0)];
        for group in counts.chunks(9) {
            let name = if group.len() == 9 { "suit" } else { "honours" };
            let start = table.starts().find(|start| start.0 == name).unwrap().1;
            let end = group
                .iter()
                .fold(start, |state, &copies| table.transitions()[usize::from(state)][usize::from(copies)]);
            let with_group = |&(share, cost): &(u8, u8)| {
                table.costs(end).filter_map(move |it| Some((table.share_sum(share, it.0)?, cost + it.1)))
            };
            costs = costs.iter().flat_map(with_group).collect();
            costs.sort_unstable();
            costs.dedup_by_key(|sum| sum.0);
        }
        // The thirteen orphans themselves are in no share.
        let counted = if form == hupai::Form::ThirteenOrphans { 1 } else { size };
        costs.iter().find(|sum| usize::from(table.share_tiles()[usize::from(sum.0)]) == counted).unwrap().1
    });
    by_form.min().unwrap() as i8 - 1
}

#[test]
fn the_wide_tables_equal_the_automata() {
    let check = |rules, counts: &Counts| {
        let hand = Hand::new(rules, counts).unwrap();
        assert_eq!(hand.shanten(), shanten_by_narrow_tables(rules, counts), "{hand:?}");
    };
    each_hand_within(18..27, 14, |counts| check(Rules::BASIC, counts));
    each_hand_within(27..34, 14, |counts| check(Rules::RIICHI, counts));
    let mut dealer = Dealer::new(4);
    for rules in [Rules::BASIC, Rules::RIICHI, Rules::HONGKONG] {
        for _ in 0..10_000 {
            let hand = dealer.any_hand(rules, 14);
            if hand.wildcards() == 0 {
                check(rules, &hand.counts());
            }
        }
    }
}

#[test]
fn useful_and_spare_tiles_do_what_they_say() {
    let mut dealer = Dealer::new(5);
    for rules in every_rules() {
        for _ in 0..500 {
            let hand = dealer.any_hand(rules, 12);
            let (useful, spare) = (hand.useful(), hand.spare());
            for tile in all_tiles() {
                let mut changed = hand;
                if changed.draw(tile).is_ok() {
                    assert_eq!(
                        changed.shanten(),
                        hand.shanten() - i8::from(useful.contains(tile)),
                        "{hand:?} {tile}"
                    );
                    changed.discard(tile).unwrap();
                } else if changed.discard(tile).is_ok() {
                    assert_eq!(
                        changed.shanten(),
                        hand.shanten() + i8::from(!spare.contains(tile)),
                        "{hand:?} {tile}"
                    );
                    changed.draw(tile).unwrap();
                }
                assert_eq!(changed, hand);
            }
        }
    }
}

#[test]
fn swapping_suits_changes_nothing() {
    let mut dealer = Dealer::new(6);
    for rules in Rules::all() {
        for _ in 0..1000 {
            let hand = dealer.any_hand(rules, 12);
            let [first, second] =
                if rules == Rules::SANMA || dealer.below(2) == 0 { ["p", "s"] } else { ["m", "p"] };
            let swap = |text: String| text.replace(first, "x").replace(second, first).replace('x', second);
            let swapped = Hand::parse(rules, &swap(hand.to_string())).unwrap();
            assert_eq!(swapped.shanten(), hand.shanten(), "{hand:?}");
            assert_eq!(
                tiles(&swap(swapped.useful().to_string())),
                tiles(&hand.useful().to_string()),
                "{hand:?}"
            );
            assert_eq!(
                tiles(&swap(swapped.spare().to_string())),
                tiles(&hand.spare().to_string()),
                "{hand:?}"
            );
        }
    }
}

/// Each group of the open forms that has `tile` counts by the ways to draw what it lacks, and 16 times less for each such tile.
fn connection(hand: &Hand, tile: Tile, wall: &Counts) -> usize {
    let groups_of = |form| match (form, recipe(form, hand.size())) {
        (hupai::Form::ThirteenOrphans, Some(_)) => vec![ORPHANS.to_vec()],
        (hupai::Form::HonoursAndKnitted, _) | (_, None) => Vec::new(),
        (_, Some(recipe)) => recipe.concat(),
    };
    let groups: std::collections::BTreeSet<Block> = hand.rules().forms().flat_map(groups_of).collect();
    let worth = |group: &Block| {
        let (wanted, held) = (counted(group.iter().copied()), hand.counts());
        let lives = (0..34).flat_map(|kind| {
            (0..wanted[kind].saturating_sub(held[kind]))
                .map(move |drawn| usize::from(wall[kind].saturating_sub(drawn)))
        });
        3u32.checked_sub(lives.clone().count() as u32)
            .map_or(0, |spared| lives.product::<usize>() * 16usize.pow(spared))
    };
    groups.iter().filter(|group| group.contains(&tile.kind())).map(worth).sum()
}

#[test]
fn discards_come_best_first_with_their_live_copies() {
    let mut dealer = Dealer::new(7);
    for rules in every_rules() {
        for _ in 0..200 {
            let hand = dealer.any_hand(rules, 8);
            let unseen = minus(&full_wall(rules), &plus(&hand.counts(), &called_tiles(&hand)));
            let seen = dealer.take(&unseen, 30);
            let mut expected = Vec::new();
            for tile in all_tiles() {
                let mut rest = hand;
                if rest.discard(tile).is_ok() {
                    let live =
                        rest.useful().iter().map(|it| usize::from(unseen[it.kind()] - seen[it.kind()]));
                    expected.push((tile, rest.shanten(), rest.useful(), live.sum::<usize>()));
                }
            }
            let is_kept = |tile: Tile| rules.void().is_none() || tile.suit() != rules.void();
            expected.sort_by_key(|&(tile, shanten, _, live)| {
                let connection =
                    if is_kept(tile) { connection(&hand, tile, &minus(&unseen, &seen)) } else { 0 };
                (shanten, usize::MAX - live, connection, is_kept(tile), tile)
            });
            let discards = hand.discards(&hand.wall(&seen).unwrap());
            assert_eq!(
                discards.map(|it| (it.tile, it.shanten, it.useful, it.live)).collect::<Vec<_>>(),
                expected
            );
        }
    }
}

#[test]
fn all_discards_at_once_equal_one_at_a_time() {
    let mut dealer = Dealer::new(9);
    for case in 0..if cfg!(feature = "small") { 500 } else { 100_000 } {
        let rules = [Rules::RIICHI, Rules::BASIC, Rules::SANMA, Rules::HONGKONG][case % 4];
        // Fewer kinds make large groups, pairs and orphans.
        let kinds = 4 + dealer.below(60);
        let wall = match dealer.below(8) {
            0 => tiles("19m19p19s1234567z2p"),
            _ => dealer.take(&full_wall(rules), kinds),
        };
        let (wall, wildcards) = (wall.map(|copies| 4 * copies.min(1)), dealer.below(28).saturating_sub(20));
        let Ok(hand) =
            Hand::from_parts(rules, &dealer.take(&wall, size_of(&wall).min(14 - wildcards)), &[], wildcards)
        else {
            continue;
        };
        for discard in hand.discards(&hand.wall(&NONE).unwrap()) {
            let mut rest = hand;
            rest.discard(discard.tile).unwrap();
            assert_eq!(
                (discard.shanten, discard.useful),
                rest.shanten_and_useful(),
                "{hand:?} {}",
                discard.tile
            );
        }
    }
}

#[test]
fn a_refused_draw_or_discard_names_its_cause() {
    let tile = |text: &str| text.parse().unwrap();
    let mut hand = Hand::parse(Rules::SANMA, "1m234p[111m]").unwrap();
    assert!(hand.draw(tile("1m")).unwrap_err().to_string().contains("five copies of 1m"));
    assert!(hand.draw(tile("2m")).unwrap_err().to_string().contains("not in the sanma tile set"));
    assert!(hand.discard(tile("1m")).unwrap_err().to_string().contains("must draw"));
    hand.draw(tile("9m")).unwrap();
    assert!(hand.draw(tile("9m")).unwrap_err().to_string().contains("must discard"));
    assert!(hand.discard(tile("1z")).unwrap_err().to_string().contains("no 1z"));
}

#[test]
fn a_void_tile_wins_every_tie() {
    let hand = Hand::parse(Rules::SICHUAN.with_void(hupai::Suit::Sou).unwrap(), "233456889m2367p1s").unwrap();
    assert_eq!(hand.discards(&hand.wall(&NONE).unwrap()).next().unwrap().tile.to_string(), "1s");
}
