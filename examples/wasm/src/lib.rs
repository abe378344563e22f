//! A WebAssembly module that needs no bindings: a hand crosses as four numbers, such as `123, 0, 0, 55` for 123m55z.

use hupai::{Counts, Deal, Hand, Rules};

/// What `shanten` gives for a hand that is refused.
const REFUSED: i32 = 99;

fn hand(groups: [u64; 4]) -> Option<Hand> {
    let mut counts: Counts = [0; 34];
    for (ranks, mut digits) in counts.chunks_mut(9).zip(groups) {
        while digits > 0 {
            *ranks.get_mut(((digits % 10) as usize).checked_sub(1)?)? += 1;
            digits /= 10;
        }
    }
    Hand::new(Rules::RIICHI, &counts).ok()
}

/// The riichi shanten, or 99 for a hand that is not legal.
#[unsafe(no_mangle)]
pub extern "C" fn shanten(m: u64, p: u64, s: u64, z: u64) -> i32 {
    hand([m, p, s, z]).map_or(REFUSED, |hand| hand.shanten().into())
}

/// The useful kinds as bits, or none for a hand that is not legal.
#[unsafe(no_mangle)]
pub extern "C" fn useful(m: u64, p: u64, s: u64, z: u64) -> u64 {
    hand([m, p, s, z]).map_or(0, |hand| hand.useful().bits())
}

/// The riichi deals that win. They fit 64 bits.
#[unsafe(no_mangle)]
pub extern "C" fn winning_deals() -> u64 {
    Deal::new(Rules::RIICHI).winning_deals() as u64
}
