"""The Past answers view: how much is known, one word's record, and reading a pasted list."""

import datetime as dt
from dataclasses import dataclass, field
from typing import cast

from serai.bridge import route
from serai.bridge.session import Session
from serai.nyt import PastAnswer
from serai.nyt.answers import Replacement, replacements
from serai.nyt.dates import DateOrder
from serai.nyt.lookup import Coverage, WordRecord, coverage, look_up
from serai.nyt.reading import AmbiguousDatesError, read_answers
from serai.words import Skipped
from serai.words.forms import Question, QuestionError

_SKIPS_SENT = 8


@dataclass(frozen=True)
class CoverageRequest:
    date: dt.date


@dataclass(frozen=True)
class WordCheck:
    word: str
    date: dt.date


@dataclass(frozen=True)
class AnswersFile:
    """A file or pasted text, given on the day `today`."""

    data: bytes
    today: dt.date
    date_order: DateOrder | None = None
    choices: dict[str, str] = field(default_factory=dict)
    """The player's answers to the reader's questions, by option."""
    stored: tuple[PastAnswer, ...] = ()
    """What the player has already."""


@dataclass(frozen=True)
class DateQuestion:
    """Which of two days does a date in the file mean?"""

    text: str
    dmy: dt.date
    mdy: dt.date


@dataclass(frozen=True)
class AnswersRead:
    """The answers to store, or else what to `ask` the player first."""

    answers: tuple[PastAnswer, ...] = ()
    skipped_count: int = 0
    skipped: tuple[Skipped, ...] = ()
    question: DateQuestion | None = None
    ask: Question | None = None
    notes: tuple[str, ...] = ()
    new: int = 0
    """How many are neither stored already nor replacements."""
    replaced: tuple[Replacement, ...] = ()


@route
def known(session: Session, request: CoverageRequest) -> Coverage:
    return coverage(session.history, request.date)


@route
def check(session: Session, request: WordCheck) -> WordRecord:
    return look_up(session.history, request.word, request.date)


@route
def read(session: Session, request: AnswersFile) -> AnswersRead:
    choices = request.choices
    try:
        found = read_answers(
            request.data,
            cast(DateOrder | None, choices.get("date-order", request.date_order)),
            list_name=choices.get("list"),
            column=choices.get("column"),
            today=request.today,
        )
    except QuestionError as error:
        return AnswersRead(question=_date_question(error), ask=error.question)
    answers = found.added_on(request.today)
    replaced = replacements(request.stored, answers, request.today)
    taken = {answer.date or answer.word for answer in request.stored}
    return AnswersRead(
        answers,
        len(found.skipped),
        found.skipped[:_SKIPS_SENT],
        notes=found.notes,
        new=sum((answer.date or answer.word) not in taken for answer in answers),
        replaced=tuple(replaced),
    )


def _date_question(error: QuestionError) -> DateQuestion | None:
    if isinstance(error, AmbiguousDatesError) and error.date.days.keys() >= {"dmy", "mdy"}:
        return DateQuestion(error.date.text, error.date.days["dmy"], error.date.days["mdy"])
    return None
