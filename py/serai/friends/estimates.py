"""What the rows of a grid could have been, and how many words they left, from colours alone.

Many games are imagined side by side. In each, a row is a word that gives the row's colours against
the answer, drawn as a person might choose it after that game's earlier rows. Each game is weighted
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
from serai.core import Rules, hard_mode
from serai.core.offensive import is_offensive
from serai.display import Brief, Records
from serai.errors import InputError
from serai.table import Codes, Floats, Ids
from serai.work import Progress, Work, finish

SAMPLES = 200
WORDS_LISTED = 5
CONFIDENCE = 0.8

# How people choose their words. docs/benchmarks.md says how these were set.
OBSCURE = 0.05
"""How readily an unfamiliar word is played, beside a familiar one."""
FITTING = 0.85
"""The share of later guesses that are chosen from the words that fit. The rest try new letters."""
FITTING_IN_HARD_MODE = 0.9
NEW_LETTERS = 5.0
"""A word's appeal is e to the power of this times the summed frequency of its untried letters."""

_GAMES_PER_PAUSE = 20
_FEW_WORDS = 200
"""Against more words, one row of the pattern table is quicker to make than to gather."""
_SURVEYED = 400
"""So many words stand for all in the sum of the weights of words that try new letters."""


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
    player = _Player(game, game.word(answer), hard)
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


class _Player:
    """A model of how a person plays against one answer."""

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
        self._readiness: Floats = np.where(game.familiar, 1.0, OBSCURE)
        self._readiness[game.ids[answer]] = 1
        self._letters, self._commonness = _letter_table(game)
        self._surveyed = _draw(self._readiness, _SURVEYED, random.Random(0))
        self._per_surveyed = float(self._readiness.sum()) / _SURVEYED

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
        chances = self._chances(imagined, cell)
        weight = imagined.weight * float(chances.sum()) / imagined.samples
        drawn = Counter(cell[_draw(chances, imagined.samples, chance)].tolist())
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

    def _chances(self, imagined: _Imagined, words: Ids) -> Floats:
        """The chance that each of these words is played next."""
        appeal = self._appeal(np.concatenate([words, self._surveyed]), imagined.turns)
        trying = self._readiness[words] * appeal[: len(words)]
        # The survey may miss the few words that hard mode allows.
        total = max(self._per_surveyed * appeal[len(words) :].sum(), trying.sum())
        chances: Floats = trying / total
        if not imagined.turns:
            return chances
        fits = np.zeros(len(self._readiness), np.bool_)
        fits[imagined.fitting] = True
        fitting = self._readiness[words] * fits[words] / self._readiness[imagined.fitting].sum()
        share = FITTING_IN_HARD_MODE if self._hard else FITTING
        mixed: Floats = share * fitting + (1 - share) * chances
        return mixed

    def _appeal(self, words: Ids, turns: tuple[Turn, ...]) -> Floats:
        """How much each word appeals to someone who wants to try new letters."""
        untried = self._commonness.copy()
        for turn in turns:
            untried[self._letters[:, self._game.ids[turn.guess]]] = 0
        gains = untried.take(self._letters.take(words, axis=1)).sum(axis=0)
        appeal: Floats = np.exp(NEW_LETTERS * gains)
        if self._hard and turns:
            # Not 0, so that a grid whose star is a mistake still gets its estimates.
            appeal[~hard_mode.obeys(self._game.table.letters[words], turns[-1])] *= 1e-6
        return appeal


def _letter_table(game: Rules) -> tuple[Ids, Floats]:
    """The numbers `letters[place, word]`, with 0 for a repeat; and the share of words with each."""
    if "friends.letters" not in game.cache:
        spelled = np.sort(game.table.letters, axis=1)
        letters = np.unique(spelled, return_inverse=True)[1].reshape(spelled.shape) + 1
        letters[:, 1:][spelled[:, 1:] == spelled[:, :-1]] = 0
        known = letters[game.familiar]
        commonness = np.bincount(known.ravel(), minlength=letters.max() + 1) / max(len(known), 1)
        commonness[0] = 0
        game.cache["friends.letters"] = letters.T.copy(), commonness
    table: tuple[Ids, Floats] = game.cache["friends.letters"]
    return table


def _draw(weights: Floats, count: int, chance: random.Random) -> Ids:
    """Places drawn by weight, at even steps from one random start, which wastes few draws."""
    edges = np.cumsum(weights)
    points = (np.arange(count) + chance.random()) / count * edges[-1]
    drawn: Ids = np.searchsorted(edges[:-1], points, side="right")
    return drawn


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
