"""First guesses: all of them measured, the best of them ranked, and any one of them judged."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from serai.core import Suggestion
from serai.display import Brief, Records, Row, Tabular, rows_of
from serai.engines import book
from serai.engines.common import check_request
from serai.engines.function import StrategyLike, as_strategy
from serai.engines.greedy import TIE
from serai.engines.measures import Measures, describe, describe_all, measure_all
from serai.engines.search.problem import MEMORY
from serai.engines.strategies import Optimal, optimal
from serai.errors import InputError
from serai.jobs import ONE_CORE, Workers
from serai.lab.opener_proof import OpenerProof, OpenerSearch
from serai.lab.trees.browsing import Branch, Fork, forking
from serai.variants import Game
from serai.work import Progress, Work, finish, without_partial_results

if TYPE_CHECKING:
    from concurrent.futures import Executor

SEARCHED = 5
"""Without an opening book, how many openers get a search. Each one is a whole game's work."""


@dataclass(frozen=True)
class OpenerRanking(Tabular):
    """Openers, best first."""

    openers: tuple[Suggestion, ...]
    proven_top: int = 0
    """How many of the leading places are proven: no other opener belongs among them."""
    proven_over: int | None = None
    """With unequal weights: how many of the likeliest answers the proof covers."""

    def rows(self) -> list[Row]:
        places = enumerate(rows_of(self.openers), 1)
        return [{"place": at, **row, "proven": at <= self.proven_top} for at, row in places]


@dataclass(frozen=True)
class OpenerRanks(Brief):
    """An opener's places among all the allowed words, counted from 1. Equals share a place."""

    entropy: int
    largest_cell: int
    cells: int
    among: int
    expected_guesses: int | None = None
    """Its row in the ranking of the `searched` openers of the opening book, if there is a book."""
    searched: int = 0
    proven: bool = False
    """That row is its place among all the openers, searched or not."""


@dataclass(frozen=True)
class OpenerReport(Tabular):
    """How good one opener is."""

    opener: Suggestion
    cells: tuple[Branch, ...] = field(repr=False)
    """Largest first."""
    ranks: OpenerRanks | None = None
    """None in a report that is still being made, like the fields below."""
    best: Suggestion | None = None
    """The best opener known."""
    cost: float | None = None
    """The guesses a game that it gives away against the best; below 0 if it risks more losses."""

    def rows(self) -> list[Row]:
        return [{"opener": self.opener.word, **cell.row()} for cell in self.cells]

    def _rows_to_draw(self) -> list[Row]:
        return [cell.row_to_draw(self.opener.word) for cell in self.cells]


def measuring_openers(game: Game) -> Work[Measures]:
    """The measures of every allowed word. The game keeps them."""
    if "openers" not in game.cache:
        game.cache["openers"] = yield from measure_all(game.start())
    measures: Measures = game.cache["openers"]
    return measures


