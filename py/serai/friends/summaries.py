"""The scores that Discord's own Wordle app posts for a group, on the day after a puzzle."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence

from serai.nyt.calendar import puzzle_number
from serai.nyt.dates import DATE_ORDERS, find_date

_OPENING = re.compile(r"(?i)here are yesterday['’]?s results")
_SCORES = re.compile(r"(?m)^\W{0,4}([1-6xX])/6\**: *(.+)$")
_ESCAPE = re.compile(r"\\(?=\W|_)")


def is_summary(text: str) -> bool:
    return "/6" in text and bool(_OPENING.search(text))


def scores_in(text: str) -> Iterator[tuple[str, int | None]]:
    """Each player, with their guesses or None for a loss."""
    for score, players in _SCORES.findall(text):
        for name in re.split(r"<?@!?", _ESCAPE.sub("", players)):
            if name := name.strip().removesuffix(">"):
                yield name, int(score) if score.isdigit() else None


def puzzles_of(stamps: Sequence[str]) -> list[int | None]:
    """The puzzle of each summary, from when it was sent; None where that is unclear.

    A chat writes all its dates in one order, and summaries follow each other closely.
    """
    dates = [(date.days if (date := find_date(stamp)) else {}) for stamp in stamps]
    whole = [days for days in dates if days]
    has_dots = any(re.search(r"\d\.\d+\.\d", stamp) for stamp in stamps)
    orders = [o for o in DATE_ORDERS[: 1 if has_dots else 2] if all(o in days for days in whole)]

    def span(order: str) -> dt.timedelta:
        days = [day for each in whole for named, day in each.items() if named == order]
        return max(days, default=dt.date.min) - min(days, default=dt.date.min)

    orders = [order for order in orders if span(order) <= 2 * min(map(span, orders))]
    readings = [{days[order] for order in orders if days} for days in dates]
    return [puzzle_number(days.pop()) - 1 if len(days) == 1 else None for days in readings]
