//! The tables as people read them: in words, and layer by layer.

pub mod contest;
pub mod layers;
pub mod states;
