"""A message, and what the readers of JSON and HTML share."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

MAX_NAME = 60

Entry = dict[str, Any]
"""A message as a JSON export has it."""

_TAG = re.compile(r"<[^<>]*>")
_EMOJI = re.compile(r'\salt="?([^\s">]+)')


class Message(NamedTuple):
    author: str | None
    text: str
    sent: str = ""
    """When, as the chat writes it. Only Discord's daily summary needs it."""


Messages = Iterator[tuple[Message, float]]
"""Each message, with the share of the chat that has been read."""


def paced(messages: Sequence[Message]) -> Messages:
    return ((message, done / len(messages)) for done, message in enumerate(messages, 1))


def quoted(text: str) -> str:
    """Text that is not its sender's own."""
    return "".join(f"\n> {line}" for line in text.split("\n")) + "\n"


def entries_in(value: object) -> list[Entry]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def first_text(entry: object, *keys: str) -> str | None:
    values = map(entry.get, keys) if isinstance(entry, dict) else ()
    return next((value for value in values if value and isinstance(value, str)), None)


def oldest_first(entries: list[Entry], key: str) -> list[Entry]:
    return sorted(entries, key=lambda e: time if isinstance(time := e.get(key), int) else 0)


def name_in(part: str, tag: re.Pattern[str]) -> str | None:
    """The text that directly follows a tag."""
    name = re.search(f"{tag.pattern}([^<]*)", part)
    return html.unescape(name[1]).strip() if name else None


def text_in(part: str, tag: re.Pattern[str]) -> str:
    """All the text from a tag on, with pictures of emoji as the emoji."""
    start = tag.search(part)
    return html.unescape(_TAG.sub(_tag_text, part[start.end() :])) if start else ""


def _tag_text(tag: re.Match[str]) -> str:
    if emoji := _EMOJI.search(tag[0]):
        return emoji[1]
    return "\n" if tag[0].startswith(("<br", "</div")) else ""
