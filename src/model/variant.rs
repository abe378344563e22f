//! The forms with their suit letters and their shifts decided: only lists of real tiles are left.

use super::{KINDS, RANKS, SUITS};

pub struct Variants {
    pub all: &'static [Variant],
    /// For each target of the kernel: its variant, and the places of each part that no meld has taken.
    pub by_target: &'static [(u16, &'static [u8])],
}

pub struct Variant {
    pub form: u8,
    /// For each part, the shapes of its groups.
    pub parts: &'static [&'static [Shape]],
    /// The part of each place, in the order in which the form was written.
    pub written: &'static [u8],
    /// The most concealed copies of one kind.
    pub copies: u8,
    /// The least difference in rank between two concealed tiles of one suit.
    pub apart: u8,
    /// Whether a meld that a hand leaves unnamed may take a place in it.
    pub takes_unnamed: bool,
}

/// Tiles by their distance from the first, and the kinds that may be the first. A run is `[0, 1, 2]`.
pub struct Shape {
    pub offsets: &'static [u8],
    pub firsts: u64,
}

impl Variant {
    /// Whether these concealed tiles keep to `copies` and `apart`.
    pub(crate) fn allows(&self, counts: &[u8; KINDS]) -> bool {
        let is_crowded = |suit: &[u8]| {
            let tiles_from = |rank: usize| suit[rank..].iter().take(self.apart.into()).sum::<u8>();
            (0..RANKS).any(|rank| tiles_from(rank) > 1)
        };
        counts.iter().all(|&copies| copies <= self.copies)
            && !counts.chunks(RANKS).take(SUITS).any(is_crowded)
    }
}
