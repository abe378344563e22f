import pickle
from pathlib import Path

import hupai
import pytest
from hupai import Hand, Rules

FILES = Path(__file__).parents[3] / "examples" / "rules"


def test_a_group_that_is_offered_can_be_called():
    hand = Hand("234m6789p4599s12z", FILES / "honour-runs.toml")
    [call] = hand.calls("4z").calls
    assert (call.meld, call.shanten, hand.call(call.meld, "4z").melds) == ("124z", 0, ("[124z]",))


def test_a_file_gives_switches_that_can_be_turned_off():
    on = Rules(FILES / "hongzhong.toml")
    off = Rules(on, wild="", fifth_copy=False)
    assert [(rules.wild, rules.fifth_copy) for rules in (on, off)] == [(("7z",), True), ((), False)]
    assert [pickle.loads(pickle.dumps(rules)) for rules in (on, off)] == [on, off]


def test_a_refusal_names_the_keyword_that_mends_it():
    with pytest.raises(ValueError, match="fifth_copy=False"):
        Hand("23m55s", FILES / "hongzhong.toml").odds()


def test_quads_groups_and_called_waits():
    assert Hand("123999m77778p456s").quads() == [("7777p", True, 0, ("8p",), 3)]
    assert Hand("123m55z").splits()[0].groups == (("1m", "2m", "3m"), ("5z", "5z"))
    for called in ("[123p][777p][555z]", ["123p", "[777p]", "555z"]):
        waits = hupai.waits(FILES / "flush.toml", called=called)
        assert (waits.ready_deals, waits.deals["5p"], waits.deals["5m"]) == (24682, 3094, 0)
