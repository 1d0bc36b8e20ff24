"""A few probes that suit a set of words, chosen from their letters alone and so without clues."""

import numpy as np

from serai.engines.search.problem import Problem, evenly
from serai.table import Floats, Ids

LOOKED_AT = 16_000
"""A longer list of guesses is sampled."""


def by_letters(problem: Problem, count: int) -> Ids:
    """The guesses whose tiles, each taken alone, tell the most pairs of words apart."""
    if len(problem.guesses) <= count:
        return problem.guesses
    table, guesses = problem.game.table, problem.guesses[evenly(len(problem.guesses), LOOKED_AT)]
    length, letters = table.length, len(table.alphabet)
    # Roots give unlikely words a say, and whole numbers add up alike on every device.
    weights = np.ceil(np.sqrt(problem.weights / problem.weights[0]) * 32)
    tiles, total = table.tiles.take(problem.words, axis=1).ravel(), weights.sum()
    held = np.bincount(tiles, np.tile(weights, length), 2 * length * letters)
    first, repeated = held.reshape(2, length, letters)
    green, present, twice = first + repeated, first.sum(axis=0), repeated.sum(axis=0)
    told_by_first = green * (present - green) + present * (total - present)
    told_by_repeat = green * (total - green) * (twice > 0) / 2
    told = np.stack([told_by_first, told_by_repeat]).ravel()
    # Every cell of a search in normal mode has the same guesses: all the game's words.
    cache = problem.game.cache if len(problem.guesses) == len(table.letters) else {}
    if "sampled tiles" not in cache:
        cache["sampled tiles"] = table.tiles.take(guesses, axis=1)
    own = cache["sampled tiles"]
    return guesses[lowest(-told.take(own).sum(axis=0), count)]


def lowest(scores: Floats, count: int) -> Ids:
    """The places of the lowest scores, lowest first, and earliest first among equals."""
    last = min(count, len(scores)) - 1
    places = np.flatnonzero(scores <= np.partition(scores, last)[last])
    return places[np.argsort(scores[places], kind="stable")[:count]]
