//! Wins and their splits, against the recursive search.

use std::collections::BTreeSet;

use crate::reference::*;
use hupai::{Counts, Form, Hand, Meld, Rules, Split, Tile, tables::Table};

fn check(hand: &Hand) -> bool {
    let position = Position::of(hand);
    let is_whole = hand.size() == position.size;
    let fits = |&form: &Form| is_whole && position.search(form, hand.wildcards(), &mut |_, _| true);
    let forms: Vec<Form> = forms_in(hand.rules()).iter().copied().filter(fits).collect();
    assert_eq!(hand.forms().collect::<Vec<_>>(), forms, "{hand:?}");
    assert_eq!(hand.is_win(), !forms.is_empty(), "{hand:?}");
    hand.is_win()
}

#[test]
fn every_hand_of_one_suit() {
    for (rules, first) in [(Rules::BASIC, 0), (Rules::RIICHI, 9), (Rules::TAIWAN, 18)] {
        each_hand_within(first..first + 9, full_size(rules), |counts| {
            check(&Hand::new(rules, counts).unwrap());
        });
    }
}

#[test]
#[ignore = "long"]
fn every_hand_of_one_group_under_every_rule_set() {
    for rules in every_rules() {
        for kinds in [0..9, 9..18, 18..27, 27..34] {
            each_hand_within(kinds, full_size(rules), |counts| match Hand::new(rules, counts) {
                Ok(hand) => _ = check(&hand),
                Err(_) => assert!(counts.iter().zip(full_wall(rules)).any(|(&copies, cap)| copies > cap)),
            });
        }
    }
}

#[test]
fn wins_and_near_wins_of_every_form() {
    let mut dealer = Dealer::new(1);
    for rules in every_rules() {
        for &form in forms_in(rules) {
            let mut misses = 0;
            for _ in 0..500 {
                let win = dealer.win(rules, form, 0, 0).unwrap();
                assert!(check(&win) && win.forms().any(|found| found == form), "{win:?}");
                misses += usize::from(!check(&dealer.spoil(&win, 1, 0, 0)));
            }
            assert!(misses > 100, "{rules} {form}");
        }
    }
}

#[test]
fn called_melds_and_wildcards() {
    let mut dealer = Dealer::new(2);
    for rules in every_rules() {
        let wins = (0..2000).filter(|_| check(&dealer.any_hand(rules, 3))).count();
        assert!((200..1800).contains(&wins), "{rules}");
    }
}

#[test]
fn a_win_under_one_rule_set_is_judged_afresh_under_another() {
    let mut dealer = Dealer::new(3);
    for _ in 0..2000 {
        let win = dealer.any_win(Rules::MCR);
        for hand in every_rules().flat_map(|rules| Hand::from_parts(rules, &win.counts(), win.melds(), 0)) {
            check(&hand);
        }
    }
}

#[test]
fn the_public_tables_accept_the_same_hands() {
    let mut dealer = Dealer::new(4);
    for rules in Rules::all().filter(|&rules| rules != Rules::SICHUAN) {
        let table = Table::exact(rules);
        for _ in 0..300 {
            let (win, out) = (dealer.any_win(rules), dealer.below(2));
            let hand = dealer.spoil(&win, out, 0, 0);
            let step = |state: u16, copies: u8| table.transitions()[usize::from(state)][usize::from(copies)];
            let state = hupai::tables::tape(&hand.counts()).fold(table.start(), step);
            assert_eq!(table.accepts(state), hand.is_win(), "{hand:?}");
            assert!(table.forms(state).eq(hand.forms()), "{hand:?}");
        }
    }
}

/// A form, the tiles of the win, and its melds.
type Reading = (Form, Counts, Vec<Block>);

fn reading(split: &Split) -> Reading {
    let groups = split.groups().map(|tiles| tiles.iter().map(|tile| tile.kind()).collect::<Block>());
    let mut melds: Vec<Block> = groups.clone().filter(|group| group.len() == 3).collect();
    melds.sort();
    (split.form(), counted(groups.flatten()), melds)
}

#[test]
fn each_split_comes_once_and_adds_up_to_the_hand() {
    let mut dealer = Dealer::new(5);
    for rules in every_rules() {
        for _ in 0..600 {
            let (win, wildcards) = (dealer.any_win(rules), dealer.below(5).saturating_sub(1));
            let hand = dealer.spoil(&win, 0, 0, wildcards);
            let mut expected = BTreeSet::new();
            for &form in forms_in(rules) {
                Position::of(&hand).search(form, hand.wildcards(), &mut |win, blocks| {
                    let mut melds: Vec<Block> =
                        blocks.iter().filter(|block| block.len() == 3).map(|&block| block.clone()).collect();
                    melds.sort();
                    expected.insert((form, *win, melds));
                    false
                });
            }
            for split in hand.splits() {
                let reading = reading(&split);
                assert_eq!(reading.1, plus(&hand.counts(), &counted(split.wildcards().map(Tile::kind))));
                assert!(expected.remove(&reading), "{hand:?} gave {split} wrongly or twice");
            }
            assert!(expected.is_empty(), "{hand:?} lacks {expected:?}");
        }
    }
}

#[test]
fn a_wildcard_is_never_a_fifth_copy() {
    for (text, wins) in
        [("1111z*", false), ("1z*[111z]", false), ("1z*[222z]", true), ("13m*55z[2222m]", false)]
    {
        let hand = Hand::parse(Rules::RIICHI, text).unwrap();
        assert_eq!((hand.is_win(), hand.splits().count() > 0), (wins, wins), "{text}");
    }
}

#[test]
fn bad_hands_are_refused_with_their_cause() {
    let refusal = |rules, counts: Counts| Hand::new(rules, &counts).unwrap_err().to_string();
    for kind in 0..34 {
        for copies in 5..=u8::MAX {
            let mut counts = NONE;
            counts[kind] = copies;
            let cause = format!("copies of {}", Tile::new(kind).unwrap());
            assert!(refusal(Rules::TAIWAN, counts).contains(&cause));
        }
    }
    assert!(refusal(Rules::BASIC, [255; 34]).contains("255 copies of 1m"));
    assert!(refusal(Rules::BASIC, [4; 34]).starts_with("136 tiles"));
    assert!(refusal(Rules::BASIC, NONE).starts_with("0 tiles"));
    assert!(refusal(Rules::BASIC, tiles("123456789m1234567p")).starts_with("16 tiles"));
    assert_eq!(refusal(Rules::SANMA, tiles("55m")), "5m is not in the sanma tile set");
    assert_eq!(refusal(Rules::SICHUAN, tiles("77z")), "7z is not in the sichuan tile set");

    let (pair, meld) = (tiles("11z"), Meld::triplet(Tile::new(0).unwrap()));
    assert!(Hand::from_parts(Rules::BASIC, &pair, &[], usize::MAX).is_err());
    assert!(Hand::from_parts(Rules::BASIC, &pair, &[], 258).is_err());
    assert!(Hand::from_parts(Rules::BASIC, &pair, &[meld; 100], 0).is_err());
    assert!(Hand::from_parts(Rules::BASIC, &pair, &[meld; 2], 0).is_err());
    assert!(Hand::parse(Rules::SICHUAN, "11m[123m][123p][123s]").is_err());
    assert!(Rules::RIICHI.with_void(hupai::Suit::Man).is_err());
}
