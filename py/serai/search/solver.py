"""Branch and bound over the subsets of one problem's words."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from serai.search.bounds import Bounds
from serai.search.effort import EVERY_GUESS, WIDTHS, Meter, Steps
from serai.search.leads import promising, screened
from serai.search.memo import BoundedGuess, Node
from serai.search.problem import Problem, Value, sure_loss
from serai.search.splits import Words
from serai.table import Floats, Ids


class Survey(NamedTuple):
    """A floor under the cost of each column, and the columns from most promising to least."""

    floors: Floats
    order: Ids


class Solver:
    """Solves a problem whose splits fit in memory."""

    def __init__(self, problem: Problem, meter: Meter) -> None:
        self._bounds = Bounds(problem, meter)
        self._root = self._bounds.memo.root
        self._meter = meter
        self.guesses = self._bounds.splits.guesses

    def survey(self) -> Steps[Survey]:
        """The split bound of every first guess, which is also the order to try them in."""
        yield
        floors = self._bounds.of_splits(self._root, len(self.guesses))
        return Survey(floors, np.argsort(floors, kind="stable"))

    def leads(self, columns: Ids, floors: Floats, ceilings: Floats) -> Iterator[BoundedGuess]:
        """Those of some first guesses that might cost less than their ceilings."""
        return screened(self._bounds, self._root, columns, floors, ceilings)

    def value(self, lead: BoundedGuess, ceiling: float, width: int) -> Steps[Value | None]:
        """The best way to play a first guess, if one costs less than the ceiling."""
        return self._play(self._root, lead, ceiling, width)

    def refutes(self, lead: BoundedGuess, ceiling: float) -> bool:
        """Whether bounds alone show that a first guess costs the ceiling or more."""
        return self._bounds.of_cells(self._root, lead, ceiling) is None

    def floor(self) -> float:
        """The lowest split bound."""
        return self._bounds.tighten(self._root, inf)

    def best(self, ceiling: float, width: int) -> Steps[Value | None]:
        """The best way to play, if one costs less than the ceiling."""
        root = self._root
        self.floor()
        for passing in (*(narrow for narrow in WIDTHS if narrow < width), width):
            yield from self._solve(root, ceiling, passing)
        return Value(root.cost, root.lost, root.floor == root.cost) if root.cost < ceiling else None

    def _solve(self, node: Node, ceiling: float, width: int) -> Steps[None]:
        """Bring a node's cost below the ceiling and as low as it goes, or show that it can't."""
        ceiling = min(ceiling, node.cost)
        if node.floor >= ceiling or (node.width >= width and node.narrow_floor >= ceiling):
            return
        for lead in self._hint_then_leads(node, ceiling, width):
            if lead.floor >= ceiling:
                break
            if value := (yield from self._play(node, lead, ceiling, width)):
                node.cost, node.lost, _ = value
                ceiling = node.cost
                if ceiling <= node.floor:
                    return
        if width == EVERY_GUESS:
            node.floor = ceiling
        node.width, node.narrow_floor = width, ceiling

    def _hint_then_leads(self, node: Node, ceiling: float, width: int) -> Iterator[BoundedGuess]:
        if node.best_split and node.cost == inf:
            yield node.best_split
            if width == 1:
                return
        yield from promising(self._bounds, node, min(ceiling, node.cost), width)

    def _play(
        self, node: Node, lead: BoundedGuess, ceiling: float, width: int
    ) -> Steps[Value | None]:
        """Solve a guess's cells, largest first, unless their bounds refute it."""
        self._meter.work += 2
        if self._meter.due():
            yield
        bound = self._bounds.of_cells(node, lead, ceiling)
        if bound is None:
            return None
        total, cells, small = bound
        lost = self._lost_in_small(node, lead.column, small) if node.left <= 2 else 0.0
        for cell, floor in cells:
            room = ceiling - total + floor
            self._bounds.tighten(cell, room)
            yield from self._solve(cell, room, width)
            if cell.cost >= room:
                return None
            total += cell.cost - floor
            lost += cell.lost
        return Value(total, lost, all(cell.floor == cell.cost for cell, _ in cells))

    def _lost_in_small(self, node: Node, column: int, cells: list[Words]) -> float:
        """The weight lost to this guess itself and in its cells of one or two words."""
        weights, left = self._bounds.splits.weights, max(0, node.left - 1)
        late_win = weights[column] if not node.left and column in node.words else 0.0
        return late_win + sum(
            sure_loss(sum(weights[word] for word in cell), weights[cell[0]], left) for cell in cells
        )
