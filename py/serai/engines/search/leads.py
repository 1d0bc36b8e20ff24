"""Which guesses to try for a set of words, and in what order."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf

import numpy as np

from serai.engines.search.bounds import BoundedGuess, Bounds
from serai.engines.search.memo import Node, Subset
from serai.engines.search.sieve import Finding, Sieve
from serai.engines.search.splits import Splits
from serai.table import Codes, Floats, Ids

FIRST_FEW = 6
"""One of the first few guesses usually settles a set, so they are offered as they are."""
BATCH = 128
FEWEST_SIEVED = 40
SIEVED_CLUES = range(10_000, 2_000_000)
"""A sieve pays for so many guesses, if they have so many clues. More go in several batches."""
COMPACT_FROM = 400
"""With this many guesses still to refute, a set is worth a compact table of its own."""


def ordered_guesses(
    bounds: Bounds, node: Node, splits: Splits, ceiling: float, width: int
) -> Iterator[BoundedGuess | None]:
    """Up to `width` guesses that might cost less than the ceiling, lowest split bound first.

    The caller lowers the node's cost as it goes, and that narrows what follows. None is a pause.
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
    if not (count := floors.searchsorted(ceiling)):
        return
    columns, floors = columns[:count], floors[:count]
    is_worth_it = 2 * len(node.words) < splits.size and count >= COMPACT_FROM
    if is_worth_it and (compact := bounds.tables.compact(node, splits)):
        splits = compact
        columns, floors = below_cutoff(bounds, node, splits, ceiling, width)
    ceilings = np.full(len(columns), ceiling)
    for guess in unrefuted(bounds, node, splits, columns, floors, ceilings, []):
        yield guess
        if node.cost < ceiling:
            ceilings[:] = ceiling = node.cost


def unrefuted(
    bounds: Bounds,
    node: Node,
    splits: Splits,
    columns: Ids,
    floors: Floats,
    ceilings: Floats,
    findings: list[Finding],
) -> Iterator[BoundedGuess | None]:
    """Those of some guesses that might cost less than their ceilings, and None to pause.

    The caller may lower the ceilings in place as it goes.
    """
    count, size = np.count_nonzero(floors < ceilings), len(node.words)
    pays = count >= FEWEST_SIEVED and count * size >= SIEVED_CLUES.start
    # In strict mode no cell's legal guesses include another's, so none says anything of another.
    is_sieved = pays and node.left > 3 and not bounds.problem.game.strict
    step = max(BATCH, SIEVED_CLUES.stop // size) if is_sieved else BATCH
    for start in range(0, len(columns), step):
        batch = slice(start, start + step)
        if is_sieved:
            sieve = Sieve(bounds, node, splits, columns[batch], findings)
            yield from sieve.unrefuted(floors[batch], ceilings[batch])
        elif (floors[batch] < ceilings[batch]).any():
            yield from _uncrowded(
                bounds, node, splits, columns[batch], floors[batch], ceilings[batch]
            )


def _uncrowded(
    bounds: Bounds, node: Node, splits: Splits, columns: Ids, floors: Floats, ceilings: Floats
) -> Iterator[BoundedGuess]:
    """The guesses that the crowding bound leaves, with their largest cells."""
    numbers, sizes = splits.cell_sizes(columns, splits.rows(node.words))
    alive = floors + bounds.of_crowding(node, splits, sizes).sum(axis=1) < ceilings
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
