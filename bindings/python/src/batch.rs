//! The quick questions, for one hand or for an array of them.

#![allow(clippy::too_many_arguments, reason = "they are keywords in Python")]

use hupai::{Counts, Hand, TileSet};
use numpy::{Element, PyArray1, PyArrayMethods};
use pyo3::{IntoPyObjectExt, exceptions::PyMemoryError, prelude::*, types::PyString};

use crate::{
    answers::class,
    arrays::{Array, Column, UNFIT},
    convert::{Given, KINDS, NOT_A_COUNT, Object, any_tiles, optional, raised, refused},
    labels::in_tile_order,
    rows::{Arguments, Fault, Rows},
    rules::Switches,
};

/// The shanten of a discard that cannot be made. It is above any other, so that `argmin` passes it over.
const NO_DISCARD: i8 = i8::MAX;

/// A function with the arguments that all of these take, and any of its own.
macro_rules! question {
    ($(#[$doc:meta])* fn $name:ident($rows:ident, $marker:ident $(, $own:ident)?) $body:block) => {
        $(#[$doc])*
        ///
        /// `hands` is one hand, a list of `Hand`s, or counts of shape (..., 34). Beside counts go, row by row:
        /// `melds` of shape (..., M, 3, 4 or 5), as three or four kinds and then 1 for a concealed quad; `wild_kinds`,
        /// as one kind, two or a mask; a number of `wildcards`; and `void_suits` from 0 to 2. In those, -1 is none.
        /// A row of padding, or one whose melds leave it no win, gets the `marker` in place of an error.
        #[pyfunction]
        #[pyo3(signature = (
            hands, rules = None, *, $($own = None,)? melds = None, wild_kinds = None, wildcards = None,
            void_suits = None, marker = None, **switches
        ))]
        pub fn $name<'py>(
            hands: &Object<'py>,
            rules: Given<'_, 'py>,
            $($own: Given<'_, 'py>,)?
            melds: Given<'_, 'py>,
            wild_kinds: Given<'_, 'py>,
            wildcards: Given<'_, 'py>,
            void_suits: Given<'_, 'py>,
            marker: Given<'_, 'py>,
            switches: Option<&Switches<'py>>,
        ) -> PyResult<Object<'py>> {
            let arguments = Arguments { rules, switches, melds, wild_kinds, wildcards, void_suits };
            let ($rows, $marker) = (Rows::new(hands, &arguments)?, marker);
            $body
        }
    };
}

