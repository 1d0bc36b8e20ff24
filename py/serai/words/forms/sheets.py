"""Tell JSON, scripts and lines apart, and choose among the lists that a file holds."""

import json
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from serai.errors import InputError
from serai.words.forms.literals import json_values, script_literals
from serai.words.forms.questions import Choice, QuestionError
from serai.words.forms.tables import Row, Sheet, split_lines
from serai.words.forms.values import merged, sheets_in

ALL_LISTS = "all"

_FENCE = re.compile(r"^```.*", re.MULTILINE)
_REMARKS = r"(?:\s|(?://|#)[^\n]*+|/\*(?s:.*?)\*/)*+"
_OPENING = rf"[\[{{(]{_REMARKS}(?:[\[{{\]\"'`“‘]|[\w$]+\s*:|-?\d[\d.]*\s*,\s*[\"'])"
_DATA = re.compile(rf"{_REMARKS}(?:{_OPENING}|\{{)")
_SCRIPT = re.compile(
    r"""^[\ \t]*+(?:
          (?:export|const|let|var|val|static|final|public|private|module\.exports)\b[^\n=]{0,120}=
        | export\ default\b | (?:def|function|func|fn)\ \w+\( | import\ [^\n]{0,200}["';]
        | [\w$.:<>\[\]*&\ ]{1,120}(?:=|<-)\s{0,9}[\w.<>!&@\ ]{0,40}(?:[\[{(]\s{0,99})+["'`\#/]
        | [\w$]{1,60}\ ?=\ ?(?:"{3}|'{3}|`|["'][^\n]*\.split\()
        | return\ ?\[ | (?i:insert\ into)\b
    )""",
    re.VERBOSE | re.MULTILINE,
)
_MARKUP = re.compile(r"\s*(?:<(?:!doctype|\?xml|html|table|div|ul|body|head)\b|\{\\rtf|%PDF)", re.I)
_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]{3,11}(?![^\W\d_])")
_SECTION = re.compile(r"(?i)\[?\w*(?:answer|solution|guess|word|allowed|valid|common)\w*[]:]")
_TITLE_ROWS = 3
_MINOR_ROWS = 12
"""A script's other short arrays, of colours or keys, are not offered beside a far longer list."""


def find_sheet(text: str, list_name: str | None = None) -> tuple[Sheet, list[str]]:
    """The list that a file holds, or the one so named, with notes on how it was found."""
    if _MARKUP.match(text):
        raise InputError(
            "This is a web page or a formatted document. Copy the words from it, or save it as "
            "plain text or CSV."
        )
    text = _FENCE.sub("", text)
    if _DATA.match(text):
        return _chosen(_json_sheets(text), list_name)
    if _SCRIPT.search(text):
        return _script_sheet(text, list_name)
    rows = split_lines(text)
    sections = _sections(rows)
    return _chosen(sections, list_name) if len(sections) > 1 else (Sheet(rows), [])


def _sections(rows: list[Row]) -> list[Sheet]:
    """Lists under the lines `answers:` and `guesses:`, as in YAML."""
    starts = [
        i for i, row in enumerate(rows) if row.text[-1] in ":]" and _SECTION.fullmatch(row.text)
    ]
    return [
        Sheet(rows[start + 1 : end], name=rows[start].text.strip("[]:"))
        for start, end in pairwise([*starts, len(rows)])
        if starts[0] <= _TITLE_ROWS
    ]


def _json_sheets(text: str) -> list[Sheet]:
    try:
        values = json_values(text)
    except json.JSONDecodeError as error:
        literals = script_literals(text)  # it may only have comments, or other quotes
        if not literals or any(literal.fault is not None for literal in literals):
            faults = [literal.fault for literal in literals if literal.fault is not None]
            line = _line_at(text, faults[0]) if faults else error.lineno
            raise InputError(
                f"Line {line} is not JSON. Correct it where the JSON is broken, or write one entry "
                "a line."
            ) from error
        values = [literal.value for literal in literals]
    return list(sheets_in(values[0] if len(values) == 1 else values))


