//! Firmware for a Cortex-M0 with no allocator. It checks known answers, and exits through semihosting.

#![no_std]
#![no_main]

#[cfg(feature = "win")]
mod checks;
mod stack;

use cortex_m_semihosting::debug::{self, EXIT_FAILURE, EXIT_SUCCESS, ExitStatus};

#[cortex_m_rt::entry]
fn main() -> ! {
    #[cfg(feature = "win")]
    checks::wins();
    #[cfg(feature = "count")]
    checks::count();
    #[cfg(feature = "hand")]
    checks::shanten();
    stack::report();
    exit(EXIT_SUCCESS)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(EXIT_FAILURE)
}

#[cortex_m_rt::exception]
unsafe fn HardFault(_: &cortex_m_rt::ExceptionFrame) -> ! {
    exit(EXIT_FAILURE)
}

fn exit(status: ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}
