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

use alloc::{vec, vec::Vec};
use core::ops::Range;

use hashbrown::HashTable;

use super::{
    node::{Key, Node},
    reduce,
    rows::{Core, Row, Rows},
};
use crate::{
    hand::{Hand, Wall, connection::Connection},
    inner::{Ask, Nearest},
    model::{layout::KINDS, variant::Variant},
    tiles::{
        tile::{Counts, Tile},
        tile_set::TileSet,
    },
};

pub type Value<'a> = &'a mut dyn FnMut(&Hand, Tile) -> f64;

/// Why a search has ended with no answer. It is one byte, since every step passes it on.
#[derive(Clone, Copy)]
pub enum Halt {
    Memory,
    Work,
    Stopped,
    /// The caller's value of a win is no number that a row can hold.
    Value,
}

/// Told the share of the work that is done, and says whether to go on.
pub type GoesOn<'a> = &'a mut dyn FnMut(f64) -> bool;

/// The limits are checked after so many hands, and the caller is asked after so many.
const HANDS_BETWEEN_CHECKS: usize = 64;
const HANDS_BETWEEN_ASKS: usize = 4096;
/// Valuing a win counts as working out so many hands.
const HANDS_IN_A_VALUE: usize = 8;

#[derive(Clone, Copy)]
pub struct Question {
    pub hand: Hand,
    pub wall: Wall,
    pub draws: usize,
    pub need: u8,
    pub keeps: u8,
    pub memory_limit: usize,
    /// The most hands to work out.
    pub most_hands: usize,
    /// For a narrowed search: how many draws a far hand follows. It then tries only its least connected discard.
    pub width: Option<usize>,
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
    known: HashTable<(Key, Row)>,
    /// The place of each core in `cores`. The first there stands for all that turn out to be none.
    core_places: HashTable<(Key, u32)>,
    cores: Vec<Core>,
    /// A stack of the options of each hand that is being worked out.
    options: Vec<(u8, Row)>,
    values: usize,
    goes_on: GoesOn<'a>,
    /// The part of the work that the current first discard stands for, and how much of all the work is done.
    share: Range<f64>,
    done: f64,
}