def rank_openers(
    game: Game,
    strategy: StrategyLike = optimal,
    top: int = 10,
    *,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Records[Suggestion]:
    """The best first guesses. Past those that `optimal` has searched, entropy ranks the rest."""
    return Records(finish(ranking_openers(game, strategy, top, Workers(jobs, executor))).openers)


def prove_openers(
    game: Game,
    strategy: Optimal = optimal,
    top: int = 10,
    *,
    checkpoint: str | Path | None = None,
    memory: int | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
) -> OpenerRanking:
    """Prove the first `top` places. With a checkpoint file, a stopped proof goes on from there.

    `memory` is the megabytes that each job may use for its tables. More can be far quicker.
    """
    if not isinstance(strategy, Optimal):
        raise InputError("Only optimal play proves anything. Give serai.Optimal(), or no strategy.")
    return finish(proving_openers(game, strategy, top, Workers(jobs, executor), checkpoint, memory))


def ranking_openers(
    game: Game, strategy: StrategyLike = optimal, top: int = 10, workers: Workers = ONE_CORE
) -> Work[OpenerRanking]:
    """`rank_openers`, with progress."""
    game.check_one_word("A ranking of openers")
    start = game.start()
    if not isinstance(strategy, Optimal):
        return OpenerRanking(
            (
                yield from without_partial_results(as_strategy(strategy).advise(start, top))
            ).suggestions
        )
    if strategy.prove:
        return (yield from proving_openers(game, strategy, top, workers))
    searched = yield from _searching_openers(game, strategy, top)
    ranked = searched.openers
    if len(ranked) == top:
        return searched
    measures = yield from without_partial_results(measuring_openers(game))
    pool = start.familiar_ids if strategy.familiar else start.guess_ids
    rest = np.setdiff1d(pool, [game.ids[guess.word] for guess in ranked], assume_unique=True)
    order = np.argsort(-measures.entropy[rest].round(9), kind="stable")
    unsearched = describe_all(start, rest[order[: top - len(ranked)]])
    return replace(searched, openers=(*ranked, *unsearched))


def proving_openers(
    game: Game,
    judge: Optimal = optimal,
    top: int = 10,
    workers: Workers = ONE_CORE,
    checkpoint: str | Path | None = None,
    memory: int | None = None,
) -> Work[OpenerRanking]:
    """`prove_openers`, with progress that counts openers and carries the best so far."""
    game.check_one_word("A proof of openers")
    if memory is not None and memory << 20 < MEMORY:
        raise InputError(f"{memory} MB is too little for a proof. Give {MEMORY >> 20} or more.")
    search = OpenerSearch(game, judge, memory << 20 if memory else MEMORY)
    proof = OpenerProof(search, checkpoint)
    best = estimated = yield from _searching_openers(game, replace(judge, prove=False), top)
    if book.proven_top(game, judge.familiar, judge.loss_price) >= top:
        return estimated
    words = yield from without_partial_results(
        search.by_promise(), Progress("Ordering openers", best=best)
    )
    cost, valued = partial(book.opener_cost, game, loss_price=judge.loss_price), 0
    for done in proof.settle(words, top, workers):
        if search.scope.covers_all and len(proof.findings.values) > valued * 1.1:
            valued = len(proof.findings.values)
            known = {one.word: one for one in (*estimated.openers, *proof.valued(words))}
            best = replace(best, openers=book.in_order(game, known.values(), cost)[:top])
        yield Progress(f"Proving the top {min(top, len(words)):,}", done, len(words), best)
    ranked = proof.valued(words)[:top]
    if not search.scope.covers_all:
        winners, ranked = [opener.word for opener in ranked], ()
        for figures in workers.spread(OpenerSearch.figures, search, winners):
            ranked += (figures.result,) if figures else ()
            yield Progress("Valuing the best openers", len(ranked), len(winners), best)
        # The unlikely words may change the order, and the proof speaks only of places that hold.
        ranked = book.in_order(game, ranked, cost)
        proven = sum(takewhile(bool, map(eq, winners, (opener.word for opener in ranked))))
        return OpenerRanking(ranked, proven, search.scope.proven_over)
    return OpenerRanking(ranked, len(ranked), search.scope.proven_over)


def _searching_openers(game: Game, judge: Optimal, top: int) -> Work[OpenerRanking]:
    """Up to `top` openers from the book; without one, a few from a short search."""
    check_request(game.start(), top)
    if booked := book.openers(game, judge.familiar, judge.loss_price):
        proven = book.proven_top(game, judge.familiar, judge.loss_price)
        return OpenerRanking(booked[:top], min(proven, top))
    advice = yield from without_partial_results(judge.advise(game.start(), min(top, SEARCHED)))
    over = advice.proven_over if advice.proven else None
    return OpenerRanking(advice.suggestions, int(advice.proven), over)


def judge_opener(game: Game, word: str, strategy: Optimal = optimal) -> OpenerReport:
    """One opener's ranks, its cells, and its cost against the best under optimal play."""
    return finish(judging_opener(game, word, strategy))


def judging_opener(game: Game, word: str, judge: Optimal = optimal) -> Work[OpenerReport]:
    """`judge_opener`, with progress that carries the report: its cells, its ranks, its cost."""
    game.check_one_word("A report on an opener")
    start, price = game.start(), judge.loss_price
    opener = describe(start, word)
    cells = [Branch.of(start, after) for after in start.split(opener.word).values()]
    report = OpenerReport(opener, tuple(sorted(cells, key=lambda cell: -cell.size)))
    yield Progress("Measuring guesses", best=report)
    ranks = _ranks(opener, (yield from without_partial_results(measuring_openers(game))))
    yield Progress("Searching", best=replace(report, ranks=ranks))
    opener = yield from without_partial_results(judge.assess(start, opener.word))
    (best,) = (
        yield from without_partial_results(_searching_openers(game, replace(judge, prove=False), 1))
    ).openers
    cost_of = partial(book.opener_cost, game, loss_price=price)
    booked = book.openers(game, judge.familiar, price)
    rows = [one.word for one in booked]
    is_better = (
        opener.word in game.ids and opener.word not in rows and cost_of(opener) < cost_of(best)
    )
    if is_better or best.word == opener.word:
        best = opener
    if opener.word in rows:
        place = 1 + rows.index(opener.word)
        proven = place <= book.proven_top(game, judge.familiar, price)
        ranks = replace(ranks, expected_guesses=place, searched=len(rows), proven=proven)
    elif booked:
        place = 1 + sum(cost_of(rival) <= cost_of(opener) for rival in booked)
        ranks = replace(ranks, expected_guesses=place, searched=len(rows) + 1)
    cost = (opener.expected_guesses or 0) - (best.expected_guesses or 0)
    return replace(report, opener=opener, ranks=ranks, best=best, cost=cost)


def second_guesses(
    game: Game,
    opener: str,
    strategy: StrategyLike = optimal,
    *,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Fork:
    """An opener's sheet: what to play after each of its clues."""
    return finish(listing_replies(game, opener, strategy, Workers(jobs, executor)))


def listing_replies(
    game: Game, word: str, strategy: StrategyLike = optimal, workers: Workers = ONE_CORE
) -> Work[Fork]:
    """`second_guesses`, with progress. They come from the opening book, where that has them."""
    opener, booked = game.word(word), {}
    if isinstance(strategy, Optimal) and not strategy.prove:
        booked = book.replies(game, opener, strategy.familiar, strategy.loss_price)
    return forking(game.start(), strategy, [opener], booked, workers)


def _ranks(opener: Suggestion, all_words: Measures) -> OpenerRanks:
    def place(is_better: NDArray[Any]) -> int:
        return 1 + int(is_better.sum())

    return OpenerRanks(
        entropy=place(all_words.entropy > opener.entropy + TIE),
        largest_cell=place(all_words.largest_cell < opener.largest_cell),
        cells=place(all_words.cells > opener.cells),
        among=len(all_words.ids),
    )
