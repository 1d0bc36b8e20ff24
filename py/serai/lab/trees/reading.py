"""Read a decision tree as people save one: Serai's JSON, leaderboard text, or indented text."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from serai.clues import GREEN, Clue, Speller, Word, capitals, normalize, parse_clue
from serai.errors import InputError
from serai.lab.trees.writing import FORMAT, VERSION
from serai.words.forms import Row, find_sheet
from serai.words.reading import MAX_WORDS
from serai.words.text import check_nesting, decode_text, read_bytes

MAX_DEPTH = 100
_FORMS = (
    "Serai reads a file from `serai tree --json`; text with one line for each answer, its guesses "
    "separated by commas; or the indented text of Alex Selby's solver."
)
_LONGEST_HEADING = 6  # rows
_TOKEN = re.compile(r"[^\s,;|\"'“”‘’\[\]]+")
_WRAPPING = re.compile(r"^[ \t]*(?:```|//|# ).*", re.MULTILINE)  # a code fence, or a comment
_NUMBERED_CLUE = re.compile(r"([byg]{3,11})([1-9]\d?)")


class TreeLine(NamedTuple):
    """One game of a tree, not yet checked."""

    place: str
    """Where it stands in its file, as an error would say it: `line 12`."""
    guesses: tuple[Word, ...]
    clues: tuple[Clue, ...] = ()
    """The clues that the file claims, if it names any."""


def load_tree(path: str | Path, spell: Speller = normalize) -> list[TreeLine]:
    """The games of the tree in a file."""
    return read_tree(read_bytes(path), spell)


def read_tree(data: bytes | str, spell: Speller = normalize) -> list[TreeLine]:
    """The games of a tree, from its file's contents. `spell` is that of the game's alphabet."""
    text = _WRAPPING.sub("", decode_text(data))
    lines = _json_lines(text) if text.lstrip().startswith("{") else _text_lines(text, spell)
    if not lines:
        raise InputError(
            "The tree is empty. Write one line for each answer, its guesses separated by commas."
        )
    return [line._replace(guesses=tuple(map(spell, line.guesses))) for line in lines]


def _text_lines(text: str, spell: Speller) -> list[TreeLine]:
    if text.count("\n") > 3 * MAX_WORDS:
        raise InputError(f"The tree is over the limit of {MAX_WORDS:,} answers. Use a smaller one.")
    rows = [
        (row, words) for row in _rows(text) if (words := tuple(_TOKEN.findall(spell(row.text))))
    ]
    if not rows:
        return []
    if any(_NUMBERED_CLUE.fullmatch(words[-1]) for _, words in rows[:_LONGEST_HEADING]):
        return list(_indented_lines(rows))
    opener = Counter(words[0] for _, words in rows[:50]).most_common(1)[0][0]
    start = 0
    while start < _LONGEST_HEADING and _is_heading(*rows[start], opener):
        start += 1
    return [TreeLine(f"line {row.line}", words) for row, words in rows[start:]]


def _rows(text: str) -> list[Row]:
    try:
        sheet, _ = find_sheet(text)
    except InputError as error:
        raise InputError(f"This form of tree is not read. {_FORMS}") from error
    if sheet.header:
        raise InputError(f"This form of tree is not read. {_FORMS}")
    return sheet.rows


def _is_heading(row: Row, words: tuple[Word, ...], opener: Word) -> bool:
    """A title or a header. A game whose first guess is mistyped is neither."""
    rest = words[1:] if any(row.cells[1:]) else words
    looks_played = all(word.isalpha() and len(word) == len(opener) for word in rest)
    return words[0] != opener and not looks_played


def _indented_lines(rows: list[tuple[Row, tuple[Word, ...]]]) -> Iterator[TreeLine]:
    """Alex Selby's form, `salet BBBBB1 courd BYBBB2 ...`, where a line repeats nothing above it."""
    guesses: list[Word] = []
    clues: list[Clue] = []
    for row, words in rows:
        if not guesses and not _NUMBERED_CLUE.fullmatch(words[-1]):
            continue  # a title
        if not _NUMBERED_CLUE.fullmatch(words[0]):
            guesses, clues = [], []
        for word in words:
            if not (numbered := _NUMBERED_CLUE.fullmatch(word)):
                guesses.append(word)
                continue
            turn = int(numbered[2])
            if turn > min(len(guesses), len(clues) + 1):
                raise InputError(
                    f"Line {row.line}: {capitals(word)} has no guess {turn} before it."
                )
            guesses, clues = guesses[:turn], [*clues[: turn - 1], parse_clue(numbered[1])]
        yield TreeLine(f"line {row.line}", tuple(guesses), tuple(clues))


def _json_lines(text: str) -> list[TreeLine]:
    try:
        check_nesting(text)
        saved = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        is_cut = error.msg.startswith("Unterminated") or "null".startswith(
            text[error.pos :].strip()
        )
        fault = (
            "is cut short" if is_cut else f"is broken at line {error.lineno}, column {error.colno}"
        )
        raise InputError(
            f"The tree's JSON {fault}. Save it again, from the Lab or with `serai tree --json`."
        ) from error
    except RecursionError:
        raise InputError(f"The tree is over {MAX_DEPTH} guesses deep. Use a flatter one.") from None
    if saved.get("format") != FORMAT:
        raise InputError(f'This JSON has no "format": "{FORMAT}". {_FORMS}')
    if saved.get("version") not in (VERSION, str(VERSION)):
        raise InputError(
            f"The tree has format version {json.dumps(saved.get('version'))}, and this Serai "
            f"reads version {VERSION}. Update Serai, or use the tree's text form."
        )
    return list(_paths(saved.get("tree"), (), ()))


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A plain reader would keep the last of two branches for one clue, and hide the fault."""
    found: dict[str, object] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise InputError(f'An object in the tree has "{key[:20]}" twice. Keep one.')
    return found


def _paths(node: object, guesses: tuple[Word, ...], clues: tuple[Clue, ...]) -> Iterator[TreeLine]:
    if len(guesses) > MAX_DEPTH:
        raise InputError(f"The tree is over {MAX_DEPTH} guesses deep. Use a flatter one.")
    match node:
        case None if clues and set(clues[-1]) == {GREEN}:
            yield TreeLine(_branch_name(guesses, clues), guesses, clues)
        case {"guess": str(guess), "branches": dict(branches)}:
            for clue, child in branches.items():
                yield from _paths(child, (*guesses, guess), (*clues, parse_clue(clue)))
        case _:
            raise InputError(
                f'The tree needs a "guess" and its "branches" at {_branch_name(guesses, clues)}. '
                "Only an all-green clue ends a branch, with null."
            )


def _branch_name(guesses: tuple[Word, ...], clues: tuple[Clue, ...]) -> str:
    turns = " ".join(f"{guess}:{clue}" for guess, clue in zip(guesses, clues, strict=True))
    return f"branch {turns}" if turns else "its root"
