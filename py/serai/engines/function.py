"""A plain function from a position to a word, as a strategy."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from serai.core import Advice, State, Strategy
from serai.engines.common import advice_for, check_request
from serai.engines.measures import describe
from serai.errors import InputError
from serai.work import Progress, Work

StrategyLike: TypeAlias = Strategy | Callable[[Any], str]


@dataclass(frozen=True)
class FunctionStrategy:
    """Suggests the one word that a function returns."""

    choose: Callable[[Any], str]

    @property
    def name(self) -> str:
        return getattr(self.choose, "__name__", "function").strip("<>")

    def advise(self, state: State, top: int) -> Work[Advice]:
        check_request(state, top)
        if state.won:
            return advice_for(state, ())
        yield Progress("Choosing a guess")
        word = self.choose(state)
        if fault := _fault(state, word):
            turns = " ".join(map(str, state.turns))
            when = f"after {turns}" if turns else "as its first guess"
            raise InputError(
                f"The strategy {self.name} returned {word!r:.40} {when}, but {fault}. "
                "Return one legal word, such as position.candidates[0]."
            )
        return advice_for(state, [describe(state, word)])


def as_strategy(strategy: StrategyLike) -> Strategy:
    """A strategy as it is, or one made from a function."""
    if hasattr(strategy, "advise") and not isinstance(strategy, type):
        return strategy  # type: ignore[return-value]
    if callable(strategy) and not isinstance(strategy, type):
        return FunctionStrategy(strategy)
    raise InputError(
        f"{strategy!r:.40} is not a strategy. Use one such as serai.entropy or serai.Optimal(), "
        "or a function from a position to a word."
    )


def _fault(state: State, word: object) -> str | None:
    game = state.game
    if not isinstance(word, str):
        return "that is not a word"
    if game.alphabet.spell(word) not in game.ids:
        return "that is not an allowed guess"
    breach = state.unsolved[0].hard_mode_breach(word)
    return breach and f"in {game.rule} mode {breach}"
