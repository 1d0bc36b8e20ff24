"""A game out of a file, which its first bytes show to be a picture or text, whatever its name."""

import re
from collections.abc import Sequence
from pathlib import Path

from serai.alphabets import Alphabet
from serai.clues import Word
from serai.errors import InputError
from serai.readers.reading import Reading
from serai.readers.text import read_text
from serai.words import builtin
from serai.words.text import check_size, read_bytes

MAX_FILE_BYTES = 30_000_000

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0|II\*\0|MM\0\*", re.S)
_OTHER_PICTURE = re.compile(rb"....ftyp|%PDF", re.S)


def read(
    file: str | Path | bytes,
    words: Sequence[Word] | None = None,
    *,
    alphabet: Alphabet | None = None,
) -> Reading:
    """Read a game from a screenshot or a text file, given by its path or its bytes.

    `words` settle a screenshot's doubtful letters. By default they are the `nyt` game's.
    `alphabet` spells the words of a text.
    """
    data = file if isinstance(file, bytes) else read_bytes(file, MAX_FILE_BYTES)
    check_size(len(data), MAX_FILE_BYTES)
    if _OTHER_PICTURE.match(data):
        raise InputError("HEIC, AVIF, PDF and video can't be read. Save it as PNG or JPEG.")
    if not _PICTURE.match(data):
        return read_text(data, alphabet=alphabet)
    # Imported here so that `import serai` neither waits for them nor needs Pillow.
    from serai.readers.pictures import decode
    from serai.readers.screenshot import read_screenshot

    return read_screenshot(decode(data), builtin("nyt-guesses").words if words is None else words)
