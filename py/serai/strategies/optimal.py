"""The optimal strategy: search to the end of the game, for as long as the effort allows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from serai.errors import InputError
from serai.game import Advice, Position, Suggestion
from serai.search.effort import EVERY_GUESS, WIDTHS, Meter, Steps
from serai.search.problem import MAX_LOSS_PRICE, Problem, price_of_a_loss
from serai.search.ranking import Entry, Ranking, Stage
from serai.search.wide import GuessEvaluation
from serai.strategies import book
from serai.strategies.common import advice_for, check_request
from serai.strategies.measures import describe, describe_all
from serai.table import Ids
from serai.work import Progress, Work, quietly

DEFAULT_WORK = 1_200_000
"""About a second's worth, on a desktop."""
OPENING_WORK = 4 * DEFAULT_WORK
"""For the first move of a game that has no book."""
POLISH_WORK = DEFAULT_WORK // 4
"""For the places behind the first, once that is proven."""
FIRST_RESULT_WORK = DEFAULT_WORK // 20
"""Past this, the first guess to be valued is shown without waiting for the other places."""


@dataclass(frozen=True)
class Optimal:
    """Plays for the fewest losses, then the fewest guesses.

    `effort` scales the work that one call may do; `prove` lifts the limit until the best guess is
    proven. With `familiar`, this guess and all later ones are familiar words or candidates.
    A lost game counts as `loss_price` extra guesses: by default 50 with unequal weights, and with
    equal weights more than any total.
    """

    familiar: bool = False
    prove: bool = False
    effort: float = 1.0
    loss_price: float | None = None
    compare: bool = True
    """With `familiar`, search all words too. Without it, `proven` speaks of familiar words."""
    width: int = EVERY_GUESS
    """The most guesses that `assess` tries for each set of words."""

    def __post_init__(self) -> None:
        if not self.effort >= 0:
            raise InputError(f"The effort is {self.effort}. Use a number that is 0 or more.")
        price = self.loss_price
        if price is not None and not (0 <= price <= MAX_LOSS_PRICE and price == int(price)):
            raise InputError(
                f"The price of a loss is {price:g} guesses. "
                f"Use a whole number from 0 to {MAX_LOSS_PRICE:,}."
            )

    @property
    def name(self) -> str:
        """What tables and charts call the strategy."""
        return "optimal"

    def price(self, position: Position) -> float:
        """How many extra guesses a lost game counts as."""
        return price_of_a_loss(position, self.loss_price)

    def advise(self, position: Position, top: int) -> Work[Advice]:
        """Rank up to `top` guesses. Progress carries the best advice so far."""
        check_request(position, top)
        if position.won:
            return advice_for(position, ())
        booked = book.advice(position, top, self.familiar, self.loss_price)
        if booked is None:
            return (yield from self.search(position, top))
        if booked.settled or not self.prove:
            return booked
        yield Progress("Proving", best=booked)
        return (yield from quietly(self.search(position, top)))

    def search(self, position: Position, top: int) -> Work[Advice]:
        """`advise`, without the opening book."""
        problem = Problem.of(position, self.loss_price)
        if top == 1 and problem.ideal_guess is not None:
            return _ideal_advice(position, problem)
        search = _Search(position, problem, self._pooled(position, problem), top, self.compare)
        budget = self._budget(position, problem)
        polish = inf
        for _ in search.steps():
            work = search.meter.work
            if search.stage >= Stage.SETTLED and polish == inf:
                polish = work + self.effort * POLISH_WORK
            must_continue = search.mine.stage < Stage.VALUED or (self.prove and polish == inf)
            if work >= min(budget, polish) and not must_continue:
                break
            best = search.advice() if search.has_advice else None
            if search.mine.stage < Stage.VALUED:
                yield Progress("Valuing guesses", len(search.mine.leaders.entries), top, best)
            elif self.prove:
                yield Progress("Proving", search.examined, 1.0, best)
            else:
                yield Progress("Searching", min(work, budget), budget, best)
        return search.advice()

    def assess(self, position: Position, guess: str) -> Work[Suggestion]:
        """The value of any one word, in the list or not, legal in hard mode or not."""
        check_request(position)
        word = position.game.word(guess)
        if position.won:
            raise InputError(f"The game is won, so {word.upper()} cannot be played. Undo a turn.")
        booked = book.opener(position, word, self.familiar, self.loss_price)
        if booked and (booked.exact or not self.prove):
            return booked
        return (yield from self.value(position, word))

    def value(self, position: Position, word: str) -> Work[Suggestion]:
        """`assess`, without the opening book."""
        problem, meter = Problem.of(position, self.loss_price), Meter()
        budget = inf if self.prove else self._budget(position, problem)
        trial = GuessEvaluation(self._pooled(position, problem), word, meter)
        measured = describe(position, word)
        best = None
        for width in WIDTHS if self.width == EVERY_GUESS else (self.width,):
            for _ in trial.improve(inf, width):
                if best and meter.work >= budget:
                    return problem.valued(measured, trial.value)
                yield Progress("Searching", meter.work, None, best)
            best = problem.valued(measured, trial.value)
        return problem.valued(measured, trial.value)

    def _pooled(self, position: Position, problem: Problem) -> Problem:
        known = position.game.familiar
        return problem.keeping_to(known) if self.familiar and not known.all() else problem

    def _budget(self, position: Position, problem: Problem) -> float:
        return self.effort * (DEFAULT_WORK if position.turns or problem.fits else OPENING_WORK)


