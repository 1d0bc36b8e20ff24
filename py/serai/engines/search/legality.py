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
    """Gives each demand a bit: by its letter, whether it forbids, and its place or its count."""

    def __init__(self, problem: Problem) -> None:
        game = problem.game
        self._strict, self._length = game.strict, game.length
        self._letters = [*map(chr, game.table.alphabet.tolist())] if game.hard else []
        self._numbers = {letter: at for at, letter in enumerate(self._letters)}
        self._traits: dict[Word, Rules] = game.cache.setdefault("traits as bits", {})
        self._spellings = [game.words[word] for word in problem.words.tolist()]
        self._open = -1
        """The demands that some guess fails."""
        if game.hard:
            letters = game.table.letters[np.concatenate([problem.words, problem.guesses])]
            given = (need for need in traits(self._spellings[0]) if need.met_by(letters).all())
            self._open = ~self._as_bits(given)
        self._own = [self._traits_of(word) & self._open for word in self._spellings if game.hard]

    def added(self, guess: Word, word: int) -> Rules:
        """The demands that a guess adds, if this word of the problem is the answer."""
        if self._strict:
            turn = Turn(guess, clue_for(guess, self._spellings[word]))
            return self._as_bits(demands(turn, "strict")) & self._open
        return (self._traits.get(guess) or self._traits_of(guess)) & self._own[word]

    def of_bit(self, bit: int) -> Demand:
        """The demand that has this bit."""
        kinds, number = divmod(bit, self._length)
        letter, forbidden = self._letters[kinds // 4], bool(kinds & 2)
        if kinds & 1:
            return Demand(letter, None, number + 1, forbidden)
        return Demand(letter, number, 1, forbidden)

    def _traits_of(self, word: Word) -> Rules:
        if word not in self._traits:
            self._traits[word] = self._as_bits(traits(word))
        return self._traits[word]

    def _as_bits(self, needs: Iterable[Demand]) -> Rules:
        """A letter that is in no word gets no bit: it can only be forbidden, to no effect."""
        bits = 0
        for letter, place, times, forbidden in needs:
            if letter in self._numbers:
                kind = 4 * self._numbers[letter] + 2 * forbidden + (place is None)
                bits |= 1 << kind * self._length + (times - 1 if place is None else place)
        return bits


class Legality:
    """Which of some guesses meet later demands, and may be played while they are no candidates.

    All of them meet the demands `met`.
    """

    def __init__(self, problem: Problem, known: Demands, guesses: Ids, met: Rules) -> None:
        self._demands, self._met = known, met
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
                legal = self._demands.of_bit(last).met_by(self._letters)
            if len(self._flags) >= KEPT_FLAGS:
                self._flags.clear()
            self._flags[rules] = legal
        return legal
