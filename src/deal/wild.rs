//! Deals with wild kinds. A hand wins if its other tiles, the *tame* ones, are all part of one win.

use super::{Deal, Wins};
use crate::{
    hand::Hand,
    model::{INPUTS, KINDS},
    outer::Count,
    tiles::Counts,
};
#[cfg(feature = "alloc")]
use crate::{
    model::MOST_TILES,
    outer::{Number, Progress, reach::Reach},
};

/// One way to draw wild tiles.
#[derive(Clone, Copy)]
pub(super) struct WildDraw {
    pub counts: Counts,
    pub tiles: u8,
    #[cfg_attr(not(feature = "alloc"), allow(dead_code))]
    pub ways: Count,
}

impl Deal {
    #[cfg(feature = "alloc")]
    pub(super) fn held_wild(&self) -> u8 {
        self.rules.wild().iter().map(|tile| self.held[tile.kind()]).sum()
    }

    /// With no wild kind there is one, of no tiles.
    pub(super) fn wild_draws(&self) -> impl Iterator<Item = WildDraw> + Clone + use<> {
        let (wild, unseen, draws) = (self.rules.wild(), self.unseen, self.draws);
        (0..(INPUTS as u8).pow(wild.len() as u32)).filter_map(move |mut digits| {
            let mut draw = WildDraw { counts: [0; KINDS], tiles: 0, ways: Count { deals: 1, patterns: 1 } };
            for tile in wild {
                let drawn = digits % INPUTS as u8;
                (draw.counts[tile.kind()], draw.tiles, digits) =
                    (drawn, draw.tiles + drawn, digits / INPUTS as u8);
                draw.ways = draw.ways.times(Count::of_draw(unseen[tile.kind()], drawn));
            }
            (draw.ways.deals > 0 && draw.tiles <= draws).then_some(draw)
        })
    }

    /// The hand that these two draws make.
    pub(super) fn filled(&self, tame: &Counts, wild: &Counts) -> Hand {
        Hand::dealt(self.rules, &core::array::from_fn(|kind| self.held[kind] + tame[kind] + wild[kind]))
    }

    /// With no allocator there is nowhere to merge hands, so each winning pattern is visited.
    #[cfg(not(feature = "alloc"))]
    pub(super) fn wild_wins(&self) -> Wins {
        let mut wins = Wins::NONE;
        for hand in self.winning_hands() {
            let counts = hand.counts();
            let ways =
                (0..KINDS).map(|kind| Count::of_draw(self.unseen[kind], counts[kind] - self.held[kind]));
            wins.add(hand.position().forms(), ways.reduce(Count::times).unwrap_or_default());
        }
        wins
    }
}

#[cfg(feature = "alloc")]
impl Deal {
    pub(super) fn wild_wins(&self) -> Wins {
        let mut wins = Wins::NONE;
        if self.size % 3 == 2 {
            let reach = self.reach(&mut |_| Ok(())).expect("nothing stops it");
            let (held_wild, wild_ways) = (self.held_wild(), self.wild_ways());
            reach.count(Count::of_draw, |end, _, ways| {
                let (missing, forms) = reach.ends[end];
                if let Some(drawn) = missing.checked_sub(held_wild) {
                    wins.add(forms, ways.times(wild_ways[usize::from(drawn)]));
                }
            });
        }
        wins
    }

    /// The tame draws that wild tiles can make into a win.
    pub(super) fn reach(&self, progress: Progress<'_>) -> Result<Reach, crate::Error> {
        let (hand, horizon) =
            (self.position().with_wild_tiles_out(), self.held_wild() + self.most_wild_draws());
        Reach::find(&hand.reach(self.rules.tame(self.unseen), horizon, true), progress)
    }

    /// By their number, the ways to draw wild tiles.
    pub(super) fn wild_ways(&self) -> [Count; MOST_TILES as usize + 1] {
        let mut ways = [Count::ZERO; MOST_TILES as usize + 1];
        self.wild_draws().for_each(|draw| ways[usize::from(draw.tiles)].add_product(&draw.ways, Count::ONE));
        ways
    }

    pub(super) fn most_wild_draws(&self) -> u8 {
        self.wild_draws().map(|draw| draw.tiles).max().unwrap_or(0)
    }
}
