"""The module in which pickles of format 1 look for their answers. Nothing else imports it.

An answer whose fields have changed since opens with the fields that it was stored with: the new ones would need the
question, which the pickle lacks.
"""

from fractions import Fraction
from typing import NamedTuple

from ._answers import Calls, Choice, Count, CustomWins, Discard, Discards, Improvement, Odds, Quad, Wins

__all__ = [
    "Calls",
    "Choice",
    "Count",
    "CustomWins",
    "Discard",
    "Discards",
    "Improvement",
    "Odds",
    "Quad",
    "Wins",
]


class Split(NamedTuple):
    form: str
    melds: tuple[str, ...]
    pairs: tuple[str, ...]
    singles: tuple[str, ...]
    wildcards: tuple[str, ...]


class Call(NamedTuple):
    meld: str
    shanten: int
    discard: Discard | None
    useful: tuple[str, ...]
    live: int
    forbidden: tuple[str, ...]
    allowed_discard: Discard | None


class Advice(NamedTuple):
    win: float
    ready: float
    discards: list[Choice]
    draws: int
    detours: int
    has_won: bool

    @property
    def is_narrowed(self) -> bool:
        """Format 1 stores this as the name of the class."""
        return type(self) is not Advice


class _NarrowedAdvice(Advice):
    __slots__ = ()


class Waits(NamedTuple):
    ready_deals: int
    deals: dict[str, int]

    @property
    def probabilities(self) -> dict[str, Fraction]:
        return {tile: Fraction(deals, self.ready_deals or 1) for tile, deals in self.deals.items()}


class GoodWaits(NamedTuple):
    ready_deals: int
    deals: dict[str, int]
    lone_ready_deals: int
    lone_deals: dict[str, int]
    probabilities: dict[str, float]
