"""The line above a shared grid: `Wordle 1,010 4/6*`, `Scoredle 3/6`, `Daily Dordle 0597 4&6/7`."""

import re
from dataclasses import dataclass

_BOARDS_BY_NAME = {"dordle": 2, "quordle": 4, "octordle": 8, "sedecordle": 16, "duotrigordle": 32}
_SPARE_GUESSES = {"": 5, "chill": 8, "extreme": 4, "sequence": 6}
"""How many more guesses than boards each mode allows."""
_USED = r"(?:\d\d?|x)"
_SCORE = rf"(?P<used>{_USED})/(?P<limit>\d\d?)(?![\d/])(?P<hard>\\?\*)?"
# A flag after the name, as in Wordle🇩🇪, marks another country's game.
_WORDLE = re.compile(
    r"(?<![^\W\d_])wordle[^\w🇦-🇿]{0,4}(?:no\.?\s?)?"
    r"(?P<number>\d{1,3}[,.'’٬،\s]\d{3}|\d{1,6})(?![\d/])"
    rf"(?:[^\d\n]{{0,40}}?\s{{0,4}}{_SCORE})?"
)
# Only decoration may follow the score, which tells it from a date or a fraction in a sentence.
_OTHER = re.compile(rf"(?<=\w\s){_SCORE}(?=[^\w\n]{{0,9}}(?:$|[⬛⬜🟥-🟫]))", re.MULTILINE)
# After a day's number, a streak or a time may follow the score too: Wördl 700 2/6 🔥4.
_NUMBERED = re.compile(rf"(?<=\d\s){_SCORE}(?=[^\n]{{0,24}}\s{{1,4}}[⬛⬜🟥-🟫])")
# Games of several boards give each one's score: 4&6/7, or keycaps with clocks from 11 on.
_CLOCKS = dict(zip("🔟🕚🕛🕐🕑🕒🕓", range(10, 17), strict=True))
_KEYCAP = rf"(?:[1-9]\u20e3|[{''.join(_CLOCKS)}])"
_SEVERAL = re.compile(
    rf"(?:(?P<early>chill|extreme|sequence) )?"
    rf"(?P<name>{'|'.join(_BOARDS_BY_NAME)})(?: (?P<late>chill|extreme|sequence))?"
    rf"|(?<![\d&])(?P<scores>{_USED}(?:&{_USED}){{1,31}})/(?P<limit>\d\d?)"
    rf"|^(?P<keycaps>(?=🟥?{_KEYCAP})(?:(?:{_KEYCAP}|🟥){{2}}\s{{0,2}}){{1,16}})$",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Header:
    """What a header says, and where in the text it stands.

    Only Wordle's own has a `number`, since other games count their days from another start.
    `rows` is how many rows it promises.
    """

    start: int = 0
    end: int = 0
    number: int | None = None
    rows: int | None = None
    limit: int | None = None
    lost: bool = False
    hard: bool = False
    boards: int = 1
    is_wordle: bool = False
    sequence: bool = False
    scores: tuple[int | None, ...] = ()
    """The guess that solved each of several boards, or None for one that was not solved."""


def find_headers(text: str) -> list[Header]:
    """Every header in normalised text, in order."""
    found = [
        *(
            _scored(match, int(re.sub(r"\D", "", match["number"])))
            for match in _WORDLE.finditer(text)
        ),
        *(_scored(match, None) for kind in (_OTHER, _NUMBERED) for match in kind.finditer(text)),
        *map(_of_several_boards, _SEVERAL.finditer(text)),
    ]
    headers: list[Header] = []
    for header in sorted(found, key=lambda header: header.start):
        if not headers or header.start >= headers[-1].end:
            headers.append(header)
    return headers


def find_header(text: str) -> Header:
    """The header that says most: the first with a puzzle's number and a score, or else either."""
    return min(
        find_headers(text),
        key=lambda header: (header.number is None, header.rows is None),
        default=Header(),
    )


def _scored(match: re.Match[str], number: int | None) -> Header:
    if not match["used"]:
        return Header(*match.span(), number, is_wordle=True)
    limit, lost = int(match["limit"]), match["used"] == "x"
    rows = limit if lost else int(match["used"])
    title = match.string[max(0, match.start() - 8) : match.start()].split()[-1:]
    is_wordle = limit == 6 and (number is not None or title == ["wordle"])
    hard = bool(match["hard"])
    return Header(*match.span(), number, rows or None, limit, lost, hard, is_wordle=is_wordle)


def _of_several_boards(match: re.Match[str]) -> Header:
    if match["name"]:
        boards, mode = _BOARDS_BY_NAME[match["name"]], match["early"] or match["late"] or ""
        sequence = mode == "sequence"
        limit = boards + _SPARE_GUESSES[mode] + (sequence and boards == 8)  # Octordle's has 15.
        return Header(*match.span(), limit=limit, boards=boards, sequence=sequence)
    marks = match["scores"].split("&") if match["scores"] else re.findall(f"{_KEYCAP}|🟥", match[0])
    scores = tuple(
        int(mark) if mark.isdecimal() else _CLOCKS.get(mark)
        for mark in (m.rstrip("\u20e3") for m in marks)
    )
    stated = int(match["limit"]) if match["limit"] else None
    return Header(*match.span(), limit=stated, boards=len(scores), scores=scores)
