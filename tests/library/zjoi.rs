//! The ZJOI2019 problem, against answers on which seven public solutions agree.

#![cfg(feature = "alloc")]

use crate::reference::*;
use hupai::{BigUint, Hand, Rules, Zjoi};

fn residue(problem: &Zjoi) -> BigUint {
    let (fraction, modulus) = (problem.expected_draws(|_| true).unwrap(), BigUint::from(Zjoi::MODULUS));
    fraction.numerator() * fraction.denominator().modinv(&modulus).unwrap() % modulus
}

#[test]
fn known_answers() {
    let cases = [
        (9, [1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9], 1, Some("1/1")),
        (5, [1, 1, 1, 1, 2, 3, 3, 3, 3, 5, 5, 5, 5], 570_425_346, Some("10/7")),
        (7, [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7], 427_819_010, Some("11/7")),
        (7, [1, 1, 1, 1, 2, 4, 4, 4, 4, 7, 7, 7, 7], 801_520_744, Some("4672/1365")),
        (9, [1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9], 573_807_315, Some("3511/1771")),
        (12, [1, 1, 1, 1, 4, 4, 4, 8, 8, 8, 12, 12, 12], 891_040_847, Some("32052/9889")),
        (34, [2, 3, 3, 7, 8, 16, 17, 21, 21, 24, 25, 29, 29], 612_699_685, None),
        (100, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13], 656_960_496, None),
        (100, [4, 12, 15, 27, 32, 47, 55, 55, 59, 68, 77, 87, 89], 941_641_395, None),
        (100, [1, 1, 1, 1, 4, 4, 4, 8, 8, 8, 100, 100, 100], 558_436_952, None),
    ];
    for (ranks, held, answer, fraction) in cases {
        let problem = Zjoi::new(ranks, &held).unwrap();
        assert_eq!((problem.answer(), residue(&problem)), (answer, answer.into()));
        if let Some(fraction) = fraction {
            assert_eq!(problem.expected_draws(|_| true).unwrap().to_string(), fraction);
        }
    }
}

/// Up to nine ranks, the problem is riichi with all other kinds seen, which other tables answer.
#[test]
fn a_short_suit_agrees_with_draw_odds() {
    let mut dealer = Dealer::new(1);
    for ranks in (5..=9).cycle().take(100) {
        let suit = std::array::from_fn(|kind| if kind < ranks { 4 } else { 0 });
        let hand = Hand::new(Rules::RIICHI, &dealer.take(&suit, 13)).unwrap();
        let held: Vec<u32> = hand.tiles().map(|tile| tile.rank().into()).collect();
        let problem = Zjoi::new(ranks as u32, &held.try_into().unwrap()).unwrap();
        let odds = hand.odds(&minus(&[4; 34], &suit), |_| true).unwrap();
        assert_eq!(Some(problem.expected_draws(|_| true).unwrap()), odds.expected_draws(), "{hand:?}");
        assert_eq!(residue(&problem), problem.answer().into());
    }
}

#[test]
fn a_long_suit_reads_the_same_from_either_end() {
    let held = [1, 1, 2, 40, 41, 90, 90, 90, 200, 300, 302, 399, 400];
    let answer = |held| Zjoi::new(400, &held).unwrap().answer();
    assert_eq!(answer(held), answer(held.map(|rank| 401 - rank)));
}

#[test]
#[ignore = "long"]
fn a_long_suit_has_the_residue_of_its_fraction() {
    let problem = Zjoi::new(500, &[1, 1, 2, 40, 41, 90, 90, 90, 200, 300, 302, 499, 500]).unwrap();
    assert_eq!(residue(&problem), problem.answer().into());
}

const INPUT: &str = "5\n1 1\n1 2\n1 3\n1 4\n2 1\n3 1\n3 2\n3 3\n3 4\n5 1\n5 2\n5 3\n5 4\n";

#[test]
fn any_white_space_will_do() {
    for gap in ["\n", "\r\n", "\r", " ", "\t \n\n", "\u{3000}", "\u{a0}"] {
        assert_eq!(INPUT.replace('\n', gap).parse::<Zjoi>().unwrap().answer(), 570_425_346);
    }
}

#[test]
fn errors_name_their_line() {
    let cases = [
        ("5\n", "4\n", "line 1: n, the number of ranks, must be from 5 to 2000"),
        ("5\n", "2001\n", "line 1: n, the number of ranks, must be from 5 to 2000"),
        ("1 3", "1 2", "line 4: repeated tile: copy 2 of rank 1"),
        ("2 1", "6 1", "line 6: a rank must be from 1 to 5"),
        ("2 1", "0 1", "line 6: a rank must be from 1 to 5"),
        ("2 1", "-2 1", "line 6: a rank must be from 1 to 5"),
        ("2 1", "2 5", "line 6: a copy must be from 1 to 4"),
        ("2 1", "2 4294967297", "line 6: a copy must be from 1 to 4"),
        ("2 1", "2 1.0", "line 6: expected a whole number, but found '.'"),
        ("5 4", "5", "line 14: too few numbers: found 26, but n and 13 pairs make 27"),
        ("5 4", "5 4\n\n7", "line 16: too many numbers: n and 13 pairs make 27"),
    ];
    for (good, bad, message) in cases {
        for end in ["\n", "\r\n", "\r"] {
            let input = INPUT.replacen(good, bad, 1).replace('\n', end);
            assert_eq!(input.parse::<Zjoi>().unwrap_err().to_string(), message);
        }
    }
    assert!(Zjoi::new(9, &[1; 13]).is_err());
}

#[test]
fn no_text_panics_the_parser() {
    let pieces =
        ["", "0", "3", "-", "+", "\n", "\r", " ", "99999999999999999999", "x", "５", "\u{feff}", "\0"];
    let (mut dealer, mut accepted) = (Dealer::new(2), 0);
    for _ in 0..20_000 {
        let mut text: Vec<String> = INPUT.chars().map(String::from).collect();
        for _ in 0..dealer.below(4) {
            text[dealer.below(INPUT.len())] = pieces[dealer.below(pieces.len())].into();
        }
        match text.concat().parse::<Zjoi>() {
            Ok(_) => accepted += 1,
            Err(error) => assert!(error.to_string().starts_with("line ")),
        }
    }
    assert!((5000..10_000).contains(&accepted));
}
