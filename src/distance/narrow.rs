//! The distance to a win from the `[[u16; 5]; S]` tables: walk each group, then merge the four costs.

use super::{Ask, Nearest};
use crate::{
    Counts, TileSet, generated,
    goal::Goal,
    model::{
        costs::{Complement, Costs, NEVER, merge},
        form::Forms,
        layout::{COPIES, GROUPS, RANKS},
    },
    tile::by_group,
};

/// The nearest of `nearest` and the wins of `forms`.
pub fn nearest(
    counts: &Counts,
    forms: Forms,
    size: u8,
    kinds: u64,
    ask: Ask,
    mut nearest: Nearest,
) -> Nearest {
    let (groups, held) = (by_group(counts), TileSet::present(counts));
    for goal in forms.iter().flat_map(|form| Goal::all(form, size, kinds)) {
        if goal.least_missing(held) > nearest.missing {
            continue;
        }
        let table = generated::DISTANCE[goal.form as usize];
        let costs: [&Costs; GROUPS] =
            core::array::from_fn(|group| table.costs_after(table.start(goal.starts[group]), &groups[group]));
        let halves = [merge(goal.form, costs[0], costs[1]), merge(goal.form, costs[2], costs[3])];
        let missing = Complement::of(&halves[0], goal.tiles).finish(&halves[1]);
        if missing == NEVER || missing > nearest.missing {
            continue;
        }

        let mut changing = 0;
        for (group, ranks) in groups.iter().enumerate().filter(|_| ask != Ask::Nothing) {
            let others =
                Complement::of(&merge(goal.form, &halves[1 - group / 2], costs[group ^ 1]), goal.tiles);
            let mut state = table.start(goal.starts[group]);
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
