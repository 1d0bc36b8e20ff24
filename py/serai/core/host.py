"""The host is what answers a guess: a hidden word, or Absurdle's adversary."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from serai.clues import GREEN, YELLOW, Clue, Word, clue_for, decode, encode
from serai.errors import NoFitError

if TYPE_CHECKING:
    from serai.core.position import Position


class Host(Protocol):
    """Colours each guess of a game."""

    def clue(self, position: Position, guess: Word) -> Clue:
        """The colours that a guess gets in a position."""


@dataclass(frozen=True)
class HiddenWord:
    """The usual host, which chose its answer before the first guess."""

    answer: Word

    def clue(self, position: Position, guess: Word) -> Clue:
        return clue_for(guess, self.answer)


@dataclass(frozen=True)
class Adversary:
    """Absurdle's host. It has no answer in mind, and gives the clue that keeps the most words."""

    def clue(self, position: Position, guess: Word) -> Clue:
        sizes = Counter(position.game.table.row(guess, position.candidate_ids).tolist())
        if not sizes:
            raise NoFitError("No word fits the turns so far, so the host has no clue to give.")
        largest = max(sizes.values())
        tied = (decode(code, len(guess)) for code, size in sizes.items() if size == largest)
        return min(tied, key=tie_break)


def tie_break(clue: Clue) -> tuple[int, int, int]:
    """Between cells of one size, the adversary gives the clue for which this is least."""
    return clue.count(GREEN), clue.count(YELLOW), encode(clue)


def play(position: Position, guess: str, host: Host) -> Position:
    """The position after the host has answered a guess."""
    word = position.game.word(guess)
    return position.after(word, host.clue(position, word))
