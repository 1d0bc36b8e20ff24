"""Estimating guesses on a sample of games, where an exact search would take too long.

In each sampled game the guess is played, and then every answer that becomes known, for as long as
those reveal more. Most of the difference between two good guesses lies in where that chain stops.
What is left then is valued by a formula in the numbers of words left.
"""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import log2

import numpy as np
from numpy.typing import NDArray

from serai.clues import Word
from serai.core import Rules
from serai.engines.boards.model import Estimates, Model, chance_of_loss
from serai.engines.boards.shortlist import RIVAL_SHARE, Board, win_chances
from serai.table import Codes, Floats, Ids

Bits = NDArray[np.uint64]

SAMPLE_WORK = 1 << 16
"""Games x boards x 64-bit words of one sample: a few milliseconds for each ten guesses."""
MOST_GAMES, FEWEST_GAMES = 2048, 64


class Sample:
    """Games that could be behind some boards. Every guess is tried on the same ones.

    A game's state on a board is the answer's *rivals*: the other words that fit, as bits.
    `spare` guesses may solve no board before the game is lost.
    """

    def __init__(self, game: Rules, boards: Sequence[Board], spare: int, effort: float = 1) -> None:
        self._game, self._boards = game, boards
        ends = list(accumulate((-(-len(board.words) // 64) for board in boards), initial=0))
        self._rows = [slice(*pair) for pair in pairwise(ends)]
        """For each board, the rows that hold its bits."""
        wanted = min(effort, 8) * min(SAMPLE_WORK / (len(boards) * ends[-1]), MOST_GAMES)
        self.size: int = 1 << round(log2(max(wanted, FEWEST_GAMES)))
        self._picks = [draw(board.chances, self.size, seed) for seed, board in enumerate(boards)]
        """For each board, the place of each game's answer among its words."""
        self._answers = np.array([b.words[p] for b, p in zip(boards, self._picks, strict=True)])
        self._spare = spare
        self._start = np.concatenate(list(map(_rivals, boards, self._picks)))
        self._after_answers = np.concatenate(list(self._answer_cells()))
        """`[row, board, game]`: the words that fit once that board's answer is played."""

    def estimate(self, guesses: Sequence[Word], games: int, model: Model) -> Estimates:
        """Try guesses on the first `games` of the sample: a quarter of it, or all."""
        game, clues = self._game, []
        ids = np.array([game.ids.get(word, -1) for word in guesses], np.intp)
        for board in self._boards:
            clues.append(game.table.block(ids, board.words))
            for place in np.flatnonzero(ids < 0).tolist():
                clues[-1][place] = game.table.row(guesses[place], board.words)
        later = model.waste_when_stuck(self._play(clues, games))
        misses = (self._answers[:, None, :games] != ids[:, None]).all(axis=0)
        lost = chance_of_loss(later, (self._spare - misses).astype(np.float32))
        wins = np.where(ids < 0, 0.0, win_chances(game, self._boards)[ids])
        return Estimates(1 - wins + later.mean(axis=1, dtype=float), lost.mean(axis=1, dtype=float))

    def _play(self, clues: Sequence[Codes], games: int) -> NDArray[np.int32]:
        """`[board, guess, game]`: the words left when the chain stops; 1 on a solved board."""
        rivals = np.concatenate(list(map(_cells, clues, (picks[:games] for picks in self._picks))))
        rivals &= self._start[:, None, :games]
        played = np.zeros((len(self._boards), *rivals.shape[1:]), np.bool_)
        progress = True
        while progress:
            progress = False
            for board, rows in enumerate(self._rows):
                known = np.bitwise_or.reduce(rivals[rows]) == 0
                if (known != played[board]).any():
                    progress, played[board] = True, known
                    untouched = known.astype(np.uint64) - np.uint64(1)  # All ones where unknown.
                    rivals &= self._after_answers[:, board, None, :games] | untouched
        counts = np.bitwise_count(rivals)
        return np.array([1 + counts[rows].sum(axis=0, dtype=np.int32) for rows in self._rows])

    def _answer_cells(self) -> Iterator[Bits]:
        answers, places = np.unique(self._answers, return_inverse=True)
        places = places.reshape(self._answers.shape)
        for board, picks in zip(self._boards, self._picks, strict=True):
            clues = self._game.table.block(answers, board.words)
            yield _packed(clues[places] == clues[places, picks][..., None])


def _cells(clues: Codes, picks: Ids) -> Bits:
    """`[row, guess, game]`: the words that give a guess the same clue as the game's answer."""
    used, places = np.unique(picks, return_inverse=True)
    return _packed(clues[:, None, :] == clues[:, used, None]).take(places, axis=2)


def _rivals(board: Board, picks: Ids) -> Bits:
    rivals = board.chances >= RIVAL_SHARE * board.chances[picks, None]
    rivals[np.arange(len(picks)), picks] = False
    return _packed(rivals)


def _packed(flags: NDArray[np.bool_]) -> Bits:
    """The last axis as 64-bit words, which become the first axis."""
    packed = np.packbits(flags, axis=-1)
    padded = np.zeros((*flags.shape[:-1], -(-packed.shape[-1] // 8) * 8), np.uint8)
    padded[..., : packed.shape[-1]] = packed
    return np.ascontiguousarray(np.moveaxis(padded.view(np.uint64), -1, 0))


def draw(chances: Floats, size: int, seed: int) -> Ids:
    """Places in `chances`, each as often as its chance says, in an order that the seed fixes."""
    return np.searchsorted(np.cumsum(chances), _quantiles(size, seed))


@cache
def _quantiles(size: int, seed: int) -> Floats:
    """Evenly spaced numbers between 0 and 1, shuffled so that the first quarter is even too."""
    rng = random.Random(seed)
    quarters = (sorted(range(first, size, 4), key=lambda _: rng.random()) for first in (1, 3, 0, 2))
    quantiles: Floats = (np.concatenate(list(quarters)) + 0.5) / size
    return quantiles
