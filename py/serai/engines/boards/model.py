"""The fitted part of the estimates. `python build.py data boards_model` fits it to played games."""

import json
from dataclasses import dataclass
from functools import cache
from math import log2
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from serai.resources import data_path
from serai.table import Floats

FILE = "boards/model.json"
SURE = 1e-6
"""An estimate is never nearer than this to a sure win or a sure loss."""


class Estimates(NamedTuple):
    """For each of some guesses: the guesses wasted from now on, and the chance of a loss."""

    waste: Floats
    lost: Floats


class Situation(NamedTuple):
    """What the correction of an estimate knows of the position."""

    boards: int
    surprise: float
    """The mean chance that a board hides a word far less likely than its likeliest."""
    turns: int


@dataclass(frozen=True)
class Model:
    """The coefficients of three linear fits. Without the last two, nothing is corrected."""

    stuck: tuple[float, ...]
    waste: tuple[float, ...] = ()
    loss: tuple[float, ...] = ()

    def waste_when_stuck(self, sizes: NDArray[np.int32]) -> NDArray[np.float32]:
        """The guesses that good play wastes, from `sizes[board, ...]`; 1 is a solved board."""
        terms, fewest = stuck_terms(sizes)
        fitted = sum(factor * term for factor, term in zip(self.stuck, terms, strict=True))
        waste: NDArray[np.float32] = np.maximum(fitted, 1 - 1 / fewest) * (fewest > 1)
        return waste

    def corrected(self, found: Estimates, where: Situation) -> Estimates:
        """What played games make of the look-ahead's figures."""
        if not self.waste:
            return Estimates(found.waste, found.lost.clip(SURE, 1 - SURE))
        waste = waste_terms(found, where) @ self.waste
        lost = 1 / (1 + np.exp(-loss_terms(found, where) @ self.loss))
        return Estimates(np.maximum(waste, 0), lost.clip(SURE, 1 - SURE))


@cache
def shipped_model(equal_weights: bool) -> Model:
    fits = json.loads(data_path(FILE).read_bytes())
    corrections = fits["equal" if equal_weights else "unequal"]
    return Model(*map(tuple, (fits["stuck"], corrections["waste"], corrections["loss"])))


def stuck_terms(sizes: NDArray[np.int32]) -> tuple[list[Any], NDArray[np.float32]]:
    """The terms of the fit, and the fewest words on an unsolved board.

    Waste grows slowly with the combinations, and is less when they are spread over more boards,
    which help each other.
    """
    words, unsolved = sizes.astype(np.float32), sizes > 1
    count = unsolved.sum(axis=0, dtype=np.float32)
    fewest = np.where(unsolved, words, words.max(axis=0)).min(axis=0)
    doubt = np.log1p(np.log(words).sum(axis=0))
    return [np.ones_like(count), doubt, count, np.log(fewest)], fewest


def waste_terms(found: Estimates, where: Situation) -> Floats:
    """`[guess, term]`, for the fit of the waste."""
    return _terms(found.waste, where)


def loss_terms(found: Estimates, where: Situation) -> Floats:
    """`[guess, term]`, for the fit of the log-odds of a loss."""
    lost = found.lost.clip(SURE, 1 - SURE)
    return _terms(np.log(lost / (1 - lost)), where)


def _terms(figures: Floats, where: Situation) -> Floats:
    """The first two turns have a term for each usual number of boards, and those between share."""
    boards, ones = log2(where.boards), np.ones(len(figures))
    nearness = np.maximum(0, 1 - np.abs(np.arange(1, 6) - max(boards, 1)))
    early = [nearness * (where.turns == turns) for turns in (0, 1)]
    shared = np.concatenate([[1, boards, where.surprise], *early])
    return np.column_stack([figures, figures * where.surprise, np.outer(ones, shared)])


def chance_of_loss(waste: NDArray[Any], spare: NDArray[Any]) -> NDArray[Any]:
    """Roughly, the chance of wasting more than `spare` guesses where `waste` are expected."""
    margin = (spare + 0.5 - waste) / (0.15 + 0.06 * waste)
    modelled = (waste > 0) / (1 + np.exp(np.minimum(margin, 50)))
    return np.where(spare < 0, 1.0, modelled)
