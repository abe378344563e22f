//! The four quick questions, for one hand or for an array of them.

use hupai::{Counts, Hand, Rules, TileSet};
use numpy::{
    Element, PyArray1, PyArray2, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
    ndarray::{ArrayView2, Axis},
};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBytes, PyList, PyString, PyTuple},
};

use crate::{
    convert::{NOT_A_COUNT, Object, Tiles, count, is_mapping, refused, unmasked},
    rules::{self, Switches},
};

const KINDS: usize = 34;
/// Rows are made into counts so many at a time, which stay in the fastest cache.
const BLOCK: usize = 256;

/// Inlined, a question reads its hand from registers.
macro_rules! question {
    ($method:ident $(, $then:ident)?) => {
        #[inline(always)]
        |hand| $($then)?(hand.$method())
    };
}

enum Answers<T> {
    One(T),
    Many(Vec<T>),
}

/// The shanten of 34 counts, or of each row of an array of shape (N, 34), as int8.
#[pyfunction]
#[pyo3(signature = (hands, rules = None, **switches))]
pub fn shanten<'py>(
    hands: &Object<'py>,
    rules: Option<&Object<'_>>,
    switches: Option<&Switches<'_>>,
) -> PyResult<Object<'py>> {
    numbers(hands.py(), ask(hands, rules, switches, question!(shanten))?)
}

/// Whether 34 counts are a win, or each row of an array of shape (N, 34).
#[pyfunction]
#[pyo3(signature = (hands, rules = None, **switches))]
pub fn is_win<'py>(
    hands: &Object<'py>,
    rules: Option<&Object<'_>>,
    switches: Option<&Switches<'_>>,
) -> PyResult<Object<'py>> {
    numbers(hands.py(), ask(hands, rules, switches, question!(is_win))?)
}

/// For each kind, whether one more copy lowers the shanten. The answer has the shape of `hands`.
#[pyfunction]
#[pyo3(signature = (hands, rules = None, **switches))]
pub fn useful<'py>(
    hands: &Object<'py>,
    rules: Option<&Object<'_>>,
    switches: Option<&Switches<'_>>,
) -> PyResult<Object<'py>> {
    masks(hands.py(), ask(hands, rules, switches, question!(useful, mask))?)
}

/// For each kind, whether one copy fewer leaves the hand as close to a win. The answer has the shape of `hands`.
#[pyfunction]
#[pyo3(signature = (hands, rules = None, **switches))]
pub fn spare<'py>(
    hands: &Object<'py>,
    rules: Option<&Object<'_>>,
    switches: Option<&Switches<'_>>,
) -> PyResult<Object<'py>> {
    masks(hands.py(), ask(hands, rules, switches, question!(spare, mask))?)
}

fn mask(kinds: TileSet) -> [bool; KINDS] {
    let bytes = kinds.bits().to_le_bytes();
    std::array::from_fn(|kind| bytes[kind / 8] & 1 << (kind % 8) != 0)
}

fn numbers<'py, T: Element + IntoPyObject<'py>>(
    py: Python<'py>,
    answers: Answers<T>,
) -> PyResult<Object<'py>> {
    match answers {
        Answers::One(answer) => answer.into_bound_py_any(py),
        Answers::Many(answers) => Ok(PyArray1::from_vec(py, answers).into_any()),
    }
}

