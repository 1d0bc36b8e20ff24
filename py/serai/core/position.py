"""A position: a game and the turns so far."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from serai.clues import GREEN, Clue, Turn, Word, decode, encode, is_word, normalize
from serai.core import hard_mode
from serai.core.advice import Advice, Suggestion
from serai.core.host import Adversary, play
from serai.errors import InputError
from serai.table import Floats, Ids
from serai.work import finish

if TYPE_CHECKING:
    from serai.core.game import Game
    from serai.strategies import Optimal, StrategyLike

LIKELY_SHARE = 0.99
"""The likely candidates are the fewest that hold this much of the probability, and their equals."""


@dataclass(frozen=True, repr=False)
class Position:
    """An immutable position. Get one from `Game.start()`, and the next from `after()`."""

    game: Game
    turns: tuple[Turn, ...]
    candidate_ids: Ids = field(compare=False)
    """The candidates, in alphabetical order."""
    fallback: bool = field(compare=False)
    """No answer fits, so the candidates are the other allowed words that do."""
    _legal: dict[hard_mode.Rule, Ids] = field(default_factory=dict, init=False, compare=False)

    def after(self, guess: str | Turn, clue: str | None = None) -> Position:
        """The position after one more turn: `after("crane", "BYBBG")` or `after("crane:BYBBG")`.

        The guess need not be in the list or obey hard mode, and no word need fit. Against
        an adversary a bare word is enough, since its clue follows.
        """
        is_bare = clue is None and isinstance(guess, str) and is_word(normalize(guess))
        if is_bare and self.game.adversary:
            return play(self, str(guess), Adversary())
        turn = self.game.turn(guess, clue)
        if self.won:
            raise InputError(
                f"Turn {len(self.turns)} is all green, so the game ended there. "
                f"Remove {self.game.show(turn.guess)}, or correct that turn's colours."
            )
        turns = (*self.turns, turn)
        fitting = self._fitting(self.candidate_ids, turn)
        if len(fitting):
            return Position(self.game, turns, fitting, self.fallback)
        fitting = np.arange(len(self.game.words))
        for played in turns:
            fitting = self._fitting(fitting, played)
        return Position(self.game, turns, fitting, fallback=len(fitting) > 0)

    def split(self, guess: Word) -> dict[Clue, Position]:
        """The cells of a guess: the position after each clue that a candidate can give it."""
        guess = self.game.word(guess)
        codes = self.game.table.row(guess, self.candidate_ids)
        cells = {}
        for code in sorted(set(codes.tolist())):
            clue = decode(code, self.game.length)
            turns = (*self.turns, Turn(guess, clue))
            cells[clue] = Position(
                self.game, turns, self.candidate_ids[codes == code], self.fallback
            )
        return cells

    def suggest(self, top: int = 5, strategy: StrategyLike | None = None) -> Advice:
        """The best next guesses, by optimal play unless another strategy is given.

        Against an adversary, optimal play is the shortest win, and the advice has its `line`.
        """
        if strategy is None and self.game.adversary:
            from serai.absurdle import shortest_win

            return shortest_win(self)
        from serai.strategies import as_strategy, optimal

        return finish(as_strategy(strategy or optimal).advise(self, top))

    def assess(self, word: str, strategy: Optimal | None = None) -> Suggestion:
        """The value of any one word as the next guess, with the best play after it."""
        from serai.strategies import optimal

        return finish((strategy or optimal).assess(self, word))

    def hard_mode_breach(self, word: Word) -> str | None:
        """Why hard or strict mode forbids a word now; None if it is legal."""
        return hard_mode.breach(self.game.word(word), self.turns, self.game.rule, self.game.show)

    @property
    def won(self) -> bool:
        """Whether the last turn was all green."""
        return bool(self.turns) and self.turns[-1].clue == GREEN * self.game.length

    @property
    def guesses_left(self) -> int:
        """The guesses that remain within the limit."""
        return max(0, self.game.max_guesses - len(self.turns))

    @cached_property
    def weights(self) -> Floats:
        """The weights of `candidate_ids`. Words of the fall-back are equally likely."""
        if self.fallback:
            return np.ones(len(self.candidate_ids))
        return self.game.weights[self.candidate_ids]

    @property
    def equal_weights(self) -> bool:
        """Whether the game, or the fall-back, holds every candidate equally likely."""
        return self.fallback or self.game.equal_weights

    @cached_property
    def candidates(self) -> tuple[Word, ...]:
        """The words that fit, likeliest first, then alphabetically."""
        ids = self.candidate_ids[np.argsort(-self.weights, kind="stable")]
        return tuple(self.game.words[number] for number in ids.tolist())

    @cached_property
    def probabilities(self) -> dict[Word, float]:
        """Each candidate's chance of being the answer, likeliest first."""
        chances = -np.sort(-self.weights) / self.weights.sum()
        return dict(zip(self.candidates, chances.tolist(), strict=True))

    @cached_property
    def likely_ids(self) -> Ids:
        """The likely candidates, in alphabetical order."""
        if self.equal_weights or not len(self.candidate_ids):
            return self.candidate_ids
        heaviest_first = -np.sort(-self.weights)
        held = np.cumsum(heaviest_first)
        lightest = heaviest_first[np.searchsorted(held, LIKELY_SHARE * held[-1])]
        ids: Ids = self.candidate_ids[self.weights >= lightest]
        return ids

    @property
    def likely(self) -> tuple[Word, ...]:
        """The likeliest candidates, which hold 99% of the probability between them."""
        return self.candidates[: len(self.likely_ids)]

    @property
    def guess_ids(self) -> Ids:
        """The guesses that are legal now."""
        rule = self.game.rule
        if rule not in self._legal:
            legal = np.ones(len(self.game.words), np.bool_)
            for turn in self.turns if self.game.hard else ():
                legal &= hard_mode.obeys(self.game.table.letters, turn, rule)
            self._legal[rule] = np.flatnonzero(legal)
        return self._legal[rule]

    @property
    def familiar_ids(self) -> Ids:
        """The legal guesses that most players know, and the likely candidates."""
        known = self.game.familiar.copy()
        known[self.likely_ids] = True
        ids: Ids = self.guess_ids[known[self.guess_ids]]
        return ids

    def _fitting(self, ids: Ids, turn: Turn) -> Ids:
        fitting: Ids = ids[self.game.table.row(turn.guess, ids) == encode(turn.clue)]
        return fitting

    def __repr__(self) -> str:
        turns = " ".join(map(str, self.turns)) or "start"
        return f"<Position {self.game.name} {turns}: {len(self.candidate_ids)} candidates>"
