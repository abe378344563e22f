//! `hupai` for Python. `python/hupai` has the types of what this gives, and `docs/bindings.md` is the guide.

mod answers;
mod arrays;
mod batch;
mod beside;
mod convert;
mod deal;
mod hand;
mod interrupt;
mod labels;
mod rows;
mod rules;
mod stored;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::{discards, is_win, shanten, spare, useful},
        deal::{count, count_custom, distribution, sample, waits, winning_hands, zjoi, zjoi_exact},
        hand::Hand,
        rules::Rules,
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "this is its name in Python")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
