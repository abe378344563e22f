//! Wins, shanten and useful tiles from the module house, so that their flash on a Cortex-M0 can be measured.

#![no_std]
#![no_main]

mod house;

use core::hint::black_box;

#[unsafe(no_mangle)]
extern "C" fn _start() {
    let (counts, wildcards, melds) = black_box((&[0; 34], 0, &[][..]));
    black_box(house::is_win(counts, wildcards, melds));
    black_box(house::shanten(counts, wildcards, melds));
    black_box(house::useful(counts, wildcards, melds));
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
