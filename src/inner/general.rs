//! The general path: a hand as the kernel takes it. It serves any rules.

use super::{Ask, Nearest, Position};
use crate::{
    kernel::{Distance, Marked, Missing, Search},
    model::form::Forms,
    outer::room::{Blank, TO_SEARCH, with_room},
    tiles::{tile::Counts, tile_set::TileSet},
};

/// The forms in which a hand with no wildcard wins.
pub fn forms(hand: &Position) -> Forms {
    let (tables, counts) = (hand.rules.kernel(), hand.packed.counts());
    let forms = if hand.size == hand.win_size() { tables.walk(hand.row(), &counts) } else { 0 };
    let is_lacked = |void: u64| void == 0 || TileSet::present(&counts).0 & void == 0;
    let is_won = forms != 0 && hand.voids().any(is_lacked);
    if is_won { Forms(forms) } else { Forms::NONE }
}

/// The nearest wins of `forms`, among those that lack at most `most` tiles.
#[inline]
pub fn nearest(hand: &Position, forms: Forms, ask: Ask, most: u8) -> Nearest {
    let held = hand.packed.counts();
    let missing = search::<Missing>(hand, &held, forms, ask, most).missing();
    if ask == Ask::Nothing || missing > most {
        return Nearest { missing, kinds: 0 };
    }
    // Marks make each step slower, so they wait until the distance is known and can prune the search.
    Nearest { missing, kinds: search::<Marked>(hand, &held, forms, ask, missing).kinds() }
}

/// The same, if the hand held `held`. That may have a fifth copy.
#[inline(never)]
pub fn search<N: Distance + Blank>(hand: &Position, held: &Counts, forms: Forms, ask: Ask, most: u8) -> N {
    let (tables, mut nearest) = (hand.rules.kernel(), N::ZERO);
    for void in hand.voids() {
        let caps = &hand.caps(void);
        let search = Search { held, caps, row: hand.row(), size: hand.win_size(), forms: forms.0, ask };
        let (most, mut found) = (most.min(nearest.missing()), N::ZERO);
        with_room::<_, TO_SEARCH>(tables.room_to_search, &mut |room| {
            found = tables.nearest(&search, most, room)
        });
        nearest.add_product(&found, N::ONE);
    }
    nearest
}
