//! Called melds use up copies, which *caps* what a win can have of their kinds. The caps seldom change an answer, so
//! this starts from the *free* answer, which ignores them.
//!
//! Take `24p55z[3333p]`. Freely it lacks one tile, the 3p. `prove` gives up, since held tiles crowd the quad. `settle`
//! finds that the one nearest win passes the cap of 3p, so the kernel must search. With `24m` in place of `24p`, nothing
//! is near the quad, and `prove` lets the free answer stand.

use crate::{
    inner::{Ask, Nearest, Position},
    model::layout::{COPIES, SUITS, kinds_of},
    tiles::{meld::Meld, packed::Packed, tile::Tile, tile_set::TileSet},
};

/// Only the tiles near a called kind can force a win to add copies of it. A kind's *crowd* is four times its own
/// concealed copies, and the tiles within two ranks of it. These are the largest that never force any.
#[derive(Clone, Copy)]
struct Limits {
    triplet: u8,
    quad: u8,
    run: u8,
}

/// `the_limits_are_the_largest_that_hold` proves them, on every suit.
const LIMITS: Limits = Limits { triplet: 3, quad: 1, run: 13 };
/// With room for one more tile. Another copy of a run's kind adds 4. That of a triplet is left in doubt.
const BEFORE_A_DRAW: Limits =
    Limits { triplet: LIMITS.triplet - 1, quad: LIMITS.quad - 1, run: LIMITS.run - 4 };

/// The crowds of a meld's kinds are bytes of one word, its first kind lowest. Adding `slack` sets one of `tops` exactly
/// if a crowd is past its limit.
#[derive(Clone, Copy)]
struct Gauge {
    slack: u64,
    tops: u64,
}

impl Limits {
    /// By `Meld::sort`.
    const fn gauges(self) -> [Gauge; 4] {
        const fn gauge(limit: u8, bytes: u64) -> Gauge {
            Gauge { slack: (0x7f - limit as u64) * bytes, tops: 0x80 * bytes }
        }
        [gauge(self.triplet, 1), gauge(self.quad, 1), gauge(self.quad, 1), gauge(self.run, 0x01_01_01)]
    }
}

impl Gauge {
    /// Not 0 if the tiles crowd `meld`. A neighbouring suit may count too, which only errs on the safe side.
    #[inline(always)]
    fn excess(self, packed: &Packed, meld: Meld) -> u64 {
        // As bytes, the product is the sliding sum of the counts with these weights.
        let weights = if meld.first().is_honour() { 0x00_00_04_00_00 } else { 0x01_01_04_01_01 };
        let crowds = packed.around(meld.first()).wrapping_mul(weights) >> 32;
        (crowds + self.slack) & self.tops
    }
}

/// The answer within the caps, if no meld is crowded, and otherwise the kinds that are in doubt. It holds for up to
/// four melds and a pair, in a rule set that is roomy.
#[inline(always)]
pub fn prove(hand: &Position, free: Nearest, ask: Ask) -> Result<Nearest, Doubts> {
    let gauges =
        if ask == Ask::Useful { const { &BEFORE_A_DRAW.gauges() } } else { const { &LIMITS.gauges() } };
    let (mut called, mut in_sets, mut trouble) = (0, 0, 0);
    for meld in hand.melds.up_to_four() {
        // The limits are not proved for melds that share a kind.
        trouble |= gauges[meld.sort()].excess(&hand.packed, meld) | called & meld.usual_kinds();
        called |= meld.usual_kinds();
        in_sets |= u64::from(!meld.is_run()) << meld.first().0;
    }
    if ask == Ask::Useful && trouble == 0 {
        // The last copy of a triplet is of use only in a run, which no honour has.
        let free = Nearest { kinds: free.kinds & !(in_sets & kinds_of(SUITS)), ..free };
        let kinds = free.kinds & in_sets;
        return if kinds == 0 { Ok(free) } else { Err(Doubts { free, kinds }) };
    }
    let adds_no_called_kind = free.missing == 0 || ask == Ask::Useful && free.kinds & called == 0;
    if trouble == 0 || adds_no_called_kind { Ok(free) } else { Err(Doubts::all(free)) }
}

