//! All that commit df61cb2 added. `bindings/c/tests/released` and `bindings/python/tests/released` pin its packages.

mod command;
mod library;
