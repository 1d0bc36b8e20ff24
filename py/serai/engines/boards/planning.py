"""The optimal strategy on several boards: look ahead, and search an endgame to its end."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from math import comb, inf, prod
from typing import TypeVar

import numpy as np

from serai.clues import Word
from serai.core import Advice, SearchOptions, State, Suggestion
from serai.core.offensive import offensive_flags
from serai.core.price import LOSS_FIRST
from serai.engines.boards.endgame import TIE, Endgame, Value
from serai.engines.boards.lookahead import Sample
from serai.engines.boards.model import Estimates, Model, Situation, shipped_model
from serai.engines.boards.openers import openers
from serai.engines.boards.shortlist import OBSCURE_COST, Board, shortlist, win_chances
from serai.engines.common import advice_for
from serai.engines.measures import describe
from serai.engines.search.effort import Steps
from serai.engines.search.shortlist import lowest
from serai.table import Flags, Floats, Ids
from serai.work import Progress, Work

T = TypeVar("T")

SHORTLIST = 32
"""The guesses that are tried on a quarter of the sample."""
FINALISTS = 8
"""The best of those, which are tried on all of it."""

ENDGAME_WORK = 60_000
"""What the exact search may spend on the best guess, and again on the other places."""
ENDGAME_COMBINATIONS, ENDGAME_PAIRS = 400, 130
"""Past these, of answers and of candidates that share a board, that work is seldom enough."""
PROVABLE_COMBINATIONS, PROVABLE_PAIRS = 100_000, 2_000
"""Past these, not even a request for proof starts the search."""


def can_prove(boards: State) -> bool:
    """Whether a search without a limit on its work takes the position on."""
    return _fits(boards, PROVABLE_COMBINATIONS, PROVABLE_PAIRS)


class Planner:
    """Values the guesses of one unsolved position."""

    def __init__(self, boards: State, options: SearchOptions, model: Model | None = None) -> None:
        self._boards, self._options, self._game = boards, options, boards.game
        self._model = model or shipped_model(boards.game.equal_weights)
        self._likely = Board.all_of(boards.unsolved)
        self._loss_price = min(board.loss_price(options.loss_price) for board in boards.unsolved)
        self._sure = {board.candidates[0] for board in boards.unsolved if board.remaining == 1}
        """The words that a board has left alone. No guess is better than one of them."""
        self._values: dict[Word, Value] = {}
        """What the exact search has found."""
        self._floor = -inf
        """The cost of the best of all guesses, once it is known."""

    def advise(self, top: int) -> Work[Advice]:
        """Rank up to `top` guesses. Progress carries the estimates."""
        ranked = self._ranked(top)
        advice = self._advice(ranked, proven=ranked[0].word in self._sure)
        if not self._is_endgame:
            return advice
        yield from self._within_budget(self._find_best(ranked[0].word), advice)
        yield from self._within_budget(self._value([guess.word for guess in ranked]), advice)
        ranked = self._corrected(ranked)[:top]
        first = self._values.get(ranked[0].word)
        is_best = first is not None and first.cost <= self._floor + TIE
        return self._advice(ranked, proven=is_best or ranked[0].word in self._sure)

    def assess(self, word: Word) -> Work[Suggestion]:
        """The value of any one word."""
        if self._is_endgame:
            yield from self._within_budget(self._value([word]), None)
        if word in self._values:
            return self._exact(word)
        return self._suggestions([word], self._estimates([word]))[0]

    def _ranked(self, top: int) -> list[Suggestion]:
        """The best guesses by their estimates."""
        game, known = self._game, self._boards.known
        if known:  # These lead to the same end in any order.
            words = sorted(known, key=lambda word: word not in self._sure)[:top]
            return self._suggestions(words, self._estimates(words))
        words = [word for word in self._openers if self._allowed[game.ids[word]]]
        if not words:
            ids = shortlist(game, self._likely, np.flatnonzero(self._allowed), max(top, SHORTLIST))
            words = self._words(ids)
            roughly = self._costs(self._estimates(words, self._sample.size // 4))
            words = [words[at] for at in lowest(roughly, max(top, FINALISTS)).tolist()]
        found = self._estimates(words)
        best = lowest(self._costs(found), top)
        words = [words[at] for at in best.tolist()]
        return self._suggestions(words, Estimates(found.waste[best], found.lost[best]))

    def _costs(self, found: Estimates) -> Floats:
        """An estimated loss has a price even with equal weights: it must not outweigh all else."""
        price = self._game.loss_price if self._loss_price == LOSS_FIRST else self._loss_price
        costs: Floats = found.waste + price * found.lost
        return costs.round(9)

    def _estimates(self, words: Sequence[Word], games: int | None = None) -> Estimates:
        """The corrected figures of some guesses, on all of the sample or its first `games`."""
        booked, game = self._openers, self._game
        tried = [*words, *islice(booked, 1)]
        found = self._sample.estimate(tried, games or self._sample.size, self._model)
        waste, lost = self._model.corrected(found, self.situation)
        if booked:  # The book tells good openers apart better than one sample can.
            behind = [booked.get(word, 0.0) for word in words]
            is_booked = [word in booked for word in words]
            others = np.maximum(waste[:-1], waste[-1] + max(booked.values()))
            waste = np.where(is_booked, waste[-1] + behind, others)
            return Estimates(waste, np.where(is_booked, lost[-1], np.maximum(lost[:-1], lost[-1])))
        is_obscure = [word not in game.ids or not self._familiar[game.ids[word]] for word in words]
        return Estimates(waste + OBSCURE_COST * np.array(is_obscure), lost)

    def _suggestions(self, words: Sequence[Word], found: Estimates) -> list[Suggestion]:
        figures = zip(words, found.waste.tolist(), found.lost.tolist(), strict=True)
        return [
            self._valued(word, self.answers_left + waste, 1 - lost, exact=False)
            for word, waste, lost in figures
        ]

    def _exact(self, word: Word) -> Suggestion:
        value = self._values[word]
        guesses, win_chance = round(value.guesses, 12), round(max(0.0, 1 - value.lost), 12)
        return self._valued(word, guesses, win_chance, exact=True)

    def _valued(self, word: Word, guesses: float, win_chance: float, *, exact: bool) -> Suggestion:
        measured = describe(self._boards, word)
        return replace(measured, exact=exact, expected_guesses=guesses, win_chance=win_chance)

    def _advice(self, ranked: Sequence[Suggestion], proven: bool) -> Advice:
        """It is settled unless a request for proof would search further."""
        settled = proven or self._options.prove or not can_prove(self._boards)
        return replace(advice_for(self._boards, ranked), proven=proven, settled=settled)

    def _corrected(self, ranked: Sequence[Suggestion]) -> list[Suggestion]:
        """The guesses that have exact values, if any has. Estimates don't compare with those."""
        words = sorted(self._values, key=lambda word: round(self._values[word].cost, 7))
        return list(map(self._exact, words) if words else ranked)

    def _value(self, words: Sequence[Word]) -> Steps[None]:
        for word in words:
            if word not in self._values:
                self._values[word] = yield from self._endgame.value(word)

    def _find_best(self, leader: Word) -> Steps[None]:
        """Beat the leader if any word can, and with a familiar word if one is as good."""
        yield from self._value([leader])
        cost = self._values[leader].cost
        best = None if leader in self._sure else (yield from self._endgame.better(cost))
        self._floor = best[1].cost if best else cost
        for pool in (self._allowed & self._familiar, self._allowed):
            if best and cost > self._floor + TIE:
                is_in_pool = pool[self._game.ids[best[0]]]
                found = best if is_in_pool else (yield from self._endgame.better(cost, pool))
                if found:
                    self._values[found[0]], cost = found[1], found[1].cost

    def _within_budget(
        self, steps: Steps[None], best: T | None
    ) -> Generator[Progress[T], None, None]:
        meter, prove = self._endgame.meter, self._options.prove
        limit = inf if prove else meter.work + self._options.effort * ENDGAME_WORK
        for _ in steps:
            if meter.work >= limit:
                return
            yield Progress("Proving" if prove else "Searching", meter.work, None, best)

    def _words(self, ids: Ids) -> list[Word]:
        return [self._game.words[word] for word in ids.tolist()]

    @property
    def _is_endgame(self) -> bool:
        if self._options.prove:
            return can_prove(self._boards)
        scale = min(self._options.effort, 30)
        return _fits(self._boards, scale * ENDGAME_COMBINATIONS, scale * ENDGAME_PAIRS)

    @cached_property
    def _endgame(self) -> Endgame:
        return Endgame(self._boards.unsolved, self._boards.guesses_left, self._loss_price)

    @cached_property
    def _sample(self) -> Sample:
        spare = self._boards.guesses_left - self.answers_left
        return Sample(self._game, self._likely, spare, self._options.effort)

    @cached_property
    def answers_left(self) -> int:
        """Real games hide a different word on each board."""
        return len(self._boards.known) + sum(not board.is_known for board in self._boards.unsolved)

    @cached_property
    def _openers(self) -> dict[Word, float]:
        return {} if self._boards.turns else openers(self._game, len(self._likely))

    @cached_property
    def situation(self) -> Situation:
        surprise = sum(board.surprise for board in self._likely) / len(self._likely)
        return Situation(len(self._likely), surprise, len(self._boards.turns))

    @cached_property
    def _familiar(self) -> Flags:
        """The words that most players know, and the likely candidates."""
        familiar: Flags = self._game.familiar | (win_chances(self._game, self._likely) > 0)
        return familiar

    @cached_property
    def _allowed(self) -> Flags:
        """What may be suggested. An offensive word only may as a board's likeliest answer."""
        allowed = ~offensive_flags(self._game)
        for board in self._likely:
            likeliest = board.words[board.chances == board.chances.max()]
            allowed[likeliest[0]] |= not allowed[likeliest].any()
        return allowed & self._familiar if self._options.familiar else allowed


def _fits(boards: State, combinations: float, pairs: float) -> bool:
    sizes = [len(board.candidate_ids) for board in boards.unsolved]
    return prod(sizes) <= combinations and sum(comb(size, 2) for size in sizes) <= pairs
