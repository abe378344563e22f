//! Every public item, trait impl and cast, with its signature.

use std::{
    fmt::{Debug, Display},
    hash::Hash,
    iter::FusedIterator,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use hupai::{
    Count, Counts, Deal, Discard, Error, Form, Hand, MAX_TEXT_BYTES, Meld, Rules, Split, Suit, Tile, TileSet,
    Tiles, Wall, parse_seen, parse_tiles,
    tables::{self, Table},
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

fn text(items: impl Iterator<Item = impl Display>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

#[test]
fn traits_and_casts() {
    implements!(Form, Meld, Suit, Tile: Copy + Debug + Display + Ord + Hash);
    implements!(Hand, Rules, Split, TileSet: Copy + Debug + Display + Eq + Hash);
    implements!(Count, Discard, Wall: Copy + Debug + Eq + Hash);
    implements!(Count, Rules, TileSet: Default);
    implements!(Rules, Tile: FromStr<Err = Error>);
    implements!(Deal: Copy + Debug);
    implements!(Error: Clone + Eq + std::error::Error);
    implements!(Table: Debug);
    implements!(TileSet: FromIterator<Tile> + IntoIterator<Item = Tile, IntoIter = Tiles>);
    implements!(Tiles: Clone + Debug + ExactSizeIterator<Item = Tile> + FusedIterator);

    let forms = [
        Form::Standard,
        Form::SevenPairs,
        Form::SevenDistinctPairs,
        Form::ThirteenOrphans,
        Form::KnittedStraight,
        Form::HonoursAndKnitted,
    ];
    assert_eq!(forms.map(|form| form as u8), [0, 1, 2, 3, 4, 5]);
    assert_eq!(
        text(forms.iter()),
        "standard seven-pairs seven-distinct-pairs thirteen-orphans knitted-straight honours-and-knitted"
    );
    for suit in [Suit::Man, Suit::Pin, Suit::Sou] {
        let expected = match suit {
            Suit::Man => (0, "m"),
            Suit::Pin => (1, "p"),
            Suit::Sou => (2, "s"),
        };
        assert_eq!((suit as u8, suit.to_string().as_str()), expected);
    }
}

#[test]
fn constant_functions() {
    const TILE: Tile = Tile::new(13).unwrap();
    const OF_TILE: (usize, u8, &str) = (TILE.kind(), TILE.rank(), TILE.chinese());
    const MELDS: [Meld; 2] = [Meld::triplet(TILE), Meld::quad(Meld::triplet(TILE).first())];
    const KINDS: TileSet = Rules::SANMA.kinds();
    const OF_SET: (u64, bool, usize, bool) =
        (KINDS.bits(), KINDS.contains(TILE), KINDS.len(), KINDS.is_empty());
    const TILES: Tiles = KINDS.iter();
    const OF_RULES: (&str, Option<Suit>, usize, &str) =
        (Rules::MCR.name(), Rules::MCR.void(), Rules::TAIWAN.win_size(), Form::Standard.name());
    const fn of_hand(hand: &Hand, split: &Split) -> (Rules, usize, usize, Form) {
        (hand.rules(), hand.wildcards(), hand.size(), split.form())
    }
    const fn of_table(
        table: &Table,
    ) -> (&'static str, &'static str, usize, &'static [[u16; 5]], &'static [u8]) {
        (table.name(), table.purpose(), table.reachable_states(), table.transitions(), table.accepting())
    }

    assert_eq!((OF_TILE, MAX_TEXT_BYTES), ((13, 5, "五筒"), 4096usize));
    assert_eq!(text(MELDS.iter()), "555p 5555p");
    assert_eq!((OF_SET, TILES.len()), ((0x3_ffff_ff01, true, 27, false), 27));
    assert_eq!(OF_RULES, ("mcr", None, 17, "standard"));
    let hand = Hand::parse(Rules::BASIC, "1m*").unwrap();
    assert_eq!(of_hand(&hand, &hand.splits().next().unwrap()), (Rules::BASIC, 1, 2, Form::Standard));
    assert_eq!(of_table(Table::exact(Rules::MCR)).0, "exact-mcr");
}

#[test]
fn values() -> Result<(), Error> {
    let rules = [
        Rules::BASIC,
        Rules::RIICHI,
        Rules::SANMA,
        Rules::HONGKONG,
        Rules::MCR,
        Rules::SICHUAN,
        Rules::TAIWAN,
    ];
    assert_eq!(text(rules.iter()), "basic riichi sanma hongkong mcr sichuan taiwan");
    assert!(all(Rules::all()).starts_with(&rules));
    assert_eq!((Rules::default(), "Riichi".parse()?), (Rules::BASIC, Rules::RIICHI));
    assert_eq!(Rules::SICHUAN.with_void(Suit::Pin)?.to_string(), "sichuan (void p)");
    assert_eq!(all(Rules::HONGKONG.forms()), [Form::Standard, Form::ThirteenOrphans]);

    assert_eq!((tile("3s").suit(), tile("7z").suit(), tile("7z").unicode()), (Some(Suit::Sou), None, '🀄'));
    let run: Meld = Meld::run(tile("3s")).unwrap();
    assert_eq!(
        (run.is_run(), run.is_quad(), all(run.tiles())),
        (true, false, ["3s", "4s", "5s"].map(tile).into())
    );
    assert_eq!(run.tiles().collect::<TileSet>().to_string(), "345s");

    let counts: [u8; 34] = parse_tiles(Rules::BASIC, "111m")?;
    let seen: Counts = parse_seen(Rules::BASIC, "[111m]")?;
    assert_eq!((counts[0], counts), (3, seen));
    assert_eq!(parse_tiles(Rules::BASIC, "1m 8z").unwrap_err().column(), Some(4usize));
    Ok(())
}

#[test]
fn hands() -> Result<(), Error> {
    let counts = parse_tiles(Rules::RIICHI, "23m55z")?;
    let mut hand = Hand::new(Rules::RIICHI, &counts)?;
    assert_eq!((hand.counts(), all(hand.tiles()).len()), (counts, 4));
    assert_eq!((hand.shanten(), hand.shanten_of(Form::Standard), hand.is_win()), (0i8, Some(0i8), false));
    assert_eq!((hand.useful().bits(), hand.spare()), (0b1001, TileSet::default()));

    let () = hand.draw(tile("9s"))?;
    let wall: Wall = hand.wall(&parse_seen(Rules::RIICHI, "1m")?)?;
    assert_eq!(
        (wall.live(tile("1m")), wall.live_among(hand.useful()), wall.size()),
        (3usize, 7usize, 130usize)
    );
    let Discard { tile: best, shanten, useful, live, .. } = all(hand.discards(&wall))[0];
    assert_eq!((best, shanten, useful.bits(), live), (tile("9s"), 0i8, 0b1001, 7usize));
    let () = hand.discard(best)?;

    let quad = Meld::quad(tile("1z"));
    let wild = Hand::from_parts(Rules::RIICHI, &counts, &[quad], 1usize)?;
    assert_eq!((wild.to_string().as_str(), wild.melds()), ("23m55z*[1111z]", &[quad][..]));
    assert_eq!(
        (Hand::parse(Rules::RIICHI, "23m55z*[1111z]")?, all(wild.forms())),
        (wild, vec![Form::Standard])
    );
    fn kept(splits: impl Iterator<Item = Split> + Send + Sync + 'static) -> Vec<Split> {
        splits.collect()
    }
    let splits = kept(wild.splits());
    assert_eq!(text(splits.iter()), "234m 55z 123m 55z");
    let melds: &[Meld] = splits[0].melds();
    assert_eq!((melds[0].first(), splits[0].singles()), (tile("2m"), TileSet::default()));
    assert_eq!((all(splits[0].pairs()), all(splits[0].wildcards())), (vec![tile("5z")], vec![tile("4m")]));
    for (hand, split) in [
        ("19m19p19s12345677z", "19m19p19s123456z 77z"),
        ("11147m258p369s111z", "147m258p369s 111z 11m"),
        ("111222333m55z", "123m 123m 123m 55z 111m 222m 333m 55z"),
    ] {
        assert_eq!(text(Hand::parse(Rules::MCR, hand)?.splits()), split);
    }
    Ok(())
}

#[test]
fn deals() -> Result<(), Error> {
    let (held, seen) = (parse_tiles(Rules::BASIC, "23m55z")?, parse_tiles(Rules::BASIC, "1m")?);
    let deal = Deal::new(Rules::BASIC).tiles(5usize)?.held(&held)?.seen(&seen)?;
    let counts: [u128; 4] =
        [deal.winning_deals(), deal.winning_patterns(), deal.total_deals(), deal.total_patterns()];
    assert_eq!(counts, [7, 2, 131, 34]);
    let Count { deals, patterns } = deal.wins_of(Form::Standard);
    assert_eq!((deals, patterns, deal.overlap()), (7, 2, Count { deals: 0, patterns: 0 }));
    assert_eq!(text(all(deal.winning_hands()).iter()), "234m55z 123m55z");
    Ok(())
}

#[test]
fn automata() -> Result<(), Error> {
    let names: Vec<&str> = all(Table::all()).into_iter().map(|table: &'static Table| table.name()).collect();
    let exact = ["basic", "riichi", "hongkong", "mcr", "taiwan"].map(|rules| format!("exact-{rules}"));
    let of_forms = Rules::MCR.forms().chain([Form::SevenDistinctPairs]);
    let of_forms = of_forms.flat_map(|form| [format!("contains-{form}"), format!("distance-{form}")]);
    for name in of_forms.chain(exact).chain(["contains-zjoi".into()]) {
        assert!(names.contains(&name.as_str()), "{name}");
    }

    let walk = |table: &Table, start: u16, inputs: &[u8]| {
        inputs
            .iter()
            .fold(start, |state, &copies| table.transitions()[usize::from(state)][usize::from(copies)])
    };
    let table = Table::exact(Rules::SANMA);
    let places: Vec<Option<Tile>> = all(tables::places());
    assert_eq!((places.len(), places[9], places[10]), (43, None, Some(tile("1p"))));
    // An exact table knows no hand size and no missing kind.
    for hand in ["234m55z", "123456789m123456789p55z"] {
        let tape: Vec<u8> = tables::tape(&parse_tiles(Rules::BASIC, hand)?).clone().collect();
        let end = walk(table, table.start(), &tape);
        assert!(table.accepts(end) && !table.is_end(end) && !table.reads_one_group());
        assert_eq!(all(table.forms(end)), [Form::Standard]);
    }
    assert_eq!((table.name(), all(table.starts())), ("exact-riichi", vec![("hand", table.start())]));
    assert!(!table.accepts(table.dead_state().unwrap()) && table.bytes() > 0usize);

    type Case<'a> = (&'a str, &'a str, &'a [u8], &'a [(u8, u8)]);
    let cases: [Case; 6] = [
        (
            "distance-standard",
            "terminals",
            &[2, 0, 0, 0, 0, 0, 0, 0, 0],
            &[(0, 0), (2, 0), (3, 1), (5, 3), (6, 4)],
        ),
        ("distance-standard", "absent", &[2; 9], &[(0, 0)]),
        ("distance-thirteen-orphans", "suit", &[2, 0, 0, 0, 0, 0, 0, 0, 0], &[(2, 1), (3, 1)]),
        ("distance-thirteen-orphans", "honours", &[1; 7], &[(7, 0), (8, 1)]),
        (
            "distance-knitted-straight",
            "suit-258",
            &[0, 1, 0, 0, 1, 0, 0, 0, 0],
            &[(0, 1), (2, 3), (3, 4), (5, 6)],
        ),
        (
            "distance-honours-and-knitted",
            "suit-369",
            &[0, 0, 1, 0, 0, 0, 0, 0, 0],
            &[(0, 0), (1, 0), (2, 1), (3, 2)],
        ),
    ];
    for (name, start, counts, costs) in cases {
        let table = Table::named(name).unwrap();
        let end = walk(table, table.starts().find(|named| named.0 == start).unwrap().1, counts);
        assert!(table.is_end(end) && table.reads_one_group() && table.dead_state().is_none());
        assert_eq!(all(table.costs(end)), costs, "{name} {start}");
    }
    assert!(tables::derived().all(|(name, bytes): (&'static str, usize)| !name.is_empty() && bytes > 0));
    Ok(())
}

#[cfg(feature = "alloc")]
#[test]
fn with_an_allocator() -> Result<(), Error> {
    use hupai::{
        BigUint, CustomDeal, Distribution, Draw, Fraction, Odds, Sampler, Weight, Zjoi,
        rand_core::{Rng, SeedableRng},
    };
    implements!(CustomDeal, Draw: Copy + Debug + Eq);
    implements!(Distribution, Odds, Zjoi: Clone + Debug + Eq);
    implements!(Fraction: Clone + Debug + Display + Eq + Hash);
    implements!(Weight: Copy + Debug + Eq + Hash);
    implements!(Sampler: Debug);
    implements!(Zjoi: FromStr<Err = Error>);
    const fn parts(fraction: &Fraction, draw: &Draw) -> usize {
        let _: [&BigUint; 2] = [fraction.numerator(), fraction.denominator()];
        draw.draws()
    }
    let big = |number: u32| -> num_bigint::BigUint { BigUint::from(number) };
    let mut told = 0.0;
    let mut tell = |share: f64| told = share;

    let custom = CustomDeal::new(1u32, 4u32, 0u32, 1u32)?;
    assert_eq!((custom.winning_patterns(), custom.total_deals()), (big(20), big(4368)));
    assert!(custom.winning_deals() > big(20));

    let hand = Hand::parse(Rules::RIICHI, "123m456p789s1122z")?;
    let odds: Odds = hand.odds(&[0; 34])?;
    assert_eq!((&odds, odds.wall()), (&hand.odds_with_progress(&[0; 34], &mut tell)?, 123usize));
    let (draw, fraction): (Draw, Fraction) =
        (odds.by_draw().clone().nth(1).unwrap(), odds.expected_draws().unwrap());
    assert_eq!((parts(&fraction, &draw), draw.wins(), draw.total()), (2, big(482), big(7503)));
    let numbers: [f64; 3] = [draw.probability(), fraction.to_f64(), odds.mean_draws().unwrap()];
    assert_eq!(format!("{numbers:.3?}"), "[0.064, 9.314, 9.314]");

    let deal = Deal::new(Rules::RIICHI).tiles(2)?;
    let distribution: Distribution = deal.distribution();
    assert_eq!(distribution, deal.distribution_with_progress(&mut tell));
    let rows: Vec<(i8, Count)> = distribution.iter().clone().collect();
    assert_eq!((rows[0], distribution.at(0i8).patterns), ((-1, Count { deals: 204, patterns: 34 }), 561));
    assert!(distribution.mean().unwrap() < 0f64);

    for weight in [Weight::Deals, Weight::Patterns] {
        let expected = match weight {
            Weight::Deals => (0, 204u128),
            Weight::Patterns => (1, 34),
        };
        assert_eq!((weight as u8, deal.sampler_with_progress(-1i8, weight, &mut tell)?.total()), expected);
    }
    let sampler: Sampler = Deal::new(Rules::RIICHI).tiles(13)?.sampler(0, Weight::Deals)?;
    let rng: &mut dyn Rng = &mut rand_pcg::Pcg64::seed_from_u64(7);
    assert_eq!(sampler.sample(rng).to_string(), "345789m567p3459s");

    let problem = Zjoi::new(5u32, &[1u32, 1, 1, 1, 2, 3, 3, 3, 3, 5, 5, 5, 5])?;
    assert_eq!((problem.answer(), Zjoi::MODULUS), (570_425_346u32, 998_244_353u32));
    assert_eq!(problem.expected_draws(), problem.expected_draws_with_progress(&mut tell));
    assert_eq!((problem.expected_draws().to_string().as_str(), told), ("10/7", 1.0));
    Ok(())
}
