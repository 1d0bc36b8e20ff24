"""A plain function from a position to a word, as a strategy."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from serai.core import Advice, Position, Strategy
from serai.engines.common import advice_for, check_request
from serai.engines.measures import describe
from serai.errors import InputError
from serai.work import Progress, Work

StrategyLike: TypeAlias = Strategy | Callable[[Position], str]


@dataclass(frozen=True)
class FunctionStrategy:
    """Suggests the one word that a function returns."""

    choose: Callable[[Position], str]

    @property
    def name(self) -> str:
        return getattr(self.choose, "__name__", "function").strip("<>")

    def advise(self, position: Position, top: int) -> Work[Advice]:
        check_request(position, top)
        if position.won:
            return advice_for(position, ())
        yield Progress("Choosing a guess")
        word = self.choose(position)
        if fault := _fault(position, word):
            turns = " ".join(map(str, position.turns))
            when = f"after {turns}" if turns else "as its first guess"
            raise InputError(
                f"The strategy {self.name} returned {word!r:.40} {when}, but {fault}. "
                "Return one legal word, such as position.candidates[0]."
            )
        return advice_for(position, [describe(position, word)])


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


def _fault(position: Position, word: object) -> str | None:
    game = position.game
    if not isinstance(word, str):
        return "that is not a word"
    if game.alphabet.spell(word) not in game.ids:
        return "that is not an allowed guess"
    breach = position.hard_mode_breach(word)
    return breach and f"in {game.rule} mode {breach}"
