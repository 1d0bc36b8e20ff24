"""Turn a text file, however it was saved, into a string."""

import json
import re
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

from serai.errors import InputError

MAX_FILE_BYTES = 16_000_000
MAX_NESTING = 300

ENCODINGS = (
    *("utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32"),
    *(f"cp{page}" for page in (*range(1250, 1258), 866, 932, 949)),
    *("big5hkscs", "gb18030", "iso8859_2", "iso8859_5", "koi8_r", "mac_roman"),
)
"""Those that are recognised unasked. Among rarer ones, a short list would often be misread."""

_OTHER_CASE = bytes(byte ^ 0x20 if byte >= 0xC0 else byte for byte in range(256))
"""Swaps the case of letters outside ASCII, in most code pages."""
_WRAPPING = re.compile(r"(?:\s*+(?:```|//|#).*+)++")
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', re.DOTALL)
_NOT_TEXT = (
    "This is not a text file. If it is a spreadsheet or a document, save it as CSV or plain text."
)


def read_bytes(path: str | Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """A user's file. One past the limit is refused without being read to its end."""
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path.") from error
    check_size(len(data), limit, str(path))
    return data


def check_size(size: int, limit: int = MAX_FILE_BYTES, name: str = "The file") -> None:
    if size > limit:
        raise InputError(f"{name} is over the limit of {limit / 1e6:g} MB. Use a smaller one.")


def check_nesting(json_text: str) -> None:
    """Call before parsing a user's JSON. In Pyodide, the parser itself would crash Python."""
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_A_BRACKET.sub("", json_text))
    if any(depth > MAX_NESTING for depth in accumulate(steps)):
        raise RecursionError(f"The JSON is nested over {MAX_NESTING} deep.")


def without_wrapping(text: str) -> str:
    """JSON without a Markdown fence or comments above it. Its lines keep their numbers."""
    opening = _WRAPPING.match(text)
    return "\n" * opening[0].count("\n") + text[opening.end() :].rstrip("`\n ") if opening else text


def parse_json(text: str) -> Any:
    """A user's JSON, which may have raw line breaks in its strings."""
    text = without_wrapping(text)
    try:
        check_nesting(text)
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        where = f" on line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"This JSON is damaged{where}. Export it again.") from error


def decode_text(data: bytes | str, encoding: str | None = None) -> str:
    """The text, with plain newlines and no byte-order marks. Pasted text is cleaned alike."""
    return decode(data, encoding)[0]


def decode(
    data: bytes | str, encoding: str | None = None, limit: int = MAX_FILE_BYTES
) -> tuple[str, list[str]]:
    """As `decode_text`, with a note if an older code page had to be worked out."""
    check_size(len(data), limit)
    notes = []
    if isinstance(data, bytes):
        name = encoding or _encoding_of(data)
        if not (encoding or name.lower().startswith("utf")):
            notes.append(f"The file is not UTF-8. It was read as {name}: check its words.")
        data = _decoded(data, name)
    if "\0" in data:
        raise InputError(_NOT_TEXT)
    return data.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n"), notes


def _encoding_of(data: bytes) -> str:
    import chardet  # slow to import, and the page downloads it only when it is needed

    detect = partial(chardet.detect, max_bytes=len(data) + 1, include_encodings=ENCODINGS)
    found = detect(data)
    if found["encoding"] and not found["encoding"].lower().startswith("utf"):
        # chardet knows prose, and misreads a list in capitals until it sees it in small letters.
        small = detect(data.lower().translate(_OTHER_CASE))
        found = max(found, small, key=lambda each: each["confidence"])
    if not found["encoding"]:
        raise InputError(_NOT_TEXT)
    return found["encoding"]


def _decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding.strip())
    except UnicodeError as error:
        raise InputError(
            f"The file is not in {encoding}. Save it as UTF-8, or name its encoding."
        ) from error
    except (LookupError, ValueError) as error:
        raise InputError(
            f"There is no encoding {encoding!r}. Use a name such as utf-8, cp1251 or latin-1."
        ) from error
