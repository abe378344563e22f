"""What programs and pickles of commit df61cb2 rely on. These files are never edited to fit a later change."""

import base64
import json
import pickle
from fractions import Fraction
from pathlib import Path

import hupai
import numpy as np
import pytest
from hupai import Hand, Rules

PICKLES = [json.loads(line) for line in Path(__file__).with_name("pickles.jsonl").read_text().splitlines()]
SWITCHES = {"void": None, "wild": None, "fifth_copy": False}
DEAL = {"rules": "riichi", "tiles": 2, "held": "1m", "seen": ["1m"], **SWITCHES}
FIELDS = {
    "Advice": "win ready discards draws detours has_won",
    "Call": "meld shanten discard useful live forbidden allowed_discard",
    "Calls": "wins shanten useful live calls",
    "Choice": "tile shanten win ready",
    "Count": "deals patterns",
    "CustomWins": "deals patterns total_deals",
    "Discard": "tile shanten useful live",
    "Improvement": "draw discard",
    "Odds": "wall by_draw expected_draws",
    "Split": "form melds pairs singles wildcards",
    "Waits": "ready_deals deals",
    "Wins": "deals patterns total_deals total_patterns forms overlap",
}


@pytest.mark.parametrize("case", PICKLES, ids=lambda case: case["repr"][:30])
def test_pickles_open_whole(case):
    value = pickle.loads(base64.b64decode(case["pickle"]))
    assert repr(value) == case["repr"]
    if case["answers"]:
        assert {"shanten": value.shanten(), "useful": list(value.useful())} == case["answers"]


@pytest.mark.parametrize("name", FIELDS)
def test_results_unpack_into_their_fields(name):
    assert getattr(hupai, name)._fields == tuple(FIELDS[name].split())


def test_rules():
    rules = Rules(rules="sichuan", void="p", wild=["1s"], fifth_copy=True)
    assert (rules.name, len(rules.kinds), rules.win_size) == ("sichuan", 27, 14)
    assert (rules.forms, rules.void, rules.wild) == (("standard", "seven-pairs"), "p", ("1s",))
    assert rules.fifth_copy and {Rules(rules)} == {rules} and Rules() == Rules("basic")


def test_hands():
    hand = Hand(tiles="13m1z55z[789s]", rules="riichi", **SWITCHES)
    assert (hand.rules, hand.melds, hand.wildcards) == (Rules("riichi"), ("[789s]",), 0)
    assert (hand.tiles, hand.counts[:3]) == (("1m", "3m", "1z", "5z", "5z"), (1, 0, 1))
    assert (hand.is_win(), hand.forms(), hand.splits(limit=1)) == (False, (), [])
    assert (hand.shanten(), hand.shanten_by_form(), hand.spare()) == (0, {"standard": 0}, ("1z",))
    assert hand.discards(seen="2m")[0] == ("1z", 0, ("2m",), 3)
    advice = hand.plan(seen="2m", draws=1, detours=0, memory_limit=2**24, value=lambda win, tile: 127.0)
    assert (advice.discards[0].tile, round(advice.win, 4)) == ("1z", 3)

    hand = hand.discard(tile="1z")
    assert (hand.useful(), hand.live(seen=[0, 1] + [0] * 32)) == (("2m",), {"2m": 3})
    assert hand.improvements(seen=None)[0] == ("4m", ("1m", 0, ("2m", "5m"), 8))
    assert hand.odds(seen="2m").by_draw[1] == Fraction(3, 128)
    assert hand.calls(tile="5z", seen="").calls[0].meld == "555z"
    hand = hand.call(meld="555z", tile="5z").discard("1m").draw(tile="5z").add_to_triplet(tile="5z")
    assert str(hand) == "3m[789s][5555z]" and str(Hand("11112m").declare_quad(tile="1m")) == "2m{1111m}"


def test_arrays():
    rows = np.array([Hand("23m55z").counts, Hand("11m").counts])
    asked = {"hands": rows, "rules": "riichi", **SWITCHES}
    assert (hupai.shanten(**asked).tolist(), hupai.shanten(**asked).dtype) == ([0, -1], np.int8)
    assert hupai.is_win(**asked).tolist() == [False, True]
    assert np.argwhere(hupai.useful(**asked)).tolist() == [[0, 0], [0, 3]] and not hupai.spare(**asked).any()
    assert (hupai.shanten(rows[0]), hupai.is_win("11m"), hupai.useful(list(rows[0])).shape) == (
        0,
        True,
        (34,),
    )


def test_deals():
    assert hupai.count(**DEAL)[:4] == (2, 1, 134, 34) and hupai.count(**DEAL).probability == Fraction(1, 67)
    assert list(hupai.winning_hands(**DEAL)) == [Hand("11m", "riichi")]
    assert hupai.distribution(**DEAL) == {-1: (2, 1), 0: (132, 33)}
    assert hupai.sample(shanten=-1, n=1, seed=1, patterns=True, **DEAL) == [Hand("11m", "riichi")]
    assert str(hupai.sample(0, rules="riichi", tiles=13, seed=7)[0]) == "345789m567p3459s"
    assert hupai.waits(**{**DEAL, "tiles": 1}, safe="2m").probabilities["1m"] == 1
    assert hupai.count_custom(suits=1, ranks=4, melds=1, honours=0).patterns == 20
    problem = "5 1 1 1 2 1 3 1 4 2 1 3 1 3 2 3 3 3 4 5 1 5 2 5 3 5 4"
    assert (hupai.zjoi(problem=problem), hupai.zjoi_exact(problem=problem)) == (570425346, Fraction(10, 7))


def test_errors():
    with pytest.raises(ValueError):
        Hand("8z")
    with pytest.raises(TypeError):
        Hand({"1m": 2})
    with pytest.raises(FileNotFoundError):
        Rules("no-such.toml")
