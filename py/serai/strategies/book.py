"""The opening book: first moves that take too long to search for, and the replies to their clues.

`python build.py data book` writes the files in data/book. Each is tied to the words, weights and
rules that it was searched with, so a changed list can never be given another list's figures.
"""

import json
import zlib
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from serai.clues import Clue, Word
from serai.game import Advice, Game, Position, Suggestion
from serai.resources import data_path
from serai.strategies.common import advice_for
from serai.strategies.measures import describe_all

GAMES = ("original", "nyt")


@dataclass(frozen=True)
class _Book:
    """One file's contents. Unless `current`, the game's weights have moved on since."""

    contents: dict[str, Any]
    current: bool

    def chapter(self, familiar: bool) -> dict[str, Any]:
        chapter: dict[str, Any] = self.contents["familiar" if familiar else "all"]
        return chapter


def file_name(name: str, hard: bool) -> str:
    """Where in data/ a game's book is."""
    return f"book/{name}{'-hard' * hard}.json"


def fingerprint(game: Game) -> dict[str, Any]:
    """All that a book's figures depend on."""
    parts = {
        "words": "".join(game.words).encode(),
        "familiar": game.familiar.tobytes(),
        "weights": game.weights.astype("<f8").tobytes(),
    }
    hashes = {name: f"{zlib.crc32(part):08x}" for name, part in parts.items()}
    return {"max_guesses": game.max_guesses, **hashes}


def openers(game: Game, familiar: bool = False) -> tuple[Suggestion, ...]:
    """The booked openers, best first; none if no book fits the game."""
    book = _book(game)
    return () if book is None else _suggest(game, book, book.chapter(familiar)["openers"])


def opener(position: Position, word: Word, familiar: bool = False) -> Suggestion | None:
    """One booked opener, if this is the start of a game."""
    book = None if position.turns else _book(position.game)
    if book is None or word not in (values := book.chapter(familiar)["openers"]):
        return None
    return _suggest(position.game, book, {word: values[word]})[0]


def openers_with_replies(game: Game, familiar: bool = False) -> tuple[Word, ...]:
    """The openers whose second moves are booked too."""
    book = _book(game)
    return () if book is None else tuple(book.chapter(familiar)["replies"])


def replies(game: Game, opener: Word, familiar: bool = False) -> dict[Clue, Word]:
    """The second move after each clue of an opener, if they are booked."""
    book = _book(game)
    turns = "" if book is None else book.chapter(familiar)["replies"].get(opener, "")
    return dict(turn.split(":") for turn in turns.split())


def advice(position: Position, top: int, familiar: bool) -> Advice | None:
    """The booked advice, if this is the start of a game that has a book."""
    game = position.game
    book = None if position.turns else _book(game)
    if book is None:
        return None
    free = openers(game)
    ranked = free
    if familiar:
        booked = openers(game, familiar)
        ranked = tuple(guess for guess in booked if game.familiar[game.ids[guess.word]])
    is_beaten = ranked[0].word != free[0].word
    return replace(
        advice_for(position, ranked[:top]),
        proven=book.current and book.contents["proven"] and not is_beaten,
        proven_over=book.contents["over"] if book.current else None,
        best_of_all=free[0] if is_beaten else None,
        best_candidate=next(guess for guess in ranked if guess.word in position.likely),
    )


def _suggest(game: Game, book: _Book, values: dict[Word, Any]) -> tuple[Suggestion, ...]:
    ids = np.array([game.ids[word] for word in values], np.intp)
    return tuple(
        replace(measured, **{**value, "exact": value["exact"] and book.current})
        for measured, value in zip(describe_all(game.start(), ids), values.values(), strict=True)
    )


def _book(game: Game) -> _Book | None:
    if "book" not in game.cache:
        game.cache["book"] = _find(game)
    book: _Book | None = game.cache["book"]
    return book


def _find(game: Game) -> _Book | None:
    mine = fingerprint(game)
    for name in () if game.strict else GAMES:
        contents = json.loads(data_path(file_name(name, game.hard)).read_bytes())
        changed = {part for part in mine if mine[part] != contents["made_for"][part]}
        # The NYT's weights move with every answer, but too little to change the best openers.
        if not changed or (changed == {"weights"} and game.name == name == "nyt"):
            return _Book(contents, current=not changed)
    return None
