//! Machines that read a whole tape, and label each state with the forms that have won there.

use super::{
    explore::{Machine, explore},
    forms::Draft,
    minimise::minimise,
    subset::{Drafts, Reading, Step, Subset},
};
use crate::model::form::{FOURTEEN, Form, Forms};

/// Decides which of `forms` a hand is, whatever its number of melds.
pub fn exact(forms: Forms) -> Machine<Forms> {
    build(Reading::Exact, forms, None, |won| won)
}

/// Decides whether some 14 of the tiles are four melds and a pair, or seven different pairs.
pub fn zjoi() -> Machine<bool> {
    let forms = Forms::of(&[Form::Standard, Form::SevenDistinctPairs]);
    build(Reading::Contains, forms, Some(FOURTEEN), |won| won.len() > 0)
}

fn build<L: Ord + Clone>(
    reading: Reading,
    forms: Forms,
    size: Option<u8>,
    label: fn(Forms) -> L,
) -> Machine<L> {
    let first: Vec<Draft> = forms.iter().flat_map(|form| Draft::whole_hand(form, size)).collect();
    let drafts = Drafts::reachable_from(&first);
    let step = Step::new(reading, &drafts.choices);
    let is_win = |draft: Draft| draft.is_win() && size.is_none_or(|size| draft.tiles == size);
    let wins: Vec<(usize, Draft)> = drafts.iter().enumerate().filter(|&(_, draft)| is_win(draft)).collect();
    let won = |subset: &Subset| wins.iter().filter(|win| subset[win.0] == 0).map(|win| win.1.form).collect();
    minimise(&explore([drafts.subset_of(&first)], |subset| step.apply(subset), |subset| label(won(subset))))
}
