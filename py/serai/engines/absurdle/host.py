"""Absurdle's host. It has no answer in mind, and gives the clue that keeps the most words."""

from collections import Counter
from typing import TypeVar

from serai.clues import GREEN, YELLOW, Clue, Word, decode, encode
from serai.core import Position
from serai.errors import NoFitError

P = TypeVar("P", bound=Position)


def adversary_clue(position: Position, guess: Word) -> Clue:
    sizes = Counter(position.clues_of(guess).tolist())
    if not sizes:
        raise NoFitError("No word fits the turns so far, so the host has no clue to give.")
    largest = max(sizes.values())
    tied = (decode(code, len(guess)) for code, size in sizes.items() if size == largest)
    return min(tied, key=tie_break)


def tie_break(clue: Clue) -> tuple[int, int, int]:
    """Between cells of one size, the adversary gives the clue for which this is least."""
    return clue.count(GREEN), clue.count(YELLOW), encode(clue)


def play(position: P, guess: Word) -> P:
    """The position after the adversary has answered a guess."""
    return position.after(guess, adversary_clue(position, guess))
