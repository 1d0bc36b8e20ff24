"""Bringing a game in: reading a screenshot or text, and checking the rows as they are corrected."""

import datetime
from dataclasses import dataclass, replace

import numpy as np

from serai.bridge import route
from serai.bridge.session import GameSpec, Session
from serai.clues import Turn
from serai.coach.proofread import Remark, proofread
from serai.nyt import puzzle_date, puzzle_number
from serai.readers import Reading, read_text
from serai.readers.screenshot import read_screenshot
from serai.readers.screenshot.turns import NO_FIT
from serai.variants import Game
from serai.variants.catalogue import GAMES
from serai.words.text import decode


@dataclass(frozen=True)
class Screenshot:
    """A picture that the browser has decoded: four bytes a pixel, row by row."""

    game: GameSpec
    pixels: bytes
    width: int
    height: int


@dataclass(frozen=True)
class PastedText:
    game: GameSpec
    data: bytes


@dataclass(frozen=True)
class GameRead:
    """`date` is the day of the puzzle that the text names."""

    reading: Reading
    date: datetime.date | None


@dataclass(frozen=True)
class DraftRow:
    """A row whose word may be unfinished."""

    guess: str
    clue: str


@dataclass(frozen=True)
class Draft:
    game: GameSpec
    boards: tuple[tuple[DraftRow, ...], ...]


@dataclass(frozen=True)
class TextFile:
    data: bytes


@route
def decoded(session: Session, request: TextFile) -> str:
    """The text of a file whose size the page has checked."""
    return decode(request.data, limit=len(request.data))[0]


@route
def screenshot(session: Session, request: Screenshot) -> GameRead:
    game = session.game(request.game)
    pixels = np.frombuffer(request.pixels, np.uint8).reshape(request.height, request.width, 4)
    reading = read_screenshot(pixels, game.words)
    # `check` says this more exactly, and stops once the player has corrected it.
    notes = tuple(note for note in reading.notes if not note.endswith(NO_FIT))
    return _for_game(replace(reading, notes=notes), game, request.game)


@route
def text(session: Session, request: PastedText) -> GameRead:
    game = session.game(request.game)
    reading = read_text(request.data, game.length, alphabet=game.alphabet)
    if request.game.name not in GAMES:  # The player chose a list of their own for this game.
        reading = replace(reading, game=None)
    return _for_game(reading, game, request.game)


@route
def check(session: Session, request: Draft) -> tuple[tuple[Remark, ...], ...]:
    """What looks wrong on each board."""
    game = session.game(request.game)
    boards = ([Turn(row.guess, row.clue) for row in rows] for rows in request.boards)
    return tuple(proofread(game, turns) for turns in boards)


def _for_game(reading: Reading, game: Game, spec: GameSpec) -> GameRead:
    reading.check_length(None if reading.game else game.length)
    # Somewhere it is already tomorrow. A later number than that is another game's.
    latest = puzzle_number(spec.date or datetime.date.today()) + 1
    number = reading.number
    return GameRead(reading, None if number is None or number > latest else puzzle_date(number))
