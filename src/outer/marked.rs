//! The outer loop over a waiting table, forwards and then backwards. Where the two meet at a kind, they give the count
//! with the mark of that one kind flipped, so two passes do the work of 34 runs of the kernel's loop, which keeps no layer.

use alloc::{vec, vec::Vec};

use super::Number;
use crate::{
    kernel::SINK,
    model::{INPUTS, KINDS, Waiting, gap_follows},
};

/// By kind and copies, the ways for a hand to have so many.
pub(crate) type Factors<N> = [[N; INPUTS]; KINDS];

pub(crate) struct Marked {
    pub table: &'static Waiting,
    pub start: u16,
    /// The kinds that can be marked.
    pub kinds: u64,
}

/// One place on the tape: a kind or a gap.
struct Place<'a, N> {
    rows: Rows,
    /// The rows with the kind's mark flipped, if that is asked for.
    flipped_rows: Option<Rows>,
    kind: Option<usize>,
    /// By copies, up to the most that a hand can have.
    factors: &'a [N],
}

type Rows = &'static [[u16; INPUTS]];

/// The states before one place, with the ways to reach the first of them. The rest need a flip on the way.
type Layer<'a, N> = (&'a [u16], &'a [N]);

/// The layers end to end, to spare an allocation for each.
struct Layers<N> {
    states: Vec<u16>,
    ways: Vec<N>,
    /// Where each begins in `states` and in `ways`, and where the last one ends.
    starts: Vec<[usize; 2]>,
}

impl<N> Layers<N> {
    fn before(&self, place: usize) -> Layer<'_, N> {
        let (from, to) = (self.starts[place], self.starts[place + 1]);
        (&self.states[from[0]..to[0]], &self.ways[from[1]..to[1]])
    }
}

impl Marked {
    /// The hands that wait on some kind of `marks`. Then the same for each kind, which if it is among the `flips` is
    /// first added to the marks or taken from them.
    pub fn count<N: Number + PartialEq>(
        &self,
        factors: &Factors<N>,
        marks: u64,
        flips: u64,
    ) -> (N, [N; KINDS]) {
        let gap = [N::ONE];
        let places = self.places(factors, marks, flips, &gap);
        let layers = self.forwards(&places);
        let mut onward = vec![N::ZERO; self.table.marked.len()];
        let (mut before, mut with_a_flip) = (onward.clone(), [None; KINDS]);
        let ends = layers.before(places.len()).0.iter().filter(|&&state| self.table.unmarked.accepts(state));
        ends.for_each(|&state| onward[usize::from(state)] = N::ONE);
        for (index, place) in places.iter().enumerate().rev() {
            let (states, ways) = layers.before(index);
            let (onward_now, before_now) = (&onward[..], &mut before[..]);
            with_known_length(
                place.factors,
                #[inline(always)]
                |factors| {
                    if let (Some(rows), Some(kind)) = (place.flipped_rows, place.kind) {
                        let mut sum = N::ZERO;
                        for (&state, ways) in states.iter().zip(ways) {
                            sum.add_product(ways, gather(&rows[usize::from(state)], factors, onward_now));
                        }
                        with_a_flip[kind] = Some(sum);
                    }
                    for &state in states {
                        before_now[usize::from(state)] =
                            gather(&place.rows[usize::from(state)], factors, onward_now);
                    }
                },
            );
            core::mem::swap(&mut onward, &mut before);
        }
        let count = onward[usize::from(self.start)];
        (count, with_a_flip.map(|sum| sum.unwrap_or(count)))
    }

