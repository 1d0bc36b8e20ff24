"""A file of games that hide several words: one game's answers on each line, between commas."""

import re
from pathlib import Path

from serai.errors import InputError
from serai.variants import Answers, Variant
from serai.words.text import decode_text, read_bytes

_SEPARATORS = re.compile(r"""[\s,;"']+""")


def load_targets(start: Variant, path: str | Path) -> list[Answers]:
    """The games of a file, in its order. Blank lines and those that start with # are skipped."""
    games = []
    for number, line in enumerate(decode_text(read_bytes(path)).split("\n"), 1):
        words = [word for word in _SEPARATORS.split(line) if word]
        if words and not words[0].startswith("#"):
            try:
                games.append(start.hidden(words))
            except InputError as error:
                raise InputError(f"{path}, line {number}: {error}") from None
    return games
