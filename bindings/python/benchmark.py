"""hupai beside the xiangting wheel, in turns. Each side gets the hands in the form that suits it best.

pip install ./bindings/python xiangting && python bindings/python/benchmark.py [HANDS]
"""

import sys
from collections.abc import Callable
from time import perf_counter

import hupai
import numpy as np
import xiangting
from numpy.typing import NDArray

FOUR = xiangting.PlayerCount.FOUR


def seconds(job: Callable[[], object]) -> float:
    start = perf_counter()
    job()
    return perf_counter() - start


def race(name: str, target: int, hands: int, ours: Callable[[], object], peer: Callable[[], object]) -> None:
    laps = [(seconds(ours), seconds(peer)) for _ in range(5)]
    middle = sorted(laps, key=lambda lap: lap[1] / lap[0])[2]
    ratio = middle[1] / middle[0]
    times = " | ".join(f"{side / hands * 1e9:.0f} ns" for side in middle)
    print(f"| {name} | {times} | {ratio:.1f} | {target}{' MISSED' if ratio < target else ''} |")


def expanded_discards(counts: NDArray[np.uint8]) -> tuple[NDArray[np.int8], NDArray[np.uint8]]:
    """The shanten and the live useful copies after each discard, with a row for each."""
    rows, kinds = np.nonzero(counts)
    held = counts[rows]
    after = held.copy()
    after[np.arange(len(rows)), kinds] -= 1
    shanten, live = np.full(counts.shape, 127, np.int8), np.zeros(counts.shape, np.uint8)
    shanten[rows, kinds] = hupai.shanten(after, rules="riichi")
    live[rows, kinds] = np.einsum("ij,ij->i", hupai.useful(after, rules="riichi").view(np.uint8), 4 - held)
    return shanten, live


def main(hands: int) -> None:
    walls = np.random.default_rng(1).permuted(
        np.tile(np.arange(136, dtype=np.uint8) // 4, (hands, 1)), axis=1
    )
    full, short = (sum(np.eye(34, dtype=np.uint8)[walls[:, at]] for at in range(size)) for size in (14, 13))
    full, short = np.asarray(full), np.asarray(short)
    wide, full_lists, short_lists = full.astype(np.int64), full.tolist(), short.tolist()

    def peer_shanten() -> list[int]:
        return [xiangting.calculate_replacement_number(hand, FOUR) for hand in full_lists]

    def peer_useful() -> list[int]:
        return [xiangting.calculate_necessary_tiles(hand, FOUR)[1] for hand in short_lists]

    assert (hupai.shanten(full, rules="riichi") + 1).tolist() == peer_shanten()
    assert (hupai.useful(short, rules="riichi") @ 2 ** np.arange(34)).tolist() == peer_useful()
    print("| Job | hupai | Baseline | Times as fast | Target |\n| --- | --- | --- | --- | --- |")
    race("`shanten`, uint8 array", 10, hands, lambda: hupai.shanten(full, rules="riichi"), peer_shanten)
    race("`shanten`, int64 array", 10, hands, lambda: hupai.shanten(wide, rules="riichi"), peer_shanten)
    race("`useful`, uint8 array", 10, hands, lambda: hupai.useful(short, rules="riichi"), peer_useful)
    race(
        "`shanten`, one list",
        1,
        hands,
        lambda: [hupai.shanten(hand, rules="riichi") for hand in full_lists],
        peer_shanten,
    )
    race(
        "`useful`, one list",
        1,
        hands,
        lambda: [hupai.useful(hand, rules="riichi") for hand in short_lists],
        peer_useful,
    )
    some = full[: hands // 10]
    assert all(map(np.array_equal, hupai.discards(some, "riichi"), expanded_discards(some)))
    race(
        "`discards`, uint8 array",
        3,
        len(some),
        lambda: hupai.discards(some, "riichi"),
        lambda: expanded_discards(some),
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
