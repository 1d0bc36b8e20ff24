"""The first two moves as plain look-ups, which the page shows before Python has loaded."""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from serai import Game
from serai.clues import Clue, Word
from serai.core.offensive import inoffensive, is_offensive
from serai.engines import book
from serai.nyt import REFERENCE_DATE

OPENERS_CONSIDERED = 5


def write(folder: Path) -> None:
    """Write openers.json, which is part of the shell, and a file of replies for each chapter."""
    (folder / "replies").mkdir(exist_ok=True)
    openers = {}
    for name, game, familiar in chapters():
        if advice := book.advice(game.start(), OPENERS_CONSIDERED, familiar):
            openers[name] = inoffensive(game, advice).suggestions[0].word
        _save(folder / "replies" / f"{name}.json", replies(game, familiar))
    _save(folder / "openers.json", openers)


def chapters() -> Iterator[tuple[str, Game, bool]]:
    """Each booked game, with and without unfamiliar words, by the page's name for it."""
    for name in book.GAMES:
        # A fixed day, so that a build tomorrow gives the same files.
        easy = Game.named(name, date=REFERENCE_DATE)
        for game, familiar in product((easy, easy.replace(hard=True)), (False, True)):
            yield name + "-hard" * game.hard + "-familiar" * familiar, game, familiar


def replies(game: Game, familiar: bool) -> dict[Word, dict[Clue, Word]]:
    openers = book.openers_with_replies(game, familiar)
    return {word: _inoffensive(game, book.replies(game, word, familiar)) for word in openers}


def _inoffensive(game: Game, replies: dict[Clue, Word]) -> dict[Clue, Word]:
    return {clue: word for clue, word in replies.items() if not is_offensive(game, word)}


def _save(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, separators=(",", ":")), encoding="utf-8")
