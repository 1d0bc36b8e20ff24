"""Make data/book/: search the first two moves of each booked game, on every core.

With equal weights the best openers are proven, as `serai openers --prove` does it. Otherwise the
most promising are estimated, as any opener is. A run that was stopped goes on from its checkpoints.
"""

import json
import zlib
from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from functools import cache, partial
from math import inf
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from serai import Game, History, Optimal, Suggestion
from serai.cli.progress import run
from serai.clues import Word
from serai.core.hard_mode import Rule
from serai.engines import book
from serai.engines.exact import Exact
from serai.engines.measures import describe
from serai.files import replace_file
from serai.jobs import Task, Workers, every_core
from serai.lab.opener_proof import OpenerProof, OpenerSearch
from serai.nyt.weights import REFERENCE_DATE
from serai.work import Progress, Work, finish
from sitebuild.data.pypi import DATA
from sitebuild.shell import CACHE

T = TypeVar("T")
Contents = dict[str, Any]
"""A chapter, as data/book/README.md describes it."""


class Depth(NamedTuple):
    """How many of the `promising` openers get exact values, and how many places are `proven`."""

    valued: int
    promising: int
    proven: int


DEPTHS = {
    "original": Depth(105, 105, 105),
    "original-hard": Depth(100, 1_400, 10),
}
USUAL_DEPTH = Depth(10, 40, 1)
ESTIMATED, ESTIMATED_IN_A_PACK = 24, 8
"""With unequal weights, so many of the most promising openers are estimated."""
VALUED_UNPROVEN = 5
REPRICED = 10
"""A book at another price of a loss estimates so many of the usual book's again."""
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
    """A book's game at one price of a loss, played with all words or with familiar ones."""

    name: str
    rule: Rule
    loss_price: float | None = None
    familiar: bool = False

    def __str__(self) -> str:
        return self.file.stem + "-familiar" * self.familiar

    @property
    def file(self) -> Path:
        return DATA / book.file_name(self.name, self.rule, self.loss_price)

    @property
    def game(self) -> Game:
        return _game(self.name, self.rule)

    @property
    def player(self) -> Optimal:
        return Optimal(self.familiar, loss_price=self.loss_price)

    @property
    def made_for(self) -> dict[str, Any]:
        return book.fingerprint(self.game, self.loss_price)

    def checkpoint(self, suffix: str) -> Path:
        """A file for work in progress, which no other words or weights would share."""
        (CACHE / "book").mkdir(parents=True, exist_ok=True)
        return CACHE / "book" / f"{self}-{zlib.crc32(repr(self.made_for).encode()):08x}{suffix}"


def books() -> list[Chapter]:
    """The first chapter of each book."""
    rules: tuple[Rule, ...] = ("normal", "hard")
    usual = [Chapter(name, rule, price) for name, price in book.BOOKS for rule in rules]
    return usual + [Chapter(name, "strict") for name in book.GAMES]


def make() -> None:
    write_books(books(), Workers(every_core()))


def write_books(firsts: Iterable[Chapter], workers: Workers) -> None:
    finished = []
    for first in firsts:
        contents = {"made_for": first.made_for}
        familiar = first if first.game.familiar.all() else replace(first, familiar=True)
        for key, chapter in (("all", first), ("familiar", familiar)):
            finished.append(checkpoint := chapter.checkpoint(".json"))
            if not checkpoint.exists():
                replace_file(checkpoint, json.dumps(run(searching(chapter, workers))).encode())
            contents[key] = json.loads(checkpoint.read_bytes())
            print(chapter, *list(contents[key]["openers"])[:5], flush=True)
        replace_file(first.file, json.dumps(contents, indent=1).encode() + b"\n")
    for checkpoint in finished:  # The next run may have another search.
        checkpoint.unlink(missing_ok=True)


