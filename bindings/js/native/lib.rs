//! `hupai` as WebAssembly. Rules cross as numbers, hands as text and answers as plain values, so that nothing needs to be freed.
//! `src/` gives all that its types, and `docs/bindings.md` is the guide.

#[cfg(feature = "whole")]
mod answers;
#[cfg(feature = "whole")]
mod callbacks;
mod convert;
#[cfg(feature = "whole")]
mod deal;
#[cfg(feature = "generate")]
mod generate;
#[cfg(feature = "whole")]
mod hand;
#[cfg(feature = "whole")]
mod inside;
mod memory;
#[cfg(feature = "whole")]
mod numbers;
#[cfg(feature = "whole")]
mod plan;
#[cfg(not(feature = "generate"))]
mod quick;
#[cfg(not(feature = "generate"))]
mod rules;
