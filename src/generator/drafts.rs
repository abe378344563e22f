//! The nondeterministic machine of some variants, which spells their wins kind by kind.

use super::{
    explore::{Budget, TooLarge},
    numbering::Numbering,
    variants::{Part, Shape, Variant},
};
use crate::model::{ALL_KINDS, COPIES, FIRST_HONOUR, KINDS, MOST_TILES, RANKS, RUN_FIRSTS, gap_follows};

/// A win, spelled up to some place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft {
    pub variant: usize,
    pub place: Place,
    /// The places left in each part.
    pub left: [u8; MOST_TILES as usize],
    /// The tiles that begun groups still owe to the next kind and to those after it.
    pub owed: [u8; KINDS],
    /// How many more ranks must stay empty, to keep tiles apart.
    pub empty_ranks: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// For a variant that treats all kinds alike, so that its machine is small and reads suits of any length.
    Anywhere,
    Kind(usize),
    GapBefore(usize),
}

/// Keeps the memory of a table that explodes to a few hundred MiB.
const MOST_DRAFTS: usize = 800_000;

/// A part with so many places left takes any number of groups.
pub const ENDLESS: u8 = u8::MAX;

impl Draft {
    pub fn new(variants: &[Variant], variant: usize, place: Place) -> Draft {
        let left = std::array::from_fn(|part| variants[variant].parts.get(part).map_or(0, |part| part.count));
        Draft { variant, place, left, owed: [0; KINDS], empty_ranks: 0 }
    }

    pub fn is_win(&self) -> bool {
        matches!(self.place, Place::Anywhere | Place::Kind(KINDS))
            && self.owed == [0; KINDS]
            && self.left.iter().all(|&left| left == 0 || left == ENDLESS)
    }

    /// Takes a place in a part, if one is left.
    pub fn taking(mut self, part: usize) -> Option<Draft> {
        self.left[part] =
            if self.left[part] == ENDLESS { ENDLESS } else { self.left[part].checked_sub(1)? };
        Some(self)
    }
}

pub fn treats_kinds_alike(variant: &Variant) -> bool {
    let is_anywhere = |shape: &Shape| match &shape.offsets[..] {
        [0, 1, 2] => shape.firsts == RUN_FIRSTS,
        offsets => shape.firsts == ALL_KINDS && offsets.last() == Some(&0),
    };
    variant.apart == 0 && variant.parts.iter().all(|part| part.shapes.iter().all(is_anywhere))
}

/// What a machine reads.
pub struct Speller<'a> {
    pub variants: &'a [Variant],
    /// The most copies of a kind, where a variant does not say.
    pub copies: u8,
    /// A whole tape with its gaps, or else only as far as the end of one group.
    pub reads_tape: bool,
}

/// For each draft, the copies that it can spell next and the draft that results.
pub type Choices = Vec<Vec<(u8, usize)>>;

/// Every draft that some first ones lead to. The first ones keep their order, and come first.
pub struct Drafts {
    pub all: Numbering<Draft>,
    pub choices: Choices,
}

