"""Which guesses may be played further down the search."""

from collections.abc import Iterable

import numpy as np

from serai.clues import Word
from serai.core.hard_mode import Demand, traits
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
        self._own = [self._traits_of(word) for word in self._spellings if game.hard]

    def added(self, guess: Word, word: int) -> Rules:
        """The demands that a guess adds, if this word of the problem is the answer.

        They are the traits that the two share. Strict mode also forbids the guess's other traits.
        """
        played, own = self._traits.get(guess) or self._traits_of(guess), self._own[word]
        forbidden = (played & ~own) << 2 * self._length if self._strict else 0
        return played & own & self._open | forbidden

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
        self._meeting: dict[Rules, int] = {}
        """For a single demand, the guesses that meet it, one bit each."""
        self._in_pool = problem.in_pool[guesses] if problem.has_pool else None

    def flags(self, candidates: Ids, rules: Rules) -> Flags | None:
        """Which guesses are legal while those at these places are candidates; None if all are."""
        legal = self.obeying(rules)
        if self._in_pool is None:
            return legal
        legal = self._in_pool.copy() if legal is None else legal & self._in_pool
        legal[candidates] = True
        return legal

    def obeying(self, rules: Rules) -> Flags | None:
        """Which guesses meet some demands; None if all are known to."""
        if not (rules := rules & ~self._met):
            return None
        legal = self._flags.get(rules)
        if legal is None:
            count, rest = len(self._letters), rules
            meeting = (1 << count) - 1
            while rest:
                one = rest & -rest
                meeting &= self._meeting.get(one) or self._meeting_one(one)
                rest ^= one
            packed = np.frombuffer(meeting.to_bytes(-(-count // 8), "little"), np.uint8)
            legal = np.unpackbits(packed, count=count, bitorder="little").view(np.bool_)
            if len(self._flags) >= KEPT_FLAGS:
                self._flags.clear()
            self._flags[rules] = legal
        return legal

    def _meeting_one(self, rule: Rules) -> int:
        meets = self._demands.of_bit(rule.bit_length() - 1).met_by(self._letters)
        packed = np.packbits(meets, bitorder="little").tobytes()
        return self._meeting.setdefault(rule, int.from_bytes(packed, "little"))
