//! The wins that a hand can aim for, each stated as what the four groups must supply.

use crate::{
    Form, TileSet,
    model::layout::{GROUPS, KNITS, RANKS, SUITS, Start},
};

/// A form, with its void suit and its knitted lines decided.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub form: Form,
    /// The tiles that the groups' shares must add up to.
    pub tiles: u8,
    pub starts: [Start; GROUPS],
}

impl Goal {
    /// A quick lower bound on the tiles that a hand with these kinds lacks. It spares most knitted goals their walks.
    #[inline]
    pub fn least_missing(&self, held: TileSet) -> u8 {
        let optional = match self.form {
            Form::KnittedStraight => 0,
            Form::HonoursAndKnitted => 2,
            _ => return 0,
        };
        let line = |suit: usize| 0b001_001_001 << (RANKS * suit + self.starts[suit] as usize);
        let absent: u64 = (line(0) | line(1) | line(2)) & !held.0;
        (absent.count_ones() as u8).saturating_sub(optional)
    }

    /// The goals of `form` that have `size` concealed tiles and use only `kinds`.
    pub fn all(form: Form, size: u8, kinds: u64) -> impl Iterator<Item = Goal> {
        let knits: &[[u8; SUITS]] = if form.is_knitted() { &KNITS } else { &[[0; SUITS]] };
        knits.iter().filter_map(move |knit| {
            let starts = core::array::from_fn(|group| match Start::of(group, kinds) {
                Start::Suit => Start::LINES[usize::from(knit[group])],
                other => other,
            });
            Some(Goal { form, tiles: form.shared_tiles(size)?, starts })
        })
    }
}
