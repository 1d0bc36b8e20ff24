"""The seam between games and engines: a state, and what values its guesses."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Protocol

import numpy as np

from serai.clues import Turn, Word
from serai.core.advice import Advice, Suggestion
from serai.core.options import SearchOptions
from serai.core.position import Position
from serai.core.rules import Rules
from serai.table import Floats
from serai.work import Work


class Engine(Protocol):
    """Values the guesses of one unfinished state. Progress may carry the best result so far."""

    def advise(self, top: int) -> Work[Advice]:
        """Rank up to `top` guesses."""

    def assess(self, word: Word) -> Work[Suggestion]:
        """The value of any one word, with the best play after it."""


class State(ABC):
    """The turns of a game so far, and what they leave on each board. It is immutable."""

    game: Rules
    turns: tuple[Turn, ...]

    @property
    @abstractmethod
    def boards(self) -> tuple[Position, ...]:
        """Each board on its own. A solved board's turns end with the one that solved it."""

    @abstractmethod
    def engine(self, options: SearchOptions) -> Engine:
        """What finds the best play in this game."""

    @property
    def unsolved(self) -> tuple[Position, ...]:
        return tuple(board for board in self.boards if not board.won)

    @property
    def won(self) -> bool:
        return not self.unsolved

    @property
    def guesses_left(self) -> int:
        """The guesses that remain within the limit."""
        return max(0, self.game.max_guesses - len(self.turns))

    @property
    def over(self) -> bool:
        """Whether the game is won, or out of guesses."""
        return self.won or not self.guesses_left

    @property
    def remaining(self) -> int:
        """How many candidates the unsolved boards have between them."""
        return sum(board.remaining for board in self.unsolved)

    @property
    def contender_count(self) -> int:
        """How many contenders the unsolved boards have between them."""
        return sum(len(board.contenders) for board in self.unsolved)

    @cached_property
    def win_chances(self) -> Floats:
        """For each word of the game, the chance that it finds an answer now."""
        misses = np.ones(len(self.game.words))
        for board in self.unsolved:
            misses[board.candidate_ids] *= 1 - board.chances
        return 1 - misses

    def chance_to_solve(self, word: Word) -> float:
        """The chance that a word, in the list or not, finds an answer now."""
        return self.win_chances.item(self.game.ids[word]) if word in self.game.ids else 0.0

    @cached_property
    def candidates(self) -> tuple[Word, ...]:
        """The words that fit some unsolved board, likeliest first, then alphabetically."""
        ids = np.flatnonzero(self.win_chances)
        ranked = ids[np.argsort(-self.win_chances[ids], kind="stable")]
        return tuple(map(self.game.words.__getitem__, ranked.tolist()))

    @property
    def known(self) -> tuple[Word, ...]:
        """The answers that are known but not yet played."""
        sure = (board for board in self.unsolved if board.is_known)
        return tuple(dict.fromkeys(board.candidates[0] for board in sure))


class Strategy(Protocol):
    """Turns a state into ranked guesses, at once or after a long search."""

    @property
    def name(self) -> str:
        """What tables and charts call the strategy."""

    def advise(self, state: State, top: int, /) -> Work[Advice]:
        """Rank up to `top` guesses. Progress may carry the best advice so far."""
