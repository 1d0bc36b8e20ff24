"""Xordle: one board hides two words that share no letter, and each tile shows the better colour."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from serai.clues import COLOURS, Clue, Turn, Word, clue_for, encode
from serai.core import Engine, Position, Rules, SearchOptions
from serai.errors import InputError
from serai.table import Cells, Codes, Flags, Floats, Ids, weigh_cells
from serai.variants.variant import Answers, draw
from serai.variants.wordle import Wordle

MAX_WORDS = 6_000
"""The pairs among more words than this would take too much memory."""
SAMPLE = 400
"""With more pairs than this, all the guesses are compared on an even sample of them."""
WIDE_SAMPLE = 20_000
"""The same, where only a few guesses are measured."""


@dataclass(frozen=True, repr=False)
class Xordle(Wordle):
    """`pairs[half, pair]` are the answers that fit. The candidates are their unplayed words."""

    pairs: NDArray[np.int32] = field(compare=False)
    usual_limit = 9
    dealt_turns = 1
    is_plain = False

    @classmethod
    def first(cls, game: Rules) -> Self:
        if len(game.answer_ids) > MAX_WORDS:
            raise InputError(f"Xordle takes up to {MAX_WORDS:,} answers. Use a shorter list.")
        if "pairs" not in game.cache:
            game.cache["pairs"] = _pairs_among(game, game.answer_ids)
        if not game.cache["pairs"].size:
            raise InputError("Xordle needs two answers that share no letter. Use a longer list.")
        return cls._of(game, (), game.cache["pairs"], fallback=False)

    @classmethod
    def _of(cls, game: Rules, turns: tuple[Turn, ...], pairs: NDArray[Any], fallback: bool) -> Self:
        fits = np.bincount(pairs.ravel(), minlength=len(game.words)) > 0
        fits[[game.ids[turn.guess] for turn in turns if turn.guess in game.ids]] = False
        return cls(game, turns, np.flatnonzero(fits), fallback, pairs)

    def _after(self, turn: Turn) -> Self:
        game, turns = self.game, (*self.turns, turn)
        pairs, fallback = self._fitting(self.pairs, [turn]), self.fallback
        if not pairs.size:  # A word from outside the answers never shows a better colour.
            rows = (
                _levels(game, one.guess) | _level(game, one) == _level(game, one) for one in turns
            )
            words = np.flatnonzero(np.logical_and.reduce([*rows]))
            pairs = self._fitting(_pairs_among(game, words[:MAX_WORDS]), turns)
            fallback = pairs.size > 0
        played = [game.ids.get(one.guess, -1) for one in turns]
        found = np.isin(pairs, played, kind="table").all(axis=0)
        return self._of(game, turns, pairs[:, found] if found.any() else pairs, fallback)

    def _fitting(self, pairs: NDArray[Any], turns: Sequence[Turn]) -> NDArray[Any]:
        for turn in turns:
            levels = _levels(self.game, turn.guess)
            pairs = pairs[:, levels[pairs[0]] | levels[pairs[1]] == _level(self.game, turn)]
        return pairs

    @property
    def answer_count(self) -> int:
        return 2

    @property
    def won(self) -> bool:
        return self.remaining > 0 and not len(self.candidate_ids)

    @property
    def remaining(self) -> int:
        return int(self.pairs.shape[1])

    @property
    def only_answers(self) -> Answers:
        return tuple(self.game.words[word] for word in self.pairs.ravel()[:2]) * (
            self.remaining == 1
        )

    @cached_property
    def weights(self) -> Floats:
        spread = np.tile(self._pair_weights, 2)
        sums = np.bincount(self.pairs.ravel(), spread, len(self.game.words))
        return np.asarray(sums[self.candidate_ids], np.float64)

    @cached_property
    def chances(self) -> Floats:
        return self.weights / (self._pair_weights.sum() or 1)

    @cached_property
    def _pair_weights(self) -> Floats:
        if self.equal_weights:
            return np.ones(self.remaining)
        return np.asarray(self.game.weights[self.pairs].prod(axis=0))

    def reply(self, guess: Word, answers: Answers) -> Clue:
        clues = (clue_for(guess, answer) for answer in answers)
        return "".join(max(both, key=COLOURS.index) for both in zip(*clues, strict=True))

    def hidden(self, answers: str | Sequence[str]) -> Answers:
        words = super().hidden(answers)
        if shared := sorted({*words[0]} & {*words[1]}):
            raise InputError(
                f"Both answers have {self.game.show(shared[0])}, but Xordle's two words share "
                "no letter. Check them."
            )
        return words

    def deal(self, rng: random.Random, *, fair: bool = False) -> Answers:
        first = draw(self, [], rng, fair) if len(self.candidate_ids) else 0
        own = self.pairs[:, (self.pairs == first).any(axis=0)]
        partners = Position(
            self.game, (), np.sort(own[own != first]).astype(np.intp), self.fallback
        )
        return self.game.words[first], self.game.words[draw(partners, [], rng, fair)]

    def engine(self, options: SearchOptions) -> Engine:
        from serai.engines.estimating import Estimator

        return Estimator(self, options, "xordle")

    def clues_of(self, guess: Word) -> Codes:
        levels, pairs = _levels(self.game, guess), self.pairs[:, self._sample(WIDE_SAMPLE)]
        return np.asarray(_tables(self.game.length)[1].take(levels[pairs[0]] | levels[pairs[1]]))

    def clue_blocks(self, guesses: Ids) -> Iterator[tuple[slice, Codes]]:
        size, table = SAMPLE if len(guesses) > 100 else WIDE_SAMPLE, self.game.table
        words, places = np.unique(self.pairs[:, self._sample(size)], return_inverse=True)
        (first, second), (to_levels, to_codes) = places.reshape(2, -1), _tables(table.length)
        for part, codes in table.blocks(
            guesses, words.astype(np.intp), table.counting_step(len(first))
        ):
            levels = to_levels.take(codes.T)
            yield part, to_codes.take((levels[first] | levels[second]).T)

    def cells(self, codes: Codes, *, weighted: bool = True) -> Cells:
        """Sizes are those of the sample, scaled up to all the pairs."""
        weights = self._pair_weights[self._sample(codes.shape[1])]
        is_counted = self.equal_weights or not weighted
        cells = weigh_cells(codes, self.game.table.clue_count, None if is_counted else weights)
        is_whole = codes.shape[1] == self.remaining
        return cells if is_whole or not is_counted else cells * (self.remaining / codes.shape[1])

    def _sample(self, size: int) -> NDArray[Any] | slice:
        """Steps of the golden ratio spread evenly, and never fall in with the pairs' own order."""
        if size >= self.remaining:
            return slice(None)
        return (np.arange(size) * 0.6180339887498949 % 1 * self.remaining).astype(np.intp)


