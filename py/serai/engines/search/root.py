"""Valuing batches of first guesses, in this process or in another."""

from collections.abc import Generator
from typing import Any, NamedTuple

import numpy as np

from serai.engines.search.effort import EVERY_GUESS, Meter, Steps
from serai.engines.search.problem import Problem, Value
from serai.engines.search.solver import Solver, Survey
from serai.table import Flags, Floats, Ids


class Batch(NamedTuple):
    """Some first guesses by their places in the survey, and what each must cost less than."""

    places: Ids
    ceilings: Floats
    only_best: Flags
    """Which of them are wanted only if they are the best guess."""

    def allow_for(self, value: Value) -> None:
        """Ask of those guesses that they tie with this one."""
        np.minimum(self.ceilings, value.cost + 1, out=self.ceilings, where=self.only_best)


class RootEvaluator:
    """A solver with its survey. A copy for another process starts afresh, and surveys alike."""

    def __init__(self, problem: Problem, meter: Meter) -> None:
        self._problem, self._meter = problem, meter
        self.solver = Solver(problem, meter)
        self._survey: Survey | None = None
        self._place_of = np.empty(len(problem.game.words), np.intp)

    def survey(self) -> Steps[Survey]:
        """The survey of the first guesses, which is made once."""
        if self._survey is None:
            self._survey = yield from self.solver.survey()
            self._place_of[self._survey.guesses] = np.arange(len(self._survey.guesses))
        return self._survey

    def evaluate(self, batch: Batch, width: int) -> Generator[tuple[int, Value] | None, None, None]:
        """Yield the place and value of each guess below its ceiling, and None to pause.

        The caller may lower the batch's ceilings in place as it goes.
        """
        survey, ids, solver = (yield from self.survey()), self._problem.game.ids, self.solver
        index_of = {place: at for at, place in enumerate(batch.places.tolist())}
        for guess in solver.unrefuted(survey, batch.places, batch.ceilings):
            if not guess:
                if self._meter.due():
                    yield None
                continue
            place = self._place_of.item(ids[guess.word])
            ceiling = batch.ceilings.item(index_of[place])
            if guess.floor >= ceiling:
                continue
            if guess.column is None and not solver.splits_words(guess.word):
                continue
            if value := (yield from solver.value(guess, ceiling, width)):
                yield place, value

    def exact_values(self, batch: Batch) -> Steps[list[tuple[int, Value]]]:
        """A worker's task: all that `evaluate` finds in a full search."""
        found = []
        for result in self.evaluate(batch, EVERY_GUESS):
            if result:
                found.append(result)
                batch.allow_for(result[1])
            yield
        return found

    def __reduce__(self) -> tuple[Any, ...]:
        return RootEvaluator, (self._problem, Meter())
