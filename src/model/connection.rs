//! The groups that a held tile could be in. They say how well it is connected to the rest of its hand.

use super::{HAND_SIZES, KINDS};

pub struct Connections {
    pub all: &'static [OpenGroups],
    /// By the kernel's row and for wins of 2, 5, 8 tiles and so on, an index into `all`.
    pub by_row: &'static [[u32; HAND_SIZES]],
}

/// The groups of two tiles or more that a hand still has places for, in any form.
pub struct OpenGroups {
    pub small: &'static [Partners],
    /// For each group of four tiles or more, the kind of each tile, in order.
    pub large: &'static [&'static [u8]],
}

/// A pair or a group of three, as one of its tiles sees it.
pub struct Partners {
    /// 1 for each kind that this tile may be, and otherwise 0.
    pub kinds: [u8; KINDS],
    /// How far each of the other two is from it, where tiles are numbered `KINDS * copy + kind`. A pair's second step is 0.
    pub steps: [i8; 2],
}
