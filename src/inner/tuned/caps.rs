//! Called melds use up copies, which caps what a win can have of their kinds. The caps seldom change an answer, so
//! this starts from the answer without them, and proves what it can by asking the same tables again.

use crate::{
    inner::{Ask, Nearest, Position},
    model::layout::{COPIES, FIRST_HONOUR, SUITS, kinds_of},
    tiles::{packed::Packed, tile::Tile, tile_set::TileSet},
};

/// The answer within the caps, if a quick proof shows it, and otherwise the kinds that are in doubt. It holds for up
/// to four melds and a pair, out of two suits' worth of kinds or more.
#[inline(always)]
pub fn prove(hand: &Position, free: Nearest, ask: Ask) -> Result<Nearest, Doubts> {
    // Only the tiles near a called kind can force a win to add copies of it. These are the largest crowds that never
    // do, beside a triplet, a quad and a run. For useful tiles they leave room for a draw. They come from trying every suit.
    let limits = if ask == Ask::Useful { const { &limits(2, 0, 9) } } else { const { &limits(3, 1, 13) } };
    let (mut called, mut faults, mut in_sets) = (0, 0, 0);
    for meld in hand.melds.iter() {
        // One product puts each kind's crowd in a byte: four times its own copies, and those within two ranks.
        let weights = if meld.first().kind() < FIRST_HONOUR { 0x01_01_04_01_01 } else { 0x04_00_00 };
        let crowds = hand.packed.around(meld.first()).wrapping_mul(weights) >> 32;
        let (room, tops) = limits[meld.shape()];
        faults |= (crowds + room) & tops | called & meld.kinds();
        called |= meld.kinds();
        in_sets |= u64::from(!meld.is_run()) << meld.first().0;
    }
    // The last copy of a triplet is of use only in a run, which no honour has.
    let (kinds, doubts) = match ask {
        Ask::Useful if faults == 0 => {
            (free.kinds & !(in_sets & kinds_of(SUITS)), free.kinds & in_sets & !kinds_of(SUITS))
        }
        Ask::Useful if free.kinds & called == 0 => return Ok(free),
        _ if faults == 0 || free.missing == 0 => return Ok(free),
        _ => return Err(Doubts::all(free)),
    };
    let free = Nearest { kinds, ..free };
    if doubts == 0 { Ok(free) } else { Err(Doubts { free, kinds: doubts }) }
}

/// By shape: what makes a larger crowd reach the top bit of its byte, and those bits.
const fn limits(triplet: u64, quad: u64, run: u64) -> [(u64, u64); 4] {
    [
        (0x7f - triplet, 0x80),
        (0x7f - quad, 0x80),
        (0x7f - quad, 0x80),
        ((0x7f - run) * 0x01_01_01, 0x80_80_80),
    ]
}

/// The answer without the caps, and those of its kinds that the caps may take away.
#[derive(Clone, Copy)]
pub struct Doubts {
    pub free: Nearest,
    kinds: u64,
}

impl Doubts {
    pub fn all(free: Nearest) -> Doubts {
        Doubts { free, kinds: free.kinds }
    }
}

/// The nearest wins within the caps, if they are as near as without them and few questions show which they are.
#[inline]
pub fn settle(
    hand: &Position,
    Doubts { free, kinds: doubts }: Doubts,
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
    let mut kinds = free.kinds & !doubts;
    for tile in TileSet(doubts) {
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
