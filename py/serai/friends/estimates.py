"""What the rows of a grid could have been, and how many words they left, from colours alone.

Many games are imagined side by side. In each, a row is a word that gives the row's colours against
the answer, drawn as the typical player might choose it after the earlier rows. Each is weighted
by how likely such a person was to get these colours at all. So later rows tell about earlier ones:
a win in the next row suggests that few words were left.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from serai.clues import Clue, Turn, Word, encode, parse_clue
from serai.coach.typical.player import TypicalPlayer, draw
from serai.core import Rules
from serai.core.offensive import is_offensive
from serai.display import Brief, Records
from serai.errors import InputError
from serai.table import Codes, Floats, Ids
from serai.work import Progress, Work, finish

SAMPLES = 200
WORDS_LISTED = 5
CONFIDENCE = 0.87
"""Real people vary more than the model, so this share of imagined games holds four in five."""

_GAMES_PER_PAUSE = 20
_FEW_WORDS = 200
"""Against more words, one row of the pattern table is quicker to make than to gather."""


@dataclass(frozen=True)
class RowEstimate(Brief):
    """About how many words a row left, with a range that holds the truth four times in five.

    `plausible` has the likeliest words for the row. If no allowed word gives its colours, that is
    empty and the figures are None.
    """

    words_left: int | None
    low: int | None
    high: int | None
    plausible: tuple[Word, ...]


class _Imagined(NamedTuple):
    """A game so far, which stands for as many `samples` as have drawn the same words.

    `fitting` are the words that fit it, answers or not, and `counts` the answers after each turn.
    """

    turns: tuple[Turn, ...]
    fitting: Ids
    counts: tuple[int, ...]
    samples: int
    weight: float


def estimate(
    game: Rules, clues: Sequence[Clue], answer: str, *, hard: bool = False
) -> Records[RowEstimate]:
    """An estimate for each row of a grid. The same grid always gives the same estimates."""
    return finish(estimating(game, clues, answer, hard=hard))


def estimating(
    game: Rules, clues: Sequence[Clue], answer: str, *, hard: bool = False
) -> Work[Records[RowEstimate]]:
    player = _Imaginer(game, game.word(answer), hard)
    clues = [parse_clue(clue) for clue in clues]
    cells = [player.cell(clue) for clue in clues]
    possible = [row for row, cell in enumerate(cells) if len(cell)]
    chance = random.Random(0)
    games = [_Imagined((), np.arange(len(game.words)), (), SAMPLES, 1.0)]
    for step, row in enumerate(possible):
        earlier, games = games, []
        for done, imagined in enumerate(earlier):
            if done % _GAMES_PER_PAUSE == 0:
                yield Progress("Estimating", step + done / len(earlier), len(possible))
            games += player.continued(imagined, clues[row], cells[row], chance)
    return Records(
        _summary(game, games, possible.index(row))
        if row in possible
        else RowEstimate(None, None, None, ())
        for row in range(len(clues))
    )


class _Imaginer:
    """The typical player, against one answer."""

    def __init__(self, game: Rules, answer: Word, hard: bool) -> None:
        if answer not in game.ids:
            raise InputError(
                f"{game.show(answer)} is not in this game's word list. Check the answer."
            )
        self._game, self._hard = game, hard
        everything = np.arange(len(game.words))
        self._clues = game.table.block(everything, np.array([game.ids[answer]]))[:, 0]
        self._counted = game.weights > 0
        self._counted[game.ids[answer]] = True
        self._typical = TypicalPlayer.of(game)

    def cell(self, clue: Clue) -> Ids:
        """The words that get this clue."""
        if len(clue) != self._game.length:
            raise InputError(
                f"The row {clue} has {len(clue)} tiles, but the game's words have "
                f"{self._game.length} letters. Choose another game."
            )
        return np.flatnonzero(self._clues == encode(clue))

    def continued(
        self, imagined: _Imagined, clue: Clue, cell: Ids, chance: random.Random
    ) -> Iterator[_Imagined]:
        """The game after each word that its samples draw from the `cell` of this clue."""
        chances = self._typical.chances(imagined.turns, imagined.fitting, cell, self._hard)
        weight = imagined.weight * float(chances.sum()) / imagined.samples
        # Even steps from one random start waste few draws.
        points = (np.arange(imagined.samples) + chance.random()) / imagined.samples
        drawn = Counter(cell[draw(chances, points)].tolist())
        clues = self._clues_of(list(drawn), imagined.fitting)
        for (guess, samples), codes in zip(drawn.items(), clues, strict=True):
            fitting = imagined.fitting[codes == encode(clue)]
            turns = (*imagined.turns, Turn(self._game.words[guess], clue))
            counts = (*imagined.counts, int(np.count_nonzero(self._counted[fitting])))
            yield _Imagined(turns, fitting, counts, samples, weight * samples)

    def _clues_of(self, guesses: list[int], words: Ids) -> Iterable[Codes]:
        table = self._game.table
        if len(guesses) == 1 and len(words) > _FEW_WORDS:
            return [table.row(self._game.words[guesses[0]], words)]
        return list(table.block(np.array(guesses), words))


def _range(counts: Ids, weights: Floats) -> tuple[int, int]:
    """The middle counts that hold `CONFIDENCE` of the weight, as nearly as whole numbers can."""
    values, places = np.unique(counts, return_inverse=True)
    below = np.concatenate([[0], np.cumsum(np.bincount(places, weights))])
    tail = (1 - CONFIDENCE) / 2
    first, last = (np.searchsorted(below, [tail, 1 - tail]) - 1).tolist()
    # Among few words each count holds much of the weight, so both ends together often overshoot.
    spans = [(a, b) for a in (first, first + 1) for b in (last, last - 1) if a <= b]
    first, last = min(spans, key=lambda at: abs(below[at[1] + 1] - below[at[0]] - CONFIDENCE))
    return int(values[first]), int(values[last])


def _summary(game: Rules, games: list[_Imagined], step: int) -> RowEstimate:
    weights = np.array([imagined.weight for imagined in games])
    weights /= weights.sum()
    counts = np.array([imagined.counts[step] for imagined in games])
    low, high = _range(counts, weights)
    middle = round(float(np.exp((weights * np.log(counts)).sum())))
    votes: Counter[Word] = Counter()
    for imagined, weight in zip(games, weights.tolist(), strict=True):
        votes[imagined.turns[step].guess] += weight
    words = [word for word, _ in votes.most_common() if not is_offensive(game, word)]
    return RowEstimate(min(max(middle, low), high), low, high, tuple(words[:WORDS_LISTED]))
