"""What positions and guesses are worth under the best known play."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from serai.clues import Word
from serai.coach.grades import RISK_PRICE, ROUNDING
from serai.core import Position, Suggestion
from serai.engines import book
from serai.strategies import Optimal
from serai.work import Progress

OPENER_EFFORT = 0.25
"""For the best opener of a game that has unequal weights and no book."""
RISK_NOISE = 0.001
"""An estimate plays the unlikely words simply, so its chance of winning can be this far off."""
OPENER_WIDTH = 2
"""The guesses tried for each set of words, where an opener is only estimated."""
MANY_WORDS = 500
"""With unequal weights and more likely answers than this, an opener is only estimated."""


@dataclass(frozen=True)
class Prospects:
    """What to expect of a guess, itself included. A position has those of its best guess."""

    word: Word
    guesses: float
    win_chance: float
    exact: bool
    proven: bool = False

    @classmethod
    def of(cls, guess: Suggestion) -> "Prospects":
        assert guess.expected_guesses is not None
        assert guess.win_chance is not None
        return cls(guess.word, guess.expected_guesses, guess.win_chance, bool(guess.exact))

    def against(self, best: "Prospects") -> tuple[float, float]:
        """The guesses and the chance of winning that this gives away, less any noise."""
        cost, risk = self.guesses - best.guesses, best.win_chance - self.win_chance
        noise = ROUNDING if self.exact and best.exact else RISK_NOISE
        return cost if abs(cost) >= ROUNDING else 0.0, risk if abs(risk) >= noise else 0.0


Valuing: TypeAlias = Generator[Progress[Any], None, Prospects]


@dataclass(frozen=True)
class Standard:
    """The play that a review measures against.

    Its values are kept with the game, so a position has one value wherever it is asked for. That
    makes a review add up, and lets turns, practice and later reviews share their searches.
    """

    familiar: bool = False
    loss_price: float | None = None
    prove_from: int | None = None
    """Positions with at least this many turns are searched to the end."""

    @property
    def price(self) -> float:
        """What a lost game counts as against skill, in guesses."""
        return RISK_PRICE if self.loss_price is None else self.loss_price

    def best(self, position: Position) -> Valuing:
        """The best guess that a search finds."""
        return self._kept(position, None, lambda: self._search(position))

    def guess(self, position: Position, word: Word) -> Valuing:
        """Any word, with the best play after it."""
        best = yield from self.best(position)
        if word == best.word:
            return best
        return (yield from self._kept(position, word, lambda: self._assess(position, word)))

    def _kept(self, position: Position, word: Word | None, value: Callable[[], Valuing]) -> Valuing:
        known: dict[object, Prospects] = position.game.cache.setdefault("review", {})
        key = self._strategy(position), position.turns, word
        if key not in known:
            known[key] = yield from value()
        return known[key]

    def _strategy(self, position: Position) -> Optimal:
        prove = self.prove_from is not None and len(position.turns) >= self.prove_from
        effort = 1.0 if position.turns or position.equal_weights else OPENER_EFFORT
        return Optimal(self.familiar, prove, effort, self.loss_price, compare=False)

    def _search(self, position: Position) -> Valuing:
        if position.won:
            in_time = len(position.turns) <= position.game.max_guesses
            return Prospects(position.turns[-1].guess, 0.0, float(in_time), True, proven=True)
        if position.turns:
            advice = yield from self._strategy(position).advise(position, 1)
            best = Prospects.of(advice.suggestions[0])
            proven = advice.proven and best.exact
            return replace(best, exact=proven, proven=proven)
        # The best opener is usually unproven, so the best known one is the standard.
        advice = yield from replace(self._strategy(position), prove=False).advise(position, 1)
        best = Prospects.of(advice.suggestions[0])
        is_booked = book.opener(position, best.word, self.familiar, self.loss_price)
        if best.exact or not (is_booked or self._strategy(position).prove):
            return replace(best, proven=advice.proven and best.exact)
        # The book's figures may be for another day's weights.
        return (yield from self._assess(position, best.word))

    def _assess(self, position: Position, word: Word) -> Valuing:
        strategy = self._strategy(position)
        if not position.turns:
            booked = book.opener(position, word, self.familiar, self.loss_price)
            is_current = book.is_current(position.game, self.loss_price)
            if booked and is_current and (booked.exact or not strategy.prove):
                return Prospects.of(booked)
            is_large = not position.equal_weights and len(position.likely_ids) > MANY_WORDS
            if is_large and not strategy.prove:
                strategy = replace(strategy, width=OPENER_WIDTH)
        return Prospects.of((yield from strategy.value(position, word)))
