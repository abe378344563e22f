//! The general path. A walk over the exact table decides a win. The outer loop over the same table finds the
//! nearest wins, with "add the costs" in place of a product and "keep the nearest" in place of a sum.

use super::{Ask, Nearest, Position};
use crate::{
    model::{form::Forms, layout::KINDS},
    outer::number::{AddProduct, Number},
    tiles::tile_set::TileSet,
};

/// The forms in which a hand with no wildcard wins.
pub fn forms(hand: &Position) -> Forms {
    let (sweep, counts) = (hand.sweep(), hand.packed.counts());
    let forms = sweep.table.forms_at(sweep.table.walk(sweep.start, &counts));
    let is_whole = hand.size == sweep.size && forms != Forms::NONE;
    if is_whole && hand.rules.can_use(TileSet::present(&counts) | hand.melds.kinds()) {
        forms
    } else {
        Forms::NONE
    }
}

/// The nearest wins of `forms`, among those that lack at most `most` tiles.
#[inline(never)]
pub fn nearest(hand: &Position, forms: Forms, ask: Ask, most: u8) -> Nearest {
    let (sweep, held) = (hand.sweep(), hand.packed.counts());
    let mut held_from = [0; KINDS + 1];
    (0..KINDS).rev().for_each(|kind| held_from[kind] = held_from[kind + 1] + held[kind]);
    let can_stay_near = |kind: usize, tiles: u8, near: Near| {
        near.unpacked().missing + (sweep.size - tiles).saturating_sub(held_from[kind]) <= most
    };

    let mut nearest = Nearest::NONE;
    for kinds in hand.rules.usable_kinds(hand.melds.kinds()) {
        let caps = hand.caps(kinds);
        let cost = |kind: usize, copies: u8| {
            let held = held[kind];
            let is_asked =
                if ask == Ask::Useful { copies > held } else { ask == Ask::Spare && copies < held };
            (copies <= caps[kind])
                .then(|| Near(u64::from(copies.saturating_sub(held)) << KINDS | u64::from(is_asked) << kind))
        };
        sweep.run(cost, can_stay_near, &mut |won, near| {
            if won.meets(forms) && near.unpacked().missing <= most {
                nearest = nearest.or(near.unpacked());
            }
        });
    }
    nearest
}

/// `Nearest` in one word, to spare the stack: the tiles missing above one bit for each kind.
#[derive(Clone, Copy)]
struct Near(u64);

impl Near {
    fn unpacked(self) -> Nearest {
        Nearest { missing: (self.0 >> KINDS) as u8, kinds: TileSet::from_bits(self.0).0 }
    }
}

impl Number for Near {
    const ZERO: Near = Near(u64::MAX);
    const ONE: Near = Near(0);
}

impl AddProduct for Near {
    #[inline(always)]
    fn add_product(&mut self, ways: &Near, factor: Near) {
        // The two have no kind in common, so one sum adds the costs and unites the kinds.
        let offer = ways.0 + factor.0;
        self.0 = if (offer ^ self.0) >> KINDS == 0 { offer | self.0 } else { offer.min(self.0) };
    }
}
