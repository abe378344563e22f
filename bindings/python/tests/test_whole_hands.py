import hupai
import numpy as np
import pytest
from hupai import Hand

KINDS = hupai.Rules().kinds
HANDS = [
    Hand("123s55s[111m][222m][333m]", "sichuan", void="p"),
    Hand("23m556p[444p]{1111m}[9999p]", "sichuan", wild="5p"),
    Hand("1199m1199p1199s2s*", "sichuan", wild="19s"),
    Hand("27m", "sichuan", void="m"),
]
NO = [-1] * 5
BESIDE = {
    "melds": [
        [[0, 0, 0, -1, 0], [1, 1, 1, -1, 0], [2, 2, 2, -1, -1]],
        [[12, 12, 12, -1, 0], [0, 0, 0, 0, 1], [17, 17, 17, 17, 0]],
        [NO, NO, NO],
        [NO, NO, NO],
    ],
    "wild_kinds": [[-1, -1], [13, -1], [18, 26], [-1, -1]],
    "wildcards": [0, 0, 1, 0],
    "void_suits": [1, -1, -1, 0],
}
COUNTS = np.array([hand.counts for hand in HANDS])


def test_melds_change_the_answer():
    hand = Hand("123s55s[111m][222p][333p]", "sichuan")
    melds = [[0] * 3, [10] * 3, [11] * 3]
    assert hupai.is_win(hand.counts, "sichuan") and not hupai.is_win(hand)
    assert hupai.shanten(hand.counts, "sichuan", melds=melds) == hupai.shanten(hand) == 4


@pytest.mark.parametrize("shape", [(4,), (2, 2), (1, 4, 1)])
def test_arrays_beside_the_counts_make_the_same_hands(shape):
    beside = {name: np.reshape(rows, shape + np.shape(rows)[1:]) for name, rows in BESIDE.items()}
    counts, nested = COUNTS.reshape(*shape, 34), np.reshape(np.array(HANDS), shape)
    for ask in (hupai.shanten, hupai.is_win, hupai.useful, hupai.spare, hupai.discards):
        assert np.array_equal(ask(counts, "sichuan", **beside), ask(nested))
        assert np.array_equal(ask(nested.tolist()), ask(nested))
    assert hupai.shanten(nested).shape == shape and hupai.useful(nested).shape == (*shape, 34)
    assert hupai.shanten(nested).ravel().tolist() == [hand.shanten() for hand in HANDS]


def test_each_hand_has_its_own_rules():
    hands = [Hand("2288m114466p5555z", rules) for rules in ("basic", "riichi")]
    assert hupai.shanten(hands).tolist() == [-1, 1] and hupai.shanten([]).shape == (0,)
    assert hupai.shanten(hands[1:], "riichi").tolist() == [1]
    with pytest.raises(ValueError, match="its own rules"):
        hupai.shanten(hands, "riichi")
    with pytest.raises(TypeError, match="its own melds"):
        hupai.shanten(hands, wildcards=[0, 0])
    with pytest.raises(TypeError):
        hupai.shanten([hands[0], "11m"])


def test_wild_kinds_as_one_kind_or_a_mask():
    counts = [Hand("23m55s7z").counts] * 2
    mask = np.arange(34) == np.array([[33], [-1]])
    for wild in ([33, -1], mask):
        assert hupai.is_win(counts, wild_kinds=wild).tolist() == [True, False]


def test_discards_are_those_of_each_hand():
    hands = hupai.sample(2, 50, rules="riichi", seed=1) + HANDS + [Hand("1m")]
    seen = np.random.default_rng(1).integers(0, 2, (len(hands), 34)) * (np.arange(34) // 3 == 1)
    seen[np.array([hand.counts for hand in hands]) == 4] = 0
    found = hupai.discards(hands, seen=seen)
    for hand, its_seen, shanten, live, useful in zip(hands, seen, *found, strict=True):
        expected = {it.tile: (it.shanten, it.useful, it.live) for it in hand.discards(its_seen)}
        for kind, tile in enumerate(KINDS):
            names = tuple(name for bit, name in enumerate(KINDS) if int(useful[kind]) >> bit & 1)
            assert (shanten[kind], names, live[kind]) == expected.get(tile, (127, (), 0))
    assert hupai.discards("123m456p789s1134s7z", "riichi", seen="2s").live[33] == 7


def test_a_marker_stands_for_padding_and_for_melds_that_leave_no_win():
    simples = b"name = 'x'\n[[form]]\nname = 'x'\nfrom = '2-8a'\nparts = [{ of = 'meld' }, { of = 'pair' }]"
    counts = np.array([Hand("22m").counts] * 2 + [[0] * 34, [-1] * 34])
    melds = [[[2, 3, 4]], [[0, 1, 2]], [[-1] * 3], [[-1] * 3]]
    assert hupai.shanten(counts, simples, melds=melds, marker=99).tolist() == [-1, 99, 99, 99]
    assert hupai.discards(counts, simples, melds=melds, marker=-9).shanten[:, 1].tolist() == [0, -9, -9, -9]
    assert hupai.is_win(counts, marker=False).tolist() == [True, True, False, False]
    assert hupai.useful([Hand("1m"), None], marker=False).sum(axis=1).tolist() == [1, 0]
    with pytest.raises(ValueError, match="row 1: no win is left"):
        hupai.shanten(counts, simples, melds=melds)
    with pytest.raises(ValueError, match="row 1, 0: 0 tiles"):
        hupai.shanten(counts.reshape(2, 2, 34))


@pytest.mark.parametrize(
    ("message", "arguments"),
    [
        ("row 1: five copies", {"melds": [[[1] * 3], [[0] * 3]], "marker": 0}),
        ("row 0: a kind must", {"melds": [[[0, 1, 34]], [[1] * 3]]}),
        ("row 0: a kind must", {"wild_kinds": [256, 0]}),
        ("row 0: a meld is", {"melds": [[[1, 2, 3, 4]], [[1] * 4]]}),
        ("shape of melds", {"melds": [[1] * 3] * 2}),
        ("shape of wildcards", {"wildcards": [0]}),
        ("no void suit", {"void_suits": [0, 0]}),
        ("marker=128", {"marker": 128}),
    ],
)
def test_bad_arrays_beside_the_counts(message, arguments):
    with pytest.raises(ValueError, match=message):
        hupai.shanten([Hand("11m").counts] * 2, **arguments)


def test_a_kind_goes_wherever_a_name_does():
    hand = Hand([1, 2, 31, 31, 31, 8, 17], wild=np.int64(33))
    assert hand == Hand("239m9p555z", wild="7z") == Hand(["23m", 31, 31, 31, 8, 17], wild=[33])
    assert hand.draw(np.uint8(0)).discard(8) == hand.draw("1m").discard("9m")
    assert hand.call([0, 1, 2], 0) == hand.call("123m", "1m") and hand.calls(0, [0, 0]) == hand.calls(
        "1m", "11m"
    )
    assert hupai.shanten([1, 2, 31, 31]) == 0 and hupai.useful(Hand("23m55z")).nonzero()[0].tolist() == [0, 3]
    assert hupai.waits(called=[[0, 1, 2]], safe=4) == hupai.waits(called="123m", safe="5m")
    for kind in (34, -1):
        with pytest.raises(ValueError, match="from 0 to 33"):
            hand.draw(kind)
    with pytest.raises(TypeError):
        hand.draw(True)
