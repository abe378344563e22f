//! `Hand`, and what is asked of it.

use std::sync::OnceLock;

use hupai::{
    Call, Counts, Discard, Error, Quad, Split, Tile, Wall,
    front_end::{self, PlanOptions, USUAL_SPLITS, bracketed},
    parse_seen,
};
use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple, PyType},
};

use crate::{
    convert::{Given, Object, OneTile, Tiles, fraction, melds, names, optional, ratio, record, refused},
    interrupt::interruptible,
    rules::{Rules, Switches},
};

type Names<'py> = PyResult<Bound<'py, PyTuple>>;

/// A hand under some rules, from text such as "340m55z*[789s]", names or kinds of tiles, or 34 counts. It never changes: a
/// move gives a new hand.
#[pyclass(frozen, eq, hash, module = "hupai")]
#[derive(Clone, PartialEq, Eq, Hash)]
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
        make(&mut moved.hand, tile.0).map_err(refused)?;
        Ok(moved)
    }

    fn seen(&self, seen: Given<'_, '_>) -> PyResult<Counts> {
        Tiles::loose("seen", seen, self.hand.rules(), parse_seen)
    }

    fn wall(&self, seen: Given<'_, '_>) -> PyResult<Wall> {
        self.hand.wall(&self.seen(seen)?).map_err(refused)
    }

    fn first_splits(&self, py: Python<'_>, limit: Given<'_, '_>) -> PyResult<Vec<Split>> {
        let limit = optional("limit", limit)?.unwrap_or(USUAL_SPLITS);
        Ok(py.detach(|| self.hand.splits().take(limit).collect()))
    }

    fn split<'py>(&self, py: Python<'py>, split: &Split) -> PyResult<Object<'py>> {
        let triples = split.triples().map(|tiles| tiles.map(|tile| tile.to_string()).concat());
        let melds = names(py, split.melds().iter().map(ToString::to_string).chain(triples))?;
        let (pairs, singles, wildcards) =
            (names(py, split.pairs())?, names(py, split.singles())?, names(py, split.wildcards())?);
        record(py, "Split", (split.form().name(), melds, pairs, singles, wildcards))
    }
}

