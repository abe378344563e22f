//! The recurrence, depth first, with each hand worked out once.
//!
//! A hand *needs* shanten + 1 tiles. It is *tight* if it may keep no more than that: then it keeps only useful tiles,
//! discards only spare ones, and can reach only its nearest wins. A tile that none of those uses is a *blank*. Blanks
//! are forgotten, which merges hands.
//!
//! A hand that has a blank discards it. That is best wherever a hand's chance cannot fall as its chance after passing
//! rises. For then the hand that keeps a tile is worth at least the hand that keeps a blank in its place: it has every
//! nearest win of the other, so every useful draw, with as many live copies, and each leads to two hands that differ in the
//! same way. And the recurrence rises with `pass` while the useful draws' chances add up to at most 1. Useful kinds only
//! drop away as a tight hand goes on, so it is enough that their live copies are no more than the smallest wall. Where they
//! are more, the other spare tiles are tried too.

use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use super::{
    node::{Key, Node},
    reduce,
    rows::{Core, Row, Rows},
};
use crate::{
    hand::{Hand, Wall},
    inner::{Ask, Nearest},
    model::{layout::KINDS, variant::Variant},
    tiles::{
        tile::{Counts, Tile},
        tile_set::TileSet,
    },
};

pub type Value<'a> = &'a mut dyn FnMut(&Hand, Tile) -> f64;

pub struct TooLarge;

#[derive(Clone, Copy)]
pub struct Question {
    pub hand: Hand,
    pub wall: Wall,
    pub draws: usize,
    pub need: u8,
    pub keeps: u8,
    pub memory_limit: usize,
}

pub struct Search<'a> {
    question: Question,
    /// The copies of each kind in the first hand and the wall together.
    supply: Counts,
    alike: [u64; KINDS],
    variants: Vec<(&'static Variant, &'static [u8])>,
    /// The tiles in the wall before the last draw.
    smallest_wall: usize,
    value: Option<Value<'a>>,
    rows: Rows,
    known: HashMap<Key, Row>,
    cores: HashMap<Key, Core>,
    /// A stack of the options of each hand that is being worked out.
    options: Vec<(u8, Row)>,
    progress: &'a mut dyn FnMut(f64),
    /// The part of the work that the current first discard stands for.
    share: Range<f64>,
}

impl<'a> Search<'a> {
    pub fn new(question: Question, value: Option<Value<'a>>, progress: &'a mut dyn FnMut(f64)) -> Self {
        let Question { hand, wall, draws, need, .. } = question;
        Search {
            question,
            supply: core::array::from_fn(|kind| hand.packed.copies(Tile(kind as u8)) + wall.0[kind]),
            alike: if value.is_none() {
                reduce::alike(&hand, &wall)
            } else {
                core::array::from_fn(|kind| 1 << kind)
            },
            variants: hand.position().open_variants().collect(),
            smallest_wall: wall.size() + 1 - draws,
            value,
            rows: Rows::new(wall.size(), draws, need),
            known: HashMap::with_capacity(100),
            cores: HashMap::new(),
            options: Vec::new(),
            progress,
            share: 0.0..1.0,
        }
    }

    /// The chances of the first hand, after any discard.
    pub fn first(&mut self, discard: Option<Tile>, share: Range<f64>) -> Result<[f64; 2], TooLarge> {
        let node = Node::of(&self.question.hand);
        self.share = share;
        let row = self
            .before_draw(&discard.map_or(node, |tile| self.discarding(&node, tile)), self.question.keeps)?;
        (self.progress)(self.share.end);
        Ok(self.rows.first(row))
    }

    #[inline(always)]
    fn before_draw(&mut self, node: &Node, keeps: u8) -> Result<Row, TooLarge> {
        self.remembered(node, keeps, |search| search.forget_and_draw(node, keeps))
    }

    #[inline(never)]
    fn forget_and_draw(&mut self, node: &Node, keeps: u8) -> Result<Row, TooLarge> {
        if keeps == 2 && self.value.is_none() && usize::from(self.question.keeps) <= self.question.draws + 1 {
            let position = self.hand(node).position();
            let Nearest { missing, kinds } = position.nearest(Ask::Spare);
            if missing - position.wildcards == keeps {
                return self.last_two_draws(node, TileSet(kinds));
            }
        }
        let nearest = self.useful(node);
        match self.blanks(node, keeps, nearest) {
            0 => self.draw(node, keeps, nearest),
            blanks => self.draw_once(&node.forgetting(blanks), keeps, nearest),
        }
    }

