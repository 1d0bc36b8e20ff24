"""What a strategy is, and what it returns."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from serai.clues import Word
from serai.display import Brief, Row, Tabular, rows_of
from serai.work import Work

if TYPE_CHECKING:
    from serai.core.position import Position


@dataclass(frozen=True)
class Suggestion(Brief):
    """One guess, measured. Only a search fills in the fields from `exact` on.

    `expected_guesses`, `win_chance` and `total` are the figures of a real way to play, over every
    candidate. They count from this guess on, itself included.
    """

    word: Word
    is_candidate: bool
    entropy: float
    largest_cell: int
    cells: int
    exact: bool | None = None
    """No way of going on after this guess is better, over every candidate."""
    expected_guesses: float | None = None
    win_chance: float | None = None
    total: int | None = None
    """The guesses summed over all candidates; only with equal weights."""


@dataclass(frozen=True)
class Advice(Tabular):
    """The ranked guesses for a position, best first. A won position has none."""

    remaining: int
    candidates: tuple[Word, ...]
    fallback: bool
    suggestions: tuple[Suggestion, ...]
    proven: bool = False
    """No allowed guess is better than the first, over the `proven_over` likeliest candidates."""
    proven_over: int | None = None
    """With unequal weights, how many candidates the search covered. Otherwise it covers all."""
    best_of_all: Suggestion | None = None
    """When only familiar words are suggested: another guess that does better without that limit."""
    best_candidate: Suggestion | None = None
    """The best guess that could win now."""
    settled: bool = True
    """A longer search could change nothing."""
    quicker: Suggestion | None = None
    """A guess that takes fewer guesses on average, and trails the first because it is riskier."""

    def rows(self) -> list[Row]:
        """A row for each suggestion."""
        return rows_of(self.suggestions)


class Strategy(Protocol):
    """Turns a position into ranked guesses, at once or after a long search."""

    @property
    def name(self) -> str:
        """What tables and charts call the strategy."""

    def advise(self, position: Position, top: int) -> Work[Advice]:
        """Rank up to `top` guesses. Progress may carry the best advice so far."""
