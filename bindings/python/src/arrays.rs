//! Arrays of integers, of any type and layout, as rows of bytes.

use numpy::{
    PyArray2, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
    ndarray::{ArrayView2, Axis},
};
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyTuple};

use crate::convert::{Object, refused, unmasked};

/// The byte for -1, which pads.
pub const PADDING: u8 = u8::MAX;
/// The byte for any other number that is not from 0 to 127.
pub const UNFIT: u8 = 0x80;

/// Rows are made into bytes so many at a time, which stay in the fastest cache.
const BLOCK: usize = 256;

/// Takes some whole rows, and says whether it wants more.
pub type Reader<'a> = &'a mut (dyn FnMut(&[u8]) -> bool + Send);

pub struct Array<'py> {
    name: &'static str,
    array: Bound<'py, PyUntypedArray>,
}

impl<'py> Array<'py> {
    pub fn new(name: &'static str, values: &Object<'py>) -> PyResult<Array<'py>> {
        let numpy = values.py().import("numpy")?;
        unmasked(values)?;
        let mut array = numpy.call_method1("asarray", (values,))?;
        if array.getattr("dtype")?.getattr("hasobject")?.is_truthy()? {
            // Such are the nullable integers of pandas. NumPy finds their type once they are plain lists.
            array = numpy.call_method1("array", (array.call_method0("tolist")?,))?;
        }
        // NumPy copies an array only if its numbers are not aligned, or not in this machine's byte order.
        let dtype = array.getattr("dtype")?.call_method1("newbyteorder", ("=",))?;
        Ok(Array { name, array: numpy.call_method1("require", (array, dtype, "A"))?.cast_into()? })
    }

    pub fn shape(&self) -> &[usize] {
        self.array.shape()
    }

    /// The shape of what it has for each row, if its first dimensions are those of the rows.
    pub fn shape_after(&self, rows: &[usize]) -> Option<&[usize]> {
        self.shape().strip_prefix(rows)
    }

    pub fn wrong_shape(&self, expected: &str) -> PyErr {
        let shape = PyTuple::new(self.array.py(), self.shape()).map(|shape| shape.to_string());
        refused(format_args!(
            "the shape of {} must be {expected}, not {}",
            self.name,
            shape.unwrap_or_default()
        ))
    }

    /// A mask of truth values becomes 0 and 1.
    pub fn or_mask(self) -> PyResult<Array<'py>> {
        if self.array.getattr("dtype")?.getattr("kind")?.eq("b")? {
            return Ok(Array { array: self.array.call_method1("astype", ("uint8",))?.cast_into()?, ..self });
        }
        Ok(self)
    }

    pub fn bytes(&self) -> PyResult<Vec<u8>> {
        let mut all = Vec::new();
        self.read(self.shape().last().copied().unwrap_or(1), &mut |bytes| {
            all.extend_from_slice(bytes);
            true
        })?;
        Ok(all)
    }

    /// Gives it to `reader` in rows of `width`, with the GIL released.
    pub fn read(&self, width: usize, reader: Reader<'_>) -> PyResult<()> {
        if self.array.is_empty() {
            return Ok(());
        }
        let rows = self.array.call_method1("reshape", (-1, width))?;
        macro_rules! with_each_type {
            ($($integer:ty),*) => {$(
                if let Ok(rows) = rows.cast::<PyArray2<$integer>>() {
                    let borrowed = rows.try_readonly()?;
                    let view = borrowed.as_array();
                    rows.py().detach(|| read_blocks(view, reader));
                    return Ok(());
                }
            )*};
        }
        with_each_type!(u8, i8, u16, i16, u32, i32, u64, i64);
        Err(PyTypeError::new_err(format!("{} must be integers, not {}", self.name, rows.getattr("dtype")?)))
    }
}

fn read_blocks<N: Copy + Into<i128>>(rows: ArrayView2<'_, N>, reader: Reader<'_>) {
    let mut bytes = Vec::new();
    for block in rows.axis_chunks_iter(Axis(0), BLOCK) {
        let block = block.as_standard_layout();
        let numbers = block.as_slice().expect("the layout is standard").iter().map(|&number| number.into());
        bytes.clear();
        // With no branch for each number, the usual case runs in vector lanes.
        if numbers.clone().fold(0, |all, number| all | number as u64) < UNFIT.into() {
            bytes.extend(numbers.map(|number| number as u8));
        } else {
            bytes.extend(
                numbers.map(|number| if (-1..UNFIT.into()).contains(&number) { number as u8 } else { UNFIT }),
            );
        }
        if !reader(&bytes) {
            return;
        }
    }
}

/// So many bytes for each row.
#[derive(Default)]
pub struct Column {
    bytes: Vec<u8>,
    width: usize,
}

impl Column {
    pub fn new(array: &Array<'_>, each: &[usize]) -> PyResult<Column> {
        Ok(Column { bytes: array.bytes()?, width: each.iter().product() })
    }

    pub fn at(&self, row: usize) -> &[u8] {
        &self.bytes[row * self.width..][..self.width]
    }
}
