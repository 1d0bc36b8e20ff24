"""From a search to advice. Every figure and every claim of `Optimal` is made here.

A search may leave unlikely words out. Its ways to play are then valued over every candidate, and
those figures set the order. None is called exact, and a proof over the likely words is claimed
only if its guess still comes first.
"""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import numpy as np

from serai.core import Advice, Position, Suggestion
from serai.core.offensive import offensive_flags
from serai.engines.common import advice_for
from serai.engines.measures import describe_all
from serai.engines.search.effort import Meter, Steps
from serai.engines.search.playout import play_out
from serai.engines.search.problem import Problem, Value
from serai.engines.search.ranking import LONG_WORK, Entry, Ranking, Stage
from serai.jobs import Workers
from serai.table import Ids

FEWEST_RANKED = 5
"""Where words are left out, any of so many leaders may turn out best, however few are asked for."""
NOTABLY_QUICKER = 0.01
"""In guesses. A smaller gain is not worth a word about risk."""


class Valued(NamedTuple):
    """A guess's figures over every candidate, and the cost that they add up to."""

    cost: float
    suggestion: Suggestion


class Scope:
    """What a search of a position covers, and what its values say of the whole position."""

    def __init__(
        self, position: Position, loss_price: float | None, *, familiar: bool, count: int = 0
    ) -> None:
        self.position, self._loss_price, self._familiar = position, loss_price, familiar
        self.free = Problem.of(position, loss_price, count)
        """The words that are searched, with every legal guess."""
        self.covers_all = len(self.free.words) == len(position.candidate_ids)
        self._whole = self.free
        if not self.covers_all:
            self._whole = Problem.of(position, loss_price, len(position.candidate_ids))
        self.problem = self.free
        """The same words, with the guesses that the player wants."""
        if familiar and not position.game.familiar.all():
            self.problem = self.free.keeping_to(position.game.familiar)
            self._whole = self._whole.keeping_to(position.game.familiar)

    @property
    def proven_over(self) -> int | None:
        """What `Advice.proven_over` says."""
        return None if self.position.equal_weights else len(self.problem.words)

    def wider(self) -> "Scope":
        """The scope of twice as many words."""
        count = 2 * len(self.free.words)
        return Scope(self.position, self._loss_price, familiar=self._familiar, count=count)

    def valued(self, guess: Suggestion, value: Value) -> Suggestion:
        """A measured guess with the figures of a way to play it, over every candidate."""
        return self.all_valued([guess], [value])[0].suggestion

    def all_valued(self, guesses: Sequence[Suggestion], values: Sequence[Value]) -> list[Valued]:
        """`valued` for several guesses at once, with their costs."""
        if not self.covers_all:
            words = (guess.word for guess in guesses)
            values = play_out(self._whole, [*zip(words, values, strict=True)])
        pairs = zip(guesses, values, strict=True)
        return [Valued(value.cost, self._whole.valued(guess, value)) for guess, value in pairs]

    def ideal_advice(self) -> Advice | None:
        """The one best guess without a search, if a likeliest word tells all the others apart."""
        guess = self.problem.ideal_guess() if self.covers_all else None
        if guess is None:
            return None
        (measured,) = describe_all(self.position, np.array([guess], np.intp))
        advice = advice_for(self.position, [self.valued(measured, self.problem.ideal)])
        return replace(advice, proven=True, proven_over=self.proven_over)


