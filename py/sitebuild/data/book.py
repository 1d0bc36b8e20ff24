"""Make data/book/: search the first two moves of each booked game, on every core.

Openers are chosen in three rounds: a survey of every word, a narrow search of the shortlist, and
a full search of the finalists. docs/optimal.md says what the result proves.
"""

import json
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from math import inf
from typing import Any, TypeVar

from rich.progress import track

from serai import Game, Optimal, Suggestion
from serai.clues import Word
from serai.nyt.weights import REFERENCE_DATE
from serai.search.effort import EVERY_GUESS, WIDTHS, Meter
from serai.search.memo import BoundedGuess
from serai.search.problem import Problem, Value
from serai.search.solver import Solver
from serai.search.wide import CellByCellSolver, GuessEvaluation
from serai.strategies import book
from serai.strategies.measures import describe
from serai.work import finish
from sitebuild.data.pypi import DATA
from sitebuild.shell import BuildError

T = TypeVar("T")

MAX_CLUES = 20_000_000
"""More than live play can spare, so that one solver holds even the largest cell of an opener."""

WEIGHTED_WORK = 10_000_000
"""In hard mode, weighing every remote loss can take hours. Past this, a value is an estimate."""

MOST_POPULAR = ("adieu", "audio", "stare", "raise", "arise", "house", "crane", "slate", "trace")
"""Openers that people like. Their replies are booked, as are those of the best opener."""
POPULAR = (
    *MOST_POPULAR,
    *("about", "arose", "crate", "great", "heart", "irate", "least"),
    *("roate", "salet", "saute", "soare", "steam", "tears", "train"),
)


@dataclass(frozen=True)
class Chapter:
    """A game, played with all words or with familiar ones."""

    name: str
    hard: bool
    familiar: bool = False

    def __str__(self) -> str:
        return self.name + ", hard" * self.hard + ", familiar" * self.familiar

    @property
    def game(self) -> Game:
        return _game(self.name, self.hard)

    @property
    def problem(self) -> Problem:
        problem = replace(Problem.of(self.game.start()), max_clues=MAX_CLUES)
        return problem.keeping_to(self.game.familiar) if self.familiar else problem

    @property
    def rounds(self) -> tuple[int, int]:
        """How many openers get a narrow search, and how many of them a full one."""
        return (300, 120) if self.name == "original" and not self.familiar else (60, 20)


def make() -> None:
    with ProcessPoolExecutor() as pool:
        for hard in (False, True):
            for name in book.GAMES:
                write_book(pool, Chapter(name, hard))


def write_book(pool: Executor, chapter: Chapter) -> None:
    game = chapter.game
    free = search_chapter(pool, chapter)
    contents = {
        "made_for": book.fingerprint(game),
        "proven": game.equal_weights and prove(pool, chapter, list(free["openers"])),
        "over": None if game.equal_weights else len(chapter.problem.words),
        "all": free,
        "familiar": search_chapter(pool, replace(chapter, familiar=True)),
    }
    path = DATA / book.file_name(chapter.name, chapter.hard)
    path.write_text(json.dumps(contents, indent=1) + "\n", "utf-8", newline="\n")


def search_chapter(pool: Executor, chapter: Chapter) -> dict[str, Any]:
    """The values of the finalists and the popular openers, best first, and the replies."""
    shortlisted, finalists = chapter.rounds
    sketches = _each(pool, sketch, chapter, by_promise(chapter)[:shortlisted])
    words = sorted({*sorted(sketches, key=sketches.__getitem__)[:finalists], *POPULAR})
    values = _each(pool, value, chapter, words)
    ranked = sorted(words, key=lambda word: _rank(chapter, values[word]))
    best = next(word for word in ranked if chapter.game.ids[word] in chapter.problem.guesses)
    keys = ("exact", "expected_guesses", "win_chance", "total")
    return {
        "openers": {word: {key: getattr(values[word], key) for key in keys} for word in ranked},
        "replies": _each(pool, replies, chapter, dict.fromkeys([best, *MOST_POPULAR])),
    }


