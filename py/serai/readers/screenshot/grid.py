"""Evenly spaced boxes make a grid. Once its spacing is known, no tile needs to be found alone."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from serai.clues import LENGTHS
from serai.readers.screenshot.boxes import components
from serai.readers.screenshot.pixels import Floats, Ints, Mask, median

_SIZE_TOLERANCE = 0.16  # An empty tile's patch is smaller than a played one's by its border.
_PLACE_TOLERANCE = 0.1
_STEP_TOLERANCE = 0.03
_WIDEST_PITCH = 1.45  # In tiles. Icons and buttons stand further apart.
_MOST_HIDDEN_ROWS = 4


@dataclass(frozen=True)
class Axis:
    """The rows or the columns of a grid: the first tile's centre, then one every `pitch`."""

    first: float
    pitch: float
    tile: float
    count: int

    @property
    def centres(self) -> Floats:
        return self.first + self.pitch * np.arange(self.count)

    def around(self, offsets: Floats) -> Floats:
        """These offsets from each tile's centre, one tile after another."""
        return (self.centres[:, None] + offsets).ravel()

    def span(self, start: int, stop: int) -> Self:
        """The tiles from `start` up to `stop`, which may lie beyond either end."""
        return replace(self, first=self.first + start * self.pitch, count=stop - start)

    def scaled(self, factor: float, origin: float = 0) -> Self:
        first = (self.first - origin) * factor
        return replace(self, first=first, pitch=self.pitch * factor, tile=self.tile * factor)


@dataclass(frozen=True)
class Grid:
    """`found` counts the tiles that were seen as boxes."""

    rows: Axis
    columns: Axis
    found: int

    @property
    def area(self) -> float:
        return self.found * self.rows.tile * self.columns.tile

    def overlaps(self, other: "Grid") -> bool:
        return all(
            one.first - one.pitch / 2 < two.centres[-1]
            and two.first - two.pitch / 2 < one.centres[-1]
            for one, two in ((self.rows, other.rows), (self.columns, other.columns))
        )


def find_grids(boxes: Floats, apart: bool = False) -> list[Grid]:
    """Each group of like boxes side by side, as a grid. The one that covers most is first.

    With `apart`, a gap that is wider than the others ends a grid, as it does between two boards.
    """
    centres, sizes = boxes[:, :2], boxes[:, 2:]
    steps = (centres - centres[:, None]) / sizes[:, None]
    alike = _alike(sizes, sizes[:, None])
    next_to = (steps > 0.98) & (steps < _WIDEST_PITCH)
    in_line = np.abs(steps) < _PLACE_TOLERANCE
    below, beside = (alike & next_to[..., axis] & in_line[..., 1 - axis] for axis in (0, 1))
    if apart:
        below, beside = _closest(centres[:, 0], below), _closest(centres[:, 1], beside)
    below &= _spaced_alike(centres[:, 1], beside)
    group = components(len(boxes), *np.nonzero(below | beside))
    grids = []
    for root in sorted(set(group[beside.any(axis=1)].tolist())):
        members = group == root
        size = median(sizes[members])
        across = _pitch(centres[:, 1], beside & members)
        stacked = below & members
        down = _pitch(centres[:, 0], stacked) if stacked.any() else across + size[0] - size[1]
        grid = _fit(boxes[members], down, across)
        if grid.found >= 2:
            grids.append(grid if apart else _with_strays(grid, boxes, group, members))
    return sorted(grids, key=lambda grid: -grid.area)


def _alike(sizes: Floats, others: Floats) -> Mask:
    close = np.abs(sizes - others) <= _SIZE_TOLERANCE * np.maximum(sizes, others) + 1
    return close[..., 0] & close[..., 1]


def _closest(places: Floats, neighbours: Mask) -> Mask:
    """The pairs of neighbours whose step is no longer than is usual in their line."""
    one, other = np.nonzero(neighbours)
    steps, line = places[other] - places[one], components(len(places), one, other)[one]
    closest = neighbours.copy()
    for own in (line == root for root in set(line.tolist())):
        wide = own & (steps > (1 + _STEP_TOLERANCE) * median(steps[own]) + 1)
        closest[one[wide], other[wide]] = False
    return closest


def _spaced_alike(xs: Floats, beside: Mask) -> Mask:
    """Pairs of boxes whose lines have one pitch, so that a key under a tile doesn't join it."""
    neighbours = beside | beside.T
    pitches = (np.abs(xs - xs[:, None]) * neighbours).sum(axis=1) / neighbours.sum(axis=1).clip(1)
    alike: Mask = np.abs(pitches - pitches[:, None]) < 0.02 * pitches + 1
    return alike


def _pitch(places: Floats, neighbours: Mask) -> float:
    """The usual step between neighbours: a mean, as steps are whole pixels, of the middle half."""
    one, other = np.nonzero(neighbours)
    steps = np.sort(places[other] - places[one])
    quarter = len(steps) // 4
    return float(steps[quarter : len(steps) - quarter].mean())


def _fit(boxes: Floats, down: float, across: float) -> Grid:
    rows, row = _fit_axis(boxes[:, 0], boxes[:, 2], down)
    columns, column = _fit_axis(boxes[:, 1], boxes[:, 3], across)
    return Grid(rows, columns, len(set((row * columns.count + column).tolist())))


def _fit_axis(places: Floats, sizes: Floats, pitch: float) -> tuple[Axis, Ints]:
    """The least-squares axis through boxes about `pitch` apart, and each box's place on it."""
    index = np.rint((places - places.min()) / pitch).astype(np.intp)
    if index.any():
        spread = index - index.mean()
        pitch = float((spread * places).sum() / (spread * spread).sum())
    first = float((places - pitch * index).mean())
    return Axis(first, pitch, float(median(sizes)), int(index.max()) + 1), index


def _with_strays(grid: Grid, boxes: Floats, group: Ints, members: Mask) -> Grid:
    """The grid with the tiles in its own columns that a dialog has cut off from the rest."""
    rows, columns = grid.rows, grid.columns
    near = _on_axis(boxes[:, 0], rows, _MOST_HIDDEN_ROWS + 1) & _on_axis(boxes[:, 1], columns, 0)
    # A group strays whole or not at all: a keyboard may have a few keys in line by chance.
    strays = np.bincount(group, ~near)[group] == 0
    strays &= _alike(boxes[:, 2:], np.array([rows.tile, columns.tile]))
    whole = _fit(boxes[members | strays], rows.pitch, columns.pitch)
    a_row_more = whole.found >= grid.found + columns.count
    return whole if a_row_more and columns.count in LENGTHS else grid


def _on_axis(places: Floats, axis: Axis, beyond: int) -> Mask:
    index = (places - axis.first) / axis.pitch
    nearest = np.rint(index).clip(-beyond, axis.count - 1 + beyond)
    on: Mask = np.abs(index - nearest) < _PLACE_TOLERANCE
    return on
