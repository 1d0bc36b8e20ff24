"""iMessage, as imessage-exporter writes it. A reply is indented under what it answers."""

import re
from collections.abc import Iterator

from serai.friends.chats.message import Message, name_in, text_in
from serai.friends.chats.text import NAME, Heading

HTML_MESSAGE = re.compile(r'<div class="message"')

_STAMP = r"[A-Z][a-z]{2} \d\d?, \d{4}  ?\d\d?:\d\d:\d\d [AP]M"
_HEADING = re.compile(
    rf"^ *{_STAMP}(?:(?: \([^\n]{{0,120}}\))? *\n *{NAME} *$| [^\n(])", re.MULTILINE
)
_HTML_AUTHOR = re.compile(r'class="sender">')
_HTML_TEXT = re.compile(r'class="bubble">')


def headings(text: str) -> Iterator[Heading]:
    """A notice, such as a new name of the chat, follows its stamp on the same line."""
    return (Heading(*match.span(), match["name"]) for match in _HEADING.finditer(text))


def html_messages(parts: list[str]) -> Iterator[Message]:
    return (Message(name_in(part, _HTML_AUTHOR), text_in(part, _HTML_TEXT)) for part in parts)
