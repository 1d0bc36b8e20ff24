"""Find a date or a puzzle number in a piece of text, in the spellings that people use."""

import datetime as dt
import re
from dataclasses import dataclass
from typing import Literal

from serai.nyt.calendar import FIRST_DAY

DateOrder = Literal["dmy", "mdy", "ymd"]
DATE_ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy", "ymd")

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_MONTH = (
    r"(?<![a-z])(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?"
    r"|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?"
)
MONTH_NAME = re.compile(_MONTH, re.IGNORECASE | re.ASCII)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>20\d\d)"
_ANY_YEAR = r"(?P<year>20\d\d|\d\d)"
_TIME = r"(?:[t ,]+\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m\b)?(?: ?(?:z\b|utc|[+-]\d\d:?\d\d))?)?"

# The first that matches is taken. `first`, `second` and `year` may be in any `DateOrder`.
_SPELLINGS = [
    rf"(?ia)(?<![\d#])(?<!\d\.){spelling}(?!\d){_TIME}"
    for spelling in (
        _YEAR + r"(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        _YEAR + r"(?P<month>[01]\d)(?P<day>[0-3]\d)",
        r"(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?P=mark) ?" + _ANY_YEAR,
        rf"{_YEAR}[-/ ]{_MONTH}[-/ ]{_DAY}",
        rf"{_MONTH}[- ]*{_DAY}[-, ]+{_YEAR}",
        rf"{_DAY}(?: of)? ?{_MONTH},? ?{_YEAR}",
        rf"{_DAY}[-/]{_MONTH}[-/]{_ANY_YEAR}",
        r"(?P<serial>4[4-9]\d{3}|5\d{4})(?:\.\d+)?",
        r"(?P<seconds>1\d{9})(?:\d{3})?",
        # Parts of a date. They name no day, but must not pass for a puzzle number or for MARCH.
        rf"{_MONTH} {_DAY}",
        rf"{_DAY}(?<!\.)[- ]{_MONTH}",
        rf"{_MONTH} {_YEAR}",
        r"\d\d?/\d\d?",
    )
]
_NUMBER = re.compile(r"(?P<sign>#|wordle|puzzle)? ?(?P<digits>\d[,. ']\d{3}(?!\d)|\d+)(?:\.0+\b)?")
_FRACTION = re.compile(
    r"""(?<![\w.]) (?: \d++ (?:\.\d++)? e[-+]?\d+
                     | (?![1-9]\.\d{3}\b) \d*+ \.0*+[1-9]\d* )  # 1.564 is a puzzle""",
    re.VERBOSE,
)
_SPREADSHEET_EPOCH = dt.date(1899, 12, 30)


@dataclass(frozen=True)
class WrittenDate:
    """A date as it was written, and the puzzle's day that it names in each order, if any."""

    text: str
    days: dict[DateOrder, dt.date]
    month_and_day: tuple[int, int] | None = None
    """Of a date without a year: `March 19`."""
    year_and_month: tuple[int, int] | None = None
    """Of a date without a day: `March 2026`."""

    @classmethod
    def of(cls, day: dt.date, text: str) -> "WrittenDate":
        return cls(text, dict.fromkeys(DATE_ORDERS, day))

    @property
    def needs_order(self) -> bool:
        return len(self.days) < len(DATE_ORDERS) or len(set(self.days.values())) > 1


def find_date(text: str) -> WrittenDate | None:
    for spelling in _SPELLINGS if re.search(r"\d", text) else ():
        if match := re.search(spelling, text):
            parts = match.groupdict()
            if "month" in parts and "year" not in parts:
                return WrittenDate(match[0], {}, (month_number(parts["month"]), int(parts["day"])))
            if "month" in parts and "day" not in parts:
                return WrittenDate(
                    match[0], {}, year_and_month=(int(parts["year"]), month_number(parts["month"]))
                )
            days = {order: day for order in DATE_ORDERS if (day := _day(parts, order))}
            return WrittenDate(match[0], days)
    return None


def date_spans(text: str) -> list[tuple[int, int]]:
    """Where each date stands, of those in the first spelling that the text has."""
    spans = ([match.span() for match in re.finditer(spelling, text)] for spelling in _SPELLINGS)
    return next(filter(None, spans), [])


def find_numbers(text: str) -> tuple[tuple[int, ...], bool]:
    """The whole numbers in a text or, if some are marked as a puzzle's, those and True."""
    whole = _FRACTION.sub(" ", text.lower())
    matches = [match for match in _NUMBER.finditer(whole) if len(match["digits"]) < 20]
    marked = [match for match in matches if match["sign"]]
    digits = (re.sub(r"\D", "", match["digits"]) for match in marked or matches)
    return tuple(map(int, digits)), bool(marked)


def _day(parts: dict[str, str], order: DateOrder) -> dt.date | None:
    """The day meant, unless there is no such day or it had no puzzle."""
    try:
        day = _calendar_day(parts, order)
    except (KeyError, ValueError):
        return None
    return day if day >= FIRST_DAY else None


def _calendar_day(parts: dict[str, str], order: DateOrder) -> dt.date:
    if "serial" in parts:
        return _SPREADSHEET_EPOCH + dt.timedelta(days=int(parts["serial"]))
    if "seconds" in parts:
        return dt.datetime.fromtimestamp(int(parts["seconds"]), dt.UTC).date()
    if "first" in parts:
        fields = dict(zip(order, (parts["first"], parts["second"], parts["year"]), strict=True))
        parts = {"day": fields["d"], "month": fields["m"], "year": fields["y"]}
    return dt.date(2000 + int(parts["year"]) % 100, month_number(parts["month"]), int(parts["day"]))


def month_number(text: str) -> int:
    return int(text) if text.isdigit() else _MONTHS.index(text[:3].lower()) + 1
