//! The subset construction: one step of all of a form's drafts at once, under one of three readings.

use super::{forms::Draft, numbering::Numbering};
use crate::model::{costs::NEVER, layout::INPUTS};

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

/// For each draft, the least cost at which the tiles read so far reach it, or `NEVER`.
pub type Subset = Vec<u8>;

/// For each draft, the copies that it can spell next and the draft that results.
pub type Choices = Vec<Vec<(u8, usize)>>;

/// Every draft that some first ones lead to.
pub struct Drafts {
    all: Numbering<Draft>,
    pub choices: Choices,
}

impl Drafts {
    pub fn reachable_from(first: &[Draft]) -> Drafts {
        let mut all = Numbering::new();
        for &draft in first {
            all.number(draft);
        }
        let mut choices = Choices::new();
        while let Some(&draft) = all.values.get(choices.len()) {
            choices
                .push(draft.spell().into_iter().map(|(copies, next)| (copies, all.number(next))).collect());
        }
        Drafts { all, choices }
    }

    pub fn iter(&self) -> impl Iterator<Item = Draft> {
        self.all.values.iter().copied()
    }

    pub fn subset_of(&self, members: &[Draft]) -> Subset {
        self.iter().map(|draft| if members.contains(&draft) { 0 } else { NEVER }).collect()
    }
}

/// For each draft, its edges as (copies held, cost, next draft).
pub struct Step(Vec<Vec<(usize, u8, usize)>>);

impl Step {
    pub fn new(reading: Reading, choices: &Choices) -> Step {
        let edges = |&(spelled, next): &(u8, usize)| {
            (0..INPUTS).filter_map(move |held| Some((held, reading.cost(held as u8, spelled)?, next)))
        };
        Step(choices.iter().map(|choices| choices.iter().flat_map(edges).collect()).collect())
    }

    /// The subsets that follow from 0 to 4 copies.
    pub fn apply(&self, subset: &[u8]) -> [Subset; INPUTS] {
        let mut results = [(); INPUTS].map(|()| vec![NEVER; subset.len()]);
        let targets = results.each_mut().map(Vec::as_mut_slice);
        // Build scripts run unoptimised, where index loops over slices are several times as fast as iterators.
        let mut draft = 0;
        while draft < subset.len() {
            if subset[draft] != NEVER {
                let mut edges = self.0[draft].as_slice();
                while let [(held, cost, next), rest @ ..] = edges {
                    let (best, cost) = (&mut targets[*held][*next], subset[draft] + *cost);
                    if cost < *best {
                        *best = cost;
                    }
                    edges = rest;
                }
            }
            draft += 1;
        }
        results
    }
}
