"""Guesses that tell no more than another guess does.

A guess's *telling* letters are those that get different colours from different words. Two guesses
with the same telling letters in the same places split the words alike: one *repeats* the other.
A guess that has those and one more splits them at least as finely: the first is *coarser*.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from serai.core import Rules
from serai.table import Flags, Ids

HASH_BITS = 17
GOLDEN = 0x9E3779B97F4A7C15
"""2^64 over the golden ratio, which spreads keys evenly over a hash table."""


class Dominance(NamedTuple):
    """For each guess, the place of one that is neither a repeat nor coarser and splits as well."""

    stand_ins: Ids
    is_repeat: Flags

    @classmethod
    def unknown(cls, count: int) -> "Dominance":
        """No guess is dominated."""
        return cls(np.arange(count), np.zeros(count, np.bool_))


def dominance(game: Rules, words: Ids, guesses: Ids) -> Dominance:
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
    keys, places = digits.sum(axis=0), np.arange(len(guesses))
    # A hash table in which a key may be crowded out: that only leaves a guess undominated.
    slots = np.zeros(1 << HASH_BITS, np.int32)
    slots[_hash(keys)[::-1]] = places[::-1]
    first = slots.take(_hash(keys))
    first = np.where(keys.take(first) == keys, first, places)
    distinct = np.flatnonzero(first == places)
    digits = digits.take(distinct, axis=1)
    shorter = keys[distinct] - digits
    found = slots.take(_hash(shorter))
    place, longer = np.nonzero((keys.take(found) == shorter) & (digits > 0))
    finer = first.copy()
    finer[first[found[place, longer]]] = distinct[longer]
    for _ in range(game.length.bit_length()):
        finer = finer.take(finer)
    return Dominance(finer.astype(np.intp), first != places)


def _hash(keys: NDArray[np.int64]) -> Ids:
    return (keys.view(np.uint64) * np.uint64(GOLDEN) >> np.uint64(64 - HASH_BITS)).astype(np.intp)