def _script_sheet(text: str, list_name: str | None) -> tuple[Sheet, list[str]]:
    sheets, broken = [], []
    for literal in script_literals(text):
        found = list(filter(_is_more_than_code, sheets_in(literal.value, literal.name)))
        sheets += found
        if literal.fault is not None:
            broken += [(sheet.rows, literal.fault) for sheet in found]
    if not any(map(_holds_words, sheets)):
        raise InputError(
            "This script holds no list of words that is written out in full. Copy the words into "
            "a file of their own, one a line."
        )
    sheet, notes = _chosen(sheets, list_name)
    for rows, fault in broken:
        if rows and rows[0] in sheet.rows:
            raise InputError(
                f"The list makes no sense at line {_line_at(text, fault)}. Fix it there, or copy "
                "the words into a file of their own."
            )
    return sheet, notes or [f"Read the list {sheet.name} from a script.".replace("  ", " ")]


def _is_more_than_code(sheet: Sheet) -> bool:
    """A script is full of short arrays. A game's is all words, or has entries of one length."""
    rows = sheet.rows
    if len(rows) > _MINOR_ROWS or (
        sheet.name and len(rows) > 2 and all(r.text.isalpha() for r in rows)
    ):
        return True
    if sum(len(_WORD.findall(row.text)) for row in rows if "<" not in row.text) < 2:
        return False
    lengths = Counter(size for row in rows for size in {len(cell) for cell in row.cells})
    return max(lengths.values()) > 0.7 * len(rows)


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _chosen(sheets: list[Sheet], list_name: str | None) -> tuple[Sheet, list[str]]:
    lists = _named([sheet for sheet in sheets if _holds_words(sheet)])
    if len(lists) < 2:
        return next(iter(lists.values()), sheets[0] if sheets else Sheet([])), []
    longest = max(len(sheet.rows) for sheet in lists.values())
    major = {
        name: sheet
        for name, sheet in lists.items()
        if len(sheet.rows) > _MINOR_ROWS or 10 * len(sheet.rows) > longest
    }
    if list_name is None and len(major) == 1:
        (sheet,) = major.values()
        return sheet, [f"Read the list {sheet.name}, by far the longest of {len(lists):,}."]
    if list_name in lists or list_name == ALL_LISTS:
        return lists.get(list_name) or merged(list(major.values())), []
    by_lower_case = {name.lower(): sheet for name, sheet in lists.items()}
    wanted = [name.strip().lower() for name in (list_name or "").split(",")]
    if all(name in by_lower_case for name in wanted):
        return merged([by_lower_case[name] for name in wanted]), []
    unknown = f"There is no list {list_name!r}. " if list_name else ""
    choices = [Choice(name, f"{name} ({_size(sheet)})") for name, sheet in major.items()]
    raise QuestionError(
        "list",
        f"{unknown}The file holds several lists. Which do you mean?",
        [*choices[:40], Choice(ALL_LISTS, "all of them")],
    )


def _size(sheet: Sheet) -> str:
    return f"{len(sheet.rows):,} {'entry' if len(sheet.rows) == 1 else 'entries'}"


def _holds_words(sheet: Sheet) -> bool:
    sample = sheet.rows[:: max(1, len(sheet.rows) // 50)]
    return 2 * sum(bool(_WORD.search(row.text)) for row in sample) > len(sample)


def _named(sheets: list[Sheet]) -> dict[str, Sheet]:
    """Each list by a name of its own. One that has none, or shares it, gets its number."""
    uses = Counter(sheet.name for sheet in sheets)
    if len(sheets) > 1:
        sheets = [
            sheet
            if sheet.name and uses[sheet.name] == 1
            else replace(sheet, name=f"{sheet.name}{n}")
            for n, sheet in enumerate(sheets, 1)
        ]
    return {sheet.name: sheet for sheet in sheets}
