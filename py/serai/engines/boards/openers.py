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
    """Best first, as measured on the nearest number of boards. Empty for a game that has none."""
    if "boards.openers" not in game.cache:
        book = json.loads(data_path(FILE).read_bytes())
        game.cache["boards.openers"] = (
            book["waste"] if book["made_for"] == fingerprint(game) else {}
        )
    measured: dict[str, dict[Word, float]] = game.cache["boards.openers"]
    nearest = min(measured, key=lambda boards: abs(log(int(boards) / count)), default=None)
    return measured[nearest] if nearest else {}