impl Speller<'_> {
    /// Leaves out each choice after which no draft `is_end`.
    pub fn drafts(
        &self,
        first: &[Draft],
        is_end: impl Fn(&Draft) -> bool,
        budget: &Budget,
    ) -> Result<Drafts, TooLarge> {
        let (mut all, mut choices) = (Numbering::new(), Choices::new());
        first.iter().for_each(|&draft| _ = all.number(draft));
        while let Some(&draft) = all.values.get(choices.len()) {
            let spelled = self.spell(draft, budget)?;
            let mut numbered: Vec<_> =
                spelled.into_iter().map(|(copies, next)| (copies, all.number(next))).collect();
            numbered.sort_unstable();
            numbered.dedup();
            choices.push(numbered);
            (all.values.len() <= MOST_DRAFTS).then_some(()).ok_or(TooLarge)?;
        }

        let mut can_end: Vec<bool> = all.values.iter().map(is_end).collect();
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for draft in (0..choices.len()).rev() {
                if !can_end[draft] && choices[draft].iter().any(|&(_, next)| can_end[next]) {
                    (can_end[draft], is_settled) = (true, false);
                }
            }
        }
        choices.iter_mut().for_each(|choices| choices.retain(|&(_, next)| can_end[next]));
        Ok(Drafts { all, choices })
    }

    /// Each number of copies that the draft can spell next, with the draft that results.
    pub fn spell(&self, draft: Draft, budget: &Budget) -> Result<Vec<(u8, Draft)>, TooLarge> {
        let (kind, place) = match draft.place {
            Place::Anywhere => (0, Place::Anywhere),
            Place::GapBefore(kind) => return Ok(vec![(0, Draft { place: Place::Kind(kind), ..draft })]),
            Place::Kind(kind) if kind == KINDS || !self.reads_tape && kind == RANKS => return Ok(Vec::new()),
            Place::Kind(kind) if self.reads_tape && gap_follows(kind) => (kind, Place::GapBefore(kind + 1)),
            Place::Kind(kind) => (kind, Place::Kind(kind + 1)),
        };
        let variant = &self.variants[draft.variant];
        let copies = variant.copies.unwrap_or(self.copies).min(self.copies);
        let is_spaced = variant.apart > 0 && kind < FIRST_HONOUR;
        let most = if is_spaced { copies.min(u8::from(draft.empty_ranks == 0)) } else { copies };

        let mut drafts = vec![draft];
        for (index, part) in variant.parts.iter().enumerate() {
            for shape in part.shapes.iter().filter(|shape| shape.firsts >> kind & 1 == 1) {
                for before in 0..drafts.len() {
                    let begin = |draft: &Draft| {
                        let mut draft = draft.taking(index)?;
                        shape.offsets.iter().for_each(|&offset| draft.owed[usize::from(offset)] += 1);
                        (draft.owed[0] <= most).then_some(draft)
                    };
                    let begun = std::iter::successors(begin(&drafts[before]), begin);
                    drafts.extend(begun.take(most_alike(part, shape, kind)));
                }
                budget.spend(Budget::DRAFT * drafts.len())?;
            }
        }
        budget.spend(Budget::DRAFT)?;

        let step = |mut draft: Draft| {
            let spelled = std::mem::take(&mut draft.owed[0]);
            draft.owed.rotate_left(1);
            draft.empty_ranks = match spelled {
                _ if !is_spaced || kind % RANKS == RANKS - 1 => 0,
                0 => draft.empty_ranks.saturating_sub(1),
                _ => variant.apart - 1,
            };
            (spelled <= most).then_some((spelled, Draft { place, ..draft }))
        };
        Ok(drafts.into_iter().filter_map(step).collect())
    }
}

/// Three equal runs hold the same tiles as three triplets, so where a part takes both, two runs are enough.
fn most_alike(part: &Part, shape: &Shape, kind: usize) -> usize {
    let has_triplets = |other: &Shape| other.offsets == [0, 0, 0] && other.firsts >> kind & 0b111 == 0b111;
    if shape.offsets == [0, 1, 2] && part.shapes.iter().any(has_triplets) { 2 } else { usize::MAX }
}

/// Spells more than three copies as so many fours and the rest, so that five inputs are enough for any number.
pub fn in_fours(mut choices: Choices) -> Choices {
    let (mut between, drafts, mut draft) = (Numbering::new(), choices.len(), 0);
    while draft < choices.len() {
        for (copies, next) in choices[draft].iter_mut().filter(|(copies, _)| *copies >= COPIES) {
            (*copies, *next) = (COPIES, drafts + between.number((*copies - COPIES, *next)));
        }
        choices.extend(between.values[choices.len() - drafts..].iter().map(|&rest| vec![rest]));
        draft += 1;
    }
    choices
}
