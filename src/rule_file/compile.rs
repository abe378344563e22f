//! Makes the tables of a rule file, as the runtime holds them.

use super::{Need, RuleFile, error::RuleFileError, read::TOO_LARGE};
use crate::{
    compiler::{
        description::{Description, FormRule},
        explore::Budget,
        family::Family,
        keep, keep_all, one_group,
        subset::Reading,
        summary,
        variants::expand,
        waiting,
        whole_hand::{self, Wins},
    },
    model::{
        goal::Goal,
        rule_set::{Fitted, Own, Root},
        table::{Detail, Table, table},
    },
};

const LEFT_OUT: &str = "these rules were compiled without the tables for this question";

pub fn tables(file: &RuleFile) -> Result<&'static Root, RuleFileError> {
    let rules = &file.rules;
    let variants = keep_all(rules.forms.iter().flat_map(|form| expand(form, rules.kinds)));
    let wins = Wins { variants, in_play: rules.kinds, is_open_ended: false, has_fifth_copy: false };
    let (exact, machine) =
        whole_hand::exact(wins).map_err(|_| RuleFileError::new(file.line, "form", TOO_LARGE))?;
    let (name, purpose) =
        (format!("exact-{}", rules.name), format!("Is this hand a win under {}?", rules.name));
    let listed = keep(table(name.leak(), purpose.leak(), machine.reachable, Detail::Exact(exact)));

    let wanted = |need: Need| file.needs.contains(&need).then_some(()).ok_or(LEFT_OUT);
    let read =
        |need: Need, reading: Reading| match wanted(need).and_then(|()| one_group_tables(rules, reading)) {
            Ok((goals, listed)) => (Ok(goals), listed),
            Err(why) => (Err(why), &[][..]),
        };
    let (distance, distance_listed): (Fitted<[Goal]>, _) = read(Need::Distance, Reading::Distance);
    let (contains, contains_listed) = read(Need::Odds, Reading::Contains);
    let fifth_copy = wanted(Need::FifthCopy).and_then(|()| {
        let made = whole_hand::exact(Wins { has_fifth_copy: true, ..wins });
        Ok(made.map_err(|_| "the table of these rules with a fifth copy is too large")?.0)
    });
    let waiting = wanted(Need::Waits).and_then(|()| {
        waiting::build(exact.automaton, rules.size())
            .map_err(|_| "the table of these rules for hidden waits is too large")
    });
    let listed = [keep_all([listed]), distance_listed, contains_listed];
    let own =
        Own { set: summary::summarise(rules), variants, fifth_copy, distance, contains, waiting, listed };
    Ok(keep(Root { exact, own: Some(keep(own)) }))
}

/// A table for each form, and the goals over them. If one form has none, there are none: no form is dropped.
fn one_group_tables(
    rules: &Description,
    reading: Reading,
) -> Result<(&'static [Goal], &'static [&'static Table]), &'static str> {
    let family =
        |(name, form): (String, &FormRule)| Family::new(&name, expand(form, rules.kinds), rules.kinds);
    let families: Option<Vec<Family>> =
        table_names(rules).into_iter().zip(&rules.forms).map(family).collect();
    let families = families.ok_or("the tables for this question do not fit these rules: a form's parts cannot be counted one suit at a time")?;
    let (budget, mut goals, mut listed) = (Budget::new(), Vec::new(), Vec::new());
    for (form, family) in rules.forms.iter().zip(&families) {
        let table = one_group::build(reading, family, &budget)
            .and_then(|machine| one_group::listed(reading, family, &machine, rules.size()));
        let table =
            table.map_err(|_| "the tables for this question do not fit these rules: they are too large")?;
        goals.extend(summary::goals(rules, form, family, table));
        listed.push(table);
    }
    Ok((goals.leak(), listed.leak()))
}

/// For each form its own name, or that with the first number after it that makes it the name of no other.
fn table_names(rules: &Description) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for form in &rules.forms {
        let numbered = (2..).map(|number| format!("{}-{number}", form.name));
        let unused = numbered.filter(|name| rules.forms.iter().all(|other| other.name != *name));
        let name = [form.name.clone()].into_iter().chain(unused).find(|name| !names.contains(name));
        names.extend(name);
    }
    names
}
