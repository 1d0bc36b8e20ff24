"""Absurdle's host. It has no answer in mind, and gives the clue that keeps the most words."""

from collections import Counter
from typing import TypeAlias, TypeVar

from serai.clues import GREEN, YELLOW, Clue, Word, clue_for, decode, encode
from serai.core import Position
from serai.core.diagnosis import not_in_list
from serai.errors import InputError, NoFitError

P = TypeVar("P", bound=Position)
Line: TypeAlias = tuple[Word, ...]
"""Guesses in order. The host's clues follow from them."""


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


def checked_target(position: Position, target: str) -> Word:
    game, word = position.game, position.game.word(target)
    if word not in game.ids:
        raise InputError(f"{not_in_list(game, word)} The target must be one of the host's answers.")
    if word not in game.answers:
        raise InputError(
            f"{game.show(word)} can be guessed, but it is not one of the host's answers. "
            "Choose another target."
        )
    for number, (guess, clue) in enumerate(position.turns, 1):
        if clue_for(guess, word) != clue:
            raise NoFitError(
                f"The host gave up {game.show(word)} at turn {number}, {game.show(guess)}. "
                "Take back that guess, or choose another target."
            )
    return word
