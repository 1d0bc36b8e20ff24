"""Which grid is the board, and how far it goes, judged by the edges of its tiles."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from serai.clues import LENGTHS
from serai.readers.screenshot.grid import Axis, Grid, find_grids
from serai.readers.screenshot.pixels import Floats, Ints, Mask, median, sample

TOP, BOTTOM, LEFT, RIGHT = range(4)

_OUTWARD = (-0.5, 0), (0.5, 0), (0, -0.5), (0, 0.5)  # To each side's gap, in pitches.
_USUAL_ROWS, _MOST_ROWS = 6, 16
_MOST_GRIDS = 12
_FEWEST_KEYS = 9  # In the two upper rows of a keyboard.
_FAINTEST_EDGE = 4
_WIDEST_BLURRED_GAP = 10  # In pixels, with the borders on either side.
_INWARD = np.linspace(0.5, 0.3, 14)  # From the middle of the gap into the tile, in pitches.
_ALONG = np.linspace(-0.3, 0.3, 7)


@dataclass(frozen=True)
class Board:
    """A grid on a picture's brightness. Its arrays are indexed [row, column]."""

    luma: Floats
    grid: Grid

    @cached_property
    def profiles(self) -> Floats:
        """The brightness from the gap into each tile: [side, step, row, column]."""
        rows, columns = self.grid.rows, self.grid.columns
        inward = np.concatenate([-_INWARD, _INWARD])
        level = self._at(inward, _ALONG).transpose(3, 1, 0, 2)
        upright = self._at(_ALONG, inward).transpose(1, 3, 0, 2)
        sides = np.concatenate([median(level), median(upright)])
        return sides.reshape(4, len(_INWARD), rows.count, columns.count)

    @cached_property
    def gap(self) -> float:
        """The brightness between the tiles."""
        return float(median(self.profiles[RIGHT, 0, :, :-1].ravel()))

    def edges(self, gap: float) -> Mask:
        """Where a side shows the gap and then a tile or its border: [side, row, column]."""
        apart = np.abs(self.profiles - gap)
        contrast = apart.max(axis=1)
        edges: Mask = (contrast > _FAINTEST_EDGE) & (apart[:, 0] < 0.6 * contrast)
        return edges

    def sides(self, gap: float) -> Ints:
        """How many edges each cell has. If it has any, those beyond the picture count too."""
        edges = self.edges(gap)
        beyond = [~self.shows(*reach) for reach in _OUTWARD]
        sides: Ints = (edges | beyond).sum(axis=0) * (edges.any(axis=0) & self.shows(0, 0))
        return sides

    def shows(self, down: float, across: float) -> Mask:
        """Whether the picture includes the point that is this many pitches from each centre."""
        ys = self.grid.rows.centres + down * self.grid.rows.pitch
        xs = self.grid.columns.centres + across * self.grid.columns.pitch
        height, width = self.luma.shape
        inside: Mask = ((ys >= 0) & (ys <= height))[:, None] & (xs >= 0) & (xs <= width)
        return inside

    def unfilled(self, faces: Floats) -> Mask:
        """The tiles, of this brightness, that are only an outline on the page."""
        border = median(np.abs(self.profiles - faces).max(axis=1))
        apart = np.minimum(abs(faces - self.gap), abs(faces - self._page()))
        unfilled: Mask = apart < 0.5 * border
        return unfilled

    def _page(self) -> float:
        """The page's brightness. Borders blur into a narrow gap, so then it is sought outside."""
        columns = self.grid.columns
        xs = columns.centres[[0, -1]] + np.array([-0.65, 0.65]) * columns.pitch
        xs = xs[(xs >= 0) & (xs <= self.luma.shape[1])]
        if columns.pitch - columns.tile > _WIDEST_BLURRED_GAP or not len(xs):
            return self.gap
        either_side = median(sample(self.luma, self.grid.rows.centres, xs))
        return float(either_side[np.abs(either_side - self.gap).argmin()])

    def beyond(self, side: int) -> "Board":
        """The line of cells just outside one side."""
        axis = self._axis(side)
        start = -1 if side in (TOP, LEFT) else axis.count
        return self._with(side, axis.span(start, start + 1))

    def is_cut(self, side: int) -> bool:
        """Whether the picture's edge here runs through more tiles, short of their middle."""
        line, (down, across) = self.beyond(side), _OUTWARD[side]
        if line.shows(0, 0).any() or not line.shows(-0.85 * down, -0.85 * across).any():
            return False
        level = side in (TOP, BOTTOM)
        edge = (self.luma if level else self.luma.T)[0 if side in (TOP, LEFT) else -1]
        along = self.grid.columns if level else self.grid.rows
        faces, gaps = (
            np.abs(np.interp(along.centres + shift - 0.5, np.arange(len(edge)), edge) - self.gap)
            for shift in (0.32 * along.pitch, 0.5 * along.pitch)  # Beside the letter; the gap.
        )
        # In a shadow the whole edge differs from the gap, so a tile must also differ from that.
        tiles = faces > max(2 * _FAINTEST_EDGE, 2 * float(median(gaps)))
        tiles &= faces - gaps > _FAINTEST_EDGE
        if level:
            return bool(tiles.all())
        # A tab at the screen's edge may stand beside a row or two, but not beside every played one.
        beside = self._at(np.array([0.32]), np.array([0.32]))[:, 0, 0 if side == LEFT else -1, 0]
        played = np.abs(beside - self.gap) > 2 * _FAINTEST_EDGE
        return bool(tiles[0] and (tiles | ~played).mean() > 0.8)

    def may_hide_rows(self, side: int) -> bool:
        """Whether a dialog may cover rows on this side: the board is short, dimmed and has room."""
        short = self.grid.rows.count < _USUAL_ROWS
        return short and bool(self.beyond(side).shows(0, 0).any()) and self._is_dimmed()

    def _is_dimmed(self) -> bool:
        """A veil leaves no tile its white, or else none its depth."""
        across = np.linspace(-0.3, 0.3, 15)
        tiles = self._at(across, across)
        lightest, darkest = tiles.max(axis=(1, 3)), tiles.min(axis=(1, 3))
        return bool(median(lightest[0]) < 200 or median(darkest[0]) > 160)

    def grown(self) -> "Board":
        """With each further line of tiles that was too covered or cropped to give boxes."""
        board = self
        for side in (LEFT, RIGHT, TOP, BOTTOM):
            while board.fits and board._goes_on(side):
                axis = board._axis(side)
                start = -1 if side in (TOP, LEFT) else 0
                board = board._with(side, axis.span(start, start + axis.count + 1))
        return board

    @property
    def fits(self) -> bool:
        return self.grid.columns.count <= max(LENGTHS) and self.grid.rows.count <= _MOST_ROWS

    def _goes_on(self, side: int) -> bool:
        """Whether more tiles lie beyond. A toast leaves two in five whole; keys seldom line up."""
        sides = self.beyond(side).sides(self.gap)
        return bool((sides == 4).mean() >= 0.4 or (side in (LEFT, RIGHT) and sides.min() >= 3))

    def _at(self, down: Floats, across: Floats) -> Floats:
        """The brightness at these offsets, in pitches: [row, down, column, across]."""
        rows, columns = self.grid.rows, self.grid.columns
        ys, xs = rows.around(down * rows.pitch), columns.around(across * columns.pitch)
        return sample(self.luma, ys, xs).reshape(rows.count, len(down), columns.count, len(across))

    def _axis(self, side: int) -> Axis:
        return self.grid.rows if side in (TOP, BOTTOM) else self.grid.columns

    def _with(self, side: int, axis: Axis) -> "Board":
        grid = self.grid
        changed = replace(grid, rows=axis) if side in (TOP, BOTTOM) else replace(grid, columns=axis)
        return Board(self.luma, changed)


def find_boards(luma: Floats, boxes: Floats) -> list[Board]:
    """The grids that have a board's shape, largest first."""
    boards: list[Board] = []
    taken: list[Grid] = []
    grids = find_grids(boxes)[:_MOST_GRIDS]
    for grid in grids:
        if grid.columns.count < 2 or any(map(grid.overlaps, taken)):
            continue
        board = Board(luma, grid).grown()
        if _is_windows(board.grid, grids):
            continue
        taken.append(board.grid)
        if board.fits and board.grid.columns.count in LENGTHS and not _is_keyboard(board.grid):
            boards.append(board)
    return boards


def _is_windows(grid: Grid, grids: list[Grid]) -> bool:
    """Whether its squares are windows or panels, with a grid of more and smaller tiles on them."""
    finer = (other for other in grids if 3 * other.columns.tile < grid.columns.tile)
    return any(other.found > grid.found and grid.overlaps(other) for other in finer)


def _is_keyboard(grid: Grid) -> bool:
    """Rows of keys are as wide as the longest words, but they differ in length or stand alone."""
    is_block = grid.rows.count > 1 and grid.found > 0.9 * grid.rows.count * grid.columns.count
    return grid.columns.count >= _FEWEST_KEYS and not is_block
