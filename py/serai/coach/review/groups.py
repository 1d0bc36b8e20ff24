"""The words that a position leaves, and the groups into which a guess splits them."""

from collections.abc import Container
from dataclasses import dataclass

from serai.clues import Clue, Word
from serai.coach.review.result import WordLeft
from serai.core import State


@dataclass(frozen=True)
class Group:
    """The words that give a guess the same clue."""

    clue: Clue
    size: int
    chance: float
    words: tuple[Word, ...]
    """The likeliest of them."""


def words_left(
    state: State, used: Container[Word], limit: int | None = None
) -> tuple[WordLeft, ...]:
    """The likeliest candidates."""
    return tuple(
        WordLeft(word, state.chance_to_solve(word), word in used)
        for word in state.candidates[:limit]
    )


def groups_of(state: State, guess: Word, words: int | None = None) -> tuple[Group, ...]:
    """A guess's groups, likeliest first, each with up to so many of its words.

    There are none unless one board is open, and its colours are true of one word.
    """
    position, *others = state.unsolved or state.boards
    if others or not position.is_plain:
        return ()
    whole = position.weights.sum()
    groups = (
        Group(
            clue,
            len(cell.candidate_ids),
            float(cell.weights.sum() / whole),
            () if words == 0 else cell.candidates[:words],
        )
        for clue, cell in position.split(guess).items()
    )
    return tuple(sorted(groups, key=lambda group: -group.chance))
