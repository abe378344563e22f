//! Values on their way in from Python, and out to it.

use std::{fmt::Display, str::FromStr};

use hupai::{
    BigUint, Counts, Error, Fraction, Hand, Meld, Rules, Tile, TileSet,
    front_end::{read_numbers, spelled},
};
use pyo3::{
    call::PyCallArgs,
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::{PyBool, PyInt, PyString, PyTuple},
};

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
    text.parse().map_err(refused)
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

/// The melds of some text, or one meld as its tiles.
pub fn melds(rules: Rules, tiles: &Object<'_>) -> PyResult<Vec<Meld>> {
    let text = match Tiles::read(tiles)? {
        Tiles::Text(text) => text,
        Tiles::Counts(counts) => spelled(&counts),
    };
    Ok(hupai::parse_melds(rules, &text).map_err(refused)?.collect())
}

/// The melds of some text, or of each item of a list.
pub fn each_meld(rules: Rules, called: &Object<'_>) -> PyResult<Vec<Meld>> {
    if called.is_instance_of::<PyString>() {
        return melds(rules, called);
    }
    Ok(items(called)?.iter().map(|meld| melds(rules, meld)).collect::<PyResult<Vec<_>>>()?.concat())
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

/// Tiles as users give them: text, one kind, a list of names or kinds, or 34 counts.
pub enum Tiles {
    Text(String),
    Counts(Counts),
}

impl Tiles {
    pub fn read(tiles: &Object<'_>) -> PyResult<Tiles> {
        if let Ok(text) = tiles.cast::<PyString>() {
            return Ok(Tiles::Text(text.to_str()?.into()));
        }
        if tiles.hasattr("__index__")? && tiles.len().is_err() {
            return Ok(Tiles::Text(tiles.extract::<OneTile>()?.0.to_string()));
        }
        let items = items(tiles)?;
        if items.is_empty() || items.iter().any(|item| item.is_instance_of::<PyString>()) {
            let name = |item: &Object<'_>| match item.is_instance_of::<PyString>() {
                true => Ok(format!("{item} ")),
                false => item.extract().map(|OneTile(tile)| format!("{tile} ")),
            };
            return items.iter().map(name).collect::<PyResult<_>>().map(Tiles::Text);
        }
        unmasked(tiles)?;
        if items.len() != KINDS && items.iter().any(is_truth_value) {
            return Err(refused(format_args!("{} counts, where 34 are needed", items.len())));
        }
        let numbers =
            items.iter().map(|item| byte(item, if items.len() == KINDS { NOT_A_COUNT } else { NOT_A_KIND }));
        read_numbers(&numbers.collect::<PyResult<Vec<_>>>()?).map(Tiles::Counts).map_err(refused)
    }

    pub fn hand(&self, rules: Rules) -> Result<Hand, Error> {
        match self {
            Tiles::Text(text) => Hand::parse(rules, text),
            Tiles::Counts(counts) => Hand::new(rules, counts),
        }
    }

    /// Loose tiles, which `parse` reads if they are text.
    pub fn loose(
        name: &str,
        tiles: Option<&Object<'_>>,
        rules: Rules,
        parse: fn(Rules, &str) -> Result<Counts, Error>,
    ) -> PyResult<Counts> {
        match tiles.map(Tiles::read).transpose()? {
            None => Ok([0; 34]),
            Some(Tiles::Counts(counts)) => Ok(counts),
            Some(Tiles::Text(text)) => {
                parse(rules, &text).map_err(|error| refused(format_args!("{name}: {error}")))
            }
        }
    }

    pub fn kinds(name: &str, tiles: Option<&Object<'_>>) -> PyResult<TileSet> {
        match tiles.map(Tiles::read).transpose()? {
            None => Ok(TileSet::from_bits(0)),
            Some(Tiles::Counts(counts)) => Ok(Tile::all().filter(|tile| counts[tile.kind()] > 0).collect()),
            Some(Tiles::Text(text)) => text.parse().map_err(|error| refused(format_args!("{name}: {error}"))),
        }
    }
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

/// One of the named tuples in `hupai._results`.
pub fn record<'py>(py: Python<'py>, name: &str, fields: impl PyCallArgs<'py>) -> PyResult<Object<'py>> {
    py.import("hupai._results")?.getattr(name)?.call1(fields)
}

pub fn names<'py, T: Display>(
    py: Python<'py>,
    items: impl IntoIterator<Item = T>,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>())
}

pub fn integer<'py>(py: Python<'py>, number: &BigUint) -> PyResult<Object<'py>> {
    py.get_type::<PyInt>().call_method1("from_bytes", (number.to_bytes_le(), "little"))
}

pub fn ratio<'py>(py: Python<'py>, numerator: &BigUint, denominator: &BigUint) -> PyResult<Object<'py>> {
    py.import("fractions")?.getattr("Fraction")?.call1((integer(py, numerator)?, integer(py, denominator)?))
}

pub fn fraction<'py>(py: Python<'py>, fraction: &Fraction) -> PyResult<Object<'py>> {
    ratio(py, fraction.numerator(), fraction.denominator())
}
