//! The distance to a win when some kinds have fewer than four copies to give.
//!
//! The distance tables cannot know that. So this runs the outer loop over the exact tables, with "add the costs"
//! in place of a product and "keep the nearest" in place of a sum.

use super::{Ask, Nearest};
use crate::{
    Counts, Form,
    generated::{schedule_knitted_straight, schedule_taiwan},
    model::{
        form::Forms,
        layout::{GROUPS, RANKS},
    },
    outer::{AddProduct, Number, schedule::CELLS},
    tile::by_group,
};

pub fn nearest(held: &Counts, caps: &Counts, forms: Forms, size: u8, kinds: u64, ask: Ask) -> Nearest {
    let (held, caps) = (by_group(held), by_group(caps));
    let weight = |group: usize, rank: usize, copies: u8| {
        let cap = if kinds >> (RANKS * group + rank) & 1 == 1 { caps[group][rank] } else { 0 };
        let held = held[group][rank];
        let is_asked = if ask == Ask::Useful { copies > held } else { ask == Ask::Spare && copies < held };
        let cost = Near(u16::from(copies.saturating_sub(held)) << RANKS | u16::from(is_asked) << rank);
        if copies <= cap { cost } else { Near::ZERO }
    };
    let widen = |group: usize, Near(near): Near| match near {
        FAR.. => Nearest::NONE,
        _ => {
            Nearest { missing: (near >> RANKS) as u8, kinds: u64::from(near & RANK_BITS) << (RANKS * group) }
        }
    };

    // No other form is open beside a called meld. Taiwan's schedule is the standard form at every size.
    let schedules = [
        (Form::Standard, &schedule_taiwan::SCHEDULE),
        (Form::KnittedStraight, &schedule_knitted_straight::SCHEDULE),
    ];
    let (mut nearest, mut groups) = (Nearest::NONE, [[Near::ZERO; GROUPS]; CELLS]);
    for (_, schedule) in schedules.into_iter().filter(|&(form, _)| forms.contains(form)) {
        schedule.sweep(&mut groups, weight);
        let ends = schedule.join(|group, cell| widen(group, groups[cell][group]));
        let wins = schedule.ends.iter().zip(ends).filter(|((tiles, _), _)| *tiles == size);
        nearest = wins.fold(nearest, |nearest, (_, end)| nearest.or(end));
    }
    nearest
}

/// `Nearest` within one group, packed to suit vector lanes: the tiles missing above one bit for each rank.
#[derive(Clone, Copy)]
struct Near(u16);

const RANK_BITS: u16 = (1 << RANKS) - 1;
/// More tiles than any hand lacks, and small enough that adding two does not overflow.
const FAR: u16 = 31 << RANKS;

impl Number for Near {
    const ZERO: Near = Near(FAR);
    const ONE: Near = Near(0);
}

impl AddProduct for Near {
    #[inline(always)]
    fn add_product(&mut self, ways: &Near, factor: Near) {
        // The two have no rank in common, so one sum adds the costs and unites the ranks.
        let offer = ways.0 + factor.0;
        self.0 = if (offer ^ self.0) <= RANK_BITS { offer | self.0 } else { offer.min(self.0) };
    }
}

impl Number for Nearest {
    const ZERO: Nearest = Nearest::NONE;
    const ONE: Nearest = Nearest { missing: 0, kinds: 0 };
}

impl AddProduct for Nearest {
    fn add_product(&mut self, ways: &Nearest, factor: Nearest) {
        *self = self.or(Nearest {
            missing: ways.missing.saturating_add(factor.missing),
            kinds: ways.kinds | factor.kinds,
        });
    }
}
