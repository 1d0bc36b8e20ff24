"""Rows of cells, and how lines of text are cut into them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from serai.errors import InputError

_NO_COMMENT = r"(?![,;\t|\d]| +\||$|[A-Z/0]+[!?]|N/A)"  # a column #, a puzzle's #1, a sheet's #REF!
_COMMENT = re.compile(rf"^[\s\"']*+(?:#{_NO_COMMENT}|//).*|\s(?:#{_NO_COMMENT}|//).*|(?<=\w)#\s.*")
_RULE = re.compile(r"\|[-:| ]+")  # under the header of a Markdown table
_DELIMITERS = "\t;|,"
_SAMPLE_LINES = 50
_LONGEST_CELL = 20  # lines


class Row(NamedTuple):
    """A line of a file, or an item of an array. Both count from 1."""

    line: int
    cells: list[str]
    text: str

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """One list of a file. The keys of JSON objects make its `header`; lines have none yet."""

    rows: list[Row]
    header: list[str] | None = None
    name: str = ""
    is_array: bool = False
    """Its rows are the items of an array, where no title stands."""


def split_lines(text: str) -> list[Row]:
    """The lines that hold anything. Comments are gone, and empty cells keep their place."""
    lines = text.split("\n")
    if lines[0].lower().strip('"').startswith("sep="):  # Excel's note of the delimiter
        lines[0] = ""
    lines = [line if line.isalpha() else _without_comment(line) for line in lines]
    delimiter = _delimiter(lines)
    rows = (
        Row(number, [line] if line.isalpha() else _cells(line, delimiter), line.strip())
        for number, line in _whole_rows(lines, delimiter)
    )
    return [row for row in rows if any(row.cells)]


def _without_comment(line: str) -> str:
    if _RULE.fullmatch(line):
        return ""
    comment = _COMMENT.search(line)
    if not comment or (comment.start() and line.count('"', 0, comment.start()) % 2):
        return line
    return line[: comment.start()]


def _delimiter(lines: list[str]) -> str:
    """The delimiter on the most lines. A comma may be part of a number, so it loses ties."""
    sample = [line for line in lines if line.strip()][:_SAMPLE_LINES]
    unquoted = [re.sub(r'"[^"]*"|(?<=\d),(?=\d)', "", line) for line in sample]
    counts = Counter(mark for line in unquoted for mark in _DELIMITERS if mark in line)
    return max(_DELIMITERS, key=lambda mark: counts[mark])


def _whole_rows(lines: list[str], delimiter: str) -> Iterator[tuple[int, str]]:
    """A quoted cell may go on over a few lines. A stray quote swallows none."""
    opens = re.compile(rf'(?:^|{re.escape(delimiter)}) ?"(?:[^"]|"")*+$')
    closes = re.compile(rf'(?:[^"]|"")++"(?:{re.escape(delimiter)}|\s*$)')
    end = 0
    for start, line in enumerate(lines):
        if start < end or not line:
            continue
        end = start + 1
        if line.count('"') % 2 and opens.search(line):
            rest = lines[end : end + _LONGEST_CELL]
            last = next((i for i, other in enumerate(rest) if other.count('"') % 2), None)
            end += last + 1 if last is not None and closes.match(rest[last]) else 0
        yield start + 1, " ".join(lines[start:end])


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == "|" and line.startswith("|") and line.rstrip().endswith("|"):
        line = line.rstrip()[1:-1]
    if '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]


def column_name(label: str) -> str:
    """A header's label in plain words: `Print_Date (UTC)` and `printDate` are `print date`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", re.sub(r"\(.*\)", "", label[:80]))
    return " ".join(re.findall(r"[^\W_]+|#", spaced.lower()))


def column_index(wanted: str, header: Sequence[str]) -> int:
    """The column that a user means, by its label or its place from 1."""
    wanted = wanted.strip()
    for labels, label in ((header, wanted), ([*map(column_name, header)], column_name(wanted))):
        if label and label in labels:
            return labels.index(label)
    if wanted in map(str, range(1, len(header) + 1)):
        return int(wanted) - 1
    known = ", ".join(label or str(place) for place, label in enumerate(header[:20], 1))
    raise InputError(f"There is no column {wanted!r}. The columns are {known}.")
