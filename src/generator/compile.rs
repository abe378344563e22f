//! The one road from descriptions to tables, for the built-in rule sets and for rule files alike.

use super::{
    aims, connections,
    description::Description,
    explore::{Budget, TooLarge},
    feasible,
    goals::{self, Stock},
    keep, keep_all, keep_text, listing, schedule,
    seating::Seating,
    subset::Reading,
    waiting,
    whole_hand::Exact,
};
use crate::{
    kernel::{NEVER, Tables},
    model::{
        Absence, Detail, Goals, Link, Listing, Paths, RuleSet, Schedule, Table, Variants, Waiting, Wide,
        kinds_of,
    },
};

/// Which tables to try for, beside the kernel's. One that is too large is left out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wanted {
    pub distance: bool,
    pub contains: bool,
    pub waiting: bool,
    pub schedule: bool,
    pub fifth_copy: bool,
}

impl Wanted {
    pub const ALL: Wanted =
        Wanted { distance: true, contains: true, waiting: true, schedule: true, fifth_copy: true };
}

/// Which tables that a rule set cannot do without are too large.
pub enum Refusal {
    Kernel,
    FifthCopy,
}

impl From<TooLarge> for Refusal {
    fn from(_: TooLarge) -> Refusal {
        Refusal::Kernel
    }
}

/// Compiles rule sets, which share whatever tables they can.
pub struct Compiler {
    pub wanted: Wanted,
    /// Whether the rules cannot do without the fifth copy.
    pub needs_fifth_copy: bool,
    pub contains: Stock,
    pub distance: Stock,
    pub distance_with_fifth_copy: Stock,
    /// The wide tables with a fifth copy, in a build that has them.
    pub wide_with_fifth_copy: Option<&'static Wide>,
    /// Tables to list with those of the rule sets.
    pub others: Vec<&'static Table>,
}

/// The tables that read whole hands. They know no void suit, and no kind out of play but by `table_kinds`.
#[derive(Clone, Copy)]
struct WholeHand {
    kernel: &'static Tables,
    with_fifth_copy: Result<&'static Tables, Absence>,
    listed: &'static Table,
    variants: &'static Variants,
    waiting: Link<Waiting>,
    schedule: Link<Schedule>,
}

impl<T> From<Result<&'static T, Absence>> for Link<T> {
    fn from(table: Result<&'static T, Absence>) -> Link<T> {
        table.map_or_else(Link::Absent, Link::At)
    }
}

fn tried<T>(is_wanted: bool, make: impl FnOnce() -> Result<T, TooLarge>) -> Result<T, Absence> {
    if is_wanted { make().map_err(|TooLarge| Absence::TooLarge) } else { Err(Absence::LeftOut) }
}

impl Compiler {
    pub fn new(wanted: Wanted) -> Compiler {
        Compiler {
            wanted,
            needs_fifth_copy: false,
            contains: Stock::new(Reading::Contains, false),
            distance: Stock::new(Reading::Distance, false),
            distance_with_fifth_copy: Stock::new(Reading::Distance, true),
            wide_with_fifth_copy: None,
            others: Vec::new(),
        }
    }

    pub fn compile(&mut self, descriptions: &[Description]) -> Result<Vec<RuleSet>, Refusal> {
        let budgets: Vec<Budget> = descriptions.iter().map(|_| Budget::new()).collect();
        let seatings = descriptions.iter().zip(&budgets).map(|(rules, budget)| Seating::of(rules, budget));
        let seatings = seatings.collect::<Result<Vec<_>, _>>()?;
        let (mut wholes, mut exact_tables) = (Vec::<WholeHand>::new(), Vec::new());
        for (index, seating) in seatings.iter().enumerate() {
            let users: Vec<usize> =
                (0..seatings.len()).filter(|&other| seatings[other].is_like(seating)).collect();
            if users[0] < index {
                wholes.push(wholes[users[0]]);
                continue;
            }
            let names: Vec<&str> = users.iter().map(|&user| descriptions[user].name.as_str()).collect();
            wholes.push(self.whole_hand(seating, &descriptions[index], &names, &budgets[index])?);
            exact_tables.push(wholes[index].listed);
        }

        let parts = descriptions.iter().zip(&seatings).zip(&wholes);
        let mut sets: Vec<RuleSet> =
            parts.map(|((rules, seating), whole)| self.rule_set(rules, seating, whole)).collect();
        let listed = |stock: &Stock| keep_all(stock.tables.iter().map(|it| it.table));
        let all = [
            keep_all([exact_tables, self.others.clone()].concat()),
            listed(&self.contains),
            listed(&self.distance),
        ];
        for (set, whole) in sets.iter_mut().zip(&wholes) {
            set.listing = Link::At(keep(Listing { exact: whole.listed, all }));
        }
        Ok(sets)
    }

