//! The facts of a rule set that need no table, and which of its forms the wide tables know.

use super::{
    description::{Description, FormRule},
    family::Family,
    forms, keep_all,
    variants::expand,
};
use crate::model::{
    form::{Form, Forms},
    goal::Goal,
    layout::{COPIES, GROUPS, SUITS, kinds_of},
    rule_set::{RuleSet, WideForms},
    table::{Detail, Table},
    triple::{Start, WIDE_SIZE},
    variant::Variant,
};

/// The forms that are tallied, in the order of `WideForms::tallied`.
pub fn tallied() -> [FormRule; 3] {
    [forms::seven_distinct_pairs(), forms::thirteen_orphans(), forms::seven_pairs()]
}

/// Which of the wide forms this one is, whatever its name: 0 for melds and a pair, then those that are tallied.
fn wide_form(rules: &Description, form: &FormRule) -> Option<usize> {
    let shapes = |form: &FormRule| -> Vec<_> {
        let shape = |variant: Variant| (variant.parts, variant.copies.unwrap_or(COPIES), variant.apart);
        expand(form, rules.kinds).into_iter().map(shape).collect()
    };
    let (own, standard) = (shapes(form), shapes(&forms::standard(rules.size() / 3)));
    let is_usable = || {
        (0..GROUPS).all(|group| Start::of(group, rules.kinds).is_some())
            && rules.forms.iter().any(|form| shapes(form) == standard)
    };
    [standard.clone()]
        .into_iter()
        .chain(tallied().iter().map(shapes))
        .position(|known| known == own && is_usable())
}

pub fn summarise(rules: &Description) -> RuleSet {
    let mut forms: Vec<(Form, &'static str)> = Vec::new();
    let mut wide = [Forms::NONE; 4];
    let mut are_all = rules.size() <= WIDE_SIZE && !rules.has_void;
    for form in &rules.forms {
        if forms.iter().all(|known| known.0 != form.form) {
            forms.push((form.form, form.name.clone().leak()));
        }
        match wide_form(rules, form) {
            Some(index) => wide[index].0 |= Forms::only(form.form).0,
            None => are_all = false,
        }
    }
    let [standard, tallied @ ..] = wide;
    RuleSet {
        name: rules.name.clone().leak(),
        kinds: rules.kinds,
        size: rules.size(),
        has_void: rules.has_void,
        calls_runs: rules.calls_runs,
        forms: keep_all(forms),
        wide: WideForms { standard, tallied, are_all },
    }
}

/// The goals of one form of `rules`, over the table of its family.
pub fn goals(rules: &Description, form: &FormRule, family: &Family, table: &Table) -> Vec<Goal> {
    let Detail::Group(table, starts) = table.detail else { return Vec::new() };
    let voids = if rules.has_void { (0..SUITS).map(kinds_of).collect() } else { vec![0] };
    let is_wide = wide_form(rules, form).is_some();
    let goals =
        voids.into_iter().flat_map(|void| family.goals(table, starts, rules.size(), rules.kinds & !void));
    goals.map(|goal| Goal { is_wide, ..goal }).collect()
}
