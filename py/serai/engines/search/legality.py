"""Which guesses may be played further down the search."""

from collections.abc import Iterable

import numpy as np

from serai.clues import Turn, Word, clue_for
from serai.core.hard_mode import Demand, demands, traits
from serai.engines.search.problem import Problem
from serai.table import Flags, Ids

Rules = int
"""The demands that hard or strict mode has added since the problem began, one bit each."""

KEPT_FLAGS = 256
"""How many sets of demands a table keeps the legal guesses of."""


class Demands:
    """Gives each demand that a search meets a bit of its own."""

    def __init__(self, problem: Problem) -> None:
        game = problem.game
        self._strict = game.strict
        self._bits: dict[Demand, Rules] = {}
        self.by_bit: list[Demand] = []
        self._traits: dict[Word, Rules] = {}
        self._spellings = [game.words[word] for word in problem.words.tolist()]
        if game.hard:
            # Drop demands that every guess already meets.
            letters = game.table.letters[np.concatenate([problem.words, problem.guesses])]
            given = (need for need in traits(self._spellings[0]) if need.met_by(letters).all())
            self._bits = dict.fromkeys(given, 0)

    def added(self, guess: Word, word: int) -> Rules:
        """The demands that a guess adds, if this word of the problem is the answer."""
        answer = self._spellings[word]
        if self._strict:
            return self._as_bits(demands(Turn(guess, clue_for(guess, answer)), "strict"))
        known = self._traits
        if guess not in known:
            known[guess] = self._as_bits(traits(guess))
        if answer not in known:
            known[answer] = self._as_bits(traits(answer))
        return known[guess] & known[answer]

    def _as_bits(self, needs: Iterable[Demand]) -> Rules:
        bits = 0
        for demand in needs:
            if demand not in self._bits:
                self._bits[demand] = 1 << len(self.by_bit)
                self.by_bit.append(demand)
            bits |= self._bits[demand]
        return bits


class Legality:
    """Which of some guesses meet later demands, and may be played while they are no candidates.

    All of them meet the demands `met`.
    """

    def __init__(self, problem: Problem, known: Demands, guesses: Ids, met: Rules) -> None:
        self._demands, self._met = known.by_bit, met
        game = problem.game
        self._letters = np.asfortranarray(game.table.letters[guesses] if game.hard else [])
        self._flags: dict[Rules, Flags] = {}
        self._in_pool = problem.in_pool[guesses] if problem.has_pool else None

    def flags(self, candidates: Ids, rules: Rules) -> Flags | None:
        """Which guesses are legal while those at these places are candidates; None if all are."""
        rules &= ~self._met
        legal = self._obeying(rules) if rules else None
        if self._in_pool is None:
            return legal
        legal = self._in_pool.copy() if legal is None else legal & self._in_pool
        legal[candidates] = True
        return legal

    def _obeying(self, rules: Rules) -> Flags:
        legal = self._flags.get(rules)
        if legal is None:
            last = rules.bit_length() - 1
            if earlier := rules ^ 1 << last:
                legal = self._obeying(earlier) & self._obeying(1 << last)
            else:
                legal = self._demands[last].met_by(self._letters)
            if len(self._flags) >= KEPT_FLAGS:
                self._flags.clear()
            self._flags[rules] = legal
        return legal
