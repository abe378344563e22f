//! The distance to a win from the `[[u16; 5]; S]` tables: walk each group, then merge the four costs.

use super::tally;
use crate::{
    inner::{Ask, Nearest},
    model::{
        costs::Rest,
        goal::Goal,
        layout::{COPIES, GROUPS, RANKS},
    },
    tiles::{packed::Packed, tile::by_group},
};

type Groups = [[u8; RANKS]; GROUPS];

/// The nearest of `nearest` and the wins of `goals`. Those past `most` may be left out.
pub fn nearest<'a>(
    hand: &Packed,
    goals: impl Iterator<Item = &'a Goal>,
    ask: Ask,
    mut nearest: Nearest,
    most: u8,
) -> Nearest {
    let (groups, held, tiles) = (by_group(&hand.counts()), tally::held(hand), hand.tiles());
    for goal in goals {
        // A tie matters only for its kinds.
        let worth = most.min(nearest.missing.saturating_sub(u8::from(ask == Ask::Nothing)));
        if goal.least_missing(groups.as_flattened(), held, tiles) > worth {
            continue;
        }
        let bars = goal.table.bars;
        let costs = |group: usize| goal.table.costs_after(goal.starts[group], &groups[group]);
        let [m, p, s, z] = [costs(0), costs(1), costs(2), costs(3)];
        let beside_mp = Rest::of(bars, m, goal.share).and(bars, p);
        let for_z = beside_mp.and(bars, s);
        let missing = for_z.finish(z);
        if missing > worth {
            continue;
        }

        let mut kinds = 0;
        if ask != Ask::Nothing {
            let beside_sz = Rest::of(bars, s, goal.share).and(bars, z);
            let rests = [beside_sz.and(bars, p), beside_sz.and(bars, m), beside_mp.and(bars, z), for_z];
            let changing = changing(goal, &groups, &rests, missing, ask);
            kinds = if ask == Ask::Useful { changing } else { held & !changing };
        }
        nearest = nearest.or(Nearest { missing, kinds });
    }
    nearest
}

/// The kinds of which one copy more, or one fewer, changes what is `missing`. `rests` has the other groups of each.
fn changing(goal: &Goal, groups: &Groups, rests: &[Rest; GROUPS], missing: u8, ask: Ask) -> u64 {
    let (table, mut kinds) = (goal.table, 0);
    for (group, (ranks, rest)) in groups.iter().zip(rests).enumerate() {
        let mut state = goal.starts[group];
        for (rank, &copies) in ranks.iter().enumerate() {
            let tried = if ask == Ask::Useful { (copies + 1).min(COPIES) } else { copies.saturating_sub(1) };
            let (onward, changed) = (table.automaton.step(state, copies), table.automaton.step(state, tried));
            if changed != onward {
                let costs = table.costs_after(changed, &ranks[rank + 1..]);
                kinds |= u64::from(rest.finish(costs) != missing) << (RANKS * group + rank);
            }
            state = onward;
        }
    }
    kinds
}
