//! The arrays that go beside an array of counts: melds, wild kinds, wildcards and void suits.

use hupai::{Counts, Hand, Meld, Rules, Suit, Tile, TileSet};
use pyo3::prelude::*;

use crate::{
    arrays::{Array, Column, PADDING, UNFIT},
    convert::{Given, KINDS, NOT_A_COUNT, NOT_A_KIND},
    labels::in_tile_order,
    rows::{Arguments, Fault},
};

/// What each row has beside its counts. A column that was not given is empty.
#[derive(Default)]
pub struct Beside {
    melds: Column,
    meld_width: usize,
    /// `None` leaves the wild kinds of the rules.
    wild_kinds: Option<Column>,
    wildcards: Column,
    void_suits: Column,
}

impl Beside {
    pub fn new(rows: &[usize], arguments: &Arguments<'_, '_>) -> PyResult<Beside> {
        let mut beside = Beside { meld_width: 3, ..Beside::default() };
        if let Some(melds) = arguments.melds {
            let array = Array::new("melds", melds)?;
            let Some(each @ &[_, width @ 3..=5]) = array.shape_after(rows) else {
                return Err(array.wrong_shape("that of the rows, the most melds, and 3, 4 or 5"));
            };
            (beside.melds, beside.meld_width) = (Column::new(&array, each)?, width);
        }
        if let Some(kinds) = arguments.wild_kinds {
            let array = Array::new("wild_kinds", kinds)?;
            let array = if array.shape_after(rows) == Some(&[KINDS]) {
                in_tile_order(kinds).and(array.or_mask())?
            } else {
                array
            };
            let Some(each @ ([] | [0..=2 | KINDS])) = array.shape_after(rows) else {
                return Err(array.wrong_shape("that of the rows, alone or with 1, 2 or 34 after it"));
            };
            beside.wild_kinds = Some(Column::new(&array, each)?);
        }
        let one_each = |name, given: Given<'_, '_>| {
            let Some(given) = given else { return Ok(Column::default()) };
            let array = Array::new(name, given)?;
            if array.shape() == rows {
                Column::new(&array, &[])
            } else {
                Err(array.wrong_shape("that of the rows"))
            }
        };
        beside.wildcards = one_each("wildcards", arguments.wildcards)?;
        beside.void_suits = one_each("void_suits", arguments.void_suits)?;
        Ok(beside)
    }

    pub fn hand(&self, rules: Rules, counts: &Counts, row: usize) -> Result<Hand, Fault> {
        let wildcards = self.wildcards.at(row).first().copied().unwrap_or(0);
        if *counts == [PADDING; KINDS] || *counts == [0; KINDS] && matches!(wildcards, 0 | PADDING) {
            return Err(Fault::Padding);
        } else if wildcards >= UNFIT {
            return Err(Fault::Number("a number of wildcards is out of range"));
        }
        let melds =
            self.melds.at(row).chunks(self.meld_width).filter_map(|numbers| meld(numbers).transpose());
        let melds = melds.collect::<Result<Vec<_>, _>>()?;
        Hand::from_parts(self.rules(rules, row)?, counts, &melds, wildcards.into()).map_err(|error| {
            if counts.iter().any(|&count| count >= UNFIT) { Fault::Number(NOT_A_COUNT) } else { error.into() }
        })
    }

    fn rules(&self, rules: Rules, row: usize) -> Result<Rules, Fault> {
        let rules = match *self.void_suits.at(row) {
            [] | [PADDING] => rules,
            [suit @ 0..=2] => rules.with_void([Suit::Man, Suit::Pin, Suit::Sou][usize::from(suit)])?,
            _ => return Err(Fault::Number("a void suit must be 0, 1 or 2, or -1 for none")),
        };
        let wild: TileSet = match self.wild_kinds.as_ref().map(|column| column.at(row)) {
            None => return Ok(rules),
            Some(mask) if mask.len() == KINDS && mask.iter().all(|&bit| bit <= 1) => {
                Tile::all().filter(|tile| mask[tile.kind()] == 1).collect()
            }
            Some(mask) if mask.len() == KINDS => {
                return Err(Fault::Number("a mask of wild kinds has only 0 and 1"));
            }
            Some(kinds) => kinds
                .iter()
                .filter(|&&kind| kind != PADDING)
                .map(|&kind| tile(kind))
                .collect::<Result<_, _>>()?,
        };
        Ok(rules.with_wild(wild)?)
    }
}

fn tile(kind: u8) -> Result<Tile, Fault> {
    Tile::new(kind.into()).ok_or(Fault::Number(NOT_A_KIND))
}

/// Three kinds, then a fourth for a quad, then 1 if that is concealed. Padding is no meld.
fn meld(numbers: &[u8]) -> Result<Option<Meld>, Fault> {
    let [first, second, third, fourth, concealed] =
        std::array::from_fn(|at| numbers.get(at).copied().unwrap_or(PADDING));
    let is_quad = [second, third, fourth] == [first; 3];
    Ok(Some(match concealed {
        0 | PADDING if is_quad && first == PADDING => return Ok(None),
        0 | PADDING if is_quad => Meld::quad(tile(first)?),
        0 | PADDING if fourth == PADDING => Meld::of_three([tile(first)?, tile(second)?, tile(third)?]),
        1 if is_quad => Meld::concealed_quad(tile(first)?),
        _ => {
            return Err(Fault::Number(
                "a meld is three kinds, or four of one kind and then 1 if they are concealed",
            ));
        }
    }))
}
