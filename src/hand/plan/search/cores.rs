//! The last two keeps, where most of the hands of a search are.
//!
//! Each nearest win of a hand that needs two leaves out one of its tiles, and holds the rest: a *core*. So a draw is worth
//! what it is to the best core, and there are far fewer cores than hands. `13m46p55z` is a core of `13m46p9s55z`, and
//! of every hand that has another tile in place of the 9s.

use super::{Halt, Search};
use crate::{
    hand::plan::{
        node::Node,
        rows::{Core, Row, Stage},
    },
    inner::Nearest,
    tiles::TileSet,
};

impl Search<'_> {
    /// Whether a hand with so many keeps is worked out by its cores.
    #[inline(always)]
    pub(super) fn has_cores(&self, keeps: u8) -> bool {
        keeps == 2 && self.value.is_none() && usize::from(self.question.keeps) <= self.question.draws + 1
    }

    /// The row of a hand of 3n + 1, if its cores give it.
    #[inline(always)]
    pub(super) fn by_cores(&mut self, node: &Node, keeps: u8) -> Result<Option<Row>, Halt> {
        let none = TileSet(0);
        let (spare, waits) = match self.has_cores(keeps) {
            false => return Ok(None),
            // Only a tight hand has a blank, and that is the one tile that its nearest wins leave out.
            true if node.blanks > 0 => (none, none),
            true => match self.facts.spare(node) {
                Nearest { missing: 2, kinds } => (TileSet(kinds), none),
                // A ready hand wins on its waits. Otherwise it can change any one tile, so each is spare.
                Nearest { missing: 1, .. } => {
                    let waits = self.useful(node).kinds;
                    (self.facts.held(node), self.facts.with_wild(waits))
                }
                _ => return Ok(None),
            },
        };
        self.last_two_draws(node, spare, waits).map(Some)
    }

    /// For a hand whose cores each leave out its blank or one of the `spare` tiles.
    pub(super) fn last_two_draws(
        &mut self,
        node: &Node,
        spare: TileSet,
        waits: TileSet,
    ) -> Result<Row, Halt> {
        let mut best = if node.blanks > 0 { *self.core(node)? } else { Core::NONE };
        for tile in spare {
            best.improve(self.core(&Node { size: node.size, ..node.without(tile) })?);
        }
        waits.iter().for_each(|tile| best.set(tile, Row::WON));
        // A draw with no live copy adds nothing, and a test for it would often be mispredicted.
        let options = best.useful.iter().map(|tile| (self.facts.live(node, tile), best.row(tile)));
        Ok(self.rows.drawing(options, Stage { kept: self.question.keeps - 2, is_ready: !waits.is_empty() }))
    }

    /// `node` has the tiles of the core, and the size of the hand.
    #[inline(always)]
    fn core(&mut self, node: &Node) -> Result<&Core, Halt> {
        let place = self.memory.place_of_core(node).map_or_else(|| self.add_core(node), Ok)?;
        Ok(self.memory.core(place))
    }

    #[inline(never)]
    fn add_core(&mut self, node: &Node) -> Result<u32, Halt> {
        let Nearest { missing: 2, kinds } = self.useful(node) else {
            return Ok(self.memory.add_core(node, None));
        };
        let mut core = Core::NONE;
        for tile in self.facts.with_wild(kinds) {
            if self.facts.live(node, tile) > 0 {
                let ready = Node { size: node.size, blanks: 0, ..node.with(tile) };
                core.set(tile, self.before_draw(&ready, 1)?);
            }
        }
        Ok(self.memory.add_core(node, Some(core)))
    }
}
