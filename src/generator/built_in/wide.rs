//! Derives, from the standard form's distance table, tables that read three kinds in one step.

use super::triple_counts;
use crate::{
    compiler::{explore::Machine, goals::Stocked, minimise::minimise, numbering::Numbering},
    kernel::{Costs, NEVER},
    model::{COPIES, Detail, TRIPLE_UNITS, TRIPLES, WIDE_SIZE, merge},
};

pub struct Wide {
    /// For each third of a group: by row and triple, the next third's row, and at last the group's class.
    /// The first rows follow `Start`.
    pub thirds: [Vec<Vec<usize>>; 3],
    /// By two classes, the class of both together. The group classes are the first classes.
    pub merge: Vec<Vec<usize>>,
    pub classes: Vec<Costs>,
    /// The tiles in each share.
    share_tiles: &'static [u8],
}

impl Wide {
    /// What a class lacks for so many tiles' worth of melds and a pair.
    pub fn cost(&self, class: usize, tiles: u8) -> u8 {
        self.share_tiles
            .iter()
            .position(|&own| own == tiles)
            .map_or(NEVER, |share| self.classes[class][share])
    }
}

pub fn derive(Stocked { machine: table, table: listed, .. }: &Stocked) -> Wide {
    let Detail::Group(group, legend) = listed.detail else { unreachable!("it reads one group") };
    let up_to_four_melds = |mut costs: Costs| {
        let too_large = costs.iter_mut().zip(legend.share_tiles).filter(|(_, tiles)| **tiles > WIDE_SIZE);
        too_large.for_each(|(cost, _)| *cost = NEVER);
        costs
    };
    // Without the fifth meld, the classes fit a byte.
    let table = minimise(&Machine {
        starts: table.starts.clone(),
        next: table.next.clone(),
        labels: table.labels.iter().map(|end| end.map(up_to_four_melds)).collect(),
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
    let together = |left: &Costs, right: &Costs| up_to_four_melds(merge(group.bars, left, right));
    // Each class is merged with those up to it, which may find more. The rest of its row is the mirror of that.
    let mut lower: Vec<Vec<usize>> = Vec::new();
    let mut closed = 0;
    while let Some(&left) = classes.values.get(closed) {
        lower.push(
            (0..=closed).map(|right| classes.number(together(&left, &classes.values[right]))).collect(),
        );
        closed += 1;
    }
    let merge = (0..closed)
        .map(|left| (0..closed).map(|right| lower[left.max(right)][left.min(right)]).collect())
        .collect();
    Wide { thirds, merge, classes: classes.values, share_tiles: legend.share_tiles }
}

pub fn one_more() -> Vec<Vec<usize>> {
    neighbours(COPIES, 1)
}

pub fn one_fewer() -> Vec<Vec<usize>> {
    neighbours(0, -1)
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
