//! Random descriptions on small tile sets, against a reference that lists every win outright.

#![cfg(feature = "generator")]

use std::collections::{BTreeMap, BTreeSet};

use crate::reference::{
    described::{Described, Form, Part, Win, nearest},
    *,
};
use hupai::{
    Count, Counts, Deal, Hand, HiddenHand, Meld, Plan, Rules, Suit, Tile, TileSet, Weight,
    generator::RuleFile,
};

/// Over the general path alone, and with every table. `None` if some form has no win, as the reference must agree.
fn compiled(described: &Described) -> Option<[Rules; 2]> {
    let is_empty = |form: &Form| {
        let alone = Described { forms: vec![form.clone()], ..described.clone() };
        let groups: Vec<Meld> = alone
            .callable()
            .iter()
            .map(|it| Meld::of_three([0, 1, 2].map(|at| Tile::new(it[at]).unwrap())))
            .collect();
        let mut melds = vec![Vec::new()];
        if form.all_called {
            melds.extend(groups.iter().flat_map(|&first| {
                [vec![first]].into_iter().chain(groups.iter().map(move |&second| vec![first, second]))
            }));
        }
        let fits = |melds: &&Vec<Meld>| 3 * melds.len() < alone.size;
        melds.iter().filter(fits).all(|melds| alone.wins(melds, 0, false).is_empty())
    };
    match described.text().parse::<RuleFile>() {
        Ok(file) => {
            // The reader does not add up the copies that called melds would use.
            assert!(
                !described.forms.iter().filter(|form| !form.all_called).any(is_empty),
                "{}",
                described.text()
            );
            Some(
                [file.clone().only(&[hupai::generator::Need::FifthCopy]), file]
                    .map(|file| without_switches(described, file.compile().unwrap())),
            )
        }
        Err(error) => {
            assert!(
                described.forms.iter().any(is_empty) && error.to_string().contains("no hand can fit"),
                "{error}\n{}",
                described.text()
            );
            None
        }
    }
}

fn without_switches(described: &Described, rules: Rules) -> Rules {
    let wild = described.wild.as_deref().unwrap_or_default();
    assert_eq!((rules.wild(), rules.has_fifth_copy()), (wild.parse().unwrap(), described.fifth_copy));
    rules.without_fifth_copy().with_wild(TileSet::default()).unwrap()
}

/// Mostly melds that may be called.
fn some_melds(described: &Described, dealer: &mut Dealer, count: usize) -> Vec<Meld> {
    let wall = described.wall();
    let mut groups = [described.callable(), described.callable()].concat();
    groups.extend(MELDS.iter().filter(|meld| meld.iter().all(|&kind| wall[kind] > 0)).cloned());
    let meld = |_| {
        let tiles: Vec<Tile> =
            groups[dealer.below(groups.len())].iter().filter_map(|&kind| Tile::new(kind)).collect();
        match dealer.below(4) {
            0 if tiles[0] == tiles[2] => Meld::quad(tiles[0]),
            1 if tiles[0] == tiles[2] => Meld::concealed_quad(tiles[0]),
            _ => Meld::of_three(tiles.try_into().unwrap()),
        }
    };
    (0..count).map(meld).collect()
}

