"""Strategies side by side: each plays the same games."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, cast

from serai.clues import Word, normalize
from serai.core import Strategy
from serai.display import Brief, Records
from serai.engines.function import StrategyLike, as_strategy
from serai.engines.greedy import Greedy, Pool
from serai.engines.measures import describe
from serai.engines.strategies import strategy_named
from serai.errors import InputError
from serai.jobs import ONE_CORE, Workers
from serai.lab.evaluate import Evaluation, Line, Target, Targets, chosen_targets, evaluating
from serai.lab.playing import Player
from serai.variants import Playable, Variant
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
    standard_error: float
    distribution: dict[int, int]
    lost: tuple[Target, ...] = field(repr=False)
    hardest: tuple[Line, ...] = field(repr=False)
    """The longest games; among equals, those of the likeliest answers come first."""
    weighted_mean: float | None = None
    """With unequal weights: the mean that a player would see, likely answers counting more."""
    loss_chance: float | None = None
    """With unequal weights: the chance of losing a game."""
    largest_cell: int | None = None
    """The most answers that its opener can leave."""

    @classmethod
    def of(cls, name: str, start: Variant, evaluation: Evaluation) -> Standing:
        """Sum up an evaluation."""
        game, lines, chance = start.game, evaluation.lines.values(), start.chance_to_solve
        longest = sorted(lines, key=lambda line: (-len(line), -chance(line[-1])))
        standing = cls(
            name=name,
            opener=longest[0][len(start.turns)],
            largest_cell=describe(start, longest[0][len(start.turns)]).largest_cell,
            games=evaluation.games,
            total=evaluation.total,
            mean=evaluation.mean,
            standard_error=evaluation.standard_error,
            distribution=evaluation.distribution,
            lost=evaluation.lost,
            hardest=tuple(longest[: max(HARDEST, len(evaluation.lost))]),
        )
        if game.equal_weights or tuple(evaluation.lines) != game.answers:
            return standing
        return replace(
            standing,
            weighted_mean=sum(len(line) * chance(line[-1]) for line in lines),
            loss_chance=sum(chance(line[-1]) for line in lines if len(line) > game.max_guesses),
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
    game: Playable[Variant],
    strategies: Sequence[StrategyLike] | Mapping[str, StrategyLike],
    opening: Sequence[str] = (),
    targets: Targets | None = None,
    *,
    games: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Records[Standing]:
    """Let each strategy play the same games, chosen as in `evaluate`. A mapping labels them."""
    start = game if isinstance(game, Variant) else game.start()
    targets = chosen_targets(start, targets, games, seed)
    return Records(finish(comparing(start, strategies, opening, targets, Workers(jobs, executor))))


def comparing(
    start: Variant,
    strategies: Sequence[StrategyLike] | Mapping[str, StrategyLike],
    opening: Sequence[str] = (),
    targets: Targets | None = None,
    workers: Workers = ONE_CORE,
) -> Work[tuple[Standing, ...]]:
    """`compare`, with progress that carries the standings of the strategies that have finished."""
    if not strategies:
        raise InputError("There is nothing to compare. Choose at least one strategy.")
    if isinstance(strategies, Mapping):
        labelled = [(label, as_strategy(strategy)) for label, strategy in strategies.items()]
    else:
        labelled = [(strategy.name, strategy) for strategy in map(as_strategy, strategies)]
    standings: tuple[Standing, ...] = ()
    for name, strategy in labelled:
        work = evaluating(Player(start, strategy, opening), targets, workers)
        while True:
            try:
                step = next(work)
            except StopIteration as stop:
                standings = (*standings, Standing.of(name, start, stop.value))
                break
            label = f"{step.label}: {name} ({len(standings) + 1} of {len(strategies)})"
            yield Progress(label, step.done, step.total, standings or None)
    return standings
