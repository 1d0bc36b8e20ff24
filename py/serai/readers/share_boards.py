"""Shares of several boards, which stand side by side, in blocks one under another, or both."""

from serai.errors import InputError
from serai.readers.headers import Header
from serai.readers.reading import ReadTurn
from serai.readers.squares import Line, clues_of, is_solved

Boards = tuple[tuple[ReadTurn, ...], ...]

_SPARE_GUESSES = 5
"""These games allow this many more guesses than they have boards."""
_FILLING = "⬛⬜"


def has_several_boards(header: Header, lines: list[Line]) -> bool:
    """Whether the header names several boards, or the first two lines each hold as many rows.

    One line of many rows is one board that has lost its line breaks.
    """
    widths = [len(line.runs) for line in lines[:2]]
    if len(widths) == 2 and widths[0] == widths[1] > 1:
        return True
    # A mere mention of Quordle above one grid does not make that grid several.
    rows = [run for line in lines for run in line.runs]
    is_one_grid = len(rows) <= header.boards + _SPARE_GUESSES and not any(map(is_solved, rows[:-1]))
    return header.boards > 1 and not is_one_grid


def boards_of(header: Header, lines: list[Line]) -> tuple[Boards, tuple[str, ...]]:
    """Each board's turns, from left to right and then down, and notes on what looks wrong."""
    if len(lines) == 1:
        runs = lines[0].runs
        lines = [Line(runs[at : at + 2], [], 1) for at in range(0, len(runs), 2)]
    limit = header.limit or (header.boards + _SPARE_GUESSES if header.boards > 1 else None)
    usual_gap = min((line.gap for line in lines[1:]), default=1)
    boards: list[list[str]] = []
    block: list[list[str]] = []
    notes: list[str] = []
    for line in lines:
        playing = [board for board in block if not is_solved(board[-1])]
        if playing and line.gap <= usual_gap and len(playing[0]) != limit:
            _extend(block, playing, line.runs)
        elif (
            block
            and line.gap <= usual_gap
            and not "".join(line.runs).strip("⬛")
            and _fills(boards)
        ):
            continue
        elif 1 < header.boards <= len(boards):
            notes.append("More squares follow the last board. Only the first game was read.")
            break
        else:
            block = [[run] for run in line.runs]
            boards += block
    if len(boards) < header.boards:
        notes.append(f"The header says {header.boards} boards, but the text has {len(boards)}.")
    _check_lengths(boards)
    clues = iter(clues_of([row for board in boards for row in board]))
    return tuple(tuple(ReadTurn(None, next(clues)) for _ in board) for board in boards), tuple(
        notes
    )


def _fills(boards: list[list[str]]) -> bool:
    """Whether black squares can only be filling, since these boards are grey in white."""
    return any("⬜" in row for board in boards for row in board)


def _extend(block: list[list[str]], playing: list[list[str]], runs: list[str]) -> None:
    """Add a line's rows to their boards. A solved board is filled with black, or left empty."""
    if len(runs) not in (len(block), len(playing)):
        raise InputError(
            f"Row {len(playing[0]) + 1} has squares for {len(runs)} of the {len(block)} boards "
            "beside each other. Copy the share text again, all of it."
        )
    for board, run in zip(block if len(runs) == len(block) else playing, runs, strict=True):
        if not is_solved(board[-1]):
            board.append(run)
        elif run.strip(_FILLING) and not is_solved(run):
            raise InputError(
                f"A board has colours under its all-green row {len(board)}. "
                "Copy the share text again, with its line breaks."
            )


def _check_lengths(boards: list[list[str]]) -> None:
    """Every guess is played on every board that is not yet solved."""
    guesses = max(map(len, boards))
    for number, board in enumerate(boards, 1):
        if len(board) < guesses and not is_solved(board[-1]):
            raise InputError(
                f"Board {number} stops unsolved after row {len(board)}, but the game has "
                f"{guesses} rows. Copy the share text again, all of it."
            )
