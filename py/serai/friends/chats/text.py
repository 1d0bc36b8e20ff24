"""What the readers of text share. A format is a function that finds the headings of messages."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from serai.friends.chats.message import MAX_NAME, Message, Messages

TIME = r"\d\d?(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?"
DATE = r"\d{1,4}[./年년-] ?\d{1,4}[./月월-] ?\d{1,4}"
HALF_DAY = r"(?: ?(?:[AaPp]\.? ?[Mm]\.?|Uhr))?"
NAME = rf"(?P<name>[^\n]{{1,{MAX_NAME}}}?)"

_IS_TWELVE_HOUR = re.compile(r"\d ?[AaPp]\.? ?[Mm]\b")
_BADGE = re.compile(r"APP|BOT|OP|Role icon,.*|\[.{1,8}\],?|Server Tag:.*")
_STATUS = re.compile(r"(?::[\w+'-]+:)+$")


class Heading(NamedTuple):
    """A message's text runs from `end` to the `start` of the next heading."""

    start: int
    end: int
    author: str | None
    sent: str = ""


Format = Callable[[str], Iterable[Heading]]


def messages_under(headings: Iterable[Heading], text: str) -> Messages:
    last = Heading(0, 0, None)
    for heading in (*headings, Heading(len(text), len(text), None)):
        message = Message(last.author, text[last.end : heading.start], last.sent)
        yield message, heading.start / max(len(text), 1)
        last = heading


def on_one_clock(headings: list[Heading]) -> list[Heading]:
    """A program writes every time alike, so the others are lines of messages: "Lunch — 12:30"."""
    clocks = [bool(_IS_TWELVE_HOUR.search(heading.sent)) for heading in headings]
    usual = [clock for clock, _ in Counter(clocks).most_common(1)]
    return [heading for heading, clock in zip(headings, clocks, strict=True) if clock in usual]


def heading_with_name(match: re.Match[str]) -> Heading:
    """A match's `name` and `sent`. A copied page may put the name on a line above, over badges."""
    if name := _STATUS.sub("", (match["name"] or "").strip()):
        return Heading(*match.span(), name, match["sent"])
    start = match.start()
    for line in reversed(match.string[max(0, start - 400) : start].splitlines(keepends=True)[-5:]):
        start -= len(line)
        if line.strip() and not _BADGE.fullmatch(line.strip()):
            return Heading(start, match.end(), line.strip(), match["sent"])
    return Heading(*match.span(), None, match["sent"])
