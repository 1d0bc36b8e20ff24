"""Decide, for a whole file at once, what its numbers mean and in which order its dates are."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from serai.clues import Word
from serai.nyt.answers import shipped_answers
from serai.nyt.calendar import ONE_DAY, puzzle_date
from serai.nyt.dates import DATE_ORDERS, DateOrder, WrittenDate
from serai.nyt.mentions import Mention
from serai.words.forms import Choice, QuestionError

_FIRST_ANSWERS = ("cigar", "rebut", "sissy", "humph", "awake", "blush", "focal", "evade")
_ORDER_NAMES = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}


class Entry(NamedTuple):
    """An answer whose day may depend on the rest of the file."""

    mention: Mention
    word: Word
    date: WrittenDate | None = None
    number: int | None = None


class AmbiguousDatesError(QuestionError):
    """Nothing in the file shows in which order its dates put the day, the month and the year."""

    def __init__(self, line: int, date: WrittenDate, orders: Sequence[DateOrder]) -> None:
        self.date = date
        days = {order: date.days[order] for order in orders}
        meanings = " or ".join(
            f"{day.day} {day:%B}" + f" {day:%Y}" * ("ymd" in days) for day in days.values()
        )
        super().__init__(
            "date-order",
            f"Which day is {date.text}? The other dates will be read the same way.",
            (Choice(order, f"{day.day} {day:%b %Y}") for order, day in days.items()),
            f"Line {line}: {date.text} may be {meanings}. Write dates as YYYY-MM-DD, or import "
            f"the file with `serai history import --date-order {'` or `'.join(days)}`.",
        )


def are_puzzle_numbers(entries: Sequence[Entry]) -> bool:
    """False for numbers that count the rows, or are scores or weights: the words show it."""
    numbered = [(e.number, e) for e in entries if e.number is not None and not e.date]
    early = [_FIRST_ANSWERS[n] == entry.word for n, entry in numbered if n < len(_FIRST_ANSWERS)]
    if 2 * sum(early) < len(early):
        return False
    numbers = {number for number, entry in numbered if not entry.mention.is_marked}
    if len(numbers) < 3 or max(numbers) - min(numbers) == len(numbers) - 1:
        return True
    shipped, last_day = shipped_answers()
    listed = [entry.word in shipped for n, entry in numbered if puzzle_date(n) <= last_day]
    return len(listed) < 3 or 2 * sum(listed) >= len(listed)


def shown_order(entries: Sequence[Entry], today: dt.date) -> tuple[DateOrder | None, list[str]]:
    """The one order in which all of the file's dates can be read, and a note of it."""
    readings = [(entry, _readings(entry, today)) for entry in entries if entry.date]
    readings = [(entry, days) for entry, days in readings if entry.date and entry.date.needs_order]
    possible = [order for order in DATE_ORDERS if all(order in days for _, days in readings)]
    for entry, days in readings:
        orders = [order for order in possible or DATE_ORDERS if order in days]
        if entry.date and len({days[order] for order in orders}) > 1:
            raise AmbiguousDatesError(entry.mention.line, entry.date, orders)
    if not possible:
        used = [order for order in DATE_ORDERS if any(order in days for _, days in readings)]
        raise QuestionError(
            "date-order",
            "The dates are not all written in one order. Which is right? The rest are skipped.",
            (Choice(order, _ORDER_NAMES[order]) for order in used),
        )
    if not readings:
        return None, []
    return possible[0], [f"The dates were read {_ORDER_NAMES[possible[0]]}."]


def _readings(entry: Entry, today: dt.date) -> dict[DateOrder, dt.date]:
    """A puzzle's number settles its date. 30.09.25 is not taken for a day of 2030."""
    days = entry.date.days if entry.date else {}
    numbered = None if entry.number is None else puzzle_date(entry.number)
    confirmed = {order: day for order, day in days.items() if day == numbered}
    likely = {order: day for order, day in days.items() if order != "ymd" or day <= today + ONE_DAY}
    return confirmed or likely or days


def day_of(entry: Entry, order: DateOrder | None) -> dt.date | None:
    """A date outranks a number, since lists differ in where they start to count."""
    if entry.date:
        return entry.date.days.get(order or "dmy")
    return None if entry.number is None else puzzle_date(entry.number)