fn discard(py: Python<'_>, Discard { tile, shanten, useful, live, .. }: Discard) -> PyResult<Object<'_>> {
    record(py, "Discard", (tile.to_string(), shanten, names(py, useful)?, live))
}

fn call(py: Python<'_>, call: Call) -> PyResult<Object<'_>> {
    let [best, allowed] =
        [call.discard, call.allowed_discard].map(|it| it.map(|it| discard(py, it)).transpose());
    let (useful, forbidden) = (names(py, call.useful)?, names(py, call.forbidden)?);
    record(py, "Call", (call.meld.to_string(), call.shanten, best?, useful, call.live, forbidden, allowed?))
}

#[pymethods]
impl Hand {
    #[new]
    #[pyo3(signature = (tiles, rules = None, **switches))]
    fn new(tiles: &Object<'_>, rules: Given<'_, '_>, switches: Option<&Switches<'_>>) -> PyResult<Hand> {
        let rules = Rules::asked(tiles.py(), rules, switches)?;
        Ok(Hand { hand: Tiles::read(tiles)?.hand(rules.rules).map_err(refused)?, rules })
    }

    #[getter]
    fn rules(&self) -> Rules {
        self.rules.clone()
    }

    /// Its concealed tiles, without the wildcards.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> Names<'py> {
        names(py, self.hand.tiles())
    }

    /// The same, as 34 counts.
    #[getter]
    fn counts<'py>(&self, py: Python<'py>) -> Names<'py> {
        PyTuple::new(py, self.hand.counts())
    }

    /// Its called melds as they stand in its text: "[123m]", or "{1111m}" for a concealed quad.
    #[getter]
    fn melds<'py>(&self, py: Python<'py>) -> Names<'py> {
        names(py, self.hand.melds().iter().copied().map(bracketed))
    }

    #[getter]
    fn wildcards(&self) -> usize {
        self.hand.wildcards()
    }

    fn is_win(&self) -> bool {
        self.hand.is_win()
    }

    /// The forms in which it wins.
    fn forms<'py>(&self, py: Python<'py>) -> Names<'py> {
        names(py, self.hand.forms().map(|form| form.name()))
    }

    /// The ways to divide a win, up to `limit` of them: 1,000 by default.
    #[pyo3(signature = (limit = None))]
    fn splits<'py>(&self, py: Python<'py>, limit: Given<'_, '_>) -> PyResult<Vec<Object<'py>>> {
        self.first_splits(py, limit)?.iter().map(|split| self.split(py, split)).collect()
    }

    /// For each of its `splits`, in the same order: the form's own groups, in the order of its parts.
    #[pyo3(signature = (limit = None))]
    fn groups<'py>(&self, py: Python<'py>, limit: Given<'_, '_>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let of_split = |split: &Split| {
            let groups = split.groups().map(|tiles| names(py, tiles));
            PyTuple::new(py, groups.collect::<PyResult<Vec<_>>>()?)
        };
        self.first_splits(py, limit)?.iter().map(of_split).collect()
    }

    /// The fewest tiles to add before it holds a win, less one: -1 is a win and 0 is ready.
    fn shanten(&self) -> i8 {
        self.hand.shanten()
    }

    /// The shanten towards each form that is open to it.
    fn shanten_by_form<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (rules, by_form) = (self.hand.rules(), PyDict::new(py));
        for form in rules.forms() {
            self.hand
                .shanten_of(form)
                .map_or(Ok(()), |shanten| by_form.set_item(form.name(), shanten))?;
        }
        Ok(by_form)
    }

    /// The kinds of which one more copy lowers the shanten.
    fn useful<'py>(&self, py: Python<'py>) -> Names<'py> {
        names(py, self.hand.useful())
    }

    /// The kinds of which one copy fewer leaves it as close to a win.
    fn spare<'py>(&self, py: Python<'py>) -> Names<'py> {
        names(py, self.hand.spare())
    }

    /// Whether it is ready, and waits on one of its player's own discards. At 3n + 2 tiles, once it has discarded `after`.
    #[pyo3(signature = (discarded, after = None))]
    fn is_furiten(&self, discarded: &Object<'_>, after: Option<OneTile>) -> PyResult<bool> {
        let discarded = Tiles::kinds("discarded", Some(discarded))?;
        match after {
            Some(tile) => self.hand.is_furiten_after(tile.0, discarded).map_err(refused),
            None => Ok(self.hand.is_furiten(discarded)),
        }
    }

    /// The live copies of each useful kind, once the `seen` tiles are out.
    #[pyo3(signature = (seen = None))]
    fn live<'py>(&self, py: Python<'py>, seen: Given<'_, '_>) -> PyResult<Bound<'py, PyDict>> {
        let (wall, live) = (self.wall(seen)?, PyDict::new(py));
        self.hand.useful().iter().try_for_each(|tile| live.set_item(tile.to_string(), wall.live(tile)))?;
        Ok(live)
    }

    /// For 3n + 2 tiles, the discards, best first: by shanten, then by live useful copies.
    #[pyo3(signature = (seen = None))]
    fn discards<'py>(&self, py: Python<'py>, seen: Given<'_, '_>) -> PyResult<Vec<Object<'py>>> {
        self.hand.discards(&self.wall(seen)?).map(|it| discard(py, it)).collect()
    }

    /// For 3n + 1 tiles, the draws that keep the shanten and raise the live useful copies.
    #[pyo3(signature = (seen = None))]
    fn improvements<'py>(&self, py: Python<'py>, seen: Given<'_, '_>) -> PyResult<Vec<Object<'py>>> {
        let wall = self.wall(seen)?;
        let found: Vec<_> = py.detach(|| self.hand.improvements(&wall).collect());
        found
            .iter()
            .map(|it| record(py, "Improvement", (it.draw.to_string(), discard(py, it.discard)?)))
            .collect()
    }

    /// For 3n + 2 tiles, the quads that it can make on its own turn, before the replacement draw.
    #[pyo3(signature = (seen = None))]
    fn quads<'py>(&self, py: Python<'py>, seen: Given<'_, '_>) -> PyResult<Vec<Object<'py>>> {
        let quad = |Quad { meld, shanten, useful, live, .. }| {
            record(py, "Quad", (meld.to_string(), meld.is_concealed(), shanten, names(py, useful)?, live))
        };
        self.hand.quads(&self.wall(seen)?).map(quad).collect()
    }

    /// What it can do with another player's discard. That tile is not yet among the `seen`.
    #[pyo3(signature = (tile, seen = None))]
    fn calls<'py>(&self, py: Python<'py>, tile: OneTile, seen: Given<'_, '_>) -> PyResult<Object<'py>> {
        let (all, _) = front_end::calls(&self.hand, tile.0, &self.seen(seen)?).map_err(refused)?;
        let calls = all.iter().map(|it| call(py, it)).collect::<PyResult<Vec<_>>>()?;
        record(py, "Calls", (all.wins, all.shanten, names(py, all.useful)?, all.live, calls))
    }

    /// For 3n + 1 tiles, how soon the draws hold a win if every tile is kept. That is an upper bound on real play.
    #[pyo3(signature = (seen = None))]
    fn odds<'py>(&self, py: Python<'py>, seen: Given<'_, '_>) -> PyResult<Object<'py>> {
        let seen = self.seen(seen)?;
        let odds = interruptible(py, |goes_on| self.hand.odds_while(&seen, goes_on))?;
        let by_draw = PyDict::new(py);
        odds.by_draw()
            .try_for_each(|draw| by_draw.set_item(draw.draws(), ratio(py, &draw.wins(), &draw.total())?))?;
        record(
            py,
            "Odds",
            (odds.wall(), by_draw, odds.expected_draws().map(|it| fraction(py, &it)).transpose()?),
        )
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
    ) -> PyResult<Object<'py>> {
        let options = PlanOptions {
            draws: optional("draws", draws)?,
            detours: optional("detours", detours)?,
            memory_limit: optional("memory_limit", memory_limit)?,
            ..PlanOptions::default()
        };
        let plan = options.plan(&self.hand, &self.wall(seen)?);
        let raised = OnceLock::new();
        let advice = interruptible(py, |goes_on| {
            let Some(value) = &value else { return plan.solve_while(goes_on) };
            let worth = |&hand: &hupai::Hand, tile: Tile| {
                let ask = |py: Python<'_>| {
                    value.call1(py, (Hand { hand, ..self.clone() }, tile.to_string()))?.extract(py)
                };
                Python::attach(ask).map_err(|error: PyErr| raised.set(error)).unwrap_or(0.0)
            };
            plan.solve_valued_while(worth, |done| raised.get().is_none() && goes_on(done))
        });
        let advice = raised.into_inner().map_or(advice, Err)?;
        let discards = advice
            .discards()
            .iter()
            .map(|it| record(py, "Choice", (it.tile.to_string(), it.shanten, it.win, it.ready)));
        let discards = discards.collect::<PyResult<Vec<_>>>()?;
        record(
            py,
            if advice.is_narrowed() { "_NarrowedAdvice" } else { "Advice" },
            (advice.chance(), advice.ready(), discards, advice.draws(), advice.detours(), advice.has_won()),
        )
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
        let [meld] = melds(self.hand.rules(), meld)?[..] else {
            return Err(refused("expected exactly one meld"));
        };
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

    fn __getnewargs__(&self) -> (String, Rules) {
        (self.hand.to_string(), self.rules.clone())
    }

    /// Pickle protocols 0 and 1 do not ask for `__getnewargs__`.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, Rules)) {
        (py.get_type::<Hand>(), self.__getnewargs__())
    }
}
