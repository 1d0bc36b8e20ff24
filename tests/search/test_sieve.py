"""The overlap bound against the cell bound, which it may never exceed."""

import random
from dataclasses import replace

import numpy as np
import pytest

from serai import Game
from serai.engines.search import batches
from serai.engines.search.bounds import BoundedGuess, Bounds
from serai.engines.search.effort import Meter
from serai.engines.search.problem import Problem
from serai.engines.search.sieve import Sieve


def table_of(problem):
    bounds = Bounds(problem, Meter())
    root = bounds.memo.root
    splits = bounds.tables.of(root).splits
    return bounds, root, splits, bounds.of_splits(root, splits, len(splits.guesses))


def unrefuted(problem, ceilings, findings):
    bounds, root, splits, floors = table_of(problem)
    sieve = Sieve(bounds, root, splits, np.arange(len(floors)), findings)
    return [guess.column for guess in sieve.unrefuted(floors, ceilings) if guess]


@pytest.mark.parametrize("scale", [[1], [1, 2, 3, 9, 50]], ids=["equal", "weighted"])
@pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])
@pytest.mark.parametrize("familiar", [False, True], ids=["all", "familiar"])
def test_no_guess_is_refuted_below_its_cell_bound(scale, hard, familiar):
    for seed in range(4):
        rng = random.Random(seed)
        words = sorted({"".join(rng.choices("abcdefgh"[seed:], k=3)) for _ in range(110)})
        weights = {word: rng.choice(scale) for word in rng.sample(words, 45)}
        game = Game(words, weights, hard=hard, familiar=words[:: 1 + familiar])
        problem = Problem.of(game.start()).keeping_to(game.familiar)
        bounds, root, splits, floors = table_of(problem)
        guesses = [
            BoundedGuess(game.words[guess], floors[column], splits, column)
            for column, guess in enumerate(splits.guesses)
        ]
        totals = np.array([bounds.of_cells(root, guess, 1e15).total for guess in guesses])
        findings = []
        for _ in range(2):
            assert unrefuted(problem, totals + 1, findings) == [*range(len(guesses))]
        assert findings


def test_one_scan_refutes_several_guesses(original):
    problem, findings = Problem.of(original.start().after("magma:BGBBB")), []
    _, _, _, floors = table_of(problem)
    assert len(unrefuted(problem, np.full(len(floors), 607.0), findings)) < 5
    assert len(findings) < (floors < 607).sum() / 4


def test_a_proof_gets_a_table_that_others_have_no_room_for(original):
    problem = replace(Problem.of(original.start().after("magma:BGBBB")), memory=20 << 20)
    bounds = Bounds(problem, Meter())
    assert bounds.tables.of(bounds.memo.root) is None
    cramped, roomy = replace(problem, is_proof=True), replace(problem, memory=200 << 20)
    assert table_of(cramped)[3].tolist() == table_of(roomy)[3].tolist()


@pytest.mark.parametrize("count", [0, 5, 64, 65, 3000])
def test_batches_hold_each_guess_once(original, count):
    problem, places = Problem.of(original.start()), np.arange(count)[::-1]
    assert np.concatenate(batches.for_one(places)).tolist() == places.tolist()
    shared = batches.for_workers(problem, places, problem.guesses[places], 3)
    assert sorted(np.concatenate(shared)) == sorted(places)