    #[inline(always)]
    fn draw_once(&mut self, node: &Node, keeps: u8, nearest: Nearest) -> Result<Row, TooLarge> {
        self.remembered(node, keeps, |search| search.draw(node, keeps, nearest))
    }

    #[inline(never)]
    fn draw(&mut self, node: &Node, keeps: u8, nearest: Nearest) -> Result<Row, TooLarge> {
        let (need, rules, kept) = (nearest.missing, self.question.hand.rules, self.question.keeps - keeps);
        let useful = TileSet(nearest.kinds) | rules.wild();
        if need > keeps || usize::from(kept + need) > self.question.draws + 1 {
            return Ok(Row::NEVER);
        }
        if keeps == 1 && self.value.is_none() {
            let waits: u8 = useful.iter().map(|tile| self.live(node, tile)).sum();
            return Ok(self.rows.waiting(waits, kept));
        }
        let (start, wanted) = (self.options.len(), if need == keeps { useful } else { rules.kinds() });
        let is_blank_best = node.blanks > 0 && self.question.wall.live_among(useful) <= self.smallest_wall;
        for (done, tile) in wanted.iter().enumerate() {
            let (mut live, alike) = (self.live(node, tile), self.alike_in(node, tile));
            // The first of the kinds that are alike stands for them all.
            if alike != tile.bit() {
                live *= if alike.trailing_zeros() == tile.0.into() { alike.count_ones() as u8 } else { 0 };
            }
            if live > 0 {
                let (drawn, need) = (node.with(tile), need - u8::from(useful.contains(tile)));
                let row = match is_blank_best {
                    true => self.before_draw(&drawn.without_a_blank(), keeps - 1)?,
                    false => self.after_draw(&drawn, tile, keeps - 1, need)?,
                };
                self.options.extend((row != Row::NEVER).then_some((live, row)));
            }
            if kept == 0 {
                let Range { start, end } = self.share;
                (self.progress)(start + (end - start) * done as f64 / wanted.len() as f64);
            }
        }
        let row = self.rows.drawing(&self.options[start..], kept, need == 1);
        self.options.truncate(start);
        Ok(row)
    }

    #[inline(always)]
    fn after_draw(&mut self, node: &Node, drawn: Tile, keeps: u8, need: u8) -> Result<Row, TooLarge> {
        match need {
            0 => self.win(node, drawn, keeps),
            _ if keeps == 1 => self.discard(node, keeps, need),
            _ => self.remembered(node, keeps, |search| search.discard(node, keeps, need)),
        }
    }

    fn win(&mut self, node: &Node, drawn: Tile, keeps: u8) -> Result<Row, TooLarge> {
        let Some(value) = &mut self.value else { return Ok(Row::WON) };
        let won = self.rows.won(value(&node.hand(&self.question.hand), drawn));
        if keeps == 0 {
            return Ok(won);
        }
        let playing_on = self.remembered(node, keeps, |search| search.discard(node, keeps, 0))?;
        Ok(self.rows.best(playing_on, won))
    }

    #[inline(never)]
    fn discard(&mut self, node: &Node, keeps: u8, need: u8) -> Result<Row, TooLarge> {
        let allowed = if need == keeps { self.hand(node).spare() } else { self.held(node) };
        // A nearest win leaves out as many tiles as the hand needs. If no more are spare, they are all blanks.
        let are_all_blanks =
            allowed.0 & node.above[1] == 0 && allowed.len() as u32 + node.blanks == need.into();
        if need == keeps && are_all_blanks {
            return self.before_draw(&node.forgetting(allowed.0).without_a_blank(), keeps);
        }
        let mut best =
            if node.blanks > 0 { self.before_draw(&node.without_a_blank(), keeps)? } else { Row::NEVER };
        for tile in allowed {
            let row = self.before_draw(&self.discarding(node, tile), keeps)?;
            best = self.rows.best(best, row);
        }
        Ok(best)
    }

