//! The distance to a win from the `[[u16; 5]; S]` tables: walk each group, then merge the four costs.

use crate::{
    inner::{Ask, Nearest},
    model::{
        costs::{Complement, Costs, NEVER, merge},
        goal::Goal,
        layout::{COPIES, GROUPS, RANKS},
    },
    tiles::{
        tile::{Counts, by_group},
        tile_set::TileSet,
    },
};

/// The nearest of `nearest` and the wins of `goals`.
pub fn nearest(
    counts: &Counts,
    goals: impl Iterator<Item = Goal>,
    ask: Ask,
    mut nearest: Nearest,
) -> Nearest {
    let (groups, held) = (by_group(counts), TileSet::present(counts));
    for goal in goals {
        if goal.least_missing(held.0) > nearest.missing {
            continue;
        }
        let table = goal.table;
        let costs: [&Costs; GROUPS] =
            core::array::from_fn(|group| table.costs_after(goal.starts[group], &groups[group]));
        let halves = [merge(&table.gaps, costs[0], costs[1]), merge(&table.gaps, costs[2], costs[3])];
        let missing = Complement::of(&halves[0], goal.tiles).finish(&halves[1]);
        if missing == NEVER || missing > nearest.missing {
            continue;
        }

        let mut changing = 0;
        for (group, ranks) in groups.iter().enumerate().filter(|_| ask != Ask::Nothing) {
            let others =
                Complement::of(&merge(&table.gaps, &halves[1 - group / 2], costs[group ^ 1]), goal.tiles);
            let mut state = goal.starts[group];
            for (rank, &copies) in ranks.iter().enumerate() {
                let tried =
                    if ask == Ask::Useful { (copies + 1).min(COPIES) } else { copies.saturating_sub(1) };
                if tried != copies {
                    let costs = table.costs_after(table.automaton.step(state, tried), &ranks[rank + 1..]);
                    changing |= u64::from(others.finish(costs) != missing) << (RANKS * group + rank);
                }
                state = table.automaton.step(state, copies);
            }
        }
        let kinds = match ask {
            Ask::Spare => held.0 & !changing,
            _ => changing,
        };
        nearest = nearest.or(Nearest { missing, kinds });
    }
    nearest
}
