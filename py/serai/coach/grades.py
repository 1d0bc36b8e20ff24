"""The one scale on which hints, practice and reviews grade a guess and its clue."""

import math
from collections.abc import Iterable
from typing import Literal

from serai.core.price import LOSS_PRICE

Grade = Literal[
    "Best", "Excellent", "Good", "Fair", "Costly", "Very costly", "Risky", "Against the rules"
]
Fortune = Literal[
    "Very unlucky", "Unlucky", "As expected", "Lucky", "Very lucky", "No luck involved"
]

PRAISE: tuple[Grade, ...] = ("Best", "Excellent", "Good")
"""The grades that call for no advice."""

ROUNDING = 1e-9
"""Figures that differ by less than this are equal."""
EVEN_LUCK = 0.1
"""Less luck than this, in guesses, is not worth a remark."""

TOP_SCORE = 99
_HALF_SKILL = 0.5
"""Each shortfall of this many guesses halves the score for skill."""
_WORST_TURN = 1.5
"""One turn counts against a game as this many guesses at most, so that the others still show."""
TURN_LUCK = 1.25
GAME_LUCK = 2.5
"""The guesses saved that fill the scale of luck. A first-guess win saves a game about that many."""

_GRADES: tuple[tuple[float, Grade], ...] = (
    (ROUNDING, "Best"),
    (0.05, "Excellent"),
    (0.15, "Good"),
    (0.35, "Fair"),
    (0.7, "Costly"),
)
_FORTUNES: tuple[tuple[float, Fortune], ...] = (
    (-0.5, "Very unlucky"),
    (-EVEN_LUCK, "Unlucky"),
    (EVEN_LUCK, "As expected"),
    (0.5, "Lucky"),
)


def shortfall(cost: float, risk: float, price: float = LOSS_PRICE, *, legal: bool = True) -> float:
    """How far a guess falls short of the best, in guesses, with its risk priced in.

    `cost` is the guesses that it adds on average, and `risk` the chance of winning that it gives
    away. Speed never makes up for all of a risk that the best guess avoids. A guess that the rules
    forbid falls a whole guess short at least.
    """
    total = max(cost + price * risk, risk, 0.0 if legal else 1.0)
    return total if total >= ROUNDING else 0.0


def grade(cost: float, risk: float, price: float = LOSS_PRICE, *, legal: bool = True) -> Grade:
    """A word for a guess. One that falls below "Good" mainly by its risk is "Risky"."""
    if not legal:
        return "Against the rules"
    short = shortfall(cost, risk, price)
    earned: Grade = next((name for limit, name in _GRADES if short < limit), "Very costly")
    return "Risky" if earned not in PRAISE and price * risk > cost else earned


def skill_score(short: float) -> int:
    """From 0 to 99, for a shortfall in guesses. Only no shortfall at all scores 99."""
    if short < ROUNDING:
        return TOP_SCORE
    return min(TOP_SCORE - 1, round(TOP_SCORE * math.exp2(-short / _HALF_SKILL)))


def game_skill(shortfalls: Iterable[float], par: float) -> int:
    """A game's score. Its total is spread over par, so that more turns dilute no mistake."""
    return skill_score(sum(min(short, _WORST_TURN) for short in shortfalls) / par)


def luck_score(luck: float, full: float = TURN_LUCK) -> int:
    """From 0 to 99, for the guesses that luck saved. Luck averages 0, so the score averages 50."""
    return max(0, min(TOP_SCORE, round(50 + 50 * luck / full)))


def fortune(luck: float) -> Fortune:
    """A word for the guesses that a clue saved."""
    return next((name for limit, name in _FORTUNES if luck < limit), "Very lucky")
