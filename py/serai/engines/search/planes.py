"""Counting and weighing the cells of any subset of some words, under many guesses at once.

`bits[word, guess]` has the bit of the word's cell, in planes of 64 cells. The cells of a subset are
then an OR over its rows and a count of bits. A win has a second bit, so it counts twice.

Bits take eight times the room of the cells' numbers. Where they don't all fit, only the first
columns' are stored, which are scanned the most. The others are made for each scan.
"""

from collections.abc import Iterator
from itertools import pairwise
from operator import sub
from typing import Any

import numpy as np
from numpy.typing import NDArray

from serai.engines.search.effort import Meter
from serai.table import Codes, Flags, Floats, Ids

COPIED_BYTES = 1 << 18
"""Up to this size, one copy of all the rows is quicker than a call for each row."""
FEW_COLUMNS = 300
"""Below this, the work of weighing is mostly that of its calls."""

Piece = tuple[int, Codes, Ids]
"""Part of a plane: how far into the wanted columns it starts, its bits, and the wanted rows."""


class Planes:
    """The bits of `cells[column, row]`, where column i is the word of row i."""

    def __init__(self, cells: Codes, counts: Codes, stored: int, meter: Meter) -> None:
        self._cells, self._stored, self._meter = cells, stored, meter
        self._counter = np.min_scalar_type(int(counts.max()) + 1)
        self._types = [dtype for _, dtype in _shapes(counts)]
        self._ends = [_ends(counts >= 64 * place) for place in range(len(self._types))]
        """For each plane and each end of a range of columns, where the plane's bits in it end."""
        rows, by_word = np.arange(cells.shape[1]), cells[:stored].T.copy()
        self._planes = [
            self._bits(by_word[:, : ends[stored]], place, rows, 0)
            for place, ends in enumerate(self._ends)
        ]
        self._unstored = cells[stored:].T.copy()

    def count(self, rows: Ids, start: int, end: int) -> NDArray[Any]:
        """How many cells each of a range of columns makes."""
        if len(self._planes) == 1 and end <= self._stored:
            return self._count(self._planes[0][:, start:end], rows)
        counts: Codes = np.zeros(end - start, self._counter)
        for at, bits, own in self._pieces(rows, start, end):
            counts[at : at + bits.shape[1]] += self._count(bits, own)
        return counts

    def _count(self, bits: Codes, rows: Ids) -> Codes:
        size = len(rows) * bits.shape[1] * bits.itemsize
        self._meter.work += 6 + size / 20_000
        if len(rows) == len(bits):
            seen = np.bitwise_or.reduce(bits)
        elif size <= COPIED_BYTES:
            seen = np.bitwise_or.reduce(bits[rows])
        else:
            first, *others = rows.tolist()
            seen = bits[first].copy()
            for row in others:
                seen |= bits[row]
        counts: Codes = np.bitwise_count(seen)
        return counts

    def weigh(self, weights: list[float], rows: Ids, start: int, end: int) -> Floats:
        """For a range of columns, the weight of each cell's first word. Weights may not rise."""
        return self._weigh(weights, self._pieces(rows, start, end), end - start)

    def weigh_some(self, weights: list[float], rows: Ids, columns: Ids) -> Floats:
        """The same for some columns, in order."""
        self._meter.work += 15 + len(rows) * len(columns) / 400
        numbers, own = self._cells.take(columns, axis=0).T[rows], np.arange(len(rows))
        planes = [
            self._shifted(numbers[:, : columns.searchsorted(ends[-1])], place)
            for place, ends in enumerate(self._ends)
        ]
        words = columns[: columns.searchsorted(self._cells.shape[1])]
        planes[0][:, : len(words)] |= rows[:, None] == words
        return self._weigh(weights, ((0, bits, own) for bits in planes), len(columns))

    def _weigh(self, weights: list[float], pieces: Iterator[Piece], count: int) -> Floats:
        """The sum over i of (cells among the i heaviest words) x (weight i - weight i+1)."""
        steps = [*map(sub, weights, [*weights[1:], 0.0])]
        drops, sums = list(filter(None, steps)), np.zeros(count)
        for at, bits, rows in pieces:
            columns = bits.shape[1]
            if columns < FEW_COLUMNS:
                self._meter.work += 12 + len(rows) * columns / 300
            else:
                self._meter.work += 6 + (len(rows) + 2 * len(drops)) * (1 + columns / 900) / 3
            counts_most_rows = columns < FEW_COLUMNS or 2 * len(drops) > len(rows)
            if counts_most_rows and len(rows) * columns * bits.itemsize <= COPIED_BYTES:
                seen = bits[rows]
                for heavier, row in pairwise(seen):
                    np.bitwise_or(row, heavier, row)
                sums[at : at + columns] += np.dot(steps, np.bitwise_count(seen).astype(np.float64))
                continue
            counts = np.empty((len(drops), columns), np.uint8)
            seen, unfilled = np.zeros(columns, bits.dtype), iter(counts)
            for row, step in zip(rows.tolist(), steps, strict=True):
                seen |= bits[row]
                if step:
                    np.bitwise_count(seen, out=next(unfilled))
            sums[at : at + columns] += np.einsum("w,wc->c", drops, counts)
        return sums

    def _pieces(self, rows: Ids, start: int, end: int) -> Iterator[Piece]:
        stored = self._stored
        for place, (plane, ends) in enumerate(zip(self._planes, self._ends, strict=True)):
            stop = ends.item(end)
            if start < stop and start < plane.shape[1]:
                yield 0, plane[:, start:stop], rows
            if stop > stored:
                step, own = max(FEW_COLUMNS, COPIED_BYTES // 8 // len(rows)), np.arange(len(rows))
                for at in range(max(start, stored), stop, step):
                    numbers = self._unstored[rows, at - stored : min(at + step, stop) - stored]
                    self._meter.work += 6 + numbers.size / 2_000
                    yield at - start, self._bits(numbers, place, rows, at), own

    def _bits(self, numbers: Codes, place: int, rows: Ids, start: int) -> Codes:
        """One plane of some rows, for the columns from `start` on."""
        bits = self._shifted(numbers, place)
        if not place and start < self._cells.shape[1]:
            won = ((start <= rows) & (rows < start + bits.shape[1])).nonzero()[0]
            bits[won, rows[won] - start] |= 1
        return bits

    def _shifted(self, numbers: Codes, place: int) -> Codes:
        # Other planes' numbers are 64 or more once the subtraction has wrapped, and shift to zero.
        dtype, own = self._types[place], numbers - 64 * place if place else numbers
        bits: Codes = np.left_shift(dtype.type(1), own, dtype=dtype, casting="unsafe", order="C")
        return bits


def column_bytes(counts: Codes) -> Ids:
    """What the bits of one word take in each column, given how many cells the columns make."""
    sizes = np.zeros(len(counts), np.intp)
    for columns, dtype in _shapes(counts):
        sizes[:columns] += dtype.itemsize
    return sizes


def _shapes(counts: Codes) -> list[tuple[int, np.dtype[Any]]]:
    """The columns and the type of each plane. It holds 64 cells, and only columns that need it."""
    most = int(counts.max())
    return [
        (int(np.flatnonzero(counts >= low)[-1]) + 1, np.min_scalar_type(1 << min(most - low, 63)))
        for low in range(0, most + 1, 64)
    ]


def _ends(has_bits: Flags) -> NDArray[np.int32]:
    ends = np.arange(len(has_bits) + 1, dtype=np.int32)
    ends[1:] *= has_bits
    return np.maximum.accumulate(ends)
