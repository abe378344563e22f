//! The subset construction: one step of all the drafts at once, under one of three readings.

use super::{
    drafts::Choices,
    explore::{Budget, TooLarge},
};
use crate::{kernel::NEVER, model::INPUTS};

/// How a hand's copies of a kind are compared with those that a form spells.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// They must be equal.
    Exact,
    /// The hand must have at least as many.
    Contains,
    /// Each copy that the hand lacks costs one.
    Distance,
}

impl Reading {
    pub fn name(self) -> &'static str {
        match self {
            Reading::Exact => "exact",
            Reading::Contains => "contains",
            Reading::Distance => "distance",
        }
    }

    fn cost(self, held: u8, spelled: u8) -> Option<u8> {
        match self {
            Reading::Exact => (held == spelled).then_some(0),
            Reading::Contains => (held >= spelled).then_some(0),
            Reading::Distance => Some(spelled.saturating_sub(held)),
        }
    }
}

/// The drafts that the tiles read so far can reach, in order, each with its least cost.
///
/// Build scripts run unoptimised. There bytes compare far faster than any other list, and index loops run several
/// times as fast as iterators.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subset(Vec<u8>);

impl Subset {
    /// These drafts, at no cost.
    pub fn of(drafts: impl IntoIterator<Item = usize>) -> Subset {
        let (mut drafts, mut subset) = (Vec::from_iter(drafts), Subset::default());
        drafts.sort_unstable();
        drafts.dedup();
        drafts.into_iter().for_each(|draft| subset.push(draft, 0));
        subset
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, u8)> {
        self.0.chunks_exact(4).map(|entry| (draft_of(entry), entry[3]))
    }

    fn push(&mut self, draft: usize, cost: u8) {
        self.0.extend_from_slice(&[(draft >> 16) as u8, (draft >> 8) as u8, draft as u8, cost]);
    }
}

fn draft_of(entry: &[u8]) -> usize {
    (entry[0] as usize) << 16 | (entry[1] as usize) << 8 | entry[2] as usize
}

pub struct Step<'a> {
    /// For each draft, its edges as (slot, cost). There is a slot for each number of copies held and each draft.
    edges: Vec<Vec<(usize, u8)>>,
    /// The slots for each number of copies.
    stride: usize,
    /// By slot, the least cost so far, and a bit for each that has one.
    costs: Vec<u8>,
    marks: Vec<u64>,
    budget: &'a Budget,
}

impl<'a> Step<'a> {
    pub fn new(reading: Reading, choices: &Choices, budget: &'a Budget) -> Self {
        let stride = choices.len().next_multiple_of(64);
        let edges = |&(spelled, next): &(u8, usize)| {
            (0..INPUTS)
                .filter_map(move |held| Some((held * stride + next, reading.cost(held as u8, spelled)?)))
        };
        let edges = choices.iter().map(|choices| choices.iter().flat_map(edges).collect()).collect();
        Step {
            edges,
            stride,
            costs: vec![NEVER; INPUTS * stride],
            marks: vec![0; INPUTS * stride / 64],
            budget,
        }
    }

    /// The subsets that follow from 0 to 4 copies.
    pub fn apply(&mut self, subset: &Subset) -> Result<[Subset; INPUTS], TooLarge> {
        let (costs, marks) = (self.costs.as_mut_slice(), self.marks.as_mut_slice());
        let (mut entries, mut work) = (subset.0.as_slice(), Budget::STATE + marks.len());
        while let [_, _, _, so_far, rest @ ..] = entries {
            let mut edges = self.edges[draft_of(entries)].as_slice();
            work += Budget::EDGE * edges.len() + Budget::BYTE * 8;
            while let [(slot, cost), rest @ ..] = edges {
                if *so_far + *cost < costs[*slot] {
                    costs[*slot] = *so_far + *cost;
                    marks[*slot / 64] |= 1 << (*slot % 64);
                }
                edges = rest;
            }
            entries = rest;
        }

        let mut results: [Subset; INPUTS] = Default::default();
        let mut word = 0;
        while word < marks.len() {
            while marks[word] != 0 {
                let slot = 64 * word + marks[word].trailing_zeros() as usize;
                results[slot / self.stride].push(slot % self.stride, costs[slot]);
                costs[slot] = NEVER;
                marks[word] &= marks[word] - 1;
                work += Budget::BYTE * 2;
            }
            word += 1;
        }
        self.budget.spend(work).map(|()| results)
    }
}
