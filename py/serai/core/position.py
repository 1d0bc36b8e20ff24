"""A position: one board, its turns so far, and the words that they leave."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from serai.clues import GREEN, Clue, Turn, Word, decode, encode
from serai.core import hard_mode
from serai.core.price import LOSS_FIRST
from serai.core.rules import Rules
from serai.errors import InputError
from serai.table import Cells, Codes, Flags, Floats, Ids, weigh_cells

KNOWN = 0.99
"""A board's answer is known when one word has this chance."""
CONTENDER_SHARE = 0.15
"""A contender is at least this plausible, as a share of the most plausible candidate."""
LIKELY_SHARE = 0.99
"""The likely candidates are the fewest that hold this much of the probability, and their equals."""


@dataclass(frozen=True, repr=False)
class Position:
    """An immutable board. Its candidates are the words that give each guess its clue."""

    game: Rules
    turns: tuple[Turn, ...]
    candidate_ids: Ids = field(compare=False)
    """The candidates, in alphabetical order."""
    fallback: bool = field(compare=False)
    """No answer fits, so the candidates are the other allowed words that do."""

    is_plain: ClassVar[bool] = True
    """The colours are Wordle's, and true of one hidden word."""

    @classmethod
    def first(cls, game: Rules) -> Self:
        """The board before the first guess."""
        return cls(game, (), game.answer_ids, fallback=False)

    def after(self, guess: str | Turn, clue: str | None = None) -> Self:
        """The position after one more turn: `after("crane", "BYBBG")` or `after("crane:BYBBG")`.

        The guess need not be in the list or obey hard mode, and no word need fit.
        """
        turn = self.game.turn(guess, clue)
        self._check_open(turn.guess)
        return self._after(turn)

    def _check_open(self, guess: Word) -> None:
        if self.won:
            raise InputError(
                f"Turn {len(self.turns)} won, so the game ended there. "
                f"Remove {self.game.show(guess)}, or correct that turn's colours."
            )

    def _after(self, turn: Turn) -> Self:
        turns, ids = (*self.turns, turn), self.candidate_ids
        if len(fitting := ids[self.fits(turn, ids)]):
            return type(self)(self.game, turns, fitting, self.fallback)
        fitting = np.arange(len(self.game.words))
        for played in turns:
            fitting = fitting[self.fits(played, fitting)]
        return type(self)(self.game, turns, fitting, fallback=len(fitting) > 0)

    def fits(self, turn: Turn, ids: Ids) -> Flags:
        """Which of some words could be the answer after a turn."""
        return np.asarray(self.game.table.row(turn.guess, ids) == encode(turn.clue))

    def split(self, guess: Word) -> dict[Clue, Self]:
        """The cells of a guess: the position after each clue that a candidate can give it."""
        guess = self.game.word(guess)
        codes = self.game.table.row(guess, self.candidate_ids)
        cells = {}
        for code in sorted(set(codes.tolist())):
            clue = decode(code, self.game.length)
            turns = (*self.turns, Turn(guess, clue))
            cells[clue] = type(self)(
                self.game, turns, self.candidate_ids[codes == code], self.fallback
            )
        return cells

    def clues_of(self, guess: Word) -> Codes:
        """A guess's clue from each candidate. The guess need not be in the list."""
        return self.game.table.row(guess, self.candidate_ids)

    def clue_blocks(self, guesses: Ids) -> Iterator[tuple[slice, Codes]]:
        """The same for many guesses, in blocks of a size that suits counting."""
        table, candidates = self.game.table, self.candidate_ids
        return table.blocks(guesses, candidates, table.counting_step(len(candidates)))

    def cells(self, codes: Codes, *, weighted: bool = True) -> Cells:
        """The weights of the cells of a block of clues; or their sizes."""
        weights = self.weights if weighted and not self.equal_weights else None
        return weigh_cells(codes, self.game.table.clue_count, weights)

    def chance_of(self, word: Word) -> float:
        """The chance that a word is the answer."""
        number = self.game.ids.get(word, -1)
        place = int(self.candidate_ids.searchsorted(number))
        is_candidate = place < len(self.candidate_ids) and self.candidate_ids.item(place) == number
        return self.chances.item(place) if is_candidate else 0.0

    def loss_price(self, given: float | None = None) -> float:
        """How many extra guesses a search counts a lost game as, unless it is given a price."""
        if given is not None:
            return float(given)
        return LOSS_FIRST if self.equal_weights else self.game.loss_price

    def hard_mode_breach(self, word: Word) -> str | None:
        """Why hard or strict mode forbids a word now; None if it is legal."""
        return hard_mode.breach(self.game.word(word), self.turns, self.game.rule, self.game.show)

    @property
    def won(self) -> bool:
        """Whether the last turn was all green."""
        return bool(self.turns) and self.turns[-1].clue == GREEN * self.game.length

    @property
    def guesses_left(self) -> int:
        """The guesses that remain within the limit."""
        return max(0, self.game.max_guesses - len(self.turns))

    @property
    def remaining(self) -> int:
        """How many answers still fit."""
        return len(self.candidate_ids)

    @property
    def only_answers(self) -> tuple[Word, ...]:
        """What the board hides, if nothing else fits."""
        return self.candidates if self.remaining == 1 else ()

    @property
    def words_to_find(self) -> int:
        """How many words an open board still hides. Each adds one to the sum of the chances."""
        return max(1, round(float(self.chances.sum())))

    @property
    def noise(self) -> float:
        """The bits of a clue that tell nothing about the answer."""
        return 0.0

    @property
    def is_known(self) -> bool:
        return bool(self.chances.max(initial=0) >= KNOWN)

    @cached_property
    def chances(self) -> Floats:
        """For each of `candidate_ids`, the chance that it is the answer."""
        return self.weights / (self.weights.sum() or 1)

    @cached_property
    def weights(self) -> Floats:
        """The weights of `candidate_ids`. Words of the fall-back are equally likely."""
        if self.fallback:
            return np.ones(len(self.candidate_ids))
        return self.game.weights[self.candidate_ids]

    @property
    def equal_weights(self) -> bool:
        """Whether the game, or the fall-back, holds every candidate equally likely."""
        return self.fallback or self.game.equal_weights

    @cached_property
    def candidates(self) -> tuple[Word, ...]:
        """The words that fit, likeliest first, then alphabetically."""
        ids = self.candidate_ids[np.argsort(-self.weights, kind="stable")]
        return tuple(self.game.words[number] for number in ids.tolist())

    @cached_property
    def probabilities(self) -> dict[Word, float]:
        """Each candidate's chance of being the answer, likeliest first."""
        chances = -np.sort(-self.chances)
        return dict(zip(self.candidates, chances.tolist(), strict=True))

    @cached_property
    def likely_ids(self) -> Ids:
        """The likely candidates, in alphabetical order."""
        if self.equal_weights or not len(self.candidate_ids):
            return self.candidate_ids
        heaviest_first = -np.sort(-self.weights)
        held = np.cumsum(heaviest_first)
        lightest = heaviest_first[np.searchsorted(held, LIKELY_SHARE * held[-1])]
        ids: Ids = self.candidate_ids[self.weights >= lightest]
        return ids

    @property
    def likely(self) -> tuple[Word, ...]:
        """The likeliest candidates, which hold 99% of the probability between them."""
        return self.candidates[: len(self.likely_ids)]

    @cached_property
    def contenders(self) -> tuple[Word, ...]:
        """The candidates that a person should reckon with, likeliest first.

        Players see them as "likely words". Past answers are among them, so that every screen
        shows the same count.
        """
        if self.equal_weights or not len(self.candidate_ids):
            return self.candidates
        plausible = self.game.without_history().weights[self.candidate_ids]
        is_contender = plausible >= CONTENDER_SHARE * plausible.max()
        order = np.argsort(-self.weights[is_contender], kind="stable")
        return tuple(self.game.words[at] for at in self.candidate_ids[is_contender][order].tolist())

    @cached_property
    def guess_ids(self) -> Ids:
        """The guesses that are legal now."""
        legal = np.ones(len(self.game.words), np.bool_)
        for turn in self.turns if self.game.hard else ():
            legal &= hard_mode.obeys(self.game.table.letters, turn, self.game.rule)
        return np.flatnonzero(legal)

    @property
    def familiar(self) -> Flags:
        """Which words are known to most players, or are likely candidates."""
        known = self.game.familiar.copy()
        known[self.likely_ids] = True
        return known

    @property
    def familiar_ids(self) -> Ids:
        """The legal guesses that are familiar."""
        ids: Ids = self.guess_ids[self.familiar[self.guess_ids]]
        return ids

    def __repr__(self) -> str:
        turns = " ".join(map(str, self.turns)) or "start"
        return f"<Position {self.game.name} {turns}: {self.remaining} candidates>"
