//! The states that one step reaches. Each move only writes a byte, and the states are listed afterwards.

use alloc::{vec, vec::Vec};
use core::array::from_fn;

/// How a state is reached, where 0 says that it is not. Each is one bit of a byte.
pub const OPEN: u8 = 1;
pub const CLOSED: u8 = 2;

/// States are listed so many at a time.
const BLOCK: usize = 64;
/// Any count that fits a byte leaves room for eight more, so no index needs a check.
const ROOM: usize = 256 + 8;

/// For each byte, the places of its bits. Those of `0b1010` begin 1, 3.
static PLACES: [[u16; 8]; 256] = {
    let (mut places, mut byte) = ([[0; 8]; 256], 0);
    while byte < places.len() {
        let (mut bits, mut at) = (byte, 0);
        while bits != 0 {
            (places[byte][at], bits, at) = (bits.trailing_zeros() as u16, bits & (bits - 1), at + 1);
        }
        byte += 1;
    }
    places
};

pub struct Reached {
    /// By state.
    pub how: Vec<u8>,
    listed: Vec<u16>,
}

impl Reached {
    pub fn none_of(states: usize) -> Reached {
        Reached { how: vec![0; states.next_multiple_of(BLOCK)], listed: vec![0; states + ROOM] }
    }

    /// A branch on each state would often be mispredicted. So it writes eight places for each eight states, and the next
    /// eight overwrite those that were too many.
    pub fn list<const HOW: u8>(&mut self) -> Vec<u16> {
        const LOW_BITS: u64 = 0x0101_0101_0101_0101;
        // Times this, the low bit of byte `i` lands in bit `56 + i`, and no two terms meet.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let (listed, mut count) = (&mut self.listed[..], 0);
        let has_any = |block: &[u8]| block.iter().fold(0, |any, how| any | how) & HOW != 0;
        for (index, block) in self.how.chunks_exact(BLOCK).enumerate().filter(|(_, block)| has_any(block)) {
            let (room, mut in_block) = (&mut listed[count..][..ROOM], 0u8);
            for (at, eight) in block.chunks_exact(8).enumerate() {
                let ones = u64::from_le_bytes(from_fn(|at| eight[at])) >> HOW.ilog2() & LOW_BITS;
                let (first, places) =
                    (BLOCK * index + 8 * at, &PLACES[(ones.wrapping_mul(GATHER) >> 56) as usize]);
                room[in_block.into()..][..8].copy_from_slice(&places.map(|place| first as u16 + place));
                in_block += (ones.wrapping_mul(LOW_BITS) >> 56) as u8;
            }
            count += usize::from(in_block);
        }
        listed[..count].to_vec()
    }
}

#[test]
fn each_way_lists_its_own_states() {
    for (states, step) in [(1, 3), (130, 3), (400, 150), (1 << 16, 3)] {
        let mut reached = Reached::none_of(states);
        (0..states)
            .for_each(|state| reached.how[state] = [0, OPEN, CLOSED].get(state % step).map_or(0, |&how| how));
        assert!(reached.list::<OPEN>().into_iter().map(usize::from).eq((1..states).step_by(step)));
        assert!(reached.list::<CLOSED>().into_iter().map(usize::from).eq((2..states).step_by(step)));
        reached.how[..states].fill(OPEN);
        assert!(reached.list::<OPEN>().into_iter().map(usize::from).eq(0..states));
    }
}
