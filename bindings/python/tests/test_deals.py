from fractions import Fraction

import hupai
import pytest


def test_counts():
    wins = hupai.count(rules="basic")
    assert (wins.deals, wins.patterns) == (12_921_107_873_904, 27_907_824)
    assert sum(form.deals for form in wins.forms.values()) - wins.overlap.deals == wins.deals
    assert wins.probability == Fraction(wins.deals, 4_250_305_029_168_216_000)
    assert hupai.count(held="123m55z", seen="19m19p19s1234z").deals == 402_891_216
    assert hupai.count(fifth_copy=True) == wins
    assert hupai.count("taiwan").total_deals > 2**64
    assert hupai.count_custom(suits=3, ranks=9, honours=7, melds=4)[:2] == wins.forms["standard"]


def test_listing():
    hands = list(hupai.winning_hands("riichi", held="1112345678999m"))
    assert len(set(hands)) == 9 and all(hand.is_win() for hand in hands)


def test_waits_add_up_to_the_distribution():
    assert hupai.waits("riichi").ready_deals == hupai.distribution("riichi", tiles=13)[0].deals
    waits = hupai.waits("riichi", seen="123345m2278p3456s1177z", safe="14m2p4s1z")
    assert (waits.ready_deals, waits.deals["1m"]) == (4_607_932_004_981, 0)
    assert round(float(waits.probabilities["7z"]), 4) == 0.009


def test_samples():
    hands = hupai.sample(1, 50, rules="riichi", tiles=13, seed=7)
    assert {(hand.shanten(), len(hand.tiles)) for hand in hands} == {(1, 13)} and len(set(hands)) == 50
    assert hands == hupai.sample(1, 50, rules="riichi", tiles=13, seed=7)
    assert hupai.sample(-1, 3, patterns=True) != hupai.sample(-1, 3, patterns=True)


def test_the_contest():
    problem = "5  1 1 1 2 1 3 1 4  2 1  3 1 3 2 3 3 3 4  5 1 5 2 5 3 5 4"
    exact, modulus = hupai.zjoi_exact(problem), 998_244_353
    assert (
        exact > 1 and hupai.zjoi(problem) == exact.numerator * pow(exact.denominator, -1, modulus) % modulus
    )


@pytest.mark.parametrize(
    ("message", "mistake"),
    [
        ("tiles=-1", lambda: hupai.count(tiles=-1)),
        ("held: column 2", lambda: hupai.count(held="1x")),
        ("fifth copy", lambda: hupai.distribution(fifth_copy=True)),
        ("5m is not in the sanma", lambda: hupai.waits("sanma", safe="5m")),
        ("wild kinds", lambda: hupai.waits(wild="1m")),
        ("no hand", lambda: hupai.sample(9)),
        ("ten million", lambda: hupai.sample(0, 10**12)),
        ("suits", lambda: hupai.count_custom(suits=10**40, ranks=9, melds=4)),
        ("too few", lambda: hupai.zjoi("5")),
    ],
)
def test_bad_input_names_its_cause(message, mistake):
    with pytest.raises(ValueError, match=message):
        mistake()
