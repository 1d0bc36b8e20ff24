"""An engine for games whose cells the exact search can't bound: one step, and then a curve.

Each answer takes a guess whatever is played, so only the *waste* is estimated: the guesses that
find none. A guess's cells are counted exactly, and a cell's waste is read off a curve in its size,
which `python build.py data curves` fits to games that this engine played. Where no cell has more
than two answers, the waste is known, and so a figure can be exact and a guess proven.
"""

import json
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from serai.clues import Word
from serai.core import Advice, Position, SearchOptions, State, Suggestion
from serai.core.offensive import offensive_flags
from serai.engines.common import advice_for
from serai.engines.measures import describe
from serai.resources import data_path
from serai.table import Codes, Floats, Ids
from serai.work import Progress, Work, without_partial_results

FILE = "curves/curves.json"
SIZES = (1, 2, 3, 4, 6, 10, 20, 50, 150, 500, 2_500, 20_000, 1_000_000)
"""The sizes of cell at which a curve is given."""
FINALISTS = 48
"""The best guesses by a first look, which get a second where that is a closer one."""
FAMILIAR_BONUS = 0.002
"""In guesses: a familiar word goes before an obscure one that looks no better than this."""
TIE = 1e-9


@dataclass(frozen=True)
class Curve:
    """The guesses that good play wastes on a set of answers, by its size."""

    waste: tuple[tuple[float, ...], ...]
    """At each of `SIZES`, with one word still to find, then with two."""
    spread: float
    """The waste's variance, as a share of its mean."""

    def at(self, sizes: NDArray[Any], words: int) -> Floats:
        if not words:
            return np.zeros(sizes.shape)
        logs = np.log(np.maximum(sizes, 1))
        return np.asarray(np.interp(logs, np.log(SIZES), self.waste[words - 1]))

    def chance_to_exceed(self, waste: Floats, spare: float) -> Floats:
        """By a logistic distribution. Waste below one guess is taken as all or nothing."""
        if spare < 0:
            return np.ones(waste.shape)
        scale = np.sqrt(3 * self.spread * np.maximum(waste, TIE)) / np.pi
        chance = 1 / (1 + np.exp(np.clip((spare + 0.5 - waste) / scale, -50, 50)))
        return np.where(waste <= 0.5, waste * (spare == 0), chance)


@cache
def curves() -> dict[str, Curve]:
    found = json.loads(data_path(FILE).read_bytes())
    return {name: Curve(**fields) for name, fields in found.items()}


class Values(NamedTuple):
    """For each of some guesses, itself included."""

    guesses: Floats
    lost: Floats
    floor: Floats
    """No way to play it takes fewer guesses than this."""


