"""The play that a review measures against, and what it makes of states and guesses."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from math import inf
from typing import Any, TypeAlias

from serai.clues import Word
from serai.coach.grades import ROUNDING, shortfall
from serai.core import Rules, State, Suggestion
from serai.core.offensive import inoffensive
from serai.engines.common import advising_inoffensively
from serai.engines.strategies import Optimal
from serai.variants import Answers
from serai.work import Progress

OPENER_EFFORT = 0.25
"""For the best opener of a game that has unequal weights and no book."""
RISK_NOISE = 0.001
"""An estimate plays the unlikely words simply, so its chance of winning can be this far off."""
NEARLY_BEST, NEAR_GUESSES = 0.02, 6
"""The coach may name any of so many guesses that falls no further short than this."""
EVERYDAY_RANK = 1_500
"""A familiar word this high in the order of frequency needs no commoner one beside it."""


@dataclass(frozen=True)
class Prospects:
    """What to expect of a guess, itself included. A state has those of its best guess."""

    guess: Suggestion
    proven: bool = False

    @property
    def word(self) -> Word:
        return self.guess.word

    @property
    def guesses(self) -> float:
        return float(self.guess.expected_guesses or 0)

    @property
    def win_chance(self) -> float:
        return float(self.guess.win_chance or 0)

    @property
    def exact(self) -> bool:
        return bool(self.guess.exact)

    def against(self, best: "Prospects") -> tuple[float, float]:
        """The guesses and the chance of winning that this gives away, less any noise."""
        cost, risk = self.guesses - best.guesses, best.win_chance - self.win_chance
        noise = ROUNDING if self.exact and best.exact else RISK_NOISE
        return cost if abs(cost) >= ROUNDING else 0.0, risk if abs(risk) >= noise else 0.0


Valuing: TypeAlias = Generator[Progress[Any], None, Prospects]


@dataclass(frozen=True)
class Standard:
    """The best known play, with what a player can be expected to know.

    Its values are kept with the game, so a state has one value wherever it is asked for. That
    makes a review add up, and lets turns, practice and later reviews share their searches.
    """

    familiar: bool = False
    loss_price: float | None = None
    remember_answers: bool = False
    """The player knows which words have been answers."""
    prove_from: int | None = None
    """States with at least this many turns are searched to the end."""
    answers: Answers = ()
    """Those of the game that is graded, if they are known. They never count as used."""

    def rules(self, game: Rules) -> Rules:
        """The game as the player is expected to see it."""
        return game.with_unused(self.answers) if self.remember_answers else game.without_history()

    def used(self, game: Rules) -> frozenset[Word]:
        """The words that had been answers before."""
        return game.past_answers.difference(self.answers)

    def price(self, game: Rules) -> float:
        """What a lost game counts as against skill, in guesses."""
        return game.loss_price if self.loss_price is None else self.loss_price

    def best(self, state: State) -> Valuing:
        """The best guess that a search finds and that may be named."""
        return self._kept(state, None, lambda: self._search(state))

    def natural(self, state: State) -> Valuing:
        """Of the familiar guesses that are nearly the best, the one that comes to mind first."""
        familiar = replace(self, familiar=True)
        best = yield from familiar.best(state)
        ranks = state.game.frequency_ranks
        if not (ranks and state.turns) or ranks.get(best.word, inf) < EVERYDAY_RANK:
            return best
        return (yield from familiar._kept(state, "", lambda: familiar._commonest(state, best)))

    def _commonest(self, state: State, best: Prospects) -> Valuing:
        advice = yield from self._strategy(state).advise(state, NEAR_GUESSES)
        game, near = state.game, [best]
        for guess in map(Prospects, inoffensive(game, advice).suggestions):
            if shortfall(*guess.against(best), self.price(game)) <= NEARLY_BEST:
                near.append(guess)
        return min(near, key=lambda guess: game.frequency_ranks.get(guess.word, inf))

    def guess(self, state: State, word: Word) -> Valuing:
        """Any word, with the best play after it."""
        best = yield from self.best(state)
        return best if word == best.word else (yield from self.alone(state, word))

    def alone(self, state: State, word: Word) -> Valuing:
        """`guess`, with no search for a better word."""
        return self._kept(state, word, lambda: self._assess(state, word))

    def _kept(self, state: State, word: Word | None, value: Callable[[], Valuing]) -> Valuing:
        known: dict[object, Prospects] = state.game.cache.setdefault("review", {})
        key = type(state), len(state.boards), self._strategy(state), state.turns, word
        if key not in known:
            known[key] = yield from value()
        return known[key]

    def _strategy(self, state: State) -> Optimal:
        prove = self.prove_from is not None and len(state.turns) >= self.prove_from
        effort = 1.0 if state.turns or state.game.equal_weights else OPENER_EFFORT
        return Optimal(self.familiar, prove, effort, self.loss_price, compare=False, patient=False)

    def _search(self, state: State) -> Valuing:
        if state.won:
            in_time = float(len(state.turns) <= state.game.max_guesses)
            return Prospects(
                Suggestion(state.turns[-1].guess, True, 0, 1, 1, True, 0, in_time), True
            )
        strategy = self._strategy(state)
        # The best opener is usually unproven, so the best known one is the standard.
        searcher = strategy if state.turns else replace(strategy, prove=False)
        advice = yield from advising_inoffensively(searcher, state)
        best = advice.suggestions[0]
        proven = advice.proven and bool(best.exact)
        if state.turns:
            return Prospects(replace(best, exact=proven), proven)
        if strategy.prove and not best.exact:
            return (yield from self._assess(state, best.word))
        return Prospects(best, proven)

    def _assess(self, state: State, word: Word) -> Valuing:
        return Prospects((yield from self._strategy(state).assess(state, word)))
