//! Many hands: a list of `Hand`s, or an array of counts with the arrays that go beside it.

use hupai::{Counts, Error, ErrorKind, Hand, Rules};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBytes, PyList, PyString, PyTuple},
};

use crate::{
    arrays::{Array, PADDING, UNFIT},
    beside::Beside,
    convert::{Given, KINDS, NOT_A_COUNT, Object, byte, is_mapping, message, refused, tiles},
    hand,
    labels::in_tile_order,
    rules::{self, Switches},
};

/// What a function is told beside its hands.
pub struct Arguments<'a, 'py> {
    pub rules: Given<'a, 'py>,
    pub switches: Option<&'a Switches<'py>>,
    pub melds: Given<'a, 'py>,
    pub wild_kinds: Given<'a, 'py>,
    pub wildcards: Given<'a, 'py>,
    pub void_suits: Given<'a, 'py>,
}

impl Arguments<'_, '_> {
    fn has_arrays(&self) -> bool {
        self.melds.or(self.wild_kinds).or(self.wildcards).or(self.void_suits).is_some()
    }
}

/// Why a row has no answer.
pub enum Fault {
    Padding,
    Refused(Error),
    Number(&'static str),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault::Refused(error)
    }
}

impl Fault {
    /// Whether a marker may stand for it: the row pads, or its melds or its size leave it no win under the rules.
    fn takes_a_marker(&self) -> bool {
        match self {
            Fault::Padding => true,
            Fault::Refused(error) => matches!(error.kind(), ErrorKind::NoHand | ErrorKind::IllegalMove),
            Fault::Number(_) => false,
        }
    }

    fn message(&self) -> String {
        match self {
            Fault::Padding => "0 tiles: there is no hand here; if it is padding, give a marker".into(),
            Fault::Refused(error) => message(error.clone()),
            Fault::Number(cause) => (*cause).into(),
        }
    }
}

pub struct Rows<'py> {
    pub py: Python<'py>,
    /// Empty for one hand.
    pub shape: Vec<usize>,
    source: Source<'py>,
}

enum Source<'py> {
    One(Result<Hand, Error>),
    Hands(Vec<Option<Hand>>),
    Counts(Array<'py>, Rules, Option<Beside>),
}