class AdviceSearch:
    """The ranking that the player asked for, and one over all words if theirs is restricted.

    Drive `steps()` for as long as it is worth it, and ask for the advice at any pause.
    """

    def __init__(self, scope: Scope, top: int, *, compare: bool, prove: bool) -> None:
        self.meter, self._scope, self._top = Meter(), scope, top
        top = top if scope.covers_all else max(top, FEWEST_RANKED)
        position, mine, free = scope.position, scope.problem, scope.free
        tiers = _tiers(position)
        offered = position.guess_ids if mine is free else position.familiar_ids
        if mine is free or not compare:
            mine = replace(mine, is_proof=prove)
            self.mine = self._free = Ranking(mine, self.meter, top, tiers, offered)
        else:
            mine = replace(mine, is_proof=prove, memory=mine.memory // 3)
            free = replace(free, is_proof=prove, memory=2 * free.memory // 3)
            self.mine = Ranking(mine, self.meter, top, tiers, offered)
            self._free = Ranking(free, self.meter, None, tiers, position.guess_ids)
        self._figures: dict[int, tuple[Entry, Valued]] = {}
        """By the identity of each entry, which is kept so that no other can take it over."""

    @property
    def stage(self) -> Stage:
        """How far the search has come."""
        return min(self.mine.stage, self._free.stage)

    @property
    def examined(self) -> float:
        """The share of the guesses that the proof of this stage has dealt with."""
        rankings = [one for one in (self.mine, self._free) if one.stage < Stage.PROVEN]
        return min(ranking.examined for ranking in rankings or [self.mine])

    @property
    def version(self) -> object:
        """The same for as long as the advice is."""
        return self.mine.changes, self._free.changes, self.stage

    def steps(self, workers: Workers) -> Steps[None]:
        """The player's first answer, then the rankings in turn, or in a long search one by one."""
        mine, free = self.mine, self._free
        with closing(mine.steps(workers)) as my_steps, closing(free.steps(workers)) as free_steps:
            for turn in count():
                if self.stage == Stage.COMPLETE:
                    return
                is_open = free is not mine and free.stage < Stage.COMPLETE
                in_turn = turn % 2 and mine.stage >= Stage.VALUED and self.meter.work <= LONG_WORK
                is_next = in_turn or mine.stage >= Stage.PROVEN
                next(free_steps if is_open and is_next else my_steps, None)
                yield

    @property
    def is_overturned(self) -> bool:
        """Whether the unlikely words have put another guess before the search's best."""
        return self._ranked()[0].cost > self.mine.leader.entries[0].cost

    def advice(self) -> Advice:
        """The best advice so far."""
        ranked, words = self._ranked(), len(self._scope.problem.words)
        first, shown = ranked[0], [self._valued(entry).suggestion for entry in ranked]
        others = self._free.leader.entries if self._free is not self.mine else []
        rivals = [one for one in others if one.cost < first.cost and one.guess != first.guess]
        self._value(rivals)
        better = [one for one in map(self._valued, rivals) if one.cost < self._valued(first).cost]
        candidate = next(self._valued(one).suggestion for one in ranked if one.place < words)
        favourite = [self._valued(entry).suggestion for entry in self.mine.favourite]
        holds = not self.is_overturned
        return replace(
            advice_for(self._scope.position, shown[: self._top]),
            proven=self.stage >= Stage.PROVEN and holds and not rivals,
            proven_over=self._scope.proven_over,
            best_of_all=better[0].suggestion if better else None,
            best_candidate=candidate,
            settled=self.stage == Stage.COMPLETE and holds,
            quicker=_quicker(shown[0], [*shown[: self._top], candidate, *favourite]),
        )

    def _ranked(self) -> list[Entry]:
        """The leaders, the best candidate and the favourite, in the order of their figures."""
        mine = self.mine
        found = [*mine.leaders.entries, *mine.candidate.entries, *mine.favourite]
        entries = [*{entry.place: entry for entry in found}.values()]
        self._value(entries)
        return sorted(entries, key=lambda entry: (self._valued(entry).cost, entry[:2]))

    def _value(self, entries: Sequence[Entry]) -> None:
        """Work out the figures of the entries that have changed."""
        if new := [entry for entry in entries if id(entry) not in self._figures]:
            guesses = np.array([entry.guess for entry in new], np.intp)
            measured = describe_all(self._scope.position, guesses)
            valued = self._scope.all_valued(measured, [entry.value for entry in new])
            self._figures |= {id(pair[0]): pair for pair in zip(new, valued, strict=True)}

    def _valued(self, entry: Entry) -> Valued:
        return self._figures[id(entry)][1]


def _quicker(first: Suggestion, rivals: list[Suggestion]) -> Suggestion | None:
    """The quickest rival, if it trails the first guess only because it loses more often."""
    quickest = min(rivals, key=lambda guess: guess.expected_guesses or 0)
    gain = (first.expected_guesses or 0) - (quickest.expected_guesses or 0)
    is_riskier = (quickest.win_chance or 0) < (first.win_chance or 0)
    return quickest if gain >= NOTABLY_QUICKER and is_riskier else None


def _tiers(position: Position) -> Ids:
    """Who wins a tie: a candidate, then the likelier word, then an inoffensive, familiar one."""
    weights, place = np.unique(-position.weights, return_inverse=True)
    tiers = np.full(len(position.game.words), len(weights), np.intp)
    tiers[position.candidate_ids] = place
    tiers = 4 * tiers + ~position.game.familiar
    tiers[offensive_flags(position.game)] += 2
    return tiers
