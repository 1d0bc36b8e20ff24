"""The guesses that give every word of a cell a clue of its own, and so let the next guess win.

Few guesses tell similar words apart, such as BATCH and CATCH. So each of the most similar pairs
gets a bit set of the guesses that do. The sets of a cell's pairs seldom have a guess in common,
and only such a guess is tried on the whole cell.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from serai.engines.absurdle.replies import Replies
from serai.table import Codes, Flags, Ids

ROWS_AT_ONCE = 128

# These decide only how quick the search is.
_WORDS_COMPARED = 1500
_GUESSES_SAMPLED = 64
_PAIRS = 768
_PAIRS_OF_A_CELL = 16
_PAIRS_AT_ONCE = 32


class Finishers:
    """For the cells that some rows of `replies` keep. There must be at least one row."""

    def __init__(self, replies: Replies, rows: Ids) -> None:
        # A guess makes no more cells of some words than it does of all.
        able = np.flatnonzero(replies.cells >= replies.sizes[rows].min())
        self._replies, self._guesses = replies, replies.guesses[able]
        self._clues = replies.codes.take(able, axis=0).T.copy()
        self._pairs = _similar_pairs(self._clues[:_WORDS_COMPARED])
        self._apart = _telling_apart(self._clues, self._pairs)

    def of(self, rows: Ids) -> Iterator[tuple[int, Ids]]:
        """Each row whose cell has finishers, with all of them. Pass up to `ROWS_AT_ONCE` rows."""
        kept = self._replies.kept(rows)
        possible = self._telling_pairs_apart(kept)
        for at in np.flatnonzero(possible.any(axis=1)).tolist():
            tried = np.flatnonzero(np.unpackbits(possible[at].view(np.uint8)))
            clues = self._clues[np.ix_(kept[at], tried)].T.astype(np.int32, order="C")
            clues.sort(axis=1)
            if len(found := tried[(clues[:, 1:] != clues[:, :-1]).all(axis=1)]):
                yield int(rows[at]), self._guesses[found]

    def _telling_pairs_apart(self, kept: Flags) -> NDArray[np.uint64]:
        """For each cell, a bit set of the guesses that tell its most similar pairs apart."""
        first, second = kept.T.copy()[self._pairs]
        # The last column stands for no pair, and is taken once a cell's own have run out.
        unused = np.ones((len(kept), len(self._apart)), np.bool_)
        unused[:, :-1] = (first & second).T
        cells = np.arange(len(kept))
        possible = np.tile(self._apart[-1], (len(kept), 1))
        for _ in range(_PAIRS_OF_A_CELL):
            pair = unused.argmax(axis=1)
            possible &= self._apart.take(pair, axis=0)
            unused[cells, pair] = False
            unused[:, -1] = True
        return possible


def _similar_pairs(clues: Codes) -> Ids:
    """`[first or second, pair]`: the words that a sample of guesses most often gives one clue."""
    sample = clues[:, :: -(-clues.shape[1] // _GUESSES_SAMPLED)]
    differences = np.zeros((len(clues), len(clues)), np.uint8)
    for row in sample.T.copy():
        differences += (row[:, None] != row).view(np.uint8)
    first, second = np.triu_indices(len(clues), 1)
    closest = np.argsort(differences[first, second], kind="stable")[:_PAIRS]
    return np.array([first[closest], second[closest]])


def _telling_apart(clues: Codes, pairs: Ids) -> NDArray[np.uint64]:
    """For each pair, a bit set of the guesses that give it two clues; and last, of all guesses."""
    guesses = clues.shape[1]
    everything = np.packbits(np.ones(guesses, np.bool_))
    sets = np.zeros((pairs.shape[1] + 1, -(-guesses // 64) * 8), np.uint8)
    sets[-1, : len(everything)] = everything
    for start in range(0, pairs.shape[1], _PAIRS_AT_ONCE):
        first, second = clues[pairs[:, start : start + _PAIRS_AT_ONCE]]
        sets[start : start + len(first), : len(everything)] = np.packbits(first != second, axis=1)
    return sets.view(np.uint64)
