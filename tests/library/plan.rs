//! Plans, against known figures, the plain recurrence, and what must hold of any chance.

#![cfg(feature = "alloc")]

use crate::reference::*;
use hupai::{Advice, Counts, ErrorKind, Hand, Plan, Rules, Suit, Tile, Wall};

fn solve(hand: &Hand, seen: &Counts, draws: usize, detours: usize) -> Advice {
    Plan::new(hand, &hand.wall(seen).unwrap()).draws(draws).detours(detours).solve().unwrap()
}

fn unseen(hand: &Hand) -> Counts {
    minus(&full_wall(hand.rules()), &plus(&hand.counts(), &called_tiles(hand)))
}

/// tomohxx/mahjong-win-prob gives the same chance of a win for the riichi hands of 14 tiles with no detour.
#[test]
fn known_figures() {
    let figures = [
        (Rules::RIICHI, "123m456p789s11223z", "", 17, 0, "3z", 0.455_764_8, 1.0),
        (Rules::RIICHI, "123m456p789s11223z", "", 17, 2, "3z", 0.469_277_7, 1.0),
        (Rules::RIICHI, "34568m2357p45688s", "", 17, 0, "3m", 0.316_554_4, 0.849_645_8),
        (Rules::RIICHI, "34568m2357p45688s", "", 17, 0, "3p", 0.201_094_3, 0.710_435_3),
        (Rules::RIICHI, "34568m2357p45688s", "", 17, 1, "5p", 0.443_569_6, 0.923_899_6),
        (Rules::RIICHI, "2379m1568p24479s1z", "", 17, 0, "1z", 0.090_401_3, 0.433_212_4),
        (Rules::RIICHI, "46m456p1235789s11z", "5555m", 12, 1, "4m", 0.292_430_3, 0.984_579_1),
        (Rules::RIICHI, "46m456p1235789s11z", "5555m", 12, 1, "5s", 0.230_002_6, 1.0),
        (Rules::RIICHI, "123456789m1111p", "", 17, 0, "", 0.569_059_9, 1.0),
        (Rules::RIICHI, "2467m3499s[555z][123p]", "", 8, 1, "2m", 0.178_251_4, 0.727_100_6),
        (Rules::TAIWAN, "1235m2468p345789s115z", "", 10, 1, "5z", 0.134_882_7, 0.730_652_4),
    ];
    for (rules, text, seen, draws, detours, discard, win, ready) in figures {
        let advice = solve(&Hand::parse(rules, text).unwrap(), &tiles(seen), draws, detours);
        let choice = advice.discards().iter().find(|choice| choice.tile.to_string() == discard);
        let found = choice.map_or((advice.chance(), advice.ready()), |choice| (choice.win, choice.ready));
        assert!(
            (found.0 - win).abs() < 1e-6 && (found.1 - ready).abs() < 1e-6,
            "{text} {discard}: {found:?}"
        );
    }
}

fn seeded_hands_follow_the_recurrence(seed: u64, cases: usize) {
    let mut dealer = Dealer::new(seed);
    let wild = [Rules::RIICHI, Rules::SICHUAN].map(|rules| rules.with_wild("5p".parse().unwrap()).unwrap());
    for rules in every_rules().chain(wild) {
        for case in 0..cases {
            let hand = dealer.any_hand(rules.with_wild(Default::default()).unwrap(), 3);
            let hand = Hand::from_parts(rules, &hand.counts(), hand.melds(), hand.wildcards()).unwrap();
            // Half of the walls are so small that the draws take much of them.
            let (left, wall) = ([200, 8, 70, 35][case % 4], unseen(&hand));
            let wall = dealer.take(&wall, left);
            let (draws, detours) = (dealer.below(size_of(&wall).min(30) + 1), dealer.below(3));
            if let Some(detours) = (0..=detours).rfind(|&detours| {
                (0..=2).contains(&hand.shanten())
                    && hand.shanten() + detours as i8 <= if left > 35 { 1 } else { 2 }
                    || detours == 0 && hand.shanten() == 2
            }) {
                recurrence::check(&hand, &wall, &solve(&hand, &minus(&unseen(&hand), &wall), draws, detours));
            }
        }
    }
}

