"""Make data/book/: search the first two moves of each booked game, on every core.

With equal weights the best openers are proven, as `serai openers --prove` does it. Otherwise they
are chosen in three rounds: a survey of every word, a narrow search of a shortlist, and a long
search of the finalists.
"""

import json
from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeVar

from serai import Game, Optimal, Suggestion
from serai.analysis.opener_proof import OpenerProof, OpenerSearch
from serai.cli.progress import run
from serai.clues import Word
from serai.jobs import Task, Workers, every_core
from serai.nyt.weights import REFERENCE_DATE
from serai.strategies import book
from serai.work import Progress, Work, finish
from sitebuild.data.pypi import DATA
from sitebuild.shell import CACHE

T = TypeVar("T")

PROVEN_PLACES = 100
PROVEN_FAMILIAR_PLACES = 20
SHORTLIST, FINALISTS = 60, 20
SKETCH_WIDTH = 6
FINAL_EFFORT = 2.0
"""Weighing every remote loss can take hours. Past this effort, a value stays an estimate."""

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


def make() -> None:
    for name, price in book.BOOKS:
        for hard in (False, True):
            write_book(Chapter(name, hard, price), Workers(every_core()))


def write_book(chapter: Chapter, workers: Workers) -> None:
    contents = {
        "made_for": book.fingerprint(chapter.game, chapter.loss_price),
        "all": run(searching(chapter, workers)),
        "familiar": run(searching(replace(chapter, familiar=True), workers)),
    }
    path = DATA / book.file_name(chapter.name, chapter.hard, chapter.loss_price)
    path.write_text(json.dumps(contents, indent=1) + "\n", "utf-8", newline="\n")


def searching(chapter: Chapter, workers: Workers) -> Work[Any]:
    """The values of the best openers and of the popular ones, best first, and the replies."""
    game = chapter.game
    words = finish(OpenerSearch(game, chapter.player).by_promise())
    best = yield from (_proving if game.equal_weights else _choosing)(chapter, words, workers)
    others = sorted(set(POPULAR) - {opener.word for opener in best})
    popular = yield from _each(workers, value, chapter, others)
    ranked = book.in_order(game, [*best, *popular.values()], chapter.loss_price)
    first = next(opener.word for opener in ranked if opener.word in words)
    keys = ("exact", "expected_guesses", "win_chance", "total")
    return {
        "proven_top": len(best) if game.equal_weights else 0,
        "openers": {one.word: {key: getattr(one, key) for key in keys} for one in ranked},
        "replies": (yield from _each(workers, replies, chapter, [first, *MOST_POPULAR])),
    }


def sketch(chapter: Chapter, word: Word) -> Work[Suggestion]:
    """An opener's value under a narrow search."""
    return replace(chapter.player, width=SKETCH_WIDTH).value(chapter.game.start(), word)


def value(chapter: Chapter, word: Word) -> Work[Suggestion]:
    """An opener's value under a long search: with equal weights, a full one."""
    judge = replace(chapter.player, prove=chapter.game.equal_weights, effort=FINAL_EFFORT)
    return judge.value(chapter.game.start(), word)


def replies(chapter: Chapter, word: Word) -> Generator[object, None, str]:
    """The default advice after each clue of an opener, as `CLUE:word CLUE:word ...`."""
    found = []
    for clue, cell in chapter.game.start().split(word).items():
        if not cell.won:
            advice = yield from chapter.player.advise(cell, 1)
            found.append(f"{clue}:{advice.suggestions[0].word}")
    return " ".join(found)


def _proving(
    chapter: Chapter, words: list[Word], workers: Workers
) -> Generator[Progress[Any], None, tuple[Suggestion, ...]]:
    """The proven best openers. A build that was stopped goes on from its checkpoint."""
    checkpoint = CACHE / "book" / f"{chapter}.jsonl"
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    proof = OpenerProof(chapter.game, chapter.player, checkpoint)
    top = PROVEN_FAMILIAR_PLACES if chapter.familiar else PROVEN_PLACES
    for done in proof.settle(words, top, workers):
        yield Progress(f"{chapter}: proof", done, len(words))
    return proof.valued(words)[: proof.proven_top(words)]


def _choosing(
    chapter: Chapter, words: list[Word], workers: Workers
) -> Generator[Progress[Any], None, tuple[Suggestion, ...]]:
    sketches = yield from _each(workers, sketch, chapter, words[:SHORTLIST])
    finalists = book.in_order(chapter.game, sketches.values(), chapter.loss_price)[:FINALISTS]
    values = yield from _each(workers, value, chapter, [opener.word for opener in finalists])
    return tuple(values.values())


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