impl<'a> Search<'a> {
    pub fn new(question: Question, value: Option<Value<'a>>, goes_on: GoesOn<'a>) -> Self {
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
            known: HashTable::with_capacity(400),
            core_places: HashTable::with_capacity(100),
            cores: vec![Core::NONE],
            options: Vec::with_capacity(4 * KINDS),
            values: 0,
            goes_on,
            share: 0.0..1.0,
            done: 0.0,
        }
    }

    /// The chances of the first hand, after any discard.
    pub fn first(&mut self, discard: Option<Tile>, share: Range<f64>) -> Result<[f64; 2], Halt> {
        let node = Node::of(&self.question.hand);
        self.share = share;
        let row = self
            .before_draw(&discard.map_or(node, |tile| self.discarding(&node, tile)), self.question.keeps)?;
        self.done = self.share.end;
        self.ask().map(|()| self.rows.first(row))
    }

    /// How many hands it has worked out.
    pub fn hands(&self) -> usize {
        self.known.len() + self.core_places.len() + HANDS_IN_A_VALUE * self.values
    }

    fn ask(&mut self) -> Result<(), Halt> {
        if (self.goes_on)(self.done) { Ok(()) } else { Err(Halt::Stopped) }
    }

    #[inline(always)]
    fn before_draw(&mut self, node: &Node, keeps: u8) -> Result<Row, Halt> {
        self.remembered(node, keeps, |search| search.forget_and_draw(node, keeps))
    }

    #[inline(never)]
    fn forget_and_draw(&mut self, node: &Node, keeps: u8) -> Result<Row, Halt> {
        if self.has_cores(keeps) {
            if node.blanks > 0 {
                // Only a tight hand has a blank, and that is the one tile that its nearest wins leave out.
                return self.last_two_draws(node, TileSet(0), TileSet(0));
            }
            let Nearest { missing, kinds } = self.spare(node);
            if missing == keeps {
                return self.last_two_draws(node, TileSet(kinds), TileSet(0));
            } else if missing == 1 {
                let waits = TileSet(self.useful(node).kinds) | self.question.hand.rules.wild();
                return self.last_two_draws(node, self.held(node), waits);
            }
        }
        let nearest = self.useful(node);
        match self.blanks(node, keeps, nearest) {
            0 => self.draw(node, keeps, nearest),
            blanks => self.draw_once(&node.forgetting(blanks), keeps, nearest),
        }
    }

    #[inline(always)]
    fn draw_once(&mut self, node: &Node, keeps: u8, nearest: Nearest) -> Result<Row, Halt> {
        self.remembered(node, keeps, |search| search.draw(node, keeps, nearest))
    }

    #[inline(never)]
    fn draw(&mut self, node: &Node, keeps: u8, nearest: Nearest) -> Result<Row, Halt> {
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
        let followed =
            self.question.width.filter(|_| keeps > 2).map(|width| self.followed(node, wanted, width, kept));
        let is_blank_best = node.blanks > 0 && self.question.wall.live_among(useful) <= self.smallest_wall;
        for (done, tile) in wanted.iter().enumerate() {
            let (mut live, alike) = (self.live(node, tile), self.alike_in(node, tile));
            // The first of the kinds that are alike stands for them all.
            if alike != tile.bit() {
                live *= if alike.trailing_zeros() == tile.0.into() { alike.count_ones() as u8 } else { 0 };
            }
            let live = followed.as_ref().map_or(live, |followed| followed[tile.kind()]);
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
                self.done = start + (end - start) * done as f64 / wanted.len() as f64;
            }
        }
        let row = self.rows.drawing(&self.options[start..], kept, need == 1);
        self.options.truncate(start);
        Ok(row)
    }

    /// Cuts the live kinds into `width` stretches. One kind of each stands for all its copies.
    #[cold]
    fn followed(&self, node: &Node, wanted: TileSet, width: usize, kept: u8) -> Counts {
        let live: Vec<Tile> = wanted.iter().filter(|&tile| self.live(node, tile) > 0).collect();
        let mut followed = [0; KINDS];
        for stretch in live.chunks(live.len().div_ceil(width).max(1)) {
            // Another place at each depth, so that no sort of tile is always the one.
            let chosen = stretch[(7 * usize::from(kept) + 3) % stretch.len()];
            followed[chosen.kind()] = stretch.iter().map(|&tile| self.live(node, tile)).sum();
        }
        followed
    }

    #[inline(always)]
    fn after_draw(&mut self, node: &Node, drawn: Tile, keeps: u8, need: u8) -> Result<Row, Halt> {
        match need {
            0 => self.win(node, drawn, keeps),
            _ if keeps == 1 => self.discard(node, keeps, need),
            _ => self.remembered(node, keeps, |search| search.discard(node, keeps, need)),
        }
    }

    fn win(&mut self, node: &Node, drawn: Tile, keeps: u8) -> Result<Row, Halt> {
        let Some(value) = &mut self.value else { return Ok(Row::WON) };
        let worth = value(&node.hand(&self.question.hand), drawn) as f32;
        if !worth.is_finite() {
            return Err(Halt::Value);
        }
        let won = self.rows.won(worth.max(0.0));
        self.values += 1;
        self.ask()?;
        if keeps == 0 {
            return Ok(won);
        }
        let playing_on = self.remembered(node, keeps, |search| search.discard(node, keeps, 0))?;
        Ok(self.rows.best(playing_on, won))
    }

    #[inline(never)]
    fn discard(&mut self, node: &Node, keeps: u8, need: u8) -> Result<Row, Halt> {
        let allowed = if need == keeps { TileSet(self.spare(node).kinds) } else { self.held(node) };
        // A nearest win leaves out as many tiles as the hand needs. If no more are spare, they are all blanks.
        let are_all_blanks =
            allowed.0 & node.above[1] == 0 && allowed.len() as u32 + node.blanks == need.into();
        if need == keeps && are_all_blanks {
            return self.before_draw(&node.forgetting(allowed.0).without_a_blank(), keeps);
        }
        let spare = allowed;
        let allowed = match self.question.width {
            Some(_) if keeps > 1 && node.blanks > 0 => TileSet(0),
            Some(_) if keeps > 1 => {
                let held = self.hand(node).counts();
                let connection = Connection::of(&self.question.hand, &held, &self.question.wall);
                allowed.iter().min_by_key(|&tile| connection.score(tile)).into_iter().collect()
            }
            _ => allowed,
        };
        let mut best =
            if node.blanks > 0 { self.before_draw(&node.without_a_blank(), keeps)? } else { Row::NEVER };
        for tile in allowed {
            let rest = self.discarding(node, tile);
            let row = if need == 2 && rest.blanks == 0 && self.has_cores(keeps) {
                // What is spare now was spare before. Asking for a core that is none costs less than finding out.
                self.remembered(&rest, keeps, |search| {
                    search.last_two_draws(&rest, spare & search.held(&rest), TileSet(0))
                })?
            } else {
                self.before_draw(&rest, keeps)?
            };
            best = self.rows.best(best, row);
        }
        Ok(best)
    }

    /// A tight hand with two keeps. Each of its nearest wins leaves out one tile, and holds the rest: its *core*. So a
    /// draw is worth what it is to the best core, and far fewer cores than hands need to be worked out.
    ///
    /// A ready hand with two keeps wins on its `waits`. Otherwise it can change any one tile, so each is spare.
    fn last_two_draws(&mut self, node: &Node, spare: TileSet, waits: TileSet) -> Result<Row, Halt> {
        let own = if node.blanks > 0 { self.core(node)? } else { 0 };
        let mut best = self.cores[own];
        for tile in spare {
            let place = self.core(&Node { size: node.size, ..node.without(tile) })?;
            best.improve(&self.cores[place]);
        }
        let start = self.options.len();
        waits.iter().for_each(|tile| best.set(tile, Row::WON));
        // A draw with no live copy adds nothing, and a test for it would often be mispredicted.
        let mut options = core::mem::take(&mut self.options);
        options.extend(best.useful.iter().map(|tile| (self.live(node, tile), best.row(tile))));
        self.options = options;
        let row = self.rows.drawing(&self.options[start..], self.question.keeps - 2, !waits.is_empty());
        self.options.truncate(start);
        Ok(row)
    }

    #[inline(always)]
    fn core(&mut self, node: &Node) -> Result<usize, Halt> {
        let key = node.key(0);
        match self.core_places.find(key.hash(), |known| known.0 == key) {
            Some(&(_, place)) => Ok(place as usize),
            None => self.add_core(node, key),
        }
    }

    #[inline(never)]
    fn add_core(&mut self, node: &Node, key: Key) -> Result<usize, Halt> {
        let (Nearest { missing, kinds }, mut place) = (self.useful(node), 0);
        if missing == 2 {
            let mut core = Core::NONE;
            for tile in TileSet(kinds) | self.question.hand.rules.wild() {
                if self.live(node, tile) > 0 {
                    core.set(
                        tile,
                        self.before_draw(&Node { size: node.size, blanks: 0, ..node.with(tile) }, 1)?,
                    );
                }
            }
            place = self.cores.len();
            self.cores.push(core);
        }
        self.core_places.insert_unique(key.hash(), (key, place as u32), |known| known.0.hash());
        Ok(place)
    }

    #[inline(always)]
    fn hand(&self, node: &Node) -> Hand {
        node.hand(&self.question.hand)
    }

    /// Whether a hand with so many keeps is worked out by its cores.
    #[inline(always)]
    fn has_cores(&self, keeps: u8) -> bool {
        keeps == 2 && self.value.is_none() && usize::from(self.question.keeps) <= self.question.draws + 1
    }

    /// The kinds that it may discard.
    #[inline(always)]
    fn held(&self, node: &Node) -> TileSet {
        TileSet(node.above[0]) - self.question.hand.rules.wild()
    }

    #[inline(never)]
    fn useful(&self, node: &Node) -> Nearest {
        self.nearest(node, Ask::Useful)
    }

    #[inline(never)]
    fn spare(&self, node: &Node) -> Nearest {
        self.nearest(node, Ask::Spare)
    }

    /// What is missing is what it needs. Each `ask` gets a copy of its own, in which the hand stays in registers.
    #[inline(always)]
    fn nearest(&self, node: &Node, ask: Ask) -> Nearest {
        let position = self.hand(node).position();
        let nearest = position.nearest(ask);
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
        work: impl FnOnce(&mut Self) -> Result<Row, Halt>,
    ) -> Result<Row, Halt> {
        let key = node.key(keeps);
        if let Some(&(_, row)) = self.known.find(key.hash(), |known| known.0 == key) {
            return Ok(row);
        }
        work(self).and_then(|row| self.remember(key, row))
    }

    #[inline(never)]
    fn remember(&mut self, key: Key, row: Row) -> Result<Row, Halt> {
        if self.known.len() % HANDS_BETWEEN_CHECKS == 0 || self.known.len() == self.known.capacity() {
            self.check_limits()?;
        }
        self.known.insert_unique(key.hash(), (key, row), |known| known.0.hash());
        Ok(row)
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Halt> {
        // A full map moves into a larger one, and the rows grow by a quarter. A small map grows in bold steps.
        let (entries, mut bytes) = (self.known.len(), self.known.allocation_size());
        let growth = match entries {
            _ if entries < self.known.capacity() => 0,
            ..10_000 => 4,
            _ => 2,
        };
        bytes += growth * bytes
            + 3 * (self.core_places.allocation_size() + size_of_val(&self.cores[..]))
            + self.rows.bytes() / 4 * 5;
        if bytes > self.question.memory_limit {
            return Err(Halt::Memory);
        } else if self.hands() > self.question.most_hands {
            return Err(Halt::Work);
        }
        self.known.reserve(growth.saturating_sub(1) * entries, |known| known.0.hash());
        if entries % HANDS_BETWEEN_ASKS == 0 { self.ask() } else { Ok(()) }
    }
}
