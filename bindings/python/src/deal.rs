//! What is asked of all the ways to fill a hand.

#![allow(clippy::too_many_arguments, reason = "they are keywords in Python")]

use hupai::{
    Count, Counts, CustomDeal, Deal, Waits, Weight, Zjoi, front_end, parse_seen, parse_tiles,
    rand_core::SeedableRng,
};
use pyo3::{
    exceptions::PyOSError,
    prelude::*,
    types::{IntoPyDict, PyDict},
};

use crate::{
    convert::{
        Given, Object, Tiles, each_meld, fraction, integer, number, optional, parsed, record, refused,
    },
    hand::Hand,
    interrupt::interruptible,
    rules::{Rules, Switches},
};

fn loose_tiles(rules: &Rules, held: Given<'_, '_>, seen: Given<'_, '_>) -> PyResult<[Counts; 2]> {
    Ok([
        Tiles::loose("held", held, rules.rules, parse_tiles)?,
        Tiles::loose("seen", seen, rules.rules, parse_seen)?,
    ])
}

fn deal(rules: &Rules, [tiles, held, seen]: [Given<'_, '_>; 3]) -> PyResult<Deal> {
    let [held, seen] = loose_tiles(rules, held, seen)?;
    front_end::deal(rules.rules, optional("tiles", tiles)?, &held, &seen)
        .map_err(|fault| refused(fault.error))
}

fn counted(py: Python<'_>, Count { deals, patterns }: Count) -> PyResult<Object<'_>> {
    record(py, "Count", (deals, patterns))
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
    let asked = Rules::asked(py, rules, switches)?;
    let (deal, rules, forms) = (deal(&asked, [tiles, held, seen])?, asked.rules, PyDict::new(py));
    let wins = py.detach(|| deal.wins());
    rules.forms().try_for_each(|form| forms.set_item(form.name(), counted(py, wins.of(form))?))?;
    let Count { deals, patterns } = wins.total();
    record(
        py,
        "Wins",
        (deals, patterns, deal.total_deals(), deal.total_patterns(), forms, counted(py, wins.overlap())?),
    )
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
) -> PyResult<Bound<'py, PyDict>> {
    let (deal, by_shanten) =
        (deal(&Rules::asked(py, rules, switches)?, [tiles, held, seen])?, PyDict::new(py));
    let distribution = interruptible(py, |goes_on| deal.distribution_while(goes_on))?;
    distribution.iter().try_for_each(|(shanten, count)| by_shanten.set_item(shanten, counted(py, count)?))?;
    Ok(by_shanten)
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
    let n = front_end::sample_size(optional("n", n)?).map_err(refused)?;
    let (rules, weight) =
        (Rules::asked(py, rules, switches)?, if patterns { Weight::Patterns } else { Weight::Deals });
    let deal = deal(&rules, [tiles, held, seen])?;
    let seed = optional("seed", seed)?
        .map_or_else(getrandom::u64, Ok)
        .map_err(|error| PyOSError::new_err(error.to_string()))?;
    interruptible(py, |goes_on| {
        let (sampler, mut rng) =
            (deal.sampler_while(shanten, weight, &mut *goes_on)?, rand_pcg::Pcg64::seed_from_u64(seed));
        let hands = (0..n).take_while(|_| goes_on(1.0)).map(|_| sampler.sample(&mut rng));
        Ok(hands.map(|hand| Hand { hand, rules: rules.clone() }).collect())
    })
}

/// Counts the ready deals of a hidden hand by what they wait on. A hand with a wait among the `safe` kinds is left out.
/// `called` are its melds, as text or as a list. Leave them out of `seen`. With `good_waits`, a deal that waits on two
/// kinds or more counts so many times: under riichi 5 is close to real play.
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
    let rules = Rules::asked(py, rules, switches)?;
    let called = called.map_or(Ok(Vec::new()), |called| each_meld(rules.rules, called))?;
    let [held, seen] = loose_tiles(&rules, held, seen)?;
    let (tiles, safe) = (optional("tiles", tiles)?, Tiles::kinds("safe", safe)?);
    let hidden =
        front_end::hidden_hand(rules.rules, tiles, [&held, &seen], &called, safe).map_err(refused)?;
    let by_kind = |waits: &Waits| {
        rules.rules.kinds().iter().map(|tile| (tile.to_string(), waits.deals(tile))).into_py_dict(py)
    };
    let Some(weight) = good_waits else {
        let waits = py.detach(|| hidden.waits()).map_err(refused)?;
        return record(py, "Waits", (waits.ready_deals(), by_kind(&waits)?));
    };
    let waits = py.detach(|| hidden.good_waits(weight)).map_err(refused)?;
    let (all, lone) = (waits.all(), waits.lone());
    let chances = rules
        .rules
        .kinds()
        .iter()
        .map(|tile| (tile.to_string(), waits.probability(tile)))
        .into_py_dict(py)?;
    record(py, "GoodWaits", (all.ready_deals(), by_kind(all)?, lone.ready_deals(), by_kind(lone)?, chances))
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
    let (py, honours) = (suits.py(), optional("honours", honours)?.unwrap_or(0));
    let deal =
        CustomDeal::new(number("suits", suits)?, number("ranks", ranks)?, honours, number("melds", melds)?)
            .map_err(refused)?;
    let counts = py.detach(|| [deal.winning_deals(), deal.winning_patterns(), deal.total_deals()]);
    let [deals, patterns, total] = counts.map(|count| integer(py, &count));
    record(py, "CustomWins", (deals?, patterns?, total?))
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
    fraction(py, &py.detach(|| problem.expected_draws()))
}