fn check_hands(described: &Described, both: [Rules; 2], dealer: &mut Dealer, called: usize) {
    let (wall, has_fifth_copy) = (described.wall(), dealer.below(4) == 0);
    let named = called.saturating_sub(dealer.below(3) / 2);
    let melds = some_melds(described, dealer, named);
    let used = counted(melds.iter().flat_map(|meld| meld.tiles()).map(Tile::kind));
    if used.iter().any(|&copies| copies > 4) {
        return;
    }
    let (wins, wall, size) = (
        described.wins(&melds, called - named, has_fifth_copy),
        minus(&wall, &used),
        described.size - 3 * called,
    );
    let mut groupings = BTreeSet::new();
    described.each_win(&melds, called - named, has_fifth_copy, &mut |_, groups| {
        groupings.insert(groups.iter().map(|&group| group.clone()).collect::<Vec<Block>>());
    });
    if !has_fifth_copy && !wins.is_empty() && size <= 5 {
        // A hidden hand may wait on a copy that its own melds have used up.
        let formal = described.wins(&melds, called - named, true).into_iter().map(|win| win.counts);
        let patterns: BTreeSet<Counts> =
            formal.filter(|counts| counts.iter().all(|&copies| copies <= 4)).collect();
        let wins_with =
            |counts: &Counts, tile: Tile| patterns.contains(&plus(counts, &counted([tile.kind()])));
        let waits_of = |counts: &Counts| Tile::all().filter(|&tile| wins_with(counts, tile)).collect();
        let waits = HiddenHand::new(both[1]).tiles(size - 1).called(&melds).unwrap().waits();
        let waits = waits.unwrap_or_else(|error| panic!("{error} {size} {melds:?}\n{}", described.text()));
        let expected = waits_by_brute_force(&NONE, &wall, size - 1, TileSet::default(), waits_of);
        assert_eq!(waits_as_numbers(&waits), expected, "{melds:?}\n{}", described.text());
    }
    for _ in 0..12 {
        let (size, wildcards) = (size - dealer.below(2), dealer.below(5).saturating_sub(2));
        let near = wins
            .iter()
            .nth(dealer.below(wins.len().max(1)))
            .map_or(NONE, |win| std::array::from_fn(|kind| win.counts[kind].min(wall[kind])));
        let (wildcards, out) = (wildcards.min(size), dealer.below(6).saturating_sub(2));
        let kept = dealer.take(&near, (size - wildcards).saturating_sub(out));
        let held = plus(&kept, &dealer.take(&minus(&wall, &kept), size - wildcards - size_of(&kept)));
        for rules in both.map(|rules| if has_fifth_copy { rules.with_fifth_copy().unwrap() } else { rules }) {
            match Hand::from_parts(rules, &held, &melds, wildcards) {
                Ok(hand) => {
                    check_hand(&hand, &wins, &described.text());
                    check_groups(&hand, &groupings, &described.text());
                }
                Err(error) => assert!(wins.is_empty(), "{error} {melds:?}\n{}", described.text()),
            }
        }
    }
}

fn check_hand(hand: &Hand, wins: &BTreeSet<Win>, text: &str) {
    let (rules, held) = (hand.rules(), hand.counts());
    let best = nearest(&held, wins.iter()).unwrap_or_else(|| panic!("{hand:?} has no win\n{text}"));
    let shanten = |missing: usize| (missing - hand.wildcards()) as i8 - 1;
    let is_win = shanten(best.missing) < 0;
    assert_eq!(
        (hand.is_win(), hand.shanten(), hand.useful().bits(), hand.spare().bits()),
        (is_win, shanten(best.missing), if is_win { 0 } else { best.more }, best.fewer),
        "{hand:?}\n{text}"
    );
    for form in rules.forms() {
        let expected =
            nearest(&held, wins.iter().filter(|win| win.form == form.name())).map(|it| shanten(it.missing));
        assert_eq!(
            (hand.shanten_of(form), hand.forms().any(|it| it == form)),
            (expected, expected == Some(-1)),
            "{hand:?}\n{text}"
        );
    }
    let splits: Vec<_> = hand.splits().collect();
    let read = |split: &hupai::Split| {
        let groups = split.groups().map(|tiles| tiles.iter().map(|tile| tile.kind()).collect::<Block>());
        let mut threes: Vec<Block> = groups.clone().filter(|group| group.len() == 3).collect();
        threes.sort();
        let counts = counted(groups.flatten());
        assert_eq!(
            counts,
            plus(&held, &counted(split.wildcards().map(Tile::kind))),
            "{hand:?} {split}\n{text}"
        );
        Win { counts, form: split.form().name().into(), threes }
    };
    let expected = wins.iter().filter(|win| is_win && (0..34).all(|kind| win.counts[kind] >= held[kind]));
    let (found, distinct) = (
        splits.iter().map(read).collect::<BTreeSet<_>>(),
        splits.iter().map(|it| (it.form(), it.to_string())).collect::<BTreeSet<_>>(),
    );
    assert!(found.iter().eq(expected) && distinct.len() == splits.len(), "{hand:?}\n{text}");
}

