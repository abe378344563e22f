//! The definitions that the generator and the runtime share. Both compile this module.

pub(crate) mod costs;
pub(crate) mod form;
pub(crate) mod layout;
pub(crate) mod rule_set;
#[cfg_attr(feature = "small", allow(dead_code, reason = "only the generator uses it"))]
pub(crate) mod triple;
