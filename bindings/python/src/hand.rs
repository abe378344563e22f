//! `Hand`, and what is asked of it.

use std::sync::OnceLock;

use hupai::{
    Counts, Error, Tile, Wall,
    records::{self, PlanOptions, Splits, Value, bracketed},
};
use pyo3::{
    prelude::*,
    types::{PyDict, PyType},
};

use crate::{
    answers::{answer, class, ratio},
    convert::{Given, Object, OneTile, any_tiles, optional, raised, tiles},
    interrupt::interruptible,
    rules::{Rules, Switches},
};

type Answer<'py> = PyResult<Object<'py>>;

/// A hand under some rules, from text such as "340m55z*[789s]", names or kinds of tiles, or 34 counts. It never changes: a
/// move gives a new hand.
#[pyclass(frozen, eq, hash, module = "hupai")]
#[derive(Clone, PartialEq, Hash)]
pub struct Hand {
    pub hand: hupai::Hand,
    pub rules: Rules,
}

impl Hand {
    fn moved(
        &self,
        tile: OneTile,
        make: impl FnOnce(&mut hupai::Hand, Tile) -> Result<(), Error>,
    ) -> PyResult<Hand> {
        let mut moved = self.clone();
        make(&mut moved.hand, tile.0).map_err(raised)?;
        Ok(moved)
    }

    fn seen(&self, seen: Given<'_, '_>) -> PyResult<Counts> {
        any_tiles(seen)?.seen(self.hand.rules()).map_err(raised)
    }

    fn wall(&self, seen: Given<'_, '_>) -> PyResult<Wall> {
        self.hand.wall(&self.seen(seen)?).map_err(raised)
    }
}

#[pymethods]
impl Hand {
    #[new]
    #[pyo3(signature = (tiles, rules = None, **switches))]
    fn new(tiles: &Object<'_>, rules: Given<'_, '_>, switches: Option<&Switches<'_>>) -> PyResult<Hand> {
        let rules = Rules::asked(tiles.py(), rules, switches)?;
        let under =
            |rules: Rules| Ok(Hand { hand: self::tiles(tiles)?.hand(rules.rules).map_err(raised)?, rules });
        under(rules.clone()).or_else(|error| rules.as_stored().map_or(Err(error), under))
    }

    #[getter]
    fn rules(&self) -> Rules {
        self.rules.clone()
    }

