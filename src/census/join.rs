//! One step of the outer loop that reads a whole group: every cell of one group with every cell of another.

use alloc::vec::Vec;

use super::{
    Progress,
    layer::{Layer, Numbered},
    part::{Cell, Part, Unsettled, WIDTH},
    plan::{Class, HALVES, Plan},
};

pub fn count(plan: &Plan, half: usize, [left, right]: &[Part; 2], progress: Progress<'_>) -> Part {
    let mut classes: Vec<Numbered<Class>> = plan.lanes.iter().map(|_| Numbered::new()).collect();
    let merged = plan.lanes.iter().zip(&mut classes).enumerate().map(|(index, (lane, classes))| {
        let mut id = |class| u16::try_from(classes.number(class)).expect("a lane has a few thousand classes");
        let row = |left| right.classes[index].iter().map(|right| id(lane.merge(left, right))).collect();
        left.classes[index].iter().map(row).collect()
    });
    let merged: Vec<Vec<Vec<u16>>> = merged.collect();

    let question = plan.question;
    let mut layer = Layer { before: left.ways.clone(), factors: right.ways.clone(), moves: Vec::new() };
    let (cells, ways) = layer.run(question.for_sampling, |from, reach| {
        let first = left.cells[from];
        let rows: Vec<&[u16]> =
            merged.iter().zip(first.ids).map(|(table, id)| &*table[usize::from(id)]).collect();
        for (by, second) in right.cells[..right.with_at_most(question.draws - first.draws)].iter().enumerate()
        {
            let mut ids = [0; WIDTH];
            for ((id, row), class) in ids.iter_mut().zip(&rows).zip(second.ids) {
                *id = row[usize::from(class)];
            }
            reach.cell(by, Cell { draws: first.draws + second.draws, ids });
        }
        progress(from as f64 / left.cells.len() as f64);
    });
    let last =
        Unsettled { cells, ways, history: question.for_sampling.then_some(layer).into_iter().collect() };
    Part::settle(plan, &HALVES[half], last, |cell, lane| classes[lane].values[usize::from(cell.ids[lane])])
}
