//! An exact riichi curve against 10,000 simulated deals.

use hupai::{
    Counts, Hand, Rules,
    tables::{self, Table},
};

use crate::{
    race::{Races, over},
    reference::{Dealer, NONE},
};

const DRAWS: usize = 18;
const DEALS: usize = 10_000;

pub fn run(races: &mut Races) {
    let mut dealer = Dealer::new(3);
    for (name, text) in
        [("ready", "123m456p789s1122z"), ("typical", "2479m1358p267s15z"), ("far", "19m19p19s1234z258m")]
    {
        let hand = Hand::parse(Rules::RIICHI, text).unwrap();
        let exact = |hand: &Hand| -> Vec<f64> {
            hand.odds(&NONE, |_| true).unwrap().by_draw().take(DRAWS).map(|draw| draw.probability()).collect()
        };
        let last = simulate(&hand, &mut dealer).iter().sum::<usize>() as f64 / DEALS as f64;
        assert!((exact(&hand)[DRAWS - 1] - last).abs() < 0.02);

        let hand = [hand];
        let simulation = over(&hand, |hand| simulate(hand, &mut dealer));
        races.compare(&format!("`odds`, {name} hand"), 1.0, over(&hand, exact), simulation);
    }
}

/// How many deals first win at each draw. A deal stops at its win.
fn simulate(hand: &Hand, dealer: &mut Dealer) -> [usize; DRAWS] {
    const ORPHANS: [usize; 13] = [0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33];
    let table = Table::named("contains-zjoi").unwrap();
    let (rows, held) = (table.transitions(), hand.counts());
    let tape: Vec<usize> =
        tables::places().map(|place| place.map_or(usize::MAX, |tile| tile.kind())).collect();
    let holds_a_win = |counts: &Counts| {
        let copies = tape.iter().map(|&kind| usize::from(*counts.get(kind).unwrap_or(&0)));
        table.accepts(copies.fold(table.start(), |state, copies| rows[usize::from(state)][copies]))
            || ORPHANS.iter().all(|&kind| counts[kind] > 0) && ORPHANS.iter().any(|&kind| counts[kind] > 1)
    };

    let mut wall: Vec<usize> = (0..34).flat_map(|kind| vec![kind; usize::from(4 - held[kind])]).collect();
    let mut wins = [0; DRAWS];
    for _ in 0..DEALS {
        let mut counts = held;
        for (draw, wins) in wins.iter_mut().enumerate() {
            let chosen = draw + dealer.below(wall.len() - draw);
            wall.swap(draw, chosen);
            counts[wall[draw]] += 1;
            if holds_a_win(&counts) {
                *wins += 1;
                break;
            }
        }
    }
    wins
}
