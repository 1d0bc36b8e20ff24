"""A guess beside a better one, and the facts about both that explanations draw on."""

from dataclasses import dataclass

import numpy as np

from serai.clues import Word
from serai.coach import grades
from serai.coach.review.result import Note
from serai.coach.review.standard import Prospects, Standard
from serai.core import Position
from serai.core.phrases import named, number, percent
from serai.variants import Variant

FEW_WORDS = 40
"""Among more contenders than this, letters explain a guess better than words do."""


@dataclass(frozen=True)
class Choice:
    """A guess, the best one, and the better or equal one that sentences compare it with."""

    state: Variant
    played: Prospects
    best: Prospects
    rival: Prospects
    notes: tuple[Note, ...]
    standard: Standard

    @property
    def price(self) -> float:
        return self.standard.price(self.state.game)

    @property
    def grade(self) -> grades.Grade:
        return grades.grade(*self.played.against(self.best), self.price, legal=self._is_legal)

    @property
    def shortfall(self) -> float:
        return grades.shortfall(*self.played.against(self.best), self.price, legal=self._is_legal)

    @property
    def _is_legal(self) -> bool:
        return "broke-hard-mode" not in self.notes

    @property
    def is_plain(self) -> bool:
        """Whether one board is open, and its letters can be read as in Wordle."""
        return len(self.state.unsolved) == 1 and self.position.is_plain

    @property
    def position(self) -> Position:
        """The first open board."""
        return self.state.unsolved[0]

    @property
    def names(self) -> tuple[str, str]:
        """The guess and its rival, as a sentence has them."""
        return self.show(self.played.word), named(self.position.game, self.rival.word)

    @property
    def words(self) -> tuple[Word, Word]:
        return self.played.word, self.rival.word

    @property
    def contenders(self) -> tuple[Word, ...]:
        return self.position.contenders

    @property
    def likely(self) -> str:
        """What to call the contenders: `words` if they are all that is left."""
        return "words" if len(self.contenders) == len(self.position.candidates) else "likely words"

    @property
    def the_words(self) -> str:
        return f"the {number(len(self.contenders))} {self.likely}"

    def show(self, text: str) -> str:
        return self.position.game.show(text)

    def chance(self, word: Word) -> float:
        return self.state.chance_to_solve(word)

    def groups(self, word: Word) -> list[list[Word]]:
        """The contenders by the clue that they give a word, largest group first."""
        groups: dict[int, list[Word]] = {}
        table, ids = self.position.game.table, self.position.game.ids
        codes = table.row(word, np.array([ids[other] for other in self.contenders], np.intp))
        for code, other in zip(codes.tolist(), self.contenders, strict=True):
            groups.setdefault(code, []).append(other)
        return sorted(groups.values(), key=len, reverse=True)

    def share_with(self, letter: str, copies: int = 1) -> float:
        """The share of the contenders that have so many copies of a letter."""
        return sum(word.count(letter) >= copies for word in self.contenders) / len(self.contenders)

    def portion(self, share: float) -> str:
        """A share of the contenders: as a count if they are few, and otherwise in percent."""
        count = len(self.contenders)
        return number(round(share * count)) if count <= FEW_WORDS else percent(share)

    def only(self, share: float) -> str:
        """A small share of the contenders."""
        return f"only {self.portion(share)}" if share else "none"

    def new_letters(self, word: Word) -> list[str]:
        """A word's letters that no earlier turn had tried."""
        tried = {letter for turn in self.position.turns for letter in turn.guess}
        return [letter for letter in dict.fromkeys(word) if letter not in tried]
