//! Called melds use up copies, which caps what a win can have of their kinds. The caps seldom change an answer, so
//! this starts from the answer without them, and proves what it can by asking the same tables again.

use crate::{
    inner::{Ask, Nearest, Position},
    model::layout::COPIES,
    tiles::{packed::Packed, tile::Tile, tile_set::TileSet},
};

/// A quick proof, for melds and a pair, that the answer `free` holds under the caps too.
#[inline(always)]
pub fn cannot_matter(hand: &Position, free: Nearest, ask: Ask) -> bool {
    match ask {
        Ask::Useful => free.kinds & hand.melds.kinds().0 == 0,
        _ => free.missing == 0,
    }
}

/// The nearest wins within the caps, if they are as near as `free` and few questions show which they are.
#[inline]
pub fn settle(
    hand: &Position,
    free: Nearest,
    ask: Ask,
    ignoring_caps: impl Fn(&Packed, Ask) -> Nearest,
) -> Option<Nearest> {
    let called =
        if ask == Ask::Useful { hand.melds.kinds() & TileSet(free.kinds) } else { hand.melds.kinds() };
    let mut search = Search { hand, called, ignoring_caps, questions_left: MOST_QUESTIONS };
    search.called =
        called.iter().filter(|&tile| search.passes_cap(&hand.packed, free.missing, tile)).collect();
    if search.called.is_empty() {
        return Some(free);
    }
    if ask != Ask::Useful && !search.steps_within(&hand.packed, free.missing, 0)? {
        return None;
    }
    let mut kinds = 0;
    for tile in TileSet(free.kinds) {
        let (mut changed, is_useful) = (hand.packed, ask == Ask::Useful);
        if !is_useful || search.room(&changed, tile) > 0 {
            changed.add(tile, if is_useful { 1 } else { -1 });
            kinds |=
                u64::from(search.stays_within(&changed, free.missing - u8::from(is_useful), 0)?) << tile.0;
        }
    }
    (ask != Ask::Useful || kinds != 0).then_some(Nearest { kinds, ..free })
}

/// About as much work as the general path would be.
const MOST_QUESTIONS: u8 = 100;

struct Search<'a, F> {
    hand: &'a Position,
    /// The kinds whose caps a nearest win may pass.
    called: TileSet,
    ignoring_caps: F,
    questions_left: u8,
}

impl<F: Fn(&Packed, Ask) -> Nearest> Search<'_, F> {
    #[inline]
    fn room(&self, packed: &Packed, tile: Tile) -> u8 {
        COPIES - self.hand.melds.copies(tile) - packed.copies(tile)
    }

    /// A nearest win passes a cap exactly when each copy up to that one brings the hand a step closer.
    #[inline]
    fn passes_cap(&self, packed: &Packed, missing: u8, tile: Tile) -> bool {
        let (mut raised, added) = (*packed, self.room(packed, tile) + 1);
        raised.add(tile, added as i8);
        added <= missing && (self.ignoring_caps)(&raised, Ask::Nothing).missing + added == missing
    }

    /// Whether some nearest win stays within the caps. Only one that adds no kind before `first` must be found.
    fn stays_within(&mut self, packed: &Packed, missing: u8, first: u8) -> Option<bool> {
        if self.called.iter().any(|tile| self.passes_cap(packed, missing, tile)) {
            return self.steps_within(packed, missing, first);
        }
        Some(true)
    }

    /// The same, by trying each useful tile in turn.
    fn steps_within(&mut self, packed: &Packed, missing: u8, first: u8) -> Option<bool> {
        self.questions_left = self.questions_left.checked_sub(1)?;
        for tile in TileSet((self.ignoring_caps)(packed, Ask::Useful).kinds >> first << first) {
            if self.room(packed, tile) > 0 {
                let mut raised = *packed;
                raised.add(tile, 1);
                if self.stays_within(&raised, missing - 1, tile.0)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }
}
