"""The best few first guesses of a problem: found at once, then improved, then proven."""

from dataclasses import dataclass
from enum import IntEnum
from math import inf
from typing import NamedTuple

import numpy as np

from serai.search.effort import EVERY_GUESS, Meter, Steps
from serai.search.memo import BoundedGuess
from serai.search.problem import Problem, Value
from serai.search.wide import searcher
from serai.table import Ids

NO_BAR = (inf, 0)
NARROW_PASSES = ((12, 1), (40, 6))
"""How many first guesses each narrow pass adds to those wanted, and its width."""


class Stage(IntEnum):
    """How far a ranking has come."""

    STARTED = 0
    VALUED = 1
    """Every place has a guess with a real way to play it."""
    PROVEN = 2
    """No guess is better than the first."""
    SETTLED = 3
    """And the value of every guess shown is exact."""
    COMPLETE = 4
    """And no other guess deserves a place."""


class Entry(NamedTuple):
    """A valued guess. Entries sort best first."""

    cost: float
    tie_rank: int
    column: int
    guess: int
    value: Value


@dataclass
class TopK:
    """The best so many entries."""

    places: int
    entries: tuple[Entry, ...] = ()

    def offer(self, entry: Entry) -> None:
        others = (other for other in self.entries if other.guess != entry.guess)
        self.entries = tuple(sorted([*others, entry])[: self.places])

    @property
    def cutoff(self) -> tuple[float, int]:
        """The cost and the tie rank that a guess has to beat."""
        return self.entries[-1][:2] if len(self.entries) == self.places else NO_BAR


class Ranking:
    """Drive `steps()` for as long as it is worth it; the podiums are valid at every pause.

    Only `offered` words are ranked. Ties go to the word with the lower `tiers[word]`, then to the
    more promising one.
    """

    def __init__(self, problem: Problem, meter: Meter, top: int, tiers: Ids, offered: Ids) -> None:
        self.problem = problem
        self.stage = Stage.STARTED
        self.leader, self.leaders, self.candidate = TopK(1), TopK(top), TopK(1)
        self.examined = 0.0
        """The share of the guesses that the current pass has dealt with."""
        self._meter, self._tiers, self._offered = meter, tiers, offered
        self._values: dict[int, Value] = {}

    def steps(self) -> Steps[None]:
        """The search. Its driver holds it: a cycle would keep its tables until a collection."""
        self._searcher = searcher(self.problem, self._meter)
        self._floors, order = yield from self._searcher.survey()
        self._tie_ranks = self._tiers[self._searcher.guesses].astype(np.int64) * len(order)
        self._tie_ranks[order] += np.arange(len(order))
        order = order[np.isin(self._searcher.guesses[order], self._offered, kind="table")]
        words, top = order[order < len(self.problem.words)], self.leaders.places

        yield from self._sweep(words[:1], self.candidate, 1)
        yield from self._sweep(order[:top], self.leaders, 1)
        self.stage = Stage.VALUED
        yield
        for more, width in NARROW_PASSES:
            yield from self._sweep(self._shown(), None, width)
            yield from self._sweep(order[: top + more], self.leaders, width)
            yield from self._sweep(words[: more // 4], self.candidate, width)
        yield from self._sweep(self._shown(), None, EVERY_GUESS)
        yield from self._sweep(order, self.leader, EVERY_GUESS)
        self.stage = Stage.PROVEN
        yield from self._sweep(self._shown(), None, EVERY_GUESS)
        self.stage = Stage.SETTLED
        yield from self._sweep(words, self.candidate, EVERY_GUESS)
        if top > 1:
            yield from self._sweep(order, self.leaders, EVERY_GUESS)
        self.stage = Stage.COMPLETE

    def _shown(self) -> Ids:
        entries = (*self.leaders.entries, *self.candidate.entries)
        return np.array([entry.column for entry in entries], np.intp)

    def _sweep(self, columns: Ids, podium: TopK | None, width: int) -> Steps[None]:
        """Value each guess that could get onto a podium; with no podium, every one."""
        places = np.empty(len(self._floors), np.intp)
        places[columns] = np.arange(len(columns))
        done = 0
        while done < len(columns):
            bar = cost, rank = podium.cutoff if podium else NO_BAR
            rest, done = columns[done:], len(columns)
            # Costs are whole numbers, so one more lets in the ties that a guess would win.
            ceilings = cost + (self._tie_ranks < rank)
            self._meter.work += 20 + len(ceilings) / 300
            for lead in self._searcher.leads(rest, self._floors[rest], ceilings[rest]):
                self.examined = places.item(lead.column) / len(columns)
                yield from self._try(lead, ceilings.item(lead.column), width)
                if podium and podium.cutoff != bar:
                    done = places.item(lead.column) + 1
                    break

    def _try(self, lead: BoundedGuess, ceiling: float, width: int) -> Steps[None]:
        if known := self._values.get(lead.column):
            if known.exact:
                return
            ceiling = min(ceiling, known.cost + 1)
        if value := (yield from self._searcher.value(lead, ceiling, width)):
            self._record(lead.column, value)

    def _record(self, column: int, value: Value) -> None:
        self._values[column] = value
        guess = self._searcher.guesses.item(column)
        entry = Entry(value.cost, self._tie_ranks.item(column), column, guess, value)
        self.leader.offer(entry)
        self.leaders.offer(entry)
        if column < len(self.problem.words):
            self.candidate.offer(entry)
