"""From the played rows of a board to what they show: clues, and the chances of each letter."""

import numpy as np

from serai.clues import GREY
from serai.errors import InputError
from serai.readers.reading import ReadTurn
from serai.readers.screenshot.colours import FAINTEST_TINT, read_colours
from serai.readers.screenshot.letters import is_covered, read_letters
from serai.readers.screenshot.pixels import Mask
from serai.readers.screenshot.rows import Row
from serai.readers.screenshot.settle import SeenRow

NO_FIT = "No word in the list gives these colours. Check each tile."
HIDDEN_ROW = "Something seems to cover part of the board, so a row may be missing."


def read_clues(rows: list[Row]) -> tuple[list[str], Mask]:
    """Each row's clue, and which of its tiles are sure."""
    faces = [face for row in rows for face in row.faces]
    filled = np.array([row.filled for row in rows])
    colours, tints = np.array([f.colour for f in faces]), np.array([f.tint for f in faces])
    marks, sure = read_colours(colours, tints, filled.ravel())
    return ["".join(row) for row in marks.reshape(filled.shape)], sure.reshape(filled.shape)


def looks_like_a_game(clues: list[str], sure: Mask) -> bool:
    """Without letters, only clear colours tell a board from a row of buttons."""
    return bool(sure.mean() >= 0.8) and set("".join(clues)) != {GREY}


def bare_turns(clues: list[str], sure: Mask) -> list[ReadTurn]:
    """The turns of rows without letters."""
    doubts = [tuple(np.flatnonzero(~row).tolist()) for row in sure]
    return [ReadTurn(None, *turn) for turn in zip(clues, doubts, strict=True)]


def see(rows: list[Row], aspect: float) -> list[SeenRow]:
    """Rows with letters. `aspect` is a tile's height by its width."""
    faces = [face for row in rows for face in row.faces]
    clues, sure = read_clues(rows)
    filled = np.array([row.filled for row in rows])
    covered = np.array([is_covered(face) for face in faces]).reshape(filled.shape)
    if max(face.tint for face in faces) < FAINTEST_TINT and (filled & ~sure & ~covered).any():
        raise InputError("The tiles are in shades of grey. Use a picture in colour.")
    chances = read_letters(faces, aspect).reshape(*filled.shape, -1)
    return [SeenRow(*row) for row in zip(chances, clues, sure, covered, strict=True)]
