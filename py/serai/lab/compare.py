"""Strategies side by side: each plays the same games."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, cast

from serai.clues import Word, normalize
from serai.core import Game, Strategy
from serai.display import Brief, Records
from serai.engines.function import StrategyLike, as_strategy
from serai.engines.measures import describe
from serai.errors import InputError
from serai.jobs import ONE_CORE, Workers
from serai.lab.evaluate import Evaluation, Line, evaluating
from serai.strategies import Greedy, Pool, strategy_named
from serai.work import Progress, Work, finish

if TYPE_CHECKING:
    from concurrent.futures import Executor

HARDEST = 30
"""How many of its longest games a standing keeps, unless it lost more."""


@dataclass(frozen=True)
class Standing(Brief):
    """How one strategy did."""

    name: str
    opener: Word
    games: int
    total: int
    mean: float
    distribution: dict[int, int]
    lost: tuple[Word, ...] = field(repr=False)
    hardest: tuple[Line, ...] = field(repr=False)
    """The longest games; among equals, those of the likeliest answers come first."""
    weighted_mean: float | None = None
    """With unequal weights: the mean that a player would see, likely answers counting more."""
    loss_chance: float | None = None
    """With unequal weights: the chance of losing a game."""
    largest_cell: int | None = None
    """The most answers that its opener can leave."""

    @classmethod
    def of(cls, name: str, game: Game, evaluation: Evaluation) -> Standing:
        """Sum up an evaluation."""
        lines = evaluation.lines
        weights = {word: float(game.weights[game.ids[word]]) for word in lines}
        weight = sum(weights.values())
        weighted = not game.equal_weights and tuple(lines) == game.answers
        guesses = sum(len(line) * weights[word] for word, line in lines.items())
        longest = sorted(lines.values(), key=lambda line: (-len(line), -weights[line[-1]]))
        return cls(
            name=name,
            opener=longest[0][0],
            largest_cell=describe(game.start(), longest[0][0]).largest_cell,
            games=evaluation.games,
            total=evaluation.total,
            mean=evaluation.mean,
            distribution=evaluation.distribution,
            lost=evaluation.lost,
            hardest=tuple(longest[: max(HARDEST, len(evaluation.lost))]),
            weighted_mean=guesses / weight if weighted else None,
            loss_chance=sum(map(weights.__getitem__, evaluation.lost)) / weight
            if weighted
            else None,
        )


def contender(text: str, *, familiar: bool = False, loss_price: float | None = None) -> Strategy:
    """A strategy by its name, and its pool if one follows a colon: `entropy:all`."""
    name, _, pool = normalize(text).partition(":")
    price = loss_price if name == "optimal" else None
    strategy = strategy_named(
        name, pool=cast(Pool, pool) or None, familiar=familiar, loss_price=price
    )
    if pool and isinstance(strategy, Greedy):
        return replace(strategy, name=f"{strategy.name}:{pool}")
    return strategy


def compare(
    game: Game,
    strategies: Sequence[StrategyLike],
    opening: Sequence[str] = (),
    targets: Iterable[str] | None = None,
    *,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Records[Standing]:
    """Let each strategy play every target, by default every answer."""
    return Records(finish(comparing(game, strategies, opening, targets, Workers(jobs, executor))))


def comparing(
    game: Game,
    strategies: Sequence[StrategyLike],
    opening: Sequence[str] = (),
    targets: Iterable[str] | None = None,
    workers: Workers = ONE_CORE,
) -> Work[tuple[Standing, ...]]:
    """`compare`, with progress that carries the standings of the strategies that have finished."""
    if not strategies:
        raise InputError("There is nothing to compare. Choose at least one strategy.")
    words = None if targets is None else tuple(targets)
    standings: tuple[Standing, ...] = ()
    for strategy in [as_strategy(strategy) for strategy in strategies]:
        work = evaluating(game, strategy, opening, words, workers)
        while True:
            try:
                step = next(work)
            except StopIteration as stop:
                standings = (*standings, Standing.of(strategy.name, game, stop.value))
                break
            label = f"{step.label}: {strategy.name} ({len(standings) + 1} of {len(strategies)})"
            yield Progress(label, step.done, step.total, standings or None)
    return standings
