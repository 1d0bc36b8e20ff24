"""Past answers as they are added and kept: a plain list, with a versioned JSON form."""

import datetime as dt
import json
from collections.abc import Iterable
from dataclasses import dataclass

from serai.clues import Word
from serai.errors import InputError
from serai.nyt.calendar import ONE_DAY, parse_date, puzzle_date
from serai.resources import data_path

FORMAT = 1


@dataclass(frozen=True)
class PastAnswer:
    """An answer with its puzzle's `date` or, if that is unknown, the day it was `added`."""

    word: Word
    date: dt.date | None = None
    added: dt.date | None = None


def shipped_answers() -> tuple[frozenset[Word], dt.date]:
    """The package's list of every answer up to a day, and that day."""
    words = data_path("nyt/past-answers.txt").read_text(encoding="utf-8").split()
    return frozenset(words), puzzle_date(len(words) - 1)


def undated_from(saved: dt.date) -> dt.date:
    """The first puzzle that undated words saved on that day can't give away.

    They may hold that day's answer and, since it is already tomorrow somewhere, the next.
    """
    return saved + 2 * ONE_DAY


def answers_to_json(answers: Iterable[PastAnswer]) -> bytes:
    """One answer a line, so that the file can be read, corrected and compared by hand."""
    lines = (
        json.dumps({key: str(value) for key, value in vars(answer).items() if value})
        for answer in answers
    )
    body = ",\n".join(lines)
    return f'{{"format": {FORMAT}, "answers": [\n{body}\n]}}\n'.encode()


def answers_from_json(data: bytes) -> list[PastAnswer]:
    """The inverse of `answers_to_json`. Anything else is an InputError."""
    try:
        document = json.loads(data)
        if (found := document["format"]) != FORMAT:
            raise InputError(f"It has format {found!r}, and this Serai knows {FORMAT}.")
        return [_answer(**fields) for fields in document["answers"]]
    except InputError:
        raise
    except json.JSONDecodeError as error:
        raise InputError(f"It is damaged: line {error.lineno} is not JSON.") from error
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise InputError("It is damaged.") from error


def _answer(word: str, date: str | None = None, added: str | None = None) -> PastAnswer:
    return PastAnswer(
        word.lower(), parse_date(date) if date else None, parse_date(added) if added else None
    )


@dataclass(frozen=True)
class Replacement:
    """A day that gets another answer. The words are None for today and later."""

    date: dt.date
    old: Word | None
    new: Word | None


def replacements(
    stored: Iterable[PastAnswer], given: Iterable[PastAnswer], today: dt.date
) -> list[Replacement]:
    """The days for which the given answers differ from the stored ones, oldest first."""
    old = {answer.date: answer.word for answer in stored if answer.date}
    new = {answer.date: answer.word for answer in given if answer.date}
    days = sorted(day for day in old.keys() & new.keys() if old[day] != new[day])
    return [
        Replacement(day, old[day], new[day]) if day < today else Replacement(day, None, None)
        for day in days
    ]