question! {
    /// The shanten of each hand, as int8.
    fn shanten(rows, marker) {
        numbers(&rows, answers(&rows, optional("marker", marker)?, #[inline(always)] |hand| hand.shanten())?)
    }
}

question! {
    /// Whether each hand is a win.
    fn is_win(rows, marker) {
        numbers(&rows, answers(&rows, truth_value(marker)?, #[inline(always)] |hand| hand.is_win())?)
    }
}

question! {
    /// For each hand and kind, whether one more copy lowers the shanten.
    fn useful(rows, marker) {
        let marker = truth_value(marker)?.map(|marker| [marker; KINDS]);
        by_kind(&rows, answers(&rows, marker, #[inline(always)] |hand| mask(hand.useful()))?)
    }
}

question! {
    /// For each hand and kind, whether one copy fewer leaves the hand as close to a win.
    fn spare(rows, marker) {
        let marker = truth_value(marker)?.map(|marker| [marker; KINDS]);
        by_kind(&rows, answers(&rows, marker, #[inline(always)] |hand| mask(hand.spare()))?)
    }
}

question! {
    /// For each hand of 3n + 2 tiles and each kind: the shanten after that discard, the useful kinds, and their live
    /// copies. `seen` has the shape of the counts, or is the same tiles for all.
    fn discards(rows, marker, seen) {
        each_discard(&rows, optional("marker", marker)?, &Seen::new(&rows, seen)?)
    }
}

fn truth_value(marker: Given<'_, '_>) -> PyResult<Option<bool>> {
    let checked = |marker: &Object<'_>| match (marker.eq(true)?, marker.eq(false)?) {
        (false, false) => Err(refused("these answers are truth values, so the marker must be one too")),
        (is_true, _) => Ok(is_true),
    };
    marker.map(checked).transpose()
}

fn room<T>(rows: &Rows<'_>) -> PyResult<Vec<T>> {
    let mut answers = Vec::new();
    answers.try_reserve_exact(rows.len()).map_err(|error| PyMemoryError::new_err(error.to_string()))?;
    Ok(answers)
}

/// Inlined, a question reads its hand from registers.
fn answers<T: Copy + Send + Sync>(
    rows: &Rows<'_>,
    marker: Option<T>,
    question: impl Fn(&Hand) -> T + Sync,
) -> PyResult<Vec<T>> {
    let mut answers = room(rows)?;
    rows.each(
        marker.is_some(),
        #[inline(always)]
        |hand| {
            match hand {
                Some(hand) => answers.push(question(hand)),
                None => answers.extend(marker),
            }
            Ok(())
        },
    )?;
    Ok(answers)
}

fn mask(kinds: TileSet) -> [bool; KINDS] {
    let bytes = kinds.bits().to_le_bytes();
    std::array::from_fn(|kind| bytes[kind / 8] & 1 << (kind % 8) != 0)
}

fn numbers<'py, T: Element + Copy + IntoPyObject<'py>>(
    rows: &Rows<'py>,
    answers: Vec<T>,
) -> PyResult<Object<'py>> {
    if rows.shape.is_empty() {
        return answers[0].into_bound_py_any(rows.py);
    }
    Ok(PyArray1::from_vec(rows.py, answers).reshape(&rows.shape[..])?.into_any())
}

fn by_kind<'py, T: Element>(rows: &Rows<'py>, answers: Vec<[T; KINDS]>) -> PyResult<Object<'py>> {
    if rows.shape.is_empty() {
        return Ok(PyArray1::from_slice(rows.py, &answers[0]).into_any());
    }
    let shape = [&rows.shape[..], &[KINDS]].concat();
    Ok(PyArray1::from_vec(rows.py, answers.into_flattened()).reshape(shape)?.into_any())
}

enum Seen {
    ForAll(Counts),
    ByRow(Column),
}

impl Seen {
    fn new(rows: &Rows<'_>, seen: Given<'_, '_>) -> PyResult<Seen> {
        let is_nested = |seen: &&Object<'_>| {
            let is_a_row = |first: Object<'_>| !first.is_instance_of::<PyString>() && first.len().is_ok();
            let dimensions = seen.getattr("ndim").and_then(|ndim| ndim.extract::<usize>());
            dimensions.map_or_else(|_| seen.get_item(0).is_ok_and(is_a_row), |dimensions| dimensions > 1)
        };
        let Some(nested) = seen.filter(is_nested) else {
            return any_tiles(seen)?.seen(rows.rules()).map(Seen::ForAll).map_err(raised);
        };
        in_tile_order(nested)?;
        let array = Array::new("seen", nested)?;
        match array.shape_after(&rows.shape) {
            Some(each @ [KINDS]) => Column::new(&array, each).map(Seen::ByRow),
            _ => Err(array.wrong_shape("that of the rows and then 34")),
        }
    }

    fn at(&self, row: usize) -> Result<&Counts, Fault> {
        let counts = match self {
            Seen::ForAll(counts) => return Ok(counts),
            Seen::ByRow(column) => column.at(row).first_chunk::<KINDS>(),
        };
        counts
            .filter(|counts| counts.iter().fold(0, |all, count| all | count) < UNFIT)
            .ok_or(Fault::Number(NOT_A_COUNT))
    }
}

fn each_discard<'py>(rows: &Rows<'py>, marker: Option<i8>, seen: &Seen) -> PyResult<Object<'py>> {
    let (mut shanten, mut live, mut useful) = (room(rows)?, room(rows)?, room(rows)?);
    rows.each(marker.is_some(), |hand| {
        let row = shanten.len();
        shanten.push([marker.filter(|_| hand.is_none()).unwrap_or(NO_DISCARD); KINDS]);
        live.push([0u8; KINDS]);
        useful.push([0u64; KINDS]);
        let Some(hand) = hand else { return Ok(()) };
        hupai::records::each_discard(hand, &hand.wall(seen.at(row)?)?, |discard| {
            let kind = discard.tile.kind();
            shanten[row][kind] = discard.shanten;
            live[row][kind] = discard.live as u8;
            useful[row][kind] = discard.useful.bits();
        });
        Ok(())
    })?;
    class(rows.py, "Discards")?.call1((by_kind(rows, shanten)?, by_kind(rows, live)?, by_kind(rows, useful)?))
}
