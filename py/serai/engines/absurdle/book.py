"""For each word, the best four-guess win that ends on it, from `python build.py data absurdle`.

Only a search of every opener shows that a word has none. That takes minutes, but one such search
serves all the words.
"""

import json
import zlib

from serai.clues import Word
from serai.core import Position, Rules
from serai.core.offensive import offensive_flags
from serai.engines.absurdle.host import Line
from serai.resources import data_path

FILE = "absurdle/book.json"
GUESSES = 4
"""The length of the book's lines. No win is shorter."""


def fingerprint(game: Rules) -> str:
    """A checksum of the words, and of which are answers, familiar or offensive."""
    flags = (game.weights > 0, Position.first(game).familiar, offensive_flags(game))
    data = b"".join([" ".join(game.words).encode(), *(each.tobytes() for each in flags)])
    return f"{zlib.crc32(data):08x}"


def booked_line(position: Position, target: Word) -> Line | None:
    """The line with the fewest offensive words, and then the fewest obscure ones.

    It is empty if no four guesses end on the target, and None if the book can't say.
    """
    game = position.game
    if position.turns or game.clue_rule:
        return None
    book = json.loads(data_path(FILE).read_bytes())
    if book["made_for"] != fingerprint(game):
        return None
    guesses = book["lines"][game.rule].get(target)
    return (*guesses.split(), target) if guesses else ()
