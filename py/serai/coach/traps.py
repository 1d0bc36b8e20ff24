"""Traps: many likely words that differ in a single letter, such as _ATCH."""

from dataclasses import dataclass

from serai.clues import Word, clue_for
from serai.core import Position

FEWEST_WORDS = 3
LEAST_CHANCE = 0.5


@dataclass(frozen=True)
class Trap:
    """Words that differ only at `place`, likeliest first, and the chance that one is the answer."""

    place: int
    words: tuple[Word, ...]
    chance: float

    @property
    def pattern(self) -> str:
        """What the words share, as in `_atch`."""
        return _blanked(self.words[0], self.place)

    def holds(self, word: Word) -> bool:
        """Whether a word has the pattern, and so tests only one of the letters."""
        return _blanked(word, self.place) == self.pattern

    def tested_by(self, guess: Word) -> int:
        """How many of the words a guess would pick out, by having their letter."""
        clues = [clue_for(guess, word) for word in self.words]
        pairs = zip(self.words, clues, strict=True)
        return sum(word[self.place] in guess and clues.count(clue) == 1 for word, clue in pairs)


def find_trap(position: Position, least_chance: float = LEAST_CHANCE) -> Trap | None:
    """The largest family of contenders, if it has three words and probably holds the answer."""
    families: dict[tuple[int, str], list[Word]] = {}
    for word in position.contenders:
        for place in range(len(word)):
            families.setdefault((place, _blanked(word, place)), []).append(word)
    traps = (
        Trap(place, tuple(words), sum(position.probabilities[word] for word in words))
        for (place, _), words in families.items()
        if len(words) >= FEWEST_WORDS
    )
    likely = (trap for trap in traps if trap.chance >= least_chance)
    return max(likely, key=lambda trap: len(trap.words), default=None)


def _blanked(word: Word, place: int) -> str:
    return f"{word[:place]}_{word[place + 1 :]}"
