"""A game of several boards: grids of one shape, whose rows have the same words or none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress, islice

import numpy as np

from serai.clues import GREEN, GREY, LENGTHS, YELLOW, Word
from serai.readers.reading import Reading, ReadTurn
from serai.readers.screenshot.board import Board
from serai.readers.screenshot.colours import may_be_reversed
from serai.readers.screenshot.grid import Grid, find_grids
from serai.readers.screenshot.pixels import Floats, Pixels, distance, median
from serai.readers.screenshot.rows import SAME_GREY, Row, read_rows
from serai.readers.screenshot.settle import SeenRow, settle
from serai.readers.screenshot.turns import (
    HIDDEN_ROW,
    NO_FIT,
    bare_turns,
    looks_like_a_game,
    read_clues,
    see,
)

_MAY_BE_TYPED = "The last row has no colour. Remove it if it was only typed, and not played."
_WHICH_IS_GREEN = (
    "Orange was read as the right place and blue as the wrong one. Some games have it the other "
    "way round: check the marked tiles."
)
_REVERSED = str.maketrans(GREEN + YELLOW, YELLOW + GREEN)
_SHAPES_TRIED = 2
_SAME_SIZE = 0.06
_SAME_LETTERS = 0.7
"""The share of tiles that must agree with the other boards, for all to be one game."""


def find_twins(luma: Floats, boxes: Floats) -> Iterator[list[Board]]:
    """Sets of boards of one shape, the largest first, which may be only squashed empty rows."""
    found = find_grids(boxes, apart=True)
    grids = [_widened(grid, found) for grid in found]
    grids = [grid for grid in grids if grid.columns.count in LENGTHS]
    for _ in range(_SHAPES_TRIED):
        groups = ([other for other in grids if _alike(grid, other)] for grid in grids)
        group = max(groups, key=_area_if_several, default=[])
        grids = [grid for grid in grids if grid not in group]
        if twins := _side_by_side(group):
            yield [Board(luma, grid) for grid in twins]


def _side_by_side(grids: list[Grid]) -> list[Grid]:
    """The grids in reading order; none unless two stand side by side."""
    twins: list[Grid] = []
    for grid in grids:
        if not any(map(grid.overlaps, twins)):
            twins.append(grid)
    if len({_top_of_line(grid, twins) for grid in twins}) == len(twins):
        return []
    return sorted(twins, key=lambda grid: (_top_of_line(grid, twins), grid.columns.first))


def _widened(grid: Grid, grids: list[Grid]) -> Grid:
    """A row of which something covers the last tile has the columns of the rows below it."""
    own = grid.columns
    for other in (other.columns for other in grids if other.rows.count > grid.rows.count):
        is_in_line = abs(other.first - own.first) + own.count * abs(other.pitch - own.pitch) < 3
        if is_in_line and other.count == own.count + 1:
            return replace(grid, columns=other)
    return grid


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
    found = [read_rows(rgb, board, factor) for board in twins]
    found = [rows for rows in found if not all(row.blank for row in rows)]
    has_letters = any(rows[0].lettered for rows in found)
    boards = [rows for rows in map(_lettered, found) if rows] if has_letters else found
    tinted = [f for rows in boards for row in rows for f in compress(row.faces, row.tinted)]
    if len(boards) < 2 or not tinted:
        return None
    grid = twins[0].grid
    read = partial(_reading, boards, grid.rows.tile / grid.columns.tile, words)
    reading = read({})
    if may_be_reversed(np.array([f.colour for f in tinted]), np.array([f.tint for f in tinted])):
        reading = _likelier(reading, read(_REVERSED))
    if reading and (len(boards) < len(found) or len(boards) % 2):  # Games have an even number.
        note = f"Only {len(boards)} boards could be read, so one may be missing."
        return replace(reading, notes=(*reading.notes, note))
    return reading


def _likelier(usual: Reading | None, reverse: Reading | None) -> Reading | None:
    """The reading whose colours fit a word and win boards. If both do, every colour is in doubt."""
    if not (usual and reverse):
        return usual or reverse

    def merit(reading: Reading) -> tuple[int, int]:
        wins = sum(set(turns[-1].clue) == {GREEN} for turns in reading.boards)
        return -sum(note.endswith(NO_FIT) for note in reading.notes), wins

    def doubted(turn: ReadTurn) -> ReadTurn:
        coloured = {tile for tile, colour in enumerate(turn.clue) if colour != GREY}
        return replace(turn, doubtful=tuple(sorted(coloured.union(turn.doubtful))))

    if merit(usual) != merit(reverse):
        return max(usual, reverse, key=merit)
    boards = tuple(tuple(map(doubted, turns)) for turns in usual.boards)
    return Reading(boards[0], notes=(*usual.notes, _WHICH_IS_GREEN), boards=boards)


def _reading(
    boards: list[list[Row]], aspect: float, words: Sequence[Word], exchange: dict[int, int]
) -> Reading | None:
    """The game, with the clues' letters translated by `exchange`."""
    mixed = [row for rows in boards for row in rows if row.tinted.any()]
    is_outlined = not any((row.filled & ~row.tinted).any() for row in mixed)
    if is_outlined:  # Some games leave a grey tile unfilled, just as a typed one.
        boards = [
            [replace(row, filled=np.ones_like(row.filled)) for row in rows] for rows in boards
        ]
    wins = [_turns_to_win(rows, exchange) for rows in boards]
    greys = np.concatenate([row.colours[~row.tinted] for row in mixed])
    boards, is_whole = _played(boards, wins, greys)
    every_row = [row for rows in boards for row in rows]
    if not every_row[0].lettered:
        return _without_letters(boards, wins, exchange) if is_whole else None
    flat = (replace(row, clue=row.clue.translate(exchange)) for row in see(every_row, aspect))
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
    return Reading(read[0], notes=tuple(notes), boards=read)


