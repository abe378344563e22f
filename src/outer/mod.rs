//! The outer DP: every hand through an automaton at once.
//!
//! [`Sweep::run`] is the plain loop. With sums and products it counts wins, and with minima and sums it finds the
//! nearest one. The rest of this folder is the same loop in other clothes:
//!
//! | Module | Moves | For |
//! | --- | --- | --- |
//! | `schedule` | the live ones of a built-in exact table, the four groups side by side | winning deals, faster |
//! | `series` | those of a whole table, in big integers or residues | other tile sets, ZJOI2019 |
//! | `census` | those of several one-group tables side by side | draw odds, distributions, samples |
//! | `reach` | from one set of the plain loop's cells to the next | wild kinds, sampled wins |
//! | `marked` | those of a waiting table, forwards and backwards | hidden waits |

use crate::model::{
    automaton::{Exact, SINK},
    form::Forms,
    layout::KINDS,
};
use layer::{Cell, Layers};
use number::Number;

/// The wins of `size` tiles that an exact table reaches from `start`, with at most `most` copies of a kind.
pub(crate) struct Sweep {
    pub table: &'static Exact,
    pub start: u16,
    pub size: u8,
    pub most: u8,
}

impl Sweep {
    /// `weight(kind, copies)` is the factor for having so many copies, if they are allowed. A cell is followed only
    /// if it `is_wanted` before the next kind. `end` is given the forms of some wins, and what they add up to.
    pub fn run<N: Number>(
        &self,
        weight: impl Fn(usize, u8) -> Option<N>,
        is_wanted: impl Fn(usize, u8, N) -> bool,
        end: &mut dyn FnMut(Forms, N),
    ) {
        Layers::with_room(self.table.width, &mut |layers: &mut Layers<'_, N>| {
            *layers.next(Cell { state: self.start, tiles: 0 }) = N::ONE;
            for kind in 0..KINDS {
                for index in 0..layers.turn() {
                    let (Cell { state, tiles }, ways) = layers.last(index);
                    let most = if is_wanted(kind, tiles, ways) {
                        self.most.min(self.size - tiles)
                    } else {
                        continue;
                    };
                    for copies in 0..most + 1 {
                        let state = self.table.read(state, kind, copies);
                        if let Some(factor) = (state != SINK).then(|| weight(kind, copies)).flatten() {
                            layers.next(Cell { state, tiles: tiles + copies }).add_product(&ways, factor);
                        }
                    }
                }
            }
            for index in 0..layers.turn() {
                let (Cell { state, tiles }, ways) = layers.last(index);
                if tiles == self.size && self.table.automaton.accepts(state) {
                    end(self.table.forms_at(state), ways);
                }
            }
        });
    }
}

#[cfg(feature = "alloc")]
pub(crate) mod census;
#[cfg(feature = "alloc")]
pub(crate) mod fraction;
#[cfg(any(feature = "alloc", not(feature = "small")))]
mod lanes;
mod layer;
#[cfg(feature = "alloc")]
pub(crate) mod marked;
pub(crate) mod number;
#[cfg(feature = "alloc")]
pub(crate) mod numbered;
#[cfg(feature = "alloc")]
pub(crate) mod reach;
#[cfg(feature = "alloc")]
pub(crate) mod ring;
#[cfg(not(feature = "small"))]
pub(crate) mod schedule;
#[cfg(feature = "alloc")]
pub(crate) mod series;
