"""Fibble: every clue but the winning one has exactly one wrong tile."""

import random
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from serai.clues import COLOURS, GREEN, GREY, YELLOW, Clue, Turn, Word, clue_for, encode
from serai.core import Engine, Rules, SearchOptions
from serai.core.phrases import percent
from serai.table import Cells, Codes, Flags, Ids, weigh_cells
from serai.variants.variant import Answers
from serai.variants.wordle import Wordle


class Fibble(Wordle):
    """The lie's place and colour are drawn evenly, so every word that fits keeps its weight."""

    usual_limit = 9
    dealt_turns = 1
    is_truthful = False
    is_plain = False

    def after(self, guess: str | Turn, clue: str | None = None) -> Self:
        """If the game goes on after an all-green row, then that row held a lie too."""
        if not self.won:
            return super().after(guess, clue)
        return self._as_a_lie()._after(self.game.turn(guess, clue))

    @property
    def won(self) -> bool:
        return super().won and self.candidates in ((), (self.turns[-1].guess,))

    def going_on(self) -> Self:
        return lied if self.won and (lied := self._as_a_lie()).remaining else self

    def under(self, game: Rules) -> Self:
        replayed = super().under(game)
        return replayed if self.won else replayed.going_on()

    def _as_a_lie(self) -> Self:
        """The state if its last row, which is all green, has one wrong tile."""
        before = self.start().replay(self.turns[:-1]).going_on()
        ids = before.candidate_ids[before._wrong_tiles(self.turns[-1]).sum(axis=0) == 1]
        return replace(self, candidate_ids=ids, fallback=before.fallback and len(ids) > 0)

    def fits(self, turn: Turn, ids: Ids) -> Flags:
        is_the_guess = ids == self.game.ids.get(turn.guess)
        if not turn.clue.strip(GREEN):
            return np.asarray(is_the_guess)
        return np.asarray((self._wrong_tiles(turn, ids).sum(axis=0) == 1) & ~is_the_guess)

    def reply(self, guess: Word, answers: Answers) -> Clue:
        """As in the real game, each row's lie is fixed with the answer. It never feigns a win."""
        true = clue_for(guess, answers[0])
        draw = random.Random(f"{answers[0]} {len(self.turns)}").random()
        place, step = divmod(int(draw * 2 * len(true)), 2)
        others = (
            COLOURS[COLOURS.index(true[place]) - 1 - step],
            GREY if true[place] == YELLOW else YELLOW,
        )
        lies = (true[:place] + colour + true[place + 1 :] for colour in others)
        return true if guess == answers[0] else next(lie for lie in lies if lie.strip(GREEN))

    def could_reply(self, turn: Turn, answers: Answers) -> bool:
        wrong = sum(map(str.__ne__, turn.clue, clue_for(turn.guess, answers[0])))
        return wrong == (turn.guess != answers[0])

    def engine(self, options: SearchOptions) -> Engine:
        from serai.engines.estimating import Estimator

        return Estimator(self, options, "fibble")

    def is_certain(self, guess: Word) -> bool:
        return self.candidates == (guess,)

    @property
    def noise(self) -> float:
        return float(np.log2(2 * self.game.length))

    def cells(self, codes: Codes, *, weighted: bool = True) -> Cells:
        """A word is in the cell of each lie that can be told of it, so the cells overlap.

        A win gets as many cells of its own, so that no guess seems to tell more than it does.
        """
        length, count = self.game.length, self.game.table.clue_count
        weights = self.weights if weighted and not self.equal_weights else None
        if 16 * codes.shape[1] < count:
            shown = _lies_of(codes.astype(np.intp), length).reshape(len(codes), -1)
            spread = None if weights is None else weights.repeat(2 * length)
            return weigh_cells(shown, count + 2 * length, spread)
        bins = (codes + np.arange(len(codes))[:, None] * count).ravel()
        spread = None if weights is None else np.tile(weights, len(codes))
        true = np.bincount(bins, spread, len(codes) * count).reshape(len(codes), count).T.copy()
        wins, true[-1] = true[-1].copy(), 0
        shown = -length * true
        for place in range(length):  # Add the clues that differ here, and the clue itself.
            by_colour = true.reshape(3**place, 3, -1)
            shown.reshape(by_colour.shape)[:] += by_colour.sum(axis=1, keepdims=True)
        return np.concatenate([shown, np.tile(wins, (2 * length, 1))]).T.copy()

    @property
    def lies(self) -> tuple[tuple[float, ...], ...]:
        return tuple(
            tuple((self._wrong_tiles(turn) * self.chances).sum(axis=1).tolist())
            for turn in self.turns
        )

    def remarks(self) -> tuple[str, ...]:
        said = []
        for row, (turn, chances) in enumerate(zip(self.turns, self.lies, strict=True), 1):
            place = chances.index(max(chances))
            tile = f"{self.game.show(turn.guess[place])} (tile {place + 1})"
            said.append(f"{tile} in row {row}, {percent(min(1, chances[place]))}")
        return (f"The likeliest lies: {'; '.join(said)}.",) if said else ()

    def _wrong_tiles(self, turn: Turn, ids: Ids | None = None) -> Flags:
        """`[place, word]`: where a turn's colours differ from those that a word would give."""
        true = self.game.table.row(turn.guess, self.candidate_ids if ids is None else ids)
        powers = 3 ** np.arange(self.game.length)[::-1, None]
        return np.asarray(true // powers % 3 != encode(turn.clue) // powers % 3)


def _lies_of(codes: NDArray[Any], length: int) -> NDArray[Any]:
    """`[guess, word, lie]`: each clue with one tile changed; a win, as clues that don't exist."""
    powers, steps = 3 ** np.arange(length).repeat(2), np.tile([1, 2], length)
    every = np.arange(3**length)[:, None]
    colours = every // powers % 3
    lies = every + ((colours + steps) % 3 - colours) * powers
    lies[-1] = 3**length + np.arange(2 * length)
    return np.asarray(lies.take(codes, axis=0))
