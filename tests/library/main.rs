//! The library, against the slow reference and known figures. It is one program, so that it is compiled once.

mod counting;
mod descriptions;
mod distribution;
mod games;
mod notation;
mod odds;
mod plan;
#[path = "../reference/mod.rs"]
mod reference;
mod regional;
mod rule_files;
mod sampling;
mod shanten;
mod switches;
mod waits;
mod wins;
mod zjoi;