    /// Its concealed tiles, without the wildcards.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> Answer<'py> {
        answer(py, Value::tuple(self.hand.tiles()))
    }

    /// The same, as 34 counts.
    #[getter]
    fn counts<'py>(&self, py: Python<'py>) -> Answer<'py> {
        answer(py, Value::tuple(self.hand.counts()))
    }

    /// Its called melds as they stand in its text: "[123m]", or "{1111m}" for a concealed quad.
    #[getter]
    fn melds<'py>(&self, py: Python<'py>) -> Answer<'py> {
        answer(py, Value::tuple(self.hand.melds().iter().map(|&meld| bracketed(meld))))
    }

    #[getter]
    fn wildcards(&self) -> usize {
        self.hand.wildcards()
    }

    fn is_win(&self) -> bool {
        self.hand.is_win()
    }

    /// The forms in which it wins.
    fn forms<'py>(&self, py: Python<'py>) -> Answer<'py> {
        answer(py, Value::tuple(self.hand.forms()))
    }

    /// The ways to divide a win, up to `limit` of them: 1,000 by default.
    #[pyo3(signature = (limit = None))]
    fn splits<'py>(&self, py: Python<'py>, limit: Given<'_, '_>) -> Answer<'py> {
        let limit = optional("limit", limit)?;
        answer(py, Value::list(py.detach(|| Splits::of(&self.hand, limit)).first))
    }

    /// The fewest tiles to add before it holds a win, less one: -1 is a win and 0 is ready.
    fn shanten(&self) -> i8 {
        self.hand.shanten()
    }

    /// The shanten towards each form that is open to it.
    fn shanten_by_form<'py>(&self, py: Python<'py>) -> Answer<'py> {
        answer(py, Value::by_name(records::shanten_by_form(&self.hand)))
    }

    /// The kinds of which one more copy lowers the shanten.
    fn useful<'py>(&self, py: Python<'py>) -> Answer<'py> {
        answer(py, self.hand.useful())
    }

    /// The kinds of which one copy fewer leaves it as close to a win.
    fn spare<'py>(&self, py: Python<'py>) -> Answer<'py> {
        answer(py, self.hand.spare())
    }

    /// Whether it is ready, and waits on one of its player's own discards. At 3n + 2 tiles, once it has discarded `after`.
    #[pyo3(signature = (discarded, after = None))]
    fn is_furiten(&self, discarded: &Object<'_>, after: Option<OneTile>) -> PyResult<bool> {
        let discarded = tiles(discarded)?.kinds(&["discarded"]).map_err(raised)?;
        match after {
            Some(tile) => self.hand.is_furiten_after(tile.0, discarded).map_err(raised),
            None => Ok(self.hand.is_furiten(discarded)),
        }
    }

    /// The live copies of each useful kind, once the `seen` tiles are out.
    #[pyo3(signature = (seen = None))]
    fn live<'py>(&self, py: Python<'py>, seen: Given<'_, '_>) -> Answer<'py> {
        let wall = self.wall(seen)?;
        answer(py, Value::by_name(self.hand.useful().iter().map(|tile| (tile, wall.live(tile)))))
    }

    /// For 3n + 2 tiles, the discards, best first: by shanten, by live useful copies, and then the least connected.
    #[pyo3(signature = (seen = None))]
    fn discards<'py>(&self, py: Python<'py>, seen: Given<'_, '_>) -> Answer<'py> {
        answer(py, Value::list(self.hand.discards(&self.wall(seen)?)))
    }

    /// For 3n + 1 tiles, the draws that keep the shanten and raise the live useful copies.
    #[pyo3(signature = (seen = None))]
    fn improvements<'py>(&self, py: Python<'py>, seen: Given<'_, '_>) -> Answer<'py> {
        let wall = self.wall(seen)?;
        answer(py, py.detach(|| Value::list(self.hand.improvements(&wall))))
    }

    /// For 3n + 2 tiles, the quads that it can make on its own turn, before the replacement draw.
    #[pyo3(signature = (seen = None))]
    fn quads<'py>(&self, py: Python<'py>, seen: Given<'_, '_>) -> Answer<'py> {
        answer(py, Value::list(self.hand.quads(&self.wall(seen)?)))
    }

    /// What it can do with another player's discard. That tile is not yet among the `seen`.
    #[pyo3(signature = (tile, seen = None))]
    fn calls<'py>(&self, py: Python<'py>, tile: OneTile, seen: Given<'_, '_>) -> Answer<'py> {
        answer(py, records::calls(&self.hand, tile.0, &self.seen(seen)?).map_err(raised)?.0)
    }

    /// For 3n + 1 tiles, how soon the draws hold a win if every tile is kept. That is an upper bound on real play.
    #[pyo3(signature = (seen = None))]
    fn odds<'py>(&self, py: Python<'py>, seen: Given<'_, '_>) -> Answer<'py> {
        let seen = self.seen(seen)?;
        let odds = interruptible(py, |goes_on| self.hand.odds(&seen, goes_on))?;
        let by_draw = PyDict::new(py);
        odds.by_draw()
            .try_for_each(|draw| by_draw.set_item(draw.draws(), ratio(py, &draw.wins(), &draw.total())?))?;
        class(py, "Odds")?.call1((odds.wall(), by_draw, answer(py, odds.expected_draws())?))
    }

    /// How often it wins within some draws, and what it should discard, by the model in docs/plan.md. With `value`,
    /// each win is worth `value(winning hand, last tile)`.
    #[pyo3(signature = (seen = None, *, draws = None, detours = None, memory_limit = None, value = None))]
    fn plan<'py>(
        &self,
        py: Python<'py>,
        seen: Given<'_, '_>,
        draws: Given<'_, '_>,
        detours: Given<'_, '_>,
        memory_limit: Given<'_, '_>,
        value: Option<Py<PyAny>>,
    ) -> Answer<'py> {
        let options = PlanOptions {
            draws: optional("draws", draws)?,
            detours: optional("detours", detours)?,
            memory_limit: optional("memory_limit", memory_limit)?,
        };
        let plan = options.plan(&self.hand, &self.wall(seen)?);
        let thrown = OnceLock::new();
        let advice = interruptible(py, |goes_on| {
            let Some(value) = &value else { return plan.goes_on(goes_on).solve() };
            let worth = |&hand: &hupai::Hand, tile: Tile| {
                let ask = |py: Python<'_>| {
                    value.call1(py, (Hand { hand, ..self.clone() }, tile.to_string()))?.extract(py)
                };
                Python::attach(ask).map_err(|error: PyErr| thrown.set(error)).unwrap_or(0.0)
            };
            plan.goes_on(|done| thrown.get().is_none() && goes_on(done)).solve_valued(worth)
        });
        answer(py, &thrown.into_inner().map_or(advice, Err)?)
    }

    /// The hand with one more tile.
    fn draw(&self, tile: OneTile) -> PyResult<Hand> {
        self.moved(tile, hupai::Hand::draw)
    }

    /// The hand without a tile.
    fn discard(&self, tile: OneTile) -> PyResult<Hand> {
        self.moved(tile, hupai::Hand::discard)
    }

    /// The hand once it has made `meld` with another player's discard.
    fn call(&self, meld: &Object<'_>, tile: OneTile) -> PyResult<Hand> {
        let meld = tiles(meld)?.meld(self.hand.rules()).map_err(raised)?;
        self.moved(tile, |hand, tile| hand.call(meld, tile))
    }

    /// The hand with four concealed copies set aside as a quad.
    fn declare_quad(&self, tile: OneTile) -> PyResult<Hand> {
        self.moved(tile, hupai::Hand::declare_quad)
    }

    /// The hand with a concealed tile added to its called triplet.
    fn add_to_triplet(&self, tile: OneTile) -> PyResult<Hand> {
        self.moved(tile, hupai::Hand::add_to_triplet)
    }

    fn __str__(&self) -> String {
        self.hand.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Hand('{}', rules={})", self.hand, self.rules.arguments(py)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, Rules)) {
        (py.get_type::<Hand>(), (self.hand.to_string(), self.rules.clone()))
    }
}
