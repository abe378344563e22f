//! Forgets the costs of one lane that cannot be part of the nearest win.
//!
//! Say that a hand is at most 2 from a win, even if the rest of it draws nothing. A share that this part lacks 3 tiles
//! for can then decide no distance. Nor can one that it lacks 2 for, if the rest must lack 1 for what is left.

use alloc::vec::Vec;

use super::{
    TooLarge,
    lane::{Class, GOALS_IN_LANE, Outside},
};
use crate::{
    kernel::{MOST_TILES, NEVER, SHARES},
    outer::Numbered,
};

/// Ids have 16 bits.
const MOST_CLASSES: usize = 1 << 16;
const HOPELESS: Class = Class([[NEVER; SHARES]; GOALS_IN_LANE]);

pub struct Sieve {
    /// For each goal of the lane.
    rests: Vec<Outside>,
    classes: Vec<Class>,
    at_worst: Vec<u8>,
    /// What is left of the classes. The hopeless one is 0.
    kept: Numbered<Class>,
    /// The questions that `sift` was asked, and their answers.
    asked: Numbered<(u16, u8, u8)>,
    answers: Vec<u16>,
}

impl Sieve {
    pub fn new(rests: Vec<Outside>, classes: Vec<Class>) -> Sieve {
        let at_worst = |class: &Class| {
            rests.iter().zip(&class.0).fold(NEVER, |least, (rest, costs)| least.min(rest.worst.finish(costs)))
        };
        let (at_worst, mut kept) = (classes.iter().map(at_worst).collect(), Numbered::new());
        kept.id(HOPELESS);
        Sieve { rests, classes, at_worst, kept, asked: Numbered::new(), answers: Vec::new() }
    }

    /// The distance if the rest of the hand draws nothing.
    #[inline]
    pub fn at_worst(&self, class: u16) -> u8 {
        self.at_worst[usize::from(class)]
    }

    /// Keeps the costs that could come within `bound`, whichever `draws_left` tiles the rest of the hand takes.
    #[inline]
    pub fn sift(&mut self, class: u16, bound: u8, draws_left: u8) -> u16 {
        // More draws than a win has tiles change nothing.
        let question = self.asked.number((class, bound, draws_left.min(MOST_TILES + 1))) as usize;
        if question == self.answers.len() {
            let (Class(costs), mut kept) = (&self.classes[usize::from(class)], HOPELESS);
            for (goal, rest) in self.rests.iter().enumerate() {
                for (share, &cost) in costs[goal].iter().enumerate() {
                    // Each draw saves the rest at most one tile.
                    let at_best = rest.best.0[share].max(rest.worst.0[share].saturating_sub(draws_left));
                    kept.0[goal][share] = if cost.saturating_add(at_best) <= bound { cost } else { NEVER };
                }
            }
            self.answers.push(self.kept.id(kept));
        }
        self.answers[question]
    }

    /// The classes that `sift` has given the ids of, unless there were more than ids can tell apart.
    pub fn kept(self) -> Result<Vec<Class>, TooLarge> {
        let fit = self.classes.len().max(self.kept.values.len()) <= MOST_CLASSES;
        if fit { Ok(self.kept.values) } else { Err(TooLarge) }
    }
}
