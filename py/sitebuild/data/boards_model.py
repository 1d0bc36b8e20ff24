"""Make data/boards/model.json: fit the estimates of several boards to games that Serai plays.

A first round of games fits the waste of a position where no answer is known. A second round, played
with that fit, shows how the look-ahead's figures have to be corrected. Each finished game is kept
in a checkpoint, so a run that was stopped goes on.
"""

import json
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from serai import Boards, Game, Optimal, Suggestion
from serai.engines.boards import model
from serai.engines.boards.model import Estimates, Model, Situation
from serai.engines.boards.planning import Planner
from serai.files import replace_file
from serai.jobs import Workers, every_core
from serai.lab.evaluate import deal
from serai.nyt import REFERENCE_DATE
from serai.table import Floats
from serai.work import Work, finish, without_partial_results
from sitebuild.data.pypi import DATA
from sitebuild.shell import CACHE

ROUGH = Model((0.25, 0.75, -0.15, 0.0))
"""A guess at the first fit, to play the first round with."""
FIRST_ROUND = {"original": {2: 300, 4: 300, 8: 100, 16: 40}}
SECOND_ROUND = {
    "equal": {"original": {2: 500, 4: 900, 8: 250, 16: 140, 32: 80}},
    "unequal": {
        "everyday": {2: 700, 4: 1_400, 8: 350, 16: 200, 32: 120},
        "nyt": {2: 100, 4: 300, 8: 50},
    },
}
"""How many games are played with each list on each number of boards."""
SPARE = (3, 5, 3, 4, 2)
"""The games take turns at these limits, beyond a guess for each board. Tight ones show losses."""
RIDGE = 0.01
"""Keeps at zero a term that is always zero, as surprises are with equal weights."""
FIRST_SEED = 1_000_000
"""Benchmarks deal other games."""


class Deal(NamedTuple):
    name: str
    boards: int
    spare: int
    seed: int


class Observation(NamedTuple):
    """What was expected at one turn of a game, and what came of it."""

    sizes: list[int]
    """The words left on each unsolved board."""
    situation: Situation
    exact: bool
    expected_waste: float
    expected_loss: float
    waste: float
    lost: float


def make() -> None:
    workers = Workers(every_core())
    stuck = fit_stuck(observations(deals(FIRST_ROUND), ROUGH, workers))
    fits: dict[str, object] = {"stuck": stuck}
    for weights, games in SECOND_ROUND.items():
        seen = observations(deals(games), Model(stuck), workers)
        fits[weights] = {"waste": fit_waste(seen), "loss": fit_loss(seen)}
    replace_file(DATA / model.FILE, json.dumps(fits, indent=1).encode() + b"\n")


def deals(games: dict[str, dict[int, int]]) -> list[Deal]:
    return [
        Deal(name, boards, SPARE[number % len(SPARE)], FIRST_SEED * boards + number)
        for name, counts in games.items()
        for boards, count in counts.items()
        for number in range(count)
    ]


def observations(games: Sequence[Deal], fitted: Model, workers: Workers) -> list[Observation]:
    """Those of all the games. Delete the checkpoint after a change to the way of playing."""
    path = CACHE / "boards" / f"{zlib.crc32(repr(fitted).encode()):08x}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = path.read_text("utf-8").split("\n")[:-1] if path.exists() else []
    replace_file(path, "".join(f"{line}\n" for line in lines).encode())  # Drop a line cut short.
    played = {Deal(*game): rows for game, rows in map(json.loads, lines)}
    with path.open("a", encoding="utf-8") as file:
        for done in workers.spread(observed, fitted, [one for one in games if one not in played]):
            if done:
                played[done.item] = done.result
                print(json.dumps(done), file=file, flush=True)
    rows = (row for game in games for row in played[game])
    return [Observation(sizes, Situation(*where), *rest) for sizes, where, *rest in rows]


def observed(fitted: Model, game: Deal) -> Work[list[Observation]]:
    """Play one game. From an exact value on, that stands for the outcome: it has no luck in it."""
    boards = _start(game.name, game.boards, game.spare)
    (answers,), turns = deal(boards, 1, game.seed), []
    while not boards.won:
        alone = [board.candidates[0] for board in boards.unsolved if board.remaining == 1]
        if alone and len(boards.turns) > 1:
            boards = boards.play(alone[0], answers)
            continue
        planner = Planner(boards, Optimal(), fitted)
        if boards.turns:
            (best,) = (yield from without_partial_results(planner.advise(1))).suggestions
        else:
            best = _opener(game.name, game.boards, game.spare, fitted)
        played, sizes = len(boards.turns), [board.remaining for board in boards.unsolved]
        turns.append((played, played + planner.answers_left, sizes, planner.situation, best))
        boards = boards.play(best.word, answers)
    length, found = float(len(boards.turns)), []
    lost = float(length > boards.game.max_guesses)
    for played, least, sizes, where, best in reversed(turns):
        assert best.expected_guesses is not None
        assert best.win_chance is not None
        expected = played + best.expected_guesses, 1 - best.win_chance
        length, lost = expected if best.exact else (length, lost)
        figures = expected[0] - least, expected[1], length - least, lost
        found.append(Observation(sizes, where, bool(best.exact), *figures))
    return found[::-1]


def fit_stuck(seen: Iterable[Observation]) -> tuple[float, ...]:
    stuck = [one for one in seen if one.situation.turns and min(one.sizes) > 1]
    terms = [model.stuck_terms(np.array(one.sizes, np.int32))[0] for one in stuck]
    return _least_squares(np.array(terms, np.float64), np.array([one.waste for one in stuck]))


def fit_waste(seen: Iterable[Observation]) -> tuple[float, ...]:
    estimated = [one for one in seen if not one.exact]
    terms = np.concatenate([model.waste_terms(_raw(one), one.situation) for one in estimated])
    return _least_squares(terms, np.array([one.waste for one in estimated]))


def fit_loss(seen: Iterable[Observation]) -> tuple[float, ...]:
    """A logistic regression, by Newton's method."""
    estimated = [one for one in seen if not one.exact]
    terms = np.concatenate([model.loss_terms(_raw(one), one.situation) for one in estimated])
    lost, factors = np.array([one.lost for one in estimated]), np.zeros(terms.shape[1])
    for _ in range(30):
        chances = 1 / (1 + np.exp(-terms @ factors))
        curvature = (terms.T * (chances * (1 - chances))) @ terms + RIDGE * np.eye(len(factors))
        factors += np.linalg.solve(curvature, terms.T @ (lost - chances) - RIDGE * factors)
    return tuple(factors.round(3).tolist())


def _least_squares(terms: Floats, values: Floats) -> tuple[float, ...]:
    return tuple(np.linalg.lstsq(terms, values)[0].round(3).tolist())


def _raw(seen: Observation) -> Estimates:
    return Estimates(np.array([seen.expected_waste]), np.array([seen.expected_loss]))


@cache
def _start(name: str, boards: int, spare: int) -> Boards:
    return Boards(_game(name), boards, max_guesses=boards + spare)


@cache
def _game(name: str) -> Game:
    return Game.named(name, date=REFERENCE_DATE)


@cache
def _opener(name: str, boards: int, spare: int, fitted: Model) -> Suggestion:
    return finish(Planner(_start(name, boards, spare), Optimal(), fitted).advise(1)).suggestions[0]
