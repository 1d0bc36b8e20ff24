"""Cutting a long row of first guesses into batches.

A sieve works best on many guesses at once, and on guesses that share letters. The most promising
guesses go first all the same, since what they reach is what the others have to beat.
"""

import numpy as np

from serai.engines.search.problem import Problem
from serai.table import Ids

FIRST, GROWTH = 256, 4
"""One process takes so many guesses first, and then so many times more, and so on."""
FEW_AT_ONCE = (1, 2, 4, 8, 16, 32, 48, 64)
"""Where the workers' first batches end. Those guesses take the longest."""
PER_WORKER = 5
LETTERS = 8
"""Their other batches are sorted by which of so many common letters the guesses have."""


def for_one(places: Ids) -> list[Ids]:
    """Batches in order."""
    return np.split(places, FIRST * GROWTH ** np.arange(6))


def for_workers(problem: Problem, places: Ids, guesses: Ids, jobs: int) -> list[Ids]:
    """Batches that need little of each other's findings. `guesses` are the words at the places."""
    table, start = problem.game.table, FEW_AT_ONCE[-1]
    letters, counts = np.unique(table.letters[problem.words], return_counts=True)
    common = letters[np.argsort(counts, kind="stable")[-LETTERS:]]
    lacks = (table.letters[guesses[start:]] != common[:, None, None]).all(axis=2)
    alike = np.array_split(np.lexsort(lacks), PER_WORKER * jobs)
    return np.split(places[:start], FEW_AT_ONCE) + [places[start + np.sort(some)] for some in alike]
