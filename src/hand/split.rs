//! The ways to split a win into its melds, pairs and single tiles.

use core::{cmp::Reverse, fmt};

use super::Hand;
use crate::{
    inner::{Position, completions::Completions},
    model::{
        form::{Form, Forms},
        layout::{KINDS, MOST_TILES},
        variant::Variant,
    },
    tiles::{
        meld::{MOST_MELDS, Meld, Melds},
        pad::padded,
        tile::{Counts, Tile, write_mpsz},
        tile_set::TileSet,
    },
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
    melds: Melds,
    triples: [Option<[Tile; 3]>; MOST_MELDS],
    pairs: Counts,
    singles: TileSet,
    wildcards: Counts,
    groups: Groups,
}

/// The tiles of some groups, end to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Groups {
    tiles: [Tile; PLACES],
    /// The tiles in each group, and then zeros.
    sizes: [u8; PLACES],
}

const PLACES: usize = MOST_TILES as usize;

/// A group that has a place in a part.
#[derive(Clone, Copy)]
struct Placed {
    part: u8,
    first: u8,
    offsets: &'static [u8],
}

impl Groups {
    const NONE: Groups = Groups { tiles: [Tile(0); PLACES], sizes: [0; PLACES] };

    /// In the order of the form's places. `placed` must be in the order of its tiles within each part.
    fn of(variant: &Variant, placed: &[Placed]) -> Groups {
        let (mut groups, mut tiles, mut taken) = (Groups::NONE, 0, [0; PLACES]);
        let in_order = variant.written.iter().filter_map(|&part| {
            taken[usize::from(part)] += 1;
            placed.iter().filter(|group| group.part == part).nth(taken[usize::from(part)] - 1)
        });
        for (size, group) in groups.sizes.iter_mut().zip(in_order) {
            *size = group.offsets.len() as u8;
            for offset in group.offsets {
                groups.tiles[tiles] = Tile(group.first + offset);
                tiles += 1;
            }
        }
        groups
    }
}

impl Split {
    /// Its form.
    pub const fn form(&self) -> Form {
        self.form
    }

    /// The form's own groups, in the order of its parts. Each is the tiles that fill one place, so thirteen orphans are
    /// a group of thirteen and a single. The methods below sort the same tiles by what they look like.
    pub fn groups(&self) -> impl Iterator<Item = &[Tile]> + Clone {
        self.groups.sizes.iter().take_while(|&&size| size > 0).scan(&self.groups.tiles[..], |rest, &size| {
            let group;
            (group, *rest) = rest.split_at(size.into());
            Some(group)
        })
    }

    /// Its concealed runs and triplets, lowest first.
    pub fn melds(&self) -> &[Meld] {
        self.melds.as_slice()
    }

    /// Its groups of three that a rule file wrote out and that are no run or triplet, such as `123z`.
    pub fn triples(&self) -> impl Iterator<Item = [Tile; 3]> + Clone + use<> {
        self.triples.into_iter().flatten()
    }

    /// The tile of each pair, in order. Four of a kind in seven pairs give their tile twice.
    pub fn pairs(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        Tile::each_copy(self.pairs)
    }

    /// The tiles that are in no meld or pair: the knitted tiles, and the single orphans and honours.
    pub fn singles(&self) -> TileSet {
        self.singles
    }

    /// What the wildcards became, in order. These tiles are among those of the melds, triples, pairs and singles.
    pub fn wildcards(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        Tile::each_copy(self.wildcards)
    }

    /// The splits of one win in one form come in this order.
    fn key(&self) -> impl Ord + use<> {
        let triplets: TileSet =
            self.melds().iter().filter(|meld| !meld.is_run()).map(|meld| meld.first()).collect();
        (Reverse(self.pairs), triplets.0, self.melds, self.triples, self.singles.0)
    }

