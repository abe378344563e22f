//! The tables of the walk by groups, cut down to what one rule set asks of them.

use std::array;

use super::{Lists, form_index};
use crate::{
    compiler::{explore::explore, minimise::minimise, numbering::Numbering, one_group},
    kernel::{Costs, GROUPS, Goal, GroupTable, NEVER, RANKS, SHARES},
    model::{Goals, INPUTS},
    rules::Rules,
};

pub struct Walk {
    pub goals: &'static Goals,
    /// For each goal, its place in `tables` and its starts there.
    pub starts: Vec<(usize, [usize; GROUPS])>,
    pub tables: Vec<Trimmed>,
}

/// As a [`GroupTable`], with no start and no share that these goals have no use for.
pub struct Trimmed {
    pub transitions: Vec<[usize; INPUTS]>,
    pub costs: Vec<Costs>,
    pub bars: &'static [Costs],
    pub merges: Vec<u16>,
    pub halves: Vec<Costs>,
    /// By class, see [`needs`].
    needs: Vec<u8>,
}

/// The shares that are part of a goal's own.
fn bars_of(goal: &Goal) -> Costs {
    goal.table.bars[goal.table.bars.len() - 1 - usize::from(goal.share)]
}

impl Walk {
    /// `None` if the tables together pass 16 bits.
    pub fn of(goals: &'static Goals) -> Option<Walk> {
        let mut walk = Walk { goals, starts: vec![(0, [0; GROUPS]); goals.all.len()], tables: Vec::new() };
        let mut left: Vec<usize> = (0..goals.all.len()).collect();
        while let Some(table) = left.first().map(|&goal| goals.all[goal].table) {
            let users: Vec<usize>;
            (users, left) = left.into_iter().partition(|&goal| std::ptr::eq(goals.all[goal].table, table));
            let (trimmed, starts) =
                Trimmed::of(table, &Vec::from_iter(users.iter().map(|&goal| &goals.all[goal])))?;
            for (&goal, starts) in users.iter().zip(starts.chunks(GROUPS)) {
                walk.starts[goal] = (walk.tables.len(), array::from_fn(|group| starts[group]));
            }
            walk.tables.push(trimmed);
        }
        let sizes = walk.tables.iter().map(|table| table.transitions.len().max(table.halves.len()));
        u16::try_from(sizes.sum::<usize>()).is_ok().then_some(walk)
    }

    /// As one table, in which the classes of them all come first.
    pub(super) fn add_to(&self, all: &mut Lists, rules: Rules) {
        let mut states = Numbering::new();
        for (place, table) in self.tables.iter().enumerate() {
            (0..table.costs.len()).for_each(|class| _ = states.number((place, class)));
        }
        for (place, table) in self.tables.iter().enumerate() {
            (0..table.transitions.len()).for_each(|state| _ = states.number((place, state)));
        }
        let number = |place: usize, state: usize| states.get(&(place, state)).expect("each has a number");

        let goals = || self.goals.all.iter();
        let by_row = self.goals.by_row.iter().map(|row| row.iter().map(|&goal| goal.into()).collect());
        let about = "The goals of each row. A goal is one way to win, as what the three suits and the honours must supply.";
        all.joined(["row_goal_starts", "row_goals"], about, by_row.collect());
        all.list("goal_forms", "By goal: its form.", goals().map(|goal| form_index(rules, goal.form)));
        all.list("goal_sizes", "By goal: its concealed tiles.", goals().map(|goal| goal.size));
        let void =
            |goal: &Goal| if goal.void == 0 { 0 } else { goal.void.trailing_zeros() as usize / RANKS + 1 };
        all.list("goal_voids", "By goal: the suit that it lacks.", goals().map(void));
        all.list(
            "goal_shares",
            "By goal: what the shares of the groups must add up to.",
            goals().map(|goal| goal.share),
        );
        let bars: Vec<usize> = goals().map(|goal| all.bars.number(bars_of(goal))).collect();
        all.list("goal_bars", "By goal: the row of bars with the shares that one half may take.", bars);
        let starts = self.starts.iter().map(|&(place, starts)| starts.map(|state| number(place, state)));
        all.rows("goal_starts", "By goal and group: the state in which its walk starts.", starts);

        let rows = states
            .values
            .iter()
            .map(|&(place, state)| self.tables[place].transitions[state].map(|next| number(place, next)));
        let about =
            "The next state, by state and by copies read. A group ends in a class: one of the first states.";
        all.rows("transitions", about, rows);
        self.add_merges(all);
    }

