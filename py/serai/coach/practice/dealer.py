"""Seeded draws of answers, and of the guesses that a player might have made."""

import random
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from serai.clues import Word
from serai.core.offensive import is_offensive
from serai.variants import Wordle

OPENERS = 12
"""A drill opens with one of this many words."""


class Dealer:
    """Draws words, and never an offensive one. One seed gives the same draws on every machine."""

    def __init__(self, start: Wordle, seed: int | None, opener: Word | None = None) -> None:
        self.start, self.game, self.usual_opener = start, start.game, opener
        self._random = random.Random(seed)

    def answer(self) -> Word:
        """One of the game's answers, by its weight."""
        return self.start.deal(self._random, fair=True)[0]

    def any_of(self, words: Sequence[Word]) -> Word | None:
        """One of these words, or None if there is none to deal."""
        inoffensive = [word for word in words if not is_offensive(self.game, word)]
        return inoffensive[int(self._random.random() * len(inoffensive))] if inoffensive else None

    def opener(self) -> Word:
        """The player's usual opener, or else one of those that players like."""
        return self.usual_opener or self.any_of(self.common_openers) or self.game.answers[0]

    @cached_property
    def common_openers(self) -> list[Word]:
        """Familiar words made of the commonest letters, the best first."""
        letters = self.game.table.letters
        scores = np.zeros(len(letters))
        for letter in self.game.alphabet:
            has_it = (letters == ord(letter)).any(axis=1)
            scores[has_it] += self.game.weights[has_it].sum()
        ranked = np.lexsort((-self.game.weights, -scores, ~self.game.familiar))[: 2 * OPENERS]
        words = [self.game.words[number] for number in ranked.tolist()]
        return ([word for word in words if not is_offensive(self.game, word)] or words)[:OPENERS]
