//! The crate's records as Python values.

use hupai::{BigUint, records::Value};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyDict, PyInt, PyList, PyTuple},
};

use crate::convert::Object;

pub fn answer(py: Python<'_>, value: impl Into<Value>) -> PyResult<Object<'_>> {
    converted(py, &value.into())
}

fn converted<'py>(py: Python<'py>, value: &Value) -> PyResult<Object<'py>> {
    let each = |items: &[Value]| items.iter().map(|item| converted(py, item)).collect::<PyResult<Vec<_>>>();
    match value {
        Value::Nothing => Ok(py.None().into_bound(py)),
        Value::Truth(truth) => truth.into_bound_py_any(py),
        Value::Integer(number) => number.into_bound_py_any(py),
        Value::Count(count) => integer(py, count),
        Value::Real(number) => number.into_bound_py_any(py),
        Value::Fraction(fraction) => ratio(py, fraction.numerator(), fraction.denominator()),
        Value::Text(text) => text.into_bound_py_any(py),
        Value::Tile(tile) => tile.to_string().into_bound_py_any(py),
        Value::Kinds(kinds) => Ok(PyTuple::new(py, kinds.iter().map(|tile| tile.to_string()))?.into_any()),
        Value::Tuple(items) => Ok(PyTuple::new(py, each(items)?)?.into_any()),
        Value::List(items) => Ok(PyList::new(py, each(items)?)?.into_any()),
        Value::ByName(entries) => Ok(dictionary(py, entries)?.into_any()),
        Value::ByNumber(entries) => Ok(dictionary(py, entries)?.into_any()),
        Value::Record(name, fields) => {
            // A field that the class lacks is a property of it.
            let (class, fields) = (class(py, name)?, dictionary(py, fields)?);
            let own = class.getattr("_fields")?.try_iter()?.map(|field| fields.as_any().get_item(field?));
            class.call1(PyTuple::new(py, own.collect::<PyResult<Vec<_>>>()?)?)
        }
    }
}

fn dictionary<'py, K: IntoPyObject<'py> + Clone>(
    py: Python<'py>,
    entries: &[(K, Value)],
) -> PyResult<Bound<'py, PyDict>> {
    let dictionary = PyDict::new(py);
    entries.iter().try_for_each(|(key, value)| dictionary.set_item(key.clone(), converted(py, value)?))?;
    Ok(dictionary)
}

/// One of the named tuples in `hupai._answers`.
pub fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    py.import("hupai._answers")?.getattr(name)
}

fn integer<'py>(py: Python<'py>, number: &BigUint) -> PyResult<Object<'py>> {
    py.get_type::<PyInt>().call_method1("from_bytes", (number.to_bytes_le(), "little"))
}

pub fn ratio<'py>(py: Python<'py>, numerator: &BigUint, denominator: &BigUint) -> PyResult<Object<'py>> {
    py.import("fractions")?.getattr("Fraction")?.call1((integer(py, numerator)?, integer(py, denominator)?))
}
