"""The engine for Sequence: a guess is valued on the shown board, and on those still hidden.

A hidden board will start with the colours of every word played before it. Those are the guesses so
far, this one, the answers of the boards before it and any misses, which are sampled. By then its
cells are so small that its waste is close to the chance that its likeliest word is wrong.
"""

import random

import numpy as np

from serai.clues import Word
from serai.core import Position, SearchOptions, State
from serai.engines.estimating import Estimator, Values
from serai.table import Codes, Floats, Ids
from serai.work import Progress, Work, without_partial_results

GAMES = 12
BOARDS_SAMPLED = 3
"""Later boards are taken to waste half as much as the one before."""
MOST_WORDS = 2_400
FRESH_LETTERS = 0.25
"""For the shortlist: the guesses saved by each unplayed letter of a hidden word that is tested."""


class SequenceEstimator(Estimator):
    def __init__(self, state: State, options: SearchOptions, hidden: int) -> None:
        super().__init__(state, options, "wordle")
        game, self._hidden = state.game, hidden
        start = Position.first(game)
        self._answers = start.likely_ids[:: 1 + (len(start.likely_ids) - 1) // MOST_WORDS]
        self._answers = self._answers[np.argsort(-game.weights[self._answers], kind="stable")]
        self._chances = game.weights[self._answers] / game.weights[self._answers].sum()

    def finalists(self, guesses: Ids, ranks: Floats, count: int) -> Ids:
        """The best for this board, and the best once fresh letters count too."""
        letters, played = self.state.game.table.letters, "".join(t.guess for t in self.state.turns)
        fresh = np.zeros(len(guesses))
        for letter in set(self.state.game.alphabet) - set(played):
            has = (letters == ord(letter)).any(axis=1)
            fresh += has[guesses] * self._chances[has[self._answers]].sum()
        own = super().finalists(guesses, ranks, count // 4)
        both = super().finalists(guesses, ranks - FRESH_LETTERS * fresh, count // 2)
        return np.array([*dict.fromkeys([*own.tolist(), *both.tolist()])], np.intp)

    def values(self, guesses: Ids) -> Work[Values]:
        """On the shown board alone. No floor is known for the whole game."""
        own = yield from without_partial_results(super().values(guesses))
        return own._replace(floor=np.zeros(len(guesses)))

    def closer_values(self, guesses: Ids) -> Work[Values]:
        own = yield from without_partial_results(self.values(guesses))
        yield Progress("Looking at the hidden boards")
        codes = self.state.game.table.block(guesses, self._answers)
        return self._with_hidden(own, codes, self.state.win_chances[guesses])

    def value_of(self, word: Word) -> Values:
        codes = self.state.game.table.row(word, self._answers)[None]
        wins = np.array([self.state.chance_to_solve(word)])
        return self._with_hidden(super().value_of(word), codes, wins)

    def _with_hidden(self, own: Values, codes: Codes, wins: Floats) -> Values:
        misses = own.guesses - 2 + wins
        by_misses = self._hidden_waste(codes)
        later = sum(
            by_misses[count] * (1 - abs(misses.clip(0, 2) - count)).clip(0) for count in range(3)
        )
        spare = self.state.guesses_left - 1 - self._hidden
        if_won = self.curve.chance_to_exceed(np.asarray(later), spare)
        if_missed = self.curve.chance_to_exceed(
            misses / np.maximum(1 - wins, 1e-9) + later, spare - 1
        )
        lost = wins * if_won + (1 - wins) * if_missed
        return Values(own.guesses + self._hidden + later, lost, np.zeros(len(wins)))

    def _hidden_waste(self, codes: Codes) -> Floats:
        """`[misses, guess]`: the hidden boards' waste, by this board's misses after the guess."""
        table, board, rng = self.state.game.table, self.board, random.Random(0)
        played = np.zeros(len(self._answers), np.intp)
        for turn in self.state.turns:
            played = self._refined(played, table.row(turn.guess, self._answers))
        sampled = min(self._hidden, BOARDS_SAMPLED)
        worth = [1.0] * (sampled - 1) + [2 - 0.5 ** (self._hidden - sampled)]
        waste = np.zeros((3, len(codes)))
        for _ in range(GAMES):
            own = rng.choices(board.candidate_ids.tolist(), board.weights.tolist(), k=3)
            others = rng.choices(self._answers.tolist(), self._chances.tolist(), k=sampled)
            rows, cells = table.block(np.array([*own, *others], np.intp), self._answers), played
            for misses in range(3 if board.remaining > 1 else 1):
                later = cells = self._refined(cells, rows[misses])
                for row, share in zip(rows[3:], worth, strict=True):
                    waste[misses] += share * self._waste(later, codes) / GAMES
                    later = self._refined(later, row)
        return waste if board.remaining > 1 else waste[[0, 0, 0]]

    def _refined(self, cells: Ids, codes: Codes) -> Ids:
        """Each answer's cell, once another word is played."""
        keys = cells.astype(np.int64) * self.state.game.table.clue_count + codes
        return np.unique(keys, return_inverse=True)[1]

    def _waste(self, cells: Ids, codes: Codes) -> Floats:
        """For each guess: the chance that the answer is not its cell's first and likeliest word."""
        shared = np.flatnonzero(np.bincount(cells)[cells] > 1)
        keys = cells[shared].astype(np.int64) * self.state.game.table.clue_count + codes[:, shared]
        keys = np.sort(keys * len(cells) + shared, axis=1)
        groups, words = np.divmod(keys, len(cells))
        return np.asarray(
            (self._chances[words[:, 1:]] * (groups[:, 1:] == groups[:, :-1])).sum(axis=1)
        )
