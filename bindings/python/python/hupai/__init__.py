"""Exact answers about mahjong hands.

>>> Hand("1112345678999m", rules="riichi").shanten()
0

`rules` is "basic" by default. Wherever it goes, so do the switches `void`, `wild` and `fifth_copy`.
Bad input raises ValueError.
"""

from ._answers import (
    Advice,
    Call,
    Calls,
    Choice,
    Count,
    CustomWins,
    Discard,
    Discards,
    Improvement,
    Odds,
    Quad,
    Split,
    Waits,
    Wins,
)
from ._native import (
    Hand,
    Rules,
    __version__,
    count,
    count_custom,
    discards,
    distribution,
    is_win,
    sample,
    shanten,
    spare,
    useful,
    waits,
    winning_hands,
    zjoi,
    zjoi_exact,
)

__all__ = [
    "Advice",
    "Call",
    "Calls",
    "Choice",
    "Count",
    "CustomWins",
    "Discard",
    "Discards",
    "Hand",
    "Improvement",
    "Odds",
    "Quad",
    "Rules",
    "Split",
    "Waits",
    "Wins",
    "__version__",
    "count",
    "count_custom",
    "discards",
    "distribution",
    "is_win",
    "sample",
    "shanten",
    "spare",
    "useful",
    "waits",
    "winning_hands",
    "zjoi",
    "zjoi_exact",
]
