"""Telegram: what its desktop app copies and exports. A forwarded game is its author's."""

import re
from collections.abc import Iterator

from serai.friends.chats.message import Entry, Message, first_text, name_in, quoted, text_in
from serai.friends.chats.text import NAME, TIME, Heading

JSON_KEYS = {"from", "from_id"}
HTML_MESSAGE = re.compile(r'class="message default')

_HEADING = re.compile(
    rf"^{NAME}, \[[^\]\n]{{6,32}}?{TIME}[^\]\n]{{0,24}}\]:? ?(?:$|(?=Wordle))"
    r"(?:\n\[Forwarded from (?P<origin>[^\]\n]+)\])?",
    re.MULTILINE,
)
_HTML_AUTHOR = re.compile(r'class="from_name">')
_HTML_TEXT = re.compile(r'class="text">')


def headings(text: str) -> Iterator[Heading]:
    return (Heading(*m.span(), m["origin"] or m["name"]) for m in _HEADING.finditer(text))


def json_messages(entries: list[Entry]) -> list[Message]:
    return [
        Message(first_text(entry, "forwarded_from", "from", "from_id"), _text(entry.get("text")))
        for entry in entries
    ]


def _text(value: object) -> str:
    """Formatted text is a list of pieces."""
    if isinstance(value, list):
        return "".join(map(_text, value))
    text = value if isinstance(value, str) else first_text(value, "text") or ""
    return quoted(text) if first_text(value, "type") == "blockquote" else text


def html_messages(parts: list[str]) -> Iterator[Message]:
    """A message without a name is by the author of the one before it."""
    author = None
    for part in parts:
        own, _, forwarded = part.partition('class="forwarded body"')
        author, text = name_in(own, _HTML_AUTHOR) or author, text_in(part, _HTML_TEXT)
        origin = name_in(forwarded, _HTML_AUTHOR) if forwarded else author
        yield Message(origin, quoted(text) if "<blockquote" in part else text)