    fn add_merges(&self, all: &mut Lists) {
        let (mut rows, mut merges, mut halves) = (Vec::new(), Vec::new(), Vec::new());
        for table in &self.tables {
            // The second class of a look-up is numbered among those of all the tables.
            let classes_before = rows.len();
            for row in table.merges.chunks(table.costs.len()) {
                rows.push(merges.len() - classes_before);
                // The first half of each table is only padding.
                merges.extend(row.iter().map(|&half| halves.len() + usize::from(half) - 1));
            }
            halves.extend_from_slice(&table.halves[1..]);
        }
        let about =
            "By class: the fewest tiles that its group lacks, if a win leaves out none of that group.";
        all.list("class_needs", about, self.tables.iter().flat_map(|table| table.needs.clone()));
        all.list("merge_rows", "By class: where its row of merges begins.", rows);
        all.list(
            "merges",
            "By one class's row and another class: the half that the two make together.",
            merges,
        );
        all.rows(
            "halves",
            "By half and share: the tiles that it lacks to supply that share, or 255.",
            halves,
        );
    }
}

impl Trimmed {
    /// With the starts of each of the `goals` in turn.
    fn of(table: &GroupTable, goals: &[&Goal]) -> Option<(Trimmed, Vec<usize>)> {
        let unused: Costs =
            array::from_fn(|share| goals.iter().fold(NEVER, |bar, goal| bar & bars_of(goal)[share]));
        let trimmed = |costs: &Costs| array::from_fn(|share| costs[share] | unused[share]);
        let successors = |&state: &u16| Ok(table.automaton.transitions[usize::from(state)]);
        let label = |&state: &u16| table.costs.get(usize::from(state)).map(trimmed);
        let machine = minimise(&explore(goals.iter().flat_map(|goal| goal.starts), successors, label).ok()?);
        let costs: Vec<Costs> = machine.labels.iter().map_while(|&costs| costs).collect();
        let (merges, halves) = one_group::merges(table.bars, &costs, trimmed)?;
        let empty = machine
            .starts
            .iter()
            .map(|&start| costs[(0..RANKS).fold(start, |state, _| machine.next[state][0])]);
        let needs = needs(&costs, empty);
        Some((
            Trimmed { transitions: machine.next, costs, bars: table.bars, merges, halves, needs },
            machine.starts,
        ))
    }
}

/// For each class, its least cost among the shares that use as many of its tiles as any does. A win that leaves out no
/// tile takes one of those. `empty` has the costs of an empty group, from each start.
fn needs(classes: &[Costs], empty: impl Iterator<Item = Costs>) -> Vec<u8> {
    let possible = |costs: Costs| (0..SHARES).zip(costs).filter(|&(_, cost)| cost != NEVER);
    // An empty group lacks all of a share. The tiles that every share has make no difference.
    let mut tiles = [0; SHARES];
    empty.for_each(|costs| possible(costs).for_each(|(share, cost)| tiles[share] = cost - costs[0]));
    let unused = |(share, cost): (usize, u8)| (i16::from(cost) - i16::from(tiles[share]), cost);
    classes.iter().map(|&costs| possible(costs).map(unused).min().map_or(NEVER, |(_, cost)| cost)).collect()
}
