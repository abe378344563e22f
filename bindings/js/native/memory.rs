//! Turns a failed allocation into an error that says so. Rust would abort, which JavaScript sees only as "unreachable".

use std::alloc::{GlobalAlloc, Layout, System};

use wasm_bindgen::{JsValue, throw_val};

struct Throwing;

#[global_allocator]
static ALLOCATOR: Throwing = Throwing;

// SAFETY: every block comes from `System` and goes back to it. A throw passes only frames that WebAssembly drops unseen.
unsafe impl GlobalAlloc for Throwing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() { out_of_memory() } else { block }
}

/// It must not allocate.
#[cold]
fn out_of_memory() -> ! {
    let error = js_sys::Error::new(
        "hupai ran out of memory, and cannot get that back: go on in a new worker or process",
    );
    _ = js_sys::Reflect::set(&error, &JsValue::from_str("kind"), &JsValue::from_str("OutOfMemory"));
    throw_val(error.into())
}