fn masks(py: Python<'_>, answers: Answers<[bool; KINDS]>) -> PyResult<Object<'_>> {
    match answers {
        Answers::One(mask) => Ok(PyArray1::from_slice(py, &mask).into_any()),
        Answers::Many(masks) => {
            let rows = masks.len();
            Ok(PyArray1::from_vec(py, masks.into_flattened()).reshape([rows, KINDS])?.into_any())
        }
    }
}

fn ask<T: Send>(
    hands: &Object<'_>,
    rules: Option<&Object<'_>>,
    switches: Option<&Switches<'_>>,
    question: impl Fn(&Hand) -> T + Sync,
) -> PyResult<Answers<T>> {
    let (py, rules) = (hands.py(), rules::Rules::asked(hands.py(), rules, switches)?.rules);
    if let Some(counts) = hands.cast::<PyList>().ok().and_then(list_of_counts) {
        return Ok(Answers::One(question(&Hand::new(rules, &counts).map_err(refused)?)));
    } else if is_spelled_out(hands)? {
        return Ok(Answers::One(question(&Tiles::read(hands)?.hand(rules)?)));
    }

    // NumPy copies an array only if its numbers are not aligned, or not in this machine's byte order.
    let numpy = py.import("numpy")?;
    unmasked(hands)?;
    let mut array = numpy.call_method1("asarray", (hands,))?;
    if array.getattr("dtype")?.getattr("hasobject")?.is_truthy()? {
        // Such are the nullable integers of pandas. NumPy finds their type once they are plain lists.
        array = numpy.call_method1("array", (array.call_method0("tolist")?,))?;
    }
    let dtype = array.getattr("dtype")?.call_method1("newbyteorder", ("=",))?;
    let array = numpy.call_method1("require", (array, &dtype, "A"))?.cast_into::<PyUntypedArray>()?;
    let is_one = match array.shape() {
        [KINDS] => true,
        [_, KINDS] => false,
        _ => {
            return Err(refused(format_args!(
                "the shape must be (N, 34) or (34,), not {}",
                array.getattr("shape")?
            )));
        }
    };
    let array = if is_one { array.call_method1("reshape", (1, KINDS))? } else { array.into_any() };
    macro_rules! with_each_type {
        ($($integer:ty),*) => {$(
            if let Ok(array) = array.cast::<PyArray2<$integer>>() {
                let array = array.try_readonly()?;
                let rows = array.as_array();
                let mut answers = py.detach(|| each_row(rows, rules, &question)).map_err(|(row, cause)| {
                    refused(if is_one { cause } else { format!("row {row}: {cause}") })
                })?;
                return Ok(if is_one { Answers::One(answers.remove(0)) } else { Answers::Many(answers) });
            }
        )*};
    }
    with_each_type!(u8, i8, u16, i16, u32, i32, u64, i64);
    Err(PyTypeError::new_err(format!("counts must be integers, not {dtype}")))
}

/// Whether it is one hand that NumPy would not read as numbers: text, names or bytes.
fn is_spelled_out(hands: &Object<'_>) -> PyResult<bool> {
    if hands.is_instance_of::<PyString>() || hands.is_instance_of::<PyBytes>() {
        return Ok(true);
    } else if hands.is_instance_of::<PyList>() || hands.is_instance_of::<PyTuple>() {
        return Ok(hands.get_item(0).is_ok_and(|first| first.is_instance_of::<PyString>()));
    }
    Ok(!hands.hasattr("__array__")? && is_mapping(hands)?)
}

/// The quick way for one hand. Whatever it does not take goes on to NumPy.
fn list_of_counts(list: &Bound<'_, PyList>) -> Option<Counts> {
    let mut counts = (list.len() == KINDS).then_some([0; KINDS])?;
    for (place, item) in counts.iter_mut().zip(list) {
        *place = count(&item).ok()?;
    }
    Some(counts)
}

fn each_row<N: Copy + Into<i128>, T>(
    rows: ArrayView2<'_, N>,
    rules: Rules,
    question: &impl Fn(&Hand) -> T,
) -> Result<Vec<T>, (usize, String)> {
    // With no branch for each number, these loops run in vector lanes.
    let fit =
        |numbers: &[N]| numbers.iter().fold(0, |all, &number| all | number.into() as u64) <= u8::MAX.into();
    let (mut answers, mut counts) = (Vec::new(), Vec::new());
    answers.try_reserve_exact(rows.nrows()).map_err(|error| (0, error.to_string()))?;
    for block in rows.axis_chunks_iter(Axis(0), BLOCK) {
        let block = block.as_standard_layout();
        let numbers = block.as_slice().expect("the layout is standard");
        let bad_row = if fit(numbers) { None } else { numbers.chunks(KINDS).position(|row| !fit(row)) };
        counts.clear();
        counts.extend(
            numbers[..bad_row.unwrap_or(block.nrows()) * KINDS].iter().map(|&number| number.into() as u8),
        );
        answer_each(&counts, rules, question, &mut answers)
            .map_err(|error| (answers.len(), error.to_string()))?;
        if bad_row.is_some() {
            return Err((answers.len(), NOT_A_COUNT.into()));
        }
    }
    Ok(answers)
}

/// One copy for each question serves every type of integer.
#[inline(never)]
fn answer_each<T>(
    mut rows: &[u8],
    rules: Rules,
    question: &impl Fn(&Hand) -> T,
    answers: &mut Vec<T>,
) -> Result<(), hupai::Error> {
    while let Some((counts, rest)) = rows.split_first_chunk() {
        answers.push(question(&Hand::new(rules, counts)?));
        rows = rest;
    }
    Ok(())
}
