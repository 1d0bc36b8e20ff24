"""Find the words and their weights in rows, leaving out titles, headers and other columns."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from serai.clues import Word, normalize
from serai.errors import InputError
from serai.words.rows import Row
from serai.words.wordlist import Skipped

_WORD_COLUMNS = frozenset(
    ("word", "words", "answer", "answers", "guess", "guesses", "solution", "solutions", "wordlist")
)
_WEIGHT_COLUMN = re.compile(r"weight|freq|count|prob|prior|score|occurrence|likelihood")
_TOKEN = re.compile(
    r"""(?P<number>[-+−]?[.,]?\d+(?:[.,'’]\d+|\s\d{3}\b)*(?:[eE][-+]?\d+)?\s?%?(?![^\W\d]))
        |[^\s,;|:=、，؛،]+""",
    re.VERBOSE,
)
_PUNCTUATION = "\"'`“”‘’«»[](){}*•-–—.!?\u200b\u200e\u200f\u2060"
_LONGEST_HEADING = 6  # rows
_LONGEST_TITLE = 12  # words


class Entry(NamedTuple):
    """What stands where a word should, and the number beside it, both still unchecked."""

    line: int
    word: Word
    weight: str | None


class _Line(NamedTuple):
    row: Row
    words: list[Word]
    numbers: list[str]
    typed: list[str]


def find_entries(rows: list[Row]) -> tuple[list[Entry], list[Skipped]]:
    """Every entry, and the rows that were set aside."""
    lines = [_scan(row) for row in rows]
    start = _heading_size(lines)
    skipped = [_skip(line, "a heading") for line in lines[:start] if line.row.line]
    body = _chosen_columns(lines[:start], lines[start:])
    in_a_column = _one_word_each(body)
    entries: list[Entry] = []
    for line in body:
        if not line.words:
            skipped.append(_skip(line, "not a word"))
        elif in_a_column and _is_phrase(line):
            skipped.append(_skip(line, "not a single word"))
        else:
            entries.extend(_entries(line))
    return entries, skipped


def _scan(row: Row) -> _Line:
    line = _Line(row, [], [], [])
    for field in row.fields:
        if field.isalpha():
            line.words.append(normalize(field))
            line.typed.append(field)
            continue
        for token in _TOKEN.finditer(field):
            if token["number"]:
                line.numbers.append(token["number"].strip())
            elif word := token[0].strip(_PUNCTUATION):
                line.words.append(normalize(word))
                line.typed.append(word)
    return line


def _skip(line: _Line, reason: str) -> Skipped:
    return Skipped(line.row.line, line.row.text[:80], reason)


def _same_length(words: list[Word]) -> bool:
    return len({len(word) for word in words}) == 1


def _is_phrase(line: _Line) -> bool:
    return len(line.words) > 1 and (len(line.numbers) == 1 or not _same_length(line.words))


def _one_word_each(lines: list[_Line]) -> bool:
    return 2 * sum(len(line.words) == 1 for line in lines) > len(lines)


def _heading_size(lines: list[_Line]) -> int:
    """How many rows at the top are a title or a header."""
    if len(lines) == 1 and _word_column(lines[0]) is not None and len(lines[0].words) == 2:
        return int(bool(_WEIGHT_COLUMN.search(lines[0].row.text.lower())))  # an empty table
    size = 0
    for index, line in enumerate(lines[: min(_LONGEST_HEADING, len(lines) - 1)]):
        below = lines[index + 1 : index + 50]
        if _is_header(line, below):
            return index + 1
        if size == index and _is_title(line, below):
            size += 1
    return size


def _is_header(line: _Line, below: list[_Line]) -> bool:
    """GUESS and WORDS are also words: they name a column only where a list would not have them."""
    if line.numbers or _word_column(line) is None:
        return False
    if not _same_length(line.words + below[0].words[:1]):
        return len(line.words) == 1 or _one_word_each(below) or bool(below[0].numbers)
    return bool(below[0].numbers) or (line.words == ["words"] and _stands_out(line, below))


def _stands_out(line: _Line, below: list[_Line]) -> bool:
    """Whether it is out of order in a sorted list, or the first line of an unsorted one."""
    in_order = all(a.words <= b.words for a, b in pairwise([line, *below]))
    return not in_order and line.row.line <= 1


def _is_title(line: _Line, below: list[_Line]) -> bool:
    if len(line.words) > _LONGEST_TITLE:
        return False
    title, last = line.row.text, below[-1].row.text
    if title.endswith(":") or (below[-1].numbers and below[0].numbers and not line.numbers):
        return not line.row.text.islower() or not _same_length(line.words + below[0].words)
    words_below = [word for other in below[len(below) // 2 :] for word in other.words]
    if len(line.words) > 1 and _one_word_each(below) and _WORD_COLUMNS.intersection(line.words):
        return True
    if not _same_length(words_below) or _same_length(line.words + words_below[:1]):
        return False
    return len(line.words) > 1 or (title.istitle() and not last.istitle())


def _word_column(header: _Line) -> int | None:
    for index, field in enumerate(header.row.fields):
        if normalize(field).rstrip(":") in _WORD_COLUMNS:
            return index
    return None


def _chosen_columns(heading: list[_Line], body: list[_Line]) -> list[_Line]:
    """Keep the word and the weight of each row: by the header's names, if there is one."""
    if not heading or len(heading[-1].row.fields) < 2:
        return _without_numbering(body)
    header = heading[-1]
    word = _word_column(header)
    if word is None or not any(header.row.fields[:word] + header.row.fields[word + 1 :]):
        return _without_numbering(body)
    names = [field.lower() for field in header.row.fields]
    weight = next((i for i, name in enumerate(names) if _WEIGHT_COLUMN.search(name)), None)
    rows = [line.row for line in body if line.row.fields != header.row.fields]
    return [_pick(row, word, weight, len(names)) for row in rows]


def _pick(row: Row, word: int, weight: int | None, columns: int) -> _Line:
    if weight is not None and any(row.fields[columns:]):
        raise InputError(
            f"Line {row.line} has more columns than the header. If a weight has a comma in it, "
            "put it in quotes."
        )
    words = _scan(Row(row.line, row.fields[word : word + 1]))
    weights = [] if weight is None else row.fields[weight : weight + 1]
    return _Line(row, words.words, [text for text in weights if text], words.typed)


def _without_numbering(body: list[_Line]) -> list[_Line]:
    """Drop the numbers of a list that goes `1. crane`, `2. slate`."""
    numbered = [line for line in body if line.numbers and line.row.text[0].isdigit()]
    counted = [line.numbers[0] for line in numbered]
    if not any(counted == [str(first + i) for i in range(len(counted))] for first in (0, 1)):
        return body
    lines = {line.row.line for line in numbered}
    return [
        line._replace(numbers=line.numbers[1:]) if line.row.line in lines else line for line in body
    ]


def _entries(line: _Line) -> Iterator[Entry]:
    if line.numbers and len(line.numbers) != len(line.words):
        raise InputError(
            f"Line {line.row.line} ({line.row.text[:40]!r}) should have one weight for each word. "
            "For a table, add a header that names the columns `word` and `weight`."
        )
    for index, word in enumerate(line.typed):
        yield Entry(line.row.line, word, line.numbers[index] if line.numbers else None)
