"""Good waits, furiten, and Ctrl-C."""

import _thread
import itertools
import operator
import signal
import threading
from functools import partial

import hupai
import pytest


def test_good_waits_keep_the_counts_and_change_the_chances():
    plain, good = hupai.waits("riichi", safe="6m", good_waits=1), hupai.waits("riichi", safe="6m")
    assert (good.ready_deals, good.deals, good.good_waits) == (plain.ready_deals, plain.deals, 5)
    assert good.lone_ready_deals == sum(good.lone_deals.values())
    assert plain.probabilities["3m"] > plain.probabilities["1p"]
    assert good.probabilities["3m"] < good.probabilities["1p"]


def test_furiten():
    assert hupai.Hand("23m55z").is_furiten("1m")
    assert [hupai.Hand("235m55z").is_furiten("1m", after=tile) for tile in ("5m", "2m")] == [True, False]


@pytest.mark.parametrize("worth", [float("nan"), float("inf"), 1e300])
def test_a_value_must_be_a_finite_amount(worth):
    with pytest.raises(ValueError, match="value"):
        hupai.Hand("235m55z").plan(value=lambda *_: worth)


def test_a_narrowed_plan_says_so():
    assert hupai.Hand("1479m258p369s1234567z", "taiwan").plan().is_narrowed
    assert not hupai.Hand("235m55z").plan().is_narrowed


@pytest.mark.parametrize(
    "work",
    [
        partial(hupai.Hand("147m258p369s12345z", "riichi").plan, detours=3),
        partial(hupai.Hand("147m258p369s12345z", "riichi").plan, detours=3, value=operator.is_not),
        partial(hupai.distribution, "mcr"),
        partial(hupai.sample, 5, rules="mcr"),
    ],
)
def test_ctrl_c_stops_long_work(work):
    # A shell's background job starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    finished = []
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        # No Python runs between the work and the append, so only the work itself can take the signal.
        finished.extend(itertools.starmap(work, [()]))
    assert not finished
