"""The words and the numbers on a row of a word list."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from serai.words.forms import Row

NUMBER = re.compile(r"[-+−]?[.,]?\d++(?:[.,'’_]\d++|\s\d{3}\b)*(?:[eE][-+]?\d+)?\s?%?(?![^\W\d])")

_TOKEN = re.compile(rf"(?P<number>{NUMBER.pattern})|[^\s,;|:=、，؛،]+")
_PUNCTUATION = "\"'`“”‘’«»[](){}*•-–—.!?\u200b\u200e\u200f\u2060"
_LABEL = re.compile(
    r"\(?\d+(?:\)|\.(?!\d))\s*(?=[^\W\d])|#\d+[.:)]?\s+"
    r"|(?i:(?:- )?(?:words?|answers?|guesses|solutions?) ?[:=] ?(?=[^\W\d]+$))"
)


class Line(NamedTuple):
    """A row's words, as they were typed, and its numbers."""

    row: Row
    words: list[str]
    numbers: list[str]


def scan(row: Row) -> Line:
    line = Line(row, [], [])
    for cell in row.cells:
        if cell.isalpha():
            line.words.append(cell)
            continue
        for token, is_number in tokens(cell):
            (line.numbers if is_number else line.words).append(token)
    return line


def tokens(cell: str) -> Iterator[tuple[str, bool]]:
    """Each word or number, and whether it is a number. Bullets, quotes, `1.` and `words:` go."""
    label = _LABEL.match(cell)
    for token in _TOKEN.finditer(cell, label.end() if label else 0):
        if token["number"]:
            yield token["number"].strip(), True
        elif word := token[0].strip(_PUNCTUATION):
            yield word, bool(NUMBER.fullmatch(word))


def same_length(words: Sequence[str]) -> bool:
    return len({len(word) for word in words}) == 1
