//! Derives, from the standard form's distance table, tables that read three kinds in one step.

use crate::{
    generator::{explore::Machine, minimise::minimise, numbering::Numbering, one_group::GroupMachine},
    model::{
        costs::{self, Costs, NEVER},
        layout::COPIES,
        triple::{TRIPLE_UNITS, TRIPLES, WIDE_SIZE, triple_counts},
    },
};

pub struct Wide {
    /// For each third of a group: by row and triple, the next third's row, and at last the group's class.
    /// The first rows follow `Start`.
    pub thirds: [Vec<Vec<usize>>; 3],
    /// By two classes, the class of both together. The group classes are the first classes.
    pub merge: Vec<Vec<usize>>,
    pub classes: Vec<Costs>,
    pub one_more: Vec<Vec<usize>>,
    pub one_fewer: Vec<Vec<usize>>,
}

pub fn derive(table: &GroupMachine, gaps: &Costs) -> Wide {
    // Without the fifth meld, the classes fit a byte.
    let table = minimise(&Machine {
        starts: table.starts.clone(),
        next: table.next.clone(),
        labels: table.labels.iter().map(|costs| costs.map(up_to_four_melds)).collect(),
        reachable: table.reachable,
    });

    let mut rows = table.starts.clone();
    let thirds = [(); 3].map(|()| {
        let mut reached = Numbering::new();
        let row = |&state: &usize| {
            (0..TRIPLES)
                .map(|triple| reached.number(super::walk(&table, state, &triple_counts(triple as u8))))
                .collect()
        };
        let third = rows.iter().map(row).collect();
        rows = reached.values;
        third
    });

    let groups: Vec<Costs> =
        rows.iter().map(|&end| table.labels[end].expect("nine ranks end a group")).collect();
    let mut classes = Numbering::new();
    for &costs in &groups {
        classes.number(costs);
    }
    let together = |left: &Costs, right: &Costs| up_to_four_melds(costs::merge(gaps, left, right));
    let mut closed = 0;
    while let Some(&left) = classes.values.get(closed) {
        groups.iter().for_each(|right| _ = classes.number(together(&left, right)));
        closed += 1;
    }
    let class = |left, right| classes.get(&together(left, right)).expect("both are sums of groups");
    let row = |left| classes.values.iter().map(|right| class(left, right)).collect();
    let merge = classes.values.iter().map(row).collect();
    Wide {
        thirds,
        merge,
        classes: classes.values,
        one_more: neighbours(COPIES, 1),
        one_fewer: neighbours(0, -1),
    }
}

/// For each triple and each of its kinds, the triple with that count changed by `step`, unless it is at `end`.
fn neighbours(end: u8, step: isize) -> Vec<Vec<usize>> {
    let row = |triple: usize| {
        let kinds = triple_counts(triple as u8).into_iter().zip(TRIPLE_UNITS);
        let steps = kinds.map(|(copies, unit)| if copies == end { 0 } else { step * isize::from(unit) });
        steps.map(|step| triple.wrapping_add_signed(step)).collect()
    };
    (0..TRIPLES).map(row).collect()
}

fn up_to_four_melds(mut costs: Costs) -> Costs {
    costs[usize::from(WIDE_SIZE) + 1..].fill(NEVER);
    costs
}
