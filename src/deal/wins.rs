//! Counts the ways to fill a hand so that it wins.

use super::Deal;
use crate::{
    model::form::{Form, Forms},
    outer::number::{AddProduct, Count, Number, Weight},
    rules::Rules,
    tiles::tile::Suit,
};
#[cfg(not(feature = "small"))]
use crate::{
    model::{
        layout::{GROUPS, SUITS},
        schedule::{JOINED_CELLS, Schedule},
    },
    outer::{number::advance, schedule::CELLS},
    rules::generated::SCHEDULES,
    tiles::tile::by_group,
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
        self.by_form[form as usize]
    }

    /// The wins that fit more than one form.
    pub const fn overlap(&self) -> Count {
        self.overlap
    }

    pub(super) fn add(&mut self, forms: Forms, ways: Count) {
        let by_form =
            self.by_form.iter_mut().zip(0..).filter(|&(_, bit)| forms.0 >> bit & 1 == 1).map(|(sum, _)| sum);
        let sums = by_form.chain([&mut self.total]).chain(forms.are_several().then_some(&mut self.overlap));
        sums.for_each(|sum| sum.add_product(&ways, Count::ONE));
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
        if !rules.wild().is_empty() {
            return Counter::Wild {
                wins: Deal::wild_wins,
                total: |deal, weight| weight.of(deal.wild_wins().total),
            };
        }
        #[cfg(not(feature = "small"))]
        if rules.own().is_none() {
            return Counter::Scheduled(SCHEDULES[rules.index()]);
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

    /// The wins that fit `form`, whether or not they also fit another.
    pub fn wins_of(&self, form: Form) -> Count {
        self.wins().of(form)
    }

    /// The wins that fit more than one form.
    pub fn overlap(&self) -> Count {
        self.wins().overlap
    }

    /// All of those counts at once.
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
            let mut total = 0;
            self.count(weight, &mut |_, ways| total += ways);
            total
        };
        #[cfg(feature = "std")]
        if self.draws == self.rules.set().size && self.seen.iter().all(|&copies| copies == 0) {
            use crate::rules::generated::RULE_SETS;
            use once_cell::sync::OnceCell;
            static KEPT: [[OnceCell<u128>; 2]; RULE_SETS.len()] =
                [const { [const { OnceCell::new() }; 2] }; RULE_SETS.len()];
            if let Some(kept) = KEPT.get(self.rules.plain_index()) {
                return *kept[weight as usize].get_or_init(total);
            }
        }
        total()
    }

    fn count(&self, weight: Weight, add: Add<'_>) {
        match self.counter {
            _ if self.size % 3 != 2 => {}
            #[cfg(not(feature = "small"))]
            Counter::Scheduled(schedule) => {
                let ends = schedule.ends.iter().zip(self.scheduled_ends(schedule, weight));
                ends.filter(|((size, _), _)| *size == self.size)
                    .for_each(|(&(_, forms), ways)| add(forms, ways.into()));
            }
            // C(136, 14) fits 64 bits, and C(136, 17) does not.
            _ if self.size <= 14 => self.count_plainly::<u64>(weight, add),
            _ => self.count_plainly::<u128>(weight, add),
        }
    }

    #[inline(never)]
    fn count_plainly<N: Number + From<u8> + Into<u128>>(&self, weight: Weight, add: Add<'_>) {
        let sweep = self.position().sweep();
        let run = |lacking: u64, add: Add<'_>| {
            let factor = |kind: usize, copies: u8| {
                let drawn =
                    copies.checked_sub(self.held[kind]).filter(|&drawn| drawn <= self.unseen[kind])?;
                (copies == 0 || lacking >> kind & 1 == 0)
                    .then(|| weight.ways(self.unseen[kind], drawn).into())
            };
            sweep.run(factor, |_, _, _| true, &mut |forms, ways: N| add(forms, ways.into()));
        };
        match self.rules.void() {
            None if self.rules.set().has_void => self.lacking_any_suit(&run, add),
            void => run(void.map_or(0, Suit::kinds), add),
        }
    }

    /// Inclusion and exclusion over the suits that a win lacks, for each set of forms apart.
    fn lacking_any_suit(&self, run: &dyn Fn(u64, Add<'_>), add: Add<'_>) {
        let all: Forms = self.rules.forms().collect();
        for forms in (1..=all.0).filter(|forms| forms & !all.0 == 0).map(Forms) {
            let mut sums = [0u128; 2];
            for (lacking, is_added) in Suit::each_choice() {
                run(lacking, &mut |won, ways| {
                    sums[usize::from(is_added)] += if won == forms { ways } else { 0 }
                });
            }
            add(forms, sums[1] - sums[0]);
        }
    }

    /// The ways to reach each end of the schedule. No wall gives more than a full one, whose counts fit `u32` for
    /// a group and `u64` for a hand: the tests run it with overflow checks.
    #[cfg(not(feature = "small"))]
    fn scheduled_ends(&self, schedule: &Schedule, weight: Weight) -> [u64; JOINED_CELLS] {
        let (held, unseen) = (by_group(&self.held), by_group(&self.unseen));
        let mut groups = [[0; GROUPS]; CELLS];
        schedule.sweep(&mut groups, |group, rank, copies: u8| {
            let drawn = copies.checked_sub(held[group][rank]);
            drawn.map_or(0, |drawn| u32::from(weight.ways(unseen[group][rank], drawn)))
        });
        if !self.rules.set().has_void {
            return schedule.join(|group, cell| groups[cell][group].into());
        }

        // With no void declared, a win counts under the first suit that it lacks.
        let declared = self.rules.void().map(|suit| suit as usize);
        let mut ends = [0; JOINED_CELLS];
        for void in (0..SUITS).filter(|&void| declared.is_none_or(|declared| declared == void)) {
            let lacking_void = schedule.join(|group, cell| {
                let is_empty = schedule.empty_suit == Some(cell as u8);
                let fits =
                    if group == void { is_empty } else { !is_empty || group > void || declared.is_some() };
                u64::from(groups[cell][group]) * u64::from(fits)
            });
            advance(&lacking_void, (0..JOINED_CELLS).map(|end| (end, 1, end)), &mut ends);
        }
        ends
    }
}
