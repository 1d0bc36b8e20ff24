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

from serai.clues import Turn, Word, decode
from serai.game import Game, Position, Suggestion, hard_mode
from serai.table import Flags, Floats, Ids

LOSS_PRICE = 50.0
"""With unequal weights, a lost game counts by default as this many extra guesses."""
MAX_LOSS_PRICE = 10_000
"""Up to this price, whole-number costs stay exact in a float."""
LOSS_FIRST = 2.0**32
"""With equal weights, a loss by default outweighs any total: fewest losses come first."""
WEIGHT_UNITS = 2.0**36
"""Unequal weights are rounded to whole parts of this total."""

MAX_CLUES = 6_000_000
"""The most (word, guess) pairs that live play holds at once, at about twelve bytes each."""

FEW_WORDS = 40
FEW_GUESSES = 3
MANY_WORDS = 400


class Value(NamedTuple):
    """The result of a real way to play. `exact` says that no way does better."""

    cost: float
    lost: float
    exact: bool


@dataclass(frozen=True, eq=False)
class Problem:
    """Words to find, heaviest and then most familiar first, and the rules for finding them."""

    game: Game
    words: Ids
    weights: Floats
    guesses: Ids
    """What may be played now, besides the words themselves."""
    left: int
    penalty: float
    max_clues: int
    equal_weights: bool

    @classmethod
    def of(cls, position: Position, loss_price: float | None = None) -> Problem:
        """The problem of a position. It leaves out unlikely words while there is time for them."""
        words, weights = position.candidate_ids, position.weights
        order = np.lexsort((~position.game.familiar[words], -weights))
        if position.equal_weights:
            words, weights = words[order], np.ones(len(words))
        else:
            room = MANY_WORDS if position.guesses_left <= FEW_GUESSES else FEW_WORDS
            order = order[: max(room, len(position.likely_ids))]
            words, weights = words[order], weights[order]
            weights = np.maximum(np.rint(weights / fsum(weights) * WEIGHT_UNITS), 1.0)
        left, penalty = position.guesses_left, price_of_a_loss(position, loss_price)
        guesses, equal = position.guess_ids, position.equal_weights
        return cls(position.game, words, weights, guesses, left, penalty, MAX_CLUES, equal)

    def keeping_to(self, pool: Flags) -> Problem:
        """The same problem, playing only words in the pool, and candidates."""
        return replace(self, guesses=self.guesses[pool[self.guesses]])

    def thinned(self, count: int) -> Problem:
        """The same problem with at most so many guesses, spread evenly over the alphabet."""
        return replace(self, guesses=self.guesses[evenly(len(self.guesses), count)])

    def split(self, guess: Word) -> list[Problem]:
        """What remains after each clue but the all-green one, largest first."""
        codes = self.game.table.row(guess, self.words)
        clues = set(codes.tolist()) - {self.game.table.clue_count - 1}
        cells = [self._cell(guess, code, codes == code) for code in sorted(clues)]
        return sorted(cells, key=lambda cell: -len(cell.words))

    def valued(self, guess: Suggestion, value: Value) -> Suggestion:
        """A suggestion with its value, in guesses and as a chance to win."""
        guesses = value.cost - self.penalty * value.lost
        return replace(
            guess,
            exact=value.exact,
            expected_guesses=guesses / self.weight,
            win_chance=1 - value.lost / self.weight,
            total=round(guesses) if self.equal_weights else None,
        )

    def turn_cost(self, guess: Word) -> Value:
        """The cost of this turn alone: a guess for every word, and the penalty for a late win."""
        won = self.weights[self.words == self.game.ids.get(guess, -1)].sum()
        lost = 0.0 if self.left else float(won)
        return Value(self.weight + self.penalty * lost, lost, exact=True)

    @cached_property
    def weight(self) -> float:
        """The weight of all the words."""
        return float(self.weights.sum())

    @cached_property
    def probes(self) -> Ids:
        """The guesses that cannot win now."""
        is_word = np.zeros(len(self.game.words), np.bool_)
        is_word[self.words] = True
        probes: Ids = self.guesses[~is_word[self.guesses]]
        return probes

    @property
    def fits(self) -> bool:
        """Whether the clues of every guess fit in memory, as one solver needs them to."""
        return len(self.words) * (len(self.words) + len(self.probes)) <= self.max_clues

    @cached_property
    def ideal(self) -> Value:
        """The ideal bound, as a value."""
        heaviest = float(self.weights[0])
        lost = sure_loss(self.weight, heaviest, self.left)
        return Value(2 * self.weight - heaviest + self.penalty * lost, lost, exact=True)

    @cached_property
    def ideal_guess(self) -> int | None:
        """The first heaviest word that tells all the others apart, and so meets the ideal bound."""
        if len(self.words) <= 2:
            return int(self.words[0])
        if len(self.words) > 32:
            return None
        heaviest = self.words[self.weights == self.weights[0]]
        rows = self.game.table.block(heaviest, self.words).tolist()
        ideal = (word for word, row in zip(heaviest, rows, strict=True) if len({*row}) == len(row))
        return next(map(int, ideal), None)

    def _cell(self, guess: Word, code: int, members: Flags) -> Problem:
        words, guesses = self.words[members], self.guesses
        if self.game.hard and len(words) > 2:
            turn = Turn(guess, decode(code, self.game.length))
            guesses = guesses[
                hard_mode.obeys(self.game.table.letters[guesses], turn, self.game.rule)
            ]
        left = max(0, self.left - 1)
        return replace(self, words=words, weights=self.weights[members], guesses=guesses, left=left)


def price_of_a_loss(position: Position, loss_price: float | None = None) -> float:
    """How many extra guesses a lost game counts as: the price given, or else the default."""
    if loss_price is not None:
        return float(loss_price)
    return LOSS_FIRST if position.equal_weights else LOSS_PRICE


def sure_loss(weight: float, heaviest: float, left: int) -> float:
    """The weight that is lost however well the next guess splits the words."""
    return 0.0 if left > 1 else weight - heaviest if left == 1 else weight


def evenly(size: int, count: int) -> slice:
    """At most `count` evenly spaced places out of `size`."""
    return slice(None, None, max(1, -(-size // count)))
