"""Read a list of past answers: bare words, or words with dates or puzzle numbers."""

import datetime as dt
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import starmap

from serai.clues import Word, capitals
from serai.errors import InputError
from serai.nyt.answers import PastAnswer, shipped_answers, undated_from
from serai.nyt.calendar import ONE_DAY, puzzle_date, puzzle_number
from serai.nyt.columns import table_mentions
from serai.nyt.dates import DATE_ORDERS, DateOrder
from serai.nyt.days import AmbiguousDatesError, Entry, are_puzzle_numbers, day_of, shown_order
from serai.nyt.layout import arranged, line_mentions, site_links
from serai.nyt.mentions import LETTERS, Mention
from serai.words import Skipped, builtin
from serai.words.forms import Choice, QuestionError, find_sheet
from serai.words.text import check_size, decode_text

__all__ = ["MAX_HISTORY_BYTES", "AmbiguousDatesError", "AnswerList", "read_answers"]

MAX_HISTORY_BYTES = 2_000_000
HIDDEN = "•••••"

_QUOTED = 60  # characters of a skipped line
_SKIPS_SHOWN = 5
_LAST_NUMBER = 9999
_HIGHEST_SCORE = 7
_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
_INVISIBLE = dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060])
_SPACED_SIGN = re.compile(
    r"(?im)(?:(?<=wordle)|(?<=puzzle)|(?<=day)|(?<=\d)) ?\(?# (?=\d)|^# (?=[\d,]+\W+[a-z]{5}$)"
)
_MARKED_HEADING = re.compile(r"(?m)^#+ (?=[A-Za-z ]{0,40}20\d\d$)")


@dataclass(frozen=True)
class AnswerList:
    """The answers in a file, in its order, what was passed over, and what was decided."""

    answers: tuple[PastAnswer, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...] = ()

    def added_on(self, day: dt.date) -> tuple[PastAnswer, ...]:
        """The answers, ready to be kept. A list of answers still to come is refused."""
        # Somewhere it is already tomorrow.
        ahead = sorted(a.date for a in self.answers if a.date and a.date > day + ONE_DAY)
        if ahead:
            span = f"{ahead[0]} to {ahead[-1]}" if len(ahead) > 1 else f"{ahead[0]}"
            raise InputError(
                f"This list has days still to come ({span}), so it is a schedule and not a record "
                "of past answers. Nothing was stored. If only those days are wrong, remove them."
            )
        words = {answer.word for answer in self.answers}
        shipped, last_day = shipped_answers()
        known = words | shipped if day > last_day else words
        if not all(a.date for a in self.answers) and len(known) > puzzle_number(day) + 2:
            ours = "" if known == words else "With the answers that Serai knows, "
            raise InputError(
                f"{ours}{'this' if ours else 'This'} list has {len(known):,} words, and there have "
                f"been only {puzzle_number(day) + 1:,} puzzles. Nothing was stored. Remove the "
                "words that are no past answers."
            )
        return tuple(a if a.date else replace(a, added=day) for a in self.answers)

    def skip_notice(self, source: str) -> str:
        lines = [f"  line {skip.line}: {skip.text!r}: {skip.reason}" for skip in self.skipped]
        more = [f"  and {len(lines) - _SKIPS_SHOWN:,} more"] if len(lines) > _SKIPS_SHOWN else []
        return "\n".join([f"Skipped {len(lines):,} in {source}:", *lines[:_SKIPS_SHOWN], *more])


class _SkipError(Exception):
    """A row gives no answer, for this reason."""


def read_answers(
    data: bytes | str,
    date_order: DateOrder | None = None,
    *,
    list_name: str | None = None,
    column: str | None = None,
    encoding: str | None = None,
    today: dt.date | None = None,
) -> AnswerList:
    """The past answers in a file or pasted text. Nothing that it reports gives away today's.

    A file that can be read in several ways raises a `QuestionError`, which `date_order`,
    `list_name` or `column` answers.
    """
    if date_order not in (None, *DATE_ORDERS):
        raise InputError(f"The date order is {date_order!r}. Use dmy (day first), mdy or ymd.")
    check_size(len(data), MAX_HISTORY_BYTES)
    reader = _Reader(today or dt.date.today())
    mentions = reader.mentions(_plain_text(data, encoding), list_name, column)
    answers = reader.answers(reader.entries(mentions), date_order)
    skipped = sorted(reader.skipped, key=lambda skip: skip.line)
    if not answers:
        reasons = Counter(skip.reason for skip in skipped)
        usual = max(skipped, key=lambda skip: reasons[skip.reason], default=None)
        cause = f" Line {usual.line}: {usual.reason}." if usual else ""
        raise InputError(
            f"Found no past answers.{cause} Give five-letter words, alone or one a line with a "
            "date or a puzzle number."
        )
    if not all(answer.date for answer in answers):
        first = undated_from(reader.today)
        reader.notes.append(
            f"Words without a date count only from {first.day} {first:%B %Y}, so that they can't "
            "give a puzzle away."
        )
    return AnswerList(answers, tuple(skipped), tuple(reader.notes))


def _plain_text(data: bytes | str, encoding: str | None) -> str:
    text = decode_text(data, encoding)
    text = unicodedata.normalize("NFKC", text).translate(_DASHES | _INVISIBLE)
    # Neither `Wordle # 1747` nor `## March 2026` is a comment.
    return _MARKED_HEADING.sub("", _SPACED_SIGN.sub(" #", text))


