"""From a search to advice. Every figure and every claim of `Optimal` is made here.

A search may leave unlikely words out. Its order and its proof then speak of the others, but its
ways to play are valued over every candidate, and none of them is called exact.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from serai.game import Advice, Position, Suggestion
from serai.game.offensive import offensive_ids
from serai.search.effort import Meter, Steps
from serai.search.playout import play_out
from serai.search.problem import Problem, Value
from serai.search.ranking import Entry, Ranking, Stage
from serai.strategies.common import advice_for
from serai.strategies.measures import describe_all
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
        if not self.covers_all:
            value = play_out(self._whole, guess.word, value.plans)
        return self._whole.valued(guess, value)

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
            self._free = Ranking(free, self.meter, 1, tiers, position.guess_ids)
        self._suggestions: dict[tuple[int, float, bool], Suggestion] = {}

    @property
    def stage(self) -> Stage:
        """How far the search has come. Of the ranking over all words, only the leader matters."""
        is_open = self._free.stage < Stage.PROVEN
        return min(self.mine.stage, Stage.VALUED) if is_open else self.mine.stage

    @property
    def examined(self) -> float:
        """The share of the guesses that the current pass has dealt with."""
        rankings = [one for one in (self.mine, self._free) if one.stage < Stage.PROVEN]
        return min(ranking.examined for ranking in rankings or [self.mine])

    @property
    def version(self) -> object:
        """The same for as long as the advice is."""
        return self.mine.changes, self._free.changes, self.stage

    def steps(self) -> Steps[None]:
        """The player's first answer, then a step of each ranking in turn."""
        mine, free = self.mine, self._free
        my_steps, free_steps = mine.steps(), free.steps()
        while self.stage < Stage.COMPLETE:
            next(my_steps, None)
            yield
            if free is not mine and mine.stage >= Stage.VALUED and free.stage < Stage.PROVEN:
                next(free_steps, None)
                yield

    def advice(self) -> Advice:
        """The best advice so far."""
        mine, (first,) = self.mine, self.mine.leader.entries
        others = self._free.leader.entries
        better = [one for one in others if one.cost < first.cost and one.guess != first.guess]
        ranked = self._valued(mine.leaders.entries)
        candidate, *likeliest = self._valued([*mine.candidate.entries, *mine.likeliest])
        return replace(
            advice_for(self._scope.position, ranked),
            proven=self.stage >= Stage.PROVEN and not better,
            proven_over=self._scope.proven_over,
            best_of_all=next(iter(self._valued(better)), None),
            best_candidate=candidate,
            settled=self.stage == Stage.COMPLETE,
            quicker=_quicker(ranked[0], [*ranked, candidate, *likeliest]),
        )

    def _valued(self, entries: Sequence[Entry]) -> list[Suggestion]:
        keys = [(entry.guess, entry.cost, entry.value.exact) for entry in entries]
        new = {key: e for key, e in zip(keys, entries, strict=True) if key not in self._suggestions}
        guesses = np.array([entry.guess for entry in new.values()], np.intp)
        measured = describe_all(self._scope.position, guesses) if new else []
        for (key, entry), guess in zip(new.items(), measured, strict=True):
            self._suggestions[key] = self._scope.valued(guess, entry.value)
        return [self._suggestions[key] for key in keys]


def _quicker(first: Suggestion, rivals: list[Suggestion]) -> Suggestion | None:
    """The quickest rival, if it trails the first guess only because it loses more often."""
    quickest = min(rivals, key=lambda guess: guess.expected_guesses or 0)
    gain = (first.expected_guesses or 0) - (quickest.expected_guesses or 0)
    is_riskier = (quickest.win_chance or 0) < (first.win_chance or 0)
    return quickest if gain >= NOTABLY_QUICKER and is_riskier else None


def _tiers(position: Position) -> Ids:
    """Who wins a tie: a candidate, then the likelier word, then a polite and a familiar one."""
    weights, place = np.unique(-position.weights, return_inverse=True)
    tiers = np.full(len(position.game.words), len(weights), np.intp)
    tiers[position.candidate_ids] = place
    tiers = 4 * tiers + ~position.game.familiar
    tiers[offensive_ids(position.game)] += 2
    return tiers