def searching(chapter: Chapter, workers: Workers) -> Work[Contents]:
    """The figures of the best openers and of the popular ones, best first, and the replies."""
    game, search = chapter.game, OpenerSearch(chapter.game, chapter.player, PROOF_MEMORY)
    words, proven_top = finish(search.by_promise()), 0
    valued: dict[Word, Suggestion] = {}
    if chapter.loss_price is not None:
        wanted = _shipped_words(replace(chapter, loss_price=None))[:REPRICED]
    elif game.is_pack:
        likely = {*game.start().likely}
        wanted = [*words[:ESTIMATED_IN_A_PACK], next(word for word in words if word in likely)]
    elif game.name in book.UNPROVEN:
        wanted = words[:VALUED_UNPROVEN]
    elif game.equal_weights:
        valued, proven_top = yield from _proving(chapter, search, words, workers)
        best = list(valued)[: DEPTHS.get(str(chapter), USUAL_DEPTH).valued]
        wanted = best if game.strict else [*best, *POPULAR]  # Lost games take long to value.
    else:
        wanted = [*words[:ESTIMATED], *POPULAR]
    valued |= yield from _each(workers, value, chapter, (w for w in wanted if w not in valued))
    cost = partial(book.opener_cost, game, loss_price=chapter.loss_price)
    ranked = book.in_order(game, map(valued.__getitem__, {*wanted}), cost)
    second_moves: dict[Word, str] = {}
    if chapter.name in book.GAMES and chapter.loss_price is None and not game.strict:
        first = next(opener.word for opener in ranked if opener.word in words)
        second_moves = yield from _each(workers, replies, chapter, [first, *MOST_POPULAR])
    keys = ("exact", "expected_guesses", "win_chance", "total")
    figures = {one.word: {key: getattr(one, key) for key in keys} for one in ranked}
    return {"proven_top": proven_top, "openers": figures, "replies": second_moves}


def value(chapter: Chapter, word: Word) -> Work[Suggestion]:
    """An opener's exact value with equal weights, and otherwise its estimate."""
    engine = Exact(chapter.game.start(), replace(chapter.player, prove=True))
    if chapter.game.equal_weights:
        return engine.value(word)
    return engine.estimate(word) if chapter.game.is_pack else engine.estimate(word, inf)


def replies(chapter: Chapter, word: Word) -> Generator[object, None, str]:
    """The default advice after each clue of an opener, as `CLUE:word CLUE:word ...`."""
    found, player = [], replace(chapter.player, compare=False)
    for clue, cell in chapter.game.start().split(word).items():
        if not cell.won:
            advice = yield from player.advise(cell, 1)
            found.append(f"{clue}:{advice.suggestions[0].word}")
    return " ".join(found)


def _proving(
    chapter: Chapter, search: OpenerSearch, words: list[Word], workers: Workers
) -> Generator[Progress[Any], None, tuple[dict[Word, Suggestion], int]]:
    """The openers that a proof valued, best first, and how many places it proved.

    Exact values are the same whatever search finds them, so a book's proof stands while its game
    does. Delete the book's file to prove it again.
    """
    depth, start = DEPTHS.get(str(chapter), USUAL_DEPTH), chapter.game.start()
    if (old := _shipped(chapter)) and old["proven_top"] >= depth.proven:
        openers = old["openers"].items()
        return {w: replace(describe(start, w), **own) for w, own in openers}, depth.proven
    proof = OpenerProof(search, chapter.checkpoint(".jsonl"))
    for among, top in ((words[: depth.promising], depth.valued), (words, depth.proven)):
        for done in proof.settle(among, top, workers) if top else ():
            yield Progress(f"{chapter}: the best {top}", done, len(among))
    valued = {opener.word: opener for opener in proof.valued(words)}
    return valued, min(depth.proven, proof.proven_top(words))


def _shipped(chapter: Chapter) -> Contents | None:
    """The chapter in data/book, if its figures are those of today's game."""
    if not chapter.file.exists():
        return None
    contents = json.loads(chapter.file.read_bytes())
    changed = {key for key, own in chapter.made_for.items() if contents["made_for"][key] != own}
    if changed - (set() if chapter.familiar else {"familiar"}):
        return None
    found: Contents = contents["familiar" if chapter.familiar else "all"]
    return found


def _shipped_words(chapter: Chapter) -> list[Word]:
    contents = _shipped(chapter)
    assert contents, f"{chapter} is made first."
    return list(contents["openers"])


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
def _game(name: str, rule: Rule) -> Game:
    named = partial(Game.named, hard=rule == "hard", strict=rule == "strict", date=REFERENCE_DATE)
    return named("nyt", history=History()) if name == book.NO_HISTORY else named(name)
