//! The recurrence, depth first, with each hand worked out once.
//!
//! A hand *needs* shanten + 1 tiles. It is *tight* if it may keep no more than that: then it keeps only useful tiles,
//! discards only spare ones, and can reach only its nearest wins. A tile that none of those uses is a *blank*. Blanks
//! are forgotten, which merges hands, and a hand that has one discards it.

use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use super::{
    node::Node,
    reduce,
    rows::{Row, Rows},
};
use crate::{
    hand::{Hand, Wall},
    inner::{Ask, Nearest},
    model::layout::{COPIES, KINDS},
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
    forgets: bool,
    value: Option<Value<'a>>,
    rows: Rows,
    won: Row,
    known: HashMap<[u64; 2], Row>,
    /// By its live waits, the row of a ready hand on its last keep.
    by_waits: [Option<Row>; KINDS * COPIES as usize + 1],
    /// A stack of the options of each hand that is being worked out.
    options: Vec<(u8, Row)>,
    progress: &'a mut dyn FnMut(f64),
    /// The part of the work that the current first discard stands for.
    share: Range<f64>,
}

impl<'a> Search<'a> {
    pub fn new(question: Question, value: Option<Value<'a>>, progress: &'a mut dyn FnMut(f64)) -> Self {
        let Question { hand, wall, draws, need, .. } = question;
        let mut rows = Rows::new(wall.size(), draws, need);
        Search {
            question,
            supply: core::array::from_fn(|kind| hand.packed.copies(Tile(kind as u8)) + wall.0[kind]),
            alike: if value.is_none() {
                reduce::alike(&hand, &wall)
            } else {
                core::array::from_fn(|kind| 1 << kind)
            },
            // Where the draws take much of the wall, the chances of one draw add up to far more than 1, and the model can
            // value a worse hand higher. A blank is then not sure to be the best discard.
            forgets: wall.size() >= 4 * draws,
            value,
            won: rows.won(1.0),
            rows,
            known: HashMap::new(),
            by_waits: [None; KINDS * COPIES as usize + 1],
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

    fn before_draw(&mut self, node: &Node, keeps: u8) -> Result<Row, TooLarge> {
        self.remembered(node, keeps, |search| {
            let nearest = node.position.nearest(Ask::Useful);
            match search.blanks(node, keeps, nearest) {
                0 => search.draw(node, keeps, nearest),
                blanks => search.draw_once(&node.forgetting(blanks), keeps, nearest),
            }
        })
    }

    fn draw_once(&mut self, node: &Node, keeps: u8, nearest: Nearest) -> Result<Row, TooLarge> {
        self.remembered(node, keeps, |search| search.draw(node, keeps, nearest))
    }

    fn draw(&mut self, node: &Node, keeps: u8, nearest: Nearest) -> Result<Row, TooLarge> {
        let (need, rules, kept) =
            (nearest.missing - node.position.wildcards, node.position.rules, self.question.keeps - keeps);
        let useful = TileSet(nearest.kinds) | rules.wild();
        if need > keeps || usize::from(kept + need) > self.question.draws + 1 {
            return Ok(Rows::NEVER);
        }
        if keeps == 1 && self.value.is_none() {
            let waits: u8 = useful.iter().map(|tile| self.live(node, tile)).sum();
            return Ok(*self.by_waits[usize::from(waits)]
                .get_or_insert_with(|| self.rows.drawing(&[(waits, self.won)], kept, true)));
        }
        let (start, wanted) = (self.options.len(), if need == keeps { useful } else { rules.kinds() });
        for (done, tile) in wanted.iter().enumerate() {
            let (live, alike) = (self.live(node, tile), self.alike[tile.kind()] & node.level_with(tile));
            // The first of the kinds that are alike stands for them all.
            if live > 0 && alike.trailing_zeros() == tile.0.into() {
                let row = self.after_draw(
                    &node.changed(tile, 1),
                    tile,
                    keeps - 1,
                    need - u8::from(useful.contains(tile)),
                )?;
                self.options.push((live * alike.count_ones() as u8, row));
            }
            if kept == 0 {
                (self.progress)(
                    self.share.start
                        + (self.share.end - self.share.start) * done as f64 / wanted.len() as f64,
                );
            }
        }
        let row = self.rows.drawing(&self.options[start..], kept, need == 1);
        self.options.truncate(start);
        Ok(row)
    }

    fn after_draw(&mut self, node: &Node, drawn: Tile, keeps: u8, need: u8) -> Result<Row, TooLarge> {
        if node.blanks > 0 {
            return self.before_draw(&node.without_a_blank(), keeps);
        }
        let Some(value) = self.value.as_mut().filter(|_| need == 0) else {
            return if need == 0 {
                Ok(self.won)
            } else {
                self.remembered(node, keeps, |search| search.discard(node, keeps, need))
            };
        };
        let mut win = Hand { packed: node.position.packed, size: node.position.size, ..self.question.hand };
        win.rules.wild().iter().for_each(|tile| win.packed.add(tile, node.copies(tile) as i8));
        let won = self.rows.won(value(&win, drawn));
        let playing_on = if keeps == 0 {
            Rows::NEVER
        } else {
            self.remembered(node, keeps, |search| search.discard(node, keeps, 0))?
        };
        Ok(self.rows.best(playing_on, won))
    }

    fn discard(&mut self, node: &Node, keeps: u8, need: u8) -> Result<Row, TooLarge> {
        let held = node.above[0] & !node.position.rules.wild().0;
        let allowed = TileSet(if need == keeps { node.position.nearest(Ask::Spare).kinds } else { held });
        if self.forgets && need == keeps && keeps > 1 && !allowed.0.is_power_of_two() {
            let nearest = node.position.nearest(Ask::Useful);
            if let blanks @ 1.. = self.blanks(node, keeps, nearest) {
                return self.draw_once(&node.forgetting(blanks).without_a_blank(), keeps, nearest);
            }
        }
        let mut best = Rows::NEVER;
        for tile in allowed {
            let row = self.before_draw(&self.discarding(node, tile), keeps)?;
            best = self.rows.best(best, row);
        }
        Ok(best)
    }

    /// The last of the kinds that are alike goes, so that their counts stay in order.
    #[inline]
    fn discarding(&self, node: &Node, tile: Tile) -> Node {
        node.changed(Tile((self.alike[tile.kind()] & node.level_with(tile)).ilog2() as u8), -1)
    }

    #[inline]
    fn live(&self, node: &Node, tile: Tile) -> u8 {
        (self.supply[tile.kind()] - node.copies(tile)).min(self.question.wall.0[tile.kind()])
    }

    #[inline]
    fn blanks(&self, node: &Node, keeps: u8, nearest: Nearest) -> u64 {
        let is_tight = nearest.missing - node.position.wildcards == keeps;
        if self.forgets && is_tight && keeps > 1 { reduce::blanks(node, nearest.kinds) } else { 0 }
    }

    #[inline(always)]
    fn remembered(
        &mut self,
        node: &Node,
        keeps: u8,
        work: impl FnOnce(&mut Self) -> Result<Row, TooLarge>,
    ) -> Result<Row, TooLarge> {
        let key = node.key(keeps);
        if let Some(&row) = self.known.get(&key) {
            return Ok(row);
        }
        let row = work(self)?;
        // A full map moves into one of twice its size, and the rows grow by a quarter.
        let maps = if self.known.len() == self.known.capacity() { 3 } else { 1 };
        if maps * self.known.allocation_size() + self.rows.bytes() / 4 * 5 > self.question.memory_limit {
            return Err(TooLarge);
        }
        self.known.insert(key, row);
        Ok(row)
    }
}
