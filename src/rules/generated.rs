//! What `build.rs` wrote. The `generated` folder holds a copy to read.

#![allow(dead_code, unused_imports, reason = "which tables are in use depends on the features")]
#![allow(clippy::large_const_arrays, reason = "each is used once, as a field of a static")]

use super::source_names::*;

include!(concat!(env!("OUT_DIR"), "/generated/mod.rs"));
