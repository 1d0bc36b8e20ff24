"""Rows as people type them: `crane bybbb`, `crane:01002`, or two columns of a spreadsheet."""

import re
from collections import Counter
from itertools import groupby, pairwise

from serai.clues import GREEN, LENGTHS, Clue, Turn, capitals, is_word, parse_clue
from serai.errors import InputError
from serai.readers.headers import find_header
from serai.readers.reading import Reading, ReadTurn

_SEPARATOR = re.compile(
    r"""(?:->|[\s:=,;|/>→"'“”‘’`*()\[\]{}])+"""
    r"|(?<=[^\W\d_]{3})[-.](?=[bgy012]{3})"  # crane-bybbb
)
_NUMBERING = re.compile(r"^\s*(?:\d\d?[.)]|[-•])\s+(?=[^\W\d_]{3})")
_TURN_OF_BOARDS = re.compile(
    r"([^\W\d_]{3,11}): ?((?:[byg]{3,11}|-)(?:, ?(?:[byg]{3,11}|-))*)(?![\w-])"
)


def find_turns(text: str) -> list[Turn]:
    """Every word in normalised text that a clue of its own length follows."""
    fields = [field for line in text.split("\n") for field in _fields(line)]
    return [turn for pair in pairwise(fields) if (turn := _turn(*pair))]


def read_typed(text: str, length: int | None) -> Reading:
    """The turns in normalised text. Titles are passed over, but a mistyped turn is refused."""
    if several := _several_boards(text):
        return several
    turns = find_turns(text)
    lengths = Counter(len(turn.guess) for turn in turns)
    if length not in lengths and lengths:
        length = lengths.most_common(1)[0][0]
    turns = [turn for turn in turns if len(turn.guess) == length]
    guesses = {turn.guess for turn in turns}
    notes = []
    for number, line in enumerate(text.split("\n"), 1):
        fields = [field for field in _fields(line) if not (field.isdigit() and len(field) < 3)]
        _refuse_mistyped(number, fields, length)
        word = fields[0] if len(fields) == 1 else ""
        if len(word) == length and is_word(word) and not _clue(word) and word not in guesses:
            notes.append(f"{capitals(word)} on line {number} has no colours: left out.")
    if not turns:
        raise InputError(
            "There are no rows in this text. Give Wordle's share text, or a guess and its "
            "colours on each line, as in crane bybbg (B grey, Y yellow, G green)."
        )
    header = find_header(text)
    rows = tuple(ReadTurn(*turn) for turn in turns)
    return Reading(rows, header.number, header.hard, tuple(notes))


def _several_boards(text: str) -> Reading | None:
    """Turns such as `crane:BYBBG,-,GBBBB`, where - stands for a board that is solved."""
    turns = [(word, re.split(", ?", clues)) for word, clues in _TURN_OF_BOARDS.findall(text)]
    if not turns or len(turns[0][1]) == 1 or "-" in turns[0][1]:
        return None
    boards: list[list[ReadTurn]] = [[] for _ in turns[0][1]]
    for word, clues in turns:
        solved = [bool(board) and set(board[-1].clue) == {GREEN} for board in boards]
        if [clue == "-" for clue in clues] != solved or len(word) != len(turns[0][0]):
            raise InputError(
                f"{capitals(word)} needs a clue for each of the {len(boards)} boards, with - for "
                "one that is solved, and as many letters as the first word."
            )
        for board, clue in zip(boards, clues, strict=True):
            if clue != "-":
                board.append(ReadTurn(*Turn.of(word, clue)))
    return Reading(tuple(boards[0]), boards=tuple(map(tuple, boards)))


def _fields(line: str) -> list[str]:
    """A line's words and clues. Those typed a tile at a time, as in `b y b b g`, are joined."""
    if line.lstrip().startswith("#"):
        return []
    fields: list[str] = []
    parts = filter(None, _SEPARATOR.split(_NUMBERING.sub("", line)))
    for single, group in groupby(parts, lambda part: len(part) == 1):
        run = list(group)
        if not single:
            fields += run
        elif _is_word_and_clue(run):
            fields += "".join(run[: len(run) // 2]), "".join(run[len(run) // 2 :])
        elif len(run) >= 3:
            fields.append("".join(run))
    return fields


def _is_word_and_clue(tiles: list[str]) -> bool:
    """Whether single characters are a word and then its colours, of which one may be mistyped."""
    colours = tiles[len(tiles) // 2 :]
    marks = sum(bool(_clue(tile)) for tile in colours)
    return marks >= max(min(LENGTHS), len(colours) - 1) and not _clue("".join(tiles))


def _clue(field: str) -> Clue:
    """The clue that a field spells, or nothing."""
    try:
        return parse_clue(field)
    except InputError:
        return ""


def _turn(word: str, colours: str) -> Turn | None:
    if len(word) not in LENGTHS or not is_word(word) or _clue(word):
        return None
    clue = _clue(colours)
    return Turn(word, clue) if len(clue) == len(word) else None


def _refuse_mistyped(number: int, fields: list[str], length: int | None) -> None:
    """Raise for a line that is nearly a turn: without it, every later hint would be wrong."""
    for word, colours in pairwise(fields):
        marks = sum(len(_clue(mark)) for mark in colours)
        like_clue = marks >= max(3, len(colours) - 1) and not _clue(word)
        near = length is None or length in (len(word), len(colours)) or len(word) == marks
        if not (like_clue and near and any(map(str.isalpha, word))) or word == "wordle":
            continue
        try:
            turn = Turn.of(word, colours)
        except InputError as error:
            raise InputError(f"Line {number}: {error}") from error
        if len(turn.guess) != length:
            wanted = length or f"{min(LENGTHS)} to {max(LENGTHS)}"
            raise InputError(
                f"Line {number}: {capitals(word)} has {len(word)} letters. Use words of {wanted}."
            )
