"""Bare names and no times: what Telegram copies on a phone or a Mac, and what a player types."""

import re

from serai.friends.chats.message import MAX_NAME
from serai.friends.chats.text import DATE, TIME, Heading

_NAME = rf"^(?:> )?(?![^\n]{{0,{MAX_NAME}}}?(?:{TIME}|{DATE}))"
_NAME += rf'(?P<name>[^:\n\t"]{{1,{MAX_NAME}}}):'
_BESIDE_A_GAME = r" +(?=\W{0,2}[Ww]ordle|[⬛⬜🟦-🟩])"
_BEFORE_A_GAME = re.compile(_NAME + _BESIDE_A_GAME, re.MULTILINE)
_ANY = re.compile(rf"{_NAME}(?: *$|{_BESIDE_A_GAME})", re.MULTILINE)


def headings(text: str) -> list[Heading]:
    """A line that only ends in a colon is a name if the text opens with a name.

    In a chat of an unknown format it is more likely part of a message.
    """
    pattern = _ANY if _ANY.match(text.lstrip()) else _BEFORE_A_GAME
    return [Heading(*match.span(), match["name"]) for match in pattern.finditer(text)]
