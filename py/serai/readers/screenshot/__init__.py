"""Read a board out of a screenshot, with numpy alone.

`boxes` finds flat squares, `grid` lines them up and `board` picks the grid that is the board.
`faces` cuts out its tiles and `rows` keeps the played ones. `colours` and `letters` read them,
`turns` joins the two, and `settle` checks the letters against the word list. `several` does the
same for the boards of a game such as Quordle.
"""

import math
from collections.abc import Sequence

import numpy as np

from serai.clues import GREEN, Word
from serai.errors import InputError
from serai.readers.reading import Reading, ReadTurn
from serai.readers.screenshot.board import BOTTOM, LEFT, RIGHT, TOP, Board, find_boards
from serai.readers.screenshot.boxes import find_boxes
from serai.readers.screenshot.pixels import Pixels, brightness, shrink
from serai.readers.screenshot.rows import Row, played_rows, read_rows
from serai.readers.screenshot.settle import settle
from serai.readers.screenshot.several import find_twins, read_several
from serai.readers.screenshot.turns import (
    HIDDEN_ROW,
    NO_FIT,
    bare_turns,
    looks_like_a_game,
    read_clues,
    see,
)

MAX_PIXELS = 40_000_000

_SEARCH_PIXELS = 1_000_000
_SMALLEST_SIDE = 12
_MOST_BOARDS = 32
_WIDEST_BARE_TILE = 1.4
_NO_BOARD = (
    "No Wordle board was found in this picture. Use a screenshot, not a photo, "
    "with whole rows of tiles in view and no dialog over them."
)
_CUT_ROW = "The picture's edge cuts off a row, which was left out."
_UNCHECKED = "The word list has no words of this length, so nothing checked the letters."
_SEVERAL = "The picture has boards of several games. To read another, crop it to that one."


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(
            f"This picture is {width:,} by {height:,} pixels, over the limit of "
            f"{MAX_PIXELS // 10**6} million. Crop it to the board."
        )


def read_screenshot(pixels: Pixels, words: Sequence[Word] = ()) -> Reading:
    """Read the board in RGB or RGBA bytes, indexed [y, x, channel]. `words` settle doubts."""
    if pixels.dtype != np.uint8 or pixels.shape[2:] not in ((3,), (4,)):
        raise InputError("A screenshot must be a uint8 array of shape (height, width, 3 or 4).")
    check_pixels(pixels.shape[1], pixels.shape[0])
    rgb = pixels[..., :3]
    for factor in _shrink_factors(*rgb.shape[:2]):
        luma = brightness(shrink(rgb, factor))
        boxes = find_boxes(luma)
        shapes = list(find_twins(luma, boxes))
        if factor > 1 and any(len(twins) > _MOST_BOARDS for twins in shapes):
            continue  # Their tiles are too small for this copy, and they fell to pieces.
        for twins in shapes:
            if reading := read_several(rgb, twins, factor, words):
                return reading
        if boards := find_boards(luma, boxes):
            return _read_one(rgb, boards, factor, words)
    raise InputError(_NO_BOARD)


def _read_one(rgb: Pixels, boards: list[Board], factor: int, words: Sequence[Word]) -> Reading:
    """The game on the first board."""
    board, *others = boards
    down, across = board.grid.rows, board.grid.columns
    rows = read_rows(rgb, board, factor)
    played = played_rows(rows)
    if not played:
        raise InputError("The board in this picture has no coloured rows yet. Play a guess first.")
    if board.is_cut(LEFT) or board.is_cut(RIGHT):
        raise InputError("A side of the board is cut off. Use a picture with whole rows.")
    is_odd = down.count == 1 or across.tile > _WIDEST_BARE_TILE * down.tile
    if is_odd and not rows[played[0]].lettered:  # Without letters, these may be buttons.
        raise InputError(_NO_BOARD)
    turns, fitting = _turns([rows[place] for place in played], down.tile / across.tile, words)
    notes = _missing_rows(board, rows, played, won=set(turns[-1].clue) == {GREEN}) | {
        NO_FIT: not fitting,
        _UNCHECKED: bool(words and turns[0].guess) and len(words[0]) != across.count,
        _SEVERAL: any(other.grid.area > board.grid.area / 2 for other in others),
    }
    return Reading(tuple(turns), notes=tuple(note for note, holds in notes.items() if holds))


def _missing_rows(board: Board, rows: list[Row], played: list[int], won: bool) -> dict[str, bool]:
    """Each note on rows that are out of sight, and whether it holds."""
    ends = [TOP, BOTTOM] if played[-1] == len(rows) - 1 and not won else [TOP]
    skipped = len(played) <= played[-1] or not (won or all(row.shown for row in rows))
    return {
        HIDDEN_ROW: skipped or (rows[played[0]].lettered and any(map(board.may_hide_rows, ends))),
        _CUT_ROW: any(map(board.is_cut, ends)),
    }


def _shrink_factors(height: int, width: int) -> list[int]:
    """Small tiles may show only in a finer copy, and dithered or grainy ones in a coarser."""
    coarse = math.ceil(math.sqrt(height * width / _SEARCH_PIXELS))
    if min(height, width) < _SMALLEST_SIDE * max(coarse, 1):
        return []
    return list(dict.fromkeys((coarse, math.ceil(coarse / 2), coarse + 1)))


def _turns(rows: list[Row], aspect: float, words: Sequence[Word]) -> tuple[list[ReadTurn], bool]:
    """The turns, and whether any of the words fits them."""
    if rows[0].lettered:
        return settle(see(rows, aspect), words)
    clues, sure = read_clues(rows)
    if not looks_like_a_game(clues, sure):
        raise InputError(_NO_BOARD)
    return bare_turns(clues, sure), True
