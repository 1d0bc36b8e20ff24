"""Floors under the cost of a set of words and of a guess, from the cheapest to the sharpest.

- The *ideal bound* of a set: its heaviest word takes one guess, and every other word two.
- The *split bound* of a guess: each of its cells meets the ideal bound. See splits.py.
- The *cell bound* of a guess: each of its cells meets the lowest split bound of any guess.
- The *crowding bound* of a guess: with two turns after it, a cell loses the words that even the
  finest split cannot give a cell each.
"""

from math import inf
from typing import NamedTuple

import numpy as np

from serai.search.effort import Meter
from serai.search.legality import Legality
from serai.search.memo import BoundedGuess, Memo, Node
from serai.search.problem import Problem
from serai.search.splits import Splits, Words
from serai.table import Floats, Ids

FIRST_PROBES = 192
"""How many of the best probes to look at first. One of them splits most small sets perfectly."""


class CellBound(NamedTuple):
    """A guess's cell bound, and the cells that it rests on."""

    total: float
    cells: list[tuple[Node, float]]
    """The cells of three words or more, largest first, each with the floor that was counted."""
    small: list[Words]
    """The other cells, which always meet their ideal bounds."""


class Bounds:
    """The bounds within one problem, and the tables that they are read from."""

    def __init__(self, problem: Problem, meter: Meter) -> None:
        self.splits = Splits(problem, meter)
        self.legality = Legality(problem, self.splits.guesses)
        self.memo = Memo(problem, self.legality, meter)
        self.meter = meter
        self._penalty = problem.penalty

    def of_splits(self, node: Node, columns: int) -> Floats:
        """The split bound of the first so many columns, with the losses that it shows."""
        savings, unit = self.splits.savings(node.words, columns)
        self.meter.work += 6 + columns / 500
        floors: Floats = 3 * node.weight - savings * unit
        if node.left <= 2:
            won = np.zeros(columns)
            won[list(node.words)] = [self.splits.weights[word] for word in node.words]
            found = savings * unit - won if node.left == 2 else won * node.left
            floors += self._penalty * (node.weight - found)
        legal = self.legality.flags(node.words, node.rules)
        return floors if legal is None else np.where(legal[:columns], floors, inf)

    def of_cells(self, node: Node, lead: BoundedGuess, ceiling: float) -> CellBound | None:
        """A guess's cell bound; None as soon as it reaches the ceiling, or if nothing is split."""
        column, total, largest = lead
        if largest:
            needed = ceiling - total + largest.ideal
            if self.tighten(largest, needed) >= needed:
                return None
        groups = self.splits.cells_of(column, node.words)
        if total >= ceiling or (groups and len(groups[0]) == len(node.words)):
            return None
        cells = []
        for words in groups:
            if len(words) <= 2:
                break
            cell = self.memo.cell(node, column, words)
            total += self.tighten(cell, ceiling - total + cell.ideal) - cell.ideal
            if total >= ceiling:
                return None
            cells.append((cell, cell.floor))
        return CellBound(total, cells, groups[len(cells) :])

    def room_in_a_cell(self, node: Node) -> int | None:
        """With three turns left, the most words of one cell that can be found in time."""
        if node.left != 3:
            return None
        return self.splits.most_cells_of(node.words, self.legality.flags(node.words, node.rules))

    def of_crowding(self, node: Node, sizes: Ids, room: int) -> Floats:
        """The penalty that guesses with these cell sizes pay, on top of their split bounds."""
        lightest = self.splits.weights[node.words[-1]]
        return np.asarray(np.maximum(sizes - room, 0).sum(axis=1) * (lightest * self._penalty))

    def tighten(self, node: Node, needed: float) -> float:
        """Raise a node's floor to its lowest split bound, or at least as far as is needed."""
        if node.best_split or node.floor >= needed:
            return node.floor
        if node.left <= 2:
            floors = self.of_splits(node, len(self.splits.guesses))
            column = int(floors.argmin())
            node.best_split = BoundedGuess(column, float(floors[column]))
            node.floor = max(node.floor, node.best_split.floor)
            return node.floor
        splits, words, thrice = self.splits, node.words, 3 * node.weight
        legal = self.legality.flags(words, node.rules)
        columns, beyond = splits.columns_worth_scanning(words, thrice - needed)
        looked = min(columns, len(splits.weights) + FIRST_PROBES)
        while True:
            savings, unit = splits.savings(words, looked)
            if legal is not None:
                savings *= legal[:looked]
            column = int(savings.argmax())
            saving = savings.item(column) * unit
            if saving > beyond:
                columns, beyond = splits.columns_worth_scanning(words, saving)
            if columns <= looked:
                break
            looked = columns
        if saving >= beyond:
            node.best_split = BoundedGuess(column, thrice - saving)
        node.floor = max(node.floor, thrice - max(saving, beyond))
        return node.floor
