//! Derives, from the standard form's distance table, tables that read three kinds in one step.

use super::{explore::Machine, minimise::minimise, numbering::Numbering, one_group::GroupMachine};
use crate::model::{
    costs::{self, Costs, NEVER},
    form::{FOURTEEN, Form},
    layout::{TRIPLES, triple_counts},
};

pub struct Wide {
    /// For each third of a group: by row and triple, the next third's row, and at last the group's class.
    /// The first rows follow `Start::ALL`.
    pub thirds: [Vec<Vec<usize>>; 3],
    /// By class and group class, the class of both together. The group classes are the first classes.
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
    let mut merge = Vec::new();
    while let Some(&left) = classes.values.get(merge.len()) {
        let together = |right| classes.number(up_to_four_melds(costs::merge(Form::Standard, &left, right)));
        merge.push(groups.iter().map(together).collect());
    }
    Wide { thirds, merge, classes: classes.values }
}

fn up_to_four_melds(mut costs: Costs) -> Costs {
    costs[usize::from(FOURTEEN) + 1..].fill(NEVER);
    costs
}
