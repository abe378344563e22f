//! Values on their way in from Python, and out to it.

use std::{fmt::Display, str::FromStr};

use hupai::{BigUint, Counts, Error, Fraction, Hand, Meld, Rules, Tile, TileSet};
use pyo3::{
    call::PyCallArgs,
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::{PyInt, PyString, PyTuple},
};

pub type Object<'py> = Bound<'py, PyAny>;

pub const NOT_A_COUNT: &str = "a count must be from 0 to 4";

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

pub fn melds(rules: Rules, text: &str) -> PyResult<Vec<Meld>> {
    Ok(hupai::parse_melds(rules, text).map_err(refused)?.collect())
}

/// Tiles as users give them: text, names of tiles, or 34 counts.
pub enum Tiles {
    Text(String),
    Counts(Counts),
}

impl Tiles {
    pub fn read(tiles: &Object<'_>) -> PyResult<Tiles> {
        if let Ok(text) = tiles.cast::<PyString>() {
            return Ok(Tiles::Text(text.to_str()?.into()));
        }
        if is_mapping(tiles)? {
            return Err(PyTypeError::new_err("tiles are text, names or 34 counts, and not a mapping"));
        }
        let items = tiles.try_iter()?.take(MOST_ITEMS + 1).collect::<PyResult<Vec<_>>>()?;
        if items.len() > MOST_ITEMS {
            return Err(refused(format_args!("the list is longer than the limit of {MOST_ITEMS} tiles")));
        }
        if items.iter().all(|item| item.is_instance_of::<PyString>()) {
            return Ok(Tiles::Text(items.iter().map(|item| format!("{item} ")).collect()));
        }
        unmasked(tiles)?;
        let counts: Vec<u8> = items.iter().map(count).collect::<PyResult<_>>()?;
        let found = counts.len();
        counts
            .try_into()
            .map(Tiles::Counts)
            .map_err(|_| refused(format_args!("{found} counts, where 34 are needed")))
    }

    pub fn hand(&self, rules: Rules) -> PyResult<Hand> {
        match self {
            Tiles::Text(text) => Hand::parse(rules, text).map_err(refused),
            Tiles::Counts(counts) => Hand::new(rules, counts).map_err(refused),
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
pub fn count(item: &Object<'_>) -> PyResult<u8> {
    item.extract().or_else(|error: PyErr| match item.extract::<bool>() {
        Ok(is_held) => Ok(is_held.into()),
        Err(_) if error.is_instance_of::<PyTypeError>(item.py()) => Err(error),
        Err(_) => Err(refused(NOT_A_COUNT)),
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