    /// Adds a group. Tiles that are in no group of three and no pair are singles, or a pair where two are alike.
    fn with(mut self, first: Tile, offsets: &[u8]) -> Split {
        let tile = |offset: u8| Tile(first.0 + offset);
        match (offsets, Meld::run(first)) {
            ([0, 0], _) => self.pairs[first.kind()] += 1,
            ([0, 0, 0], _) => _ = self.melds.push(Meld::triplet(first)),
            ([0, 1, 2], Some(run)) => _ = self.melds.push(run),
            (&[_, b, c], _) => self.triples[self.triples().count()] = Some([first, tile(b), tile(c)]),
            _ => offsets.iter().map(|&offset| tile(offset)).for_each(|tile| {
                self.pairs[tile.kind()] += u8::from(self.singles.contains(tile));
                self.singles.0 ^= tile.bit();
            }),
        }
        self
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
    visit: &'a mut dyn FnMut(Split, &[Placed]),
}

impl Divider<'_> {
    /// Groups that begin at one kind are taken in the order of their shapes, so none before `since` is tried.
    fn divide(&mut self, mut split: Split, groups: usize, since: (usize, usize)) {
        let Some(kind) = (since.0..KINDS).find(|&kind| self.tiles[kind] > 0) else {
            split.melds.as_mut_slice().sort_unstable();
            split.triples.sort_unstable_by_key(|triple| (triple.is_none(), *triple));
            return (self.visit)(split, &self.placed[..groups]);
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
                self.divide(split.with(Tile(kind as u8), shape.offsets), groups + 1, (kind, index));
            }
            (self.tiles, self.left) = before;
        }
    }
}

impl Hand {
    /// Every way to split the hand into a winning form, each once. A hand that does not win has none.
    /// Two ways that differ in nothing but [`Split::groups`] are one.
    ///
    /// The splits are made as they are asked for. With many wildcards there are millions.
    pub fn splits(&self) -> impl Iterator<Item = Split> + use<> {
        const DEAD_ENDS: usize = if cfg!(feature = "small") { 256 } else { 1024 };
        let (position, held, rules) = (self.position(), self.position().packed.counts(), self.rules);
        let wins = || Completions::<DEAD_ENDS>::new(&position, position.caps(0));
        self.is_win().then(wins).into_iter().flatten().flat_map(move |win| {
            let wildcards = core::array::from_fn(|kind| win[kind] - held[kind]);
            rules.forms_among(Forms(rules.kernel().walk(position.row(), &win))).flat_map(move |form| {
                let (melds, triples, singles) = (Melds::NONE, [None; MOST_MELDS], TileSet(0));
                let empty = Split {
                    form,
                    melds,
                    triples,
                    pairs: [0; KINDS],
                    singles,
                    wildcards,
                    groups: Groups::NONE,
                };
                let mut last = None;
                core::iter::from_fn(move || {
                    last = split_after(&position, last, &win, empty);
                    last
                })
                .fuse()
            })
        })
    }
}

/// The next split in order. Several variants, or several parts, can give the same one.
fn split_after(hand: &Position, last: Option<Split>, win: &Counts, empty: Split) -> Option<Split> {
    let mut next: Option<Split> = None;
    for (variant, places) in
        hand.open_variants().filter(|(it, _)| it.form == empty.form.number() && it.allows(win))
    {
        let visit = &mut |split: Split, placed: &[Placed]| {
            if last.is_none_or(|last| last.key() < split.key())
                && next.is_none_or(|next| split.key() < next.key())
            {
                next = Some(Split { groups: Groups::of(variant, placed), ..split });
            }
        };
        let left = core::array::from_fn(|part| places.get(part).copied().unwrap_or(0));
        let placed = [Placed { part: 0, first: 0, offsets: &[] }; PLACES];
        Divider { variant, tiles: *win, left, placed, visit }.divide(empty, 0, (0, 0));
    }
    next
}

/// Writes the singles, each meld and each pair as mpsz text, with spaces between. Three singles stand apart.
impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            let mut gap = "";
            let mut group = |tiles: &mut dyn Iterator<Item = Tile>| {
                f.write_str(core::mem::replace(&mut gap, " "))?;
                write_mpsz(f, tiles)
            };
            match self.singles.len() {
                0 => {}
                // Together they would read as a group of three.
                3 => self.singles.iter().try_for_each(|tile| group(&mut [tile].into_iter()))?,
                _ => group(&mut self.singles.iter())?,
            }
            self.melds().iter().try_for_each(|meld| group(&mut meld.tiles()))?;
            self.triples().try_for_each(|tiles| group(&mut tiles.into_iter()))?;
            self.pairs().try_for_each(|tile| group(&mut [tile; 2].into_iter()))
        })
    }
}
