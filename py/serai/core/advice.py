"""What an engine or a strategy says about a state of any game."""

from __future__ import annotations

from dataclasses import dataclass, field

from serai.clues import Clue, Word
from serai.display import Brief, Row, Tabular, rows_of


@dataclass(frozen=True)
class Suggestion(Brief):
    """One guess, measured. Only a search fills in `exact` and the three fields after it.

    Those count from this guess on, itself included, over every candidate. On several boards,
    `entropy` and `cells` are sums over the unsolved ones.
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
    """The guesses summed over all candidates; only on one board with equal weights."""
    solves: float = 0.0
    """The chance that it finds an answer now."""


@dataclass(frozen=True)
class BoardSummary(Brief):
    """One board. A solved board's only candidate is its answer."""

    remaining: int
    candidates: tuple[Word, ...]
    solved: bool
    fallback: bool


@dataclass(frozen=True)
class Step:
    """A guess of a line, the clue that it will get, and the candidates that it will leave."""

    guess: Word
    clue: Clue
    remaining: int
    familiar: bool


@dataclass(frozen=True)
class Advice(Tabular):
    """The ranked guesses for a state, best first. A won game has none."""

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
    boards: tuple[BoardSummary, ...] = field(default=(), repr=False)
    remarks: tuple[str, ...] = field(default=(), repr=False)
    """Sentences that this game's engine adds."""
    line: tuple[Word, ...] = field(default=(), repr=False)
    """Where the host's replies are known beforehand: all the guesses that win from here."""
    steps: tuple[Step, ...] = field(default=(), repr=False)
    familiar_line: tuple[Word, ...] | None = field(default=None, repr=False)
    """Where `line` needs an obscure word: the shortest line found without one."""
    target: Word | None = field(default=None, repr=False)
    """The word that `line` was asked to end on."""

    def rows(self) -> list[Row]:
        """A row for each guess of the line if there is one, and otherwise for each suggestion."""
        return rows_of(self.steps or self.suggestions)
