"""The optimal strategy: search to the end of the game, for as long as the effort allows."""

from dataclasses import dataclass
from math import inf

from serai.errors import InputError
from serai.game import Advice, Position, Suggestion
from serai.search.effort import EVERY_GUESS, WIDTHS, Meter
from serai.search.problem import MAX_LOSS_PRICE, price_of_a_loss
from serai.search.ranking import Stage
from serai.search.solver import Solver
from serai.strategies import book
from serai.strategies.claims import AdviceSearch, Scope
from serai.strategies.common import advice_for, check_request
from serai.strategies.measures import describe
from serai.work import Progress, Work, quietly

DEFAULT_WORK = 800_000
"""About a second's worth, on a desktop."""
WEIGHTED_WORK = 200_000
"""With unequal weights, the best few guesses are so close that more work changes little."""
OPENING_WORK = 4_000_000
"""For the first move of a game that has no book."""
POLISH_SHARE = 1 / 4
"""The part of the effort that the places behind the first may take, once that is proven."""
FIRST_RESULT_WORK = 50_000
"""Past this, the first guess to be valued is shown without waiting for the other places."""
WORK_PER_PLACE = {True: 200, False: 40_000}
"""The work between two reports of advice. Its figures take longer if words were left out."""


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

    def __post_init__(self) -> None:
        if not self.effort >= 0:
            raise InputError(f"The effort is {self.effort}. Use a number that is 0 or more.")
        if self.width < 1:
            raise InputError(f"The width is {self.width}. Use 1 or more.")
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
        scope = Scope(position, self.loss_price, familiar=self.familiar)
        if top == 1 and (ideal := scope.ideal_advice()):
            return ideal
        search = AdviceSearch(scope, top, compare=self.compare)
        mine, budget = search.mine, self._budget(position)
        best, version, due = None, None, 0.0 if scope.covers_all else FIRST_RESULT_WORK
        for _ in search.steps():
            work, stage = search.meter.work, search.stage
            if stage >= Stage.PROVEN:
                budget = min(budget, work + POLISH_SHARE * self._budget(position))
            must_continue = mine.stage < Stage.VALUED
            if stage == Stage.COMPLETE or (work >= budget and not must_continue):
                break
            has_advice = not must_continue or (work > FIRST_RESULT_WORK and mine.candidate.entries)
            if has_advice and work >= due and search.version != version:
                best, version = search.advice(), search.version
                due = work + len(best.suggestions) * WORK_PER_PLACE[scope.covers_all]
            if must_continue:
                places = min(top, mine.offers or top)
                yield Progress("Valuing guesses", len(mine.leaders.entries), places, best)
            elif not self.prove:
                yield Progress("Searching", min(work, budget), budget, best)
            else:
                label = "Proving" if stage < Stage.PROVEN else "Ranking the other guesses"
                yield Progress(label, search.examined, 1.0, best)
        return search.advice()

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
        solver, budget = Solver(scope.problem, meter), self._budget(position)
        measured, best = describe(position, word), None
        widths = (1, EVERY_GUESS) if self.prove else WIDTHS
        for width in widths if self.width == EVERY_GUESS else (self.width,):
            for _ in solver.value(word, inf, width):
                if best and meter.work >= budget:
                    break
                yield Progress("Searching", meter.work, None, best)
            if value := solver.value_so_far():
                best = scope.valued(measured, value)
            if best and meter.work >= budget:
                break
        assert best is not None
        return best

    def _budget(self, position: Position) -> float:
        if self.prove:
            return inf
        if not position.turns and len(position.candidate_ids) > 400:
            return self.effort * OPENING_WORK
        return self.effort * (DEFAULT_WORK if position.equal_weights else WEIGHTED_WORK)


optimal = Optimal()
"""Optimal play, proven where about a second's work is enough."""
