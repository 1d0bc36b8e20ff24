"""A game of several boards: grids of one shape, whose rows have the same words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from serai.clues import GREEN, LENGTHS, Word
from serai.readers.reading import Reading
from serai.readers.screenshot.board import Board
from serai.readers.screenshot.grid import Grid, find_grids
from serai.readers.screenshot.pixels import Floats, Pixels, distance, median
from serai.readers.screenshot.rows import SAME_GREY, Row, read_rows
from serai.readers.screenshot.settle import SeenRow, settle
from serai.readers.screenshot.turns import HIDDEN_ROW, NO_FIT, read_clues, see

_MAY_BE_TYPED = "The last row has no colour. Remove it if it was only typed, and not played."
_SAME_SIZE = 0.06
_SAME_LETTERS = 0.7
"""The share of tiles that must agree with the other boards, for all to be one game."""


def find_twins(luma: Floats, boxes: Floats) -> list[Board]:
    """Boards of one shape, in reading order; none unless two stand side by side."""
    grids = [grid for grid in find_grids(boxes, apart=True) if grid.columns.count in LENGTHS]
    groups = ([other for other in grids if _alike(grid, other)] for grid in grids)
    twins: list[Grid] = []
    for grid in max(groups, key=_area_if_several, default=[]):
        if not any(map(grid.overlaps, twins)):
            twins.append(grid)
    if len({_top_of_line(grid, twins) for grid in twins}) == len(twins):
        return []
    in_order = sorted(twins, key=lambda grid: (_top_of_line(grid, twins), grid.columns.first))
    return [Board(luma, grid) for grid in in_order]


def _area_if_several(grids: list[Grid]) -> float:
    return sum(grid.area for grid in grids[1:])


def _alike(one: Grid, other: Grid) -> bool:
    sizes = (one.columns.pitch, other.columns.pitch), (one.rows.tile, other.rows.tile)
    is_close = all(abs(first - second) < _SAME_SIZE * first + 1 for first, second in sizes)
    return is_close and one.columns.count == other.columns.count


def _top_of_line(grid: Grid, twins: list[Grid]) -> float:
    level = (other for other in twins if abs(other.rows.first - grid.rows.first) < grid.rows.pitch)
    return min(other.rows.first for other in level)


def read_several(
    rgb: Pixels, twins: list[Board], factor: int, words: Sequence[Word]
) -> Reading | None:
    """The game on these boards, or None if they are not the boards of one game."""
    boards = [_lettered(read_rows(rgb, board, factor)) for board in twins]
    boards = [rows for rows in boards if rows]
    mixed = [row for rows in boards for row in rows if row.tinted.any()]
    if len(boards) < 2 or not mixed:
        return None
    is_outlined = not any((row.filled & ~row.tinted).any() for row in mixed)
    if is_outlined:  # Some games leave a grey tile unfilled, just as a typed one.
        boards = [
            [replace(row, filled=np.ones_like(row.filled)) for row in rows] for rows in boards
        ]
    boards, is_whole = _played(boards, np.concatenate([row.colours[~row.tinted] for row in mixed]))
    grid = twins[0].grid
    flat = iter(see([row for rows in boards for row in rows], grid.rows.tile / grid.columns.tile))
    seen = [list(islice(flat, len(rows))) for rows in boards]
    longest = max(seen, key=len)
    if any(_agreement(rows, longest) < _SAME_LETTERS for rows in seen):
        return None
    letters = _pooled_letters(seen)
    settled = [
        settle([replace(row, chances=letters[at]) for at, row in enumerate(rows)], words)
        for rows in seen
    ]
    guesses = [turn.guess for turn in max((turns for turns, _ in settled), key=len)]
    read = tuple(
        tuple(replace(turn, guess=guess) for turn, guess in zip(turns, guesses, strict=False))
        for turns, _ in settled
    )
    notes = [f"Board {at}: {NO_FIT}" for at, (_, fits) in enumerate(settled, 1) if not fits]
    may_be_typed = is_outlined and not any(
        rows[-1].tinted.any() for rows in boards if len(rows) == len(longest)
    )
    notes += [HIDDEN_ROW] * (not is_whole) + [_MAY_BE_TYPED] * may_be_typed
    if len(read) < len(twins) or len(read) % 2:  # Games have an even number of boards.
        notes.append(f"Only {len(read)} boards could be read, so one may be missing.")
    return Reading(read[0], notes=tuple(notes), boards=read)


def _lettered(rows: list[Row]) -> list[Row]:
    """The rows above the first that has no whole word."""
    ends = (at for at, row in enumerate(rows) if not row.lettered or row.half_typed)
    return rows[: next(ends, len(rows))]


def _played(boards: list[list[Row]], greys: Floats) -> tuple[list[list[Row]], bool]:
    """Each board's played rows, and whether every unsolved board shows all the turns.

    A last row that is grey on every board was played if it has the `greys` of the rows that were.
    """
    wins = [_turns_to_win(rows) for rows in boards]
    unsolved = [rows for rows, win in zip(boards, wins, strict=True) if not win]
    count = max(at for rows in boards for at, row in enumerate(rows, 1) if row.tinted.any())
    while unsolved and all(
        len(rows) > count and _has_grey(rows[count], greys) for rows in unsolved
    ):
        count += 1
    shown = min([count, *map(len, unsolved)])
    played = [rows[: min(win or count, shown)] for rows, win in zip(boards, wins, strict=True)]
    return played, shown == count


def _has_grey(row: Row, greys: Floats) -> bool:
    is_like = not len(greys) or distance(median(row.colours), median(greys)) < SAME_GREY
    return bool(is_like and row.coloured)


def _turns_to_win(rows: list[Row]) -> int | None:
    if not any(row.tinted.all() for row in rows):
        return None
    clues, _ = read_clues(rows)
    return next((at for at, clue in enumerate(clues, 1) if set(clue) == {GREEN}), None)


def _pooled_letters(boards: list[list[SeenRow]]) -> list[Floats]:
    """Each turn's letters, from all the boards that show it: the geometric mean of the chances."""
    pooled = []
    for at in range(max(map(len, boards))):
        views = [np.log(rows[at].chances + 1e-9) for rows in boards if at < len(rows)]
        chances = np.exp(np.mean(views, axis=0))
        pooled.append(chances / chances.sum(axis=1, keepdims=True))
    return pooled


def _agreement(one: list[SeenRow], other: list[SeenRow]) -> float:
    """The share of tiles that show the same letter, in the rows that two boards have."""
    pairs = zip(one, other, strict=False)
    return float(np.mean([a.chances.argmax(axis=1) == b.chances.argmax(axis=1) for a, b in pairs]))
