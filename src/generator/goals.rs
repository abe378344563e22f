//! A rule set's goals over the tables for one group. Rule sets that are compiled together share those tables.

use std::cmp::Reverse;

use super::{
    aims,
    description::Description,
    explore::{Budget, TooLarge},
    family::{Cut, Family, MOST_CUTS, cuts},
    keep, keep_all,
    one_group::{self, GroupMachine},
    order,
    seating::Seating,
    subset::Reading,
};
use crate::{
    kernel::{Goal, GroupTable, KINDS, RANKS},
    model::{COPIES, Detail, Forms, Goals, MOST_TILES, Table, WIDE_SIZE, Wide, voids},
};

/// The tables of one reading.
pub struct Stock {
    pub reading: Reading,
    pub has_fifth_copy: bool,
    pub tables: Vec<Stocked>,
}

pub struct Stocked {
    pub family: Family,
    #[allow(dead_code, reason = "build.rs derives the wide tables from it")]
    pub machine: GroupMachine,
    pub table: &'static Table,
}

/// A cut, with the target that it comes from and the suit that it lacks.
#[derive(Clone)]
struct Plan {
    target: usize,
    origin: usize,
    void: u64,
    cut: Cut,
}

impl Stock {
    pub fn new(reading: Reading, has_fifth_copy: bool) -> Stock {
        Stock { reading, has_fifth_copy, tables: Vec::new() }
    }

    /// Makes a table for each family, or for none if any is too large. `size` is that of a win.
    pub fn add(&mut self, families: Vec<Family>, size: u8) -> Result<(), TooLarge> {
        let (budget, copies) = (Budget::new(), if self.has_fifth_copy { MOST_TILES } else { COPIES });
        let build = |family| one_group::build(self.reading, family, copies, &budget);
        let machines = families.iter().map(build).collect::<Result<Vec<_>, _>>()?;
        for (family, machine) in families.into_iter().zip(machines) {
            let table = one_group::listed(self.reading, &family, &machine, size.min(WIDE_SIZE));
            self.tables.push(Stocked { family, machine, table });
        }
        Ok(())
    }

    /// If one form has no table, there are no goals: no form is dropped. `wide` is as for [`aims::of`].
    pub fn goals(
        &mut self,
        rules: &Description,
        seating: &Seating,
        wide: Option<&'static Wide>,
    ) -> Result<&'static Goals, TooLarge> {
        let plans = plans(rules, seating, 0..seating.targets.len())?;
        self.add(self.lacking(rules, &plans), rules.size())?;

