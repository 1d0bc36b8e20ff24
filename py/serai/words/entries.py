"""Find the words and their weights in a sheet, leaving out titles, headers and other columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from serai.errors import InputError
from serai.words.columns import Columns, choose_columns, names_numbers
from serai.words.forms import Row, Sheet
from serai.words.headings import find_heading, names_words, one_word_each
from serai.words.tokens import Line, same_length, scan, tokens
from serai.words.wordlist import Skipped

_STEM = re.compile(r"([^\s/]+)/\S+(?:\s.*)?")
_TOP_ROWS = 60


class Entry(NamedTuple):
    """What stands where a word should, and the number beside it, both still unchecked."""

    line: int
    word: str
    weight: str | None


@dataclass
class Entries:
    """What a sheet holds, what was set aside, and what was decided."""

    found: list[Entry] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def skip(self, row: Row, reason: str) -> None:
        self.skipped.append(Skipped(row.line, row.text[:80], reason))


def find_entries(sheet: Sheet, column: str | None = None) -> Entries:
    entries, rows, header = Entries(), sheet.rows, sheet.header
    if _is_hunspell(rows):
        entries.found = [Entry(row.line, re.split(r"[/\s]", row.text)[0], None) for row in rows[1:]]
        entries.notes.append(
            "This is a Hunspell dictionary. Only its stems are read, not plurals or other forms."
        )
        return entries
    is_spaced = _is_spaced(rows)
    if is_spaced:
        rows = [row if row.text.isalpha() else _split_at_spaces(row) for row in rows]
    if header is None and not (sheet.is_array and rows and len(rows[0].cells) == 1):
        rows, header = _without_heading(rows, is_spaced, entries)
    columns = choose_columns(rows, header or (), column) if rows else None
    if columns:
        _read_table(rows, header or (), columns, entries)
    else:
        _read_lines(rows, entries)
    return entries


def _without_heading(
    rows: list[Row], is_spaced: bool, entries: Entries
) -> tuple[list[Row], list[str] | None]:
    """The list's own rows, and its header. Between spaces, `Word list` is only a title."""
    top = [scan(row) for row in rows[:_TOP_ROWS]]
    size, header = find_heading(top, names_numbers if is_spaced else any)
    for row in rows[:size]:
        entries.skip(row, "a heading")
    if not size and len(rows) > 1 and rows[0].text.isalpha() and names_words(rows[0]):
        entries.notes.append(f"“{rows[0].text}” was read as a word, and not as a header.")
    return rows[size:], _without_padding(header.cells) if header else None


def _is_hunspell(rows: list[Row]) -> bool:
    """A count, then stems, some with the flags of their endings: `crane/MDS`."""
    counted = bool(rows) and rows[0].text.isdigit()
    return counted and any(_STEM.fullmatch(row.text) for row in rows[1:1000])


def _is_spaced(rows: list[Row]) -> bool:
    """Whether only spaces part the columns."""
    top = rows[:_TOP_ROWS]
    spaced = sum(len(row.cells) == 1 and len(list(tokens(row.cells[0]))) > 1 for row in top)
    return 2 * spaced > len(top)


def _split_at_spaces(row: Row) -> Row:
    """After a word, `1 200` is one number. Before it, they are a row number and a weight."""
    cells = row.cells
    if lead := re.fullmatch(r"(\d+) (\d{3} \D.*)", cells[0]):
        cells = [*lead.groups(), *cells[1:]]
    return row._replace(cells=[token for cell in cells for token, _ in tokens(cell)])


def _without_padding(header: list[str]) -> list[str]:
    while len(header) > 1 and not header[-1]:
        header = header[:-1]
    return header


def _read_table(rows: list[Row], header: Sequence[str], columns: Columns, entries: Entries) -> None:
    entries.notes += filter(None, [columns.note])
    for row in rows:
        if header and row.cells[: len(header)] == header:
            continue  # two files were joined
        if header and columns.weight is not None and any(row.cells[len(header) :]):
            raise InputError(
                f"Line {row.line} has more columns than the header. If a weight has a comma in it, "
                "put it in quotes."
            )
        cell = row.cell(columns.word)
        found = [(cell, False)] if cell.isalpha() else list(tokens(cell))
        words = [token for token, is_number in found if not is_number]
        if len(found) != 1 or not words:
            entries.skip(row, "not a single word" if words else "not a word")
        elif not header and _has_stray_number(row, columns):
            raise _uneven(row)
        else:
            entries.found.append(Entry(row.line, words[0], row.cell(columns.weight) or None))


def _has_stray_number(row: Row, columns: Columns) -> bool:
    """Where a word and a weight are all there should be, `crane,1,5` may mean 1.5."""
    return columns.weight is not None and not columns.note and any(row.cells[2:])


def _read_lines(rows: list[Row], entries: Entries) -> None:
    sample = [scan(row) for row in rows[:: max(1, len(rows) // _TOP_ROWS)]]
    in_a_column = one_word_each(sample)
    if not in_a_column and _is_prose(sample):
        raise InputError("This reads like running text, not a list. Put one word on each line.")
    for row in rows:
        if len(row.cells) == 1 and row.cells[0].isalpha():  # Most rows are, and need no scan.
            entries.found.append(Entry(row.line, row.cells[0], None))
            continue
        line = scan(row)
        if not line.words:
            entries.skip(line.row, "not a word")
        elif in_a_column and _is_phrase(line):
            entries.skip(line.row, "not a single word")
        else:
            entries.found += _side_by_side(line)


def _is_prose(lines: list[Line]) -> bool:
    """Sentences use a few short words again and again."""
    words = [word.lower() for line in lines for word in line.words]
    short = [word for word in words if len(word) < 4 and word.isalpha()]
    return len(short) > 0.2 * len(words) and len(set(short)) + 2 < 0.8 * len(short)


def _is_phrase(line: Line) -> bool:
    return len(line.words) > 1 and (len(line.numbers) == 1 or not same_length(line.words))


def _side_by_side(line: Line) -> Iterator[Entry]:
    if line.numbers and len(line.numbers) != len(line.words):
        raise _uneven(line.row)
    for index, word in enumerate(line.words):
        yield Entry(line.row.line, word, line.numbers[index] if line.numbers else None)


def _uneven(row: Row) -> InputError:
    return InputError(
        f"Line {row.line} ({row.text[:40]!r}) should have one weight for each word. "
        "For a table, add a header that names the columns `word` and `weight`."
    )
