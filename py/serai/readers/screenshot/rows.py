"""Which rows of a board were played, as against empty, only typed, or under a dialog."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from serai.readers.screenshot.board import Board
from serai.readers.screenshot.colours import FAINTEST_TINT
from serai.readers.screenshot.faces import Face, read_faces
from serai.readers.screenshot.pixels import Floats, Mask, Pixels, brightness, distance, median

SAME_GREY = 10


@dataclass(frozen=True)
class Row:
    """`filled` marks the tiles that have a colour of their own; `shown`, whether they are tiles."""

    faces: list[Face]
    filled: Mask
    shown: bool

    @property
    def colours(self) -> Floats:
        return np.array([face.colour for face in self.faces])

    @property
    def tinted(self) -> Mask:
        return np.array([face.tint >= FAINTEST_TINT for face in self.faces], np.bool_) & self.filled

    @property
    def lettered(self) -> bool:
        return 2 * sum(face.ink is not None for face in self.faces) > len(self.faces)

    @property
    def blank(self) -> bool:
        return not (self.lettered or self.tinted.any())

    @property
    def half_typed(self) -> bool:
        last = self.faces[-1]
        return last.ink is None and not (last.hidden.any() or self.tinted.any())

    @property
    def coloured(self) -> bool:
        """A toast over an empty row fills a tile or two, but not most, and tints none."""
        return self.shown and bool(self.filled.mean() > 0.5 or self.tinted.any())


def read_rows(rgb: Pixels, board: Board, factor: int) -> list[Row]:
    """The rows down to the first empty one. The board is on a copy that shrank by `factor`."""
    faces = read_faces(rgb, board.grid.rows.scaled(factor), board.grid.columns.scaled(factor))
    colours = np.array([[face.colour for face in row] for row in faces])
    tints = np.array([[face.tint for face in row] for row in faces])
    filled = ~board.unfilled(brightness(colours)) | (tints > 3 * FAINTEST_TINT)
    shown = (board.sides(board.gap) >= 3).mean(axis=1) >= 0.4
    rows = [Row(*row) for row in zip(faces, filled, shown.tolist(), strict=True)]
    # Play stops at an empty row, so whatever lines up further down is no part of the game.
    for place, (above, row) in enumerate(pairwise(rows), 2):
        if above.coloured and row.shown and not row.filled.any():
            return rows[:place]
    return rows


def played_rows(rows: list[Row]) -> list[int]:
    """The places of the rows that have a clue."""
    played = [place for place, row in enumerate(rows) if row.coloured]
    if any(rows[place].lettered for place in played):
        blank = [rows[place] for place in played if rows[place].blank]
        played = [place for place in played if rows[place].lettered]
        # Where empty tiles are filled in, a typed row has their colour.
        last = rows[played[-1]]
        if last.half_typed or (blank and _all_like(last, median(blank[-1].colours))):
            played.pop()
    while len(played) > 1 and _is_filler(rows[played[-1]], [rows[place] for place in played[:-1]]):
        played.pop()
    return played


def _all_like(row: Row, colour: Floats) -> bool:
    return bool((distance(row.colours, colour) < SAME_GREY).all())


def _is_filler(row: Row, above: list[Row]) -> bool:
    """Whether a row is all of one grey, and that is not the grey of the clues above it."""
    greys = [earlier.colours[~earlier.tinted] for earlier in above if earlier.tinted.any()]
    if row.tinted.any() or not sum(map(len, greys)):
        return False
    grey = median(np.concatenate(greys))
    return bool((distance(row.colours, grey) > 2 * SAME_GREY).all())
