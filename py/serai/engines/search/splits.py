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
from operator import neg, sub
from typing import Any

import numpy as np
from numpy.typing import NDArray

from serai.engines.search.effort import EVERY_GUESS, Meter
from serai.engines.search.legality import Legality
from serai.engines.search.memo import Subset
from serai.table import Codes, Flags, Floats, Ids

COPIED_BYTES = 1 << 18
"""Up to this size, one copy of all the rows is quicker than a call for each row."""
FEW_COLUMNS = 300
"""Below this, the work of weighing is mostly that of its calls."""
FEW_LEGAL = 1 / 4
"""With less than this share of the columns legal, it is quicker to pick those out."""
SIFTED_FROM = 1_500
"""From this many columns on, a rough weighing comes first, and rules out most."""
LEVELS, LEVEL_RATIO = 3, 2.5
"""The rough weighing rounds weights down to three levels, each spanning a factor of 2.5."""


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
        self._latest: tuple[Subset, Ids] = (), np.arange(0)

    def rows(self, words: Subset) -> Ids:
        """Where some of the words stand, both as rows and as columns."""
        if words is not self._latest[0]:
            rows = words if self._row_of is None else [*map(self._row_of.__getitem__, words)]
            self._latest = words, np.array(rows, np.intp)
        return self._latest[1]

    def labels(self, column: int, words: Subset) -> list[int]:
        """The number of each word's cell under one guess."""
        labels: list[int] = self._cells[column].take(self.rows(words)).tolist()
        return labels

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
            most = max(sums[cells], saving)
        return self.size if cells == size else self._ends[coarser][cells], most

    def savings(
        self,
        words: Subset,
        columns: slice,
        above: float = 0.0,
        width: int = EVERY_GUESS,
        legal: Flags | None = None,
    ) -> tuple[NDArray[Any], float]:
        """The savings of a range of columns, and their unit.

        A probe's may be left at 0 if it is not `legal`, not `above`, or far from the best `width`.
        """
        rows = self.rows(words)
        if self._equal:
            return self.cell_counts(rows, columns.start, columns.stop), self._weights[words[0]]
        weights = [*map(self._weights.__getitem__, words)]
        planes = [plane[:, columns] for plane in self._planes if plane.shape[1] > columns.start]
        if legal is not None and planes[0].shape[1] >= FEW_COLUMNS:
            among = legal[columns].nonzero()[0]
            if len(among) < FEW_LEGAL * planes[0].shape[1]:
                return self._weigh_some(weights, rows, planes, among), 1.0
        if planes[0].shape[1] < SIFTED_FROM or (above <= 0 and width == EVERY_GUESS):
            return self._weigh_cells(weights, rows, planes), 1.0
        # What a guess fails to save at lower weights, it fails to save at the true ones too.
        rough = _in_levels(weights)
        most = self._weigh_cells(rough, rows[: len(rough)], planes) + (sum(weights) - sum(rough))
        most *= True if legal is None else legal[columns]
        if (shortlist := 100 + 8 * width) < len(most):
            above = max(above, np.partition(most, -shortlist)[-shortlist] - 1, 0)
        may_save = most > above
        may_save[rows[(columns.start <= rows) & (rows < columns.stop)] - columns.start] = True
        among = np.flatnonzero(may_save)
        if 2 * len(among) > len(most):
            return self._weigh_cells(weights, rows, planes), 1.0
        return self._weigh_some(weights, rows, planes, among), 1.0

    def _weigh_some(
        self, weights: list[float], rows: Ids, planes: list[Codes], among: Ids
    ) -> Floats:
        self._meter.work += 15 + len(rows) * len(among) / 300
        savings, picked = np.zeros(planes[0].shape[1]), []
        for plane in planes:
            picked.append(plane[rows[:, None], among[: among.searchsorted(plane.shape[1])]])
        savings[among] = self._weigh_cells(weights, np.arange(len(rows)), picked)
        return savings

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

    def _weigh_cells(self, weights: list[float], rows: Ids, planes: list[Codes]) -> Floats:
        """The sum over i of (cells among the i heaviest words) x (weight i - weight i+1)."""
        steps = [*map(sub, weights, [*weights[1:], 0.0])]
        drops = list(filter(None, steps))
        sums = np.zeros(planes[0].shape[1])
        for plane in planes:
            columns = plane.shape[1]
            if columns < FEW_COLUMNS:
                self._meter.work += 12 + len(rows) * columns / 300
            else:
                self._meter.work += 6 + (len(rows) + 2 * len(drops)) * (1 + columns / 900) / 3
            if len(rows) * columns * plane.itemsize <= COPIED_BYTES // 2:
                seen = plane[rows]
                for heavier, row in pairwise(seen):
                    np.bitwise_or(row, heavier, out=row)
                sums[:columns] += np.dot(steps, np.bitwise_count(seen).astype(np.float64))
                continue
            counts = np.empty((len(drops), columns), np.uint8)
            seen, unfilled = np.zeros(columns, plane.dtype), iter(counts)
            for at, step in zip(rows.tolist(), steps, strict=True):
                seen |= plane[at]
                if step:
                    np.bitwise_count(seen, out=next(unfilled))
            sums[:columns] += np.einsum("w,wc->c", drops, counts)
        return sums


def _in_levels(weights: list[float]) -> list[float]:
    """The heaviest weights, rounded down to a few levels. The first word always saves its own."""
    rough: list[float] = []
    for _ in range(LEVELS):
        if (start := max(1, len(rough))) < len(weights):
            end = bisect_left(weights, -weights[start] / LEVEL_RATIO, start, key=neg)
            rough += [weights[end - 1]] * (end - len(rough))
    return rough or weights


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
