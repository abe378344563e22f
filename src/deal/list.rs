//! Lists the winning patterns of a deal.

use super::Deal;
use crate::{
    hand::Hand,
    inner::{Ask, Position, completions::Completions},
    model::{KINDS, MOST_TILES},
    tiles::{Counts, Tile, TileSet},
};

impl Deal {
    /// Each winning pattern once, in constant memory.
    pub fn winning_hands(&self) -> impl Iterator<Item = Hand> + Clone + use<> {
        const DEAD_ENDS: usize = if cfg!(feature = "small") { 512 } else { 8192 };
        let (deal, rules, is_wild) = (*self, self.rules, !self.rules.wild().is_empty());
        let usable = rules.voids(TileSet::present(&self.held).0).fold(0, |all, void| all | !void);
        let caps =
            core::array::from_fn(|kind| (self.held[kind] + self.unseen[kind]) * (usable >> kind & 1) as u8);
        let mut plain = (!is_wild).then(|| Completions::<DEAD_ENDS>::new(&self.position(), caps));
        let mut wild = self.wild_draws().filter(move |_| is_wild).flat_map(move |wild| {
            TameDraws::new(&deal, deal.draws - wild.tiles).map(move |tame| deal.filled(&tame, &wild.counts))
        });
        core::iter::from_fn(move || match &mut plain {
            Some(wins) => wins.next().map(|counts| Hand::dealt(rules, &counts)),
            None => wild.next(),
        })
    }
}

/// The ways to draw so many tame tiles that are all part of one win with the held ones. While tiles are part of a
/// win, those that may join them are the useful ones. They are added in order, depth first.
#[derive(Clone)]
struct TameDraws {
    position: Position,
    unseen: Counts,
    drawn: Counts,
    draws: usize,
    /// For each tile drawn so far, that tile and the kinds that are still to be tried in its place.
    trail: [(Tile, TileSet); MOST_TILES as usize],
    /// `None` once the search is over.
    depth: Option<usize>,
}

impl TameDraws {
    fn new(deal: &Deal, draws: u8) -> TameDraws {
        let (position, unseen) = (deal.position().with_wild_tiles_out(), deal.rules.tame(deal.unseen));
        let depth = (position.nearest(Ask::Nothing).missing == position.wildcards).then_some(0);
        let trail = [(Tile(0), TileSet(0)); MOST_TILES as usize];
        let mut search = TameDraws { position, unseen, drawn: [0; KINDS], draws: draws.into(), trail, depth };
        search.trail[0].1 = search.candidates(Tile(0), search.draws);
        search
    }

    /// The kinds from `first` on that can be drawn next, if they have copies enough for the `draws` that are left.
    fn candidates(&self, first: Tile, draws: usize) -> TileSet {
        let live = |tile: &Tile| usize::from(self.unseen[tile.kind()] - self.drawn[tile.kind()]);
        let useful = TileSet(self.position.nearest(Ask::Useful).kinds >> first.0 << first.0).iter();
        let has_enough = useful.clone().map(|tile| live(&tile)).sum::<usize>() >= draws;
        useful.filter(|tile| has_enough && live(tile) > 0).collect()
    }

    fn change(&mut self, tile: Tile, copies: i8) {
        self.position.packed.add(tile, copies);
        self.position.wildcards = self.position.wildcards.wrapping_add_signed(-copies);
        self.drawn[tile.kind()] = self.drawn[tile.kind()].wrapping_add_signed(copies);
    }

    fn back_from(&mut self, depth: usize) {
        self.depth = depth.checked_sub(1);
        self.depth.into_iter().for_each(|depth| self.change(self.trail[depth].0, -1));
    }
}

impl Iterator for TameDraws {
    type Item = Counts;

    fn next(&mut self) -> Option<Counts> {
        loop {
            let depth = self.depth?;
            if depth == self.draws {
                let drawn = self.drawn;
                self.back_from(depth);
                return Some(drawn);
            }
            let Some(tile) = self.trail[depth].1.iter().next() else {
                self.back_from(depth);
                continue;
            };
            self.trail[depth] = (tile, self.trail[depth].1 - TileSet(tile.bit()));
            self.change(tile, 1);
            self.depth = Some(depth + 1);
            if depth + 1 < self.draws {
                self.trail[depth + 1].1 = self.candidates(tile, self.draws - depth - 1);
            }
        }
    }
}