#[test]
fn seeded_hands_follow_the_recurrence_under_every_rule_set() {
    seeded_hands_follow_the_recurrence(1, if cfg!(feature = "small") { 2 } else { 16 });
}

#[cfg(not(feature = "small"))]
#[test]
#[ignore = "long"]
fn many_more_hands_follow_the_recurrence() {
    seeded_hands_follow_the_recurrence(2, 200);
    let mut dealer = Dealer::new(3);
    for (case, rules) in every_rules().cycle().take(60).enumerate() {
        let hand = Hand::new(rules, &dealer.take(&full_wall(rules), full_size(rules))).unwrap();
        let wall = dealer.take(&unseen(&hand), [200, 60, 40][case % 3]);
        if (0..=3).contains(&hand.shanten()) {
            let advice = solve(
                &hand,
                &minus(&unseen(&hand), &wall),
                size_of(&wall) / 4 - case % 2,
                usize::from(hand.shanten() < 3),
            );
            recurrence::check(&hand, &wall, &advice);
        }
    }
}

#[test]
fn a_valued_win_follows_the_recurrence() {
    let value = |win: &Hand, last: Tile| {
        if last.is_terminal() { 0.0 } else { f64::from(win.counts()[last.kind()]) / 4.0 }
    };
    for text in ["23m456p678s11s115z7z", "78m11p[123s][555z]", "1357m224z"] {
        let hand = Hand::parse(Rules::RIICHI.with_wild("7z".parse().unwrap()).unwrap(), text).unwrap();
        let advice =
            Plan::new(&hand, &hand.wall(&NONE).unwrap()).draws(6).detours(1).solve_valued(value).unwrap();
        recurrence::check_valued(&hand, &unseen(&hand), &advice, &value);
    }
}

#[test]
fn ready_hands_follow_the_formula_and_stay_below_the_odds() {
    let mut dealer = Dealer::new(4);
    for rules in every_rules().filter(|&rules| rules != Rules::MCR) {
        for draws in [1, 9, 30] {
            let win = dealer.any_win(rules);
            let hand = dealer.spoil(&win, 1, 1, 0);
            let seen = dealer.take(&unseen(&hand), 20);
            let wall = hand.wall(&seen).unwrap();
            let (size, waits) = (wall.size() as f64, wall.live_among(hand.useful()) as f64);
            let misses: f64 = (0..draws).map(|made| 1.0 - waits / (size - made as f64)).product();
            let [plain, with_detour] = [0, 1].map(|detours| solve(&hand, &seen, draws, detours).chance());
            let bound = hand.odds(&seen, |_| true).unwrap().by_draw().nth(draws - 1).unwrap().probability();
            assert!((plain - (1.0 - misses)).abs() < 1e-6, "{hand:?}");
            assert!(plain <= with_detour + 1e-6 && plain <= bound + 1e-6 && with_detour <= 1.0, "{hand:?}");
        }
    }
}

#[test]
fn one_draw_is_exact() {
    let mut dealer = Dealer::new(5);
    for rules in every_rules() {
        for _ in 0..20 {
            let win = dealer.any_win(rules);
            let hand = dealer.spoil(&win, 1, 0, 0);
            let wall = dealer.take(&unseen(&hand), 25);
            for choice in solve(&hand, &minus(&unseen(&hand), &wall), 1, 1).discards() {
                let rest = minus(&hand.counts(), &counted([choice.tile.kind()]));
                let mut wins = 0;
                each_draw(&wall, 1, &mut |drawn, deals| {
                    wins += deals
                        * u128::from(
                            Position { held: plus(&rest, drawn), ..Position::of(&hand) }.holds_a_win(),
                        )
                });
                assert!((choice.win - wins as f64 / 25.0).abs() < 1e-6, "{hand:?} {choice:?}");
            }
        }
    }
}

#[test]
fn ties_keep_their_order_with_void_tiles_first() {
    let first = |rules, text, count| {
        let advice = solve(&Hand::parse(rules, text).unwrap(), &NONE, 12, 0);
        assert!(advice.discards()[..count].iter().all(|choice| choice.win == advice.chance()));
        advice.discards()[..count].iter().map(|choice| choice.tile.to_string()).collect::<String>()
    };
    assert_eq!(first(Rules::RIICHI, "1m9p9s456s11122z[555m]", 3), "1m9p9s");
    assert_eq!(first(Rules::SICHUAN.with_void(Suit::Sou).unwrap(), "34559m2355p11s[888p]", 1), "1s");
}

