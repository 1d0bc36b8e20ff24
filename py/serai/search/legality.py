"""Which guesses may be played further down the search."""

import numpy as np

from serai.clues import Turn, clue_for
from serai.game.hard_mode import Demand, demands, traits
from serai.search.problem import Problem
from serai.search.splits import Words
from serai.table import Flags, Ids

Rules = int
"""The demands that hard mode has added since the problem began, one bit each."""

MAX_CACHED_BYTES = 24 << 20


class Legality:
    """Hard mode's demands, and words that may be played only while they are candidates."""

    def __init__(self, problem: Problem, columns: Ids) -> None:
        self._hard, self._strict = problem.game.hard, problem.game.strict
        self._spellings = problem.game.words
        self._columns = columns
        self._letters = np.asfortranarray(problem.game.table.letters[columns] if self._hard else [])
        self._bits: dict[Demand, Rules] = {}
        self._demands: list[Demand] = []
        self._traits: dict[int, Rules] = {}
        self._flags: dict[Rules, Flags] = {}
        self._pooled: Flags | None = None
        """The columns that may always be played, if others may only while they are candidates."""
        if len(problem.probes) + len(problem.words) > len(problem.guesses):
            self._pooled = np.isin(columns, problem.guesses, kind="table")
        self._given = 0
        if self._hard:
            # Drop demands that every guess already meets.
            shared = -1
            for word in range(len(problem.words)):
                shared &= self.traits(word)
            for place, demand in enumerate(self._demands):
                if shared >> place & 1 and demand.met_by(self._letters).all():
                    self._given |= 1 << place
            self._traits = {word: bits & ~self._given for word, bits in self._traits.items()}

    def added(self, column: int, word: int) -> Rules:
        """The demands that playing a column adds, if this word is the answer."""
        if not self._strict:
            return self.traits(column) & self.traits(word)
        guess, answer = (self._spellings[self._columns[at]] for at in (column, word))
        return self._as_bits(demands(Turn(guess, clue_for(guess, answer)), "strict"))

    def _as_bits(self, needs: list[Demand]) -> Rules:
        bits = 0
        for demand in needs:
            if demand not in self._bits:
                self._bits[demand] = 1 << len(self._demands)
                self._demands.append(demand)
            bits |= self._bits[demand]
        return bits & ~self._given

    def traits(self, column: int) -> Rules:
        """What a column's word could reveal. A turn adds the traits that it shares with a cell."""
        bits = self._traits.get(column)
        if bits is None:
            word = self._spellings[self._columns[column]]
            bits = self._traits[column] = self._as_bits(traits(word))
        return bits

    def flags(self, words: Words, rules: Rules) -> Flags | None:
        """Which columns are legal while these words remain; None if all are."""
        legal = self._obeying(rules) if rules else None
        if self._pooled is None:
            return legal
        legal = self._pooled.copy() if legal is None else legal & self._pooled
        legal[list(words)] = True
        return legal

    def _obeying(self, rules: Rules) -> Flags:
        """Which columns meet some demands."""
        legal = self._flags.get(rules)
        if legal is None:
            last = rules.bit_length() - 1
            if earlier := rules ^ 1 << last:
                legal = self._obeying(earlier) & self._obeying(1 << last)
            else:
                legal = self._demands[last].met_by(self._letters)
            if len(self._flags) * (len(legal) + 200) > MAX_CACHED_BYTES:
                self._flags.clear()
            self._flags[rules] = legal
        return legal