/// Equal parts may trade their groups, so only the sizes of the groups are held to one order.
fn check_groups(hand: &Hand, groupings: &BTreeSet<Vec<Block>>, text: &str) {
    assert_eq!(Hand::parse(hand.rules(), &hand.to_string()), Ok(*hand));
    let sizes_and_groups = |groups: &[Block]| {
        (groups.iter().map(Vec::len).collect::<Vec<_>>(), BTreeSet::from_iter(groups.to_vec()))
    };
    for split in hand.splits().take(3) {
        let groups: Vec<Block> =
            split.groups().map(|tiles| tiles.iter().map(|tile| tile.kind()).collect()).collect();
        assert_eq!(
            counted(groups.concat()),
            plus(&hand.counts(), &counted(split.wildcards().map(Tile::kind)))
        );
        let is_known = |known: &Vec<Block>| {
            known.len() == groups.len() && sizes_and_groups(known).1 == sizes_and_groups(&groups).1
        };
        let is_in_order = groupings
            .iter()
            .any(|known| is_known(known) && sizes_and_groups(known).0 == sizes_and_groups(&groups).0);
        assert!(is_in_order, "{hand:?} {groups:?}\n{text}");
    }
}

fn check_deals(described: &Described, both: [Rules; 2], dealer: &mut Dealer) {
    let rules = both[1];
    let (text, size, wins) = (described.text(), described.size, described.wins(&[], 0, false));
    if size > 2 {
        let short: BTreeSet<Counts> = described.wins(&[], 1, false).iter().map(|win| win.counts).collect();
        let counted =
            both.map(|rules| Deal::new(rules).tiles(size - 3).map_or(0, |deal| deal.winning_patterns()));
        assert_eq!(counted, [short.len() as u128; 2], "{rules}\n{text}");
    }
    if wins.is_empty() {
        assert!(
            Deal::new(rules).distribution(|_| true).is_err() && Deal::new(rules).winning_deals() == 0,
            "{text}"
        );
        return;
    }
    let (near, out) = (wins.iter().nth(dealer.below(wins.len())).unwrap().counts, size.min(3));
    let held = dealer.take(&near, size - out);
    let seen = dealer.take(&minus(&described.wall(), &near), 6);
    let (deal, wall) = (
        Deal::new(rules).held(&held).unwrap().seen(&seen).unwrap(),
        minus(&described.wall(), &plus(&held, &seen)),
    );
    let patterns: BTreeSet<Counts> = wins.iter().map(|win| win.counts).collect();
    assert_eq!(both.map(|rules| Deal::new(rules).winning_patterns()), [patterns.len() as u128; 2], "{text}");

    let (mut rows, mut winning) = (BTreeMap::<i8, Count>::new(), Vec::new());
    each_draw(&wall, out, &mut |drawn, deals| {
        let counts = plus(&held, drawn);
        let row = rows.entry(Hand::new(rules, &counts).unwrap().shanten()).or_default();
        *row = Count { deals: row.deals + deals, patterns: row.patterns + 1 };
        winning.extend(patterns.contains(&counts).then_some(counts));
    });
    winning.sort();
    assert_eq!(deal.wins().total(), rows[&-1], "{text}");
    assert_eq!(deal.winning_hands().map(|hand| hand.counts()).collect::<Vec<_>>(), winning, "{text}");
    let sampler = deal.sampler(-1, Weight::Deals, |_| true).unwrap();
    assert!(
        sampler.total() == rows[&-1].deals && winning.contains(&sampler.sample(&mut dealer.0).counts()),
        "{text}"
    );

    let waits_of = |counts: &Counts| -> TileSet {
        Tile::all().filter(|tile| patterns.contains(&plus(counts, &counted([tile.kind()])))).collect()
    };
    let safe = TileSet::from_bits(1 << dealer.below(12)) & rules.kinds();
    let waits = deal.tiles(size - 1).unwrap().waits(safe).unwrap();
    assert_eq!(
        waits_as_numbers(&waits),
        waits_by_brute_force(&held, &wall, out - 1, safe, waits_of),
        "{text}"
    );

    let hand = Hand::new(rules, &plus(&held, &dealer.take(&wall, out - 1))).unwrap();
    let unseen = minus(&described.wall(), &plus(&hand.counts(), &seen));
    if hand.shanten() < 2 {
        let (draws, plan) = (size_of(&unseen).min(4), Plan::new(&hand, &hand.wall(&seen).unwrap()));
        recurrence::check(&hand, &unseen, &plan.draws(draws).detours(1).solve().unwrap());
    }

    let distribution = deal.distribution(|_| true).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(distribution.iter().filter(|row| row.1.deals > 0).collect::<BTreeMap<_, _>>(), rows, "{text}");
    for (&shanten, count) in &rows {
        let sampler = deal.sampler(shanten, Weight::Patterns, |_| true).unwrap();
        assert_eq!(
            (sampler.total(), sampler.sample(&mut dealer.0).shanten()),
            (count.patterns, shanten),
            "{text}"
        );
    }
    for draw in hand.odds(&seen, |_| true).unwrap().by_draw().take(2) {
        let mut expected = 0;
        each_draw(&unseen, draw.draws(), &mut |drawn, deals| {
            let all = plus(&hand.counts(), drawn);
            expected +=
                deals * u128::from(patterns.iter().any(|win| (0..34).all(|kind| win[kind] <= all[kind])));
        });
        assert_eq!(draw.wins(), expected.into(), "{hand:?}\n{text}");
    }
}

