"""What a device knew of past answers on a day, as text for a link.

A review depends on it, so a link that carries it gives the same review on any device. The text is
base64 of a zlib stream: two bytes for the days that are accounted for, then a bit for each word.
"""

import base64
import datetime
import zlib

import numpy as np

from serai.clues import Word
from serai.errors import InputError
from serai.nyt import History
from serai.nyt.calendar import FIRST_DAY, ONE_DAY, puzzle_date, puzzle_number
from serai.words import builtin

_DAY_BYTES = 2


def pack(history: History, date: datetime.date) -> str:
    """All of a history that the weights of `date` depend on."""
    known = history.before(date)
    days = max(0, puzzle_number(date) - known.unknown_days(date))
    bits = np.packbits([word in known.words for word in _words()])
    packed = zlib.compress(days.to_bytes(_DAY_BYTES) + bits.tobytes(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(text: str) -> History:
    """A history that gives that day the same weights and the same used words."""
    words = _words()
    size = _DAY_BYTES + -(-len(words) // 8)
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.urlsafe_b64decode(text + "=="), size + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) != size or not stream.eof:
        raise InputError("This link was cut short or changed. Ask for it again.")
    days = int.from_bytes(data[:_DAY_BYTES])
    bits = np.unpackbits(np.frombuffer(data[_DAY_BYTES:], np.uint8), count=len(words))
    used = (words[number] for number in np.flatnonzero(bits).tolist())
    listed_to = puzzle_date(days) - ONE_DAY if days else None
    return History(undated=dict.fromkeys(used, FIRST_DAY), listed_to=listed_to)


def _words() -> list[Word]:
    """The NYT's words. The original answers come first, so that the other bits pack well."""
    original = frozenset(builtin("original-answers"))
    return sorted(builtin("nyt-guesses"), key=lambda word: (word not in original, word))
