"""A crowd of typical players, simulated side by side against one answer.

Nobody ever draws the answer. Each turn takes every player's chance of drawing it from that
player's weight, and goes on with another word. So all the players inform all six turns.
"""

import random

import numpy as np

from serai.coach.typical.player import LAST_TURN, TypicalPlayer, draw
from serai.table import Floats, Ids

PLAYERS = 600


class Crowd:
    """The same players, with the same luck, for every answer."""

    def __init__(self, player: TypicalPlayer, size: int = PLAYERS) -> None:
        self.player, self._size = player, size
        chance, steps = random.Random(0), (np.arange(size) + 0.5) / size

        def shuffled() -> Floats:
            return steps[np.argsort([chance.random() for _ in steps])]

        self._openers = draw(player.opening, steps)
        self._luck = {turn: (shuffled(), shuffled()) for turn in range(2, LAST_TURN)}
        odds = shuffled()
        self._recall = (odds / (1 - odds)) ** player.habits.recall_spread

    def win_rates(self, answer: int) -> Floats:
        """For turns 2 to 6: the share of those still playing who find the answer in it."""
        player, guesses = self.player, self._openers
        owners, words = self._first_fitting(answer)
        playing = np.where(guesses == answer, 1e-9, 1.0)
        untried = np.tile(player.spelling.frequency, (self._size, 1))
        rates = []
        for turn in range(2, LAST_TURN + 1):
            readiness = player.readiness(turn)
            weights, answers = readiness[words], readiness[answer] * self._recall
            others = np.bincount(owners, weights, self._size)
            squares = np.bincount(owners, weights * weights, self._size) + answers * answers
            fits = player.share_fitting(turn, others + answers, squares)
            wins = fits * answers / (others + answers)
            rates.append(playing @ wins / playing.sum())
            if turn == LAST_TURN:
                break
            playing *= 1 - wins
            np.put_along_axis(untried, player.spelling.distinct[guesses], 0, axis=1)
            kind, point = self._luck[turn]
            is_fitting = (kind * (1 - wins) < fits - wins) & (others > 0)
            guesses = np.empty_like(guesses)
            ends = (np.cumsum(others) - others * point)[is_fitting]
            guesses[is_fitting] = words[np.searchsorted(np.cumsum(weights)[:-1], ends)]
            guesses[~is_fitting] = self._probes(untried[~is_fitting], point[~is_fitting])
            owners, words = self._still_fitting(owners, words, guesses, answer)
        return np.array(rates)

    def _probes(self, untried: Floats, points: Floats) -> Ids:
        edges = np.cumsum(self.player.appeal(self.player.probes, untried), axis=1)
        chosen: Ids = self.player.probes[(edges < edges[:, -1:] * points[:, None]).sum(axis=1)]
        return chosen

    def _first_fitting(self, answer: int) -> tuple[Ids, Ids]:
        """Pairs of a player and another word that fits their first clue, in the players' order."""
        others = self.player.vocabulary[self.player.vocabulary != answer]
        openers, row = np.unique(self._openers, return_inverse=True)
        clues = self.player.game.table.block(openers, np.append(others, answer))
        fits = (clues[:, :-1] == clues[:, -1:])[row]
        owners, places = np.divmod(np.flatnonzero(fits), max(len(others), 1))
        return owners, others[places]

    def _still_fitting(self, owners: Ids, words: Ids, guesses: Ids, answer: int) -> tuple[Ids, Ids]:
        is_needed = np.zeros(len(self.player.game.words), np.bool_)
        is_needed[words] = is_needed[answer] = True
        column = np.cumsum(is_needed) - 1
        played, row = np.unique(guesses, return_inverse=True)
        clues = self.player.game.table.block(played, np.flatnonzero(is_needed))
        fits = clues[row[owners], column[words]] == clues[row, column[answer]][owners]
        return owners[fits], words[fits]
