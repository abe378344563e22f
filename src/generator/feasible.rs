//! Whether a form has any win at all, and which hands are sure to have one to aim for.

use std::collections::BTreeSet;

use super::{
    aims,
    description::{Description, FormRule},
    drafts::{Draft, Place, Speller},
    explore::{Budget, TooLarge},
    variants::{Variant, expand, groups_in_any_order},
};
use crate::model::{COPIES, voids};

/// Whether `form` has a win without the kinds `void`. It has no called meld, unless the form needs them.
pub fn has_a_win(rules: &Description, form: &FormRule, void: u64, budget: &Budget) -> Result<bool, TooLarge> {
    let mut variants = expand(form, rules.kinds & !void);
    if form.needs_calls() {
        let callable = groups_in_any_order(&rules.calls, rules.kinds);
        variants.retain_mut(|variant| {
            let mut threes = variant.parts.iter_mut().filter(|part| part.size == 3);
            let can_call_all = threes.all(|part| {
                part.count = 0;
                callable.iter().any(|group| part.has(group))
            });
            can_call_all && !form.concealed
        });
    }
    spells_a_win(&variants, budget)
}

/// Whether any of `forms` has a win without the kinds `void`. One that is too large to tell is taken to.
fn any_wins<'a>(rules: &Description, mut forms: impl Iterator<Item = &'a FormRule>, void: u64) -> bool {
    let budget = Budget::new();
    forms.any(|form| has_a_win(rules, form, void, &budget).unwrap_or(true))
}

/// Whether a player may declare the suit with these kinds void.
pub fn can_lack(rules: &Description, void: u64) -> bool {
    rules.has_void && any_wins(rules, rules.forms.iter(), void)
}

/// The fewest concealed tiles from which every hand has some win to aim for, whatever its melds and its void suit.
pub fn sure_size(rules: &Description) -> u8 {
    let closed_forms = || rules.forms.iter().filter(|form| !form.needs_calls());
    if !aims::roomy_forms(rules, false).is_empty() {
        0
    } else if voids(rules.has_void).iter().all(|&void| any_wins(rules, closed_forms(), void)) {
        rules.size() - 1
    } else {
        rules.size() + 1
    }
}

/// It looks depth first, and stops at the first win.
fn spells_a_win(variants: &[Variant], budget: &Budget) -> Result<bool, TooLarge> {
    let speller = Speller { variants, copies: COPIES, reads_tape: true };
    let mut pending: Vec<Draft> =
        (0..variants.len()).map(|index| Draft::new(variants, index, Place::Kind(0))).collect();
    let mut seen = BTreeSet::new();
    while let Some(draft) = pending.pop() {
        if draft.is_win() {
            return Ok(true);
        }
        let onward = speller.spell(draft, budget)?.into_iter().map(|(_, next)| next);
        pending.extend(onward.filter(|&next| seen.insert(next)));
    }
    Ok(false)
}
