//! The inner DP: questions about one hand.
//!
//! `general` puts them to the kernel, for any rules. `tuned` gives the same answers faster for melds and a pair, and
//! `path` chooses between the two. `caps` sees to the copies that called melds use up.

mod caps;
pub(crate) mod completions;
pub(crate) mod general;
mod path;
#[cfg(not(feature = "small"))]
mod tuned;

pub(crate) use crate::kernel::Ask;
use crate::{
    kernel::{Goal, NEVER, Row, class_of},
    model::{COPIES, Form, Forms, Goals, MOST_TILES, Variant, win_size},
    rules::Rules,
    tiles::{Counts, Melds, Packed, Tile, TileSet},
};

/// A hand as the tables see it, with its wild tiles taken out.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub rules: Rules,
    pub packed: Packed,
    pub melds: Melds,
    /// Concealed tiles, wildcards among them.
    pub size: u8,
    pub wildcards: u8,
}

impl Position {
    /// The concealed tiles of the wins that it aims for.
    #[inline]
    pub const fn win_size(&self) -> u8 {
        win_size(self.size)
    }

    #[inline]
    pub fn with_wild_tiles_out(mut self) -> Position {
        for &tile in self.rules.wild_pair().as_slice().as_flattened() {
            let copies = self.packed.copies(tile);
            self.packed.add(tile, -(copies as i8));
            self.wildcards += copies;
        }
        self
    }

    /// The kernel's row for its melds.
    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline)]
    pub fn row_number(&self) -> usize {
        row_number(self.rules, &self.melds)
    }

    pub fn row(&self) -> &'static Row {
        &self.rules.kernel().rows[self.row_number()]
    }

    /// Those of `goals` that its melds, its size and the void suit leave.
    #[inline(always)]
    pub fn goals<'a>(&self, goals: &'a Goals) -> impl Iterator<Item = &'a Goal> + use<'a> {
        let (size, may_lack) = (self.win_size(), self.may_lack());
        let of_row = goals.by_row[self.row_number()].iter().map(|&index| &goals.all[usize::from(index)]);
        let large_enough = of_row.take_while(move |goal| goal.size >= size);
        large_enough.filter(move |goal| goal.size == size && goal.void & !may_lack == 0)
    }

    /// Each variant that its melds and its size leave, with the places that are still to be filled in its parts.
    pub fn open_variants(&self) -> impl Iterator<Item = (&'static Variant, &'static [u8])> + Clone + use<> {
        let (variants, targets, size) = (self.rules.variants(), self.rules.kernel().targets, self.win_size());
        let of_row = self.row().targets.iter().map(|&index| usize::from(index));
        let open = of_row.filter(move |&it| targets[it].size == size).map(|it| variants.by_target[it]);
        open.map(|(variant, left)| (&variants.all[usize::from(variant)], left))
    }

    /// The kinds of each suit that its wins may lack.
    pub fn voids(&self) -> impl Iterator<Item = u64> + use<> {
        self.rules.voids(self.melds.kinds().0)
    }

    /// All of those kinds together.
    #[inline]
    fn may_lack(&self) -> u64 {
        if self.rules.takes_void() { self.voids().sum() } else { 0 }
    }

    /// The question of which wins it can reach by drawing from `unseen`, with at most `horizon` wildcards.
    #[cfg(feature = "alloc")]
    pub fn reach(&self, unseen: Counts, horizon: u8, uses_all: bool) -> crate::outer::reach::Question {
        let (table, start, size) = (self.rules.kernel(), self.row().start, self.win_size());
        let (caps, held) = (self.voids().map(|void| self.caps(void)).collect(), self.packed.counts());
        crate::outer::reach::Question { table, start, size, caps, held, unseen, horizon, uses_all }
    }

    /// The most copies of each kind that a win can have concealed, beside the called melds and without the kinds `void`.
    pub fn caps(&self, void: u64) -> Counts {
        let (usable, has_fifth_copy) = (TileSet(self.rules.kinds().0 & !void), self.rules.has_fifth_copy());
        let most = if has_fifth_copy { self.win_size() } else { COPIES };
        let mut caps: Counts =
            core::array::from_fn(|kind| if usable.contains(Tile(kind as u8)) { most } else { 0 });
        if !has_fifth_copy {
            self.melds.tiles().for_each(|tile| caps[tile.kind()] -= 1);
        }
        caps
    }

    /// Whether it wins in any of `forms`.
    fn is_win_as(&self, forms: Forms) -> bool {
        match self.wildcards {
            0 => general::forms(self).meets(forms),
            wildcards => self.nearest_within(forms, Ask::Nothing, wildcards).missing == wildcards,
        }
    }

    /// The forms in which it wins.
    pub fn forms(&self) -> Forms {
        match self.wildcards {
            _ if !self.is_win() => Forms::NONE,
            0 => general::forms(self),
            _ => self
                .rules
                .forms()
                .map(Form::number)
                .filter(|&form| self.is_win_as(Forms::only(form)))
                .collect(),
        }
    }

    #[inline(never)]
    fn one_discard_at_a_time(&self, found: &mut Discards, useful: impl Fn(&Position) -> Nearest) {
        for (tile, without) in TileSet::present(&self.packed.counts()).iter().zip(&mut found.each) {
            let mut rest = Position { size: self.size - 1, ..*self };
            rest.packed.add(tile, -1);
            let Nearest { missing, kinds } = useful(&rest);
            *without = Without { tile, missing, kinds };
            found.count += 1;
        }
    }
}

/// The kernel's row for melds that were checked when their hand was made.
#[cfg_attr(not(feature = "small"), inline(always))]
#[cfg_attr(feature = "small", inline)]
pub(crate) fn row_number(rules: Rules, melds: &Melds) -> usize {
    let (rows, shapes) = (rules.kernel().rows, rules.set().melds);
    melds.as_slice().iter().fold(rules.first_row(), |row, meld| {
        let class = class_of(shapes, meld.three(), meld.is_concealed());
        debug_assert!(class.is_some());
        rows[row].next[class.unwrap_or(0)].into()
    })
}

/// The nearest wins: how many tiles the hand lacks for them, and the kinds that were asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Nearest {
    pub missing: u8,
    pub kinds: u64,
}

impl Nearest {
    pub const NONE: Nearest = Nearest { missing: NEVER, kinds: 0 };

    /// The nearer of two, or both if they tie.
    #[cfg(not(feature = "small"))]
    #[inline]
    fn or(self, other: Nearest) -> Nearest {
        // A look-up takes no branch, which would often be mispredicted.
        let order = self.missing.cmp(&other.missing) as isize + 1;
        let kinds = [self.kinds, self.kinds | other.kinds, other.kinds][order as usize];
        Nearest { missing: self.missing.min(other.missing), kinds }
    }
}

/// A discard, with the tiles missing and the useful kinds once it is gone.
#[derive(Clone, Copy)]
pub(crate) struct Without {
    pub tile: Tile,
    pub missing: u8,
    pub kinds: u64,
}

/// Each kind that is held, in order.
#[derive(Clone)]
pub(crate) struct Discards {
    pub count: usize,
    pub each: [Without; MOST_TILES as usize],
}

impl Discards {
    pub const NONE: Discards =
        Discards { count: 0, each: [Without { tile: Tile(0), missing: 0, kinds: 0 }; MOST_TILES as usize] };
}
