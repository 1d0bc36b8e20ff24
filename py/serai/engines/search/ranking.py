"""The best few first guesses of a problem: found at once, then improved, then proven."""

from bisect import bisect_left, insort
from collections.abc import Iterator, Sequence
from contextlib import closing
from enum import IntEnum
from itertools import chain, starmap
from math import inf
from typing import NamedTuple

import numpy as np

from serai.engines.search import batches
from serai.engines.search.effort import EVERY_GUESS, Meter, Steps
from serai.engines.search.problem import Problem, Value
from serai.engines.search.root import Batch, RootEvaluator
from serai.jobs import ONE_CORE, Workers
from serai.table import Flags, Floats, Ids

NO_CUTOFF = (inf, 0)
PLACES_PASS, LEADER_PASS = (4, 6), (24, 24)
"""The narrow passes: how many first guesses each adds to those wanted, and its width."""
FAVOURITE = 0.2
"""The likeliest word is always valued if it has this chance: a player will ask why not play it."""
LONG_WORK = 300_000
"""Until so much work is done, a search takes the same steps however many workers it has."""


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
    more promising one. Without a `top`, only the leader is sought.
    """

    def __init__(
        self, problem: Problem, meter: Meter, top: int | None, tiers: Ids, offered: Ids
    ) -> None:
        self.stage = Stage.STARTED
        self.leader, self.leaders, self.candidate = TopK(1), TopK(top or 1), TopK(1)
        self.favourite: list[Entry] = []
        """The favourite, once it has a value."""
        self.examined = 0.0
        """The share of the guesses that the proof of this stage has dealt with."""
        self.offers = 0
        """How many guesses there are to rank, once they are surveyed."""
        self.is_wide = False
        self.changes = 0
        """How many values have been found."""
        self._problem, self._meter, self._tiers, self._offered = problem, meter, tiers, offered
        self._only_leader, self._is_proving = top is None, False
        self._has_favourite = not problem.equal_weights and bool(
            problem.weights[0] >= FAVOURITE * problem.weight
        )
        self._values: dict[int, Value] = {}

    def steps(self, workers: Workers = ONE_CORE) -> Steps[None]:
        """The search. Don't store this generator on self: that delays freeing the tables."""
        order = yield from self._start()
        top = self.leaders.size
        words = order[:0] if self._only_leader else order[order < len(self._problem.words)]
        yield from self._sweep(words[:1], self.candidate, 1)
        yield from self._sweep(order[:top], self.leaders, 1)
        self.stage = Stage.VALUED
        yield
        more, width = PLACES_PASS
        yield from self._sweep(self._shown(), None, width)
        yield from self._sweep(order[: top + more], self.leaders, width)
        yield from self._sweep(words[: more // 2], self.candidate, width)
        # Elsewhere a full search finds a better leader as soon.
        if self.is_wide or self._problem.game.hard:
            more, width = LEADER_PASS
            yield from self._sweep(self._shown()[:1], None, width)
            yield from self._sweep(order[: top + more], self.leader, width)
        self._is_proving = True
        for _ in self._prove(order):
            yield
            if workers != ONE_CORE and self._meter.work > LONG_WORK:
                yield from self._prove_on(workers, order)
                break
        if self._meter.work > LONG_WORK and not self._problem.equal_weights:
            yield from self._plan_afresh()
        self.stage = Stage.COMPLETE

    def _start(self) -> Steps[Ids]:
        """Survey the guesses, and return the places of those on offer, most promising first."""
        self._evaluator = RootEvaluator(self._problem, self._meter)
        survey = self._survey = yield from self._evaluator.survey()
        count = len(survey.order)
        self._floors = survey.floors.copy()
        self._limits = np.full(count, inf)
        """What a new value must cost less than, to add to what is known of its guess."""
        self._tie_ranks = self._tiers[survey.guesses].astype(np.int64) * count
        self._tie_ranks[survey.order] += np.arange(count)
        # A stand-in is searched for any tie that its guesses could win, so that it refutes them.
        self._best_ranks = self._tie_ranks.copy()
        np.minimum.at(self._best_ranks, survey.stand_ins, self._tie_ranks)
        is_offered = np.isin(survey.guesses[survey.order], self._offered, kind="table")
        order: Ids = survey.order[is_offered]
        self.offers, self.is_wide = len(order), self._evaluator.solver.is_wide
        return order

    def _prove(self, order: Ids) -> Steps[None]:
        """Prove the first place, and then the others."""
        yield from self._sweep(self._shown()[:1], None, EVERY_GUESS)
        yield from self._sweep(order, self.leader, EVERY_GUESS)
        if self._only_leader:
            return
        self.stage, self.examined = Stage.PROVEN, 0.0
        yield
        yield from self._sweep(self._shown(), None, EVERY_GUESS)
        yield from self._sweep(order, self.leaders, EVERY_GUESS)

    def _prove_on(self, workers: Workers, order: Ids) -> Steps[None]:
        """Prove all the places in one pass. A batch's ceilings are those of when it is sent."""
        passes = (self._shown(), None), (order, self.leaders)

        def to_send(places: Ids, top: TopK | None) -> Iterator[Batch]:
            own = places[self._survey.stand_ins[places] == places]
            groups = batches.for_workers(
                self._problem, own, self._survey.guesses[own], workers.size
            )
            return self._batches(groups, top, len(places))

        tasks = chain.from_iterable(starmap(to_send, passes))
        task = RootEvaluator.exact_values
        with closing(workers.spread(task, self._evaluator, tasks, is_long=True)) as results:
            for done in results:
                if done:
                    batch, values = done
                    for place, value in values:
                        self._record(place, value)
                        batch.allow_for(value)
                    self._raise_floors(batch)
                yield
        # Their stand-ins have refuted nearly all the guesses that the table left out.
        for places, top in passes:
            yield from self._sweep(places, top, EVERY_GUESS)

    def _plan_afresh(self) -> Steps[None]:
        """Of equally good plans, take those that an empty memo gives, whoever found the values."""
        solver, spellings = self._evaluator.solver, self._problem.game.words
        for place in self._shown().tolist():
            solver.forget()
            word, cost = spellings[self._survey.guesses[place]], self._values[place].cost
            if value := (yield from solver.value(word, cost + 1)):
                self._record(place, value)

    def _shown(self) -> Ids:
        places = [entry.place for entry in self.leaders.entries]
        if not self._only_leader:
            places += [entry.place for entry in self.candidate.entries]
            places += [0] * self._has_favourite
        return np.array([*dict.fromkeys(places)], np.intp)

    def _sweep(self, places: Ids, top: TopK | None, width: int) -> Steps[None]:
        """Value each guess that could get among the top; without one, every guess."""
        is_left_out = self._survey.stand_ins[places] != places
        groups = [*batches.for_one(places[~is_left_out]), places[is_left_out]]
        for batch in self._batches(groups, top, len(places)):
            for result in self._evaluator.evaluate(batch, width):
                if result:
                    self._record(*result)
                    batch.ceilings[:] = self._ceilings(batch.places, top)
                else:
                    yield
            if width == EVERY_GUESS:
                self._raise_floors(batch)

    def _batches(self, groups: Sequence[Ids], top: TopK | None, count: int) -> Iterator[Batch]:
        """Of each group, the guesses whose floors are below their ceilings by then."""
        done = 0
        for places in filter(len, groups):
            if count == self.offers and self._is_proving:
                self.examined = max(self.examined, done / count)
            done += len(places)
            floors = np.maximum(self._floors[places], self._floors[self._survey.stand_ins[places]])
            ceilings = self._ceilings(places, top)
            self._meter.work += 20 + len(places) / 100
            if (is_open := floors < ceilings).any():
                only_best = (top is not None and top.size == 1) & ~self._for_candidate(places, top)
                yield Batch(places[is_open], ceilings[is_open], only_best[is_open])

    def _for_candidate(self, places: Ids, top: TopK | None) -> Flags:
        """Which guesses are also wanted as the best candidate: the last pass proves that too."""
        is_last = top is self.leaders and self._is_proving and not self._only_leader
        return places < len(self._problem.words) * is_last

    def _ceilings(self, places: Ids, top: TopK | None) -> Floats:
        ceilings = self._to_enter(top, places)
        if (words := self._for_candidate(places, top)).any():
            ceilings[words] = ceilings[words].clip(
                min=self._to_enter(self.candidate, places[words])
            )
        np.minimum(ceilings, self._limits[places], out=ceilings)
        return ceilings

    def _to_enter(self, top: TopK | None, places: Ids) -> Floats:
        """Costs are whole numbers, so one more lets in the ties that a guess would win."""
        cost, rank = top.cutoff if top else NO_CUTOFF
        return np.where(self._best_ranks[places] < rank, cost + 1, cost)

    def _raise_floors(self, batch: Batch) -> None:
        """After a full search, a guess has its exact value, or costs its ceiling or more."""
        floors = np.minimum(batch.ceilings, self._limits[batch.places])
        self._floors[batch.places] = np.maximum(self._floors[batch.places], floors)

    def _record(self, place: int, value: Value) -> None:
        self._values[place] = value
        # A search for the same cost again can show that it is exact.
        self._limits[place] = value.cost + (not value.exact)
        if value.exact:
            self._floors[place] = value.cost
        self.changes += 1
        guess = self._survey.guesses.item(place)
        entry = Entry(value.cost, self._tie_ranks.item(place), place, guess, value)
        self.leader.offer(entry)
        self.leaders.offer(entry)
        if place < len(self._problem.words):
            self.candidate.offer(entry)
        if place == 0 and self._has_favourite:
            self.favourite = [entry]
