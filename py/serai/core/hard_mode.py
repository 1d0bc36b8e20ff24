"""The rules that limit later guesses: the NYT's hard mode, and strict mode.

In hard mode greens stay in place, and revealed letters are used again. Nothing else is enforced:
grey letters, a yellow in the same place and a repeated guess are legal. In strict mode a guess
must fit all the clues, as the answer does.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from serai.clues import GREEN, GREY, Turn, Word, capitals
from serai.table import Flags

Rule = Literal["normal", "hard", "strict"]


class Demand(NamedTuple):
    """What later guesses must have: a letter at a place, or else a letter so many times."""

    letter: str
    place: int | None = None
    times: int = 1
    forbidden: bool = False
    """Later guesses must not have it."""

    def allows(self, word: Word) -> bool:
        """Whether a word meets the demand."""
        if self.place is not None:
            return (word[self.place] == self.letter) != self.forbidden
        return (word.count(self.letter) >= self.times) != self.forbidden

    def met_by(self, letters: NDArray[np.uint32]) -> Flags:
        """Which words, given as `letters[word, place]`, meet the demand."""
        if self.place is not None:
            has = np.asarray(letters[:, self.place] == ord(self.letter))
        else:
            uses = np.zeros(len(letters), np.uint8)
            for column in letters.T:
                uses += column == ord(self.letter)
            has = uses >= self.times
        return ~has if self.forbidden else has

    def describe(self, show: Callable[[str], str]) -> str:
        must, letter = "must not" if self.forbidden else "must", show(self.letter)
        if self.place is not None:
            return f"letter {self.place + 1} {must} be {letter}"
        times = {1: "", 2: " twice"}.get(self.times, f" {self.times} times")
        return f"it {must} contain {letter}{times}"


def demands(turn: Turn, rule: Rule = "hard") -> list[Demand]:
    """What a turn demands of later guesses."""
    if rule == "normal":
        return []
    tiles = list(enumerate(zip(*turn, strict=True)))
    revealed = Counter(letter for _, (letter, colour) in tiles if colour != GREY)
    needs = [Demand(letter, place) for place, (letter, colour) in tiles if colour == GREEN]
    for letter, count in revealed.items():
        needs += [Demand(letter, None, times) for times in range(count, 0, -1)]
    if rule == "strict":
        greyed = dict.fromkeys(letter for _, (letter, colour) in tiles if colour == GREY)
        needs += [Demand(letter, None, revealed[letter] + 1, forbidden=True) for letter in greyed]
        needs += [
            Demand(letter, place, forbidden=True)
            for place, (letter, colour) in tiles
            if colour != GREEN and revealed[letter]
        ]
    return needs


def traits(word: Word) -> list[Demand]:
    """Every demand of hard mode that a word meets.

    There a turn demands the traits that guess and answer share.
    """
    placed = [Demand(letter, place) for place, letter in enumerate(word)]
    return placed + [Demand(at, None, word.count(at, 0, end)) for end, at in enumerate(word, 1)]


def breach(
    word: Word, turns: Iterable[Turn], rule: Rule = "hard", show: Callable[[str], str] = capitals
) -> str | None:
    """Why the rule forbids a word after these turns, or None if it is legal."""
    needs = (need for turn in turns for need in demands(turn, rule))
    return next((need.describe(show) for need in needs if not need.allows(word)), None)


def obeys(letters: NDArray[np.uint32], turn: Turn, rule: Rule = "hard") -> Flags:
    """Which words, given as `letters[word, place]`, are legal after a turn."""
    legal = np.ones(len(letters), np.bool_)
    for demand in demands(turn, rule):
        legal &= demand.met_by(letters)
    return legal
