"""Which guesses to try for a set of words, and in what order."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf

import numpy as np

from serai.engines.search.bounds import BoundedGuess, Bounds
from serai.engines.search.memo import Node, Subset
from serai.engines.search.splits import Splits
from serai.table import Codes, Floats, Ids

FIRST_FEW = 6
"""One of the first few guesses usually settles a set, so they are offered unpruned."""
BATCH = 128
COMPACT_FROM = 400
"""With this many guesses still to refute, a set is worth a compact table of its own."""


def ordered_guesses(
    bounds: Bounds, node: Node, splits: Splits, ceiling: float, width: int
) -> Iterator[BoundedGuess]:
    """Up to `width` guesses that might cost less than the ceiling, lowest split bound first.

    The caller lowers the node's cost as it goes, and that narrows what follows.
    """
    spellings = bounds.problem.game.words
    if node.best_split and node.cost == inf:
        number, column, floor = node.best_split
        if number == splits.number:
            yield BoundedGuess(spellings[splits.guesses[column]], floor, splits, column)
            if width == 1:
                return
    columns, floors = below_cutoff(bounds, node, splits, min(ceiling, node.cost), width)
    for column, floor in zip(
        columns[:FIRST_FEW].tolist(), floors.tolist()[:FIRST_FEW], strict=True
    ):
        yield BoundedGuess(spellings[splits.guesses[column]], floor, splits, column)
    ceiling = min(ceiling, node.cost)
    columns, floors = columns[FIRST_FEW:], floors[FIRST_FEW:]
    is_worth_it = 2 * len(node.words) < splits.size and (floors < ceiling).sum() >= COMPACT_FROM
    if is_worth_it and (compact := bounds.tables.compact(node, splits)):
        splits = compact
        columns, floors = below_cutoff(bounds, node, splits, ceiling, width)
    for start in range(0, len(columns), BATCH):
        batch = slice(start, start + BATCH)
        ceiling = min(ceiling, node.cost)
        if floors[start] >= ceiling:
            return
        yield from prune_batch(bounds, node, splits, columns[batch], floors[batch], ceiling)


def prune_batch(
    bounds: Bounds,
    node: Node,
    splits: Splits,
    columns: Ids,
    floors: Floats,
    ceiling: Floats | float,
) -> Iterator[BoundedGuess]:
    """The guesses of a batch that might cost less than the ceiling, with their largest cells."""
    numbers, sizes = splits.cell_sizes(columns, splits.rows(node.words))
    alive = floors + bounds.of_crowding(node, splits, sizes) < ceiling
    columns, floors, numbers, sizes = columns[alive], floors[alive], numbers[alive], sizes[alive]
    bounds.meter.work += 30 + len(columns)
    spellings = bounds.problem.game.words
    for guess, floor, column, words in zip(
        splits.guesses[columns].tolist(),
        floors.tolist(),
        columns.tolist(),
        _largest_cells(node.words, numbers, sizes),
        strict=True,
    ):
        yield BoundedGuess(spellings[guess], floor, splits, column, words if len(words) > 2 else ())


def below_cutoff(
    bounds: Bounds, node: Node, splits: Splits, ceiling: float, width: int
) -> tuple[Ids, Floats]:
    """Up to `width` columns whose split bounds are below the ceiling, and those bounds."""
    saving = bounds.saving_to_beat(node, ceiling)
    columns, _ = splits.columns_worth_scanning(node.words, saving, coarser=True)
    floors = bounds.of_splits(node, splits, columns, saving, width)
    order = np.flatnonzero(floors < ceiling)
    if len(order) > width:
        order = order[floors[order] <= np.partition(floors[order], width - 1)[width - 1]]
    bounds.meter.work += 10 + len(order) / 30
    order = order[np.argsort(floors[order], kind="stable")][:width]
    return order, floors[order]


def _largest_cells(words: Subset, numbers: Codes, sizes: Ids) -> Iterator[Subset]:
    inside = numbers == sizes.argmax(axis=1).astype(numbers.dtype)[:, None]
    members = tuple(np.array(words, object).take(inside.nonzero()[1]).tolist())
    ends = sizes.max(axis=1).cumsum().tolist()
    return (members[start:end] for start, end in pairwise([0, *ends]))
