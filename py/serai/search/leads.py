"""Which guesses to try for a set of words, and in what order."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from serai.search.bounds import Bounds
from serai.search.memo import BoundedGuess, Node
from serai.search.splits import Words
from serai.table import Codes, Floats, Ids

FIRST_FEW = 6
"""One of the first few guesses usually settles a set, so they are offered without screening."""
BATCH = 128


def promising(bounds: Bounds, node: Node, ceiling: float, width: int) -> Iterator[BoundedGuess]:
    """Up to `width` guesses that might cost less than the ceiling, lowest split bound first."""
    columns, _ = bounds.splits.columns_worth_scanning(node.words, 3 * node.weight - ceiling)
    floors = bounds.of_splits(node, columns)
    order = np.flatnonzero(floors < ceiling)
    if len(order) > width:
        order = order[floors[order] <= np.partition(floors[order], width - 1)[width - 1]]
    bounds.meter.work += 10 + len(order) / 30
    order = order[np.argsort(floors[order], kind="stable")][:width]
    first, rest = order[:FIRST_FEW], order[FIRST_FEW:]
    yield from map(BoundedGuess, first.tolist(), floors[first].tolist())
    if len(rest):
        yield from screened(bounds, node, rest, floors[rest], min(ceiling, node.cost))


def screened(
    bounds: Bounds, node: Node, columns: Ids, floors: Floats, ceilings: Floats | float
) -> Iterator[BoundedGuess]:
    """The guesses that might cost less than their ceilings, each with its largest cell."""
    slack = ceilings - floors
    hopeful = np.flatnonzero(slack > 0)
    room = bounds.room_in_a_cell(node) if len(hopeful) else None
    for start in range(0, len(hopeful), BATCH):
        batch = hopeful[start : start + BATCH]
        numbers, sizes = bounds.splits.cell_sizes(columns[batch], node.words)
        if room:
            alive = bounds.of_crowding(node, sizes, room) < slack[batch]
            batch, numbers, sizes = batch[alive], numbers[alive], sizes[alive]
        bounds.meter.work += 20 + len(batch)
        largest = _largest_cells(node.words, numbers, sizes)
        for column, floor, words in zip(
            columns[batch].tolist(), floors[batch].tolist(), largest, strict=True
        ):
            cell = bounds.memo.cell(node, column, words) if len(words) > 2 else None
            yield BoundedGuess(column, floor, cell)


def _largest_cells(words: Words, numbers: Codes, sizes: Ids) -> Iterator[Words]:
    inside = numbers == sizes.argmax(axis=1).astype(numbers.dtype)[:, None]
    members = tuple(np.array(words).take(inside.nonzero()[1]).tolist())
    ends = sizes.max(axis=1).cumsum().tolist()
    return (members[start:end] for start, end in pairwise([0, *ends]))