impl<'py> Rows<'py> {
    pub fn new(hands: &Object<'py>, arguments: &Arguments<'_, 'py>) -> PyResult<Rows<'py>> {
        let py = hands.py();
        let rules = rules::Rules::asked(py, arguments.rules, arguments.switches)?.rules;
        let one = |hand| Ok(Rows { py, shape: Vec::new(), source: Source::One(hand) });
        if let Some(counts) = list_of_counts(hands).filter(|_| !arguments.has_arrays()) {
            return one(Hand::new(rules, &counts));
        }
        if let Some((shape, hands)) = whole_hands(hands)? {
            if arguments.has_arrays() {
                return Err(PyTypeError::new_err(
                    "a Hand has its own melds and switches: the arrays go beside counts",
                ));
            }
            let has_rules = arguments.rules.is_some() || arguments.switches.is_some();
            if has_rules && hands.iter().flatten().any(|hand| hand.rules() != rules) {
                return Err(refused("a Hand has its own rules, and these differ from them"));
            }
            return Ok(Rows { py, shape, source: Source::Hands(hands) });
        }
        if is_spelled_out(hands)? && !arguments.has_arrays() {
            return one(tiles(hands)?.one_hand(rules));
        }
        in_tile_order(hands)?;
        let counts = Array::new("the counts", hands)?;
        let Some((&KINDS, shape)) = counts.shape().split_last() else {
            return Err(counts.wrong_shape("(..., 34)"));
        };
        let beside = arguments.has_arrays().then(|| Beside::new(shape, arguments)).transpose()?;
        Ok(Rows { py, shape: shape.into(), source: Source::Counts(counts, rules, beside) })
    }

    /// Those of the first hand.
    pub fn rules(&self) -> Rules {
        match &self.source {
            Source::One(hand) => hand.as_ref().map(Hand::rules).unwrap_or_default(),
            Source::Hands(hands) => hands.iter().flatten().next().map(Hand::rules).unwrap_or_default(),
            Source::Counts(_, rules, _) => *rules,
        }
    }

    pub fn len(&self) -> usize {
        self.shape.iter().product()
    }

    /// Gives `take` each row's hand in turn, or `None` where it gets the marker.
    pub fn each(
        &self,
        has_marker: bool,
        mut take: impl FnMut(Option<&Hand>) -> Result<(), Fault> + Send,
    ) -> PyResult<()> {
        let mut row = 0;
        let mut next = |hand: Result<Hand, Fault>| {
            match hand {
                Ok(hand) => take(Some(&hand))?,
                Err(fault) if has_marker && fault.takes_a_marker() => take(None)?,
                Err(fault) => return Err(fault),
            }
            row += 1;
            Ok(())
        };
        let mut outcome = Ok(());
        match &self.source {
            Source::One(hand) => outcome = next(hand.clone().map_err(Fault::from)),
            Source::Hands(hands) => {
                outcome =
                    self.py.detach(|| hands.iter().try_for_each(|hand| next(hand.ok_or(Fault::Padding))));
            }
            Source::Counts(array, rules, beside) => {
                let mut index = 0;
                array.read(KINDS, &mut |mut bytes| {
                    while let Some((counts, rest)) = bytes.split_first_chunk().filter(|_| outcome.is_ok()) {
                        let hand = match beside {
                            Some(beside) => beside.hand(*rules, counts, index),
                            None => Hand::new(*rules, counts).map_err(|error| blame(counts, error)),
                        };
                        (outcome, bytes, index) = (next(hand), rest, index + 1);
                    }
                    outcome.is_ok()
                })?;
            }
        }
        outcome.map_err(|fault| refused(self.place(row) + &fault.message()))
    }

    /// Such as "row 3, 7: ".
    fn place(&self, mut row: usize) -> String {
        let mut indices = Vec::new();
        for size in self.shape.iter().rev() {
            indices.insert(0, (row % size).to_string());
            row /= size;
        }
        if indices.is_empty() { String::new() } else { format!("row {}: ", indices.join(", ")) }
    }
}

#[cold]
fn blame(counts: &Counts, error: Error) -> Fault {
    if *counts == [0; KINDS] || *counts == [PADDING; KINDS] {
        Fault::Padding
    } else if counts.iter().any(|&count| count >= UNFIT) {
        Fault::Number(NOT_A_COUNT)
    } else {
        error.into()
    }
}

/// The quick way for one hand. Whatever it does not take goes the longer ways.
fn list_of_counts(hands: &Object<'_>) -> Option<Counts> {
    let (list, mut numbers) = (hands.cast::<PyList>().ok().filter(|list| list.len() == KINDS)?, [0; KINDS]);
    for (place, item) in numbers.iter_mut().zip(list) {
        *place = byte(&item, NOT_A_COUNT).ok().filter(|&count| count <= 4)?;
    }
    Some(numbers).filter(|counts| *counts != [0; KINDS])
}

type WholeHands = (Vec<usize>, Vec<Option<Hand>>);

/// The shape and the hands, if these are `Hand`s: one, or any nest or array of them, where `None` pads.
fn whole_hands(hands: &Object<'_>) -> PyResult<Option<WholeHands>> {
    let is_list = |item: &Object<'_>| item.is_instance_of::<PyList>() || item.is_instance_of::<PyTuple>();
    let hand = |item: Object<'_>| Ok(item.extract::<Option<PyRef<'_, hand::Hand>>>()?.map(|it| it.hand));
    let is_hand = |item: &Object<'_>| item.is_none() || item.is_instance_of::<hand::Hand>();
    if hands.is_instance_of::<hand::Hand>() {
        return Ok(Some((Vec::new(), vec![hand(hands.clone())?])));
    }
    if is_list(hands) && hands.get_item(0).ok().is_none_or(|first| is_hand(&first)) {
        let all = hands.try_iter()?.map(|item| hand(item?)).collect::<PyResult<Vec<_>>>()?;
        return Ok(Some((vec![all.len()], all)));
    }
    // NumPy takes no more dimensions than this, and a list may hold itself.
    let firsts =
        std::iter::successors(Some(hands.clone()), |item| item.get_item(0).ok().filter(|_| is_list(item)));
    let first = firsts.take(64).last().unwrap_or_else(|| hands.clone());
    let has_objects = first.getattr_opt("dtype")?.is_some_and(|dtype| dtype.eq("object").unwrap_or(false));
    if !has_objects && !is_hand(&first) {
        return Ok(None);
    }
    let array = hands.py().import("numpy")?.call_method1("asarray", (hands, "object"))?;
    let all = array.getattr("flat")?.try_iter()?.map(|item| hand(item?)).collect::<PyResult<Vec<_>>>();
    match all {
        Ok(all) => Ok(Some((array.getattr("shape")?.extract()?, all))),
        Err(_) if has_objects => Ok(None),
        Err(error) => Err(error),
    }
}

/// Whether it is one hand that is no row of counts: text, bytes, or a list of names or kinds.
fn is_spelled_out(hands: &Object<'_>) -> PyResult<bool> {
    if hands.is_instance_of::<PyString>() || hands.is_instance_of::<PyBytes>() {
        return Ok(true);
    } else if hands.is_instance_of::<PyList>() || hands.is_instance_of::<PyTuple>() {
        let first = hands.get_item(0)?;
        return Ok(first.is_instance_of::<PyString>() || hands.len()? != KINDS && first.len().is_err());
    }
    Ok(!hands.hasattr("__array__")? && is_mapping(hands)?)
}