        let all = keep_all(plans.iter().map(|plan| self.goal(rules, seating, plan)));
        let mut by_target = vec![Vec::new(); seating.targets.len()];
        (0..).zip(&plans).for_each(|(goal, plan)| by_target[plan.target].push(goal));
        let of_row = |targets: &[u16]| {
            let mut goals: Vec<u16> =
                targets.iter().flat_map(|&target| by_target[usize::from(target)].clone()).collect();
            goals.sort_unstable();
            keep_all(goals)
        };
        let by_row = keep_all(seating.rows.iter().map(|row| of_row(&row.targets)));
        let aims = aims::of(rules, self.has_fifth_copy, wide).filter(|_| self.reading == Reading::Distance);
        let (aims, other_forms) = aims.unwrap_or((Vec::new(), Forms::ALL));
        Ok(keep(Goals { all, by_row, aims: keep_all(aims), other_forms }))
    }

    /// A family for each form that the stock cannot serve, or several where its variants count different parts.
    fn lacking(&self, rules: &Description, plans: &[Plan]) -> Vec<Family> {
        let mut families: Vec<Family> = Vec::new();
        let is_stocked = |plan: &&Plan| self.tables.iter().any(|it| it.family.find(&plan.cut).is_some());
        let sizes = |cut: &Cut| {
            Vec::from_iter(cut.pieces[0].variant.parts.iter().take(cut.places.len()).map(|it| it.size))
        };
        for (origin, form) in rules.forms.iter().enumerate() {
            let own = plans.iter().filter(|plan| plan.origin == origin && !is_stocked(plan));
            let mut cuts: Vec<&Cut> = own.map(|plan| &plan.cut).collect();
            order::sort_by_key(&mut cuts, |cut| (cut.shares.clone(), sizes(cut)));
            for alike in cuts.chunk_by(|a, b| a.shares == b.shares && sizes(a) == sizes(b)) {
                // Its form's name, or that with the first number after it that makes it the name of no other.
                let numbered = (2..).map(|number| format!("{}-{number}", form.name));
                let unused = numbered.filter(|name| rules.forms.iter().all(|other| other.name != *name));
                let mut names = [form.name.clone()].into_iter().chain(unused);
                let name = names.find(|name| families.iter().all(|family| family.name != *name));
                families.push(Family::of(&name.unwrap_or_default(), alike));
            }
        }
        families
    }

    fn goal(&self, rules: &Description, seating: &Seating, plan: &Plan) -> Goal {
        let found = self.tables.iter().find_map(|it| Some((it, it.family.find(&plan.cut)?)));
        let (Stocked { family, table, .. }, pieces) = found.expect("a table was made for each cut");
        let Detail::Group(table, legend) = table.detail else { unreachable!("it reads one group") };
        let (open, size) = (&seating.targets[plan.target], seating.size(plan.target));
        let variant = &seating.variants[open.variant];
        let parts = variant.parts.iter().zip(&open.left).filter(|&(_, &left)| left > 0);
        let kinds = parts.fold(0, |all, (part, _)| all | part.kinds()) & rules.kinds & !plan.void;
        // The fixed tiles make the closer bound, as a rule. Without any, a win is some of the tiles that it may use.
        let wanted = |kind: usize| match &plan.cut.fixed[..] {
            [] => variant.copies.unwrap_or(COPIES).min(COPIES) * (kinds >> kind & 1) as u8,
            fixed => fixed.iter().filter(|&&fixed| fixed == kind).count() as u8,
        };
        Goal {
            form: variant.form,
            size,
            void: plan.void,
            table,
            starts: pieces.map(|piece| settled(table, legend.starts[piece].1)),
            share: family.shares.number(&plan.cut.places),
            wanted: std::array::from_fn(|group| std::array::from_fn(|rank| wanted(RANKS * group + rank))),
            optional: (0..KINDS).map(wanted).sum::<u8>().saturating_sub(size),
        }
    }
}

/// The class that every input leads to from `start`, if there is one, and otherwise `start`.
fn settled(table: &GroupTable, start: u16) -> u16 {
    let mut state = start;
    while usize::from(state) >= table.costs.len() {
        let [next, others @ ..] = table.automaton.transitions[usize::from(state)];
        if others.iter().any(|&other| other != next) {
            return start;
        }
        state = next;
    }
    state
}

/// How many goals a whole hand with no meld has.
pub fn count(rules: &Description, seating: &Seating) -> Result<usize, TooLarge> {
    let targets = seating.rows[0].targets.iter().map(|&target| usize::from(target));
    Ok(plans(rules, seating, targets.filter(|&target| seating.size(target) == rules.size()))?.len())
}

/// Largest first. Seeded samples depend on the order after that.
fn plans(
    rules: &Description,
    seating: &Seating,
    targets: impl Iterator<Item = usize>,
) -> Result<Vec<Plan>, TooLarge> {
    let mut plans = Vec::new();
    for target in targets {
        let open = &seating.targets[target];
        for &void in voids(rules.has_void).iter().filter(|&void| seating.voids[open.variant] & !void == 0) {
            let cuts = cuts(&seating.variants[open.variant], &open.left, rules.kinds & !void)?;
            plans.extend(cuts.into_iter().map(|cut| Plan {
                target,
                origin: seating.origins[open.variant],
                void,
                cut,
            }));
            (plans.len() <= 2 * MOST_CUTS).then_some(()).ok_or(TooLarge)?;
        }
    }
    let variant = |plan: &Plan| seating.targets[plan.target].variant;
    order::sort_by_key(&mut plans, |plan| {
        (Reverse(seating.size(plan.target)), plan.origin, plan.void, variant(plan))
    });
    Ok(plans)
}
