"""The messages of a chat that was copied or exported as text, each with its author.

Dates are recognised but never read: a puzzle's number gives its day in every locale.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

MAX_NAME = 60

_TIME = r"\d\d?(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?"
_DATE = r"\d{1,4}[./年년-] ?\d{1,4}[./月월-] ?\d{1,4}"
_HALF_DAY = r"(?: ?(?:[AaPp]\.? ?[Mm]\.?|Uhr))?"
_BRACKETS = rf"\[(?P<stamp>[^\]]{{0,32}}?{_TIME}[^\]]{{0,24}})\]"
_NAME = rf"(?P<name>.{{1,{MAX_NAME}}}?)"

# WhatsApp on an iPhone or copied, Telegram's newer copies, and Discord's compact view.
_BRACKETS_FIRST = re.compile(rf"{_BRACKETS} ?(?:{_NAME} ?[:：](?: |$))?")
# WhatsApp on Android, and on older iPhones. A notice, such as who joined, has no name.
_DATE_FIRST = re.compile(
    rf"{_DATE}\D{{1,14}}{_TIME}(?:[^\d:]{{0,16}}? [-–] |{_HALF_DAY}:? )(?:{_NAME} ?[:：](?: |$))?"
)
# Telegram Desktop, and Slack.
_NAME_FIRST = re.compile(rf"{_NAME}(?:, | +){_BRACKETS}:?(?:$|(?=Wordle))")
_WHEN = rf"(?:[^:]{{0,32}}? )?{_TIME}{_HALF_DAY}"
# Discord, and Slack. With no name, the line continues the one above.
_NAME_AND_TIME = re.compile(
    rf"(?P<name>.{{0,{MAX_NAME}}}?)(?: — (?:{_WHEN}|{_DATE})|  {_WHEN})\s*$"
)
_FORWARDED = re.compile(rf"\[Forwarded from {_NAME}\]$")
# Telegram on a phone or a Mac, and names that the player typed.
_NAME_ONLY = re.compile(
    rf"(?:> )?(?P<name>[^:]{{1,{MAX_NAME}}}):(?:\s*$| +(?=\W{{0,2}}[Ww]ordle|[⬛⬜🟦-🟩]))"
)

_BADGE = re.compile(r"APP|BOT|OP|Role icon,.*|\[.{1,8}\],?|Server Tag:.*")
_STATUS = re.compile(r"(?::[\w+'-]+:)+$")
_ONLY_TIME = re.compile(_TIME + _HALF_DAY)
_HAS_DATE = re.compile(_DATE)
_HAS_TIME = re.compile(f"{_TIME}|{_DATE}")
_SPACES = re.compile("[\u00a0\u2009\u202f]")
_LONGEST_HEADING = 160


class Message(NamedTuple):
    author: str | None
    text: str


class _Heading(NamedTuple):
    """The start of a message. `rest` is the text that follows on the same line."""

    author: str | None
    rest: str = ""
    name_leads: bool = False
    """The name stands before the time, so a time alone starts a message by the same author."""


def messages_in(text: str) -> Iterator[tuple[Message, float]]:
    """Each message, with the share of the text that has been read."""
    lines = _SPACES.sub(" ", text).split("\n")
    author: str | None = None
    body: list[str] = []
    stamped: _Heading | None = None
    for number, line in enumerate(lines):
        if heading := _stamped(line, body, stamped):
            stamped = heading
        elif forwarded := _FORWARDED.match(line):
            heading = _Heading(forwarded["name"])
        elif not stamped and (named := _NAME_ONLY.match(line)):
            heading = _Heading(named["name"], line[named.end() :])
        if heading:
            yield Message(author, "\n".join(body)), number / len(lines)
            author, body = heading.author, [heading.rest]
        else:
            body.append(line)
    yield Message(author, "\n".join(body)), 1


def _stamped(line: str, above: list[str], last: _Heading | None) -> _Heading | None:
    """The heading that a line with a time is, if any. `last` heads the lines `above` it."""
    start = line[:_LONGEST_HEADING]
    if not _HAS_TIME.search(start):
        return None
    if match := _BRACKETS_FIRST.match(start) or _DATE_FIRST.match(start):
        stamp = match["stamp"] if match.re is _BRACKETS_FIRST else ""
        if last and last.name_leads and _ONLY_TIME.fullmatch(stamp):
            return last._replace(rest=line[len(stamp) + 2 :])
        rest = line[match.end() :]
        if match["name"]:
            # What was copied from a chat and pasted into it keeps its own heading.
            inner = _BRACKETS_FIRST.match(rest[:_LONGEST_HEADING])
            if inner and inner["name"]:
                return _Heading(inner["name"], rest[inner.end() :])
            return _Heading(match["name"], rest)
        if _HAS_DATE.search(stamp) and len(rest) <= MAX_NAME:
            return _Heading(rest.removesuffix(" (pinned)"))  # DiscordChatExporter
        return _Heading(None, rest)
    if match := _NAME_FIRST.match(start):
        return _Heading(_STATUS.sub("", match["name"]), line[match.end() :], name_leads=True)
    if match := _NAME_AND_TIME.match(start):
        name = _STATUS.sub("", match["name"].strip()) or _name_in(above)
        return _Heading(name, name_leads=True)
    return None


def _name_in(above: list[str]) -> str | None:
    """The name on a line of its own, which badges may follow."""
    lines = (line.strip() for line in reversed(above[-5:]))
    return next((line for line in lines if line and not _BADGE.fullmatch(line)), None)
