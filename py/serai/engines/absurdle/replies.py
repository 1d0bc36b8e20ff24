"""The adversary's reply to every guess at once."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from serai.clues import decode
from serai.core import Position
from serai.engines.absurdle.host import tie_break
from serai.errors import InputError
from serai.table import Codes, Flags, Ids

MAX_CLUES = 250_000_000
"""The guesses times the candidates of one position. Their clues are all held in memory."""

_BINS_AT_ONCE = 1 << 16
_GUESSES_SAMPLED = 200


@dataclass(frozen=True)
class Replies:
    """A row for each guess."""

    guesses: Ids
    codes: Codes
    """The clues `codes[row, candidate]`."""
    given: Codes
    """The clue that the adversary gives."""
    sizes: Ids
    """How many candidates that keeps."""
    cells: Ids
    """How many cells the guess makes."""

    def kept(self, rows: Ids) -> Flags:
        """The cells that the adversary keeps: `kept[row, candidate]`."""
        return np.asarray(self.codes.take(rows, axis=0) == self.given[rows, None])

    def keeps_any(self, candidates: Flags) -> Flags:
        """Which rows keep at least one of these candidates."""
        return np.asarray((self.codes[:, candidates] == self.given[:, None]).any(axis=1))

    def likeness(self, rows: Ids, candidate: int) -> NDArray[np.int64]:
        """For each row, how much the words that it keeps are like one candidate, in all.

        A word counts as the cube of how many of a sample of guesses can't tell the two apart.
        """
        sample = self.codes[:: max(1, len(self.codes) // _GUESSES_SAMPLED)]
        alike = (sample == sample[:, candidate, None]).sum(axis=0, dtype=np.int64)
        return np.asarray(np.einsum("rw,w->r", self.kept(rows), alike**3))


def replies_to(position: Position, guesses: Ids) -> Generator[None, None, Replies]:
    """Count the cells of every guess, with a pause after each block."""
    words = len(position.candidate_ids)
    if len(guesses) * words > MAX_CLUES:
        raise InputError(
            f"{len(guesses):,} guesses against {words:,} words are too many for Absurdle's search. "
            "Play another guess first, or use shorter lists."
        )
    codes = position.game.table.block(guesses, position.candidate_ids)
    clues, number_of = _clues_by_preference(codes, position.game.length)
    chosen, sizes, cells = np.empty((3, len(guesses)), np.intp)
    step = max(1, _BINS_AT_ONCE // max(len(clues), words))
    offsets = np.arange(step)[:, None] * len(clues)
    for start in range(0, len(guesses), step):
        part = slice(start, start + step)
        bins = number_of.take(codes[part])
        bins += offsets[: len(bins)]
        counts = np.bincount(bins.ravel(), minlength=len(bins) * len(clues)).reshape(len(bins), -1)
        chosen[part] = counts.argmax(axis=1)  # the first of the largest, as the adversary prefers
        sizes[part] = counts[np.arange(len(bins)), chosen[part]]
        cells[part] = (counts > 0).view(np.uint8).sum(axis=1, dtype=np.uint32)
        yield
    return Replies(guesses, codes, clues[chosen], sizes, cells)


def _clues_by_preference(codes: Codes, length: int) -> tuple[Codes, Ids]:
    """The clues to count, in the order of the adversary's tie-break, and each one's place."""
    are_many = codes.shape[1] > 3**length // 4  # Then it is not worth asking which clues occur.
    occurs = np.full(3**length, are_many)
    if not are_many:
        occurs[codes] = True
    clues = sorted(np.flatnonzero(occurs).tolist(), key=lambda c: tie_break(decode(c, length)))
    number_of = np.zeros(len(occurs), np.intp)
    number_of[clues] = np.arange(len(clues))
    return np.array(clues, codes.dtype), number_of