def _pairs_among(game: Rules, words: Ids) -> NDArray[np.int32]:
    letters, pairs = game.table.letters[words], [np.empty((2, 0), np.int32)]
    has: dict[int, Flags] = {
        code: (letters == code).any(axis=1) for code in {*letters.ravel().tolist()}
    }
    for at, word in enumerate(letters.tolist()):
        shares = np.logical_or.reduce([has[code][at:] for code in word])
        partners = words[at:][~shares]
        pairs.append(np.array([np.full_like(partners, words[at]), partners], np.int32))
    return np.concatenate(pairs, axis=1)


@cache
def _tables(length: int) -> tuple[NDArray[Any], Codes]:
    """From clues to levels, and back. A tile's level is 00, 01 or 11, so OR gives the better."""
    codes, levels = np.arange(3**length), np.zeros(3**length, np.min_scalar_type(4**length - 1))
    for place in range(length):
        levels += np.array([0, 1, 3], levels.dtype)[codes // 3**place % 3] << 2 * place
    to_codes = np.zeros(4**length, np.min_scalar_type(3**length - 1))
    to_codes[levels] = codes
    return levels, to_codes


def _levels(game: Rules, guess: Word) -> NDArray[Any]:
    """A guess's colours from each word of the game."""
    return _tables(game.length)[0].take(game.table.row(guess, np.arange(len(game.words))))


def _level(game: Rules, turn: Turn) -> int:
    return int(_tables(game.length)[0][encode(turn.clue)])
