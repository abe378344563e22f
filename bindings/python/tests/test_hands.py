import copy
import importlib.metadata
import itertools
import multiprocessing
import pickle
import threading
import time
from collections import UserDict
from fractions import Fraction
from pathlib import Path
from types import MappingProxyType

import hupai
import pytest
from hupai import Discard, Hand, Rules, Split

PAIR_258 = b"""
name = "pair-258"
tiles = "1-9m 1-9p 1-9s"
[[form]]
name = "standard"
parts = [{ count = 4, of = "meld" }, { of = "pair", from = "258m 258p 258s" }]
"""


def test_every_way_to_give_a_hand():
    hand = Hand("1112345678999m", rules="riichi")
    assert (hand.shanten(), len(hand.useful()), hand.spare(), hand.is_win()) == (0, 9, (), False)
    assert hand == Hand(hand.counts, "riichi") == Hand(hand.tiles, Rules("Riichi")) != Hand(hand.tiles)
    assert Hand("一二三万白白") == Hand("123m55z")


def test_splits_and_forms():
    hand = Hand("12m*55z[789s]", rules="riichi")
    assert (hand.forms(), hand.melds, hand.wildcards) == (("standard",), ("[789s]",), 1)
    assert hand.splits() == [Split("standard", (("1m", "2m", "3m"), ("5z", "5z")), ("3m",))]
    assert len(Hand("*" * 14).splits(7)) == 7
    by_form = Hand("2224567777899m", "riichi").shanten_by_form()
    assert by_form == {"standard": 0, "seven-distinct-pairs": 3, "thirteen-orphans": 11}


def test_discards_and_improvements():
    hand = Hand("123m456p789s1134s7z", "riichi")
    assert hand.discards(seen="2s")[0] == Discard("7z", 0, ("2s", "5s"), 7)
    assert hand.discard("7z").live(seen=["2s", "5s", "5s"]) == {"2s": 3, "5s": 2}
    assert Hand("13m456p789s11155z", "riichi").improvements()[0] == ("4m", ("1m", 0, ("2m", "5m"), 8))


def test_moves_give_new_hands():
    first = Hand("234m78p155z9999s1p", "riichi")
    offer = first.calls("5z")
    assert [(call.meld, call.shanten) for call in offer.calls] == [("555z", offer.shanten - 1)]
    hand = (
        first.call("555z", "5z").declare_quad("9s").draw("5z").add_to_triplet("5z").draw("1p").discard("1z")
    )
    assert (str(hand), str(first)) == ("234m1178p[5555z]{9999s}", "234m178p9999s155z")
    assert hand.calls("6p").wins


def test_odds_are_exact():
    odds = Hand("123m456p789s1122z", "riichi").odds()
    assert (odds.wall, odds.by_draw[1], odds.by_draw[123]) == (123, Fraction(4, 123), 1)
    assert odds.expected_draws == 1 + sum(1 - chance for chance in odds.by_draw.values())


def test_plans():
    advice = Hand("34568m2357p45688s", "riichi").plan(draws=17, detours=1)
    assert (advice.discards[0].tile, round(advice.win, 4), advice.has_won) == ("5p", 0.4436, False)
    ready = Hand("23m456p678s22255s", "riichi")
    assert ready.plan(draws=1, value=lambda win, tile: 123 * (tile == "4m" and win.is_win())).win == 4
    with pytest.raises(ZeroDivisionError):
        ready.plan(value=lambda win, tile: 1 / 0)
    with pytest.raises(ValueError, match="lower detours"):
        Hand("147m258p369s12345z").plan(memory_limit=100_000)


def test_switches_and_rule_files(tmp_path):
    assert Hand("23m55s7z", wild="7z").is_win() and not Hand("23m55s7z").is_win()
    assert Hand("1111m*", fifth_copy=True).is_win() and not Hand("1111m*").is_win()
    assert not Hand("123m456789p11122p", "sichuan", void="m").is_win()
    path = tmp_path / "house.toml"
    path.write_bytes(PAIR_258)
    assert Rules(path) == Rules(str(path)) == Rules(PAIR_258)
    assert [Hand(text, path).is_win() for text in ("123m11p", "123m22p")] == [False, True]
    with pytest.raises(FileNotFoundError, match="none.toml"):
        Rules(tmp_path / "none.toml")


