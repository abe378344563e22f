//! `hupai` for C. `include/hupai.h` is written from this crate, and `docs/bindings.md` is the guide.

#![cfg_attr(target_os = "none", no_std)]
#![allow(non_camel_case_types, reason = "these are the names in C")]
#![allow(
    clippy::missing_safety_doc,
    reason = "all ask the same: a pointer is null, or valid for what it points at"
)]

mod boundary;
mod counts;
mod deal;
mod forms;
mod hand;
#[cfg(feature = "std")]
mod plan;
mod questions;
mod rules;
mod status;
#[cfg(feature = "std")]
mod waits;

/// There is nothing to unwind with, and no input leads here.
#[cfg(target_os = "none")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
