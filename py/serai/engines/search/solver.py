"""Branch and bound over the subsets of one problem's words, at any width, with one memo."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import repeat
from math import inf
from typing import NamedTuple

import numpy as np

from serai.clues import Word
from serai.engines.search.bounds import BoundedGuess, Bounds, CellBound
from serai.engines.search.effort import EVERY_GUESS, WIDTHS, Meter, Steps
from serai.engines.search.leads import ordered_guesses, unrefuted
from serai.engines.search.memo import Node
from serai.engines.search.problem import Plan, Problem, Value
from serai.engines.search.shortlist import by_letters
from serai.engines.search.sieve import Finding
from serai.engines.search.splits import Splits
from serai.engines.search.survey import survey_wide
from serai.engines.search.tables import SHARED_WORDS
from serai.table import Floats, Ids

SKETCH_GUESSES, GUESSES_PER_WORD = 1_000, 30
"""A sketch chooses from at most so many guesses, and from fewer if its set is small."""


class Survey(NamedTuple):
    """The first guesses, the problem's words first. Each has its *place* in these arrays."""

    guesses: Ids
    floors: Floats
    order: Ids
    """The places, from the most promising to the least."""
    stand_ins: Ids
    """The place of a guess that costs no more. For most guesses that is their own."""


class Solver:
    """Values first guesses. What it learns about one, it uses for the next."""

    def __init__(self, problem: Problem, meter: Meter) -> None:
        self._problem, self._meter = problem, meter
        self._bounds = Bounds(problem, meter)
        self._root = self._bounds.memo.root
        self._findings: list[Finding] = []
        self._latest: CellBound | None = None

    @property
    def is_wide(self) -> bool:
        """Whether each guess's cells need tables of their own, as far as the search has seen."""
        root = self._root
        return len(root.words) > SHARED_WORDS or not self._bounds.tables.holds(root)

    def survey(self) -> Steps[Survey]:
        """A floor under the cost of every first guess, and the order to try them in."""
        yield
        table = self._bounds.tables.of(self._root)
        if table is None:
            guesses, floors, order = yield from survey_wide(self._problem, self._meter)
            return Survey(guesses, floors, order, np.arange(len(guesses)))
        splits, columns = table.splits, len(table.splits.guesses)
        floors = self._bounds.of_splits(self._root, splits, columns)
        stand_ins = np.concatenate([np.arange(columns), table.stand_ins])
        floors = floors[stand_ins]
        order = np.lexsort((floors, stand_ins != np.arange(len(floors))))
        return Survey(np.concatenate([splits.guesses, table.left_out]), floors, order, stand_ins)

    def unrefuted(
        self, survey: Survey, places: Ids, ceilings: Floats
    ) -> Iterator[BoundedGuess | None]:
        """Those of a batch of first guesses that might cost less than their ceilings, and pauses.

        Either all of them are columns of the table, or none is.
        """
        root, table = self._root, self._bounds.tables.of(self._root)
        splits, floors = table and table.splits, survey.floors[places]
        if splits and places[0] < len(splits.guesses):
            return unrefuted(self._bounds, root, splits, places, floors, ceilings, self._findings)
        words = map(self._spell, survey.guesses[places].tolist())
        return map(BoundedGuess, words, floors.tolist(), repeat(splits))

    def splits_words(self, word: Word) -> bool:
        """Whether a first guess can win, or tell some of the words apart."""
        return self._splits_words(self._root, word)

    def value(
        self, guess: BoundedGuess | Word, ceiling: float = inf, width: int = EVERY_GUESS
    ) -> Steps[Value | None]:
        """The best way to play a first guess, if one costs less than the ceiling.

        The guess may be any word. Only `width` guesses are tried for each later set.
        """
        if isinstance(guess, str):
            tables, root = self._bounds.tables, self._root
            shares = len(root.words) <= SHARED_WORDS or tables.holds(root)
            table = tables.of(root) if shares else None
            guess = BoundedGuess(guess, 0.0, table and table.splits)
        # Bounding cells takes their whole tables, which a sketch of them would never use.
        is_sketched = width < EVERY_GUESS and not guess.splits
        bound = self._latest = self._bounds.of_cells(
            self._root, guess, inf if is_sketched else ceiling
        )
        if self._meter.due():
            yield
        splits = guess.splits if len(self._root.words) <= SHARED_WORDS else None
        return bound and (yield from self._solve_cells(bound, splits, ceiling, width))

    def value_so_far(self) -> Value | None:
        """The best way found to play the guess that was last given to `value`, finished or not."""
        bound = self._latest
        return _value_of(bound) if bound and all(cell.plan for cell, _ in bound.cells) else None

    def forget(self) -> None:
        """Empty the memo, so that the next search takes the steps that a first one would."""
        self._bounds.memo.clear()
        self._findings.clear()

    def _solve(self, node: Node, splits: Splits | None, ceiling: float, width: int) -> Steps[None]:
        """Bring a node's cost below the ceiling and as low as it goes, or show that it can't."""
        slack = 0.0 if width == EVERY_GUESS else self._problem.slack
        ceiling = min(ceiling, node.cost - slack)
        if node.floor >= ceiling or (node.width >= width and node.narrow_floor >= ceiling):
            return
        if splits := splits or self._bounds.own_table(node, ceiling):
            self._bounds.tighten(node, splits, ceiling)
        ceiling = min(ceiling, node.cost - slack)
        if node.floor >= ceiling:
            return
        guesses: Iterable[BoundedGuess | None]
        if splits:
            guesses = ordered_guesses(self._bounds, node, splits, ceiling, width)
        else:
            guesses = yield from self._surveyed(node, width)
        for guess in guesses:
            if self._meter.due():
                yield
            if not guess or guess.floor >= ceiling:
                continue
            bound = self._bounds.of_cells(node, guess, ceiling)
            if not bound or (bound.cells and len(bound.cells[0][0].words) == len(node.words)):
                continue
            if value := (yield from self._solve_cells(bound, guess.splits, ceiling, width)):
                self._keep(node, guess.word, value)
                ceiling = node.cost - slack
                if ceiling <= node.floor:
                    return
        if width == EVERY_GUESS:
            node.floor = ceiling
        node.width, node.narrow_floor = width, ceiling

    def _solve_cells(
        self, bound: CellBound, splits: Splits | None, ceiling: float, width: int
    ) -> Steps[Value | None]:
        """Solve a guess's cells, smallest first: that leaves the largest the least room."""
        total = bound.total
        for cell, floor in reversed(bound.cells):
            room = ceiling - total + floor
            if splits:
                yield from self._solve(cell, splits, room, width)
            elif width < EVERY_GUESS:
                yield from self._sketch(cell, width)
            else:
                for passing in WIDTHS:
                    yield from self._solve(cell, None, room, passing)
                if cell.floor == cell.cost:  # The next table fills used memory sooner than new.
                    self._bounds.tables.drop(cell)
            if cell.cost >= room:
                return None
            total += cell.cost - floor
        return _value_of(bound) if total < ceiling else None

    def _keep(self, node: Node, guess: Word, value: Value) -> None:
        problem = self._problem
        node.cost, node.lost = value.cost, value.lost
        node.plan = Plan(problem.words.item(node.words[0]), problem.game.ids[guess], value.plans)

    def _sketch(self, node: Node, width: int) -> Steps[None]:
        if node.floor >= node.cost - self._problem.slack or (node.plan and node.width >= width):
            return
        if (guess := self._problem.ideal_guess(np.array(node.words, np.intp))) is not None:
            self._meter.work += 40
            self._bounds.solve_ideally(node, guess)
            return
        found = yield from sketch(self._problem_of(node), self._meter, width, node.cost)
        if found.plan:
            node.cost, node.lost, node.plan = found.cost, found.lost, found.plan
        node.width, node.narrow_floor = width, 0.0
        if self._meter.due():
            yield

    def _surveyed(self, node: Node, width: int) -> Steps[Iterator[BoundedGuess]]:
        """The first guesses to try for a set without a table, and a candidate to be sure of one."""
        guesses, floors, order = yield from survey_wide(self._problem_of(node), self._meter)
        places = order[:width].tolist()
        if not self._splits_words(node, self._spell(guesses[places[0]])):
            places.append(0)
        return (BoundedGuess(self._spell(guesses[at]), floors.item(at)) for at in places)

    def _splits_words(self, node: Node, word: Word) -> bool:
        table, words = self._problem.game.table, self._problem.words[list(node.words)]
        self._meter.work += 30 + len(words) / 50
        clues = table.row(word, words)
        return bool(clues.min() < clues.max() or clues[0] == table.clue_count - 1)

    def _spell(self, guess: int) -> Word:
        return self._problem.game.words[guess]

    def _problem_of(self, node: Node) -> Problem:
        problem, places = self._problem, list(node.words)
        return replace(
            problem,
            words=problem.words[places],
            weights=problem.weights[places],
            guesses=self._bounds.tables.guesses(node),
            left=node.left,
        )


def sketch(problem: Problem, meter: Meter, width: int, ceiling: float) -> Steps[Node]:
    """Search a set with so few guesses that its table is soon built. It proves nothing.

    The node has a plan if one was found below the ceiling.
    """
    guesses = by_letters(problem, min(SKETCH_GUESSES, GUESSES_PER_WORD * len(problem.words)))
    solver = Solver(replace(problem, guesses=guesses), meter)
    yield from solver._solve(solver._root, None, ceiling - problem.slack, width)
    return solver._root


def _value_of(bound: CellBound) -> Value:
    """The value of a guess whose cells all have a plan."""
    cost, lost, exact = bound.total, bound.lost, True
    for cell, floor in bound.cells:
        cost, lost = cost + cell.cost - floor, lost + cell.lost
        exact = exact and cell.floor == cell.cost
    return Value(cost, lost, exact, tuple(cell.plan for cell, _ in bound.cells if cell.plan))
