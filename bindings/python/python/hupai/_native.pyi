from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from os import PathLike
from typing import Any, TypeAlias, TypedDict, final, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self, Unpack

from ._answers import (
    Advice,
    Calls,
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

__all__ = [
    "Hand",
    "Rules",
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

__version__: str

_Tile: TypeAlias = str | int | np.integer[Any]
_Tiles: TypeAlias = _Tile | Iterable[_Tile | np.bool_]
_Rules: TypeAlias = str | bytes | PathLike[str] | Rules | None
_Row: TypeAlias = np.ndarray[tuple[int], np.dtype[np.integer[Any]]]
_One: TypeAlias = Hand | str | Sequence[str | int] | _Row
_Many: TypeAlias = (
    np.ndarray[tuple[int, int], np.dtype[np.integer[Any]]]
    | Sequence[Sequence[int] | _Row]
    | Sequence[Hand | None]
)
_Hands: TypeAlias = ArrayLike | Hand | Sequence[Any]

class _Switches(TypedDict, total=False):
    void: str | None
    wild: _Tiles | None
    fifth_copy: bool | None

@final
class Rules:
    def __new__(
        cls,
        rules: _Rules = None,
        *,
        void: str | None = None,
        wild: _Tiles | None = None,
        fifth_copy: bool | None = None,
    ) -> Self: ...
    def __init__(
        self,
        rules: _Rules = None,
        *,
        void: str | None = None,
        wild: _Tiles | None = None,
        fifth_copy: bool | None = None,
    ) -> None: ...
    @property
    def name(self) -> str: ...
    @property
    def kinds(self) -> tuple[str, ...]: ...
    @property
    def forms(self) -> tuple[str, ...]: ...
    @property
    def win_size(self) -> int: ...
    @property
    def void(self) -> str | None: ...
    @property
    def wild(self) -> tuple[str, ...]: ...
    @property
    def fifth_copy(self) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Hand:
    def __new__(cls, tiles: _Tiles, rules: _Rules = None, **switches: Unpack[_Switches]) -> Self: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def tiles(self) -> tuple[str, ...]: ...
    @property
    def counts(self) -> tuple[int, ...]: ...
    @property
    def melds(self) -> tuple[str, ...]: ...
    @property
    def wildcards(self) -> int: ...
    def is_win(self) -> bool: ...
    def forms(self) -> tuple[str, ...]: ...
    def splits(self, limit: int | None = None) -> list[Split]: ...
    def shanten(self) -> int: ...
    def shanten_by_form(self) -> dict[str, int]: ...
    def useful(self) -> tuple[str, ...]: ...
    def spare(self) -> tuple[str, ...]: ...
    def is_furiten(self, discarded: _Tiles, after: _Tile | None = None) -> bool: ...
    def live(self, seen: _Tiles | None = None) -> dict[str, int]: ...
    def discards(self, seen: _Tiles | None = None) -> list[Discard]: ...
    def improvements(self, seen: _Tiles | None = None) -> list[Improvement]: ...
    def quads(self, seen: _Tiles | None = None) -> list[Quad]: ...
    def calls(self, tile: _Tile, seen: _Tiles | None = None) -> Calls: ...
    def odds(self, seen: _Tiles | None = None) -> Odds: ...
    def plan(
        self,
        seen: _Tiles | None = None,
        *,
        draws: int | None = None,
        detours: int | None = None,
        memory_limit: int | None = None,
        value: Callable[[Hand, str], float] | None = None,
    ) -> Advice: ...
    def draw(self, tile: _Tile) -> Hand: ...
    def discard(self, tile: _Tile) -> Hand: ...
    def call(self, meld: _Tiles, tile: _Tile) -> Hand: ...
    def declare_quad(self, tile: _Tile) -> Hand: ...
    def add_to_triplet(self, tile: _Tile) -> Hand: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

# One row gives a plain value. Where an array's type does not say how many rows it has, the answer is Any.
@overload
def shanten(
    hands: _One,
    rules: _Rules = None,
    *,
    melds: ArrayLike | None = None,
    wild_kinds: ArrayLike | None = None,
    wildcards: ArrayLike | None = None,
    void_suits: ArrayLike | None = None,
    marker: int | None = None,
    **switches: Unpack[_Switches],
) -> int: ...
@overload
def shanten(
    hands: _Many,
    rules: _Rules = None,
    *,
    melds: ArrayLike | None = None,
    wild_kinds: ArrayLike | None = None,
    wildcards: ArrayLike | None = None,
    void_suits: ArrayLike | None = None,
    marker: int | None = None,
    **switches: Unpack[_Switches],
) -> NDArray[np.int8]: ...
@overload
def shanten(
    hands: _Hands,
    rules: _Rules = None,
    *,
    melds: ArrayLike | None = None,
    wild_kinds: ArrayLike | None = None,
    wildcards: ArrayLike | None = None,
    void_suits: ArrayLike | None = None,
    marker: int | None = None,
    **switches: Unpack[_Switches],
) -> Any: ...
@overload
def is_win(
    hands: _One,
    rules: _Rules = None,
    *,
    melds: ArrayLike | None = None,
    wild_kinds: ArrayLike | None = None,
    wildcards: ArrayLike | None = None,
    void_suits: ArrayLike | None = None,
    marker: bool | None = None,
    **switches: Unpack[_Switches],
) -> bool: ...
@overload
def is_win(
    hands: _Many,
    rules: _Rules = None,
    *,
    melds: ArrayLike | None = None,
    wild_kinds: ArrayLike | None = None,
    wildcards: ArrayLike | None = None,
    void_suits: ArrayLike | None = None,
    marker: bool | None = None,
    **switches: Unpack[_Switches],
) -> NDArray[np.bool_]: ...
@overload
def is_win(
    hands: _Hands,
    rules: _Rules = None,
    *,
    melds: ArrayLike | None = None,
    wild_kinds: ArrayLike | None = None,
    wildcards: ArrayLike | None = None,
    void_suits: ArrayLike | None = None,
    marker: bool | None = None,
    **switches: Unpack[_Switches],
) -> Any: ...
def useful(
    hands: _Hands,
    rules: _Rules = None,
    *,
    melds: ArrayLike | None = None,
    wild_kinds: ArrayLike | None = None,
    wildcards: ArrayLike | None = None,
    void_suits: ArrayLike | None = None,
    marker: bool | None = None,
    **switches: Unpack[_Switches],
) -> NDArray[np.bool_]: ...
def spare(
    hands: _Hands,
    rules: _Rules = None,
    *,
    melds: ArrayLike | None = None,
    wild_kinds: ArrayLike | None = None,
    wildcards: ArrayLike | None = None,
    void_suits: ArrayLike | None = None,
    marker: bool | None = None,
    **switches: Unpack[_Switches],
) -> NDArray[np.bool_]: ...
def discards(
    hands: _Hands,
    rules: _Rules = None,
    *,
    seen: _Tiles | ArrayLike | None = None,
    melds: ArrayLike | None = None,
    wild_kinds: ArrayLike | None = None,
    wildcards: ArrayLike | None = None,
    void_suits: ArrayLike | None = None,
    marker: int | None = None,
    **switches: Unpack[_Switches],
) -> Discards: ...
def count(
    rules: _Rules = None,
    *,
    tiles: int | None = None,
    held: _Tiles | None = None,
    seen: _Tiles | None = None,
    **switches: Unpack[_Switches],
) -> Wins: ...
def winning_hands(
    rules: _Rules = None,
    *,
    tiles: int | None = None,
    held: _Tiles | None = None,
    seen: _Tiles | None = None,
    **switches: Unpack[_Switches],
) -> Iterator[Hand]: ...
def distribution(
    rules: _Rules = None,
    *,
    tiles: int | None = None,
    held: _Tiles | None = None,
    seen: _Tiles | None = None,
    **switches: Unpack[_Switches],
) -> dict[int, Count]: ...
def sample(
    shanten: int,
    n: int | None = None,
    *,
    rules: _Rules = None,
    tiles: int | None = None,
    held: _Tiles | None = None,
    seen: _Tiles | None = None,
    seed: int | None = None,
    patterns: bool = False,
    **switches: Unpack[_Switches],
) -> list[Hand]: ...
def waits(
    rules: _Rules = None,
    *,
    tiles: int | None = None,
    held: _Tiles | None = None,
    seen: _Tiles | None = None,
    safe: _Tiles | None = None,
    called: str | Iterable[_Tiles] | None = None,
    good_waits: float | None = None,
    **switches: Unpack[_Switches],
) -> Waits: ...
def count_custom(*, suits: int, ranks: int, melds: int, honours: int | None = None) -> CustomWins: ...
def zjoi(problem: str) -> int: ...
def zjoi_exact(problem: str) -> Fraction: ...
