//! `Plan` against its recurrence, written plainly on `xiangting`, and hidden waits against shanten calls.

use std::collections::HashMap;

use hupai::{Counts, Deal, Hand, Plan, Rules, Tile, TileSet};
use xiangting::{
    PlayerCount::Four, calculate_necessary_tiles, calculate_replacement_number, calculate_unnecessary_tiles,
};

use crate::{
    race::{Races, over},
    reference::{Dealer, NONE, full_wall},
};

const DRAWS: usize = 17;
type Row = [f64; DRAWS + 1];

pub fn run(races: &mut Races) {
    let mut dealer = Dealer::new(9);
    let dealt: Vec<Counts> = (0..10_000).map(|_| dealer.take(&full_wall(Rules::RIICHI), 14)).collect();
    for (job, detours, farthest, count) in [("`plan`, no detour", 0, 6, 60), ("`plan`, one detour", 1, 3, 20)]
    {
        let ours = |counts: &&Counts| {
            let hand = Hand::new(Rules::RIICHI, counts).unwrap();
            Plan::new(&hand, &hand.wall(&NONE).unwrap())
                .draws(DRAWS)
                .detours(detours)
                .solve()
                .unwrap()
                .chance()
        };
        let hands: Vec<&Counts> =
            dealt.iter().filter(|counts| needed(counts) <= farthest + 1).take(count).collect();
        races.compare_each(job, 10.0, &hands, ours, |counts| plain(counts, detours as u8));
    }

    let known = |_| {
        let seen = dealer.take(&full_wall(Rules::RIICHI), 40);
        let mut safe: Vec<Tile> = Tile::all().filter(|tile| seen[tile.kind()] > 0).collect();
        (seen, (0..8).map(|_| safe.swap_remove(dealer.below(safe.len()))).collect())
    };
    let known: Vec<(Counts, TileSet)> = (0..50).map(known).collect();
    let waits = |(seen, safe): &(Counts, TileSet)| {
        Deal::new(Rules::RIICHI).tiles(13).unwrap().seen(seen).unwrap().waits(*safe).unwrap()
    };
    let mut peer = over(&dealt, needed);
    races.compare("`waits`, 40 seen and 8 safe", 1.0, over(&known, waits), || 2000.0 * peer());
}

fn needed(counts: &Counts) -> u8 {
    calculate_replacement_number(counts, Four).unwrap()
}

fn plain(first: &Counts, detours: u8) -> f64 {
    Plain { first: *first, known: HashMap::new() }.after_discard(*first, needed(first) + detours)[0]
}

/// It tries only useful draws and spare discards where no detour is left, and remembers each hand of 13 or 14 tiles.
struct Plain {
    first: Counts,
    known: HashMap<(Counts, u8), Row>,
}

impl Plain {
    fn after_discard(&mut self, mut hand: Counts, keeps: u8) -> Row {
        if let Some(&row) = self.known.get(&(hand, keeps)) {
            return row;
        }
        let (needed, spare) = calculate_unnecessary_tiles(&hand, Four).unwrap();
        let mut best = [f64::from(needed == 0); DRAWS + 1];
        for kind in (0..34).filter(|kind| needed > 0 && (needed < keeps || spare >> kind & 1 == 1)) {
            if hand[kind] > 0 {
                hand[kind] -= 1;
                best.iter_mut()
                    .zip(self.chance(hand, keeps))
                    .for_each(|(best, chance)| *best = chance.max(*best));
                hand[kind] += 1;
            }
        }
        self.known.insert((hand, keeps), best);
        best
    }

    fn chance(&mut self, mut hand: Counts, keeps: u8) -> Row {
        if let Some(&row) = self.known.get(&(hand, keeps)) {
            return row;
        }
        let ((needed, useful), mut options) = (calculate_necessary_tiles(&hand, Four).unwrap(), Vec::new());
        for kind in (0..34).filter(|kind| needed < keeps || useful >> kind & 1 == 1) {
            if let live @ 1.. = 4 - hand[kind].max(self.first[kind]) {
                hand[kind] += 1;
                options.push((f64::from(live), self.after_discard(hand, keeps - 1)));
                hand[kind] -= 1;
            }
        }
        let mut row = [0.0; DRAWS + 1];
        for made in (0..DRAWS).rev() {
            let pass = row[made + 1];
            let gain: f64 = options.iter().map(|(live, kept)| live * (kept[made + 1] - pass).max(0.0)).sum();
            row[made] = (pass + gain / (122 - made) as f64)
                .min(options.iter().map(|(_, kept)| kept[made + 1]).fold(pass, f64::max));
        }
        self.known.insert((hand, keeps), row);
        row
    }
}
