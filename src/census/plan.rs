//! What a census is asked, and what follows from that before any counting.

use alloc::vec::Vec;

use crate::{
    Counts, Form, Rules, TileSet,
    automaton::GroupTable,
    goal::Goal,
    model::{
        costs::{Costs, NEVER, SHARES, finish, merge},
        layout::{GROUPS, RANKS},
    },
    tile::by_group,
};

/// Characters with honours, then dots with bamboo.
pub const HALVES: [[usize; 2]; 2] = [[0, 3], [1, 2]];

/// Goals that ask the same of the first half share a lane. Two is the most: the other suits, either way round.
const GOALS_IN_LANE: usize = 2;

/// What part of a hand lacks for each goal of a lane.
pub type Class = [Costs; GOALS_IN_LANE];
pub const HOPELESS: Class = [[NEVER; SHARES]; GOALS_IN_LANE];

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
    pub worst: Costs,
    pub best: Costs,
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

    /// For each lane and goal, the rest of the hand beside `groups`.
    pub fn rests(&self, groups: &[usize]) -> Vec<Vec<Rest>> {
        let rest = |table: &GroupTable, goal: &Goal, drawn: u8| {
            let costs = (0..GROUPS).filter(|group| !groups.contains(group)).map(|group| {
                let counts: [u8; RANKS] =
                    core::array::from_fn(|rank| self.held[group][rank] + drawn * self.unseen[group][rank]);
                *table.costs_after(table.start(goal.starts[group]), &counts)
            });
            costs.reduce(|left, right| merge(goal.form, &left, &right)).expect("a part is not the whole hand")
        };
        let rests = |Lane { table, goals }: &Lane| {
            goals
                .iter()
                .map(|goal| Rest { worst: rest(table, goal, 0), best: rest(table, goal, 1) })
                .collect()
        };
        self.lanes.iter().map(rests).collect()
    }
}

impl Lane {
    /// The class of a half from those of its groups. The lane's goals all ask the same of the first half, so
    /// only the cheapest way to supply each share matters.
    pub fn merge(&self, left: &Class, right: &Class) -> Class {
        let mut cheapest = [NEVER; SHARES];
        for (left, right) in left.iter().zip(right).take(self.goals.len()) {
            let costs = merge(self.table.form, left, right);
            cheapest = core::array::from_fn(|share| cheapest[share].min(costs[share]));
        }
        [cheapest; GOALS_IN_LANE]
    }

    /// The distance of a hand from the classes of its halves.
    pub fn finish(&self, left: &Class, right: &Class) -> u8 {
        let goals = self.goals.iter().zip(left.iter().zip(right));
        goals.fold(NEVER, |least, (goal, (left, right))| least.min(finish(left, right, goal.tiles)))
    }
}