    fn places<'a, N: Number + PartialEq>(
        &self,
        factors: &'a Factors<N>,
        marks: u64,
        flips: u64,
        gap: &'a [N],
    ) -> Vec<Place<'a, N>> {
        let (marked, unmarked, mut places) = (self.table.marked, self.table.unmarked.transitions, Vec::new());
        for (kind, factors) in factors.iter().enumerate() {
            let (is_marked, can_be) = (marks >> kind & 1 == 1, self.kinds >> kind & 1 == 1);
            let (rows, flipped) = if is_marked && can_be { (marked, unmarked) } else { (unmarked, marked) };
            let flipped_rows = (can_be && flips >> kind & 1 == 1).then_some(flipped);
            let possible = factors.iter().rposition(|&factor| factor != N::ZERO).map_or(0, |last| last + 1);
            places.push(Place { rows, flipped_rows, kind: Some(kind), factors: &factors[..possible] });
            if gap_follows(kind) {
                places.push(Place { rows: unmarked, flipped_rows: None, kind: None, factors: gap });
            }
        }
        places
    }

    fn forwards<N: Number>(&self, places: &[Place<'_, N>]) -> Layers<N> {
        let count = self.table.marked.len().next_multiple_of(64);
        let mut layers =
            Layers { states: vec![self.start], ways: vec![N::ONE], starts: vec![[0; 2], [1; 2]] };
        let (mut sums, mut reached) = (vec![N::ZERO; count], vec![Reached::Not as u8; count]);
        let (sums, reached) = (&mut sums[..count], &mut reached[..count]);
        for (index, place) in places.iter().enumerate() {
            let (states, ways) = layers.before(index);
            let (plain, once_flipped) = states.split_at(ways.len());
            with_known_length(
                place.factors,
                #[inline(always)]
                |factors| {
                    let mut reach_with_a_flip = |rows: Rows, states: &[u16]| {
                        for &state in states {
                            each_move(&rows[usize::from(state)], factors, |to, _| {
                                reached[to] = Reached::WithAFlip as u8
                            });
                        }
                    };
                    place.flipped_rows.into_iter().for_each(|rows| reach_with_a_flip(rows, plain));
                    reach_with_a_flip(place.rows, once_flipped);
                    // These come last, so that a state that is reached both ways counts as plain.
                    for (&state, ways) in plain.iter().zip(ways) {
                        each_move(&place.rows[usize::from(state)], factors, |to, factor| {
                            sums[to].add_product(ways, factor);
                            reached[to] = Reached::Plainly as u8;
                        });
                    }
                },
            );
            (sums[usize::from(SINK)], reached[usize::from(SINK)]) = (N::ZERO, Reached::Not as u8);
            let has_flipped = place.flipped_rows.is_some() || !once_flipped.is_empty();
            let Layers { states, ways, starts } = &mut layers;
            let first = states.len();
            Reached::Plainly.list(reached, states);
            let take = |&state: &u16| core::mem::replace(&mut sums[usize::from(state)], N::ZERO);
            ways.extend(states[first..].iter().map(take));
            if has_flipped {
                Reached::WithAFlip.list(reached, states);
            }
            reached.fill(Reached::Not as u8);
            starts.push([states.len(), ways.len()]);
        }
        layers
    }
}

/// How the hands of a layer come to a state. Each way is one bit of a byte.
#[derive(Clone, Copy)]
enum Reached {
    Not = 0,
    Plainly = 1,
    /// Only if the mark of one kind is flipped.
    WithAFlip = 2,
}

impl Reached {
    /// Adds the states that are reached in this way. A branch on each would often be mispredicted, so it first gathers a
    /// bit for each of 64.
    fn list(self, reached: &[u8], states: &mut Vec<u16>) {
        debug_assert!(reached.len() % 64 == 0);
        for (first, block) in (0..=u16::MAX).step_by(64).zip(reached.chunks_exact(64)) {
            let mut bits = block.chunks_exact(8).rfold(0, |bits, eight| bits << 8 | self.among_eight(eight));
            states.extend((0..bits.count_ones()).map(|_| {
                let state = first + bits.trailing_zeros() as u16;
                bits &= bits - 1;
                state
            }));
        }
    }

    #[inline]
    fn among_eight(self, eight: &[u8]) -> u64 {
        const LOW_BITS: u64 = 0x0101_0101_0101_0101;
        // Times this, the low bit of byte `i` lands in bit `56 + i`, and no two terms meet.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let bytes = u64::from_le_bytes(core::array::from_fn(|at| eight[at]));
        (bytes >> (self as u8).trailing_zeros() & LOW_BITS).wrapping_mul(GATHER) >> 56
    }
}

#[test]
fn each_way_lists_its_own_states() {
    let reached: Vec<u8> = (0..128).map(|state| state % 3).collect();
    for way in [Reached::Plainly, Reached::WithAFlip] {
        let mut states = Vec::new();
        way.list(&reached, &mut states);
        assert!(states.into_iter().eq((way as u16..128).step_by(3)));
    }
}

/// Compiles `work` once for each length, so that its inner loops are unrolled.
#[inline(always)]
fn with_known_length<N>(factors: &[N], mut work: impl FnMut(&[N])) {
    match factors.len() {
        5 => work(&factors[..5]),
        4 => work(&factors[..4]),
        3 => work(&factors[..3]),
        _ => work(factors),
    }
}

#[inline(always)]
fn each_move<N: Copy>(row: &[u16; INPUTS], factors: &[N], mut visit: impl FnMut(usize, N)) {
    for (copies, &to) in row.iter().enumerate() {
        let Some(&factor) = factors.get(copies) else { break };
        visit(to.into(), factor);
    }
}

#[inline(always)]
fn gather<N: Number>(row: &[u16; INPUTS], factors: &[N], onward: &[N]) -> N {
    let mut sum = N::ZERO;
    each_move(row, factors, |to, factor| sum.add_product(&onward[to], factor));
    sum
}
