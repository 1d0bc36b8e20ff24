"""Has this word been used? The answer is never a plain no, since some days may be unknown."""

import datetime as dt
from dataclasses import dataclass

from serai.clues import Word, capitals, parse_word
from serai.errors import InputError
from serai.nyt.calendar import puzzle_number
from serai.nyt.history import History
from serai.words import builtin


@dataclass(frozen=True)
class DatedPuzzle:
    date: dt.date
    number: int


@dataclass(frozen=True)
class WordRecord:
    """What is known of one word before a puzzle's day."""

    word: Word
    allowed: bool
    known_used: bool
    puzzles: tuple[DatedPuzzle, ...]
    """The days on which it is known to have been the answer."""
    used_by: dt.date | None
    """It was also the answer on some unknown day up to this one."""


@dataclass(frozen=True)
class Coverage:
    """How much is known of the answers before `date`."""

    date: dt.date
    known_to: dt.date | None
    words: int
    unknown_days: int
    filled_by_undated: bool
    """Days after `known_to` lack a dated answer, but there are undated words enough for all."""


def look_up(history: History, text: str, date: dt.date) -> WordRecord:
    word = parse_word(text)
    if len(word) != 5:
        raise InputError(f"{capitals(word)} has {len(word)} letters. The NYT's answers have 5.")
    known = history.before(date)
    days = known.dates_of(word)
    used_by = known.listed_to if known.lists(word) else None
    return WordRecord(
        word,
        allowed=word in builtin("nyt-guesses").words,
        known_used=word in known,
        puzzles=tuple(DatedPuzzle(day, puzzle_number(day)) for day in days),
        used_by=None if used_by and days and days[0] <= used_by else used_by,
    )


def coverage(history: History, date: dt.date) -> Coverage:
    known = history.before(date)
    unknown = known.unknown_days(date)
    filled = not unknown and bool(known.missing_days(date))
    return Coverage(date, known.known_to, len(known.words), unknown, filled)
