//! The ways to split a win into the groups of its form.

use core::{cmp::Reverse, fmt};

use super::Hand;
use crate::{
    inner::{Position, completions::Completions},
    model::{Form, Forms, KINDS, MOST_TILES, Variant},
    tiles::{Counts, Tile, padded, write_mpsz},
};

/// One way to read the concealed tiles of a win. The called melds are in [`Hand::melds`].
///
/// ```
/// use hupai::{Hand, Rules};
///
/// let hand = Hand::parse(Rules::RIICHI, "111222333m55z")?;
/// let splits: Vec<String> = hand.splits().map(|split| split.to_string()).collect();
/// assert_eq!(splits, ["123m 123m 123m 55z", "111m 222m 333m 55z"]);
/// # Ok::<(), hupai::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Split {
    form: Form,
    /// The tiles of its groups, end to end.
    tiles: [Tile; PLACES],
    /// The tiles in each group, and then zeros.
    sizes: [u8; PLACES],
    wildcards: Counts,
}

const PLACES: usize = MOST_TILES as usize;

impl Split {
    /// Its form.
    pub const fn form(&self) -> Form {
        self.form
    }

    /// The form's own groups, in the order of its parts. Each is the tiles that fill one place, so thirteen orphans are
    /// a group of thirteen and a single.
    pub fn groups(&self) -> impl Iterator<Item = &[Tile]> + Clone {
        self.sizes.iter().take_while(|&&size| size > 0).scan(&self.tiles[..], |rest, &size| {
            let group;
            (group, *rest) = rest.split_at(size.into());
            Some(group)
        })
    }

    /// What the wildcards became, in order. These tiles are among those of the groups.
    pub fn wildcards(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        Tile::each_copy(self.wildcards)
    }

    /// With these groups, in the order of the form's places.
    fn with_groups(mut self, variant: &Variant, placed: &[Placed]) -> Split {
        let (mut tiles, mut taken) = (self.tiles.iter_mut(), [0; PLACES]);
        let in_order = variant.written.iter().filter_map(|&part| {
            taken[usize::from(part)] += 1;
            placed.iter().filter(|group| group.part == part).nth(taken[usize::from(part)] - 1)
        });
        for (size, group) in self.sizes.iter_mut().zip(in_order) {
            *size = group.offsets.len() as u8;
            group
                .offsets
                .iter()
                .zip(&mut tiles)
                .for_each(|(offset, tile)| *tile = Tile(group.first + offset));
        }
        self
    }
}

/// A group that has a place in a part.
#[derive(Clone, Copy)]
struct Placed {
    part: u8,
    first: u8,
    offsets: &'static [u8],
}

/// Orders the splits of one win in one form: the lowest pairs first, and runs before triplets. Splits with the same
/// groups have the same key, whichever parts those fill.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Key {
    pairs: Reverse<Counts>,
    triplets: u64,
    groups: [(u8, &'static [u8]); PLACES],
}

impl Key {
    fn of(placed: &[Placed]) -> Key {
        let mut key = Key { pairs: Reverse([0; KINDS]), triplets: 0, groups: [(u8::MAX, &[]); PLACES] };
        for (&Placed { first, offsets, .. }, group) in placed.iter().zip(&mut key.groups) {
            key.pairs.0[usize::from(first)] += u8::from(offsets == [0, 0]);
            key.triplets |= u64::from(offsets == [0, 0, 0]) << first;
            *group = (first, offsets);
        }
        key.groups.sort_unstable();
        key
    }
}

/// Divides a win into the parts of one variant. The lowest tile that is left must always begin a group.
struct Divider<'a> {
    variant: &'a Variant,
    tiles: Counts,
    /// The places left in each part.
    left: [u8; PLACES],
    /// The groups so far, and then stale ones.
    placed: [Placed; PLACES],
    visit: &'a mut dyn FnMut(&[Placed]),
}

impl Divider<'_> {
    /// Groups that begin at one kind are taken in the order of their shapes, so none before `since` is tried.
    fn divide(&mut self, groups: usize, since: (usize, usize)) {
        let Some(kind) = (since.0..KINDS).find(|&kind| self.tiles[kind] > 0) else {
            return (self.visit)(&self.placed[..groups]);
        };
        let parts = self.variant.parts.iter().enumerate();
        let shapes = parts.flat_map(|(part, it)| it.iter().map(move |shape| (part, shape))).enumerate();
        for (index, (part, shape)) in
            shapes.filter(|&(index, (_, it))| (kind, index) >= since && it.firsts >> kind & 1 == 1)
        {
            let before = (self.tiles, self.left);
            let take = |count: &mut u8| count.checked_sub(1).map(|less| *count = less).is_some();
            if take(&mut self.left[part])
                && shape.offsets.iter().all(|&it| take(&mut self.tiles[kind + usize::from(it)]))
            {
                self.placed[groups] = Placed { part: part as u8, first: kind as u8, offsets: shape.offsets };
                self.divide(groups + 1, (kind, index));
            }
            (self.tiles, self.left) = before;
        }
    }
}

impl Hand {
    /// Every way to split the hand into a winning form, each once. A hand that does not win has none.
    /// Two ways that have the same groups in another order are one.
    ///
    /// The splits are made as they are asked for. With many wildcards there are millions.
    pub fn splits(&self) -> impl Iterator<Item = Split> + use<> {
        const DEAD_ENDS: usize = if cfg!(feature = "small") { 256 } else { 1024 };
        let (position, held, rules) = (self.position(), self.position().packed.counts(), self.rules);
        let wins = || Completions::<DEAD_ENDS>::new(&position, position.caps(0));
        self.is_win().then(wins).into_iter().flatten().flat_map(move |win| {
            let wildcards = core::array::from_fn(|kind| win[kind] - held[kind]);
            rules.forms_among(Forms(rules.kernel().walk(position.row(), &win))).flat_map(move |form| {
                let empty = Split { form, tiles: [Tile(0); PLACES], sizes: [0; PLACES], wildcards };
                let after = move |last: Option<&Key>| split_after(&position, last, &win, empty);
                core::iter::successors(after(None), move |(last, _)| after(Some(last)))
                    .map(|(_, split)| split)
            })
        })
    }
}

/// The next split in order. Several variants, or several parts, can give the same one.
fn split_after(hand: &Position, last: Option<&Key>, win: &Counts, empty: Split) -> Option<(Key, Split)> {
    let mut next: Option<(Key, Split)> = None;
    for (variant, places) in
        hand.open_variants().filter(|(it, _)| it.form == empty.form.number() && it.allows(win))
    {
        let visit = &mut |placed: &[Placed]| {
            let key = Key::of(placed);
            if last.is_none_or(|last| *last < key) && next.as_ref().is_none_or(|next| key < next.0) {
                next = Some((key, empty.with_groups(variant, placed)));
            }
        };
        let left = core::array::from_fn(|part| places.get(part).copied().unwrap_or(0));
        let placed = [Placed { part: 0, first: 0, offsets: &[] }; PLACES];
        Divider { variant, tiles: *win, left, placed, visit }.divide(0, (0, 0));
    }
    next
}

/// Writes each group as mpsz text, with spaces between.
impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            let mut gap = "";
            self.groups().try_for_each(|group| {
                f.write_str(core::mem::replace(&mut gap, " "))?;
                write_mpsz(f, group.iter().copied())
            })
        })
    }
}
