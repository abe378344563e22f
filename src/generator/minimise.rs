//! Merges the states that no input tells apart, by Moore's partition refinement.

use super::{explore::Machine, numbering::Numbering};
use crate::model::layout::INPUTS;

/// The smallest machine with the same labels. Its sinks come first, then the rest in the order of `machine`.
pub fn minimise<L: Ord + Clone>(machine: &Machine<L>) -> Machine<L> {
    let mut labels = Numbering::new();
    let mut block: Vec<usize> = machine.labels.iter().map(|label| labels.number(label)).collect();
    let mut blocks = labels.values.len();
    loop {
        let (refined, count) = refine(&machine.next, &block);
        if count == blocks {
            break;
        }
        (block, blocks) = (refined, count);
    }

    let mut members = Vec::with_capacity(blocks);
    for (state, &block) in block.iter().enumerate() {
        if block == members.len() {
            members.push(state);
        }
    }
    members.sort_by_cached_key(|&state| machine.next[state].iter().any(|&next| block[next] != block[state]));
    let mut number = vec![0; blocks];
    for (position, &state) in members.iter().enumerate() {
        number[block[state]] = position;
    }
    Machine {
        starts: machine.starts.iter().map(|&state| number[block[state]]).collect(),
        next: members.iter().map(|&state| machine.next[state].map(|next| number[block[next]])).collect(),
        labels: members.iter().map(|&state| machine.labels[state].clone()).collect(),
        reachable: machine.reachable,
    }
}

/// Splits each block by the blocks that its states lead to.
fn refine(next: &[[usize; INPUTS]], block: &[usize]) -> (Vec<usize>, usize) {
    // Six block numbers packed in one integer compare fast even unoptimised.
    const BITS: u32 = u128::BITS / (INPUTS as u32 + 1);
    assert!(next.len() >> BITS == 0, "{} states are too many to minimise", next.len());
    let mut signatures = Numbering::new();
    let signature = |(row, &own): (&[usize; INPUTS], &usize)| {
        signatures.number(row.iter().fold(own as u128, |packed, &next| packed << BITS | block[next] as u128))
    };
    let refined = next.iter().zip(block).map(signature).collect();
    (refined, signatures.values.len())
}
