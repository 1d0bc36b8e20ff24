"""Tile-shaped patches of flat colour: the tiles of a board, and whatever else looks like one."""

import numpy as np

from serai.readers.screenshot.pixels import Floats, Ints, Mask

# The largest step in brightness inside a patch. A dimmed board needs the lowest to keep its
# tiles apart, and a rough JPEG the highest to keep each in one piece.
_STEPS = (2.5, 6, 14)
_SMALLEST_SIDE = 8
_TALLEST, _WIDEST = 1.4, 3.2  # Games of many boards squash their rows.
_LEAST_FILL = 0.5  # A letter takes up the rest.
_MANY_BOXES, _MOST_BOXES = 900, 1800


def find_boxes(luma: Floats) -> Floats:
    """Boxes as rows of (centre y, centre x, height, width), largest first. Some repeat."""
    corner = luma[:-1, :-1]
    slope = np.maximum(np.abs(luma[1:, :-1] - corner), np.abs(luma[:-1, 1:] - corner))
    boxes = np.concatenate([_patches(slope < step) for step in _STEPS])
    if len(boxes) > _MANY_BOXES:
        boxes = _without_repeats(boxes, luma.shape)
    return boxes[np.argsort(-boxes[:, 2] * boxes[:, 3], kind="stable")[:_MOST_BOXES]]


def _without_repeats(boxes: Floats, shape: tuple[int, ...]) -> Floats:
    """Each step finds most tiles again. Of boxes around one point, the largest stays."""
    is_taken, kept = np.zeros(shape, np.bool_), []
    for box in boxes[np.argsort(-boxes[:, 2] * boxes[:, 3], kind="stable")]:
        y, x = int(box[0]), int(box[1])
        if not is_taken[y, x]:
            is_taken[max(y - 2, 0) : y + 3, max(x - 2, 0) : x + 3] = True
            kept.append(box)
    return np.array(kept)


def _patches(flat: Mask) -> Floats:
    rows, starts, ends = _runs(flat)
    patch = components(len(rows), *_touching(rows, starts, ends, flat.shape[1]))
    # A patch is named after its first run, so `rows` already holds each one's top.
    bottom, left, right = rows + 1, starts.copy(), ends.copy()
    np.maximum.at(bottom, patch, rows + 1)
    np.minimum.at(left, patch, starts)
    np.maximum.at(right, patch, ends)
    area = np.bincount(patch, ends - starts, len(rows))
    height, width = bottom - rows, right - left
    is_tile = (height <= _TALLEST * width) & (width <= _WIDEST * height)
    is_tile &= np.minimum(height, width) >= _SMALLEST_SIDE
    keep = is_tile & (area >= _LEAST_FILL * height * width)
    # A patch's last row and column slope into their neighbours, so they were not counted as flat.
    boxes = (rows + bottom + 1) / 2, (left + right + 1) / 2, height + 1, width + 1
    return np.stack([values[keep] for values in boxes], axis=1)


def _runs(mask: Mask) -> tuple[Ints, Ints, Ints]:
    """The row, start and end of each horizontal run, in reading order."""
    padded = np.zeros((mask.shape[0], mask.shape[1] + 2), bool)
    padded[:, 1:-1] = mask
    rows, places = np.divmod(np.flatnonzero(padded[:, 1:] != padded[:, :-1]), mask.shape[1] + 1)
    return rows[::2], places[::2], places[1::2]


def _touching(rows: Ints, starts: Ints, ends: Ints, width: int) -> tuple[Ints, Ints]:
    """Every pair of runs of which one lies on top of the other."""
    line, next_line = rows * (width + 1), (rows + 1) * (width + 1)
    first = np.searchsorted(line + ends, next_line + starts, side="right")
    count = np.searchsorted(line + starts, next_line + ends) - first
    upper = np.repeat(np.arange(len(rows)), count)
    lower = np.arange(len(upper)) + np.repeat(first + count - np.cumsum(count), count)
    return upper, lower


def components(count: int, one: Ints, other: Ints) -> Ints:
    """For each of `count` things, the lowest-numbered one that a chain of pairs joins it to."""
    root = np.arange(count)
    while len(one):
        np.minimum.at(root, np.maximum(one, other), np.minimum(one, other))
        while not np.array_equal(above := root[root], root):
            root = above
        one, other = root[one], root[other]
        apart = one != other
        one, other = one[apart], other[apart]
    return root
