"""Turn a text file, however it was saved, into a string."""

import codecs
import re
from itertools import accumulate
from pathlib import Path

from serai.errors import InputError

MAX_FILE_BYTES = 16_000_000
MAX_NESTING = 300

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_ZIP = b"PK\x03\x04"
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', re.DOTALL)
_NOT_TEXT = "This is not a text file. Save it as plain text or CSV, in UTF-8."


def read_bytes(path: str | Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """A user's file. One past the limit is refused without being read to its end."""
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path.") from error
    check_size(len(data), limit)
    return data


def check_size(size: int, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        raise InputError(f"The file is over the limit of {limit / 1e6:g} MB. Use a smaller one.")


def check_nesting(json_text: str) -> None:
    """Call before parsing a user's JSON. In Pyodide, the parser itself would crash Python."""
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_A_BRACKET.sub("", json_text))
    if any(depth > MAX_NESTING for depth in accumulate(steps)):
        raise RecursionError(f"The JSON is nested over {MAX_NESTING} deep.")


def decode_text(data: bytes | str) -> str:
    """The text, with plain newlines and no byte-order marks. Pasted text is cleaned alike."""
    check_size(len(data))
    text = data if isinstance(data, str) else _decode(data)
    if "\0" in text:
        raise InputError(_NOT_TEXT)
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def unicode_encoding(data: bytes) -> str | None:
    """The form of Unicode that a file is in, if any."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if 20 * data.count(0) > len(data):
        # UTF-16 without a mark: newlines and ASCII put a zero in their high byte.
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        return None
    return "utf-8"


def _decode(data: bytes) -> str:
    if data.startswith(_ZIP):
        raise InputError(
            "This is not a text file, but a spreadsheet, a document or an archive. Save it as CSV "
            "or plain text."
        )
    try:
        return data.decode(unicode_encoding(data) or "cp1252")
    except UnicodeDecodeError:
        raise InputError(_NOT_TEXT) from None
