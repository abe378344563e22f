//! Merges the states that no input tells apart.

use super::{explore::Machine, numbering::Numbering, order};

/// The smallest machine with the same labels. Its sinks come first, then the rest in the order of `machine`.
pub fn minimise<L: Ord + Clone, const N: usize>(machine: &Machine<L, N>) -> Machine<L, N> {
    let mut labels = Numbering::new();
    let block =
        blocks(&machine.next, &machine.labels.iter().map(|label| labels.number(label)).collect::<Vec<_>>());
    let mut members = first_members(&block);
    order::sort_by_key(&mut members, |&state| {
        machine.next[state].iter().any(|&next| block[next] != block[state])
    });
    renumbered(machine, &members, &block)
}

/// The machine whose states are `members`, in that order. Each stands for all the states with its number in `block`.
pub fn renumbered<L: Clone, const N: usize>(
    machine: &Machine<L, N>,
    members: &[usize],
    block: &[usize],
) -> Machine<L, N> {
    let mut number = vec![0; members.len()];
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

/// Moore's method, with a hash in place of each block's number, which is far faster in an unoptimised build script.
/// States that are alike always get one hash. It stops only once states with one hash are seen to be alike.
fn blocks<const N: usize>(next: &[[usize; N]], labels: &[usize]) -> Vec<usize> {
    const ROUNDS_BETWEEN_CHECKS: usize = 24;
    let mut hashes = vec![0; next.len()];
    loop {
        (0..ROUNDS_BETWEEN_CHECKS).for_each(|_| hashes = refined(next, labels, &hashes));
        let mut numbers = Numbering::new();
        let block: Vec<usize> = hashes.iter().map(|&hash| numbers.number(hash)).collect();
        let firsts = first_members(&block);
        let is_like_first = |state: usize| {
            let first = firsts[block[state]];
            first == state
                || labels[state] == labels[first]
                    && next[state].iter().zip(next[first]).all(|(&own, other)| block[own] == block[other])
        };
        if (0..next.len()).all(is_like_first) {
            return block;
        }
    }
}

fn refined<const N: usize>(next: &[[usize; N]], labels: &[usize], hashes: &[u64]) -> Vec<u64> {
    let hash = |(row, &label): (&[usize; N], &usize)| {
        let (mut hash, mut input) = (label as u64 + 1, 0);
        while input < N {
            hash = (hash as u128 * 0x9e37_79b9_7f4a_7c15) as u64;
            hash ^= hash >> 29 ^ hashes[row[input]];
            input += 1;
        }
        hash
    };
    next.iter().zip(labels).map(hash).collect()
}

/// By block, its first state. Blocks are numbered in the order of those.
fn first_members(block: &[usize]) -> Vec<usize> {
    let mut members = Vec::new();
    (0..block.len()).for_each(|state| members.extend((block[state] == members.len()).then_some(state)));
    members
}
