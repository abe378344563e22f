//! The outer loop over a waiting table, forwards and then backwards. Where the two meet at a kind, they give the count
//! with the mark of that one kind flipped, so two passes do the work of 34 runs of the kernel's loop, which keeps no layer.

mod reached;

use alloc::{vec, vec::Vec};

use super::Number;
use crate::{
    kernel::SINK,
    model::{INPUTS, KINDS, Waiting, gap_follows},
};
use reached::{CLOSED, OPEN, Reached};

/// By kind and copies, the ways for a hand to have so many.
pub(crate) type Factors = [[u8; INPUTS]; KINDS];

pub(crate) struct Marked {
    pub table: &'static Waiting,
    pub start: u16,
    /// The kinds that can be marked.
    pub kinds: u64,
}

/// One place on the tape: a kind or a gap.
struct Place<'a> {
    rows: Rows,
    /// The rows with the kind's mark flipped, if that is asked for.
    flipped_rows: Option<Rows>,
    kind: Option<usize>,
    /// By copies, up to the most that a hand can have.
    factors: &'a [u8],
}

type Rows = &'static [[u16; INPUTS]];

/// The states before one place.
struct Layer<N> {
    /// Those where a flip may still come, with the ways to reach each.
    open: Vec<u16>,
    ways: Vec<N>,
    /// Those that only a flip leads to, and those where no flip can matter.
    closed: Vec<u16>,
}

impl Marked {
    /// The hands that wait on some kind of `marks`. Then the same for each kind, which if it is among the `flips` is
    /// first added to the marks or taken from them.
    pub fn count<N: Number + From<u8> + Into<u128>>(
        &self,
        factors: &Factors,
        marks: u64,
        flips: u64,
    ) -> (u128, [u128; KINDS]) {
        let mut sums = vec![N::ZERO; self.table.marked.len()];
        let mut reached = Reached::none_of(sums.len());
        let mut layer = Layer { open: vec![self.start], ways: vec![N::ONE], closed: Vec::new() };
        let mut passed = Vec::with_capacity(2 * KINDS);
        for place in self.places(factors, marks, flips) {
            place.forwards(&layer, &mut sums, &mut reached.how);
            passed.push((place, core::mem::replace(&mut layer, self.take_layer(&mut sums, &mut reached))));
        }

        let (mut onward, mut before, mut by_kind) = (sums.clone(), sums, [[N::ZERO; 2]; KINDS]);
        for state in layer.open.into_iter().chain(layer.closed) {
            onward[usize::from(state)] = u8::from(self.table.unmarked.accepts(state)).into();
        }
        for (place, layer) in passed.iter().rev() {
            let flip = place.backwards(layer, &onward, &mut before);
            if let Some(kind) = place.kind {
                by_kind[kind] = flip;
            }
            core::mem::swap(&mut onward, &mut before);
        }
        let count = onward[usize::from(self.start)].into();
        (count, by_kind.map(|[without, with]| count - without.into() + with.into()))
    }

    fn places<'a>(&self, factors: &'a Factors, marks: u64, flips: u64) -> Vec<Place<'a>> {
        let (marked, unmarked, mut places) = (self.table.marked, self.table.unmarked.transitions, Vec::new());
        for (kind, factors) in factors.iter().enumerate() {
            let (is_marked, can_be) = (marks >> kind & 1 == 1, self.kinds >> kind & 1 == 1);
            let (rows, flipped) = if is_marked && can_be { (marked, unmarked) } else { (unmarked, marked) };
            let flipped_rows = (can_be && flips >> kind & 1 == 1).then_some(flipped);
            let possible = factors.iter().rposition(|&factor| factor > 0).map_or(0, |last| last + 1);
            places.push(Place { rows, flipped_rows, kind: Some(kind), factors: &factors[..possible] });
            if gap_follows(kind) {
                places.push(Place { rows: unmarked, flipped_rows: None, kind: None, factors: &[1] });
            }
        }
        places
    }

    /// It leaves `sums` and `reached` empty.
    fn take_layer<N: Number>(&self, sums: &mut [N], reached: &mut Reached) -> Layer<N> {
        let settled = usize::from(self.table.settled);
        sums[..settled].fill(N::ZERO);
        reached.how[..settled].iter_mut().for_each(|how| *how = if *how == 0 { 0 } else { CLOSED });
        reached.how[usize::from(SINK)] = 0;
        let (open, closed) = (reached.list::<OPEN>(), reached.list::<CLOSED>());
        reached.how.fill(0);
        let take = move |&state: &u16| core::mem::replace(&mut sums[usize::from(state)], N::ZERO);
        Layer { ways: open.iter().map(take).collect(), open, closed }
    }
}

