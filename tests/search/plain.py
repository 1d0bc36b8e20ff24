"""The search's plain twin: try every guess at every turn, with no bounds."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache

from serai import clue_for


def is_legal(word, turns, rule="hard"):
    """The NYT's hard mode, as its rules say it; or strict mode, where a guess fits every clue."""
    if rule != "hard":
        return rule == "normal" or all(clue_for(guess, word) == clue for guess, clue in turns)
    for guess, clue in turns:
        tiles = list(zip(guess, clue, word, strict=True))
        if any(colour == "G" and played != letter for played, colour, letter in tiles):
            return False
        if Counter(played for played, colour, _ in tiles if colour != "B") - Counter(word):
            return False
    return True


class BruteForce:
    """Values are (cost, weight lost); a game costs its guesses, plus the penalty if it is lost."""

    def __init__(self, weights, rule, penalty, pool=None):
        self.weights = {word: Fraction(weight) for word, weight in weights.items()}
        self.rule, self.penalty, self.pool = rule, Fraction(penalty), pool
        self.best = cache(self.best)

    def values(self, candidates, guesses, left):
        """The value of each guess that is on offer and makes progress."""
        return {
            guess: self.value(guess, candidates, guesses, left)
            for guess in guesses
            if guess in candidates
            or (
                (self.pool is None or guess in self.pool)
                and len({clue_for(guess, word) for word in candidates}) > 1
            )
        }

    def best(self, candidates, guesses, left):
        return min(self.values(candidates, guesses, left).values())

    def value(self, guess, candidates, guesses, left):
        cells = defaultdict(list)
        for word in candidates:
            if word != guess:
                cells[clue_for(guess, word)].append(word)
        lost = self.weights[guess] if guess in candidates and left <= 0 else 0
        cost = sum(self.weights[word] for word in candidates) + self.penalty * lost
        for clue, cell in cells.items():
            legal = [word for word in guesses if is_legal(word, [(guess, clue)], self.rule)]
            more_cost, more_lost = self.best(tuple(cell), tuple(legal), max(0, left - 1))
            cost, lost = cost + more_cost, lost + more_lost
        return cost, lost