/// Gives whether the description has a win in each form.
fn check(described: &Described, dealer: &mut Dealer) -> bool {
    let Some(both) = compiled(described) else { return false };
    check_all(described, both, dealer);
    if described.void {
        let suit = dealer.below(3);
        let declared = Described { declared: Some(suit), ..described.clone() };
        match both.map(|rules| rules.with_void([Suit::Man, Suit::Pin, Suit::Sou][suit])) {
            [Ok(general), Ok(tuned)] => check_all(&declared, [general, tuned], dealer),
            _ => assert!(declared.wins(&[], 0, false).is_empty(), "{}", described.text()),
        }
    }
    true
}

fn check_all(described: &Described, both: [Rules; 2], dealer: &mut Dealer) {
    for called in [0, 0, 1, 1, 2].into_iter().filter(|called| 3 * called < described.size) {
        check_hands(described, both, dealer, called);
    }
    check_deals(described, both, dealer);
}

fn random_descriptions(seed: u64, cases: usize) {
    let (mut dealer, mut refused, mut with_twins) = (Dealer::new(seed), 0, 0);
    for _ in 0..cases {
        let described = dealer.description();
        let is_valid = check(&described, &mut dealer);
        refused += usize::from(!is_valid);
        with_twins += usize::from(is_valid && described.forms.iter().any(Form::has_parts_of_one_size));
    }
    assert!(refused > cases / 15 && with_twins > cases / 15, "{refused} refused, {with_twins} with twins");
}

#[test]
fn random_descriptions_agree_with_their_listed_wins() {
    random_descriptions(1, 200);
}

#[test]
#[ignore = "long"]
fn many_more_descriptions_agree() {
    random_descriptions(2, 600);
}

#[test]
fn seven_pairs_alone_and_the_middle_ranks_alone() {
    let form = |name: &str, parts| vec![Form { name: name.into(), parts, ..Form::default() }];
    let pairs = Described {
        tiles: "123m 456p 789s 12z".into(),
        size: 14,
        forms: form("seven-pairs", vec![Part::of(7, "pair")]),
        ..Described::default()
    };
    let standard = form("standard", vec![Part::of(4, "meld"), Part::of(1, "pair")]);
    let middle =
        Described { tiles: "2345678m 234p".into(), size: 14, forms: standard, ..Described::default() };
    for described in [&pairs, &middle] {
        assert!(check(described, &mut Dealer::new(3)));
    }
    for rules in compiled(&pairs).unwrap() {
        assert!(!Hand::parse(rules, "123m456p789s11122z").unwrap().is_win());
    }
    for rules in compiled(&middle).unwrap() {
        assert_eq!(Hand::parse(rules, "23m22p").unwrap().useful().to_string(), "4m");
    }
}

