//! Derives, from the standard form's distance table, tables that read three kinds in one step.

use super::{explore::Machine, minimise::minimise, numbering::Numbering, one_group::GroupMachine};
use crate::model::{
    costs::{self, Costs, NEVER},
    form::{FOURTEEN, Form},
    triple::{TRIPLES, triple_counts},
};

pub struct Wide {
    /// For each third of a group: by row and triple, the next third's row, and at last the group's class.
    /// The first rows follow `Start::ALL`.
    pub thirds: [Vec<Vec<usize>>; 3],
    /// By two classes, the class of both together. The group classes are the first classes.
    pub merge: Vec<Vec<usize>>,
    pub classes: Vec<Costs>,
}

pub fn derive(table: &GroupMachine) -> Wide {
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
                .map(|triple| reached.number(table.walk(state, &triple_counts(triple as u8))))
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
    let together = |left: &Costs, right: &Costs| up_to_four_melds(costs::merge(Form::Standard, left, right));
    let mut closed = 0;
    while let Some(&left) = classes.values.get(closed) {
        groups.iter().for_each(|right| _ = classes.number(together(&left, right)));
        closed += 1;
    }
    let class = |left, right| classes.get(&together(left, right)).expect("both are sums of groups");
    let row = |left| classes.values.iter().map(|right| class(left, right)).collect();
    let merge = classes.values.iter().map(row).collect();
    Wide { thirds, merge, classes: classes.values }
}

fn up_to_four_melds(mut costs: Costs) -> Costs {
    costs[usize::from(FOURTEEN) + 1..].fill(NEVER);
    costs
}
