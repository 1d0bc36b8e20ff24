"""The coloured squares of share text: their spellings, their rows, and what their colours mean."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from serai.clues import GREEN, GREY, LENGTHS, YELLOW, Clue, Word, is_word, parse_clue
from serai.errors import InputError

# Brown is no clue's colour, but a row that has it must not pass for shorter.
_SQUARES = {
    "black": "⬛", "white": "⬜", "yellow": "🟨", "green": "🟩", "orange": "🟧", "blue": "🟦",
    "purple": "🟪", "red": "🟥", "brown": "🟫",
}  # fmt: skip
_CIRCLES = {"black": "⚫", "white": "⚪", "yellow": "🟡", "green": "🟢"}
_SQUARE = f"[{''.join([*_SQUARES.values(), *_CIRCLES.values()])}]"
_LOOKALIKES = str.maketrans("◼◻◾◽⚫⚪🟡🟢", "⬛⬜⬛⬜⬛⬜🟨🟩")
_SHORTCODE = re.compile(
    rf":(?:large[_ -])?({'|'.join(_SQUARES)})[_ -](?:large[_ -]|medium[_ -])?(square|circle):"
)
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")
_RED_FOR_GREEN = str.maketrans("🟥🟨🟦", GREEN + YELLOW + GREY)
_NOT_A_LETTER = re.compile(r"[\s\d!-/:-@\[-`{-~]+")

RUN = re.compile(rf"{_SQUARE}{{2,}}|{_SQUARE}(?:[^\S\n]{_SQUARE}(?!{_SQUARE}))+")
"""Squares in a row, with or without a space between each."""
RED_NOTE = "Red was read as green, yellow as yellow and blue as grey, as in Sutom."


class Line(NamedTuple):
    """The runs of squares on one line of text, and the word beside each if all have one.

    `gap` is how many lines further down it stands than the line of squares before it.
    """

    runs: list[str]
    words: list[Word]
    gap: int


def visible(text: str) -> str:
    """The text without the marks that only steer the direction of writing or an emoji's style."""
    return _INVISIBLE.sub("", text)


def with_squares(text: str) -> str:
    """The text with circles, and chat programs' names such as `:green_square:`, as squares."""

    def square(name: re.Match[str]) -> str:
        return _SQUARES[name[1]] if name[2] == "square" or name[1] in _CIRCLES else name[0]

    return _SHORTCODE.sub(square, visible(text).replace("\\_", "_")).translate(_LOOKALIKES)


def lines_of_squares(text: str) -> list[Line]:
    """The lines that hold rows. Short runs among words are decoration, and are passed over."""
    texts = text.split("\n")
    found = [["".join(run.split()) for run in RUN.findall(line)] for line in texts]
    longest = max((len(run) for runs in found for run in runs), default=0)
    usual_shortest = max(min(LENGTHS), min(longest, 4))
    lines: list[Line] = []
    above, last = "", 0
    for number, (line, runs) in enumerate(zip(texts, found, strict=True)):
        remark = RUN.sub(" ", line).strip() if runs else line.strip()
        # Alone under other rows, a short run is a row that was cut short.
        shortest = 2 if lines and not remark and number == last + 1 else usual_shortest
        if runs := [run for run in runs if len(run) >= shortest]:
            words = _words(remark) or ([above] if is_word(above) else [])
            fits = [len(word) for word in words] == [len(run) for run in runs]
            lines.append(Line(runs, words if fits else [], number - last))
            last = number
        above = line.strip() or above
    return lines


def is_solved(row: str) -> bool:
    return not row.strip("🟩🟧") or not row.strip("🟥")


def red_is_green(rows: Sequence[str]) -> bool:
    """Whether these are the colours of the French games that follow the TV show Motus."""
    used = set("".join(rows))
    return "🟥" in used and used <= set("🟥🟨🟦")


def clues_of(rows: Sequence[str]) -> list[Clue]:
    for count, row in enumerate(rows, 1):
        if len(row) > max(LENGTHS):
            raise InputError(
                f"Row {count} has {len(row)} squares, over the limit of {max(LENGTHS)}. If the "
                "rows ran together, copy the share text again, with its line breaks."
            )
        if len(row) != len(rows[0]):
            raise InputError(
                f"Row {count} has {len(row)} squares, but row 1 has {len(rows[0])}. "
                "Copy the share text again, all of it."
            )
    if "🟪" in "".join(rows) and set("🟨🟦") & set("".join(rows)):
        raise InputError(
            "Beside yellow or blue, purple is no colour of a clue. Is this Connections?"
        )
    if red_is_green(rows):
        return [row.translate(_RED_FOR_GREEN) for row in rows]
    return [parse_clue(row) for row in rows]


def _words(text: str) -> list[Word]:
    return [word for word in _NOT_A_LETTER.split(text) if is_word(word)]
