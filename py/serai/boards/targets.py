"""A file of games for several boards: one game's answers on each line, between commas."""

import re
from pathlib import Path

from serai.boards.playing import Answers, checked_answers
from serai.boards.position import Boards
from serai.errors import InputError
from serai.words.text import decode_text, read_bytes

_SEPARATORS = re.compile(r"""[\s,;"']+""")


def load_targets(start: Boards, path: str | Path) -> list[Answers]:
    """The games of a file, in its order. Blank lines and those that start with # are skipped."""
    games = []
    for number, line in enumerate(decode_text(read_bytes(path)).split("\n"), 1):
        words = [word for word in _SEPARATORS.split(line) if word]
        if words and not words[0].startswith("#"):
            try:
                games.append(checked_answers(start, words))
            except InputError as error:
                raise InputError(f"{path}, line {number}: {error}") from None
    return games
