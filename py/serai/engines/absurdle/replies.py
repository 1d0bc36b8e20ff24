"""The adversary's reply to every guess at once."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from serai.clues import decode
from serai.core import Position
from serai.engines.absurdle.host import tie_break
from serai.errors import InputError
from serai.table import Codes, Flags, Ids

MAX_CLUES = 250_000_000
"""The guesses times the candidates of one position. Their clues are all held in memory."""

_BINS_AT_ONCE = 1 << 16
_FIRST_WORDS = 18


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

    def rivals(self, size: int) -> int:
        """How many guesses make at least so many cells."""
        return int(np.count_nonzero(self.cells >= size))

    def finishers(self, rows: Ids) -> Iterator[tuple[int, Ids]]:
        """Each row whose kept words some guess can tell apart, with all the guesses that can.

        The rows must keep equally many words. Only a guess that makes that many cells can do it,
        and the first few words rule out nearly all of those.
        """
        size = int(self.sizes[rows[0]])
        rivals, (guesses, codes) = self.rivals(size), self._most_cells_first
        places = np.nonzero(self.kept(rows))[1].reshape(-1, size)
        clues = codes[places.T[:_FIRST_WORDS], :rivals]
        clash = np.zeros((len(rows), rivals), np.bool_)
        for word in range(1, len(clues)):
            clash |= (clues[:word] == clues[word]).any(axis=0)
        cell, rival = np.divmod(np.flatnonzero(~clash), rivals)
        ordered = np.sort(codes[places[cell], rival[:, None]].astype(np.int32), axis=1)
        apart = (ordered[:, 1:] != ordered[:, :-1]).all(axis=1)
        for index in sorted(set(cell[apart].tolist())):
            yield int(rows[index]), guesses[rival[apart & (cell == index)]]

    @cached_property
    def _most_cells_first(self) -> tuple[Ids, Codes]:
        """The guesses that could be rivals, and their clues `codes[candidate, guess]`."""
        order = np.argsort(-self.cells, kind="stable")[: self.rivals(self.sizes.min())]
        return self.guesses[order], self.codes.take(order, axis=0).T.copy()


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
