//! Values on their way in from Python, and the errors that go back.

use std::{fmt::Display, str::FromStr};

use hupai::{
    Error, Meld, Rules, Tile,
    records::{Fault, Spelled, Spellings, Tiles},
};
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::{PyBool, PyInt, PyString},
};

use crate::labels::in_tile_order;

pub type Object<'py> = Bound<'py, PyAny>;

/// An argument that may be left out.
pub type Given<'a, 'py> = Option<&'a Object<'py>>;

pub const KINDS: usize = 34;
pub const NOT_A_COUNT: &str = "a count must be from 0 to 4";

pub const NOT_A_KIND: &str = "a kind must be from 0 to 33";

/// No hand or wall has so many, and an endless iterator must not hang.
const MOST_ITEMS: usize = 1000;

pub fn refused(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

const KEYWORDS: Spellings =
    Spellings { draws: "draws", detours: "detours", no_fifth_copy: "fifth_copy=False", no_wild: "wild=[]" };

/// The crate's message, after the arguments that it is about.
pub fn message(fault: impl Into<Fault>) -> String {
    let Fault { arguments, error } = fault.into();
    let colon = if arguments.is_empty() { "" } else { ": " };
    format!("{}{colon}{}", arguments.join(" and "), Spelled(&error, &KEYWORDS))
}

pub fn raised(fault: impl Into<Fault>) -> PyErr {
    refused(message(fault))
}

/// A whole number in the range of `N`. PyO3's own conversion would raise `OverflowError`.
pub fn number<'py, N: TryFrom<i128>>(name: &str, value: &Object<'py>) -> PyResult<N> {
    let index = value.py().import("operator")?.call_method1("index", (value,))?;
    let number = index.extract::<i128>().ok().and_then(|number| N::try_from(number).ok());
    number.ok_or_else(|| refused(format_args!("{name}={index} is out of range")))
}

pub fn optional<N: TryFrom<i128>>(name: &str, value: Option<&Object<'_>>) -> PyResult<Option<N>> {
    value.map(|value| number(name, value)).transpose()
}

pub fn parsed<T: FromStr<Err = Error>>(text: &str) -> PyResult<T> {
    text.parse().map_err(raised)
}

/// One tile, by its name or its kind.
#[derive(Clone, Copy)]
pub struct OneTile(pub Tile);

impl<'py> FromPyObject<'_, 'py> for OneTile {
    type Error = PyErr;

    fn extract(tile: Borrowed<'_, 'py, PyAny>) -> PyResult<OneTile> {
        if let Ok(name) = tile.cast::<PyString>() {
            return parsed(name.to_str()?).map(OneTile);
        }
        if is_truth_value(&tile) {
            return Err(PyTypeError::new_err("a tile is a name or a kind, and not a truth value"));
        }
        let kind = usize::try_from(number::<i64>("kind", &tile)?).ok();
        kind.and_then(Tile::new).map(OneTile).ok_or_else(|| refused(NOT_A_KIND))
    }
}

fn is_truth_value(item: &Object<'_>) -> bool {
    item.is_instance_of::<PyBool>() || !item.is_instance_of::<PyInt>() && item.extract::<bool>().is_ok()
}

/// The melds of some text, or of each item of a list.
pub fn each_meld(rules: Rules, called: &Object<'_>) -> PyResult<Vec<Meld>> {
    let each = if called.is_instance_of::<PyString>() { vec![called.clone()] } else { items(called)? };
    let melds = each.iter().map(|melds| tiles(melds)?.melds(rules).map_err(raised));
    Ok(melds.collect::<PyResult<Vec<_>>>()?.concat())
}

fn items<'py>(list: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
    if is_mapping(list)? {
        return Err(PyTypeError::new_err("tiles are text, names, kinds or 34 counts, and not a mapping"));
    }
    let items = list.try_iter()?.take(MOST_ITEMS + 1).collect::<PyResult<Vec<_>>>()?;
    if items.len() > MOST_ITEMS {
        return Err(refused(format_args!("the list is longer than the limit of {MOST_ITEMS} tiles")));
    }
    Ok(items)
}

/// Text, one kind, a list of names or kinds, or 34 counts.
pub fn tiles(tiles: &Object<'_>) -> PyResult<Tiles> {
    let name = |item: &Object<'_>| match item.cast::<PyString>() {
        Ok(text) => Ok(text.to_str()?.to_owned()),
        Err(_) => item.extract().map(|OneTile(tile)| tile.to_string()),
    };
    if tiles.is_instance_of::<PyString>() || tiles.hasattr("__index__")? && tiles.len().is_err() {
        return name(tiles).map(Tiles::Text);
    }
    let items = items(tiles)?;
    if items.is_empty() || items.iter().any(|item| item.is_instance_of::<PyString>()) {
        return items.iter().map(name).collect::<PyResult<_>>().map(Tiles::List);
    }
    unmasked(tiles)?;
    in_tile_order(tiles)?;
    if items.len() != KINDS && items.iter().any(is_truth_value) {
        return Err(refused(format_args!("{} counts, where 34 are needed", items.len())));
    }
    let numbers =
        items.iter().map(|item| byte(item, if items.len() == KINDS { NOT_A_COUNT } else { NOT_A_KIND }));
    Tiles::of_numbers(&numbers.collect::<PyResult<Vec<_>>>()?).map_err(raised)
}

/// The same, or none if they were left out.
pub fn any_tiles(given: Given<'_, '_>) -> PyResult<Tiles> {
    given.map_or(Ok(Tiles::Counts([0; KINDS])), tiles)
}

/// Whether iterating would give its keys. A pandas `Series` has keys too, but gives its values.
pub fn is_mapping(value: &Object<'_>) -> PyResult<bool> {
    let dimensions = || value.getattr_opt("ndim")?.map(|ndim| ndim.extract::<usize>()).transpose();
    Ok(value.hasattr("keys")? && dimensions()? != Some(1))
}

/// Refuses a masked array that hides any count. NumPy would hand over what lies under the mask.
pub fn unmasked(counts: &Object<'_>) -> PyResult<()> {
    if counts.hasattr("_mask")? {
        let masked = counts.py().import("numpy.ma")?;
        let hidden = masked.call_method1("getmaskarray", (counts,))?.call_method0("nonzero")?;
        if let Ok(first) = hidden.get_item(0)?.get_item(0) {
            let place = if hidden.len()? > 1 { "row" } else { "kind" };
            return Err(refused(format_args!("{place} {first}: a count is masked; fill it or drop it")));
        }
    }
    Ok(())
}

/// A truth value counts as 0 or 1, so that a mask is a set of kinds.
pub fn byte(item: &Object<'_>, out_of_range: &str) -> PyResult<u8> {
    item.extract().or_else(|error: PyErr| match item.extract::<bool>() {
        Ok(is_held) => Ok(is_held.into()),
        Err(_) if error.is_instance_of::<PyTypeError>(item.py()) => Err(error),
        Err(_) => Err(refused(out_of_range)),
    })
}
