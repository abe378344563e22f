//! Every public item and trait impl that the release added, with its signature.

use std::{
    fmt::Debug,
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use hupai::{
    Call, Calls, Count, Deal, Discard, Error, ErrorKind, Form, Hand, Improvement, Meld, Rules, Split, Suit,
    Tile, TileSet, Wall, Wins, tables::Table,
};

macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {{
        fn check<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

/// The items of an iterator that can be cloned, sent and kept.
fn all<T>(items: impl Iterator<Item = T> + Clone + Send + Sync + 'static) -> Vec<T> {
    items.collect()
}

fn read<T: FromStr<Err = Error>>(text: &str) -> T {
    text.parse().unwrap()
}

#[test]
fn values() {
    implements!(Call, Calls, Improvement, ErrorKind: Copy + Debug + Eq + Hash);
    implements!(Wins: Clone + Debug + Eq);
    const FACTS: (Option<Tile>, Meld, bool) = (
        Tile::from_id(135),
        Meld::concealed_quad(Tile::new(0).unwrap()),
        Tile::new(8).unwrap().is_terminal(),
    );
    const IS_HONOUR: bool = Tile::new(27).unwrap().is_honour();
    assert_eq!((FACTS, IS_HONOUR), ((Some(read("7z")), read("{1111m}"), true), true));
    assert!(FACTS.1.is_concealed() && FACTS.1.is_quad() && Meld::quad(read("1m")) < FACTS.1);
    assert_eq!((read::<Suit>("pin"), read::<Form>("Seven_Pairs")), (Suit::Pin, Form::SevenPairs));

    let [left, right]: [TileSet; 2] = ["12m", "23m"].map(read);
    let mut changed = [left; 3];
    changed[0] &= right;
    changed[1] |= right;
    changed[2] -= right;
    assert_eq!([left & right, left | right, left - right], changed);
    assert_eq!((changed, (!left).len()), (["2m", "123m", "1m"].map(read), 32));
    assert_eq!(format!("{:>4}|{:<5}|", read::<Tile>("1m"), read::<Meld>("123m")), "  1m|123m |");
}

#[test]
fn kinds_of_error() {
    let hand = |rules, text| Hand::parse(rules, text).unwrap_err();
    let errors = [
        (hand(Rules::BASIC, "8z"), ErrorKind::Notation),
        (hand(Rules::SANMA, "2m"), ErrorKind::NotInPlay),
        (hand(Rules::BASIC, "11111m"), ErrorKind::TooManyCopies),
        (hand(Rules::BASIC, "123m"), ErrorKind::HandSize),
        (Hand::parse(Rules::BASIC, "1m").unwrap().discard(read("1m")).unwrap_err(), ErrorKind::IllegalMove),
        (Rules::BASIC.with_wild(read("123m")).unwrap_err(), ErrorKind::OutOfRange),
        (hand(Rules::SICHUAN, "1m[123m][123p][123s]"), ErrorKind::NoHand),
        (Rules::BASIC.with_void(Suit::Man).unwrap_err(), ErrorKind::Rules),
    ];
    for (number, (error, kind)) in errors.into_iter().enumerate() {
        assert_eq!((error.kind(), kind as usize), (kind, number));
    }
}

#[test]
fn switches() -> Result<(), Error> {
    const PLAIN: (TileSet, bool) = (Rules::MCR.wild(), Rules::MCR.has_fifth_copy());
    assert_eq!(PLAIN, (TileSet::default(), false));
    let rules = Rules::SICHUAN.with_void(Suit::Man)?.with_wild(read("1s"))?.with_fifth_copy()?;
    assert_eq!((rules.wild(), rules.has_fifth_copy()), (read("1s"), true));
    assert_eq!(rules.to_string(), "sichuan (void m, wild 1s, fifth copy)");
    assert_eq!(Rules::BASIC.with_wild(read("7z"))?.with_wild(TileSet::default())?, Rules::BASIC);
    let name: &'static str = rules.form_name(Form::SevenPairs);
    assert_eq!((name, Hand::parse(rules, "1111p1s")?.is_win()), ("seven-pairs", true));
    assert_eq!(all(Table::of(rules)).len(), Table::all().count());
    assert_eq!(Table::exact(Rules::SANMA).name(), "exact-riichi");

    const fn parts(wins: &Wins) -> [Count; 3] {
        [wins.total(), wins.of(Form::Standard), wins.overlap()]
    }
    let pairs = Count { deals: 204, patterns: 34 };
    assert_eq!(parts(&Deal::new(Rules::BASIC).tiles(2)?.wins()), [pairs, pairs, Count::default()]);
    Ok(())
}

#[test]
fn a_game() -> Result<(), Error> {
    let mut hand =
        Hand::from_tiles(Rules::RIICHI, "2m 3m 4m 7p 8p 1z 5z 5z 9s 9s 9s 9s 1p".split(' ').map(read))?;
    let mut wall: Wall = Wall::new(Rules::RIICHI, &hand.counts())?;
    wall.remove(read("5z"))?;
    let calls: Calls = hand.calls(read("5z"), &wall)?;
    let passing: (bool, i8, TileSet, usize) = (calls.wins, calls.shanten, calls.useful, calls.live);
    assert_eq!((passing.0, (passing.1, passing.2)), (false, hand.shanten_and_useful()));
    assert_eq!(passing.3, wall.live_among(passing.2));
    let [call]: [Call; 1] = all(calls.iter()).try_into().unwrap();
    let (best, allowed): (Option<Discard>, Option<Discard>) = (call.discard, call.allowed_discard);
    assert_eq!(
        (call.meld, call.shanten, call.forbidden, best),
        (read("555z"), 1i8, TileSet::default(), allowed)
    );
    assert_eq!(Some((call.useful, call.live)), best.map(|it| (it.useful, it.live)));

    hand.call(call.meld, read("5z"))?;
    hand.declare_quad(read("9s"))?;
    hand.draw(read("5z"))?;
    hand.add_to_triplet(read("5z"))?;
    assert_eq!(hand.to_string(), "234m178p1z[5555z]{9999s}");

    let hand = Hand::parse(Rules::RIICHI, "13m456p789s11155z")?;
    let first: Improvement = all(hand.improvements(&hand.wall(&[0; 34])?))[0];
    assert_eq!((first.draw, first.discard.tile, first.discard.live), (read("4m"), read("1m"), 8));
    let split: Split = Hand::parse(Rules::RIICHI, "11m")?.splits().next().unwrap();
    assert_eq!(all(split.triples()), Vec::<[Tile; 3]>::new());
    Ok(())
}

#[cfg(feature = "alloc")]
#[test]
fn plans_and_waits() -> Result<(), Error> {
    use hupai::{Advice, Choice, Plan, Waits};
    implements!(Plan: Copy + Debug);
    implements!(Advice: Clone + Debug + PartialEq);
    implements!(Choice: Copy + Debug + PartialEq);
    implements!(Waits: Clone + Debug + Eq);
    const fn set(plan: Plan) -> Plan {
        plan.draws(17usize).detours(0usize).memory_limit(1usize << 24)
    }
    const fn facts(advice: &Advice) -> ([f64; 2], bool, [usize; 2]) {
        ([advice.chance(), advice.ready()], advice.has_won(), [advice.draws(), advice.detours()])
    }
    const fn counts(waits: &Waits, tile: Tile) -> [u128; 2] {
        [waits.ready_deals(), waits.deals(tile)]
    }

    let hand = Hand::parse(Rules::RIICHI, "123m456p789s11223z")?;
    let (plan, mut told) = (set(Plan::new(&hand, &hand.wall(&[0; 34])?)), 0.0);
    let advice: Advice = plan.solve()?;
    assert_eq!((&advice, told), (&plan.solve_with_progress(|share: f64| told = share)?, 0.0));
    assert_eq!(
        (format!("{:.5?}", facts(&advice)), told),
        ("([0.45576, 1.00000], false, [17, 0])".into(), 1.0)
    );
    let best: &[Choice] = advice.discards();
    assert_eq!(
        (best[0].tile, best[0].shanten, [best[0].win, best[0].ready]),
        (read("3z"), 0i8, facts(&advice).0)
    );
    let doubled = plan.solve_valued(|_: &Hand, _: Tile| 2f64)?.chance();
    assert!((doubled - 2.0 * advice.chance()).abs() < 1e-6);

    let deal = Deal::new(Rules::RIICHI).tiles(13)?;
    let waits: Waits = deal.waits(TileSet::default())?;
    assert_eq!(counts(&waits, read("1m")), [39_270_395_383_132, 1_285_729_432_980]);
    assert_eq!(format!("{:.4}", waits.probability(read("1m"))), "0.0327");
    assert_eq!(deal.tiles(1)?.try_distribution(|_: f64| ())?.at(0).deals, 136);
    Ok(())
}

#[cfg(feature = "generator")]
#[test]
fn rule_files() -> Result<(), Box<dyn std::error::Error>> {
    use hupai::generator::{Need, RuleFile, RuleFileError};
    implements!(RuleFile: Clone + Debug + FromStr<Err = RuleFileError>);
    implements!(RuleFileError: Clone + Eq + std::error::Error);
    implements!(Need: Copy + Debug + Eq + Hash);
    const fn line(error: &RuleFileError) -> usize {
        error.line()
    }
    let needs = [Need::Distance, Need::Odds, Need::Waits, Need::FifthCopy];
    assert_eq!((needs.map(|need| need as u8), RuleFile::MAX_BYTES), ([0, 1, 2, 3], 65_536usize));
    assert_eq!(line(&"\nname = 1".parse::<RuleFile>().unwrap_err()), 2);

    let file: RuleFile = RuleFile::from_bytes(include_bytes!("stored/honour-runs.toml"))?.only(&needs[3..]);
    let (rules, source): (Rules, String) = (file.compile()?, file.to_source()?);
    assert!(rules != file.compile()? && rules == rules.with_wild(TileSet::default())? && !source.is_empty());
    let names: Vec<_> = rules.forms().map(|form| (form.name(), rules.form_name(form))).collect();
    assert_eq!(names, [("standard", "standard"), ("seven-pairs", "seven-pairs"), ("other", "unrelated")]);
    assert_eq!(all(Table::of(rules))[0].name(), "exact-honour-runs");
    let split = Hand::parse(rules.with_fifth_copy()?, "124z55m")?.splits().next().unwrap();
    assert_eq!(all(split.triples()), [["1z", "2z", "4z"].map(read)]);
    Ok(())
}
