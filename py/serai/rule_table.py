"""The pattern table of a clue rule that is any function, and so can't be factored by letters."""

from collections.abc import Callable, Hashable, Iterator, Sequence

import numpy as np

from serai.clues import Word
from serai.errors import InputError
from serai.table import BLOCK_CLUES, Codes, Ids, PatternTable

ClueRule = Callable[[Word, Word], Hashable]
"""`rule(guess, answer)`. It must give the same clue every time."""

MAX_CLUES = 40_000_000
"""The guesses times the answers. The rule is called once for each."""


class RuleTable(PatternTable):
    """Every guess's clue from every answer, numbered for each guess apart. A win is the highest."""

    def __init__(self, words: Sequence[Word], answers: Ids, rule: ClueRule) -> None:
        super().__init__(words)
        self.rule, self._words = rule, words
        self._columns = np.zeros(len(words), np.intp)
        self._columns[answers] = np.arange(len(answers))
        hidden = [words[answer] for answer in answers.tolist()]
        codes = np.empty((len(words), len(hidden)), np.min_scalar_type(len(hidden)))
        for number, guess in enumerate(words):
            codes[number] = self._numbered(guess, hidden)
        self.clue_count = int(codes.max()) + 2
        self.dtype = np.min_scalar_type(self.clue_count - 1)
        self._codes: Codes = codes.astype(self.dtype)
        self._codes[answers, np.arange(len(answers))] = self.clue_count - 1
        self._ids = {word: number for number, word in enumerate(words)}

    def row(self, guess: Word, answers: Ids) -> Codes:
        if guess not in self._ids:
            raise InputError(
                f"{guess!r} is not in the list. With a clue rule, only listed words are valued."
            )
        return np.asarray(self._codes[self._ids[guess]].take(self._columns[answers]))

    def block(self, guesses: Ids, answers: Ids) -> Codes:
        return self._codes[np.ix_(guesses, self._columns[answers])]

    def blocks(
        self, guesses: Ids, answers: Ids, step: int | None = None
    ) -> Iterator[tuple[slice, Codes]]:
        step = step or max(1, BLOCK_CLUES // max(1, len(answers)))
        for start in range(0, len(guesses), step):
            yield slice(start, start + step), self.block(guesses[start : start + step], answers)

    def pairs(self, guesses: Ids, answers: Ids) -> Codes:
        return self._codes[guesses, self._columns[answers]]

    def shares(self, answers: Ids) -> Codes:
        """A guess's clue is a sum of one row, its own."""
        return self._codes.take(self._columns[answers], axis=1)

    def terms(self, guesses: Ids) -> Ids:
        return guesses[None]

    def _numbered(self, guess: Word, answers: Sequence[Word]) -> list[int]:
        numbers: dict[Hashable, int] = {}
        clues = [self.rule(guess, answer) for answer in answers]
        try:
            return [numbers.setdefault(clue, len(numbers)) for clue in clues]
        except TypeError:
            raise InputError(
                f"The clue rule gave {clues[0]!r:.40}, which is not hashable. Return a tuple, a "
                "number or a string."
            ) from None
