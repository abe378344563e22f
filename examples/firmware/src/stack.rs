//! Measures the stack: the start-up code paints all of it, and use wipes the paint off.

use cortex_m_rt::{STACK_PAINT_VALUE, heap_start};
use cortex_m_semihosting::hio;

unsafe extern "C" {
    static _stack_start: u32;
}

/// Prints the most bytes that were ever in use, without `core::fmt`, which would blur the sizes.
pub fn report() {
    let words = (heap_start() as usize..(&raw const _stack_start) as usize).step_by(4);
    // SAFETY: the words are aligned, and lie in the RAM between the statics and the top of the stack.
    let used = 4 * words
        .skip_while(|&word| unsafe { (word as *const u32).read_volatile() } == STACK_PAINT_VALUE)
        .count();
    let digits = [10_000, 1000, 100, 10, 1]
        .map(|unit| if used < unit { b' ' } else { b'0' + (used / unit % 10) as u8 });
    let mut out = hio::hstdout().unwrap();
    for text in [&digits[..], b" bytes of stack\n"] {
        out.write_all(text).unwrap();
    }
}
