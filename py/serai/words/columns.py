"""Choose a table's columns of words and of weights: by name, or else by what they hold."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from serai.clues import LENGTHS, is_word
from serai.words.forms import Choice, QuestionError, Row, column_index, column_name
from serai.words.headings import OTHER_WORD_NAMES, WORD_NAMES
from serai.words.tokens import NUMBER, tokens

NO_WEIGHTS = "none"

_WORD_TIERS = (WORD_NAMES, OTHER_WORD_NAMES, re.compile(r".*(word|answer|solution|guess).*"))
_WEIGHT_TIERS = (
    re.compile(
        r"weights?|freq(uency)?|counts?|prob(ability)?|priors?|likelihood|occurrences?|score"
        r"|poids|peso|gewicht|fr[eé][qc]u?[eê]n(ce|cia|za?|tie)|häufigkeit|anzahl|частота|вес"
    ),
    re.compile(
        r"(?!.*(rank|log|zipf|letter|order))"
        r"(.*(weight|freq|prob|prior|likel|occurr).*|(word|total|raw|usage|use) ?(count|score))"
    ),
)
_COUNTER_NAMES = re.compile(r".*(rank|index)|id|#|n[or]|number|row|length")
_SAMPLE_ROWS = 200
_MOST_COLUMNS = 200


class Columns(NamedTuple):
    word: int
    weight: int | None
    note: str | None


class _Column:
    """What a column holds, judged by a sample of its cells."""

    def __init__(self, index: int, label: str, sample: Sequence[Row]) -> None:
        self.index, self.label, self.name = index, label, column_name(label)
        self.cells = [row.cell(index) for row in sample]
        parts = ([token for token, _ in tokens(cell)] for cell in self.cells)
        self.words = [part[0] for part in parts if len(part) == 1 and is_word(part[0])]
        lengths = Counter(len(word) for word in self.words if len(word) in LENGTHS)
        most = 0.7 * len(sample)
        self.is_text = any(any(map(str.isalpha, cell)) for cell in self.cells)
        self.has_numbers = sum(bool(NUMBER.fullmatch(cell)) for cell in self.cells) >= most / 2
        self.has_words = lengths.total() >= most and 2 * len(set(self.words)) > len(self.words)
        self.has_one_length = max(lengths.values(), default=0) >= max(0.9 * len(sample), 2)

    @property
    def title(self) -> str:
        return f"“{self.label[:40]}”" if self.label else str(self.index + 1)

    @property
    def value(self) -> str:
        return self.label if self.label and "," not in self.label else str(self.index + 1)

    def choice(self, before: str = "") -> Choice:
        examples = ", ".join(cell[:20] for cell in self.cells[:3])
        return Choice(before + self.value, f"{self.label or f'Column {self.value}'}: {examples}")


def choose_columns(
    rows: Sequence[Row], header: Sequence[str], wanted: str | None
) -> Columns | None:
    """The columns to read. None means that the rows are no table, but words side by side.

    `wanted` names the words' column, the weights', or both with a comma between them.
    """
    sample = rows[:: max(1, len(rows) // _SAMPLE_ROWS)]
    width = len(header) or Counter(len(row.cells) for row in sample).most_common(1)[0][0]
    if width < 2 or (width > _MOST_COLUMNS and not header):
        return None
    labels = header or [""] * width
    columns = [_Column(index, label, sample) for index, label in enumerate(labels)]
    names = [name.strip() for name in wanted.split(",")] if wanted else []
    picked = [columns[column_index(name, labels)] for name in names if name != NO_WEIGHTS]
    word = next((column for column in picked if not column.has_numbers), None)
    named = word or _named_words(columns)
    word = named or _unnamed_words(columns, sample, is_table=bool(header))
    if word is None or not (header or any(any(c.cells) for c in columns if c is not word)):
        return None
    weight = next((column for column in picked if column is not word), None)
    if not weight and NO_WEIGHTS not in names:
        weight = _weights(columns, word, rows, by_name=bool(named and named.name))
    return Columns(word.index, weight.index if weight else None, _note(columns, word, weight))


def names_numbers(labels: Sequence[str]) -> bool:
    """Whether one of the labels is that of weights or of row numbers."""
    patterns = (*_WEIGHT_TIERS, _COUNTER_NAMES)
    return any(pattern.fullmatch(column_name(label)) for pattern in patterns for label in labels)


def _named_words(columns: list[_Column]) -> _Column | None:
    """An exact name beats a partial one."""
    for tier in _WORD_TIERS:
        named = [c for c in columns if tier.fullmatch(c.name) and c.words and not c.has_numbers]
        if named:
            return _the_one([column for column in named if column.has_words] or named)
    return None


def _unnamed_words(columns: list[_Column], sample: Sequence[Row], is_table: bool) -> _Column | None:
    plausible = [column for column in columns if column.has_words]
    if len(sample) > 2:
        plausible = [column for column in plausible if column.has_one_length] or plausible
    texts = [column for column in columns if column.is_text and not column.has_numbers]
    if not is_table and len(plausible) != 1:
        lengths = {len(word) for column in plausible for word in column.words}
        if len(plausible) == len(texts) or len(lengths) != 1:
            return None
    if not is_table and plausible and _all_as_long(texts, plausible[0]):
        return None
    return _the_one(plausible or texts) if texts else None


def _all_as_long(texts: list[_Column], words: _Column) -> bool:
    """Whether the other cells are more words of the list, as in rows of uneven length."""
    others = [
        token
        for column in texts
        if column is not words
        for cell in column.cells
        for token, is_number in tokens(cell)
        if not is_number
    ]
    alike = {token for token in others if len(token) == len(words.words[0])}
    return len(alike) > 0.8 * len(others)


def _the_one(plausible: list[_Column]) -> _Column:
    if len(plausible) > 1:
        choices = (column.choice() for column in plausible)
        raise QuestionError("column", "Which column holds the words?", choices)
    return plausible[0]


def _weights(
    columns: list[_Column], word: _Column, rows: Sequence[Row], by_name: bool
) -> _Column | None:
    others = [column for column in columns if column is not word]
    tiers = (
        [c for c in others if tier.fullmatch(c.name) and any(c.cells)] for tier in _WEIGHT_TIERS
    )
    plausible = next(filter(None, tiers), [])
    doubtful = False
    if not plausible and not by_name:
        counts = {c: _counts_rows(c, word, rows) for c in others if c.has_numbers}
        plausible = [column for column, is_count in counts.items() if not is_count]
        doubtful = any(counts[c] is None or (c.label and len(columns) > 2) for c in plausible)
    if len(plausible) > 1 or doubtful:
        raise QuestionError(
            "column",
            "There should be one weight for each word, and no header says which numbers those are."
            if not by_name
            else "Which column holds the weights?",
            [
                *(column.choice(f"{word.value},") for column in plausible),
                Choice(f"{word.value},{NO_WEIGHTS}", "No weights: all words are equally likely"),
            ],
        )
    return plausible[0] if plausible else None


def _counts_rows(column: _Column, word: _Column, rows: Sequence[Row]) -> bool | None:
    """Whether its numbers only count the rows; None if they rise as if they might."""
    if _COUNTER_NAMES.fullmatch(column.name):
        return True
    cells = [cell for row in rows if (cell := row.cell(column.index).strip(".)"))]
    if not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    steps = [int(after) - int(before) for before, after in pairwise(cells)]
    if min(steps, default=1) < 1:
        return False
    consecutive = max(steps, default=1) == 1
    if column.index > word.index:
        return consecutive and len(cells) > 4
    in_order = word.words == sorted(word.words) and len(cells) > 2
    return True if consecutive or in_order or int(cells[0]) < 2 else None


def _note(columns: list[_Column], word: _Column, weight: _Column | None) -> str | None:
    """Nothing for the plain case, a word and its weight."""
    unused = [c.title for c in columns if c not in (word, weight) and any(c.cells)]
    if not unused and (word.label or not weight or word.index < weight.index):
        return None
    weights = f", and the weights from column {weight.title}" if weight else ", without weights"
    more = f" and {len(unused) - 6:,} more" if len(unused) > 6 else ""
    rest = f" Not used: {', '.join(unused[:6])}{more}." if unused else ""
    return f"Read the words from column {word.title}{weights}.{rest}"
