//! A form with its suit letters and its shift decided: only lists of real tiles are left.

use super::{
    form::Form,
    layout::{KINDS, RANKS, SUITS},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Variant {
    pub form: Form,
    pub parts: &'static [Part],
    /// The most concealed copies of one kind, if the form says.
    pub copies: Option<u8>,
    /// The least difference in rank between two concealed tiles of one suit.
    pub apart: u8,
}

/// So many groups of tiles, each of one of these shapes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    /// The tiles in each group.
    pub size: u8,
    pub shapes: &'static [Shape],
    /// The melds that may be called into it, by their numbers.
    pub callable: u64,
    pub count: u8,
}

/// Tiles by their distance from the first, and the kinds that may be the first. A run is `[0, 1, 2]`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
        self.copies.is_none_or(|most| counts.iter().all(|&copies| copies <= most))
            && !counts.chunks(RANKS).take(SUITS).any(is_crowded)
    }
}
