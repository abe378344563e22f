//! What `small` has in place of `path`: every answer comes from the kernel.

use super::{Ask, Discards, Nearest, Position, general};
use crate::model::{form::Forms, layout::MOST_TILES};

impl Position {
    #[inline]
    pub fn nearest(&self, ask: Ask) -> Nearest {
        self.nearest_within(Forms::ALL, ask, MOST_TILES)
    }

    #[inline]
    pub fn nearest_within(&self, forms: Forms, ask: Ask, most: u8) -> Nearest {
        general::nearest(self, forms, ask, most)
    }

    pub fn each_discard(&self, found: &mut Discards) {
        self.one_discard_at_a_time(found);
    }

    pub fn is_win(&self) -> bool {
        self.is_win_as(Forms::ALL)
    }
}
