//! Functions that watch long work, or take part in it.

use std::cell::OnceCell;

use hupai::Error;
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, Refusal};

/// The user's functions within one piece of work. The first that throws stops it, and its error is thrown on.
pub struct Callbacks {
    progress: Option<Function>,
    thrown: OnceCell<JsValue>,
}

impl Callbacks {
    pub fn new(progress: Option<Function>) -> Callbacks {
        Callbacks { progress, thrown: OnceCell::new() }
    }

    pub fn caught<T>(&self, outcome: Result<T, JsValue>) -> Option<T> {
        outcome.map_err(|error| self.thrown.set(error)).ok()
    }

    pub fn has_thrown(&self) -> bool {
        self.thrown.get().is_some()
    }

    pub fn goes_on(&self, done: f64) -> bool {
        let says_so = |progress: &Function| {
            self.caught(progress.call1(&JsValue::UNDEFINED, &done.into()))
                .is_some_and(|answer| answer != false)
        };
        !self.has_thrown() && self.progress.as_ref().is_none_or(says_so)
    }

    pub fn finish<T>(self, outcome: Result<T, Error>) -> Answer<T> {
        self.thrown.into_inner().map_or_else(|| Ok(outcome?), |thrown| Err(Refusal(thrown)))
    }
}
