"""From a search to advice. Every figure and every claim of `Optimal` is made here.

A search may leave unlikely words out. Its order and its proof then speak of the others, but its
ways to play are valued over every candidate, and none of them is called exact.
"""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import count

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

NOTABLY_QUICKER = 0.01
"""In guesses. A smaller gain is not worth a word about risk."""


class Scope:
    """What a search of a position covers, and what its values say of the whole position."""

    def __init__(self, position: Position, loss_price: float | None, *, familiar: bool) -> None:
        self.position = position
        self.free = Problem.of(position, loss_price)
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

    def valued(self, guess: Suggestion, value: Value) -> Suggestion:
        """A measured guess with the figures of a way to play it, over every candidate."""
        return self.all_valued([guess], [value])[0]

    def all_valued(
        self, guesses: Sequence[Suggestion], values: Sequence[Value]
    ) -> list[Suggestion]:
        """`valued`, for several guesses at once."""
        if not self.covers_all:
            words = (guess.word for guess in guesses)
            values = play_out(self._whole, [*zip(words, values, strict=True)])
        return [*map(self._whole.valued, guesses, values)]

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

    def __init__(self, scope: Scope, top: int, *, compare: bool) -> None:
        self.meter, self._scope = Meter(), scope
        position, mine, free = scope.position, scope.problem, scope.free
        tiers = _tiers(position)
        offered = position.guess_ids if mine is free else position.familiar_ids
        if mine is free or not compare:
            self.mine = self._free = Ranking(mine, self.meter, top, tiers, offered)
        else:
            third = free.memory // 3
            mine, free = replace(mine, memory=third), replace(free, memory=2 * third)
            self.mine = Ranking(mine, self.meter, top, tiers, offered)
            self._free = Ranking(free, self.meter, None, tiers, position.guess_ids)
        self._suggestions: dict[int, tuple[Entry, Suggestion]] = {}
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

    def advice(self) -> Advice:
        """The best advice so far."""
        mine, (first,) = self.mine, self.mine.leader.entries
        others = self._free.leader.entries
        better = [one for one in others if one.cost < first.cost and one.guess != first.guess]
        rivals = [*mine.candidate.entries, *mine.favourite]
        self._value([*mine.leaders.entries, *rivals, *better])
        ranked, (candidate, *favourite) = self._valued(mine.leaders.entries), self._valued(rivals)
        return replace(
            advice_for(self._scope.position, ranked),
            proven=self.stage >= Stage.PROVEN and not better,
            proven_over=self._scope.proven_over,
            best_of_all=next(iter(self._valued(better)), None),
            best_candidate=candidate,
            settled=self.stage == Stage.COMPLETE,
            quicker=_quicker(ranked[0], [*ranked, candidate, *favourite]),
        )

    def _value(self, entries: Sequence[Entry]) -> None:
        """Make the suggestions of the entries that have changed."""
        new = [*{id(e): e for e in entries if id(e) not in self._suggestions}.values()]
        if new:
            guesses = np.array([entry.guess for entry in new], np.intp)
            measured = describe_all(self._scope.position, guesses)
            valued = self._scope.all_valued(measured, [entry.value for entry in new])
            self._suggestions |= {id(pair[0]): pair for pair in zip(new, valued, strict=True)}

    def _valued(self, entries: Sequence[Entry]) -> list[Suggestion]:
        return [self._suggestions[id(entry)][1] for entry in entries]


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
