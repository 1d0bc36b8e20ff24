"""How well every guess splits any subset of a problem's words.

Each guess numbers its cells, and `bits[word, guess]` has the bit of the word's cell. The cells of
a subset are then an OR over its rows and a count of bits, for all guesses at once.

A guess's *saving* is the weight of the heaviest word in each of its cells, with a word that it
wins at once counted twice. No other word can be found before the third guess, so the guess costs
at least 3 x weight - saving. This is the *split bound*. The winning clue has two bits, which makes
the saving a plain count of bits when weights are equal.
"""

from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from serai.search.effort import Meter
from serai.search.numbering import number_cells
from serai.search.problem import Problem
from serai.table import Codes, Flags, Floats, Ids

Words = tuple[int, ...]
"""A subset of a problem's words, by their places in it, and so heaviest first."""

LONG_ROW = 2_000
"""From this many columns on, a call for each row is quicker than a copy of them all."""


class Splits:
    """Guesses are *columns*: the problem's words in order, then probes, most cells first."""

    def __init__(self, problem: Problem, meter: Meter) -> None:
        size = len(problem.words)
        guesses = np.concatenate([problem.words, problem.probes])
        cells, counts = number_cells(problem.game.table, guesses, problem.words)
        probes = size + np.argsort(~counts[size:], kind="stable")
        order = np.concatenate([np.arange(size), probes[counts[probes] > 1]])
        self.guesses: Ids = guesses[order]
        self._by_column: Codes = cells.take(order, axis=0)
        """`[column, word]`: the number of the word's cell, from 1."""
        self._by_word: Codes = self._by_column.T.copy()
        self.most_cells = int(counts.max())
        self.weights: list[float] = problem.weights.tolist()
        self.equal = self.weights[0] == self.weights[-1]
        self._planes = _bit_planes(self._by_word, counts[order])
        probe_counts = np.bincount(counts[order[size:]], minlength=self.most_cells + 2)
        self._reach: list[int] = (size + probe_counts[::-1].cumsum()[::-1]).tolist()
        self._meter = meter
        meter.work += 300 + cells.size / 130

    def cells_of(self, column: int, words: Words) -> list[Words]:
        """A guess's cells, largest first, without the word that it wins."""
        self._meter.work += 3 + len(words) / 8
        numbers = self._by_column[column].data
        cells: dict[int, list[int]] = {}
        for word in words:
            if word != column:
                cells.setdefault(numbers[word], []).append(word)
        return sorted(map(tuple, cells.values()), key=len, reverse=True)

    def cell_sizes(self, columns: Ids, words: Words) -> tuple[Codes, Ids]:
        """The words' cells under some guesses: `numbers[guess, place]` and `sizes[guess, cell]`."""
        numbers = self._by_column.take(columns, axis=0).take(np.array(words), axis=1)
        bins = self.most_cells + 1
        self._meter.work += 20 + (numbers.size + len(columns) * bins) / 150
        starts = np.arange(0, len(columns) * bins, bins)[:, None]
        sizes = np.bincount((numbers + starts).ravel(), minlength=len(columns) * bins)
        return numbers, sizes.reshape(-1, bins)

    def most_cells_of(self, words: Words, legal: Flags | None) -> int:
        """The most cells that a legal guess cuts some words into."""
        counts = self._over_planes(self._count_cells, words, len(self.guesses))
        counts[list(words)] -= 1
        return int((counts if legal is None else counts * legal).max())

    def columns_worth_scanning(self, words: Words, saving: float) -> tuple[int, float]:
        """How many columns may save more than this, and the most that any later one saves.

        A subset has no more cells than the whole, and k cells save at most the k heaviest words.
        """
        if self.equal:
            unit = self.weights[0]
            cells = int(max(0.0, saving) // unit)
            if cells >= len(words):
                return self._reach[-1], len(words) * unit
            cells = min(cells, self.most_cells)
            return self._reach[cells + 1], cells * unit
        most = [0.0, *accumulate(self.weights[word] for word in words)]
        cells = max(0, bisect_left(most, saving + 1) - 1)
        if cells >= len(words):
            return self._reach[-1], most[-1]
        cells = min(cells, self.most_cells)
        return self._reach[cells + 1], most[cells]

    def savings(self, words: Words, columns: int) -> tuple[NDArray[Any], float]:
        """The savings of the first so many columns, and their unit."""
        if self.equal:
            return self._over_planes(self._count_cells, words, columns), self.weights[0]
        return self._over_planes(self._weigh_cells, words, columns), 1.0

    def _over_planes(
        self, count: Callable[[Words, Codes], NDArray[Any]], words: Words, columns: int
    ) -> NDArray[Any]:
        first, *others = self._planes
        sums = count(words, first[:, :columns])
        for plane in others:
            more = count(words, plane[:, :columns])
            sums = sums if sums.itemsize > 1 else sums.astype(np.uint16)
            sums[: len(more)] += more
        return sums

    def _count_cells(self, words: Words, plane: Codes) -> NDArray[Any]:
        self._meter.work += 4 + len(words) * plane[0].nbytes / 20_000
        if plane.shape[1] < LONG_ROW:
            return np.asarray(np.bitwise_count(np.bitwise_or.reduce(plane[np.array(words)])))
        seen = plane[words[0]].copy()
        for word in words[1:]:
            seen |= plane[word]
        return np.asarray(np.bitwise_count(seen))

    def _weigh_cells(self, words: Words, plane: Codes) -> Floats:
        """A word saves its weight if it adds a bit to the heavier words' bits.

        Summed by parts, that is the bits so far times the step down to the next weight.
        """
        weights = [self.weights[word] for word in words]
        steps = [weight - lighter for weight, lighter in pairwise([*weights, 0.0])]
        drops = list(filter(None, steps))
        self._meter.work += 6 + (len(words) + 2 * len(drops)) * (1 + plane.shape[1] / 900) / 3
        counts = np.empty((len(drops), plane.shape[1]), np.uint8)
        seen, rows = np.zeros(plane.shape[1], plane.dtype), iter(counts)
        for word, step in zip(words, steps, strict=True):
            seen |= plane[word]
            if step:
                np.bitwise_count(seen, out=next(rows))
        return np.asarray(np.einsum("w,wc->c", drops, counts))


def _bit_planes(cells: Codes, counts: Codes) -> list[Codes]:
    """`bits[word, column]`, 64 cells to a plane. Later planes hold only the columns they need."""
    most = int(counts.max())
    planes = []
    for low in range(0, most + 1, 64):
        dtype = np.min_scalar_type(1 << min(most - low, 63))
        numbers = cells[:, : np.flatnonzero(counts >= low)[-1] + 1]
        # Other planes' numbers are 64 or more once the subtraction has wrapped, and shift to zero.
        planes.append(np.left_shift(dtype.type(1), numbers - low, dtype=dtype, casting="unsafe"))
    words = np.arange(len(cells))
    planes[0][words, words] |= 1
    return planes
