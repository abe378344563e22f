//! What a census is asked, and what follows from that before any counting.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::{
    kernel::{Costs, Goal, GroupTable, NEVER, Rest, SHARES},
    model::{GROUPS, RANKS, merge},
    tiles::{Counts, by_group},
};

/// Characters with honours, then dots with bamboo.
pub const HALVES: [[usize; 2]; 2] = [[0, 3], [1, 2]];

/// Goals that ask the same of the first half share a lane. Two is enough for the other suits, either way round.
pub const GOALS_IN_LANE: usize = 2;

/// What part of a hand lacks for each goal of a lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Class(pub [Costs; GOALS_IN_LANE]);

impl Hash for Class {
    /// Words hash much faster than a slice.
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [first, second] = self.0.map(u128::from_le_bytes);
        state.write_u128(first.wrapping_mul(31) ^ second);
    }
}

pub struct Question {
    /// The wins to aim for, over the tables of one reading.
    pub goals: Vec<&'static Goal>,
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

pub struct Setup<'a> {
    pub question: &'a Question,
    pub held: [[u8; RANKS]; GROUPS],
    pub unseen: [[u8; RANKS]; GROUPS],
    pub lanes: Vec<Lane>,
}

pub struct Lane {
    pub table: &'static GroupTable,
    pub goals: Vec<&'static Goal>,
}

#[derive(Clone, Copy)]
pub struct Walk {
    pub table: &'static GroupTable,
    pub start: u16,
}

impl Walk {
    pub fn of(goal: &Goal, group: usize) -> Walk {
        Walk { table: goal.table, start: goal.starts[group] }
    }
}

impl PartialEq for Walk {
    fn eq(&self, other: &Walk) -> bool {
        core::ptr::eq(self.table, other.table) && self.start == other.start
    }
}

/// What the groups outside some part lack for one goal, if they draw nothing and if they draw everything.
pub struct Outside {
    pub worst: Rest,
    pub best: Rest,
}

impl<'a> Setup<'a> {
    pub fn new(question: &'a Question) -> Self {
        let mut lanes: Vec<Lane> = Vec::new();
        let first_half =
            |goal: &Goal| (core::ptr::from_ref(goal.table), HALVES[0].map(|group| goal.starts[group]));
        for &goal in &question.goals {
            let takes = |lane: &&mut Lane| {
                first_half(lane.goals[0]) == first_half(goal) && lane.goals.len() < GOALS_IN_LANE
            };
            match lanes.iter_mut().find(|lane| takes(lane) && lane.goals[0].share == goal.share) {
                Some(lane) => lane.goals.push(goal),
                None => lanes.push(Lane { table: goal.table, goals: [goal].into() }),
            }
        }
        Setup { question, held: by_group(&question.held), unseen: by_group(&question.unseen), lanes }
    }

    /// The different tables and starts that the goals need for `group`.
    pub fn walks(&self, group: usize) -> Vec<Walk> {
        let mut walks: Vec<Walk> = Vec::new();
        for walk in self.question.goals.iter().map(|goal| Walk::of(goal, group)) {
            walks.extend((!walks.contains(&walk)).then_some(walk));
        }
        walks
    }

    /// For each goal of `lane`, the rest of the hand beside `groups`.
    pub fn rests(&self, Lane { table, goals }: &Lane, groups: &[usize]) -> Vec<Outside> {
        let rest = |goal: &Goal, drawn: u8| {
            let costs = (0..GROUPS).filter(|group| !groups.contains(group)).map(|group| {
                let counts: [u8; RANKS] =
                    core::array::from_fn(|rank| self.held[group][rank] + drawn * self.unseen[group][rank]);
                table.costs[usize::from(table.class(goal.starts[group], &counts))]
            });
            let costs = costs.reduce(|left, right| merge(table.bars, &left, &right));
            Rest::of(table.bars, &[costs.expect("a part is not the whole hand"); 2], goal.share)
        };
        goals.iter().map(|goal| Outside { worst: rest(goal, 0), best: rest(goal, 1) }).collect()
    }
}

impl Lane {
    /// The class of a half from those of its groups. The lane's goals all ask the same of the first half, so
    /// only the cheapest way to supply each share matters.
    pub fn merge(&self, left: &Class, right: &Class) -> Class {
        let mut cheapest = [NEVER; SHARES];
        for (left, right) in left.0.iter().zip(&right.0).take(self.goals.len()) {
            let costs = merge(self.table.bars, left, right);
            cheapest = core::array::from_fn(|share| cheapest[share].min(costs[share]));
        }
        Class([cheapest; GOALS_IN_LANE])
    }

    /// The distance of a hand with `left` as its first half, for each class of the second.
    pub fn finish(&self, left: &Class, rights: &[Class]) -> Vec<u8> {
        let mut distances = alloc::vec![NEVER; rights.len()];
        for (index, goal) in self.goals.iter().enumerate() {
            let left = Rest::of(self.table.bars, &[left.0[index]; 2], goal.share);
            for (distance, right) in distances.iter_mut().zip(rights) {
                *distance = left.finish(&right.0[index]).min(*distance);
            }
        }
        distances
    }
}