class Estimator:
    """Values the guesses of a state's one open board, by the curve of that name."""

    def __init__(self, state: State, options: SearchOptions, curve: str) -> None:
        self.state, self.options, self.curve = state, options, curves()[curve]
        self.board: Position = state.unsolved[0]
        self._words = self.board.words_to_find
        self._price = state.game.loss_price if options.loss_price is None else options.loss_price
        """Losses are only estimated here, so they never come first."""

    def advise(self, top: int) -> Work[Advice]:
        game, guesses = self.state.game, self.board.guess_ids
        values = yield from without_partial_results(self.values(guesses))
        finalists = self.finalists(guesses, self._ranks(guesses, values), max(top, FINALISTS))
        closer = yield from without_partial_results(self.closer_values(finalists))
        best = np.argsort(self._ranks(finalists, closer), kind="stable")[:top]
        ranked = [self._suggestion(game.words[finalists[at]], closer, at) for at in best.tolist()]
        ranked = [one for one in ranked if one.is_candidate or one.entropy > TIE]
        ranked.sort(key=lambda one: round(self._cost(one), 9))
        first = ranked[0]
        is_sure = first.exact and first.win_chance == 1
        proven = bool(is_sure and self._cost(first) <= values.floor.min() + TIE)
        return replace(advice_for(self.state, ranked), proven=proven)

    def assess(self, word: Word) -> Work[Suggestion]:
        yield Progress("Valuing the guess")
        return self._suggestion(word, self.value_of(word), 0)

    def values(self, guesses: Ids) -> Work[Values]:
        found, wins = np.empty((3, len(guesses))), self.state.win_chances[guesses]
        for part, codes in self.board.clue_blocks(guesses):
            found[:, part] = self._values(codes, wins[part])
            yield Progress("Valuing guesses", part.start, len(guesses))
        return Values(*found)

    def closer_values(self, guesses: Ids) -> Work[Values]:
        return self.values(guesses)

    def value_of(self, word: Word) -> Values:
        wins = np.array([self.state.chance_to_solve(word)])
        return self._values(self.board.clues_of(word)[None], wins)

    def finalists(self, guesses: Ids, ranks: Floats, count: int) -> Ids:
        best: Ids = np.argsort(ranks, kind="stable")[:count]
        return guesses[best[np.isfinite(ranks[best])]]

    def _values(self, codes: Codes, wins: Floats) -> Values:
        board, words, curve = self.board, self._words, self.curve
        sizes = board.cells(codes, weighted=False)
        weights = sizes if board.equal_weights else board.cells(codes)
        used = np.flatnonzero(sizes.ravel() > 0)
        rows, counts, shares = used // sizes.shape[1], sizes.ravel()[used], weights.ravel()[used]
        if not board.equal_weights:  # Unlikely words hardly count.
            counts = np.maximum(1, np.minimum(counts, shares / self._typical_weight))
        spare = self.state.guesses_left - 1 - words

        def figures(counts: NDArray[Any], words: int, spare: int) -> NDArray[Any]:
            waste = curve.at(counts, words)
            floor = (1 - 1 / np.maximum(counts, 1)) * (words == 1)
            return np.array([waste, curve.chance_to_exceed(waste, spare), floor])

        if board.equal_weights and counts.max() < len(counts):
            whole = np.rint(counts).astype(np.intp)
            of_cells = figures(np.arange(whole.max() + 1), words, spare).take(whole, axis=1)
        else:
            of_cells = figures(counts, words, spare)
        sums = [np.bincount(rows, shares * one, len(codes)) for one in of_cells]
        means = np.array(sums, np.float64) / weights.sum(axis=1)
        hits = wins * board.remaining if words > 1 else np.ones(len(wins))
        means += wins * (figures(hits, words - 1, spare + 1) - figures(hits, words, spare))
        certain = float(board.chances.sum()) + 1 - wins
        return Values(certain + means[0], means[1].clip(0, 1), certain + means[2])

    @property
    def _typical_weight(self) -> float:
        """The weight of the answer, on average."""
        return float((self.board.weights * self.board.chances).sum() / self._words)

    def _ranks(self, guesses: Ids, values: Values) -> Floats:
        """Lowest first; infinite for a word that may not be suggested."""
        game, wins = self.state.game, self.state.win_chances[guesses]
        is_familiar = game.familiar[guesses] | (wins > 0)
        ranks = values.guesses + self._price * values.lost - FAMILIAR_BONUS * is_familiar
        barred = offensive_flags(game)[guesses] & (wins < wins.max())
        return np.where(barred | (self.options.familiar & ~is_familiar), np.inf, ranks.round(9))

    def _cost(self, guess: Suggestion) -> float:
        return (guess.expected_guesses or 0) + self._price * (1 - (guess.win_chance or 0))

    def _suggestion(self, word: Word, values: Values, at: int) -> Suggestion:
        guesses, lost, floor = (float(figure[at]) for figure in values)
        measured = describe(self.state, word)
        is_counted = self.board.equal_weights and measured.largest_cell <= 3 - self._words
        exact = is_counted and guesses <= floor + TIE
        win_chance = round(1 - lost, 12) if exact or lost == 1 else min(1 - lost, 1 - 1e-6)
        return replace(
            measured, exact=exact, expected_guesses=round(guesses, 12), win_chance=win_chance
        )
