//! Values on their way in from JavaScript, and the errors that go back.

use std::fmt::Display;

use hupai::{Counts, Error, ErrorKind, Hand, Rules, Tile, TileSet, front_end::read_numbers};
use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

/// What is thrown.
pub struct Refusal(pub JsValue);

pub type Answer<T = String> = Result<T, Refusal>;

impl Refusal {
    pub fn new(kind: &str, message: impl Display) -> Refusal {
        Refusal(js_sys::Error::new(&message.to_string()).into()).with("kind", kind)
    }

    pub fn with(self, key: &str, value: impl Into<JsValue>) -> Refusal {
        _ = Reflect::set(&self.0, &key.into(), &value.into());
        self
    }

    fn of(error: &Error, message: impl Display) -> Refusal {
        let kind = match error.kind() {
            ErrorKind::Notation => "Notation",
            ErrorKind::NotInPlay => "NotInPlay",
            ErrorKind::TooManyCopies => "TooManyCopies",
            ErrorKind::HandSize => "HandSize",
            ErrorKind::IllegalMove => "IllegalMove",
            ErrorKind::OutOfRange => "OutOfRange",
            ErrorKind::NoHand => "NoHand",
            ErrorKind::Stopped => "Stopped",
            _ => "Rules",
        };
        error
            .column()
            .into_iter()
            .fold(Refusal::new(kind, message), |refusal, column| refusal.with("column", column))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal::of(&error, &error)
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        refusal.0
    }
}

/// Tiles as `src/input.ts` hands them over: text, or the bytes of counts or of kinds.
pub enum Tiles {
    Text(String),
    Counts(Counts),
}

impl Tiles {
    pub fn read(tiles: &JsValue) -> Answer<Tiles> {
        Ok(match tiles.as_string() {
            Some(text) => Tiles::Text(text),
            None => Tiles::Counts(read_numbers(&tiles.unchecked_ref::<Uint8Array>().to_vec())?),
        })
    }

    pub fn hand(tiles: &JsValue, rules: Rules) -> Answer<Hand> {
        Ok(match Tiles::read(tiles)? {
            Tiles::Text(text) => Hand::parse(rules, &text)?,
            Tiles::Counts(counts) => Hand::new(rules, &counts)?,
        })
    }

    /// Loose tiles, which `parse` reads if they are text.
    pub fn loose(
        name: &str,
        tiles: &JsValue,
        parse: impl Fn(&str) -> Result<Counts, Error>,
    ) -> Answer<Counts> {
        match Tiles::read(tiles)? {
            Tiles::Text(text) => {
                parse(&text).map_err(|error| Refusal::of(&error, format_args!("{name}: {error}")))
            }
            Tiles::Counts(counts) => Ok(counts),
        }
    }

    pub fn seen(tiles: &JsValue, rules: Rules) -> Answer<Counts> {
        Tiles::loose("seen", tiles, |text| hupai::parse_seen(rules, text))
    }

    pub fn kinds(name: &str, tiles: &JsValue) -> Answer<TileSet> {
        let present = |set: TileSet| std::array::from_fn(|kind| ((set.bits() >> kind) & 1) as u8);
        let counts = Tiles::loose(name, tiles, |text| text.parse().map(present))?;
        Ok(Tile::all().filter(|tile| counts[tile.kind()] > 0).collect())
    }
}
