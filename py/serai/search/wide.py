"""Problems too wide for one solver: a guess is valued cell by cell, each by a search of its own."""

from collections.abc import Iterator
from math import inf

import numpy as np

from serai.clues import Word
from serai.search.effort import EVERY_GUESS, Meter, Steps
from serai.search.memo import BoundedGuess
from serai.search.problem import Problem, Value, evenly
from serai.search.solver import Solver, Survey
from serai.table import BLOCK_CLUES, Floats, Ids

SURVEY_CLUES = 10_000_000
"""The most clues that one round of a survey looks at. Past that, it samples the words."""
SHORTLIST = 600
"""How many guesses the second round of a survey looks at."""
SKETCH_GUESSES = 1_000
"""The pool of later guesses in a search of width 1."""


def searcher(problem: Problem, meter: Meter) -> "Solver | CellByCellSolver":
    """The search that suits a problem's size."""
    return Solver(problem, meter) if problem.fits else CellByCellSolver(problem, meter)


class CellByCellSolver:
    """Does what a `Solver` does, in bounded memory and without a memo."""

    def __init__(self, problem: Problem, meter: Meter) -> None:
        self._problem, self._meter = problem, meter
        self.guesses = np.concatenate([problem.words, problem.probes])

    def survey(self) -> Steps[Survey]:
        """Every first guess's ideal bound. They are tried by sure loss, then by promise."""
        problem = self._problem
        order = yield from self._by_promise(np.arange(len(self.guesses)))
        order[:SHORTLIST] = yield from self._by_promise(order[:SHORTLIST])
        won = np.concatenate([problem.weights, np.zeros(len(problem.probes))])
        lost = (problem.weight - won * problem.left) * (problem.left < 2)
        floors = 2 * problem.weight - won + problem.penalty * lost
        return Survey(floors, order[np.argsort(lost[order], kind="stable")])

    def leads(
        self, columns: Ids, floors: Floats, ceilings: Floats | float
    ) -> Iterator[BoundedGuess]:
        """Those of some first guesses that might cost less than their ceilings."""
        hopeful = floors < ceilings
        return map(BoundedGuess, columns[hopeful].tolist(), floors[hopeful].tolist())

    def value(self, lead: BoundedGuess, ceiling: float, width: int) -> Steps[Value | None]:
        """The best way to play a first guess, if one costs less than the ceiling."""
        guess = self._problem.game.words[self.guesses[lead.column]]
        trial = GuessEvaluation(self._problem, guess, self._meter)
        if not trial.splits:
            return None
        return (yield from trial.improve(ceiling, width))

    def floor(self) -> float:
        """The split bound of a guess that would get every clue."""
        problem = self._problem
        saving = problem.weights[0] + problem.weights[: problem.game.table.clue_count].sum()
        return max(problem.ideal.cost, 3 * problem.weight - float(saving))

    def best(self, ceiling: float, width: int) -> Steps[Value | None]:
        """The best way to play, if one costs less than the ceiling."""
        floors, order = yield from self.survey()
        best = None
        for tried, lead in enumerate(self.leads(order, floors[order], ceiling)):
            if tried >= width and ceiling < inf:
                break
            if lead.floor < ceiling and (value := (yield from self.value(lead, ceiling, width))):
                best, ceiling = value._replace(exact=width == EVERY_GUESS), value.cost
        return best

    def _by_promise(self, columns: Ids) -> Steps[Ids]:
        """Sort by the sum of the roots of the cells' weights: between cell count and entropy."""
        problem, table = self._problem, self._problem.game.table
        sample = evenly(len(problem.words), max(64, SURVEY_CLUES // len(columns)))
        words, weights = problem.words[sample], problem.weights[sample]
        weights = np.rint(weights * (2.0**30 / weights[0]))  # Whole numbers add up exactly.
        step = max(1, BLOCK_CLUES // max(len(words), table.clue_count))
        promise = np.empty(len(columns))
        for part, codes in table.blocks(self.guesses[columns], words, step):
            size = len(codes) * table.clue_count
            bins = codes + np.arange(0, size, table.clue_count)[:, None]
            cells = np.bincount(bins.ravel(), np.tile(weights, len(codes)), size)
            promise[part] = np.floor(np.sqrt(cells)).reshape(len(codes), -1).sum(axis=1)
            self._meter.work += 30 + (codes.size + size) / 200
            if self._meter.due():
                yield
        return columns[np.argsort(-promise, kind="stable")]


class GuessEvaluation:
    """One guess, which may be any word, and the best ways found so far to play its cells."""

    def __init__(self, problem: Problem, guess: Word, meter: Meter) -> None:
        self._meter = meter
        self._turn = problem.turn_cost(guess)
        self._cells = problem.split(guess)
        self._values = [
            Value(inf, 0.0, exact=False) if cell.ideal_guess is None else cell.ideal
            for cell in self._cells
        ]
        self.splits = all(len(cell.words) < len(problem.words) for cell in self._cells)
        """Whether the guess makes any progress."""
        meter.work += 100 + len(self._cells) * (40 + len(problem.words) / 500)

    @property
    def value(self) -> Value:
        """The best way found so far. It costs infinity until `improve` has seen every cell."""
        costs, losses, exact = zip(self._turn, *self._values, strict=True)
        return Value(sum(costs), sum(losses), all(exact))

    def improve(self, ceiling: float, width: int) -> Steps[Value | None]:
        """Search each cell, largest first. Give up once the guess cannot get below the ceiling."""
        pairs = list(zip(self._cells, self._values, strict=True))
        floors = [value.cost if value.exact else cell.ideal.cost for cell, value in pairs]
        unsolved = [place for place, value in enumerate(self._values) if not value.exact]
        slack = ceiling - self._turn.cost - sum(floors)
        for place in unsolved if width == EVERY_GUESS and ceiling < inf else ():
            floor = searcher(self._cells[place], self._meter).floor()
            slack, floors[place] = slack + floors[place] - floor, floor
            yield
            if slack <= 0:
                return None
        for place in unsolved:
            yield from self._improve_cell(place, floors[place] + slack, width)
            if self._values[place].cost >= floors[place] + slack:
                return None
            slack -= self._values[place].cost - floors[place]
        return self.value if slack > 0 else None

    def _improve_cell(self, place: int, room: float, width: int) -> Steps[None]:
        cell, known = self._cells[place], self._values[place]
        pool = cell.thinned(SKETCH_GUESSES) if width == 1 else cell
        found = yield from searcher(pool, self._meter).best(min(room, known.cost), width)
        if found:
            self._values[place] = found._replace(exact=found.exact and width > 1)
        elif width == EVERY_GUESS and known.cost <= room:
            self._values[place] = known._replace(exact=True)
        if self._meter.due():
            yield
