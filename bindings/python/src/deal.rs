//! What is asked of all the ways to fill a hand.

#![allow(clippy::too_many_arguments, reason = "they are keywords in Python")]

use hupai::{
    Counts, Deal, Zjoi,
    rand_core::SeedableRng,
    records::{self, CustomWins, WinCounts},
};
use pyo3::{exceptions::PyOSError, prelude::*};

use crate::{
    answers::answer,
    convert::{Given, Object, any_tiles, each_meld, number, optional, parsed, raised},
    hand::Hand,
    interrupt::interruptible,
    rules::{Rules, Switches},
};

fn loose_tiles(rules: hupai::Rules, held: Given<'_, '_>, seen: Given<'_, '_>) -> PyResult<[Counts; 2]> {
    Ok([any_tiles(held)?.held(rules).map_err(raised)?, any_tiles(seen)?.seen(rules).map_err(raised)?])
}

fn deal(rules: &Rules, [tiles, held, seen]: [Given<'_, '_>; 3]) -> PyResult<Deal> {
    let [held, seen] = loose_tiles(rules.rules, held, seen)?;
    records::deal(rules.rules, optional("tiles", tiles)?, &held, &seen).map_err(raised)
}

/// Counts the ways to fill a hand of `tiles` so that it wins. `held` tiles are in it, and `seen` ones are out of play.
#[pyfunction]
#[pyo3(signature = (rules = None, *, tiles = None, held = None, seen = None, **switches))]
pub fn count<'py>(
    py: Python<'py>,
    rules: Given<'_, '_>,
    tiles: Given<'_, '_>,
    held: Given<'_, '_>,
    seen: Given<'_, '_>,
    switches: Option<&Switches<'_>>,
) -> PyResult<Object<'py>> {
    let deal = deal(&Rules::asked(py, rules, switches)?, [tiles, held, seen])?;
    answer(py, &py.detach(|| WinCounts::of(&deal)))
}

#[pyclass(module = "hupai")]
pub struct WinningHands {
    hands: Box<dyn Iterator<Item = hupai::Hand> + Send + Sync>,
    rules: Rules,
}

#[pymethods]
impl WinningHands {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Hand> {
        self.hands.next().map(|hand| Hand { hand, rules: self.rules.clone() })
    }
}

/// Gives each winning pattern that `count` counts, one at a time.
#[pyfunction]
#[pyo3(signature = (rules = None, *, tiles = None, held = None, seen = None, **switches))]
pub fn winning_hands(
    py: Python<'_>,
    rules: Given<'_, '_>,
    tiles: Given<'_, '_>,
    held: Given<'_, '_>,
    seen: Given<'_, '_>,
    switches: Option<&Switches<'_>>,
) -> PyResult<WinningHands> {
    let rules = Rules::asked(py, rules, switches)?;
    Ok(WinningHands { hands: Box::new(deal(&rules, [tiles, held, seen])?.winning_hands()), rules })
}

/// Counts the hands at each shanten.
#[pyfunction]
#[pyo3(signature = (rules = None, *, tiles = None, held = None, seen = None, **switches))]
pub fn distribution<'py>(
    py: Python<'py>,
    rules: Given<'_, '_>,
    tiles: Given<'_, '_>,
    held: Given<'_, '_>,
    seen: Given<'_, '_>,
    switches: Option<&Switches<'_>>,
) -> PyResult<Object<'py>> {
    let deal = deal(&Rules::asked(py, rules, switches)?, [tiles, held, seen])?;
    answer(py, &interruptible(py, |goes_on| deal.distribution(goes_on))?)
}

