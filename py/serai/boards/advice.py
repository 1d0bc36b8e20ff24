"""What a strategy says about several boards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from serai.clues import Word
from serai.display import Brief, Row, Tabular, rows_of

if TYPE_CHECKING:
    from serai.boards.position import Boards


@dataclass(frozen=True)
class BoardState(Brief):
    """One board. A solved board's only candidate is its answer."""

    remaining: int
    candidates: tuple[Word, ...]
    solved: bool
    fallback: bool


@dataclass(frozen=True)
class BoardsSuggestion(Brief):
    """One guess for all the boards. The entropy strategy fills in no figures but its own.

    `expected_guesses` counts from this guess on, itself included, until every board is solved.
    """

    word: Word
    solves: float
    """The chance that it solves at least one board."""
    expected_guesses: float | None = None
    win_chance: float | None = None
    exact: bool = False
    """The figures are those of the best play after it. Otherwise they are estimates."""
    entropy: float | None = None
    """The bits in its clues, summed over the boards."""


@dataclass(frozen=True)
class BoardsAdvice(Tabular):
    """The ranked guesses, best first. While an answer is known, only such answers are ranked."""

    boards: tuple[BoardState, ...]
    suggestions: tuple[BoardsSuggestion, ...]
    proven: bool = False
    """No allowed guess is better than the first suggestion."""

    @classmethod
    def of(
        cls, boards: Boards, suggestions: Iterable[BoardsSuggestion], proven: bool = False
    ) -> BoardsAdvice:
        states = (
            BoardState(len(board.candidate_ids), board.candidates, board.won, board.fallback)
            for board in boards.positions
        )
        return cls(tuple(states), tuple(suggestions), proven)

    def rows(self) -> list[Row]:
        """A row for each suggestion."""
        return rows_of(self.suggestions)
