//! The ways to split a win into its melds, pairs and single tiles.

use core::fmt;

use crate::{
    Counts, Form, Hand, Meld, Tile, TileSet,
    completions::Completions,
    meld::Melds,
    model::layout::{KINDS, KNITS, is_on_knit},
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
    /// The tiles that are in no meld and no knitted straight.
    rest: Counts,
    knitted: TileSet,
    wildcards: Counts,
}

impl Split {
    /// Its form.
    pub const fn form(&self) -> Form {
        self.form
    }

    /// Its concealed runs and triplets, lowest first.
    pub fn melds(&self) -> &[Meld] {
        self.melds.as_slice()
    }

    /// The tile of each pair, in order. Four of a kind in seven pairs give their tile twice.
    pub fn pairs(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        Tile::each_copy(self.rest.map(|copies| copies / 2))
    }

    /// The tiles that are in no meld or pair: the knitted tiles, and the single orphans and honours.
    pub fn singles(&self) -> TileSet {
        TileSet(self.knitted.0 | TileSet::matching(&self.rest, |copies| copies == 1).0)
    }

    /// What the wildcards became, in order. These tiles are among those of the melds, pairs and singles.
    pub fn wildcards(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        Tile::each_copy(self.wildcards)
    }

    /// Takes the knitted tiles, the pair and the triplets out of `rest`, which must then be all runs.
    fn with_melds(mut self, knitted: TileSet, pair: Tile, triplets: u64) -> Option<Split> {
        let mut left = core::mem::replace(&mut self.rest, [0; KINDS]);
        let mut take = |tile: Tile| left[tile.kind()].checked_sub(1).map(|copies| left[tile.kind()] = copies);
        knitted.iter().chain([pair; 2]).try_for_each(&mut take)?;
        for tile in Tile::all() {
            if triplets & tile.bit() != 0 {
                [tile; 3].into_iter().try_for_each(&mut take)?;
                self.melds.push(Meld::triplet(tile))?;
            }
            while take(tile).is_some() {
                let run = Meld::run(tile)?;
                run.tiles().skip(1).try_for_each(&mut take)?;
                self.melds.push(run)?;
            }
        }
        self.rest[pair.kind()] = 2;
        Some(Split { knitted, ..self })
    }

    /// Every split of a win whose tiles are all in `rest`.
    fn all_ways(self) -> impl Iterator<Item = Split> {
        let with_at_least = |least: u8| TileSet::matching(&self.rest, |copies| copies >= least);
        let (pairs, triplets) = (with_at_least(2), with_at_least(3).0);
        let knits =
            KNITS.iter().map(|&knit| Tile::all().filter(|tile| is_on_knit(tile.kind(), knit)).collect());
        let knits = knits.filter(move |_| self.form == Form::KnittedStraight);
        let with_melds =
            knits.chain((self.form == Form::Standard).then(TileSet::default)).flat_map(move |knitted| {
                pairs.iter().flat_map(move |pair| {
                    subsets(triplets).filter_map(move |triplets| self.with_melds(knitted, pair, triplets))
                })
            });
        with_melds.chain((!self.form.has_melds()).then_some(self))
    }
}

fn subsets(set: u64) -> impl Iterator<Item = u64> {
    core::iter::successors(Some(0), move |&subset: &u64| {
        (subset != set).then(|| subset.wrapping_sub(set) & set)
    })
}

impl Hand {
    /// Every way to split the hand into a winning form, each once. A hand that does not win has none.
    ///
    /// The splits are made as they are asked for. With many wildcards there are millions.
    pub fn splits(&self) -> impl Iterator<Item = Split> + use<> {
        let (table, held) = (self.rules.wins, self.counts());
        let wins = || Completions::new(self.rules, held, self.caps(), self.wildcards, self.called_kinds());
        self.is_win().then(wins).into_iter().flatten().flat_map(move |win| {
            let wildcards = core::array::from_fn(|kind| win[kind] - held[kind]);
            table.forms_of(&win).iter().flat_map(move |form| {
                Split { form, melds: Melds::NONE, rest: win, knitted: TileSet(0), wildcards }.all_ways()
            })
        })
    }
}

/// Writes the singles, each meld and each pair as mpsz text, with spaces between.
impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = if self.singles().is_empty() { "" } else { " " };
        self.singles().fmt(f)?;
        for meld in self.melds() {
            write!(f, "{}{meld}", core::mem::replace(&mut gap, " "))?;
        }
        self.pairs()
            .try_for_each(|tile| write!(f, "{}{}{tile}", core::mem::replace(&mut gap, " "), tile.rank()))
    }
}
