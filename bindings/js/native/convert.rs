//! Values on their way in from JavaScript, and the errors that go back.

use std::fmt::Display;

use hupai::{
    ErrorKind,
    records::{Fault, Spelled, Spellings, Switches, Tiles},
};
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

/// What is thrown.
pub struct Refusal(pub JsValue);

pub type Answer<T = JsValue> = Result<T, Refusal>;

impl Refusal {
    pub fn new(kind: &str, message: impl Display) -> Refusal {
        Refusal(js_sys::Error::new(&message.to_string()).into()).with("kind", kind)
    }

    #[cfg(feature = "files")]
    pub fn coded(self, (code, values): (String, Vec<(&str, String)>)) -> Refusal {
        let object = Refusal(js_sys::Object::new().into());
        let values = values.iter().fold(object, |object, (name, value)| object.with(name, value));
        self.with("code", code).with("values", values.0)
    }

    pub fn with(self, key: &str, value: impl Into<JsValue>) -> Refusal {
        _ = Reflect::set(&self.0, &key.into(), &value.into());
        self
    }
}

const OPTIONS: Spellings =
    Spellings { draws: "draws", detours: "detours", no_fifth_copy: "fifthCopy: false", no_wild: "wild: []" };

impl From<Fault> for Refusal {
    fn from(Fault { arguments, error }: Fault) -> Refusal {
        let colon = if arguments.is_empty() { "" } else { ": " };
        let message = format!("{}{colon}{}", arguments.join(" and "), Spelled(&error, &OPTIONS));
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
        let refusal = Refusal::new(kind, message);
        #[cfg(feature = "files")]
        let refusal = refusal.coded(error.code_and_values());
        error.column().into_iter().fold(refusal, |refusal, column| refusal.with("column", column))
    }
}

#[cfg(feature = "files")]
impl From<hupai::generator::RuleFileError> for Refusal {
    fn from(error: hupai::generator::RuleFileError) -> Refusal {
        Refusal::new("RuleFile", &error).coded(error.code_and_values()).with("line", error.line())
    }
}

impl From<hupai::Error> for Refusal {
    fn from(error: hupai::Error) -> Refusal {
        Fault::from(error).into()
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        refusal.0
    }
}

/// The switches as `src/types.ts` has them. One that is left out stays as it is.
pub fn switches(void: Option<String>, wild: &JsValue, fifth_copy: Option<bool>) -> Answer<Switches> {
    let wild = if wild.is_undefined() { None } else { Some(tiles(wild)?.wild()?) };
    Ok(Switches { void: void.map(|suit| suit.parse()).transpose()?, wild, fifth_copy })
}

/// Tiles as `src/input.ts` hands them over: text, a list of names, or the bytes of counts or of kinds.
pub fn tiles(tiles: &JsValue) -> Answer<Tiles> {
    Ok(match (tiles.as_string(), tiles.dyn_ref::<Array>()) {
        (Some(text), _) => Tiles::Text(text),
        (_, Some(names)) => Tiles::List(names.iter().filter_map(|name| name.as_string()).collect()),
        _ => Tiles::of_numbers(&tiles.unchecked_ref::<Uint8Array>().to_vec())?,
    })
}
