"""Tell a word list's title and header from its words."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from serai.clues import normalize
from serai.words.forms import Row, column_name
from serai.words.tokens import Line, same_length

WORD_NAMES = re.compile(r"words?|answers?|guess(es)?|solutions?|word ?list")
OTHER_WORD_NAMES = re.compile(
    r"lemma|term|token|entry|headword|spelling|mots?|ortho|palabras?|palavras?|wort|wörter|parol[ae]"
    r"|woord(en)?|ord|słowo|slovo|kelime|слов[оа]|λέξη"
)
"""These are less often a header, and may be words of the list."""

_MISSING = re.compile(r"(?i)nan|inf(inity)?|n/?a|null|none")
_LONGEST_HEADING = 6  # rows
_LONGEST_TITLE = 12  # words
_ROWS_COMPARED = 50


class Heading(NamedTuple):
    size: int
    """How many rows at the top are no part of the list."""
    header: Row | None = None


def find_heading(lines: list[Line], are_labels: Callable[[list[str]], bool]) -> Heading:
    """A row that stands like a header is a title unless its cells pass `are_labels`."""
    if len(lines) == 1 and len(lines[0].words) == 2 and names_words(lines[0].row):
        return Heading(int(bool(re.search("(?i)weight|freq|count", lines[0].row.text))))
    size = 0
    for index, line in enumerate(lines[: min(_LONGEST_HEADING, len(lines) - 1)]):
        below = lines[index + 1 : index + _ROWS_COMPARED]
        if _is_header(line, below):
            if are_labels(line.row.cells):
                return Heading(index + 1, line.row)
            size = index + 1
        elif size == index and _is_title(line, below):
            size += 1
        elif len(line.words) == len(line.row.cells) == 1:
            break  # the list has begun
    return Heading(size)


def one_word_each(lines: list[Line]) -> bool:
    return 2 * sum(len(line.words) == 1 for line in lines) > len(lines)


def names_words(row: Row) -> bool:
    names = map(column_name, row.cells[:_ROWS_COMPARED])
    return any(WORD_NAMES.fullmatch(name) or OTHER_WORD_NAMES.fullmatch(name) for name in names)


def _is_header(line: Line, below: list[Line]) -> bool:
    labels = [cell for cell in line.row.cells if cell]
    if line.numbers and not all(any(map(str.isalpha, label)) for label in labels):
        return False
    if len(labels) < 2:
        return names_words(line.row) and _heads_one_column(line, below)
    if _tops_numbers(line.row, below) or _tops_words(line.row, below):
        return True
    if same_length(line.words + below[0].words) and not below[0].numbers:
        return all(WORD_NAMES.fullmatch(column_name(label)) for label in labels)  # or a grid
    fits = len(line.row.cells) >= len(below[0].row.cells) > 1 or one_word_each(below)
    return fits and names_words(line.row)


def _heads_one_column(line: Line, below: list[Line]) -> bool:
    """GUESS and WORDS are also words: they name a column only where a list would not have them."""
    if same_length(line.words + below[0].words[:1]) and not below[0].numbers:
        return _stands_out(line, below)
    return line.row.line <= 1 or same_length([word for other in below for word in other.words[:1]])


def _tops_numbers(row: Row, below: list[Line]) -> bool:
    """Whether it has a label over a column of numbers."""
    body = [line.row for line in below[:5]]
    return len(row.cells) >= len(body[0].cells) and any(
        label[:1].isalpha()
        and not (_MISSING.fullmatch(label) or re.search(r"\s[\d.,]+$", label))
        and all(re.fullmatch(r"[-+.,\d]*\d[-+.,\d\seE%]*", other.cell(index)) for other in body)
        for index, label in enumerate(row.cells[:_ROWS_COMPARED])
    )


def _tops_words(row: Row, below: list[Line]) -> bool:
    """Whether each cell is a label, and the first of another length than the words under it."""
    words = [line.row.cell(0) for line in below]
    is_table = all(len(line.row.cells) >= len(row.cells) for line in below[:5])
    is_label = all(map(str.isalpha, row.cells + words)) and len(row.cells[0]) != len(words[0])
    return row.line == 1 and len(words) > 2 and is_table and is_label and same_length(words)


def _stands_out(line: Line, below: list[Line]) -> bool:
    """Whether a name as long as the words differs from them, in its case or its order."""
    name = normalize(line.words[0])
    if not any(_case(other.words[0]) == _case(line.words[0]) for other in below if other.words):
        return True
    firsts = [normalize(other.words[0]) for other in below if other.words]
    is_sorted = all(a <= b for a, b in pairwise(firsts))
    if name in ("words", "lemma"):
        return not (is_sorted and name <= firsts[0])
    if WORD_NAMES.fullmatch(name) and name != "guess":
        return True
    return is_sorted and len(firsts) > 3 and name > firsts[0]


def _case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def _is_title(line: Line, below: list[Line]) -> bool:
    if len(line.words) > _LONGEST_TITLE or _MISSING.fullmatch(line.row.cell(1)):
        return False
    if not line.words:
        return len(line.row.cells) > 1  # the header that pandas gives unnamed columns
    title, last = line.row.text.rstrip(",;\t"), below[-1].row.text
    if title.endswith(":") or (below[-1].numbers and below[0].numbers and not line.numbers):
        return not title.islower() or not same_length(line.words + below[0].words)
    words_below = [word for other in below[len(below) // 2 :] for word in other.words]
    names = (WORD_NAMES.fullmatch(normalize(word)) for word in line.words)
    if len(line.words) > 1 and one_word_each(below) and any(names):
        return True
    if not same_length(words_below) or same_length(line.words + words_below[:1]):
        return False
    return len(line.words) > 1 or (title.istitle() and not last.istitle())
