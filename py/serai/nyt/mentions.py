"""What one row of a file of past answers says: its words, its date and its numbers."""

import re
from dataclasses import dataclass

from serai.nyt.dates import WrittenDate, find_date, find_numbers
from serai.words.forms import Row

LETTERS = re.compile(r"[^\W\d_]+")

_FILLER = re.compile(
    r"wordle|puzzle|game|day|date|number|no|words?|answers?|solutions?|the|for|on|is|was|s"
    r"|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?"
)
_SCORE = re.compile(r"(?<![\w/])[1-6xX]/6(?![\d/])")


@dataclass(frozen=True)
class Mention:
    """A row, or a part of one, that may give an answer."""

    line: int
    text: str
    words: tuple[str, ...]
    """As they were typed, less those that only label things, such as `Wordle` and `Monday`."""
    date: WrittenDate | None = None
    numbers: tuple[int, ...] = ()
    is_marked: bool = False
    """A sign or a header says that the numbers are those of puzzles."""
    day_cell: str | None = None
    """What a table has in its place for the day, if it has such a place."""
    in_table: bool = False

    @property
    def has_day(self) -> bool:
        return bool(self.date or self.numbers)

    @property
    def candidates(self) -> list[str]:
        return [word for word in self.words if len(word) == 5]


def words_in(text: str) -> tuple[str, ...]:
    return tuple(word for word in LETTERS.findall(text) if not _FILLER.fullmatch(word.lower()))


def mention_in(row: Row) -> Mention:
    """A row in which nothing is labelled, so that each thing is known by its shape."""
    if row.text.isalpha():
        return Mention(row.line, row.text, words_in(row.text))
    text = _SCORE.sub(" ", row.text)
    date = find_date(text)
    rest = text.replace(date.text, " ; ", 1) if date else text
    numbers, is_marked = find_numbers(rest)
    words = words_in(rest)
    has_gap = "" in row.cells and sum(len(word) == 5 for word in words) == 1
    return Mention(row.line, row.text, words, date, numbers, is_marked, "" if has_gap else None)
