"""The adversary's reply to every guess at once."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np

from serai.clues import decode
from serai.game import Position
from serai.game.host import tie_break
from serai.table import Codes, Flags, Ids

_BINS_AT_ONCE = 1 << 16
_FIRST_WORDS = 18


@dataclass(frozen=True)
class Replies:
    """A row for each guess. The guesses that make the most cells come first."""

    guesses: Ids
    codes: Codes
    """The clues `codes[candidate, row]`."""
    kept: Flags
    """The cell that the adversary keeps: `kept[candidate, row]`."""
    sizes: Ids
    """How many candidates it keeps."""
    cells: Ids
    """How many cells the guess makes."""

    def finishers(self, rows: Ids) -> Iterator[tuple[int, Ids]]:
        """Each row whose kept words some guess can tell apart, with all the guesses that can.

        The rows must keep equally many words. Only a guess that makes that many cells can do it,
        and the first few words rule out nearly all of those.
        """
        size = int(self.sizes[rows[0]])
        places = np.nonzero(self.kept[:, rows].T)[1].reshape(-1, size)
        clues = self.codes[places.T[:_FIRST_WORDS], : self.rivals(size)]
        clash = np.zeros(clues.shape[1:], np.bool_)
        for word in range(1, len(clues)):
            clash |= (clues[:word] == clues[word]).any(axis=0)
        cell, guess = np.divmod(np.flatnonzero(~clash), self.rivals(size))
        ordered = np.sort(self.codes[places[cell], guess[:, None]].astype(np.int32), axis=1)
        apart = (ordered[:, 1:] != ordered[:, :-1]).all(axis=1)
        for index in sorted(set(cell[apart].tolist())):
            yield int(rows[index]), self.guesses[guess[apart & (cell == index)]]

    def rivals(self, size: int) -> int:
        """How many guesses make at least so many cells."""
        return int(np.count_nonzero(self.cells >= size))


def replies_to(position: Position, guesses: Ids) -> Generator[None, None, Replies]:
    """Count the cells of every guess, with a pause after each block."""
    codes = position.game.table.block(guesses, position.candidate_ids)
    clues, number_of = _clues_by_preference(codes, position.game.length)
    chosen, sizes, cells = np.empty((3, len(guesses)), np.intp)
    step = max(1, _BINS_AT_ONCE // max(len(clues), codes.shape[1]))
    offsets = np.arange(step)[:, None] * len(clues)
    for start in range(0, len(guesses), step):
        part = slice(start, start + step)
        bins = number_of.take(codes[part])
        bins += offsets[: len(bins)]
        counts = np.bincount(bins.ravel(), minlength=len(bins) * len(clues)).reshape(len(bins), -1)
        chosen[part] = counts.argmax(axis=1)  # the first of the largest, as the adversary prefers
        sizes[part] = counts[np.arange(len(bins)), chosen[part]]
        cells[part] = np.count_nonzero(counts, axis=1)
        yield
    order = np.argsort(-cells, kind="stable")
    codes = codes[order].T.copy()
    kept = codes == clues[chosen[order]]
    return Replies(guesses[order], codes, kept, sizes[order], cells[order])


def _clues_by_preference(codes: Codes, length: int) -> tuple[Codes, Ids]:
    """The clues that occur, in the order of the adversary's tie-break, and each one's place."""
    occurs = np.full(3**length, codes.shape[1] > 3**length // 4)  # then nearly all do
    if not occurs[0]:
        occurs[codes] = True
    clues = sorted(np.flatnonzero(occurs).tolist(), key=lambda c: tie_break(decode(c, length)))
    number_of = np.zeros(len(occurs), np.intp)
    number_of[clues] = np.arange(len(clues))
    return np.array(clues, codes.dtype), number_of
