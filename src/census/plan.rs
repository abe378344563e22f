//! What a census is asked, and what follows from that before any counting.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::{
    Counts, Form, Rules, TileSet,
    automaton::GroupTable,
    goal::Goal,
    model::{
        costs::{Complement, Costs, NEVER, SHARES, merge},
        layout::{GROUPS, RANKS},
    },
    tile::by_group,
};

/// Characters with honours, then dots with bamboo.
pub const HALVES: [[usize; 2]; 2] = [[0, 3], [1, 2]];

/// Goals that ask the same of the first half share a lane. Two is the most: the other suits, either way round.
pub const GOALS_IN_LANE: usize = 2;

/// What part of a hand lacks for each goal of a lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Class(pub [Costs; GOALS_IN_LANE]);

impl Hash for Class {
    /// Words hash much faster than a slice. The largest shares are left to the comparison.
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [first, second] = self.0.map(|[smaller @ .., _, _]| u128::from_le_bytes(smaller));
        state.write_u128(first.wrapping_mul(31) ^ second);
    }
}

pub struct Question {
    /// One reading, by form.
    pub tables: [&'static GroupTable; Form::ALL.len()],
    pub rules: Rules,
    pub called: TileSet,
    /// The concealed tiles of a win.
    pub size: u8,
    pub held: Counts,
    pub unseen: Counts,
    /// The most tiles to draw.
    pub draws: u8,
    /// Hands nearer to a win than this may go uncounted.
    pub nearest: u8,
    /// Distances beyond this are not told apart.
    pub horizon: u8,
    /// Whether hands will be sampled. Then the moves are kept, and hands beyond the horizon may go uncounted.
    pub for_sampling: bool,
}

pub struct Plan<'a> {
    pub question: &'a Question,
    pub held: [[u8; RANKS]; GROUPS],
    pub unseen: [[u8; RANKS]; GROUPS],
    pub lanes: Vec<Lane>,
}

pub struct Lane {
    pub table: &'static GroupTable,
    pub goals: Vec<Goal>,
}

/// What the groups outside some part lack for one goal, if they draw nothing and if they draw everything.
pub struct Rest {
    pub worst: Complement,
    pub best: Complement,
}

impl<'a> Plan<'a> {
    pub fn new(question: &'a Question) -> Self {
        let mut lanes: Vec<Lane> = Vec::new();
        for form in question.rules.forms() {
            let kinds = question.rules.usable_kinds(question.called);
            for goal in kinds.flat_map(|kinds| Goal::all(form, question.size, kinds)) {
                let first_half = |goal: &Goal| (goal.form, HALVES[0].map(|group| goal.starts[group]));
                let has_room = |lane: &Lane| lane.goals.len() < GOALS_IN_LANE;
                match lanes
                    .iter_mut()
                    .find(|lane| first_half(&lane.goals[0]) == first_half(&goal) && has_room(lane))
                {
                    Some(lane) => lane.goals.push(goal),
                    None => lanes.push(Lane { table: question.tables[form as usize], goals: [goal].into() }),
                }
            }
        }
        Plan { question, held: by_group(&question.held), unseen: by_group(&question.unseen), lanes }
    }

    /// For each goal of `lane`, the rest of the hand beside `groups`.
    pub fn rests(&self, Lane { table, goals }: &Lane, groups: &[usize]) -> Vec<Rest> {
        let rest = |goal: &Goal, drawn: u8| {
            let costs = (0..GROUPS).filter(|group| !groups.contains(group)).map(|group| {
                let counts: [u8; RANKS] =
                    core::array::from_fn(|rank| self.held[group][rank] + drawn * self.unseen[group][rank]);
                *table.costs_after(table.start(goal.starts[group]), &counts)
            });
            let costs = costs.reduce(|left, right| merge(goal.form, &left, &right));
            Complement::of(&costs.expect("a part is not the whole hand"), goal.tiles)
        };
        goals.iter().map(|goal| Rest { worst: rest(goal, 0), best: rest(goal, 1) }).collect()
    }
}

impl Lane {
    /// The class of a half from those of its groups. The lane's goals all ask the same of the first half, so
    /// only the cheapest way to supply each share matters.
    pub fn merge(&self, left: &Class, right: &Class) -> Class {
        let mut cheapest = [NEVER; SHARES];
        for (left, right) in left.0.iter().zip(&right.0).take(self.goals.len()) {
            let costs = merge(self.table.form, left, right);
            cheapest = core::array::from_fn(|share| cheapest[share].min(costs[share]));
        }
        Class([cheapest; GOALS_IN_LANE])
    }

    /// The distance of a hand with `left` as its first half, for each class of the second.
    pub fn finish(&self, left: &Class, rights: &[Class]) -> Vec<u8> {
        let mut distances = alloc::vec![NEVER; rights.len()];
        for (index, goal) in self.goals.iter().enumerate() {
            let left = Complement::of(&left.0[index], goal.tiles);
            for (distance, right) in distances.iter_mut().zip(rights) {
                *distance = left.finish(&right.0[index]).min(*distance);
            }
        }
        distances
    }
}
