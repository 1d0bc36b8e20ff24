"""Nerdle: Wordle whose words are true equations, such as 4*7=28."""

import re
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from serai.clues import Word
from serai.core.diagnosis import near_matches
from serai.variants.wordle import Wordle

ROUNDING = 1e-7
"""Floats are safe here: different fractions of such small numbers lie further apart."""
_NUMBER = r"[+-]*\d+"
_SIDE = re.compile(rf"{_NUMBER}(?:[-+*/]{_NUMBER})*")


class Nerdle(Wordle):
    """The real game takes any true equation as a guess, such as 28=4*7 or 01+2=3."""

    def accepts(self, word: Word) -> bool:
        left, right = _values(word)
        return left is not None and right is not None and abs(left - right) < ROUNDING

    def near_matches(self, word: Word) -> tuple[Word, ...]:
        """First the same sum with its true result, if that fits the tiles."""
        corrected = f"{word.partition('=')[0]}={_values(word)[0] or 0:g}"
        first = [corrected] if len(corrected) == len(word) and self.accepts(corrected) else []
        return tuple(dict.fromkeys([*first, *near_matches(self.game, word, limit=3)]))[:3]

    def unknown(self, word: Word) -> str:
        left, right = _values(word)
        if left is None or right is None:
            return f"{word} is not an equation."
        return f"{word} is false: {word.partition('=')[0]} is {left:g}."


def equations(tiles: int) -> list[Word]:
    """Every possible answer: two or three numbers on the left, and a whole result of 0 or more.

    No number on the left is zero, starts with a zero or has a sign.
    """
    found = []
    for count in (2, 3):
        for digits in product(range(1, tiles - 3), repeat=count):
            result_digits = tiles - sum(digits) - count
            if result_digits > 0:
                ranges = (np.arange(10 ** (size - 1), 10**size, dtype=np.int32) for size in digits)
                numbers = [grid.ravel() for grid in np.meshgrid(*ranges)]
                for signs in product("+-*/", repeat=count - 1):
                    found += _equations(numbers, signs, result_digits)
    return sorted(found)


def _equations(numbers: list[NDArray[Any]], signs: tuple[str, ...], digits: int) -> list[Word]:
    total, term = np.zeros(len(numbers[0])), numbers[0].astype(np.float64)
    for sign, number in zip(signs, numbers[1:], strict=True):
        if sign in "*/":
            term = term * number if sign == "*" else term / number
        else:
            total, term = total + term, number * (1.0 if sign == "+" else -1.0)
    result = np.rint(total + term)
    fits = (abs(total + term - result) < ROUNDING) & (result < 10**digits)
    fits &= result >= (10 ** (digits - 1) if digits > 1 else 0)
    form = "{}" + "".join(f"{sign}{{}}" for sign in signs) + "={}"
    columns = (column[fits].astype(np.int32).tolist() for column in (*numbers, result))
    return [form.format(*row) for row in zip(*columns, strict=True)]


def _values(word: Word) -> tuple[float | None, float | None]:
    left, _, right = word.partition("=")
    return _value(left), _value(right)


def _value(side: str) -> float | None:
    """None for what is no sum, or divides by zero."""
    if not _SIDE.fullmatch(side):
        return None
    terms: list[float] = []
    for operator, signs, digits in re.findall(r"([*/]?)([+-]*)(\d+)", side):
        number = float(digits) * (-1) ** signs.count("-")
        if operator == "/" and not number:
            return None
        if operator:
            terms[-1] = terms[-1] * number if operator == "*" else terms[-1] / number
        else:
            terms.append(number)
    return sum(terms)
