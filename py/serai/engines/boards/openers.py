"""The openers that `python build.py data boards` measured, with the guesses that each wastes."""

import json
import zlib
from math import log

from serai.clues import Word
from serai.core import Rules
from serai.resources import data_path

FILE = "boards/openers.json"


def fingerprint(game: Rules) -> str:
    """A checksum of all that the measurements depend on: the words and their weights."""
    parts = "".join(game.words).encode() + game.weights.astype("<f8").tobytes()
    return f"{zlib.crc32(parts):08x}"


def openers(game: Rules, count: int) -> dict[Word, float]:
    """How many more guesses each wastes than the first, on the nearest number of boards.

    They were measured in `original`, and serve `everyday` too. Other games have none.
    """
    if "boards.openers" not in game.cache:
        book = json.loads(data_path(FILE).read_bytes())
        fits = game.name == "everyday" or book["made_for"] == fingerprint(game)
        game.cache["boards.openers"] = book["waste"] if fits else {}
    measured: dict[str, dict[Word, float]] = game.cache["boards.openers"]
    nearest = min(measured, key=lambda boards: abs(log(int(boards) / count)), default=None)
    waste = measured[nearest] if nearest else {}
    return {word: own - min(waste.values()) for word, own in waste.items()}
