//! The recurrence of `docs/plan.md`, depth first, with each hand worked out once.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | need | The tiles that a hand lacks: its shanten + 1 |
//! | keeps | How many more of the tiles that it draws it may keep |
//! | tight | With no more keeps than its need. It then keeps only useful tiles, and discards only spare ones. |
//! | blank | A tile of a tight hand that none of its nearest wins uses. Blanks are forgotten, which merges hands. |
//! | row | A hand's chances, at each number of draws made |
//!
//! Take `13m47p9s55z`, which needs 3, with three keeps. `before_draw` finds it tight, and `draw` tries each useful tile.
//! After a 2m, `discard` tries each spare one, and comes back to `before_draw` with two keeps. There `cores` takes over.
//! `facts` answers what the steps ask about a hand, and `memory` keeps their rows.
//!
//! A hand that has a blank discards it. That is best wherever a hand's chance cannot fall as its chance after passing
//! rises. For then the hand that keeps a tile is worth at least the hand that keeps a blank in its place: it has every
//! nearest win of the other, so every useful draw, with as many live copies, and each leads to two hands that differ in the
//! same way. And the recurrence rises with `pass` while the useful draws' chances add up to at most 1. Useful kinds only
//! drop away as a tight hand goes on, so it is enough that their live copies are no more than the smallest wall. Where they
//! are more, the other spare tiles are tried too.

mod cores;
mod facts;
mod memory;

use alloc::vec::Vec;
use core::ops::Range;

use super::{
    effort::Effort,
    node::Node,
    rows::{Keep, Row, Rows, Stage},
};
use crate::{
    hand::{Hand, Wall},
    inner::Nearest,
    model::KINDS,
    tiles::{Tile, TileSet},
};
use facts::Facts;
use memory::{HANDS_IN_A_FIFTH_COPY, HANDS_IN_A_VALUE, Memory};

pub type Value<'a> = &'a mut dyn FnMut(&Hand, Tile) -> f64;

/// Why a search has ended with no answer. Every step passes it on, which is quickest if it is as wide as a row.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Halt {
    Memory,
    Work,
    Stopped,
    /// The caller's value of a win is no number that a row can hold.
    Value,
}

/// Told the share of the work that is done, and says whether to go on.
pub type GoesOn<'a> = &'a mut dyn FnMut(f64) -> bool;

#[derive(Clone, Copy)]
pub struct Question {
    pub hand: Hand,
    pub wall: Wall,
    pub draws: usize,
    pub need: u8,
    pub keeps: u8,
    pub memory_limit: usize,
    pub effort: Effort,
}

pub struct Search<'a> {
    question: Question,
    facts: Facts,
    memory: Memory,
    rows: Rows,
    /// A stack, with for each hand that is being worked out the draws that it may keep.
    options: Vec<Keep>,
    value: Option<Value<'a>>,
    goes_on: GoesOn<'a>,
    /// The part of the work that the current first discard stands for, and how much of all the work is done.
    share: Range<f64>,
    done: f64,
}

impl<'a> Search<'a> {
    pub fn new(question: Question, value: Option<Value<'a>>, goes_on: GoesOn<'a>) -> Self {
        Search {
            question,
            facts: Facts::new(&question, value.is_some()),
            memory: Memory::new(&question),
            rows: Rows::new(question.wall.size(), question.draws, question.need),
            options: Vec::with_capacity(4 * KINDS),
            value,
            goes_on,
            share: 0.0..1.0,
            done: 0.0,
        }
    }

    /// The chances of the first hand, after any discard.
    pub fn first(&mut self, discard: Option<Tile>, share: Range<f64>) -> Result<[f64; 2], Halt> {
        let whole = Node::of(&self.question.hand);
        let node = discard.map_or(whole, |tile| self.facts.after_discard(&whole, tile));
        self.share = share;
        let row = self.before_draw(&node, self.question.keeps)?;
        self.done = self.share.end;
        self.ask_to_go_on()?;
        Ok(self.rows.first(row))
    }

    /// The row of a hand of 3n + 1.
    #[inline(always)]
    fn before_draw(&mut self, node: &Node, keeps: u8) -> Result<Row, Halt> {
        self.remembered(node, keeps, |search| search.forget_and_draw(node, keeps))
    }

    #[inline(never)]
    fn forget_and_draw(&mut self, node: &Node, keeps: u8) -> Result<Row, Halt> {
        if let Some(row) = self.by_cores(node, keeps)? {
            return Ok(row);
        }
        let nearest = self.useful(node);
        let is_tight = nearest.missing == keeps;
        let blanks = if is_tight && keeps > 1 { self.facts.blanks(node, nearest.kinds) } else { 0 };
        if blanks == 0 {
            return self.draw(node, keeps, nearest);
        }
        let forgotten = node.forgetting(blanks);
        self.remembered(&forgotten, keeps, |search| search.draw(&forgotten, keeps, nearest))
    }