def _without_letters(
    boards: list[list[Row]], wins: list[int | None], exchange: dict[int, int]
) -> Reading | None:
    """One guess can't solve two boards, so boards that end together are of different games."""
    clues, sure = read_clues([row for rows in boards for row in rows])
    ends = list(filter(None, wins))
    if len(set(ends)) < len(ends) or not looks_like_a_game(clues, sure):
        return None
    flat = iter(bare_turns([clue.translate(exchange) for clue in clues], sure))
    read = tuple(tuple(islice(flat, len(rows))) for rows in boards)
    return Reading(read[0], boards=read)


def _lettered(rows: list[Row]) -> list[Row]:
    """The rows above the first that has no whole word."""
    ends = (at for at, row in enumerate(rows) if not row.lettered or row.half_typed)
    return rows[: next(ends, len(rows))]


def _played(
    boards: list[list[Row]], wins: list[int | None], greys: Floats
) -> tuple[list[list[Row]], bool]:
    """Each board's played rows, and whether every unsolved board shows all the turns.

    A last row that is grey on every board was played if it has the `greys` of the rows that were.
    """
    unsolved = [rows for rows, win in zip(boards, wins, strict=True) if not win]
    count = max(at for rows in boards for at, row in enumerate(rows, 1) if row.tinted.any())
    # Without letters, a grey row looks just like one that is still to be played.
    while (
        unsolved
        and unsolved[0][0].lettered
        and all(len(rows) > count and _has_grey(rows[count], greys) for rows in unsolved)
    ):
        count += 1
    shown = min([count, *map(len, unsolved)])
    played = [rows[: min(win or count, shown)] for rows, win in zip(boards, wins, strict=True)]
    return played, shown == count


def _has_grey(row: Row, greys: Floats) -> bool:
    is_like = not len(greys) or distance(median(row.colours), median(greys)) < SAME_GREY
    return bool(is_like and row.coloured)


def _turns_to_win(rows: list[Row], exchange: dict[int, int]) -> int | None:
    if not any(row.tinted.all() for row in rows):
        return None
    clues, _ = read_clues(rows)
    return next(
        (at for at, clue in enumerate(clues, 1) if set(clue.translate(exchange)) == {GREEN}), None
    )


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
