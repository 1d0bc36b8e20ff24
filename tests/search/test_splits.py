"""The bit planes against counting cells one word at a time."""

import datetime
import random

import numpy as np
import pytest

from serai import Game, clue_for
from serai.engines.search.bounds import BoundedGuess, Bounds
from serai.engines.search.effort import EVERY_GUESS, Meter
from serai.engines.search.planes import Planes
from serai.engines.search.problem import Problem


@pytest.mark.parametrize("stored", [1, 0.5, 0], ids=["stored", "half stored", "unstored"])
@pytest.mark.parametrize("scale", [[1], [1, 3, 50]], ids=["equal", "weighted"])
@pytest.mark.parametrize(("length", "size", "cells"), [(4, 12, 5), (6, 150, 64), (8, 330, 255)])
def test_savings_are_those_of_the_plain_cells(length, size, cells, scale, stored):
    rng = random.Random(length)
    words = ["".join(rng.choices("abcdefghij", k=length)) for _ in range(size + 20)]
    game = Game(words, {word: rng.choice(scale) for word in words[:size]})
    problem = Problem.of(game.start())
    bounds = Bounds(problem, Meter())
    splits = bounds.tables.of(bounds.memo.root).splits
    assert splits.most_cells > cells
    numbers, _ = splits.cell_sizes(np.arange(len(splits.guesses)), np.arange(splits.size))
    splits.planes = Planes(numbers, numbers.max(axis=1), int(stored * len(numbers)), Meter())
    for count in (3, len(problem.words) // 2, len(problem.words)):
        subset = tuple(sorted(rng.sample(range(len(problem.words)), count)))
        weights = {game.words[problem.words[at]]: problem.weights[at] for at in subset}
        savings, unit = splits.savings(subset, 0, len(splits.guesses))
        columns = sorted(rng.sample(range(len(splits.guesses)), 15))
        some = splits.planes.weigh_some([*weights.values()], splits.rows(subset), np.array(columns))
        assert some.tolist() == [savings.item(column) * unit for column in columns]
        assert (splits.savings_at_most(subset, len(savings))[0] >= savings).all()
        for column in columns:
            guess = game.words[splits.guesses[column]]
            heaviest = {clue_for(guess, word): weights[word] for word in reversed(weights)}
            assert savings.item(column) * unit == sum(heaviest.values()) + weights.get(guess, 0)


def test_a_narrow_search_weighs_the_best_legal_guesses():
    game = Game.named("nyt", hard=True, date=datetime.date(2027, 1, 1))
    bounds = Bounds(Problem.of(game.start().after("stank:BBBBB")), Meter())
    root = bounds.memo.root
    splits = bounds.tables.of(root).splits
    cells = bounds.cells(root, BoundedGuess("vexil", 0))
    for words in cells[:6]:
        cell = bounds.memo.cell(root, "vexil", words)
        full, narrow = (
            sorted(bounds.of_splits(cell, splits, len(splits.guesses), width=width))[:6]
            for width in (EVERY_GUESS, 6)
        )
        assert narrow == pytest.approx(full, rel=0.003)
