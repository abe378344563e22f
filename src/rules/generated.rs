//! What `build.rs` wrote. The `generated` folder holds a copy to read.

#![allow(dead_code, unused_imports, reason = "which tables are in use depends on the features")]

use super::source_names::*;
use crate::model::{
    layout::{GROUPS, INPUTS, RANKS},
    schedule::Schedule,
};

include!(concat!(env!("OUT_DIR"), "/generated/mod.rs"));
