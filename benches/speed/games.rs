//! Open hands from games between bots, and discards. The peers ignore the melds.

use hupai::{Call, Calls, Counts, Hand, Meld, Rules, Tile, Wall};
use rand::seq::SliceRandom;
use riichienv_core::shanten::calc_shanten_from_counts;
use xiangting::{PlayerCount::Four, calculate_necessary_tiles};

use crate::{
    race::{Races, over},
    reference::{Dealer, NONE, full_wall, size_of},
};

const HANDS: usize = 30_000;

/// Whether a seat makes a call.
type Habit = fn(&Call, &Calls) -> bool;
const IF_CLOSER: Habit = |call, pass| call.shanten < pass.shanten;
const IF_IT_HELPS: Habit = |call, pass| (call.shanten, pass.live) < (pass.shanten, call.live);

/// The counts, the melds and the concealed groups of three of open hands: those of 3n + 2 tiles, and those of 3n + 1.
fn open_hands(dealer: &mut Dealer, habit: Habit) -> [Vec<(Counts, Vec<Meld>, u8)>; 2] {
    let mut hands = Vec::new();
    while hands.len() < 2 * HANDS {
        play(dealer, habit, &mut |hand| hands.extend((!hand.melds().is_empty()).then_some(*hand)));
    }
    [2, 1].map(|size| {
        let hands = hands.iter().filter(|hand| hand.size() % 3 == size);
        hands.map(|hand| (hand.counts(), hand.melds().into(), size_of(&hand.counts()) as u8 / 3)).collect()
    })
}

pub fn run(races: &mut Races) {
    let mut dealer = Dealer::new(8);
    let ([full, short], [eager, _]) =
        (open_hands(&mut dealer, IF_CLOSER), open_hands(&mut Dealer::new(9), IF_IT_HELPS));
    for (job, hands) in [("`shanten`, named melds", &full), ("`shanten`, every call that helps", &eager)] {
        let peer = over(hands, |(counts, _, melds)| calc_shanten_from_counts(counts, *melds));
        races.compare(job, 1.0, over(hands, |(counts, melds, _)| open(counts, melds).shanten()), peer);
    }
    let peer = over(&short, |(counts, ..)| calculate_necessary_tiles(counts, Four).unwrap());
    races.compare(
        "`useful`, named melds",
        2.0,
        over(&short, |(counts, melds, _)| open(counts, melds).useful()),
        peer,
    );

    let dealt = |_| {
        let counts = dealer.take(&full_wall(Rules::RIICHI), 14);
        (counts, Wall::new(Rules::RIICHI, &counts).unwrap())
    };
    let dealt: Vec<(Counts, Wall)> = (0..HANDS / 3).map(dealt).collect();
    let ours = |(counts, wall): &(Counts, Wall)| {
        open(counts, &[]).discards(wall).fold(0, |all, it| all ^ it.useful.bits() ^ it.live as u64)
    };
    let peer = |(counts, _): &(Counts, Wall)| {
        let without = |kind: usize| {
            let mut rest = *counts;
            rest[kind] -= 1;
            calculate_necessary_tiles(&rest, Four).unwrap().1
        };
        (0..34).filter(|&kind| counts[kind] > 0).fold(0, |all, kind| all ^ without(kind))
    };
    races.compare("`discards`, as dealt", 8.0, over(&dealt, ours), over(&dealt, peer));
    turns(races, &mut dealer);
}

/// A draw, a shanten, a discard and a shanten, on a hand that is kept from turn to turn.
fn turns(races: &mut Races, dealer: &mut Dealer) {
    let first = dealer.take(&full_wall(Rules::RIICHI), 13);
    let (mut counts, mut one_of) = (first, |tiles: &Counts| {
        let taken = dealer.take(tiles, 1);
        Tile::all().find(|tile| taken[tile.kind()] > 0).unwrap()
    });
    let mut turn = |_| {
        let drawn = one_of(&counts.map(|copies| 4 - copies));
        counts[drawn.kind()] += 1;
        let discard = one_of(&counts);
        counts[discard.kind()] -= 1;
        [drawn, discard]
    };
    let turns = [(0..HANDS).map(&mut turn).collect::<Vec<_>>()];
    let ours = |turns: &Vec<[Tile; 2]>| {
        let mut hand = open(&first, &[]);
        turns.iter().fold(0i8, |sum, &[drawn, discard]| {
            hand.draw(drawn).unwrap();
            let full = hand.shanten();
            hand.discard(discard).unwrap();
            sum.wrapping_add(full + hand.shanten())
        })
    };
    let peer = |turns: &Vec<[Tile; 2]>| {
        let mut counts = first;
        turns.iter().fold(0i8, |sum, &[drawn, discard]| {
            counts[drawn.kind()] += 1;
            let full = calc_shanten_from_counts(&counts, 4);
            counts[discard.kind()] -= 1;
            sum.wrapping_add(full + calc_shanten_from_counts(&counts, 4))
        })
    };
    let (mut ours, mut peer) = (over(&turns, ours), over(&turns, peer));
    races.compare(
        "A draw, a discard and two shantens",
        1.0,
        || ours() / HANDS as f64,
        || peer() / HANDS as f64,
    );
}

#[inline(always)]
fn open(counts: &Counts, melds: &[Meld]) -> Hand {
    Hand::from_parts(Rules::RIICHI, counts, melds, 0).unwrap()
}

/// Shows `visit` each hand before and after its discard, until one wins.
fn play(dealer: &mut Dealer, habit: Habit, visit: &mut dyn FnMut(&Hand)) {
    let mut stock: Vec<Tile> = Tile::all().flat_map(|tile| [tile; 4]).collect();
    stock.shuffle(&mut dealer.0);
    let (mut hands, mut turn) =
        ([(); 4].map(|()| Hand::from_tiles(Rules::RIICHI, stock.drain(..13)).unwrap()), 0);
    while let Some(&tile) = stock.last() {
        let hand = &mut hands[turn % 4];
        stock.truncate(stock.len() - usize::from(hand.draw(tile).is_ok()));
        visit(hand);
        if hand.is_win() {
            return;
        }
        let tile = hand.discards(&hand.wall(&NONE).unwrap()).next().unwrap().tile;
        hand.discard(tile).unwrap();
        visit(hand);
        turn += 1;
        for seat in turn..turn + 3 {
            let hand = &mut hands[seat % 4];
            let calls = hand.calls(tile, &hand.wall(&NONE).unwrap()).unwrap();
            if let Some(call) =
                calls.iter().find(|call| habit(call, &calls) && (seat == turn || !call.meld.is_run()))
            {
                hand.call(call.meld, tile).unwrap();
                turn = seat;
                break;
            }
        }
    }
}
