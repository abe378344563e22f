"""What the questions give. A tile is its name, such as "5m"."""

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Split(NamedTuple):
    """One way to divide the concealed tiles of a win.

    `groups` are in the order of the form's parts, and `wildcards` are the tiles that those stand for.
    """

    form: str
    groups: tuple[tuple[str, ...], ...]
    wildcards: tuple[str, ...]


class Discard(NamedTuple):
    """A tile to discard, and how the hand stands without it. `live` counts the copies of the useful tiles."""

    tile: str
    shanten: int
    useful: tuple[str, ...]
    live: int


class Discards(NamedTuple):
    """By row and by the kind discarded. One that cannot be discarded has a shanten of 127, and nothing useful.

    `useful` has bit i for kind i, and `live` counts the copies of those kinds.
    """

    shanten: "NDArray[np.int8]"
    live: "NDArray[np.uint8]"
    useful: "NDArray[np.uint64]"


class Improvement(NamedTuple):
    """A draw that leaves more live useful tiles, and the best discard after it."""

    draw: str
    discard: Discard


class Call(NamedTuple):
    """A call, and how the hand stands after the best discard that the rules allow. `forbidden` are not allowed."""

    meld: str
    shanten: int
    discard: Discard | None
    useful: tuple[str, ...]
    live: int
    forbidden: tuple[str, ...]


class Calls(NamedTuple):
    """Whether a discard wins, how the hand stands if it passes, and its calls, best first."""

    wins: bool
    shanten: int
    useful: tuple[str, ...]
    live: int
    calls: list[Call]


class Quad(NamedTuple):
    """A quad on one's own turn, and how the hand stands before the replacement draw."""

    meld: str
    concealed: bool
    shanten: int
    useful: tuple[str, ...]
    live: int


class Odds(NamedTuple):
    """By the number of draws, the chance that all the tiles so far hold a win."""

    wall: int
    by_draw: dict[int, Fraction]
    expected_draws: Fraction | None


class Choice(NamedTuple):
    """A first discard, with the chances to win and to be ready after it."""

    tile: str
    shanten: int
    win: float
    ready: float


class Advice(NamedTuple):
    """The chances of a hand after its best discard, and all its discards, best first.

    `is_narrowed` says that the hand was too far for the whole model, so that the chances are rough.
    """

    win: float
    ready: float
    discards: list[Choice]
    draws: int
    detours: int
    has_won: bool
    is_narrowed: bool


class Count(NamedTuple):
    """A deal is a set of physical tiles. A pattern is a distinct hand, whichever copies it has."""

    deals: int
    patterns: int


class Wins(NamedTuple):
    """The wins among all the hands. One that fits two forms counts once, and is in `overlap`."""

    deals: int
    patterns: int
    total_deals: int
    total_patterns: int
    forms: dict[str, Count]
    overlap: Count

    @property
    def probability(self) -> Fraction:
        """The share of the deals that win."""
        return Fraction(self.deals, self.total_deals)


class CustomWins(NamedTuple):
    """The wins out of another set of tiles."""

    deals: int
    patterns: int
    total_deals: int


class Waits(NamedTuple):
    """The ready deals of a hidden hand, and by kind those that wait on it.

    The lone ones wait on no other kind. In the `probabilities`, each of the rest counts `good_waits` times.
    """

    ready_deals: int
    deals: dict[str, int]
    lone_ready_deals: int
    lone_deals: dict[str, int]
    probabilities: dict[str, float]
    good_waits: float
