"""WhatsApp, in any locale: a stamp, a name and a colon. A notice, such as who joined, has no name.

Telegram's newer copies and Signal's exports have the same form.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from serai.friends.chats.text import DATE, HALF_DAY, NAME, TIME, Heading

_AUTHOR = rf"{NAME} ?[:：](?: |$|(?=Wordle))"
_DAY = r"\d{1,4}[./年년-] ?\d"
_BRACKETS = rf"\[(?=[^\]\n]{{0,32}}?{TIME})(?:[^\]\n]{{0,32}}?{_DAY})[^\]\n]{{0,40}}\] ?"
_PASTED = re.compile(_BRACKETS + _AUTHOR, re.MULTILINE)
_BRACKETED = re.compile(rf"^{_BRACKETS}(?:{_AUTHOR})?", re.MULTILINE)
_DATE_AND_TIME = rf"(?:{DATE}[^\d\n]{{1,14}}{TIME}|{TIME}[^\d\n]{{1,24}}{DATE})"
_BARE = re.compile(
    rf"^{_DATE_AND_TIME}(?:[^\d:\n]{{0,24}}? [-–] |{HALF_DAY}:? )(?:{_AUTHOR})?", re.MULTILINE
)
_REST_OF_NAME = re.compile(r"([^\W\d_][^:\n]{0,29}): (?=\S)")


def bracketed_headings(text: str) -> list[Heading]:
    """An iPhone's export, or copied messages."""
    return _with_whole_names(list(_headings(_BRACKETED, text)), text)


def bare_headings(text: str) -> list[Heading]:
    """Android's export, or an older iPhone's."""
    return _with_whole_names(list(_headings(_BARE, text)), text)


def _headings(pattern: re.Pattern[str], text: str) -> Iterator[Heading]:
    """What was copied from a chat and pasted into it keeps its own heading."""
    for match in pattern.finditer(text):
        inner = _PASTED.match(text, match.end()) or match
        yield Heading(match.start(), inner.end(), inner["name"])


def _with_whole_names(headings: list[Heading], text: str) -> list[Heading]:
    """If every message of "Work" goes on with "Sam: " or "Jo: ", those are parts of names."""
    rests = [_REST_OF_NAME.match(text, heading.end) for heading in headings]
    by_author = defaultdict(set)
    for heading, rest in zip(headings, rests, strict=True):
        by_author[heading.author].add(rest and rest[1])
    groups = {name for name, seen in by_author.items() if len(seen) > 1 and None not in seen}
    return [
        Heading(heading.start, rest.end(), f"{heading.author}: {rest[1]}")
        if rest and heading.author and heading.author in groups
        else heading
        for heading, rest in zip(headings, rests, strict=True)
    ]