class _Search:
    """The ranking that the player asked for, and one over all words if theirs is restricted."""

    def __init__(
        self, position: Position, problem: Problem, pooled: Problem, top: int, compare: bool
    ) -> None:
        self.meter = Meter()
        self._position, self._problem = position, problem
        tiers = _tiers(position)
        if pooled is problem:
            self.mine = self._free = Ranking(problem, self.meter, top, tiers, position.guess_ids)
        else:
            self.mine = Ranking(pooled, self.meter, top, tiers, position.familiar_ids)
            free = Ranking(problem, self.meter, 1, tiers, position.guess_ids)
            self._free = free if compare else self.mine
        self._latest: tuple[object, Advice] | None = None

    @property
    def stage(self) -> Stage:
        return min(self.mine.stage, self._free.stage)

    @property
    def examined(self) -> float:
        return min(self.mine.examined, self._free.examined)

    @property
    def has_advice(self) -> bool:
        is_late = self.meter.work > FIRST_RESULT_WORK and bool(self.mine.candidate.entries)
        return is_late or self.mine.stage >= Stage.VALUED

    def steps(self) -> Steps[None]:
        """The player's first answer, then a step of each ranking in turn."""
        mine, free = self.mine, self._free
        my_steps, free_steps = mine.steps(), free.steps()
        while mine.stage < Stage.COMPLETE or free.stage < Stage.SETTLED:
            next(my_steps, None)
            yield
            if free is not mine and mine.stage >= Stage.VALUED and free.stage < Stage.SETTLED:
                next(free_steps, None)
                yield

    def advice(self) -> Advice:
        """The best advice so far: the same object for as long as nothing changes."""
        mine, free = self.mine, self._free
        state = mine.leaders.entries, mine.candidate.entries, free.leader.entries, self.stage
        if self._latest is None or self._latest[0] != state:
            self._latest = state, self._advice()
        return self._latest[1]

    def _advice(self) -> Advice:
        position, mine, free = self._position, self.mine, self._free
        (first,) = mine.leader.entries
        better = [e for e in free.leader.entries if e.cost < first.cost and e.guess != first.guess]
        candidate, *ranked = self._suggestions([*mine.candidate.entries, *mine.leaders.entries])
        return replace(
            advice_for(position, ranked),
            proven=self.stage >= Stage.PROVEN and not better,
            proven_over=_covered(position, self._problem),
            best_of_all=next(iter(self._suggestions(better)), None),
            best_candidate=candidate,
            settled=self.stage >= Stage.SETTLED,
        )

    def _suggestions(self, entries: Sequence[Entry]) -> list[Suggestion]:
        guesses = np.array([entry.guess for entry in entries], np.intp)
        return [
            self._problem.valued(measured, entry.value)
            for measured, entry in zip(describe_all(self._position, guesses), entries, strict=True)
        ]


def _ideal_advice(position: Position, problem: Problem) -> Advice:
    (measured,) = describe_all(position, np.array([problem.ideal_guess], np.intp))
    advice = advice_for(position, [problem.valued(measured, problem.ideal)])
    return replace(advice, proven=True, proven_over=_covered(position, problem))


def _covered(position: Position, problem: Problem) -> int | None:
    return None if position.equal_weights else len(problem.words)


def _tiers(position: Position) -> Ids:
    """Who wins a tie: a candidate, then the likelier word, then a familiar one."""
    weights, place = np.unique(-position.weights, return_inverse=True)
    tiers = np.full(len(position.game.words), len(weights), np.intp)
    tiers[position.candidate_ids] = place
    return 2 * tiers + ~position.game.familiar


optimal = Optimal()
"""Optimal play, proven where about a second's work is enough."""
