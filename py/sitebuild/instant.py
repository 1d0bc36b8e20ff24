"""The first two moves as plain look-ups, which the page shows before Python has loaded."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from serai import Advice, Game, Suggestion
from serai.bridge.codec import encode
from serai.bridge.solve import AdviseRequest, for_page
from serai.clues import Clue, Word
from serai.core.offensive import is_offensive
from serai.engines import book
from serai.nyt import History


def write(folder: Path) -> None:
    """Write openers.json, which is part of the shell, and a file of replies for each chapter."""
    (folder / "replies").mkdir(exist_ok=True)
    openers = {}
    for name, game, familiar in chapters():
        if advice := opening_advice(game, familiar):
            openers[name] = json.loads(encode(advice), parse_float=_rounded)
        _save(folder / "replies" / f"{name}.json", replies(game, familiar))
    _save(folder / "openers.json", openers)


def chapters() -> Iterator[tuple[str, Game, bool]]:
    """Each booked game, with and without unfamiliar words, by the page's name for it."""
    for name in book.GAMES:
        # A fixed day, so that a build tomorrow gives the same files.
        easy = Game.named(name, date=History.shipped().known_to)
        for game, familiar in product((easy, easy.replace(hard=True)), (False, True)):
            yield name + "-hard" * game.hard + "-familiar" * familiar, game, familiar


def opening_advice(game: Game, familiar: bool) -> Advice | None:
    advice = book.advice(game.start(), AdviseRequest.top, familiar)
    return advice and for_page(game, advice if game.equal_weights else _for_any_day(advice))


def _for_any_day(advice: Advice) -> Advice:
    """Weights differ with the day and the player's past answers, so this can claim nothing."""

    def estimate(guess: Suggestion) -> Suggestion:
        return replace(guess, exact=False)

    return replace(
        advice,
        suggestions=tuple(map(estimate, advice.suggestions)),
        best_of_all=advice.best_of_all and estimate(advice.best_of_all),
        best_candidate=advice.best_candidate and estimate(advice.best_candidate),
        proven=False,
        proven_over=None,
        settled=False,
    )


def replies(game: Game, familiar: bool) -> dict[Word, dict[Clue, Word]]:
    openers = book.openers_with_replies(game, familiar)
    return {word: _inoffensive(game, book.replies(game, word, familiar)) for word in openers}


def _inoffensive(game: Game, replies: dict[Clue, Word]) -> dict[Clue, Word]:
    return {clue: word for clue, word in replies.items() if not is_offensive(game, word)}


def _rounded(number: str) -> float:
    return round(float(number), 6)


def _save(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, separators=(",", ":")), encoding="utf-8")
