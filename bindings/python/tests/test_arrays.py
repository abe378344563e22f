import sys
import threading

import hupai
import numpy as np
import pandas as pd
import pytest

HANDS = [hand for shanten in (-1, 0, 3) for hand in hupai.sample(shanten, 100, rules="riichi", seed=1)]
COUNTS = np.array([hand.counts for hand in HANDS])
KINDS = np.array(hupai.Rules("riichi").kinds)

LAYOUTS = {
    "rows": lambda array: array,
    "columns": np.asfortranarray,
    "strided": lambda array: np.repeat(array, 2, axis=1)[:, ::2],
    "backwards": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "unaligned": lambda array: np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(-1, 34),
    "lists": np.ndarray.tolist,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], ">i4", ">u8"])
def test_any_integers_in_any_layout(dtype, layout):
    array = LAYOUTS[layout](COUNTS.astype(dtype))
    shanten, useful = hupai.shanten(array, rules="riichi"), hupai.useful(array, rules="riichi")
    assert (shanten.dtype, useful.dtype, useful.shape) == (np.int8, bool, COUNTS.shape)
    assert shanten.tolist() == [hand.shanten() for hand in HANDS]
    assert hupai.is_win(array, "riichi").tolist() == [hand.is_win() for hand in HANDS]
    assert [tuple(KINDS[row]) for row in useful] == [hand.useful() for hand in HANDS]
    assert [tuple(KINDS[row]) for row in hupai.spare(array, "riichi")] == [hand.spare() for hand in HANDS]


LAST = HANDS[-1]


@pytest.mark.parametrize(
    "one",
    [
        COUNTS[-1],
        list(LAST.counts),
        LAST.counts,
        bytes(LAST.counts),
        str(LAST),
        LAST.tiles,
        list(LAST.tiles),
        pd.Series(LAST.counts, dtype="Int8"),
    ],
)
def test_one_hand(one):
    assert hupai.shanten(one, "riichi") == 3 and hupai.is_win(one, "riichi") is False
    assert tuple(KINDS[hupai.useful(one, "riichi")]) == HANDS[-1].useful()


def test_a_list_of_hands_is_not_joined_into_one():
    with pytest.raises(ValueError, match="one hand or several"):
        hupai.shanten(["23m55z", "1p"])


def test_labels_are_not_read_by_position():
    shuffled = pd.Series(LAST.counts, index=KINDS).sort_index()
    for labelled in (shuffled, shuffled.to_frame().T):
        with pytest.raises(ValueError, match="label"):
            hupai.shanten(labelled, "riichi")


def test_no_hands():
    assert hupai.shanten(COUNTS[:0]).shape == (0,) and hupai.useful(COUNTS[:0]).shape == (0, 34)


@pytest.mark.parametrize(
    ("count", "cause"), [(5, "five copies"), (-1, "a count"), (256, "a count"), (2**32, "a count")]
)
@pytest.mark.parametrize("row", [0, 41, 255, 256, 298])
def test_the_first_bad_row_is_named(row, count, cause):
    array = COUNTS.copy()
    array[row, 7], array[row + 1, 0] = count, -1
    with pytest.raises(ValueError, match=f"row {row}: {cause}"):
        hupai.shanten(array)


def test_bad_arrays():
    with pytest.raises(ValueError, match=r"not \(34, 300\)"):
        hupai.shanten(COUNTS.T)
    with pytest.raises(TypeError, match="float64"):
        hupai.shanten(COUNTS / 1)


@pytest.mark.parametrize(
    "job",
    [
        lambda: hupai.useful(np.broadcast_to(COUNTS[0], (500_000, 34))),
        lambda: hupai.distribution("riichi"),
        lambda: hupai.Hand("147m258p369s12345z").plan(),
    ],
)
def test_other_threads_run_meanwhile(job):
    # With so long an interval, this thread gets on before the job ends only if the job lets go of the lock.
    job()
    events, interval = [], sys.getswitchinterval()
    worker = threading.Thread(target=lambda: events.append(job() is not None))
    sys.setswitchinterval(1000)
    try:
        worker.start()
        events.append("meanwhile")
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert events == ["meanwhile", True]


def test_a_mask_is_a_set_of_kinds():
    mask = hupai.useful("23m55z")
    assert hupai.waits(tiles=4, safe=mask) == hupai.waits(tiles=4, safe="14m")
    assert hupai.Rules(wild=mask).wild == ("1m", "4m")


def test_a_hidden_count_is_refused():
    masked = np.ma.array(COUNTS, mask=False)
    assert hupai.shanten(masked).tolist() == hupai.shanten(COUNTS).tolist()
    masked[7, 3] = np.ma.masked
    with pytest.raises(ValueError, match="row 7: a count is masked"):
        hupai.shanten(masked)
    for ask in (hupai.shanten, hupai.Hand):
        with pytest.raises(ValueError, match="kind 3: a count is masked"):
            ask(masked[7])


def test_frames_of_nullable_integers():
    frame = pd.DataFrame(COUNTS, columns=KINDS, dtype="Int64")
    assert hupai.shanten(frame).tolist() == hupai.shanten(COUNTS).tolist()
    frame.iloc[2, 0] = pd.NA
    with pytest.raises((TypeError, ValueError), match="integers|masked"):
        hupai.shanten(frame)
    with pytest.raises(TypeError, match="mapping"):
        hupai.Hand(frame.iloc[:1, :2])
