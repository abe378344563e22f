//! Room on the stack for the kernel's layers, since the core has no allocator.

use crate::{
    kernel::{Cell, Distance, Number},
    model::MOST_ROOM,
};

/// The smallest frames: what melds and a pair take to search, and what riichi takes to count.
pub(crate) const TO_SEARCH: usize = 320;
pub(crate) const TO_COUNT: usize = 384;

/// What fresh room holds. As a constant of zero bytes, it takes no code to fill a frame.
pub(crate) trait Blank: Copy {
    const BLANK: Self;
}

impl<N: Number> Blank for Cell<N> {
    const BLANK: Cell<N> = Cell::FREE;
}

impl<N: Distance> Blank for N {
    const BLANK: N = N::ONE;
}

/// Runs `work` on at least `length` blanks, in the smallest frame that has them.
pub(crate) fn with_room<T: Blank, const USUAL: usize>(length: usize, work: &mut dyn FnMut(&mut [T])) {
    debug_assert!(length <= MOST_ROOM, "the generator refuses such tables");
    match length {
        _ if length <= USUAL => in_frame::<T, USUAL>(work),
        ..=640 => in_frame::<T, 640>(work),
        641..=4096 => in_frame::<T, 4096>(work),
        _ => in_frame::<T, MOST_ROOM>(work),
    }
}

/// If it were inlined, every call would take the largest frame.
#[inline(never)]
fn in_frame<T: Blank, const LENGTH: usize>(work: &mut dyn FnMut(&mut [T])) {
    run(work, &mut [T::BLANK; LENGTH]);
}

/// If it were inlined, each size of frame would have its own copy of the work.
#[inline(never)]
fn run<T>(work: &mut dyn FnMut(&mut [T]), room: &mut [T]) {
    work(room);
}
