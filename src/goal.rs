//! The wins that a hand can aim for, each stated as what the four groups must supply.

use crate::{
    Form,
    model::layout::{GROUPS, KNITS, SUITS, Start},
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