impl Place<'_> {
    /// Notes the states after it in `reached`, and the ways to the open ones in `sums`.
    #[inline(never)]
    fn forwards<N: Number + From<u8>>(&self, layer: &Layer<N>, sums: &mut [N], reached: &mut [u8]) {
        let (rows, reached) = (&self.rows[..sums.len()], &mut reached[..sums.len()]);
        with_constants(
            self.factors,
            #[inline(always)]
            |factors| {
                for (rows, states) in [(self.flipped_rows, &layer.open), (Some(rows), &layer.closed)] {
                    let Some(rows) = rows else { continue };
                    for &state in states {
                        for &to in &rows[usize::from(state)][..factors.len()] {
                            reached[usize::from(to)] = CLOSED;
                        }
                    }
                }
                // These come last, so that a state that is reached both ways is open.
                for (&state, &ways) in layer.open.iter().zip(&layer.ways) {
                    for (&to, &factor) in rows[usize::from(state)].iter().zip(factors) {
                        sums[usize::from(to)].add_product(&ways, factor.into());
                        reached[usize::from(to)] = OPEN;
                    }
                }
            },
        );
    }

    /// From the ways `onward` to a wait from each state after it, finds those from each state `before` it. If it has a flip,
    /// it gives the waiting hands that pass through an open state: without that flip, and with it.
    #[inline(never)]
    fn backwards<N: Number + From<u8>>(&self, layer: &Layer<N>, onward: &[N], before: &mut [N]) -> [N; 2] {
        let (rows, before) = (&self.rows[..onward.len()], &mut before[..onward.len()]);
        with_constants(
            self.factors,
            #[inline(always)]
            |factors| {
                for states in [&layer.open, &layer.closed] {
                    for &state in states {
                        before[usize::from(state)] = gather(&rows[usize::from(state)], factors, onward);
                    }
                }
                let mut sums = [N::ZERO; 2];
                let Some(rows) = self.flipped_rows else { return sums };
                for (&state, &ways) in layer.open.iter().zip(&layer.ways) {
                    let state = usize::from(state);
                    sums.add_product(&[before[state], gather(&rows[state], factors, onward)], [ways; 2]);
                }
                sums
            },
        )
    }
}

#[inline(always)]
fn gather<N: Number + From<u8>>(row: &[u16; INPUTS], factors: &[u8], onward: &[N]) -> N {
    let mut sum = N::ZERO;
    for (&to, &factor) in row.iter().zip(factors) {
        sum.add_product(&onward[usize::from(to)], factor.into());
    }
    sum
}

/// Compiles `work` once for each usual row of factors, so that its inner loops are unrolled and need no product.
#[inline(always)]
fn with_constants<R>(factors: &[u8], mut work: impl FnMut(&[u8]) -> R) -> R {
    match factors {
        [1, 4, 6, 4, 1] => work(&[1, 4, 6, 4, 1]),
        [1, 3, 3, 1] => work(&[1, 3, 3, 1]),
        [1, 2, 1] => work(&[1, 2, 1]),
        [1, 1] => work(&[1, 1]),
        [1] => work(&[1]),
        _ => work(factors),
    }
}
