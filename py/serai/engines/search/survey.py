"""The order in which to try the guesses for a set that is too wide for a table."""

import numpy as np

from serai.engines.search.effort import Meter, Steps
from serai.engines.search.problem import Problem, evenly
from serai.table import Floats, Ids, weigh_cells

SURVEY_CLUES = 10_000_000
"""The most clues that one round of a survey looks at. Past that, it samples the words."""
SHORTLIST = 600
"""How many guesses the second round of a survey looks at."""


def survey_wide(problem: Problem, meter: Meter) -> Steps[tuple[Ids, Floats, Ids]]:
    """The words and then the probes, their ideal bounds, and their order: by loss, then promise."""
    probes = problem.guesses[~np.isin(problem.guesses, problem.words, kind="table")]
    guesses = np.concatenate([problem.words, probes])
    order = yield from _by_promise(problem, guesses, meter)
    shortlist = order[:SHORTLIST]
    order[:SHORTLIST] = shortlist[(yield from _by_promise(problem, guesses[shortlist], meter))]
    won = np.concatenate([problem.weights, np.zeros(len(probes))])
    lost = (problem.weight - won * problem.left) * (problem.left < 2)
    floors = 2 * problem.weight - won + problem.penalty * lost
    return guesses, floors, order[np.argsort(lost[order], kind="stable")]


def _by_promise(problem: Problem, guesses: Ids, meter: Meter) -> Steps[Ids]:
    """Sort by the sum of the roots of the cells' weights: between cell count and entropy."""
    table = problem.game.table
    sample = evenly(len(problem.words), max(64, SURVEY_CLUES // len(guesses)))
    words, weights = problem.words[sample], problem.weights[sample]
    weights = np.rint(weights * (2.0**30 / weights[0]))  # Whole numbers add up exactly.
    promise = np.empty(len(guesses))
    for part, codes in table.blocks(guesses, words, table.counting_step(len(words))):
        cells = weigh_cells(codes, table.clue_count, weights)
        promise[part] = np.floor(np.sqrt(cells)).sum(axis=1)
        meter.work += 30 + (codes.size + cells.size) / 200
        if meter.due():
            yield
    return np.argsort(-promise, kind="stable")
