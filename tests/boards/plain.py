"""The obvious way to play several boards best: try every word, in every combination of answers."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from serai import clue_for


def brute_force(words, weights, boards, left, price):
    """Each word's (cost, expected guesses, chance of a loss), as fractions."""
    clue = cache(clue_for)

    def after(guess, boards, left):
        outcomes = defaultdict(Fraction)
        for answers in product(*boards):
            cells = [
                tuple(word for word in board if clue(guess, word) == clue(guess, answer))
                for board, answer in zip(boards, answers, strict=True)
                if answer != guess
            ]
            outcomes[tuple(sorted(cells))] += prod(weights[answer] for answer in answers)
        if set(outcomes) == {boards}:
            return None
        total = sum(outcomes.values())
        guesses = (
            1 + sum(share * best(cells, left - 1)[1] for cells, share in outcomes.items()) / total
        )
        lost = sum(share * best(cells, left - 1)[2] for cells, share in outcomes.items()) / total
        return guesses + price * lost, guesses, lost

    @cache
    def best(boards, left):
        if not boards:
            return 0, 0, int(left < 0)
        return min(filter(None, (after(guess, boards, left) for guess in words)))

    start = tuple(sorted(map(tuple, boards)))
    return {guess: value for guess in words if (value := after(guess, start, left))}
