"""The optimal strategy: search to the end of the game, for as long as the effort allows."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from math import inf
from typing import TYPE_CHECKING, Any

from serai.core import Advice, Position, Suggestion
from serai.engines import book
from serai.engines.claims import AdviceSearch, Scope
from serai.engines.common import advice_for, check_request
from serai.engines.measures import describe
from serai.engines.search.effort import EVERY_GUESS, WIDTHS, Meter, Steps
from serai.engines.search.problem import MAX_LOSS_PRICE, price_of_a_loss
from serai.engines.search.ranking import LONG_WORK, Stage
from serai.engines.search.solver import Solver
from serai.errors import InputError
from serai.jobs import ONE_CORE, Workers
from serai.work import Progress, Work, quietly

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_WORK = 800_000
"""About a second's worth, on a desktop."""
WEIGHTED_WORK = 45_000
"""With unequal weights, the best few guesses are so close that more work changes little."""
OPENING_WORK = 4_000_000
OPENING_WORDS = 400
"""For the first move of a game that has no book, and more than so many answers."""
POLISH_SHARE = 1 / 3
"""The part of the effort that the places behind the first may take, once that is proven."""
FIRST_RESULT_WORK = 50_000
"""Past this, the first guess to be valued is shown without waiting for the other places."""
WORK_PER_PLACE = 200
WORK_PER_PLAYOUT = 30_000
"""The work between two reports, for each place. Where words are left out, figures take longer."""


@dataclass(frozen=True)
class Optimal:
    """Plays for the fewest guesses, and against losing.

    A lost game counts as `loss_price` extra guesses: by default 50 with unequal weights, and with
    equal weights more than any total. `effort` scales the work that one call may do; `prove` lifts
    the limit. With `familiar`, this guess and all later ones are familiar words or candidates.
    """

    familiar: bool = False
    prove: bool = False
    effort: float = 1.0
    loss_price: float | None = None
    compare: bool = True
    """With `familiar`, search all words too. Without it, `proven` speaks of familiar words."""
    width: int = EVERY_GUESS
    """The most guesses that `assess` tries for each set of words."""
    jobs: int = field(default=1, compare=False)
    executor: Executor | None = field(default=None, compare=False, repr=False)
    """A long proof runs in `jobs` processes, or on this executor, with the same result."""

    def __post_init__(self) -> None:
        if not self.effort >= 0:
            raise InputError(f"The effort is {self.effort}. Use a number that is 0 or more.")
        Workers(self.jobs, self.executor)
        if self.width < 1:
            raise InputError(f"The width is {self.width}. Use 1 or more.")
        price = self.loss_price
        if price is not None and not (0 <= price <= MAX_LOSS_PRICE and price == int(price)):
            raise InputError(
                f"The price of a loss is {price:g} guesses. "
                f"Use a whole number from 0 to {MAX_LOSS_PRICE:,}."
            )

    def __getstate__(self) -> dict[str, Any]:
        """A copy that is sent to a worker starts no workers of its own."""
        return {**vars(self), "jobs": 1, "executor": None}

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
        scope = Scope(position, self.loss_price, familiar=self.familiar)
        if top == 1 and (ideal := scope.ideal_advice()):
            return ideal
        search = AdviceSearch(scope, top, compare=self.compare)
        # Only a proof has no limit on its work, which workers could not keep to alike.
        workers = Workers(self.jobs, self.executor) if self.prove else ONE_CORE
        with closing(search.steps(workers)) as steps:
            yield from self._reports(search, steps, scope)
        return search.advice()

    def _reports(
        self, search: AdviceSearch, steps: Steps[None], scope: Scope
    ) -> Iterator[Progress[Advice]]:
        """Drive a search until its work is spent, with the best advice so far at each pause."""
        mine, limit, previous, best, version = search.mine, inf, -1.0, None, None
        spacing = WORK_PER_PLACE if scope.covers_all else WORK_PER_PLAYOUT
        due: float = 0 if scope.covers_all else FIRST_RESULT_WORK * (1 if self.prove else 4)
        for _ in steps:
            work, stage, is_valued = search.meter.work, search.stage, mine.stage >= Stage.VALUED
            if is_valued:
                effort = self._budget(scope.position, is_wide=mine.is_wide)
                limit = min(limit, work + effort * (POLISH_SHARE if stage >= Stage.PROVEN else 1))
            if stage == Stage.COMPLETE or work >= limit:
                return
            has_advice = is_valued or (work > FIRST_RESULT_WORK and mine.candidate.entries)
            # Work stands still here while workers do it.
            is_due = work >= due or LONG_WORK < work == previous
            previous = work
            if has_advice and is_due and search.version != version:
                best, version = search.advice(), search.version
                due = work + spacing * len(best.suggestions)
            if not is_valued:
                places = min(mine.leaders.size, mine.offers or inf)
                yield Progress("Valuing guesses", len(mine.leaders.entries), places, best)
            elif not self.prove:
                yield Progress("Searching", work, limit, best)
            else:
                label = "Proving" if stage < Stage.PROVEN else "Ranking the other guesses"
                yield Progress(label, search.examined, 1.0, best)

    def assess(self, position: Position, guess: str) -> Work[Suggestion]:
        """The value of any one word, in the list or not, legal in hard mode or not."""
        check_request(position)
        word = position.game.word(guess)
        if position.won:
            raise InputError(
                f"The game is won, so {position.game.show(word)} cannot be played. Undo a turn."
            )
        booked = book.opener(position, word, self.familiar, self.loss_price)
        if booked and (booked.exact or not self.prove):
            return booked
        return (yield from self.value(position, word))

    def value(self, position: Position, word: str) -> Work[Suggestion]:
        """`assess`, without the opening book."""
        scope, meter = Scope(position, self.loss_price, familiar=self.familiar), Meter()
        solver, measured, best = Solver(scope.problem, meter), describe(position, word), None
        widths: tuple[int, ...] = WIDTHS if self.width == EVERY_GUESS else (self.width,)
        limit = inf
        if self.prove and self.width == EVERY_GUESS:
            # Most proofs are short. A long one stops for a sketch, to have something to show.
            widths, limit = (EVERY_GUESS, 1, EVERY_GUESS), 2 * DEFAULT_WORK
        for width in widths:
            for _ in solver.value(word, inf, width):
                if meter.work >= limit:
                    break
                yield Progress("Searching", meter.work, None, best)
            if value := solver.value_so_far():
                best = scope.valued(measured, value)
            more = self._budget(position, is_wide=solver.is_wide)
            limit = inf if self.prove else min(limit, meter.work + more)
            if (value and value.exact) or meter.work >= limit:
                break
        assert best is not None
        return best

    def _budget(self, position: Position, *, is_wide: bool) -> float:
        """The work that may follow the first values."""
        if self.prove:
            return inf
        if not position.turns and len(position.candidate_ids) > OPENING_WORDS:
            return self.effort * OPENING_WORK
        return self.effort * (DEFAULT_WORK if position.equal_weights or is_wide else WEIGHTED_WORK)


optimal = Optimal()
"""Optimal play, proven where about a second's work is enough."""
