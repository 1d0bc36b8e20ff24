"""Strategies: each turns a position into ranked guesses."""

from dataclasses import replace

from serai.core import Advice, Strategy, Suggestion
from serai.engines.function import StrategyLike, as_strategy
from serai.engines.greedy import (
    Greedy,
    Pool,
    entropy,
    expected_size,
    greedy,
    minimax,
    most_cells,
)
from serai.engines.optimal import Optimal, optimal
from serai.errors import InputError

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


__all__ = [
    "STRATEGIES",
    "Advice",
    "Greedy",
    "Optimal",
    "Pool",
    "Strategy",
    "StrategyLike",
    "Suggestion",
    "as_strategy",
    "entropy",
    "expected_size",
    "greedy",
    "minimax",
    "most_cells",
    "optimal",
    "strategy_named",
]