    /// A tight hand with two keeps. Each of its nearest wins leaves out one tile, and holds the rest: its *core*. So a
    /// draw is worth what it is to the best core, and far fewer cores than hands need to be worked out.
    fn last_two_draws(&mut self, node: &Node, spare: TileSet) -> Result<Row, TooLarge> {
        let mut best = Core::NONE;
        if node.blanks > 0 {
            best = self.core(node)?;
        }
        for tile in spare {
            best.improve(&self.core(&Node { size: node.size, ..node.without(tile) })?);
        }
        let start = self.options.len();
        for tile in best.useful {
            let live = self.live(node, tile);
            self.options.extend((live > 0).then_some((live, best.row(tile))));
        }
        let row = self.rows.drawing(&self.options[start..], self.question.keeps - 2, false);
        self.options.truncate(start);
        Ok(row)
    }

    #[inline(always)]
    fn core(&mut self, node: &Node) -> Result<Core, TooLarge> {
        if let Some(&core) = self.cores.get(&node.key(0)) {
            return Ok(core);
        }
        let mut core = Core::NONE;
        for tile in TileSet(self.useful(node).kinds) | self.question.hand.rules.wild() {
            if self.live(node, tile) > 0 {
                core.set(tile, self.before_draw(&Node { size: node.size, blanks: 0, ..node.with(tile) }, 1)?);
            }
        }
        self.cores.insert(node.key(0), core);
        Ok(core)
    }

    #[inline(always)]
    fn hand(&self, node: &Node) -> Hand {
        node.hand(&self.question.hand)
    }

    /// The kinds that it may discard.
    #[inline(always)]
    fn held(&self, node: &Node) -> TileSet {
        TileSet(node.above[0]) - self.question.hand.rules.wild()
    }

    /// Its useful kinds. What is missing is what it needs.
    #[inline(never)]
    fn useful(&self, node: &Node) -> Nearest {
        let position = self.hand(node).position();
        let nearest = position.nearest(Ask::Useful);
        Nearest { missing: nearest.missing - position.wildcards, ..nearest }
    }

    /// The last of the kinds that are alike goes, so that their counts stay in order.
    #[inline(always)]
    fn discarding(&self, node: &Node, tile: Tile) -> Node {
        node.without(Tile(self.alike_in(node, tile).ilog2() as u8))
    }

    #[inline(always)]
    fn alike_in(&self, node: &Node, tile: Tile) -> u64 {
        let alike = self.alike[tile.kind()];
        if alike == tile.bit() { alike } else { alike & node.level_with(tile) }
    }

    #[inline(always)]
    fn live(&self, node: &Node, tile: Tile) -> u8 {
        (self.supply[tile.kind()] - node.copies(tile)).min(self.question.wall.0[tile.kind()])
    }

    #[inline(always)]
    fn blanks(&self, node: &Node, keeps: u8, nearest: Nearest) -> u64 {
        let is_tight = nearest.missing == keeps;
        if is_tight && keeps > 1 {
            reduce::blanks(&self.variants, node, nearest.kinds) & !self.question.hand.rules.wild().0
        } else {
            0
        }
    }

    #[inline(always)]
    fn remembered(
        &mut self,
        node: &Node,
        keeps: u8,
        work: impl FnOnce(&mut Self) -> Result<Row, TooLarge>,
    ) -> Result<Row, TooLarge> {
        let key = node.key(keeps);
        match self.known.get(&key) {
            Some(&row) => Ok(row),
            None => work(self).and_then(|row| self.remember(key, row)),
        }
    }

    #[inline(never)]
    fn remember(&mut self, key: Key, row: Row) -> Result<Row, TooLarge> {
        // A full map moves into a larger one, and the rows grow by a quarter. A small map grows in bold steps.
        let (entries, mut bytes) = (self.known.len(), self.known.allocation_size());
        let growth = if entries < self.known.capacity() {
            0
        } else if entries < 10_000 {
            4
        } else {
            2
        };
        bytes += growth * bytes + 3 * self.cores.allocation_size() + self.rows.bytes() / 4 * 5;
        if bytes > self.question.memory_limit {
            return Err(TooLarge);
        }
        self.known.reserve(growth.saturating_sub(1) * entries);
        self.known.insert(key, row);
        Ok(row)
    }
}