@pytest.mark.parametrize(
    "rules", [Rules("sichuan", void="p", wild="1s", fifth_copy=True), Rules(PAIR_258, wild="1m")]
)
def test_hands_hash_and_pickle(rules):
    hand = Hand("12m5s**{2222s}[333m]", rules)
    copies = [pickle.loads(pickle.dumps(hand, protocol)) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    assert {*copies, copy.deepcopy(hand)} == {hand} and hand.rules == rules


def test_pickled_rules_allow_no_more_than_others():
    with pytest.raises(ValueError, match="called"):
        Hand("11s[123p]", pickle.loads(pickle.dumps(Rules("sanma"))))


def test_repr_is_source():
    hand = Hand("12m5s**{2222s}", "sichuan", void="p", wild="1s")
    assert repr(hand) == "Hand('12m5s**{2222s}', rules='sichuan', void='p', wild='1s')"
    assert eval(repr(hand)) == hand and eval(repr(hand.rules)) == hand.rules


@pytest.mark.parametrize(
    ("message", "mistake"),
    [
        ("there is no 8z", lambda: Hand("8z")),
        ("five copies of 1m", lambda: Hand("11m").discards(seen="111m")),
        ("no such rule set", lambda: Hand("1m", "ricchi")),
        ("line 2", lambda: Rules(b"\nname = 1")),
        ("33 counts", lambda: Hand([0] * 33)),
        ("limit of 1000 tiles", lambda: Hand(["1m"] + [""] * 1000 + ["2m"])),
        ("limit of 1000 tiles", lambda: Hand(itertools.repeat(0))),
        ("from 0 to 4", lambda: Hand([-1] * 34)),
        ("must draw", lambda: Hand("1m").discard("1m")),
        ("draws=-1", lambda: Hand("1m").plan(draws=-1)),
        ("from 0 to 30", lambda: Hand("1m").plan(draws=31)),
    ],
)
def test_bad_input_names_its_cause(message, mistake):
    with pytest.raises(ValueError, match=message):
        mistake()


@pytest.mark.parametrize("ask", [Hand, hupai.shanten, lambda tiles: Hand("1m").live(tiles)])
@pytest.mark.parametrize("mapping", [dict, UserDict, MappingProxyType])
def test_a_mapping_is_not_read_as_its_keys(ask, mapping):
    with pytest.raises(TypeError, match="mapping"):
        ask(mapping({"1m": 2, "2m": 3}))


def test_a_wrong_type_is_not_guessed_at():
    with pytest.raises(TypeError):
        Hand([0.5] * 34)
    with pytest.raises(TypeError, match="^got an unexpected keyword argument 'wildd'"):
        Hand("1m", wildd="1m")


def test_a_switch_can_be_turned_off():
    rules = Rules(wild="7z", fifth_copy=True)
    assert Rules(rules) == rules and Rules(rules, wild="", fifth_copy=False) == Rules()
    assert hupai.is_win("1111z*", rules) and not hupai.is_win("1111z*", rules, fifth_copy=False)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_long_compile_holds_up_no_thread_and_no_child():
    groups = [f"{a}m {b}s" for a in range(1, 10) for b in range(1, 10)]
    huge = f"name = 'x'\n[[form]]\nname = 'x'\nparts = [{{ count = 7, of = {groups} }}]".encode()
    worker = threading.Thread(target=pytest.raises, args=(ValueError, Rules, huge))
    worker.start()
    time.sleep(0.05)
    child = multiprocessing.get_context("fork").Process(
        target=Rules, args=(PAIR_258 + b"# child",), daemon=True
    )
    child.start()
    child.join(60)
    worker.join()
    assert child.exitcode == 0


def test_the_package_describes_itself():
    about = importlib.metadata.metadata("hupai")
    assert about["Version"] == hupai.__version__ and about["Classifier"] and "shanten" in about.get_payload()
    licences = [path for path in importlib.metadata.files("hupai") if path.name.startswith("LICENSE")]
    root = Path(__file__).parents[3]
    assert [path.read_text() == (root / path.name).read_text() for path in licences] == [True, True]
