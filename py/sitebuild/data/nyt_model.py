"""Fit each word's appeal as an answer: two small logistic regressions.

*Fresh* words: which of the original list were picked by puzzle 1563?
*Newcomers*: which allowed words look like those on the original list?

Each is chosen from a few sets of terms by its score on answers that it was not fitted to.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Terms = tuple[str, ...]

TRAITS = ("plural", "past", "spelled", "knuth", "name", "small", "medium", "inflects")
CHOICES: tuple[Terms, ...] = (
    (),
    ("zipf",),
    ("zipf", "plural", "past"),
    ("zipf", "zipf²", "plural", "past"),
    ("zipf", "zipf²", "plural", "past", "spelled", "name"),
    ("zipf", "zipf²", "plural", "past", "spelled", "name", "knuth"),
)

_MIDDLE_ZIPF = 2.5
_RIDGE = 0.3  # keeps a term finite when no answer has it, as with plurals
_FOLDS = 10
_NEWTON_STEPS = 25


@dataclass(frozen=True)
class Features:
    """A column of numbers for each term, with a row for each word."""

    words: tuple[str, ...]
    columns: dict[str, Floats]

    @classmethod
    def parse(cls, rows: Iterable[str]) -> "Features":
        words, zipfs, traits = zip(*(row.split("\t") for row in rows), strict=True)
        zipf = np.array(zipfs, dtype=np.float64) - _MIDDLE_ZIPF
        columns = {"constant": np.ones(len(words)), "zipf": zipf, "zipf²": zipf**2}
        for trait in TRAITS:
            columns[trait] = np.array([trait in had.split(",") for had in traits], dtype=float)
        return cls(words, columns)

    def among(self, chosen: Collection[str]) -> Mask:
        return np.isin(self.words, list(chosen))

    def matrix(self, terms: Iterable[str]) -> Floats:
        return np.column_stack([self.columns[term] for term in terms])


@dataclass(frozen=True)
class Fit:
    """A regression, with its surprise in bits at a held-out word. Less is better."""

    coefficients: dict[str, float]
    held_out_bits: float

    def scores(self, features: Features) -> Floats:
        """Each word's log-odds."""
        return np.asarray(features.matrix(self.coefficients) @ list(self.coefficients.values()))


def fit_fresh(features: Features, terms: Terms, original: Mask, past: Mask) -> Fit:
    """Scored by cross-validation: was each word of the original list picked, or not?"""
    terms = ("constant", *terms)
    x, picked = features.matrix(terms)[original], past[original]
    folds = np.arange(len(x)) % _FOLDS
    chances = np.empty(len(x))
    for fold in range(_FOLDS):
        held = folds == fold
        chances[held] = chance(x[held] @ _regress(x[~held], picked[~held]))
    return _fit(terms, _regress(x, picked), np.where(picked, chances, 1 - chances))


def fit_newcomers(features: Features, terms: Terms, original: Mask, past: Mask) -> Fit:
    """Scored on the past answers from outside the original list, which the fit is not told of."""
    terms = ("constant", *terms)
    x = features.matrix(terms)
    coefficients = _regress(x, original)
    appeal = chance(x[~original] @ coefficients)
    return _fit(terms, coefficients, appeal[past[~original]] / appeal.sum())


def best(fits: Sequence[Fit]) -> Fit:
    return min(fits, key=lambda fit: fit.held_out_bits)


def chance(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds)))


def picking_rate(log_odds: Floats) -> Floats:
    """The steady rate r at which a word is picked, if its chance so far is 1 - exp(-r)."""
    return np.logaddexp(0, log_odds)


def _fit(terms: Terms, coefficients: Floats, held_out: Floats) -> Fit:
    """Rounding makes the result the same whatever library did the algebra."""
    rounded = dict(zip(terms, coefficients.round(2).tolist(), strict=True))
    return Fit(rounded, float(-np.log2(held_out).mean()))


def _regress(x: Floats, y: Mask) -> Floats:
    """Logistic regression with a ridge penalty, by Newton's method."""
    coefficients = np.zeros(x.shape[1])
    for _ in range(_NEWTON_STEPS):
        p = chance(x @ coefficients)
        gradient = x.T @ (y - p) - _RIDGE * coefficients
        curvature = (x.T * (p * (1 - p))) @ x + _RIDGE * np.eye(x.shape[1])
        coefficients += np.linalg.solve(curvature, gradient)
    return coefficients
