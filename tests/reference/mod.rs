//! The rules of mahjong, slowly and plainly. Nothing here shares code with the generator.

#![allow(dead_code, unused_imports, reason = "each test file uses its own part")]

pub mod described;
mod random;
#[cfg(feature = "alloc")]
pub mod recurrence;
mod search;

use hupai::{Counts, Form, Hand, Rules, Suit, Tile, TileSet};
pub use random::*;
pub use search::*;

pub const NONE: Counts = [0; 34];

/// Every rule set, and sichuan again with each void.
pub fn every_rules() -> impl Iterator<Item = Rules> + Clone {
    let voids = [Suit::Man, Suit::Pin, Suit::Sou].map(|suit| Rules::SICHUAN.with_void(suit).unwrap());
    Rules::all().chain(voids)
}

pub fn forms_in(rules: Rules) -> &'static [Form] {
    use Form::*;
    match rules.name() {
        "basic" | "sichuan" => &[Standard, SevenPairs],
        "riichi" | "sanma" => &[Standard, SevenDistinctPairs, ThirteenOrphans],
        "hongkong" => &[Standard, ThirteenOrphans],
        "mcr" => &[Standard, SevenPairs, ThirteenOrphans, KnittedStraight, HonoursAndKnitted],
        "taiwan" => &[Standard],
        other => panic!("the reference does not know {other}"),
    }
}

pub fn full_size(rules: Rules) -> usize {
    if rules == Rules::TAIWAN { 17 } else { 14 }
}

pub fn full_wall(rules: Rules) -> Counts {
    std::array::from_fn(|kind| match (rules.name(), kind) {
        ("sanma", 1..=7) | ("sichuan", 27..) => 0,
        _ => 4,
    })
}

pub fn size_of(counts: &Counts) -> usize {
    counts.iter().map(|&copies| usize::from(copies)).sum()
}

pub fn plus(left: &Counts, right: &Counts) -> Counts {
    std::array::from_fn(|kind| left[kind] + right[kind])
}

pub fn minus(left: &Counts, right: &Counts) -> Counts {
    std::array::from_fn(|kind| left[kind] - right[kind])
}

pub fn counted(kinds: impl IntoIterator<Item = usize>) -> Counts {
    let mut counts = NONE;
    kinds.into_iter().for_each(|kind| counts[kind] += 1);
    counts
}

pub fn called_tiles(hand: &Hand) -> Counts {
    counted(hand.melds().iter().flat_map(|meld| meld.tiles()).map(|tile| tile.kind()))
}

pub fn tiles(text: &str) -> Counts {
    hupai::parse_tiles(Rules::BASIC, text).unwrap()
}

pub fn binomial(n: usize, k: usize) -> u128 {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) as u128 / (taken as u128 + 1))
}

/// Calls `visit(drawn, deals)` for each distinct way to draw so many tiles from `wall`.
pub fn each_draw(wall: &Counts, draws: usize, visit: &mut dyn FnMut(&Counts, u128)) {
    fn from(kind: usize, wall: &Counts, left: usize, drawn: Counts, visit: &mut dyn FnMut(&Counts)) {
        if left == 0 {
            return visit(&drawn);
        }
        for kind in (kind..34).filter(|&kind| drawn[kind] < wall[kind]) {
            let mut drawn = drawn;
            drawn[kind] += 1;
            from(kind, wall, left - 1, drawn, visit);
        }
    }
    from(0, wall, draws, NONE, &mut |drawn| {
        let ways = wall.iter().zip(drawn).map(|(&live, &taken)| binomial(live.into(), taken.into()));
        visit(drawn, ways.product());
    });
}

/// Calls `visit` with every hand of 3n + 1 or 3n + 2 tiles, up to `most`, that uses only `kinds`.
pub fn each_hand_within(kinds: std::ops::Range<usize>, most: usize, mut visit: impl FnMut(&Counts)) {
    for number in 0..5usize.pow(kinds.len() as u32) {
        let mut counts = NONE;
        for (place, kind) in kinds.clone().enumerate() {
            counts[kind] = (number / 5usize.pow(place as u32) % 5) as u8;
        }
        if size_of(&counts) <= most && size_of(&counts) % 3 != 0 {
            visit(&counts);
        }
    }
}

/// The ready deals, and those that wait on each kind.
#[cfg(feature = "alloc")]
pub fn waits_as_numbers(waits: &hupai::Waits) -> (u128, Vec<u128>) {
    (waits.ready_deals(), Tile::all().map(|tile| waits.deals(tile)).collect())
}

pub fn waits_by_brute_force(
    held: &Counts,
    wall: &Counts,
    draws: usize,
    safe: TileSet,
    waits_of: impl Fn(&Counts) -> TileSet,
) -> (u128, Vec<u128>) {
    let (mut ready, mut by_kind) = (0, vec![0; 34]);
    each_draw(wall, draws, &mut |drawn, deals| {
        let waits = waits_of(&plus(held, drawn));
        if !waits.is_empty() && (waits & safe).is_empty() {
            ready += deals;
            waits.iter().for_each(|tile| by_kind[tile.kind()] += deals);
        }
    });
    (ready, by_kind)
}

/// One of the files in `examples/rules`.
#[cfg(feature = "generator")]
pub fn example(name: &str) -> hupai::generator::RuleFile {
    std::fs::read_to_string(format!("examples/rules/{name}.toml")).unwrap().parse().unwrap()
}
