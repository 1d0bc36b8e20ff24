"""The words that a position leaves, and the groups into which a guess splits them."""

from dataclasses import dataclass

from serai.clues import Clue, Word
from serai.coach.review.result import WordLeft
from serai.core import Position


@dataclass(frozen=True)
class Group:
    """The words that give a guess the same clue."""

    clue: Clue
    size: int
    chance: float
    words: tuple[Word, ...]
    """The likeliest of them."""


def words_left(position: Position, limit: int | None = None) -> tuple[WordLeft, ...]:
    """The likeliest candidates."""
    used, chances = position.game.past_answers, position.probabilities
    return tuple(
        WordLeft(word, chances[word], word in used) for word in position.candidates[:limit]
    )


def groups_of(position: Position, guess: Word, words: int | None = None) -> tuple[Group, ...]:
    """A guess's groups, likeliest first, each with up to so many of its words."""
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
