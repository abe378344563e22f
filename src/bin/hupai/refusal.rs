//! An error as the user reads it.

use anyhow::Error;
use hupai::records::{Fault, Spelled, Spellings};

use crate::text::harmless;

const FLAGS: Spellings = Spellings {
    draws: "--draws",
    detours: "--detours",
    no_fifth_copy: "--no-fifth-copy, in place of any --fifth-copy",
    no_wild: "--no-wild, in place of any --wild",
};

/// Names the flags that the fault is about.
pub fn with_its_flags(Fault { arguments, error }: Fault) -> Error {
    let flags = format!("--{}", arguments.join(" and --")).replace('_', "-");
    match arguments {
        [] => error.into(),
        [_] => Error::new(error).context(flags),
        _ => Error::new(error).context(flags + " together"),
    }
}

/// One line, with each cause after what it is about.
pub fn message(error: &Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref::<hupai::Error>() {
        Some(error) => Spelled(error, &FLAGS).to_string(),
        None => cause.to_string(),
    });
    harmless(&causes.collect::<Vec<_>>().join(": "))
}
