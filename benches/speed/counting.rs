//! `winning_deals` against the plain triple loop over the same table.

use hupai::{
    Counts, Deal, Rules,
    tables::{self, Table},
};

use crate::{
    race::{Races, over},
    reference::{Dealer, full_wall},
};

const SIZE: usize = 14;

pub fn run(races: &mut Races) {
    let mut dealer = Dealer::new(1);
    let seen: Vec<Counts> = (0..100).map(|_| dealer.take(&full_wall(Rules::BASIC), 20)).collect();
    let tuned = |seen: &Counts| Deal::new(Rules::BASIC).seen(seen).unwrap().winning_deals();
    let table = Table::exact(Rules::BASIC);
    assert!(seen.iter().all(|seen| tuned(seen) == triple_loop(table, seen).into()));

    let plain = over(&seen, |seen| triple_loop(table, seen));
    races.compare("`winning_deals`, 20 tiles seen", 5.0, over(&seen, tuned), plain);
}

/// It skips empty cells, and never fills the dead state.
fn triple_loop(table: &Table, seen: &Counts) -> u64 {
    const CHOOSE: [&[u64]; 5] = [&[1], &[1, 1], &[1, 2, 1], &[1, 3, 3, 1], &[1, 4, 6, 4, 1]];
    let (rows, dead) = (table.transitions(), table.dead_state());
    let mut ways = vec![[0u64; SIZE + 1]; rows.len()];
    let mut next = ways.clone();
    ways[usize::from(table.start())][0] = 1;
    for place in tables::places() {
        let choose = CHOOSE[place.map_or(0, |tile| usize::from(4 - seen[tile.kind()]))];
        next.fill([0; SIZE + 1]);
        for (row, by_tiles) in rows.iter().zip(&ways) {
            for (tiles, &count) in by_tiles.iter().enumerate().filter(|&(_, &count)| count > 0) {
                for (copies, (&to, factor)) in row.iter().zip(choose).enumerate() {
                    if tiles + copies <= SIZE && Some(to) != dead {
                        next[usize::from(to)][tiles + copies] += count * factor;
                    }
                }
            }
        }
        std::mem::swap(&mut ways, &mut next);
    }
    (0..).zip(ways).filter(|&(state, _)| table.accepts(state)).map(|(_, by_tiles)| by_tiles[SIZE]).sum()
}