#[test]
fn a_win_says_so_and_limits_are_refused() {
    let won = solve(&Hand::parse(Rules::BASIC, "11m").unwrap(), &NONE, 12, 0);
    assert!(won.has_won() && won.chance() == 1.0 && won.discards().is_empty());

    let hand = Hand::parse(Rules::RIICHI, "34568m2357p45688s").unwrap();
    let plan = Plan::new(&hand, &hand.wall(&NONE).unwrap());
    let small = Plan::new(&hand, &hand.wall(&minus(&unseen(&hand), &tiles("123z"))).unwrap());
    assert_eq!([plan, small].map(|plan| plan.detours(0).solve().unwrap().draws()), [12, 3]);
    for (plan, cause) in [
        (plan.draws(31), "0 to 30"),
        (small.draws(4), "0 to 3"),
        (plan.detours(4), "0 to 3"),
        (plan.memory_limit(100_000), "lower the detours"),
    ] {
        let error = plan.solve().unwrap_err();
        assert!(error.kind() == ErrorKind::OutOfRange && error.to_string().contains(cause), "{error}");
    }
    assert!(
        Plan::new(&hand, &Wall::new(Rules::RIICHI, &NONE).unwrap())
            .solve()
            .unwrap_err()
            .to_string()
            .contains("does not fit")
    );
}

fn default_plan(rules: Rules, text: &str) -> Plan {
    let hand = Hand::parse(rules, text).unwrap();
    Plan::new(&hand, &hand.wall(&NONE).unwrap()).draws(17)
}

#[test]
fn ties_go_to_the_least_connected_tile() {
    let advice = default_plan(Rules::RIICHI, "2259m22369p35s134z").detours(0).solve().unwrap();
    assert_eq!(advice.discards()[0].win, advice.discards()[5].win);
    assert!(advice.discards()[..3].iter().all(|it| it.tile.suit().is_none()));
}

#[cfg(not(feature = "small"))]
#[test]
fn a_far_hand_gets_its_detour_and_a_hopeless_one_a_narrowed_answer() {
    for text in ["2259m22369p35s134z", "159m1269p268s1234z"] {
        let advice = default_plan(Rules::RIICHI, text).solve().unwrap();
        assert_eq!((advice.discards()[0].tile.to_string().as_str(), advice.detours()), ("1z", 1));
        assert!(!advice.is_narrowed());
    }
    let advice = default_plan(Rules::TAIWAN, "1479m258p369s1234567z").solve().unwrap();
    assert!(advice.is_narrowed() && advice.chance() > 0.0 && advice.discards()[0].tile.suit().is_none());
}

#[test]
fn a_value_that_is_no_finite_number_is_refused() {
    let plan = default_plan(Rules::RIICHI, "23m456p789s11155z");
    for value in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e39] {
        assert_eq!(plan.solve_valued(|_, _| value).unwrap_err().kind(), hupai::ErrorKind::OutOfRange);
    }
    assert_eq!(plan.solve_valued(|_, _| -5.0).unwrap().chance(), 0.0);
}

#[test]
fn the_caller_can_stop_long_work() {
    let stop_soon = || {
        let mut asked = 0;
        move |_| (asked += 1, asked < 3).1
    };
    let (plan, deal) =
        (default_plan(Rules::RIICHI, "147m258p369s12345z").detours(3), hupai::Deal::new(Rules::MCR));
    let errors = [
        plan.goes_on(stop_soon()).solve().unwrap_err(),
        plan.goes_on(stop_soon()).solve_valued(|_, _| 1.0).unwrap_err(),
        deal.distribution(stop_soon()).unwrap_err(),
        deal.sampler(4, hupai::Weight::Deals, stop_soon()).err().unwrap(),
    ];
    assert!(errors.iter().all(|error| error.kind() == hupai::ErrorKind::Stopped));
}
