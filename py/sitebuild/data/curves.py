"""Make data/curves/curves.json: how many guesses good play wastes on a set of answers of each size.

Each round plays seeded games with the curves of the round before, and fits new ones to them.
"""

import json
from collections.abc import Iterator
from dataclasses import asdict

import numpy as np

from serai import Game, Optimal
from serai.engines import estimating
from serai.engines.estimating import SIZES, Curve, Estimator
from serai.lab.evaluate import deal
from serai.work import finish
from sitebuild.data.pypi import DATA

GAMES = {"fibble": "fibble", "xordle": "xordle", "wordle": "original"}
"""Each curve, and the game that it is fitted to."""
ROUNDS = (60, 250)
SEED = 1000
"""The benchmarks deal other games."""
KNOWN = ((0.0, 0.5), (0.0,))
"""The waste for one and for two answers, and for one pair, needs no fit."""
SMOOTHING = 3.0

Sample = tuple[int, int, int]
"""A state of a played game: its answers, its words still to find, and the guesses then wasted."""


def make() -> None:
    first = tuple(0.72 * np.log(SIZES) ** 0.8)
    fitted = {name: Curve(((*KNOWN[0], *first[2:]), first), 0.4) for name in GAMES}
    for games in ROUNDS:
        save(fitted)
        fitted = {name: fit(list(samples(name, games))) for name in GAMES}
        print(fitted, flush=True)
    save(fitted)


def save(fitted: dict[str, Curve]) -> None:
    lines = (f' "{name}": {json.dumps(asdict(curve))}' for name, curve in fitted.items())
    (DATA / estimating.FILE).write_text("{\n" + ",\n".join(lines) + "\n}\n", newline="\n")
    estimating.curves.cache_clear()


def samples(name: str, games: int) -> Iterator[Sample]:
    """Every game opens with a random answer, as Fibble and Xordle do."""
    start = Game.named(GAMES[name]).start()
    openers = deal(start, games, SEED + 1)
    for answers, (opener, *_) in zip(deal(start, games, SEED), openers, strict=True):
        states = [start.play(opener, answers)]
        while not states[-1].won:
            advice = finish(Estimator(states[-1], Optimal(), name).advise(1))
            states.append(states[-1].play(advice.suggestions[0].word, answers))
        for state in (start, *states[:-1]):
            words = len({*answers} - {turn.guess for turn in state.turns})
            yield state.remaining, words, len(states) - len(state.turns) - words


def fit(found: list[Sample]) -> Curve:
    """Least squares, with a price on bends: sizes with few samples follow their neighbours."""
    sizes, words, waste = np.array(found).T
    most = int(words.max())
    knots, identity = np.log(SIZES), np.eye(len(SIZES))
    basis = np.array([np.interp(np.log(sizes), knots, unit) for unit in identity]).T
    bends = SMOOTHING * np.diff(np.diff(identity, axis=0) / np.diff(knots)[:, None], axis=0)
    curves, errors = [], []
    for count, known in enumerate(KNOWN[:most], 1):
        rows = np.concatenate([basis[words == count], bends])
        wanted = np.concatenate([waste[words == count], np.zeros(len(bends))])
        wanted = wanted - rows[:, : len(known)] @ known
        rest = np.linalg.lstsq(rows[:, len(known) :], wanted)[0]
        curve = np.maximum.accumulate(np.concatenate([known, rest]))
        curve = np.maximum(curve, (1 - 1 / np.array(SIZES)) * (count == 1)).round(3)
        errors.append(waste[words == count] - basis[words == count] @ curve)
        curves.append(tuple(curve.tolist()))
    return Curve(tuple(curves), round(float((np.concatenate(errors) ** 2).sum() / waste.sum()), 3))