#[test]
fn three_singles_do_not_read_as_a_run() {
    let form = |parts| Form { name: "either".into(), parts, ..Form::default() };
    let forms = [Part::of(1, "run"), Part::of(3, "single")].map(|part| form(vec![part, Part::of(1, "pair")]));
    for rules in
        compiled(&Described { tiles: "123m 1z".into(), size: 5, forms: forms.into(), ..Described::default() })
            .unwrap()
    {
        let splits: BTreeSet<_> =
            Hand::parse(rules, "123m11z").unwrap().splits().map(|it| it.to_string()).collect();
        assert!(splits.iter().eq(["123m 11z", "1m 2m 3m 11z"]), "{splits:?}");
    }
}

#[test]
fn a_meld_takes_three_places_of_one_part() {
    for (counts, most_melds) in [([2, 2, 4], 1), ([3, 1, 4], 2), ([1, 2, 5], 1)] {
        let parts = counts.map(|count| Part { melds: true, ..Part::of(count, "single") }).into();
        let forms = vec![Form { name: "any".into(), parts, ..Form::default() }];
        let described = Described { tiles: "1234m 12z".into(), size: 8, forms, ..Described::default() };
        for rules in compiled(&described).unwrap() {
            let wins = |text| Hand::parse(rules, text).is_ok_and(|hand| hand.is_win());
            assert!(wins("1234m2z[111z]"));
            assert_eq!(wins("4m2z[123m][111z]"), most_melds == 2, "{counts:?}");
        }
        assert!(check(&described, &mut Dealer::new(5)));
    }
}

#[test]
fn a_hidden_hand_may_have_a_concealed_quad_where_no_call_is_allowed() {
    let parts = vec![Part::of(1, "meld"), Part::of(1, "pair")];
    let forms = vec![Form { name: "closed".into(), parts, concealed: true, ..Form::default() }];
    let [_, rules] =
        compiled(&Described { tiles: "123m 1z".into(), size: 5, forms, ..Described::default() }).unwrap();
    let ready =
        |meld: &str| HiddenHand::new(rules).called(&[meld.parse()?])?.waits().map(|it| it.ready_deals());
    assert_eq!(ready("{1111z}"), Ok(12));
    assert_eq!(ready("[1111z]").unwrap_err().kind(), hupai::ErrorKind::NoHand);
}

#[test]
fn a_used_up_kind_is_not_useful_beside_a_tile_of_no_use() {
    let parts = vec![Part::of(1, "triplet"), Part { from: Some("19p".into()), ..Part::of(2, "single") }];
    let forms = vec![Form { name: "ends".into(), parts, ..Form::default() }];
    for rules in
        compiled(&Described { tiles: "7m 19p".into(), size: 5, forms, ..Described::default() }).unwrap()
    {
        assert_eq!(Hand::parse(rules, "7m1p[9999p]").unwrap().useful().to_string(), "1p");
    }
}

/// The kernel keeps at most 16 shares side by side, and the tables for one group count no more.
#[test]
fn more_shares_than_fit_side_by_side() {
    let from = |word: &str, from: &str| Part { from: Some(from.into()), ..Part::of(1, word) };
    let singles =
        ["12m 1p", "23m 1z", "1m 12p", "3m 2p 1z", "2m 2p", "13m 12z"].map(|kinds| from("single", kinds));
    let cases = [
        ("123m 12p 12z", 8, [&singles[..], &[Part::of(1, "pair")]].concat()),
        ("123m 12p", 17, vec![Part::of(17, "single")]),
        ("123m 12p 5z", 17, vec![Part::of(7, "pair"), Part::of(1, "meld")]),
        ("1234m 123p 567z", 14, vec![from("triplet", "567z"), Part::of(3, "meld"), Part::of(1, "pair")]),
    ];
    for (tiles, size, parts) in cases {
        let forms = vec![Form { name: "many".into(), parts, ..Form::default() }];
        assert!(check(
            &Described { tiles: tiles.into(), size, forms, ..Described::default() },
            &mut Dealer::new(4)
        ));
    }
}
