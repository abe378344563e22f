//! Which of a rule set's forms the wide tables know, whatever it calls them.

use super::{
    description::{Description, FormRule},
    forms,
    variants::{Part, expand},
};
use crate::model::{Aim, COPIES, Forms, MOST_TILES, RANKS, SUITS, Start, WIDE_SIZE, Wide, voids};

/// The forms that are tallied, in the order of `Aim::tallied`.
pub fn tallied() -> [FormRule; 3] {
    [forms::seven_distinct_pairs(), forms::thirteen_orphans(), forms::seven_pairs()]
}

/// The indexes of the forms of `rules` that have the same concealed wins as `known`.
fn forms_like(rules: &Description, known: &FormRule, has_fifth_copy: bool) -> Vec<usize> {
    let copies = if has_fifth_copy { MOST_TILES } else { COPIES };
    let wins = |form: &FormRule| -> Vec<(Vec<Part>, u8, u8)> {
        expand(form, rules.kinds)
            .into_iter()
            .map(|it| (it.parts, it.copies.unwrap_or(copies), it.apart))
            .collect()
    };
    let known = wins(known);
    (0..rules.forms.len()).filter(|&index| wins(&rules.forms[index]) == known).collect()
}

/// The forms that are melds and a pair and take any meld, if a new group can always have a kind to itself.
pub fn roomy_forms(rules: &Description, has_fifth_copy: bool) -> Vec<usize> {
    let has_room = |void: &u64| (rules.kinds & !void).count_ones() >= rules.size().into();
    let mut found = forms_like(rules, &forms::standard(rules.size() / 3), has_fifth_copy);
    let is_roomy = voids(rules.has_void).iter().all(has_room) && !rules.unusual_calls().1;
    found.retain(|&index| is_roomy && !rules.forms[index].concealed && !rules.forms[index].all_called);
    found
}

/// An aim for each suit that a win may lack, and the forms that they do not cover. `wide` is what an aim with the fifth
/// copy points at.
pub fn of(
    rules: &Description,
    has_fifth_copy: bool,
    wide: Option<&'static Wide>,
) -> Option<(Vec<Aim>, Forms)> {
    let standard = Some(roomy_forms(rules, has_fifth_copy)).filter(|forms| !forms.is_empty())?;
    let tallied = tallied().map(|known| forms_like(rules, &known, has_fifth_copy));
    let aim = |&void: &u64| {
        let kinds = rules.kinds & !void;
        let starts = [start(0, kinds)?, start(1, kinds)?, start(2, kinds)?, start(3, kinds)?];
        let tallied = tallied.each_ref().map(|forms| !forms.is_empty());
        Some(Aim { void, kinds, starts, tallied, fifth_copy: wide.filter(|_| has_fifth_copy) })
    };
    let aims = voids(rules.has_void).iter().map(aim).collect::<Option<_>>()?;
    let covered = [standard, tallied.concat()].concat();
    let others = (0..rules.forms.len()).filter(|index| !covered.contains(index));
    Some((aims, others.map(|index| rules.forms[index].form).collect()))
}

/// Where a group starts if a win may use only `kinds`, unless the wide tables have no such start.
fn start(group: usize, kinds: u64) -> Option<Start> {
    match (kinds >> (RANKS * group) & 0x1ff, group) {
        (0, _) => Some(Start::Absent),
        (0x7f, SUITS) => Some(Start::Honours),
        (0x1ff, _) => Some(Start::Suit),
        (0x101, _) => Some(Start::Terminals),
        _ => None,
    }
}

/// Whether one aim covers all the wins.
pub fn cover_all(rules: &Description, other_forms: Forms) -> bool {
    other_forms == Forms::NONE && !rules.has_void && rules.size() <= WIDE_SIZE
}