def by_promise(chapter: Chapter) -> list[Word]:
    """Every opener, the most promising first."""
    search = CellByCellSolver(chapter.problem, Meter())
    return [chapter.game.words[at] for at in search.guesses[finish(search.survey()).order]]


def sketch(chapter: Chapter, word: Word) -> float:
    """An opener's cost under a narrow search.

    In hard mode that often loses a game which a full search saves. With equal weights one such
    loss would outweigh every total, so there only the guesses count.
    """
    found = _search(chapter, word, fully=False)
    return found.cost - chapter.game.equal_weights * chapter.problem.penalty * found.lost


def value(chapter: Chapter, word: Word) -> Suggestion:
    """An opener's value under a full search."""
    measured = describe(chapter.game.start(), word)
    return chapter.problem.valued(measured, _search(chapter, word, fully=True))


def replies(chapter: Chapter, word: Word) -> str:
    """The default advice after each clue of an opener, as `CLUE:word CLUE:word ...`."""
    strategy = Optimal(chapter.familiar)
    return " ".join(
        f"{clue}:{cell.suggest(1, strategy).suggestions[0].word}"
        for clue, cell in chapter.game.start().split(word).items()
        if not cell.won
    )


def prove(pool: Executor, chapter: Chapter, ranked: list[Word]) -> bool:
    """Show that no opener beats the first of those already searched, or stop the build."""
    best = _search(chapter, ranked[0], fully=True)
    others = sorted(set(chapter.game.words) - set(ranked))
    verdicts = _each(pool, beats, chapter, others, ceiling=best.cost)
    if better := [word for word in others if verdicts[word]]:
        raise BuildError(f"{better} beat {ranked[0]}. Lengthen the shortlist in {__name__}.")
    return True


def beats(chapter: Chapter, word: Word, ceiling: float) -> bool:
    """Whether an opener costs less than the ceiling. Bounds alone refute most."""
    solver, leads = _whole_game(chapter)
    if solver.refutes(leads[word], ceiling):
        return False
    return (
        finish(GuessEvaluation(chapter.problem, word, Meter()).improve(ceiling, EVERY_GUESS))
        is not None
    )


def _search(chapter: Chapter, word: Word, *, fully: bool) -> Value:
    meter, limit = Meter(), inf if chapter.game.equal_weights else WEIGHTED_WORK
    trial = GuessEvaluation(chapter.problem, word, meter)
    finish(trial.improve(inf, WIDTHS[1]))
    for _ in trial.improve(inf, EVERY_GUESS) if fully else ():
        if meter.work > limit:
            break
    return trial.value


@cache
def _game(name: str, hard: bool) -> Game:
    return Game.named(name, hard=hard, date=REFERENCE_DATE)


@cache
def _whole_game(chapter: Chapter) -> tuple[Solver, dict[Word, BoundedGuess]]:
    """One solver over all the answers. It takes 600 MB, which live play could not spare."""
    solver = Solver(chapter.problem, Meter())
    floors = finish(solver.survey()).floors.tolist()
    words = [chapter.game.words[at] for at in solver.guesses]
    return solver, dict(zip(words, map(BoundedGuess, range(len(words)), floors), strict=True))


def _rank(chapter: Chapter, opener: Suggestion) -> tuple[float, bool, bool]:
    """The cost, then the usual ties: a candidate, then a familiar word."""
    assert opener.expected_guesses is not None
    assert opener.win_chance is not None
    cost = opener.expected_guesses + chapter.problem.penalty * (1 - opener.win_chance)
    return cost, not opener.is_candidate, not chapter.game.familiar[chapter.game.ids[opener.word]]


def _each(
    pool: Executor, task: Callable[..., T], chapter: Chapter, words: Iterable[Word], **more: float
) -> dict[Word, T]:
    words = list(words)
    results = pool.map(partial(task, chapter, **more), words, chunksize=1 + len(words) // 500)
    return dict(zip(words, track(results, f"{chapter}: {task.__name__}", len(words)), strict=True))