/// Draws `n` fair random hands at a shanten: one by default, and at most ten million. With `patterns`, all distinct
/// hands are equally likely. A `seed` gives the hands that it gives on the command line.
#[pyfunction]
#[pyo3(signature = (shanten, n = None, *, rules = None, tiles = None, held = None, seen = None, seed = None, patterns = false, **switches))]
pub fn sample(
    shanten: &Object<'_>,
    n: Given<'_, '_>,
    rules: Given<'_, '_>,
    tiles: Given<'_, '_>,
    held: Given<'_, '_>,
    seen: Given<'_, '_>,
    seed: Given<'_, '_>,
    patterns: bool,
    switches: Option<&Switches<'_>>,
) -> PyResult<Vec<Hand>> {
    let (py, shanten) = (shanten.py(), number("shanten", shanten)?);
    let (n, rules) = (optional("n", n)?, Rules::asked(py, rules, switches)?);
    let deal = deal(&rules, [tiles, held, seen])?;
    let seed = optional("seed", seed)?
        .map_or_else(getrandom::u64, Ok)
        .map_err(|error| PyOSError::new_err(error.to_string()))?;
    interruptible(py, |goes_on| {
        let hands =
            records::sample(&deal, shanten, n, patterns, rand_pcg::Pcg64::seed_from_u64(seed), goes_on)?;
        let hands = hands.take_while(|_| goes_on(1.0));
        Ok(hands.map(|hand| Hand { hand, rules: rules.clone() }).collect())
    })
}

/// Counts the ready deals of a hidden hand by what they wait on. A hand with a wait among the `safe` kinds is left out.
/// `called` are its melds, as text or as a list. Leave them out of `seen`. A deal that waits on two kinds or more
/// counts `good_waits` times: 5 by default, and 1 gives the plain share of the deals.
#[pyfunction]
#[pyo3(signature = (rules = None, *, tiles = None, held = None, seen = None, safe = None, called = None, good_waits = None, **switches))]
pub fn waits<'py>(
    py: Python<'py>,
    rules: Given<'_, '_>,
    tiles: Given<'_, '_>,
    held: Given<'_, '_>,
    seen: Given<'_, '_>,
    safe: Given<'_, '_>,
    called: Given<'_, '_>,
    good_waits: Option<f64>,
    switches: Option<&Switches<'_>>,
) -> PyResult<Object<'py>> {
    let rules = Rules::asked(py, rules, switches)?.rules;
    let called = called.map_or(Ok(Vec::new()), |called| each_meld(rules, called))?;
    let [held, seen] = loose_tiles(rules, held, seen)?;
    let (tiles, safe) = (optional("tiles", tiles)?, any_tiles(safe)?.kinds(&["safe"]).map_err(raised)?);
    let hidden = records::hidden_hand(rules, tiles, [&held, &seen], &called, safe).map_err(raised)?;
    let waits = py.detach(|| records::waits_of(&hidden, good_waits)).map_err(raised)?;
    answer(py, records::waits(&waits, rules))
}

/// Counts the wins of `melds` melds and a pair, out of another set of tiles.
#[pyfunction]
#[pyo3(signature = (*, suits, ranks, melds, honours = None))]
pub fn count_custom<'py>(
    suits: &Object<'py>,
    ranks: &Object<'_>,
    melds: &Object<'_>,
    honours: Given<'_, '_>,
) -> PyResult<Object<'py>> {
    let (py, honours) = (suits.py(), optional("honours", honours)?);
    let [suits, ranks, melds] = [number("suits", suits)?, number("ranks", ranks)?, number("melds", melds)?];
    answer(py, py.detach(|| CustomWins::of(suits, ranks, honours, melds)).map_err(raised)?)
}

/// Solves the ZJOI2019 problem "Mahjong", from the judge's input: the expected draws modulo 998244353.
#[pyfunction]
pub fn zjoi(py: Python<'_>, problem: &str) -> PyResult<u32> {
    parsed::<Zjoi>(problem).map(|problem| py.detach(|| problem.answer()))
}

/// The same expected draws, as a fraction.
#[pyfunction]
pub fn zjoi_exact<'py>(py: Python<'py>, problem: &str) -> PyResult<Object<'py>> {
    let problem = parsed::<Zjoi>(problem)?;
    answer(py, interruptible(py, |goes_on| problem.expected_draws(goes_on))?)
}