    fn whole_hand(
        &self,
        seating: &Seating,
        rules: &Description,
        users: &[&str],
        budget: &Budget,
    ) -> Result<WholeHand, Refusal> {
        let exact = Exact::build(seating, false, budget)?;
        let with_fifth_copy = tried(self.wanted.fifth_copy, || Exact::build(seating, true, &Budget::new()));
        if self.needs_fifth_copy && with_fifth_copy.is_err() {
            return Err(Refusal::FifthCopy);
        }
        let (kernel, size) = (exact.keep(seating), seating.size(0));
        let name = format!("exact-{}", users[0]);
        let purpose = format!("Is this hand a win under {}?", users.join(" or "));
        let detail = Detail::Exact(kernel, rules.kept_forms());
        Ok(WholeHand {
            kernel,
            with_fifth_copy: with_fifth_copy.map(|exact| exact.keep(seating)),
            listed: listing::entry(&name, &purpose, exact.machine.reachable, detail),
            variants: seating.kept_variants(),
            waiting: tried(self.wanted.waiting, || {
                waiting::build(&exact.machine, seating, rules.table_kinds)
            })
            .into(),
            schedule: tried(self.wanted.schedule, || schedule::derive(&exact.machine, size)).into(),
        })
    }

    fn rule_set(&mut self, rules: &Description, seating: &Seating, whole: &WholeHand) -> RuleSet {
        let (wanted, wide) = (self.wanted, self.wide_with_fifth_copy);
        let goals =
            |is_wanted: bool, stock: &mut Stock| tried(is_wanted, || stock.goals(rules, seating, wide));
        let paths = |kernel: &'static Tables, distance: Result<&'static Goals, Absence>| Paths {
            kernel,
            aim: distance
                .ok()
                .filter(|goals| aims::cover_all(rules, goals.other_forms))
                .map(|goals| &goals.aims[0]),
            fits_the_walk: match distance {
                Ok(goals) => goals.all.iter().all(|goal| !goal.table.merges.is_empty()),
                Err(why) => matches!(why, Absence::LeftOut),
            },
            distance: distance.into(),
            contains: Link::Absent(Absence::NotWithFifthCopy),
            waiting: Link::Absent(Absence::NotWithFifthCopy),
            schedule: Link::Absent(Absence::NotWithFifthCopy),
        };
        let plain = Paths {
            contains: goals(wanted.contains, &mut self.contains).into(),
            waiting: whole.waiting,
            schedule: whole.schedule,
            ..paths(whole.kernel, goals(wanted.distance, &mut self.distance))
        };
        let with_fifth_copy = whole
            .with_fifth_copy
            .map(|kernel| paths(kernel, goals(wanted.distance, &mut self.distance_with_fifth_copy)));

        RuleSet {
            name: keep_text(&rules.name),
            kinds: rules.kinds,
            size: rules.size(),
            has_void: rules.has_void,
            void_rows: std::array::from_fn(|suit| {
                if feasible::can_lack(rules, kinds_of(suit)) { seating.void_rows[suit] } else { NEVER }
            }),
            melds: seating.meld_shapes(),
            swap_calls: rules.swap_calls,
            takes_usual_melds: !rules.unusual_calls().0,
            sure_size: feasible::sure_size(rules),
            search_work: search_work(rules, seating),
            forms: rules.kept_forms(),
            paths: [plain, with_fifth_copy.unwrap_or(plain)],
            with_fifth_copy: with_fifth_copy.err().map(Link::Absent),
            variants: Link::At(whole.variants),
            connections: Link::At(connections::of(seating)),
            listing: Link::Absent(Absence::LeftOut),
        }
    }
}

/// See [`RuleSet::search_work`].
fn search_work(rules: &Description, seating: &Seating) -> u16 {
    let work = match aims::of(rules, false, None) {
        Some((_, other_forms)) if aims::cover_all(rules, other_forms) => 50,
        _ => goals::count(rules, seating).map_or(usize::MAX, |goals| 100 + 40 * goals.max(15)),
    };
    work.try_into().unwrap_or(u16::MAX)
}

/// The index of the form whose own table takes the most work, as far as a little work can tell.
#[allow(dead_code, reason = "only rule files need it")]
pub fn heaviest_form(rules: &Description) -> usize {
    let work = |index: &usize| {
        let alone = Description { forms: vec![rules.forms[*index].clone()], ..rules.clone() };
        let budget = Budget::part(2 * rules.forms.len());
        let built = Seating::of(&alone, &budget).and_then(|seating| Exact::build(&seating, false, &budget));
        built.map_or(usize::MAX, |_| budget.spent())
    };
    (0..rules.forms.len()).rev().max_by_key(work).unwrap_or(0)
}