class _Reader:
    def __init__(self, today: dt.date) -> None:
        self.today = today
        self.allowed = frozenset(builtin("nyt-guesses"))
        self.skipped: list[Skipped] = []
        self.notes: list[str] = []

    def mentions(self, text: str, list_name: str | None, column: str | None) -> list[Mention]:
        sheet, self.notes = find_sheet(text, list_name)
        table = table_mentions(sheet, column)
        mentions, table_notes = table or (line_mentions(sheet.rows), [])
        mentions, layout_notes = arranged(mentions, self.today)
        self.notes += table_notes + layout_notes
        if table:
            return mentions
        links = site_links(mentions)
        for link in links:
            self._skip(link, "a web page's links")
        lines = {link.line for link in links}
        return _one_word_each([m for m in mentions if m.line not in lines], column)

    def entries(self, mentions: list[Mention]) -> list[Entry]:
        entries = []
        for mention in mentions:
            try:
                for entry in _entries(mention):
                    if entry.word in self.allowed:
                        entries.append(entry)
                    else:
                        word = (
                            HIDDEN if mention.has_day and not self._is_past(mention) else entry.word
                        )
                        self._skip(replace(mention, text=word), "not a word the game accepts")
            except _SkipError as reason:
                self._skip(mention, str(reason))
        if are_puzzle_numbers(entries):
            return entries
        self.notes.append("The numbers beside the words are not their puzzles', and were ignored.")
        return [entry._replace(number=None) for entry in entries]

    def answers(self, entries: list[Entry], order: DateOrder | None) -> tuple[PastAnswer, ...]:
        """Give each entry its day. Drop duplicates, and skip a second answer for one day."""
        if order is None:
            order, notes = shown_order(entries, self.today)
            self.notes += notes
        days = [day_of(entry, order) for entry in entries]
        has_days = any(days)
        answers: dict[dt.date | Word, PastAnswer] = {}
        for entry, day in zip(entries, days, strict=True):
            if entry.date and not day:
                self._skip(entry.mention, "a date in another order than the rest")
            elif has_days and not day and entry.mention.day_cell is not None:
                self._skip(entry.mention, "no day, where other rows have one")
            elif (
                first := answers.setdefault(day or entry.word, PastAnswer(entry.word, day))
            ).word != entry.word:
                shown = (
                    f"the answer {capitals(first.word)}"
                    if day and day < self.today
                    else "an answer"
                )
                self._skip(entry.mention, f"{day} already has {shown}")
        return tuple(answers.values())

    def _skip(self, mention: Mention, reason: str) -> None:
        """A word that the game accepts may be today's answer, unless its row has an earlier day."""
        text = mention.text[: 2 * _QUOTED]
        if not self._is_past(mention):
            text = LETTERS.sub(lambda m: HIDDEN if m[0].lower() in self.allowed else m[0], text)
        self.skipped.append(Skipped(mention.line, text[:_QUOTED], reason))

    def _is_past(self, mention: Mention) -> bool:
        days = [*mention.date.days.values()] if mention.date else []
        if (
            not days
            and len(mention.numbers) == 1
            and _HIGHEST_SCORE < mention.numbers[0] <= _LAST_NUMBER
        ):
            days = [puzzle_date(mention.numbers[0])]
        return bool(days) and max(days) < self.today and len(mention.candidates) < 2


def _one_word_each(mentions: list[Mention], column: str | None) -> list[Mention]:
    """With no header, and several words beside each day, the user says which is the answer."""
    unclear = [m for m in mentions if m.has_day and len(m.candidates) > 1 and not _the_word(m)]
    dated = sum(mention.has_day for mention in mentions)
    places = range(1, min((len(m.candidates) for m in unclear), default=0) + 1)[:9]
    if 2 * len(unclear) <= dated:
        return mentions
    choices = {"last": "The last word of each line"}
    choices |= {str(place): f"Word {place} of each line" for place in places}
    if column not in choices:
        raise QuestionError(
            "column",
            f"Line {unclear[0].line} has several words: can't tell which word is the answer.",
            starmap(Choice, choices.items()),
        )
    place = -1 if column == "last" else int(column) - 1
    return [
        replace(m, words=(m.candidates[place],)) if len(m.candidates) > max(place, 1) else m
        for m in mentions
    ]


def _entries(mention: Mention) -> Iterator[Entry]:
    if not mention.has_day and not mention.in_table:
        yield from (Entry(mention, word) for word in _bare_words(mention))
        return
    if not (word := _the_word(mention)):
        raise _SkipError(
            "can't tell which word is the answer" if mention.candidates else "no five-letter word"
        )
    numbers = [n for n in mention.numbers if n > _HIGHEST_SCORE] or mention.numbers
    number = numbers[0] if len(numbers) == 1 and numbers[0] <= _LAST_NUMBER else None
    if mention.date and mention.date.days:
        yield Entry(mention, word, mention.date, number)
    elif number is not None or not (mention.has_day or mention.day_cell):
        yield Entry(mention, word, None, number)
    elif mention.date and mention.date.month_and_day:
        raise _SkipError("a date without a year: put the year on a line above")
    else:
        raise _SkipError("no full date or puzzle number of a Wordle")


def _bare_words(mention: Mention) -> list[Word]:
    """A line of words may hold a slip or two. A title is mostly words of other lengths."""
    if 2 * len(mention.candidates) <= len(re.findall(r"[^\W\d_]{2,}", mention.text)):
        raise _SkipError("not a list of five-letter words")
    return [word.lower() for word in mention.words]


def _the_word(mention: Mention) -> Word | None:
    """The answer among other text: the only word, or in capitals, or in a cell of its own."""
    fitting = mention.candidates
    cells = {cell.strip(" \"'") for cell in re.split(r"[\t,;|:(]| - |  ", mention.text)}
    for choice in (
        fitting if len(mention.words) == 1 else [],
        [word for word in fitting if word.isupper()],
        [word for word in fitting if word in cells],
    ):
        if len(choice) == 1:
            return choice[0].lower()
    return None
