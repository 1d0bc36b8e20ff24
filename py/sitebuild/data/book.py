"""Make data/book/: search the first two moves of each booked game, on every core.

With equal weights the best openers are proven, as `serai openers --prove` does it. Otherwise they
are chosen in three rounds: a survey of every word, a narrow search of a shortlist, and a long
search of the finalists. A book at another price of a loss values the best of those again.
"""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from functools import cache
from math import inf
from typing import Any, TypeVar

from serai import Game, Optimal, Suggestion
from serai.cli.progress import run
from serai.clues import Word
from serai.engines import book
from serai.engines.claims import Scope
from serai.engines.measures import describe
from serai.engines.search.effort import Meter, Steps
from serai.engines.search.solver import Solver
from serai.jobs import Task, Workers, every_core
from serai.lab.opener_proof import OpenerProof, OpenerSearch
from serai.nyt.weights import REFERENCE_DATE
from serai.work import Progress, Work, finish
from sitebuild.data.book_files import chapter_of, save_book
from sitebuild.shell import CACHE

T = TypeVar("T")
Valued = tuple[float, Suggestion]
"""An opener's cost over the searched words, by which it ranks, and its figures over all."""

PROVEN_PLACES = 100
PROVEN_FAMILIAR_PLACES = 20
SHORTLIST, FINALISTS = 40, 15
REPRICED = 10
SKETCH_WIDTH = 6
WEIGHTED_WORK = 1_500_000
"""Weighing every remote loss can take hours. Past this work, the best way found is booked."""
PROOF_MEMORY = 1200 << 20
"""Room for one table of the whole game."""

MOST_POPULAR = ("adieu", "audio", "stare", "raise", "arise", "house", "crane", "slate", "trace")
"""Openers that people like. Their replies are booked, as are those of the best opener."""
POPULAR = (
    *MOST_POPULAR,
    *("about", "arose", "crate", "great", "heart", "irate", "least"),
    *("roate", "salet", "saute", "soare", "steam", "tears", "train"),
)


@dataclass(frozen=True)
class Chapter:
    """A game at one price of a loss, played with all words or with familiar ones."""

    name: str
    hard: bool
    loss_price: float | None = None
    familiar: bool = False

    def __str__(self) -> str:
        file = book.file_name(self.name, self.hard, self.loss_price)
        return file.removeprefix("book/").removesuffix(".json") + "-familiar" * self.familiar

    @property
    def game(self) -> Game:
        return _game(self.name, self.hard)

    @property
    def player(self) -> Optimal:
        return Optimal(self.familiar, loss_price=self.loss_price)

    @property
    def scope(self) -> Scope:
        return Scope(self.game.start(), self.loss_price, familiar=self.familiar)


def make() -> None:
    for name, price in book.BOOKS:
        for hard in (False, True):
            write_book(Chapter(name, hard, price), Workers(every_core()))


def write_book(chapter: Chapter, workers: Workers) -> None:
    all_words = run(searching(chapter, workers))
    familiar = run(searching(replace(chapter, familiar=True), workers))
    save_book(chapter.game, chapter.loss_price, all_words, familiar)


def searching(chapter: Chapter, workers: Workers) -> Work[Any]:
    """The values of the best openers and of the popular ones, best first, and the replies."""
    if chapter.loss_price is not None:
        usual = book.openers(chapter.game, chapter.familiar)[:REPRICED]
        values = yield from _each(workers, value, chapter, (opener.word for opener in usual))
        return _contents(chapter, values)
    search = OpenerSearch(chapter.game, chapter.player, PROOF_MEMORY)
    words = finish(search.by_promise())
    if chapter.game.equal_weights:
        best, proven_top = yield from _proving(chapter, search, words, workers)
    else:
        sketches = yield from _each(workers, sketch, chapter, words[:SHORTLIST])
        finalists = sorted(sketches, key=sketches.__getitem__)[:FINALISTS]
        best, proven_top = (yield from _each(workers, value, chapter, finalists)), 0
    popular = yield from _each(workers, value, chapter, sorted({*POPULAR} - {*best}))
    contents = _contents(chapter, best | popular)
    first = next(word for word in contents["openers"] if word in words)
    second_moves = yield from _each(workers, replies, chapter, [first, *MOST_POPULAR])
    return contents | {"proven_top": proven_top, "replies": second_moves}


def _contents(chapter: Chapter, values: dict[Word, Valued]) -> dict[str, Any]:
    """A chapter that holds some openers, best first, and nothing else."""
    openers = (opener for _, opener in values.values())
    ranked = book.in_order(chapter.game, openers, lambda opener: values[opener.word][0])
    return chapter_of(ranked)


def sketch(chapter: Chapter, word: Word) -> Steps[float]:
    """An opener's cost under a narrow search."""
    found = yield from Solver(chapter.scope.problem, Meter()).value(word, inf, SKETCH_WIDTH)
    return found.cost if found else inf


def value(chapter: Chapter, word: Word) -> Steps[Valued]:
    """An opener's value under a long search: with equal weights, a full one."""
    scope, meter = chapter.scope, Meter()
    solver, limit = Solver(scope.problem, meter), inf if scope.covers_all else WEIGHTED_WORK
    yield from solver.value(word, inf, SKETCH_WIDTH)
    for _ in solver.value(word):
        if meter.work > limit:
            break
        yield
    found = solver.value_so_far()
    assert found is not None
    return found.cost, scope.valued(describe(scope.position, word), found)


def replies(chapter: Chapter, word: Word) -> Generator[object, None, str]:
    """The default advice after each clue of an opener, as `CLUE:word CLUE:word ...`."""
    found = []
    for clue, cell in chapter.game.start().split(word).items():
        if not cell.won:
            advice = yield from chapter.player.advise(cell, 1)
            found.append(f"{clue}:{advice.suggestions[0].word}")
    return " ".join(found)


def _proving(
    chapter: Chapter, search: OpenerSearch, words: list[Word], workers: Workers
) -> Generator[Progress[Any], None, tuple[dict[Word, Valued], int]]:
    """The openers that the proof valued, and how many places it proved.

    A build that was stopped goes on from its checkpoint.
    """
    checkpoint = CACHE / "book" / f"{chapter}.jsonl"
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    proof = OpenerProof(search, checkpoint)
    top = PROVEN_FAMILIAR_PLACES if chapter.familiar else PROVEN_PLACES
    for done in proof.settle(words, top, workers):
        yield Progress(f"{chapter}: proof", done, len(words))
    costs = proof.findings.values
    valued = {opener.word: (costs[opener.word].cost, opener) for opener in proof.valued(words)}
    return valued, proof.proven_top(words)


def _each(
    workers: Workers, task: Task[Chapter, Word, T], chapter: Chapter, words: Iterable[Word]
) -> Generator[Progress[Any], None, dict[Word, T]]:
    words = list(dict.fromkeys(words))
    results: dict[Word, T] = {}
    for done in workers.spread(task, chapter, words):
        if done:
            results[done.item] = done.result
        yield Progress(f"{chapter}: {task.__name__}", len(results), len(words))
    return results


@cache
def _game(name: str, hard: bool) -> Game:
    return Game.named(name, hard=hard, date=REFERENCE_DATE)
