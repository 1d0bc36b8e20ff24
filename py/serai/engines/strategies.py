"""The built-in strategies. Each serves every game."""

from dataclasses import dataclass, replace

from serai.core import Advice, SearchOptions, State, Strategy, Suggestion
from serai.engines.common import advice_for, check_request
from serai.engines.greedy import Pool, entropy, expected_size, minimax, most_cells
from serai.errors import InputError
from serai.work import Work


@dataclass(frozen=True)
class Optimal(SearchOptions):
    """Plays for the fewest guesses, and against losing, with the game's own engine.

    A lost game counts as `loss_price` extra guesses: by default 50 with unequal weights, and with
    equal weights more than any total. `effort` scales the work that one call may do; `prove` lifts
    the limit. With `familiar`, this guess and all later ones are familiar words or candidates.
    """

    @property
    def name(self) -> str:
        """What tables and charts call the strategy."""
        return "optimal"

    def advise(self, state: State, top: int) -> Work[Advice]:
        """Rank up to `top` guesses. Progress carries the best advice so far."""
        check_request(state, top)
        if state.won:
            return advice_for(state, ())
        return (yield from state.engine(self).advise(top))

    def assess(self, state: State, guess: str) -> Work[Suggestion]:
        """The value of any one word, in the list or not, legal in hard mode or not."""
        check_request(state)
        word = state.game.word(guess)
        if state.won:
            raise InputError(
                f"The game is won, so {state.game.show(word)} cannot be played. Undo a turn."
            )
        return (yield from state.engine(self).assess(word))


optimal = Optimal()
"""Optimal play, proven where about a second's work is enough."""

_GREEDY = {rule.name: rule for rule in (minimax, entropy, expected_size, most_cells)}
STRATEGIES = (optimal.name, *_GREEDY)


def strategy_named(
    name: str,
    *,
    pool: Pool | None = None,
    familiar: bool = False,
    prove: bool = False,
    loss_price: float | None = None,
    jobs: int = 1,
) -> Strategy:
    """A built-in strategy, with the options that the command line offers."""
    if name == optimal.name:
        if pool == "candidates":
            raise InputError("optimal searches all guesses. Choose a greedy strategy for a pool.")
        return Optimal(familiar, prove, loss_price=loss_price, jobs=jobs)
    rule = _GREEDY.get(name.replace("_", "-"))
    if rule is None:
        raise InputError(f"There is no strategy {name!r}. Choose from {', '.join(STRATEGIES)}.")
    if prove:
        raise InputError(f"{name} is greedy and proves nothing. Use the optimal strategy to prove.")
    if loss_price is not None:
        raise InputError(f"{name} is greedy and weighs no losses. Use the optimal strategy.")
    return replace(rule, pool=pool or rule.pool, familiar=familiar)
