"""How well every guess splits any subset of some words.

A guess's *saving* is the weight of the heaviest word in each of its cells, with a word that it
wins at once counted twice. No other word can be found before the third guess, so the guess costs
at least 3 x weight - saving. This is the *split bound*. With equal weights the saving is a count of
cells. See planes.py.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from operator import neg
from typing import Any

import numpy as np
from numpy.typing import NDArray

from serai.engines.search.effort import EVERY_GUESS, Meter
from serai.engines.search.legality import Legality
from serai.engines.search.memo import Subset
from serai.engines.search.planes import FEW_COLUMNS, Planes
from serai.table import Codes, Flags, Floats, Ids

FEW_LEGAL = 1 / 4
"""With less than this share of the columns legal, it is quicker to pick those out."""
SIFTED_FROM = 1_500
"""From this many columns on, a rough weighing comes first, and rules out most."""
ROUGH_LEVELS, FINE_LEVELS = (3, 2.5), (8, 1.4)
"""A rough weighing rounds weights down to so many levels, each spanning such a factor. It takes
the fine ones where no exact weighing follows."""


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
        stored: int,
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
        self.planes = Planes(cells, counts, stored, meter)
        self._ends = [_ends(counts[:end], self.size, self.most_cells) for end in (finest, None)]
        self._meter = meter
        self._latest: tuple[Subset, Ids] = (), np.arange(0)

    def rows(self, words: Subset) -> Ids:
        """Where some of the words stand, both as rows and as columns."""
        if words is not self._latest[0]:
            rows = words if self._row_of is None else [*map(self._row_of.__getitem__, words)]
            self._latest = words, np.array(rows, np.intp)
        return self._latest[1]

    def column_of(self, word: int) -> int:
        """Where one of the words stands."""
        return word if self._row_of is None else self._row_of[word]

    def labels(self, column: int, words: Subset) -> Iterator[int]:
        """The number of each word's cell under one guess."""
        rows = words if self._row_of is None else map(self._row_of.__getitem__, words)
        return map(self._cells[column].data.__getitem__, rows)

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
        start: int,
        end: int,
        above: float = 0.0,
        width: int = EVERY_GUESS,
        legal: Flags | None = None,
    ) -> tuple[NDArray[Any], float]:
        """The savings of a range of columns, and their unit. It has all of the words, or none.

        A probe's may be left at 0 if it is not `legal`, not `above`, or far from the best `width`.
        """
        rows, count = self.rows(words), end - start
        if self._equal:
            return self.planes.count(rows, start, end), self._weights[words[0]]
        weights = [*map(self._weights.__getitem__, words)]
        among = None
        if (
            legal is not None
            and count >= FEW_COLUMNS
            and np.count_nonzero(legal[start:end]) < FEW_LEGAL * count
        ):
            among = legal[start:end].nonzero()[0]
        elif count >= SIFTED_FROM and (above > 0 or width < EVERY_GUESS):
            most = self._roughly(weights, rows, start, end, ROUGH_LEVELS)
            most *= True if legal is None else legal[start:end]
            if (shortlist := 100 + 8 * width) < count:
                above = max(above, np.partition(most, -shortlist)[-shortlist] - 1, 0)
            may_save = most > above
            if not start:
                may_save[rows] = True
            among = may_save.nonzero()[0]
        if among is None or 2 * len(among) > count:
            return self.planes.weigh(weights, rows, start, end), 1.0
        savings = np.zeros(count)
        savings[among] = self.planes.weigh_some(weights, rows, among + start)
        return savings, 1.0

    def savings_at_most(self, words: Subset, end: int) -> tuple[NDArray[Any], float]:
        """Figures no lower than the first columns' savings, and their unit."""
        if self._equal:
            return self.savings(words, 0, end)
        weights = [*map(self._weights.__getitem__, words)]
        return self._roughly(weights, self.rows(words), 0, end, FINE_LEVELS), 1.0

    def _roughly(
        self, weights: list[float], rows: Ids, start: int, end: int, levels: tuple[int, float]
    ) -> Floats:
        """Savings at weights that are rounded down, as if all that is rounded off were saved."""
        rough, rest = _in_levels(weights, *levels), np.array(weights)
        rest[: len(rough)] -= rough
        saved = self.planes.weigh(rough, rows[: len(rough)], start, end)
        saved += rest.sum()
        if not start:
            saved[rows] += rest
        return saved


def _in_levels(weights: list[float], levels: int, ratio: float) -> list[float]:
    """The heaviest weights, rounded down to a few levels. The first word always saves its own."""
    rough: list[float] = []
    for _ in range(levels):
        if (start := max(1, len(rough))) < len(weights):
            end = bisect_left(weights, -weights[start] / ratio, start, key=neg)
            rough += [weights[end - 1]] * (end - len(rough))
    return rough or weights


def _ends(counts: Codes, words: int, most_cells: int) -> list[int]:
    """For each number of cells, where the last column with more of them ends."""
    most_from_here = np.maximum.accumulate(counts[: words - 1 : -1])
    beyond = np.searchsorted(most_from_here, np.arange(most_cells + 1, dtype=counts.dtype), "right")
    ends: list[int] = (len(counts) - beyond).tolist()
    return ends
