"""Guesses that tell no more than another guess does.

A guess's *telling* letters are those that get different colours from different words. Two guesses
with the same telling letters in the same places split the words alike: one *repeats* the other.
A guess that has those and one more splits them at least as finely: the first is *coarser*.
"""

from typing import NamedTuple

import numpy as np

from serai.game import Game
from serai.table import Flags, Ids


class Dominance(NamedTuple):
    """For each guess, the place of one that is neither a repeat nor coarser and splits as well."""

    stand_ins: Ids
    is_repeat: Flags

    @classmethod
    def unknown(cls, count: int) -> "Dominance":
        """Every guess stands for itself."""
        return cls(np.arange(count), np.zeros(count, np.bool_))


def dominance(game: Game, words: Ids, guesses: Ids) -> Dominance:
    """Compare some guesses on some words. Of those that split alike, the first is kept.

    In hard mode a letter tells unless no word has it, so a repeat makes the same demands too, and
    a stand-in is legal wherever its guess is. In strict mode every letter makes demands.
    """
    shares = game.table.shares(words)
    tells = shares.any(axis=1) if game.hard else (shares != shares[:, :1]).any(axis=1)
    base = int(tells.sum()) + 1
    if game.strict or base**game.length >= 2**63 or not len(guesses):
        return Dominance.unknown(len(guesses))
    digits = (np.cumsum(tells, dtype=np.int64) * tells).take(game.table.terms(guesses))
    digits *= base ** np.arange(game.length, dtype=np.int64)[:, None]
    keys, first, kind_of = np.unique(digits.sum(axis=0), return_index=True, return_inverse=True)
    finer = np.arange(len(keys))
    for digit in digits.take(first, axis=1):
        longer = np.flatnonzero(digit)
        shorter = keys[longer] - digit[longer]
        found = np.searchsorted(keys, shorter)
        exists = keys[found] == shorter
        finer[found[exists]] = longer[exists]
    for _ in range(game.length.bit_length()):
        finer = finer[finer]
    return Dominance(first[finer][kind_of], first[kind_of] != np.arange(len(guesses)))
