"""Share text: a header such as `Wordle 1,010 4/6*`, then rows of coloured squares."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from serai.clues import GREEN, LENGTHS, Word
from serai.errors import InputError
from serai.readers import squares
from serai.readers.headers import Header, find_header, find_headers
from serai.readers.reading import Reading, ReadTurn
from serai.readers.share_boards import boards_of, has_several_boards
from serai.readers.squares import Line

_USUAL_LENGTH = 5
_USUAL_LIMIT = 6
_FOR_CHATS = "Friends reads a whole chat."


@dataclass(frozen=True)
class Share:
    """One game's header and squares, not yet understood."""

    header: Header
    lines: list[Line]

    def read(self) -> Reading:
        if has_several_boards(self.header, self.lines):
            boards, notes = boards_of(self.header, self.lines)
            return Reading(
                boards[0], None, self.header.hard, notes, boards, limit=self.header.limit
            )
        rows = [run for line in self.lines for run in line.runs]
        words: list[Word | None] = [word for line in self.lines for word in line.words]
        # A word beside only some of the rows is a remark, such as "phew!", and not a guess.
        if len(words) != len(rows):
            words = [None] * len(rows)
        turns = tuple(map(ReadTurn, words, squares.clues_of(rows)))
        notes = (squares.RED_NOTE,) if squares.red_is_green(rows) else ()
        if self.header.rows and len(turns) < self.header.rows:
            end = "a win in row" if set(turns[-1].clue) == {GREEN} else "row"
            notes += (
                f"The header says {self.header.rows} rows, but the text ends with {end} "
                f"{len(turns)}.",
            )
        return Reading(turns, self.header.number, self.header.hard, notes)


def find_shares(text: str, length: int | None = None) -> Iterator[Share]:
    """Every game in normalised text, in order. A header that no squares follow has no lines.

    `length` is the width to expect of rows whose line breaks were lost.
    """
    headers = [Header(), *find_headers(text)]
    ends = [header.start for header in headers[1:]] + [len(text)]
    waiting = Header()
    for header, end in zip(headers, ends, strict=True):
        lines = squares.lines_of_squares(text[header.end : end])
        if _continues(waiting, header):
            header = replace(
                waiting,
                limit=header.limit or waiting.limit,
                hard=waiting.hard or header.hard,
                boards=max(waiting.boards, header.boards),
            )
        elif waiting != Header():
            yield Share(waiting, [])
        waiting = Header() if lines else header
        if has_several_boards(header, lines):
            yield Share(header, lines)
        elif lines:
            yield from _games(header, _one_row_a_line(header, lines, length))
    if waiting != Header():
        yield Share(waiting, [])


def has_squares(text: str) -> bool:
    """Whether the text has a row of squares. Three squares may be mere decoration, if alone."""
    runs = [len("".join(run.split())) for run in squares.RUN.findall(text)]
    return max(runs, default=0) > 3 or runs.count(3) > (0 if find_header(text).rows else 1)


def read_share(text: str, length: int | None) -> Reading:
    """One game in normalised text that has squares: the first that has the fullest header."""
    shares = [share for share in find_shares(text, length) if share.lines]
    if not shares:
        raise InputError("These squares make no whole row. Copy the share text again, all of it.")
    share = min(shares, key=lambda share: None in (share.header.number, share.header.rows))
    if share.header == Header() and (below := find_header(text)).boards == 1:
        share = replace(share, header=below)
    reading = share.read()
    if len(shares) == 1:
        return reading
    which = "the first game" if share.header.number is None else "the first game of Wordle"
    note = f"The text holds {len(shares):,} grids. Only {which} was read. {_FOR_CHATS}"
    return replace(reading, notes=(*reading.notes, note))


def _continues(first: Header, second: Header) -> bool:
    """Whether two headers with no squares between them belong to one game."""
    if second.number is not None:
        return False
    return first.boards > 1 or (first.rows is not None and first.rows == second.rows)


def _one_row_a_line(header: Header, lines: list[Line], length: int | None) -> list[Line]:
    """Undo the loss of line breaks, which leaves rows side by side or run together."""
    is_alone = len(lines) == len(lines[0].runs) == 1
    rows = []
    for line in lines:
        for place, run in enumerate(line.runs):
            width = _width(run, length, header.rows if is_alone else 1)
            words = line.words[place : place + 1] if width == len(run) else []
            for at in range(0, len(run), width):
                rows.append(Line([run[at : at + width]], words, 0 if place or at else line.gap))
    return rows


def _width(run: str, length: int | None, rows: int | None) -> int:
    """The width of the rows in one run of squares, which should hold `rows` if that is known."""
    if rows and len(run) % rows == 0 and len(run) // rows in LENGTHS:
        return len(run) // rows
    width = length or _USUAL_LENGTH
    is_whole_game = len(run) % width == 0 and squares.is_solved(run[-width:])
    is_run_together = len(run) > max(LENGTHS) and len(run) % width == 0
    return width if is_run_together or (is_whole_game and not squares.is_solved(run)) else len(run)


def _games(header: Header, rows: list[Line]) -> Iterator[Share]:
    """A game ends with a win, with the last row that its header promises, or at six and a gap."""
    gaps = [row.gap for row in rows[1:]]
    start, usual_gap = 0, min(gaps, default=0)
    for end, row in enumerate(rows, 1):
        is_last = squares.is_solved(row.runs[0]) or end in (header.rows, len(rows))
        if is_last or (
            not header.rows and end - start == _USUAL_LIMIT and gaps[end - 1] > usual_gap
        ):
            yield Share(header, rows[start:end])
            header, start = Header(), end