    /// Tries each draw that is worth keeping. `nearest` has the hand's need and its useful kinds.
    #[inline(never)]
    fn draw(&mut self, node: &Node, keeps: u8, nearest: Nearest) -> Result<Row, Halt> {
        let (need, kept) = (nearest.missing, self.question.keeps - keeps);
        let useful = self.facts.with_wild(nearest.kinds);
        let has_too_few_draws = usize::from(kept + need) > self.question.draws + 1;
        if need > keeps || has_too_few_draws {
            return Ok(Row::NEVER);
        }
        if keeps == 1 && self.value.is_none() {
            let waits: u8 = useful.iter().map(|tile| self.facts.live(node, tile)).sum();
            return Ok(self.rows.waiting(waits, kept));
        }

        let wanted = if need == keeps { useful } else { self.question.hand.rules.kinds() };
        let narrowed = self.question.effort.width.filter(|_| keeps > 2);
        let followed = narrowed.map(|width| self.facts.followed(node, wanted, width, kept));
        let is_blank_best = node.blanks > 0 && self.facts.fit_the_smallest_wall(useful);
        let start = self.options.len();
        for (tried, tile) in wanted.iter().enumerate() {
            let live = match &followed {
                Some(followed) => followed[tile.kind()],
                None => self.facts.live_for_all_alike(node, tile),
            };
            if live > 0 {
                let drawn = node.with(tile);
                let row = match is_blank_best {
                    true => self.before_draw(&drawn.without_a_blank(), keeps - 1)?,
                    false => {
                        self.after_draw(&drawn, tile, keeps - 1, need - u8::from(useful.contains(tile)))?
                    }
                };
                self.options.extend((row != Row::NEVER).then_some((live, row)));
            }
            if kept == 0 {
                let Range { start, end } = self.share;
                self.done = start + (end - start) * tried as f64 / wanted.len() as f64;
            }
        }
        let row =
            self.rows.drawing(self.options[start..].iter().copied(), Stage { kept, is_ready: need == 1 });
        self.options.truncate(start);
        Ok(row)
    }

    /// The row of a hand of 3n + 2.
    #[inline(always)]
    fn after_draw(&mut self, node: &Node, drawn: Tile, keeps: u8, need: u8) -> Result<Row, Halt> {
        match need {
            0 => self.win(node, drawn, keeps),
            // So short a step is quicker to take again than to look up.
            _ if keeps == 1 => self.discard(node, keeps, need),
            _ => self.remembered(node, keeps, |search| search.discard(node, keeps, need)),
        }
    }

    /// Where wins have values, the player may pass one up for a better one.
    fn win(&mut self, node: &Node, drawn: Tile, keeps: u8) -> Result<Row, Halt> {
        let Some(value) = &mut self.value else { return Ok(Row::WON) };
        let worth = value(&self.facts.hand(node), drawn) as f32;
        if !worth.is_finite() {
            return Err(Halt::Value);
        }
        let won = self.rows.won(worth.max(0.0));
        self.memory.other_work += HANDS_IN_A_VALUE;
        self.ask_to_go_on()?;
        if keeps == 0 {
            return Ok(won);
        }
        let playing_on = self.remembered(node, keeps, |search| search.discard(node, keeps, 0))?;
        Ok(self.rows.best(playing_on, won))
    }

    /// The best of the discards, at each draw.
    #[inline(never)]
    fn discard(&mut self, node: &Node, keeps: u8, need: u8) -> Result<Row, Halt> {
        let is_tight = need == keeps;
        let allowed = if is_tight { TileSet(self.facts.spare(node).kinds) } else { self.facts.held(node) };
        // A nearest win leaves out as many tiles as the hand needs. If no more are spare, they are all blanks.
        let are_all_single = allowed.0 & node.above[1] == 0;
        if is_tight && are_all_single && allowed.len() as u32 + node.blanks == need.into() {
            return self.before_draw(&node.forgetting(allowed.0).without_a_blank(), keeps);
        }

        let is_narrowed = self.question.effort.width.is_some() && keeps > 1;
        let tried = if is_narrowed { self.facts.least_connected(node, allowed) } else { allowed };
        let mut best =
            if node.blanks > 0 { self.before_draw(&node.without_a_blank(), keeps)? } else { Row::NEVER };
        for tile in tried {
            let rest = self.facts.after_discard(node, tile);
            let row = if need == 2 && rest.blanks == 0 && self.has_cores(keeps) {
                // What is spare now was spare before. Asking for a core that is none costs less than finding out.
                let spare = allowed & self.facts.held(&rest);
                self.remembered(&rest, keeps, |search| search.last_two_draws(&rest, spare, TileSet(0)))?
            } else {
                self.before_draw(&rest, keeps)?
            };
            best = self.rows.best(best, row);
        }
        Ok(best)
    }

    /// A kind that is held four times takes the slow walk, where a win may have a fifth.
    #[inline(always)]
    fn useful(&mut self, node: &Node) -> Nearest {
        if self.question.hand.rules.has_fifth_copy() {
            self.memory.other_work += HANDS_IN_A_FIFTH_COPY * TileSet(node.above[3]).len();
        }
        self.facts.useful(node)
    }

    fn ask_to_go_on(&mut self) -> Result<(), Halt> {
        if (self.goes_on)(self.done) { Ok(()) } else { Err(Halt::Stopped) }
    }
}
