"""Find the header of a table of past answers, and which columns hold the words and the days."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from serai.nyt.dates import find_date, find_numbers
from serai.nyt.mentions import Mention, mention_in, words_in
from serai.words.forms import Choice, QuestionError, Row, Sheet, column_index, column_name
from serai.words.forms.values import KEY

# What a column may be called, the surest name first.
_WORD_NAMES = (
    r"(?:wordle ?|todays? (?:s )?)?(?:solution|answer)s?",
    r"words?|(?:wordle )?word of the day|wordle ?word",
    r".+ (?:solution|answer|word)|(?:solution|answer|word) .+",
)
_GUESS_NAME = re.compile(r"start|first|open|guess|1st")
_DATE_NAMES = (
    r"(?:print|puzzle|wordle)? ?date",
    r"(?!.*(?:update|added|created)).*date.*|datum|fecha",
    r"day",
)
_NUMBER_NAMES = (
    r"days ?since ?launch|day ?offset",
    r"(?:wordle|puzzle|game|day)? ?(?:#|number|num|nr|no|n)",
    r"(?:wordle|puzzle|game|day) ?(?:id)?|key",
)
_ROW_NUMBER_NAMES = (r"id|index",)
_HEADER_ROWS = 20  # how far down a header may stand, below a title
_SAMPLE_ROWS = 50


class _Columns(NamedTuple):
    header: Sequence[str]
    word: int
    date: int | None
    number: int | None

    def mention(self, row: Row) -> Mention:
        if len(row.cells) <= self.word or any(row.cells[len(self.header) :]):
            return mention_in(row)
        # `added` is when Serai's own file got an undated word, which is no puzzle's date.
        others = {self.header[i]: cell for i, cell in enumerate(row.cells) if i != self.word}
        was_added = others.pop("added", "")
        date_text = "; ".join(others.values()) if self.date is None else row.cell(self.date)
        date, number_text = find_date(date_text), row.cell(self.number)
        numbers, _ = find_numbers(number_text.replace(date.text, "") if date else number_text)
        has_place = not was_added and (self.date, self.number) != (None, None)
        return Mention(
            row.line,
            row.text,
            words_in(row.cell(self.word)),
            date,
            numbers,
            is_marked=self.number is not None and self.number in _find(self.header, _NUMBER_NAMES),
            day_cell=(row.cell(self.date) or number_text) if has_place else None,
            in_table=True,
        )

    @property
    def note(self) -> str:
        day = self.number if self.date is None else self.date
        source = "" if day is None else f", and their days from {_title(self.header[day])}"
        return f"Read the answers from column {_title(self.header[self.word])}{source}."


def table_mentions(sheet: Sheet, column: str | None) -> tuple[list[Mention], list[str]] | None:
    """A mention for each row, with a note on the columns. None if no header names the words."""
    wanted = column.split(",") if column else []
    if sheet.header:
        start, header = 0, sheet.header
    elif (found := _header_at(sheet.rows, wanted)) is not None:
        start, header = found + 1, sheet.rows[found].cells
    else:
        return None
    body = [row for row in sheet.rows[start:] if row.cells != header]
    columns = _choose(header, body[:: max(1, len(body) // _SAMPLE_ROWS)], wanted)
    if columns is None:
        return None
    titles = map(mention_in, sheet.rows[: max(start - 1, 0)])
    above = [title for title in titles if title.has_day]  # one may give the year
    return [*above, *map(columns.mention, body)], [columns.note]


def _header_at(rows: list[Row], wanted: list[str]) -> int | None:
    """A title may name the answers too, but names fewer columns, and stands higher."""
    known = {}
    for index, row in enumerate(rows[: min(_HEADER_ROWS, len(rows) - 1)]):
        labels = row.cells[:_SAMPLE_ROWS]
        if not any(labels[1:]) or find_date(row.text) or any(map(str.isdigit, labels)):
            continue
        is_wanted = {*map(column_name, wanted)} & {*map(column_name, labels)}
        named = [bool(_find(labels, names)) for names in (_WORD_NAMES, _DATE_NAMES, _NUMBER_NAMES)]
        if is_wanted or named[0] or (index == 0 and any(named)):
            known[index] = sum(named) + 3 * len(is_wanted)
    return max(known, key=lambda index: (known[index], index), default=None)


def _choose(header: Sequence[str], sample: list[Row], wanted: list[str]) -> _Columns | None:
    cells = [[row.cell(index) for row in sample] for index in range(len(header[:_SAMPLE_ROWS]))]
    of_words = [index for index, column in enumerate(cells) if _holds_words(column)]
    picked = [column_index(name, header[:_SAMPLE_ROWS]) for name in wanted]
    of_days = [index for index in picked if any(re.search(r"\d", cell) for cell in cells[index])]
    word = next((index for index in picked if index in of_words or index not in of_days), None)
    if word is None and (word := _word_column(header, of_words)) is None:
        return None
    dates = [i for i in of_days or _find(header, _DATE_NAMES) if i != word]
    dates = [i for i in dates if any(map(find_date, cells[i]))] or dates[:1]
    if len(dates) > 1:
        choices = (Choice(f"{word + 1},{index + 1}", header[index]) for index in dates)
        raise QuestionError("column", "Which column holds the puzzles' dates?", choices)
    numbers = [*of_days, *_find(header, _NUMBER_NAMES + _ROW_NUMBER_NAMES, without=word)]
    number = next((index for index in numbers if index != word), None)
    return _Columns(header, word, next(iter(dates), None), number)


def _word_column(header: Sequence[str], of_words: list[int]) -> int | None:
    """An exact name beats a partial one. A question shows no word: it may be today's."""
    exact = _find(header, _WORD_NAMES[:2])
    plausible = [index for index in exact if index in of_words] or exact[:1] or of_words
    if not plausible:
        return None
    if len(plausible) > 1 or (not exact and _GUESS_NAME.search(header[plausible[0]].lower())):
        names = ((header[index], str(index + 1)) for index in plausible)
        choices = (Choice(n if not name or "," in name else name, name or n) for name, n in names)
        raise QuestionError("column", "Which column holds the answers?", choices)
    return plausible[0]


def _holds_words(cells: list[str]) -> bool:
    words = [found[0] for found in map(words_in, cells) if len(found) == 1 and len(found[0]) == 5]
    return 2 * len(words) > sum(map(bool, cells))


def _find(labels: Sequence[str], patterns: Sequence[str], without: int = -1) -> list[int]:
    """The columns that match the first of the patterns that any does."""
    names = [column_name(label.replace(KEY, "key")) for label in labels[:_SAMPLE_ROWS]]
    for pattern in patterns:
        found = [i for i, name in enumerate(names) if i != without and re.fullmatch(pattern, name)]
        if found:
            return found
    return []


def _title(label: str) -> str:
    return "the keys" if label == KEY else f"“{label[:40]}”"
