"""What a search minimises.

The cost of a way to play is the sum, over the candidates, of weight x guesses taken, plus a
penalty for each unit of weight found after the limit. Weights are whole numbers, so every cost is
exact in a float and the same on every device.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from math import fsum
from typing import NamedTuple

import numpy as np

from serai.core import Position, Rules, Suggestion
from serai.table import Flags, Floats, Ids

WEIGHT_UNITS = 2.0**36
"""Unequal weights are rounded to whole parts of this total."""
PRICED_WEIGHT = 2.0**20
"""Each of equal weights, if a loss has a price. One more unit for a loss then breaks ties."""
SLACK = 3e-4
"""In guesses a game. With unequal weights, a narrow search passes over smaller gains."""

MEMORY = 192 << 20
"""The bytes that one search's tables and memo may hold, at any width and word length."""

ALL_WORDS = 100
"""Up to this many candidates, a search covers them all. Past that it covers the likely ones."""
FEW_WORDS = 40
"""It never covers fewer than this."""
FEW_GUESSES, MANY_WORDS = 3, 400
"""With so few guesses left, unlikely words can lose the game, and it covers so many."""


class Plan(NamedTuple):
    """How to play a set: its heaviest word, the guess, and the plans of cells of three or more."""

    word: int
    guess: int
    cells: tuple[Plan, ...]


class Value(NamedTuple):
    """The result of a real way to play a guess. `exact` says that no way does better."""

    cost: float
    lost: float
    exact: bool
    plans: tuple[Plan, ...] = ()


@dataclass(frozen=True, eq=False)
class Problem:
    """Words to find, heaviest and then most familiar first, and the rules for finding them."""

    game: Rules
    words: Ids
    weights: Floats
    guesses: Ids
    """What may be played now, besides the words themselves."""
    left: int
    penalty: float
    equal_weights: bool
    memory: int
    slack: float
    """A narrow search seeks no way to play a set that would save only this much."""
    is_proof: bool = False
    """All first guesses are to be dealt with, which repays a table of any width that fits."""

    @classmethod
    def of(
        cls, position: Position, loss_price: float | None = None, count: int | None = None
    ) -> Problem:
        """The problem of a position's `count` likeliest words; by default, of `words_to_cover`."""
        words, weights, equal = position.candidate_ids, position.weights, position.equal_weights
        order = np.lexsort((~position.game.familiar[words], -weights))
        order = order[: count or words_to_cover(position)]
        words, weights, penalty = words[order], weights[order], position.loss_price(loss_price)
        if not equal:
            weights = np.maximum(np.rint(weights / fsum(weights) * WEIGHT_UNITS), 1.0)
        elif loss_price is None:
            weights = np.ones(len(words))
        else:
            weights, penalty = np.full(len(words), PRICED_WEIGHT), penalty + 1 / PRICED_WEIGHT
        guesses, left = position.guess_ids, position.guesses_left
        slack = 0.0 if equal else float(round(SLACK * WEIGHT_UNITS))
        return cls(position.game, words, weights, guesses, left, penalty, equal, MEMORY, slack)

    def keeping_to(self, pool: Flags) -> Problem:
        """The same problem, playing only words in the pool, and candidates."""
        return replace(self, guesses=self.guesses[pool[self.guesses]])

    def valued(self, guess: Suggestion, value: Value) -> Suggestion:
        """A suggestion with its value over this problem's words, in guesses and as a chance."""
        guesses = value.cost - self.penalty * value.lost
        return replace(
            guess,
            exact=value.exact,
            expected_guesses=guesses / self.weight,
            win_chance=1 - value.lost / self.weight,
            total=round(guesses / self.weights.item(0)) if self.equal_weights else None,
        )

    @cached_property
    def weight(self) -> float:
        """The weight of all the words."""
        return float(self.weights.sum())

    @cached_property
    def in_pool(self) -> Flags:
        """Which of the game's words may be played even when they are not candidates."""
        flags = np.zeros(len(self.game.words), np.bool_)
        flags[self.guesses] = True
        return flags

    @cached_property
    def has_pool(self) -> bool:
        """Whether some words may be played only while they are candidates."""
        return not self.in_pool[self.words].all()

    @cached_property
    def ideal(self) -> Value:
        """The ideal bound, as a value."""
        heaviest = float(self.weights[0])
        lost = sure_loss(self.weight, heaviest, self.left)
        return Value(2 * self.weight - heaviest + self.penalty * lost, lost, exact=True)

    def ideal_guess(self, places: Ids | slice = slice(None)) -> int | None:
        """Among some of the words, the first heaviest one that tells all the others apart.

        It meets their ideal bound.
        """
        words, weights = self.words[places], self.weights[places]
        if len(words) <= 2:
            return int(words[0])
        if len(words) > 32:
            return None
        heaviest = words[weights == weights[0]]
        rows = self.game.table.block(heaviest, words).tolist()
        ideal = (word for word, row in zip(heaviest, rows, strict=True) if len({*row}) == len(row))
        return next(map(int, ideal), None)


def words_to_cover(position: Position) -> int:
    """How many of the likeliest candidates a search covers."""
    if len(position.candidate_ids) <= ALL_WORDS:
        return len(position.candidate_ids)
    room = MANY_WORDS if position.guesses_left <= FEW_GUESSES else FEW_WORDS
    return min(max(room, len(position.likely_ids)), len(position.candidate_ids))


def sure_loss(weight: float, heaviest: float, left: int) -> float:
    """The weight that is lost however well the next guess splits the words."""
    return 0.0 if left > 1 else weight - heaviest if left == 1 else weight


def evenly(size: int, count: int) -> slice:
    """At most `count` evenly spaced places out of `size`."""
    return slice(None, None, max(1, -(-size // count)))
