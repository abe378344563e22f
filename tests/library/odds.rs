//! Draw odds, against known figures and brute force.

#![cfg(feature = "alloc")]

use crate::reference::*;
use hupai::{BigUint, Counts, Hand, Odds, Rules};

fn wins(odds: &Odds, draws: usize) -> Vec<u128> {
    odds.by_draw().take(draws).map(|draw| draw.wins().try_into().unwrap()).collect()
}

#[test]
fn known_figures() {
    let figures = [
        (
            "123m456p789s1122z",
            [4, 482, 30_184, 1_287_976, 41_530_613],
            "23668168845030858068041195936067/2541028275248701933131677350110",
        ),
        (
            "19m19p19s1234z258m",
            [0, 0, 0, 2208, 215_952],
            "98332203244343791457586889007552/6352570688121754832829193375275",
        ),
    ];
    for (text, ways, expected) in figures {
        let odds = Hand::parse(Rules::RIICHI, text).unwrap().odds(&NONE, |_| true).unwrap();
        assert_eq!((odds.wall(), wins(&odds, 5)), (123, ways.to_vec()));
        assert_eq!(odds.expected_draws().unwrap().to_string(), expected);
    }
    let odds = Hand::parse(Rules::MCR, "147m258p36s12345z").unwrap().odds(&NONE, |_| true).unwrap();
    assert_eq!(wins(&odds, 3), [12, 1398, 80_806]);
}

/// A hand of 3n + 1 tiles, the tiles that it has not seen, and the win that it came from.
fn waiting_hand(dealer: &mut Dealer, rules: Rules, most_out: usize) -> (Hand, Counts, Hand) {
    let (win, out) = (dealer.any_win(rules), dealer.below(most_out + 1));
    let hand = dealer.spoil(&win, out, 1, 0);
    (hand, minus(&full_wall(rules), &plus(&hand.counts(), &called_tiles(&hand))), win)
}

fn brute_force(hand: &Hand, wall: &Counts, draws: usize) -> Vec<u128> {
    let position = Position::of(hand);
    let wins_by = |draws| {
        let mut wins = 0;
        each_draw(wall, draws, &mut |drawn, deals| {
            wins +=
                deals * u128::from(Position { held: plus(&position.held, drawn), ..position }.holds_a_win());
        });
        wins
    };
    (1..=draws).map(wins_by).collect()
}

#[test]
fn every_draw_of_a_small_wall() {
    let mut dealer = Dealer::new(1);
    for rules in every_rules() {
        let mut sure = 0;
        for case in 0..60 {
            let (hand, unseen, win) = waiting_hand(&mut dealer, rules, 5);
            let needed: Counts =
                std::array::from_fn(|kind| win.counts()[kind].saturating_sub(hand.counts()[kind]));
            let needed = if case % 4 == 0 { NONE } else { needed };
            let others = dealer.below(11 - size_of(&needed));
            let wall = plus(&needed, &dealer.take(&minus(&unseen, &needed), others));
            let size = size_of(&wall);

            let odds = hand.odds(&minus(&unseen, &wall), |_| true).unwrap();
            let expected = brute_force(&hand, &wall, size);
            assert_eq!((odds.wall(), wins(&odds, usize::MAX)), (size, expected.clone()), "{hand:?} {wall:?}");
            assert_eq!(odds.expected_draws().is_some(), expected.last() == Some(&1), "{hand:?} {wall:?}");
            if let Some(fraction) = odds.expected_draws() {
                // Every binomial of a wall this small divides 10!.
                const SCALE: u128 = 3_628_800;
                let misses =
                    (1..).zip(expected).map(|(draws, wins)| SCALE - wins * SCALE / binomial(size, draws));
                assert_eq!(
                    fraction.numerator() * SCALE,
                    fraction.denominator() * (SCALE + misses.sum::<u128>())
                );
                sure += 1;
            }
        }
        assert!((30..60).contains(&sure), "{rules}");
    }
}

fn check_curve(odds: &Odds) {
    let (mut chance, mut wins, mut total) = (0.0, BigUint::ZERO, BigUint::from(1u8));
    for draw in odds.by_draw() {
        assert!((chance..=1.0).contains(&draw.probability()), "{draw:?}");
        assert!(draw.wins() <= draw.total() && draw.wins() * total >= wins * draw.total(), "{draw:?}");
        (chance, wins, total) = (draw.probability(), draw.wins(), draw.total());
    }
    assert_eq!(odds.by_draw().count(), odds.wall());
    if let Some(fraction) = odds.expected_draws() {
        assert!(chance == 1.0 && (fraction.to_f64() - odds.mean_draws().unwrap()).abs() < 1e-9);
    }
}

fn first_three_draws_of_large_walls(cases: usize) {
    let mut dealer = Dealer::new(2);
    for rules in every_rules() {
        for case in 0..cases {
            let (hand, unseen, _) = waiting_hand(&mut dealer, rules, 3);
            let seen = dealer.take(&unseen, [40, 0, 10][case % 3]);
            let odds = hand.odds(&seen, |_| true).unwrap();
            assert_eq!(wins(&odds, 3), brute_force(&hand, &minus(&unseen, &seen), 3), "{hand:?} {seen:?}");
            check_curve(&odds);
        }
    }
}

#[test]
fn the_first_three_draws_of_a_large_wall() {
    first_three_draws_of_large_walls(5);
}

#[test]
#[ignore = "long"]
fn the_first_three_draws_of_many_large_walls() {
    first_three_draws_of_large_walls(100);
}

/// These hands stay short of a win for longest, so their counts are the largest.
#[test]
fn curves_of_the_farthest_hands_rise_to_one() {
    let hands = [
        (Rules::TAIWAN, "147m147p147s1234567z"),
        (Rules::HONGKONG, "258m258p258s1234z"),
        (Rules::SICHUAN, "1479m1479p13579s"),
        (Rules::BASIC, "1z"),
        (Rules::MCR, "1z[111z][2222z][3333z][4444z]"),
    ];
    for (rules, text) in hands {
        let odds = Hand::parse(rules, text).unwrap().odds(&NONE, |_| true).unwrap();
        assert!(odds.expected_draws().is_some());
        check_curve(&odds);
    }
}

#[test]
fn hands_that_have_no_odds_are_refused() {
    let refusal = |text, seen| {
        Hand::parse(Rules::BASIC, text).unwrap().odds(&tiles(seen), |_| true).unwrap_err().to_string()
    };
    assert!(refusal("123m11z", "").contains("3n + 1"));
    assert!(refusal("123m*", "").contains("wildcards"));
    assert!(refusal("1123m", "111m").contains("five copies of 1m"));
}
