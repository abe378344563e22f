//! The textbook solution of ZJOI2019 "Mahjong": build the automaton at start-up, then count with one modular
//! reduction for each step, and skip the empty cells.

use std::{collections::BTreeMap, io};

/// Makes the benchmark's own executable act as this solution.
pub const ARGUMENT: &str = "textbook-solution";

const MODULUS: u64 = 998_244_353;
const WON: usize = usize::MAX;

/// By the runs begun two ranks back and one rank back, the most melds, or -1.
type Melds = [[i8; 3]; 3];
const IMPOSSIBLE: Melds = [[-1; 3]; 3];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    without_pair: Melds,
    with_pair: Melds,
    pairs: u8,
}

fn add_melds(before: &Melds, copies: usize, after: &mut Melds) {
    for (old, row) in before.iter().enumerate() {
        for (young, &melds) in row.iter().enumerate().filter(|&(_, &melds)| melds >= 0) {
            for (new, best) in after[young].iter_mut().enumerate() {
                if let Some(left) = copies.checked_sub(old + young + new) {
                    *best = (*best).max((melds + (old + left / 3) as i8).min(4));
                }
            }
        }
    }
}

fn automaton() -> Vec<[usize; 5]> {
    let mut start = State { without_pair: IMPOSSIBLE, with_pair: IMPOSSIBLE, pairs: 0 };
    start.without_pair[0][0] = 0;
    let (mut states, mut numbers, mut rows) = (vec![start], BTreeMap::from([(start, 0)]), Vec::new());
    while let Some(&state) = states.get(rows.len()) {
        rows.push(std::array::from_fn(|copies| {
            let pairs = state.pairs + u8::from(copies >= 2);
            let mut next = State { without_pair: IMPOSSIBLE, with_pair: IMPOSSIBLE, pairs };
            add_melds(&state.without_pair, copies, &mut next.without_pair);
            add_melds(&state.with_pair, copies, &mut next.with_pair);
            if copies >= 2 {
                add_melds(&state.without_pair, copies - 2, &mut next.with_pair);
            }
            if pairs == 7 || next.with_pair.as_flattened().contains(&4) {
                return WON;
            }
            *numbers.entry(next).or_insert_with(|| {
                states.push(next);
                states.len() - 1
            })
        }));
    }
    assert_eq!(rows.len() + 1, 2092, "with the one state that has won");
    rows
}

/// Each of its states stands for one state of `contains-zjoi`, and all 567 of those are met.
pub fn assert_ours_is_its_minimum() {
    let table = hupai::tables::Table::named("contains-zjoi").expect("it is built in");
    let mut ours = BTreeMap::from([(0, table.start())]);
    for (state, row) in automaton().into_iter().enumerate() {
        for (next, our_next) in row.into_iter().zip(table.transitions()[usize::from(ours[&state])]) {
            assert_eq!(*ours.entry(next).or_insert(our_next), our_next);
            assert_eq!(next == WON, table.accepts(our_next));
        }
    }
    assert_eq!(ours.into_values().collect::<std::collections::BTreeSet<_>>().len(), 567);
}

fn inverse(value: u64) -> u64 {
    (0..30)
        .rev()
        .fold(1, |power, bit| power * power % MODULUS * value.pow((MODULUS as u32 - 2) >> bit & 1) % MODULUS)
}

pub fn main() {
    const CHOOSE: [&[u64]; 5] = [&[1], &[1, 1], &[1, 2, 1], &[1, 3, 3, 1], &[1, 4, 6, 4, 1]];
    let text = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut held = vec![0; numbers[0]];
    numbers[1..].chunks(2).for_each(|tile| held[tile[0] - 1] += 1);
    let (rows, wall) = (automaton(), 4 * held.len() - 13);

    let mut ways = vec![vec![0u32; wall + 1]; rows.len()];
    let (mut next, mut most) = (ways.clone(), 0);
    ways[0][0] = 1;
    for held in held {
        next.iter_mut().for_each(|by_draws| by_draws[..=most].fill(0));
        for (row, by_draws) in rows.iter().zip(&ways) {
            for (draws, &count) in by_draws[..=most].iter().enumerate().filter(|&(_, &count)| count > 0) {
                for (drawn, (&to, factor)) in row[held..].iter().zip(CHOOSE[4 - held]).enumerate() {
                    if to != WON {
                        let sum = &mut next[to][draws + drawn];
                        *sum = ((u64::from(*sum) + u64::from(count) * factor) % MODULUS) as u32;
                    }
                }
            }
        }
        most += 4 - held;
        std::mem::swap(&mut ways, &mut next);
    }

    let mut factorials = vec![1];
    (1..=wall).for_each(|n| factorials.push(factorials[n - 1] * n as u64 % MODULUS));
    let orders = (0..=wall).map(|draws| {
        let misses = ways.iter().map(|by_draws| u64::from(by_draws[draws])).sum::<u64>() % MODULUS;
        misses * factorials[draws] % MODULUS * factorials[wall - draws] % MODULUS
    });
    println!("{}", orders.sum::<u64>() % MODULUS * inverse(factorials[wall]) % MODULUS);
}
