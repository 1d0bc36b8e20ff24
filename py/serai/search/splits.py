"""How well every guess splits any subset of some words.

Each guess numbers its cells, and `bits[word, guess]` has the bit of the word's cell. The cells of
a subset are then an OR over its rows and a count of bits, for all guesses at once.

A guess's *saving* is the weight of the heaviest word in each of its cells, with a word that it
wins at once counted twice. No other word can be found before the third guess, so the guess costs
at least 3 x weight - saving. This is the *split bound*. The winning clue has two bits, which makes
the saving a plain count of bits when weights are equal.
"""

from bisect import bisect_left
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from serai.search.effort import Meter
from serai.search.legality import Legality
from serai.search.memo import Subset
from serai.table import Codes, Floats, Ids

COPIED_BYTES = 1 << 18
"""Up to this size, one copy of all the rows is quicker than a call for each row."""


class Splits:
    """A table over some of a problem's words.

    Guesses are *columns*: the words in order, then the probes that no other guess beats, most
    cells first, and then any coarser probes that may still be worth playing.
    """

    def __init__(
        self,
        number: int,
        words: Subset,
        weights: list[float],
        guesses: Ids,
        finest: int,
        cells: Codes,
        counts: Codes,
        legality: Legality,
        meter: Meter,
    ) -> None:
        self.number, self.guesses, self.legality = number, guesses, legality
        self.size, self.finest = len(words), finest
        """How many words there are, and how many columns come before the coarser probes."""
        self.most_cells = int(counts.max())
        self._row_of = None if len(words) == len(weights) else {w: at for at, w in enumerate(words)}
        self._weights, self._equal = weights, weights[words[0]] == weights[words[-1]]
        self._cells = cells
        """`[column, row]`: the number of the word's cell, from 1."""
        self._planes = _bit_planes(cells, counts)
        self._ends = [_ends(counts[:end], self.size, self.most_cells) for end in (finest, None)]
        self._meter = meter

    def rows(self, words: Subset) -> Ids:
        """Where some of the words stand, both as rows and as columns."""
        row_of = self._row_of
        return np.array(words if row_of is None else [row_of[word] for word in words], np.intp)

    def labels(self, column: int, words: Subset) -> list[int]:
        """The number of each word's cell under one guess."""
        numbers, row_of = self._cells[column].data, self._row_of
        if row_of is None:
            return [numbers[word] for word in words]
        return [numbers[row_of[word]] for word in words]

    def cell_sizes(self, columns: Ids, rows: Ids) -> tuple[Codes, Ids]:
        """The words' cells under some guesses: `numbers[guess, place]` and `sizes[guess, cell]`."""
        numbers = self._cells.take(columns, axis=0).take(rows, axis=1)
        bins = self.most_cells + 1
        self._meter.work += 20 + (numbers.size + len(columns) * bins) / 150
        starts = np.arange(0, len(columns) * bins, bins)[:, None]
        sizes = np.bincount((numbers + starts).ravel(), minlength=len(columns) * bins)
        return numbers, sizes.reshape(-1, bins)

    def columns_worth_scanning(
        self, words: Subset, saving: float, *, coarser: bool = False
    ) -> tuple[int, float]:
        """How many columns may save more than this, and the most that any later one saves.

        A subset has no more cells than the whole, and k cells save at most the k heaviest words.
        """
        size = len(words)
        if self._equal:
            unit = self._weights[words[0]]
            cells = min(int(saving // unit), size, self.most_cells) if saving > 0 else 0
            most = cells * unit
        else:
            sums = [0.0, *accumulate(map(self._weights.__getitem__, words))]
            cells = min(max(0, bisect_left(sums, saving + 1) - 1), self.most_cells)
            most = sums[cells]
        return self.size if cells == size else self._ends[coarser][cells], most

    def savings(self, words: Subset, rows: Ids, start: int, end: int) -> tuple[NDArray[Any], float]:
        """The savings of a range of columns, and their unit."""
        if self._equal:
            return self.cell_counts(rows, start, end), self._weights[words[0]]
        first, *others = self._planes
        sums = self._weigh_cells(words, rows, first[:, start:end])
        for plane in others:
            if plane.shape[1] > start:
                sums[: plane.shape[1] - start] += self._weigh_cells(
                    words, rows, plane[:, start:end]
                )
        return sums, 1.0

    def cell_counts(self, rows: Ids, start: int, end: int) -> NDArray[Any]:
        """How many cells each of a range of columns makes, with a win counted twice."""
        first, *others = self._planes
        counts = self._count_cells(rows, first, start, end)
        for plane in others:
            if plane.shape[1] > start:
                counts = counts if self.most_cells < 255 else counts.astype(np.uint16, copy=False)
                counts[: plane.shape[1] - start] += self._count_cells(rows, plane, start, end)
        return counts

    def _count_cells(self, rows: Ids, plane: Codes, start: int, end: int) -> NDArray[Any]:
        size = len(rows) * (min(end, plane.shape[1]) - start) * plane.itemsize
        self._meter.work += 6 + size / 20_000
        if size <= COPIED_BYTES:
            seen = np.bitwise_or.reduce(plane[rows, start:end])
        else:
            plane, (first, *others) = plane[:, start:end], rows.tolist()
            seen = plane[first].copy()
            for row in others:
                seen |= plane[row]
        counts: NDArray[np.uint8] = np.bitwise_count(seen)
        return counts

    def _weigh_cells(self, words: Subset, rows: Ids, plane: Codes) -> Floats:
        """The sum over i of (cells among the i heaviest words) x (weight i - weight i+1)."""
        weights = [self._weights[word] for word in words]
        steps = [weight - lighter for weight, lighter in pairwise([*weights, 0.0])]
        drops = list(filter(None, steps))
        self._meter.work += 6 + (len(words) + 2 * len(drops)) * (1 + plane.shape[1] / 900) / 3
        counts = np.empty((len(drops), plane.shape[1]), np.uint8)
        seen, unfilled = np.zeros(plane.shape[1], plane.dtype), iter(counts)
        for row, step in zip(rows.tolist(), steps, strict=True):
            seen |= plane[row]
            if step:
                np.bitwise_count(seen, out=next(unfilled))
        return np.asarray(np.einsum("w,wc->c", drops, counts))


def plane_shapes(counts: Codes) -> list[tuple[int, np.dtype[Any]]]:
    """The columns and the type of each plane. It holds 64 cells, and only columns that need it."""
    most = int(counts.max())
    return [
        (int(np.flatnonzero(counts >= low)[-1]) + 1, np.min_scalar_type(1 << min(most - low, 63)))
        for low in range(0, most + 1, 64)
    ]


def _bit_planes(cells: Codes, counts: Codes) -> list[Codes]:
    """`bits[word, column]`, in planes."""
    by_word, planes = cells.T.copy(), []
    for place, (columns, dtype) in enumerate(plane_shapes(counts)):
        # Other planes' numbers are 64 or more once the subtraction has wrapped, and shift to zero.
        numbers = by_word[:, :columns] - 64 * place if place else by_word
        planes.append(np.left_shift(dtype.type(1), numbers, dtype=dtype, casting="unsafe"))
    words = np.arange(len(by_word))
    planes[0][words, words] |= 1
    return planes


def _ends(counts: Codes, words: int, most_cells: int) -> list[int]:
    """For each number of cells, where the last column with more of them ends."""
    most_from_here = np.maximum.accumulate(counts[: words - 1 : -1])
    beyond = np.searchsorted(most_from_here, np.arange(most_cells + 1, dtype=counts.dtype), "right")
    ends: list[int] = (len(counts) - beyond).tolist()
    return ends
