"""Prints the expected points of each discard, with the `mahjong` package as the scorer of a plan.

    pip install ./bindings/python mahjong
    python bindings/python/examples/expected_points.py 34568m2357p45688s --dora 7s --seat 2z --turn 5

It assumes a closed hand that declares riichi and wins by self-draw, alone at the table, with 18 turns in the
deal. It counts no red five, ura-dora, ippatsu, counter or stick.
"""

import argparse
from functools import cache

import hupai
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig

KINDS = hupai.Rules("riichi").kinds
TURNS = 18


def physical(tiles: list[str]) -> list[int]:
    """The scorer numbers the four copies of each kind."""
    return [4 * KINDS.index(tile) + tiles[:at].count(tile) for at, tile in enumerate(tiles)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("hand", help="14 concealed tiles")
    parser.add_argument("--dora", nargs="*", default=[], choices=KINDS, metavar="TILE", help="the indicators")
    parser.add_argument("--round", default="1z", choices=KINDS[27:31], help="the wind of the round")
    parser.add_argument("--seat", default="1z", choices=KINDS[27:31], help="your wind: 1z deals")
    parser.add_argument("--turn", type=int, default=1, choices=range(1, TURNS), metavar="1-17")
    options = parser.parse_args()
    seat, wind = KINDS.index(options.seat), KINDS.index(options.round)
    config = HandConfig(is_riichi=True, is_tsumo=True, player_wind=seat, round_wind=wind)

    @cache
    def points(win: hupai.Hand, last: str) -> float:
        tiles, dora = physical(list(win.tiles)), physical(options.dora)
        score = HandCalculator().estimate_hand_value(tiles, physical([last])[0], None, dora, config)
        return score.cost["total"] if score.cost else 0

    try:
        hand = hupai.Hand(options.hand, rules="riichi")
        if len(hand.tiles) != hand.rules.win_size:
            raise ValueError("the hand must have 14 concealed tiles")
        advice = hand.plan(seen=options.dora, draws=TURNS - options.turn, value=points)
    except ValueError as error:
        parser.error(str(error))
    print(f"{advice.draws} draws, {advice.detours} detours\ndiscard  shanten  expected points")
    for choice in advice.discards:
        print(f"{choice.tile:7}  {choice.shanten:7}  {choice.win:15.0f}")


if __name__ == "__main__":
    main()
