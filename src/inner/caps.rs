//! Called melds use up copies, which *caps* what a win can have of their kinds. The tables give the *free* answer, which
//! ignores that. It stands if some of its nearest wins stay within the caps, and this looks for one.
//!
//! It rests on one fact, which holds for any form: a nearest win has some tiles that the hand lacks exactly if adding
//! them brings the hand as many steps closer. So it only asks for the free answers of other hands.
//!
//! Take `245p55z[3333p]`, which freely lacks one tile: a 3p or a 6p. A 3p passes its cap, so that kind is *at risk*. A 6p
//! has room, and leaves nothing at risk. So the distance stands, and only the 6p is useful.

use super::{Ask, Nearest, Position};
use crate::{
    model::{COPIES, KINDS},
    tiles::{Counts, Packed, Tile, TileSet},
};

/// About as much work as the slow walk would be.
const MOST_STEPS: u8 = 100;

/// The nearest wins within the caps, if they are as near as the free ones and few steps show that.
#[inline]
pub fn confirm(
    hand: &Position,
    free: Nearest,
    ask: Ask,
    ask_free: impl Fn(&Packed, Ask) -> Nearest,
) -> Option<Nearest> {
    // No nearest win adds a kind that is not useful.
    let suspects =
        if ask == Ask::Useful { hand.melds.kinds() & TileSet(free.kinds) } else { hand.melds.kinds() };
    if suspects.is_empty() {
        return Some(free);
    }
    let mut caps = [COPIES; KINDS];
    hand.melds.tiles().for_each(|tile| caps[tile.kind()] -= 1);
    let mut search = Search { caps: &caps, at_risk: suspects, ask_free, steps_left: MOST_STEPS };
    search.at_risk =
        suspects.iter().filter(|&tile| search.passes_cap(&hand.packed, free.missing, tile)).collect();
    if search.at_risk.is_empty() {
        return Some(free);
    } else if ask == Ask::Nothing {
        return search.can_add_one(&hand.packed, free.missing, Tile(0))?.then_some(free);
    }
    let mut kinds = 0;
    for tile in TileSet(free.kinds) {
        let stays = match ask {
            Ask::Useful => search.can_add(&hand.packed, free.missing, tile, Tile(0))?,
            _ => search.can_win(&changed(&hand.packed, tile, -1), free.missing, Tile(0))?,
        };
        kinds |= u64::from(stays) << tile.0;
    }
    // Any kind that stays shows that the distance does.
    (kinds != 0).then_some(Nearest { kinds, ..free })
}

/// Its questions are about `held`, which freely lacks `missing` tiles. They give `None` once the steps have run out.
/// Tiles are added in order, so that no set of them is tried twice: none of the later ones comes before `first`.
struct Search<'a, F> {
    caps: &'a Counts,
    /// The kinds whose caps some nearest win of the hand passes.
    at_risk: TileSet,
    ask_free: F,
    steps_left: u8,
}

impl<F: Fn(&Packed, Ask) -> Nearest> Search<'_, F> {
    /// How many copies of `tile` a win may add.
    #[inline]
    fn room(&self, held: &Packed, tile: Tile) -> u8 {
        self.caps[tile.kind()] - held.copies(tile)
    }

    /// Whether some nearest win has one copy more of `tile` than there is room for.
    #[inline]
    fn passes_cap(&self, held: &Packed, missing: u8, tile: Tile) -> bool {
        let added = self.room(held, tile) + 1;
        added <= missing
            && (self.ask_free)(&changed(held, tile, added as i8), Ask::Nothing).missing == missing - added
    }

    /// Whether some nearest win stays within the caps.
    fn can_win(&mut self, held: &Packed, missing: u8, first: Tile) -> Option<bool> {
        let is_at_risk = self.at_risk.iter().any(|tile| self.passes_cap(held, missing, tile));
        if is_at_risk { self.can_add_one(held, missing, first) } else { Some(true) }
    }

    /// The same, by trying each useful tile in turn.
    fn can_add_one(&mut self, held: &Packed, missing: u8, first: Tile) -> Option<bool> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        for tile in TileSet((self.ask_free)(held, Ask::Useful).kinds).iter().filter(|&tile| tile >= first) {
            if self.can_add(held, missing, tile, tile)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Whether such a win adds the useful `tile`.
    fn can_add(&mut self, held: &Packed, missing: u8, tile: Tile, first: Tile) -> Option<bool> {
        Some(self.room(held, tile) > 0 && self.can_win(&changed(held, tile, 1), missing - 1, first)?)
    }
}

#[inline]
fn changed(held: &Packed, tile: Tile, copies: i8) -> Packed {
    let mut changed = *held;
    changed.add(tile, copies);
    changed
}
