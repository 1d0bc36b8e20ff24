"""Numbering each guess's cells 1, 2, 3 and so on, so that a set of them fits in few bits."""

import numpy as np
from numpy.typing import DTypeLike

from serai.table import BLOCK_CLUES, Codes, Ids, PatternTable

LANES = 8
"""A 64-bit word holds the counts of this many guesses, or of half as many."""


def number_cells(table: PatternTable, guesses: Ids, words: Ids) -> tuple[Codes, Codes]:
    """The number of each word's cell, as `cells[guess, word]`, and how many cells a guess has."""
    dtype = np.uint8 if min(len(words), table.clue_count) < 256 else np.uint16
    cells: Codes = np.empty((len(guesses), len(words)), dtype)
    counts: Codes = np.empty(len(guesses), dtype)
    number = _along_words if 12 * len(words) < table.clue_count else _along_clues
    step = max(1, BLOCK_CLUES // 4 // max(len(words), min(table.clue_count // 8, 2048)))
    for part, codes in table.blocks(guesses, words, step):
        cells[part], counts[part] = number(codes, table.clue_count, dtype)
    return cells, counts


def _along_words(codes: Codes, clue_count: int, dtype: DTypeLike) -> tuple[Codes, Codes]:
    """For few words: one word leads each cell, and the leaders are counted off."""
    bins = codes + np.arange(0, len(codes) * clue_count, clue_count)[:, None]
    own = np.arange(codes.size, dtype=np.int32).reshape(codes.shape)
    leader_of = np.empty(len(codes) * clue_count, np.int32)
    leader_of[bins] = own
    leaders = leader_of.take(bins)
    numbers = np.cumsum(leaders == own, axis=1, dtype=dtype)
    return numbers.take(leaders), numbers[:, -1]


def _along_clues(codes: Codes, clue_count: int, dtype: DTypeLike) -> tuple[Codes, Codes]:
    """For many words: the clues that occur are counted off, for several guesses in one addition."""
    width = -(-len(codes) // LANES) * LANES
    bins = np.multiply(codes, width, dtype=np.intp)
    bins += np.arange(len(codes))[:, None]
    occurs = np.zeros((clue_count, width), dtype)
    occurs.ravel()[bins] = 1
    numbers = np.cumsum(occurs.view(np.uint64), axis=0).view(dtype)
    return numbers.take(bins), numbers[-1, : len(codes)]
