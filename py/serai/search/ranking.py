"""The best few first guesses of a problem: found at once, then improved, then proven."""

from bisect import bisect_left, insort
from collections.abc import Iterator
from enum import IntEnum
from math import inf
from typing import NamedTuple

import numpy as np

from serai.search import leads
from serai.search.effort import EVERY_GUESS, Meter, Steps
from serai.search.problem import Problem, Value
from serai.search.solver import Solver
from serai.table import Floats, Ids

NO_CUTOFF = (inf, 0)
NARROW_PASSES = ((12, 1), (40, 6))
"""How many first guesses each narrow pass adds to those wanted, and its width."""


class Stage(IntEnum):
    """How far a ranking has come."""

    STARTED = 0
    VALUED = 1
    """Every place has a guess with a real way to play it."""
    PROVEN = 2
    """No guess is better than the first."""
    COMPLETE = 3
    """And every value is exact, and no other guess deserves a place."""


class Entry(NamedTuple):
    """A valued guess. Entries sort best first."""

    cost: float
    tie_rank: int
    place: int
    guess: int
    value: Value


class TopK:
    """The best so many entries."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.entries: list[Entry] = []
        self._by_place: dict[int, Entry] = {}

    def offer(self, entry: Entry) -> None:
        """Take an entry if it is good enough, in place of any earlier one for its guess."""
        if earlier := self._by_place.get(entry.place):
            del self.entries[bisect_left(self.entries, earlier[:2])]
        self._by_place[entry.place] = entry
        insort(self.entries, entry)
        if len(self.entries) > self.size:
            del self._by_place[self.entries.pop().place]

    @property
    def cutoff(self) -> tuple[float, int]:
        """The cost and the tie rank that a guess has to beat."""
        return self.entries[-1][:2] if len(self.entries) == self.size else NO_CUTOFF


class Ranking:
    """Drive `steps()` for as long as it is worth it; the entries are valid at every pause.

    Only `offered` words are ranked. Ties go to the word with the lower `tiers[word]`, then to the
    more promising one.
    """

    def __init__(self, problem: Problem, meter: Meter, top: int, tiers: Ids, offered: Ids) -> None:
        self.problem = problem
        self.stage = Stage.STARTED
        self.leader, self.leaders, self.candidate = TopK(1), TopK(top), TopK(1)
        self.examined = 0.0
        """The share of the guesses that the current pass has dealt with."""
        self.offers = 0
        """How many guesses there are to rank, once they are surveyed."""
        self.likeliest: list[Entry] = []
        """With unequal weights, the likeliest word once it has a value."""
        self.changes = 0
        """How many values have been found."""
        self._meter, self._tiers, self._offered = meter, tiers, offered
        self._values: dict[int, Value] = {}

    def steps(self) -> Steps[None]:
        """The search. Its driver holds it: a cycle would keep its tables until a collection."""
        order = yield from self._start()
        words, top = order[order < len(self.problem.words)], self.leaders.size
        self.offers = len(order)

        yield from self._sweep(words[:1], self.candidate, 1)
        yield from self._sweep(order[:top], self.leaders, 1)
        self.stage = Stage.VALUED
        yield
        for more, width in NARROW_PASSES:
            yield from self._sweep(self._shown(), None, width)
            yield from self._sweep(order[: top + more], self.leaders, width)
            yield from self._sweep(words[: more // 4], self.candidate, width)
        yield from self._sweep(self._shown()[:1], None, EVERY_GUESS)
        yield from self._sweep(order, self.leader, EVERY_GUESS)
        self.stage = Stage.PROVEN
        yield
        yield from self._sweep(self._shown(), None, EVERY_GUESS)
        yield from self._sweep(words, self.candidate, EVERY_GUESS)
        if top > 1:
            yield from self._sweep(order, self.leaders, EVERY_GUESS)
        self.stage = Stage.COMPLETE

    def _start(self) -> Steps[Ids]:
        """Survey the guesses, and return the places of those on offer, most promising first."""
        self._solver = Solver(self.problem, self._meter)
        survey = self._survey = yield from self._solver.survey()
        count = len(survey.order)
        self._floors = survey.floors.copy()
        self._place_of = np.empty(len(self._tiers), np.intp)
        self._place_of[survey.guesses] = np.arange(count)
        self._tie_ranks = self._tiers[survey.guesses].astype(np.int64) * count
        self._tie_ranks[survey.order] += np.arange(count)
        # A stand-in is searched for any tie that its guesses could win, so that it refutes them.
        self._best_ranks = self._tie_ranks.copy()
        np.minimum.at(self._best_ranks, survey.stand_ins, self._tie_ranks)
        is_offered = np.isin(survey.guesses[survey.order], self._offered, kind="table")
        order: Ids = survey.order[is_offered]
        return order

    def _shown(self) -> Ids:
        entries = (*self.leaders.entries, *self.candidate.entries)
        likeliest = () if self.problem.equal_weights else (0,)
        return np.array(
            [*dict.fromkeys([*(entry.place for entry in entries), *likeliest])], np.intp
        )

    def _sweep(self, places: Ids, top: TopK | None, width: int) -> Steps[None]:
        """Value each guess that could get among the top; without one, every guess."""
        for batch in self._batches(places, top):
            yield from self._value_batch(batch, top, width)
        self.examined = 0.0

    def _batches(self, places: Ids, top: TopK | None) -> Iterator[Ids]:
        """The guesses whose floors are below their ceilings, a few at a time."""
        stand_ins, start = self._survey.stand_ins, 0
        while start < len(places):
            ahead = places[start : start + 16 * leads.BATCH]
            floors = np.maximum(self._floors[ahead], self._floors[stand_ins[ahead]])
            hopeful = np.flatnonzero(floors < self._ceilings(ahead, top))[: leads.BATCH]
            self._meter.work += 20 + len(ahead) / 100
            self.examined = start / len(places)
            start += int(hopeful[-1]) + 1 if len(hopeful) == leads.BATCH else len(ahead)
            if len(hopeful):
                yield ahead[hopeful]

    def _ceilings(self, places: Ids, top: TopK | None) -> Floats:
        """Costs are whole numbers, so one more lets in the ties that a guess would win."""
        cost, rank = top.cutoff if top else NO_CUTOFF
        return np.asarray(cost + (self._best_ranks[places] < rank))

    def _value_batch(self, batch: Ids, top: TopK | None, width: int) -> Steps[None]:
        ids, solver = self.problem.game.ids, self._solver
        for guess in solver.hopeful(self._survey, batch, self._ceilings(batch, top)):
            place = self._place_of.item(ids[guess.word])
            cost, rank = top.cutoff if top else NO_CUTOFF
            ceiling = cost + (self._best_ranks.item(place) < rank)
            if known := self._values.get(place):
                if known.exact:
                    continue
                ceiling = min(ceiling, known.cost + 1)
            if guess.column is None and not solver.splits_words(guess.word):
                continue
            if value := (yield from solver.value(guess, ceiling, width)):
                self._record(place, value)
        if width == EVERY_GUESS:
            self._raise_floors(batch, top)

    def _raise_floors(self, batch: Ids, top: TopK | None) -> None:
        """After a full search, each guess has its exact value, or costs its ceiling or more."""
        floors = self._ceilings(batch, top)
        for at, place in enumerate(batch.tolist()):
            if (known := self._values.get(place)) and known.exact:
                floors[at] = known.cost
        self._floors[batch] = np.maximum(self._floors[batch], floors)

    def _record(self, place: int, value: Value) -> None:
        self._values[place] = value
        self.changes += 1
        guess = self._survey.guesses.item(place)
        entry = Entry(value.cost, self._tie_ranks.item(place), place, guess, value)
        self.leader.offer(entry)
        self.leaders.offer(entry)
        if place < len(self.problem.words):
            self.candidate.offer(entry)
        if place == 0 and not self.problem.equal_weights:
            self.likeliest = [entry]
