//! Counts the ways to fill a hand so that it wins.

use super::Deal;
use crate::{
    kernel::Cell,
    model::{Form, Forms},
    outer::{
        Count, Number, Weight,
        room::{TO_COUNT, with_room},
    },
    rules::Rules,
    tiles::TileSet,
};
#[cfg(not(feature = "small"))]
use crate::{
    model::{CELLS, GROUPS, Schedule},
    tiles::by_group,
};

/// All the counts of a deal's wins, from one piece of work. [`Deal::wins`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wins {
    total: Count,
    overlap: Count,
    by_form: [Count; Form::COUNT],
}

impl Wins {
    pub(super) const NONE: Wins =
        Wins { total: Count::ZERO, overlap: Count::ZERO, by_form: [Count::ZERO; Form::COUNT] };

    /// Every win. A hand that fits two forms counts once.
    pub const fn total(&self) -> Count {
        self.total
    }

    /// The wins that fit `form`, whether or not they also fit another.
    pub const fn of(&self, form: Form) -> Count {
        self.by_form[form.number() as usize]
    }

    /// The wins that fit more than one form.
    pub const fn overlap(&self) -> Count {
        self.overlap
    }

    /// The sums wrap, so that a term can be taken away by adding its negative.
    pub(super) fn add(&mut self, forms: Forms, ways: Count) {
        let by_form =
            self.by_form.iter_mut().zip(0..).filter(|&(_, bit)| forms.0 >> bit & 1 == 1).map(|(sum, _)| sum);
        let sums = by_form.chain([&mut self.total]).chain(forms.are_several().then_some(&mut self.overlap));
        for sum in sums {
            *sum = Count {
                deals: sum.deals.wrapping_add(ways.deals),
                patterns: sum.patterns.wrapping_add(ways.patterns),
            };
        }
    }
}

/// How a deal's wins are counted. It is chosen where the deal is made, so that a constant `Rules` links no other way.
#[derive(Clone, Copy)]
pub(super) enum Counter {
    Plain,
    #[cfg(not(feature = "small"))]
    Scheduled(&'static Schedule),
    Wild {
        wins: fn(&Deal) -> Wins,
        total: fn(&Deal, Weight) -> u128,
    },
}

impl Counter {
    #[inline(always)]
    pub fn of(rules: Rules) -> Counter {
        if rules.has_wild() {
            return Counter::Wild {
                wins: Deal::wild_wins,
                total: |deal, weight| weight.of(deal.wild_wins().total),
            };
        }
        #[cfg(not(feature = "small"))]
        if let Some(schedule) = rules.schedule().filter(|_| rules.first_row() == 0) {
            return Counter::Scheduled(schedule);
        }
        Counter::Plain
    }
}

/// Is given the forms of some wins, and how many they are.
type Add<'a> = &'a mut dyn FnMut(Forms, u128);

impl Deal {
    /// The ways to fill the hand so that it wins. A hand that fits two forms counts once.
    pub fn winning_deals(&self) -> u128 {
        self.kept_total(Weight::Deals)
    }

    /// The distinct hands among the winning deals.
    pub fn winning_patterns(&self) -> u128 {
        self.kept_total(Weight::Patterns)
    }

    /// Those two counts at once, and the same by form.
    ///
    /// With wild kinds each of them takes as long as this, which can be seconds. Without the `alloc` feature it then
    /// visits every winning pattern, so hold most of the hand: an empty one has 1,255,142,814 under `BASIC` with `7z`.
    pub fn wins(&self) -> Wins {
        if let Counter::Wild { wins, .. } = self.counter {
            return wins(self);
        }
        let mut wins = Wins::NONE;
        self.count(Weight::Deals, &mut |forms, deals| wins.add(forms, Count { deals, patterns: 0 }));
        self.count(Weight::Patterns, &mut |forms, patterns| wins.add(forms, Count { deals: 0, patterns }));
        wins
    }

    /// An untouched wall has the same counts every time.
    fn kept_total(&self, weight: Weight) -> u128 {
        let total = || {
            if let Counter::Wild { total, .. } = self.counter {
                return total(self, weight);
            }
            let mut total = 0u128;
            self.count(weight, &mut |_, ways| total = total.wrapping_add(ways));
            total
        };
        #[cfg(feature = "std")]
        if self.draws == self.rules.set().size && self.seen.iter().all(|&copies| copies == 0) {
            use crate::rules::generated::RULE_SETS;
            use once_cell::sync::OnceCell;
            static KEPT: [[OnceCell<u128>; 2]; RULE_SETS.len()] =
                [const { [const { OnceCell::new() }; 2] }; RULE_SETS.len()];
            if let Some(place) = self.rules.shelf_place() {
                return *KEPT[place][weight as usize].get_or_init(total);
            }
        }
        total()
    }

    fn count(&self, weight: Weight, add: Add<'_>) {
        if self.size % 3 != 2 {
            return;
        }
        let held = if self.rules.set().has_void { TileSet::present(&self.held).0 } else { 0 };
        for (void, is_added) in self.rules.void_terms(held) {
            let mut deal = *self;
            TileSet(void).iter().for_each(|tile| deal.unseen[tile.kind()] = 0);
            let add = &mut |forms, ways: u128| add(forms, if is_added { ways } else { ways.wrapping_neg() });
            match self.counter {
                #[cfg(not(feature = "small"))]
                Counter::Scheduled(schedule) => deal.count_by_schedule(schedule, weight, add),
                // C(136, 14) fits 64 bits, and C(136, 17) does not.
                _ if self.size <= 14 => deal.count_by_kernel::<u64>(weight, add),
                _ => deal.count_by_kernel::<u128>(weight, add),
            }
        }
    }

    #[inline(never)]
    fn count_by_kernel<N: Number + From<u8> + Into<u128>>(&self, weight: Weight, add: Add<'_>) {
        let factor = |kind: usize, copies: u8| self.ways_to_have(kind, copies, weight).map(N::from);
        let tables = self.rules.without_fifth_copy().kernel();
        with_room::<Cell<N>, TO_COUNT>(tables.room_to_count, &mut |room| {
            tables.count(&tables.rows[self.rules.first_row()], self.size, factor, room, |forms, ways| {
                add(Forms(forms), ways.into())
            });
        });
    }

    /// The generator has checked that the counts fit `u32` for a group, and `u64` for a hand.
    #[cfg(not(feature = "small"))]
    fn count_by_schedule(&self, schedule: &Schedule, weight: Weight, add: Add<'_>) {
        let (held, unseen) = (by_group(&self.held), by_group(&self.unseen));
        let mut groups = [[0; GROUPS]; CELLS];
        schedule.sweep(&mut groups, |group, rank, copies: u8| {
            let drawn = copies.checked_sub(held[group][rank]);
            drawn.map_or(0, |drawn| u32::from(weight.ways(unseen[group][rank], drawn)))
        });
        let ends = schedule.ends.iter().zip(schedule.join(|group, cell| u64::from(groups[cell][group])));
        ends.filter(|((size, _), _)| *size == self.size)
            .for_each(|(&(_, forms), ways)| add(forms, ways.into()));
    }
}
