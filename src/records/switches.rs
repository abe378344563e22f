//! The switches that go with any rules.

use super::Fault;
use crate::{
    rules::Rules,
    tiles::{Error, Suit, TileSet},
};

/// One that is left out stays as the rules have it.
#[derive(Clone, Copy, Default)]
pub struct Switches {
    pub void: Option<Suit>,
    pub wild: Option<TileSet>,
    pub fifth_copy: Option<bool>,
}

impl Switches {
    /// Those that turn `from` into `to`.
    pub fn between(from: Rules, to: Rules) -> Switches {
        Switches {
            void: to.void().filter(|_| to.void() != from.void()),
            wild: Some(to.wild()).filter(|&wild| wild != from.wild()),
            fifth_copy: Some(to.has_fifth_copy()).filter(|&is_on| is_on != from.has_fifth_copy()),
        }
    }

    pub fn on(self, rules: Rules) -> Result<Rules, Fault> {
        self.on_by(rules, |rules| rules.with_fifth_copy().map_err(Fault::about(&["fifth_copy"])))
    }

    /// For a package that must not link the tables of the fifth copy, and refuses it in its own way.
    pub fn on_by<E: From<Fault>>(
        self,
        mut rules: Rules,
        with_fifth_copy: impl FnOnce(Rules) -> Result<Rules, E>,
    ) -> Result<Rules, E> {
        if let Some(suit) = self.void {
            rules = rules.with_void(suit).map_err(Fault::about(&["void"]))?;
        }
        if let Some(kinds) = self.wild {
            rules = rules.with_wild(kinds).map_err(Fault::about(&["wild"]))?;
        }
        match self.fifth_copy {
            Some(true) => with_fifth_copy(rules),
            Some(false) => Ok(rules.without_fifth_copy()),
            None => Ok(rules),
        }
    }
}

/// Tiles, or the word `none`.
pub fn read_wild(text: &str) -> Result<TileSet, Error> {
    if text.trim().eq_ignore_ascii_case("none") { Ok(TileSet(0)) } else { text.parse() }
}