/// The free answer, and those of its kinds that the caps may take away.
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

/// The nearest wins within the caps, if they are as near as the free ones and few questions show which they are. It
/// rests on no fact about any form: it only asks for the free answers of other hands.
#[inline]
pub fn settle(
    hand: &Position,
    Doubts { free, kinds: doubts }: Doubts,
    ask: Ask,
    ask_free: impl Fn(&Packed, Ask) -> Nearest,
) -> Option<Nearest> {
    let is_useful = ask == Ask::Useful;
    let may_be_added = if is_useful { hand.melds.kinds() & TileSet(free.kinds) } else { hand.melds.kinds() };
    let mut search = Search { hand, at_risk: may_be_added, ask_free, questions_left: MOST_QUESTIONS };
    search.at_risk =
        may_be_added.iter().filter(|&tile| search.passes_cap(&hand.packed, free.missing, tile)).collect();
    if search.at_risk.is_empty() {
        return Some(free);
    }
    // A useful kind that stays shows that the distance does. Any other question must show that first.
    if !is_useful && !search.steps_within(&hand.packed, free.missing, Tile(0))? {
        return None;
    }
    let mut kinds = free.kinds & !doubts;
    for tile in TileSet(doubts) {
        if !is_useful || search.room(&hand.packed, tile) > 0 {
            let mut changed = hand.packed;
            changed.add(tile, if is_useful { 1 } else { -1 });
            kinds |= u64::from(search.stays_within(&changed, free.missing - u8::from(is_useful), Tile(0))?)
                << tile.0;
        }
    }
    (!is_useful || kinds != 0).then_some(Nearest { kinds, ..free })
}

/// About as much work as the kernel's search would be.
const MOST_QUESTIONS: u8 = 100;

struct Search<'a, F> {
    hand: &'a Position,
    /// The kinds whose caps some nearest win passes.
    at_risk: TileSet,
    ask_free: F,
    questions_left: u8,
}

impl<F: Fn(&Packed, Ask) -> Nearest> Search<'_, F> {
    /// How many copies of `tile` a win may add.
    #[inline]
    fn room(&self, packed: &Packed, tile: Tile) -> u8 {
        COPIES - self.hand.melds.copies(tile) - packed.copies(tile)
    }

    /// A nearest win passes a cap exactly when each copy up to that one brings the hand a step closer.
    #[inline]
    fn passes_cap(&self, packed: &Packed, missing: u8, tile: Tile) -> bool {
        let (mut raised, added) = (*packed, self.room(packed, tile) + 1);
        raised.add(tile, added as i8);
        added <= missing && (self.ask_free)(&raised, Ask::Nothing).missing == missing - added
    }

    /// Whether some nearest win stays within the caps, or `None` if that takes too many questions. Only a win that adds
    /// no kind before `first` must be found.
    fn stays_within(&mut self, packed: &Packed, missing: u8, first: Tile) -> Option<bool> {
        let is_at_risk = self.at_risk.iter().any(|tile| self.passes_cap(packed, missing, tile));
        if is_at_risk { self.steps_within(packed, missing, first) } else { Some(true) }
    }

    /// The same, by trying each useful tile in turn.
    fn steps_within(&mut self, packed: &Packed, missing: u8, first: Tile) -> Option<bool> {
        self.questions_left = self.questions_left.checked_sub(1)?;
        for tile in TileSet((self.ask_free)(packed, Ask::Useful).kinds >> first.0 << first.0) {
            if self.room(packed, tile) > 0 {
                let mut raised = *packed;
                raised.add(tile, 1);
                if self.stays_within(&raised, missing - 1, tile)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }
}

#[cfg(test)]
mod tests;
