"""How a typical player chooses the next word.

They open as the crowd does. Later they mostly play a word that fits the clues, by how readily it
comes to mind. Otherwise, by choice or because they think of none, they try new letters: a probe.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from serai.clues import Turn
from serai.coach.typical.constants import Constants, shipped_familiarity
from serai.coach.typical.spelling import Spelling
from serai.core import Rules, hard_mode
from serai.table import Flags, Floats, Ids
from serai.words import builtin

CHECKED_GAMES = ("nyt", "original", "everyday")
"""The games with the words that the model was fitted to."""
LAST_TURN = 6
VOCABULARY = 4500
"""Simulated players know the answer, and this many other words."""
PROBES = 200
"""They probe with this many: the readiest that have no repeated letter."""

_UNFAMILIAR = -4.0  # an unfamiliar word's familiarity, in a game with no better measure of it


class TypicalPlayer:
    """The model, for one game's words. `familiarity` and `constants` are given only to fit it."""

    def __init__(
        self, game: Rules, constants: Constants | None = None, familiarity: Floats | None = None
    ) -> None:
        self.game, self.checked = game, game.name in CHECKED_GAMES
        self.constants = constants or Constants.shipped()
        self.habits = self.constants.habits
        familiarity, usual, self._known = _acquaintance(game, familiarity)
        self.spelling = Spelling(game.table.letters, usual)
        self.traits = self.spelling.traits()
        terms = self.constants.word_terms
        log_use = familiarity + sum(terms[name] * trait for name, trait in self.traits.items())
        # Rounded, so that every platform makes the same draws.
        self._log_use: Floats = (log_use - log_use[usual].mean()).round(3)
        self._readiness: Floats = np.exp(self.habits.focus * self._log_use)
        early = np.exp(self.habits.early_letters * self.traits["common letters"])
        self._early_readiness: Floats = self._readiness * early

    @classmethod
    def of(cls, game: Rules) -> TypicalPlayer:
        if "typical player" not in game.cache:
            game.cache["typical player"] = cls(game)
        player: TypicalPlayer = game.cache["typical player"]
        return player

    @cached_property
    def vocabulary(self) -> Ids:
        return self._readiest(self._known, VOCABULARY)

    @cached_property
    def probes(self) -> Ids:
        unrepeated = self._known & self.spelling.distinct.all(axis=1)
        return self._readiest(unrepeated if unrepeated.any() else self._known, PROBES)

    @property
    def opener_traits(self) -> Floats:
        return np.column_stack([self._log_use, self.traits["common letters"]])

    @cached_property
    def opening(self) -> Floats:
        """The chance of each word as a first guess."""
        chances: Floats = np.exp(self.opener_traits @ self.constants.opener_terms) * self._known
        openers = self.constants.openers if self.checked else {}
        commonest = [self.game.ids[word] for word in openers]
        chances[commonest] = 0
        chances *= (1 - sum(openers.values())) / chances.sum()
        chances[commonest] = list(openers.values())
        return chances

    def readiness(self, turn: int) -> Floats:
        """Each word's weight among those that fit, in a turn counted from 1."""
        return self._early_readiness if turn == 2 else self._readiness

    def share_fitting(self, turn: int, weight: Any, squares: Any) -> Any:
        """The chance of playing a word that fits, from the sums of their weights and squares."""
        habits, words = self.habits, weight * weight / squares
        most = habits.second_probes if turn == 2 else habits.later_probes * (turn < LAST_TURN)
        return (1 - most * (1 - words**-0.5)) * weight / (weight + habits.stuck)

    def appeal(self, words: Ids, untried: Floats) -> Floats:
        """The weight of each word as a probe. `untried[..., letter]` is 0 or its frequency."""
        gains = sum(untried[..., letters] for letters in self.spelling.distinct[words].T)
        appeal: Floats = np.exp(self.habits.new_letters * gains + self._log_use[words] / 2)
        return appeal

    def chances(self, turns: Sequence[Turn], fitting: Ids, words: Ids, hard: bool) -> Floats:
        """The chance that each of these words is played next. `fitting` are all those that fit."""
        if not turns:
            return self.opening[words] + 1e-12
        turn, untried = len(turns) + 1, self.spelling.frequency.copy()
        untried[self.spelling.distinct[[self.game.ids[guess] for guess, _ in turns]]] = 0
        sample, stands_for = self._sample
        probes = np.concatenate([words, sample])
        appeal = self.appeal(probes, untried)
        if hard:
            # Not 0, so that a grid whose star is a mistake still gets its estimates.
            appeal[~hard_mode.obeys(self.game.table.letters[probes], turns[-1])] *= 1e-6
        probing = appeal[: len(words)]
        # The sample may miss the few words that hard mode allows.
        total = max(appeal[len(words) :] @ stands_for, probing.sum())
        weights = np.zeros(len(self.game.words))
        weights[fitting] = fits = self.readiness(turn)[fitting]
        share = self.share_fitting(turn, fits.sum(), fits @ fits)
        chances: Floats = share * weights[words] / fits.sum() + (1 - share) * probing / total
        return chances

    @cached_property
    def _sample(self) -> tuple[Ids, Floats]:
        """A few words, and how many each stands for in a sum of all the words' appeal."""
        weights, count = np.exp(self._log_use / 2), 2 * PROBES
        sample = draw(weights, (np.arange(count) + 0.5) / count)
        return sample, weights.sum() / count / weights[sample]

    def _readiest(self, among: Flags, count: int) -> Ids:
        words = np.flatnonzero(among)
        return np.sort(words[np.argsort(-self._log_use[words], kind="stable")[:count]])


def draw(weights: Floats, points: Floats) -> Ids:
    """The places at these shares of the way through the weights."""
    edges = np.cumsum(weights)
    drawn: Ids = np.searchsorted(edges[:-1], points * edges[-1], side="right")
    return drawn


def _acquaintance(game: Rules, familiarity: Floats | None) -> tuple[Floats, Flags, Flags]:
    """Each word's familiarity, whether it sets the standard of spelling, and whether it is known.

    The checked games get the same answers, so that a word has one difficulty in all of them.
    """
    if game.name not in CHECKED_GAMES:
        usual = game.familiar if game.familiar.any() else game.weights > 0
        return np.where(usual, 0, _UNFAMILIAR), usual, np.ones(len(usual), np.bool_)

    def among(words: Sequence[str], name: str) -> Flags:
        return np.fromiter(map(frozenset(builtin(name)).__contains__, words), np.bool_, len(words))

    is_allowed = np.fromiter(map(game.ids.__contains__, builtin("nyt-guesses")), np.bool_)
    familiarity = shipped_familiarity() if familiarity is None else familiarity
    usual, known = (among(game.words, f"original-{part}") for part in ("answers", "guesses"))
    return familiarity[is_allowed], usual, known
