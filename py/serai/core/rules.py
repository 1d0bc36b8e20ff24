"""A game's rules: the allowed guesses, the possible answers with their weights, and the limits."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from serai.alphabets import Alphabet, without_accents
from serai.clues import LENGTHS, Turn, Word
from serai.core.hard_mode import Rule
from serai.core.price import LOSS_PRICE, check_price
from serai.errors import InputError
from serai.nyt.weights import familiar_words
from serai.rule_table import MAX_CLUES, ClueRule, RuleTable
from serai.table import Flags, Floats, Ids, PatternTable

MAX_GUESS_LIMIT = 100


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """What engines know of a game. It is immutable, and its tables and caches live and die with it.

    Get one from `serai.Game`.
    """

    name: str
    alphabet: Alphabet
    words: tuple[Word, ...]
    """Every allowed guess, in alphabetical order."""
    weights: Floats
    """Each word's weight as an answer; zero for a word that can only be guessed."""
    familiar_words: tuple[Word, ...] | None = None
    hard: bool = False
    strict: bool = False
    max_guesses: int = 6
    loss_price: float = LOSS_PRICE
    past_answers: frozenset[Word] = frozenset()
    """The words known to have been answers before this game's day."""
    is_pack: bool = False
    """The words come from a dictionary, so they may lack a real game's answer."""
    first: str = ""
    """The letter that the answer and every guess start with, if the game gives one."""
    clue_rule: ClueRule | None = None
    """What gives the clues, if they are not Wordle's colours."""
    saved_table: bytes | None = None

    def __post_init__(self) -> None:
        if not self.weights.any():
            raise InputError("The game has no answers. Give at least one word a weight above 0.")
        self.weights.flags.writeable = False
        _check_lengths(self.words)
        _check_limit(self.max_guesses)
        check_price(self.loss_price)
        if self.clue_rule and len(self.words) * len(self.answer_ids) > MAX_CLUES:
            raise InputError(
                f"A clue rule takes up to {MAX_CLUES:,} pairs of a guess and an answer. "
                "Use shorter lists."
            )

    def replace(
        self,
        *,
        hard: bool | None = None,
        strict: bool | None = None,
        max_guesses: int | None = None,
        loss_price: float | None = None,
    ) -> Self:
        """The same words under other rules. `strict` implies `hard`; `hard=False` ends both."""
        strict = self.strict and hard is not False if strict is None else strict
        return self._changed(
            hard=strict or (self.hard if hard is None else hard),
            strict=strict,
            max_guesses=_check_limit(self.max_guesses if max_guesses is None else max_guesses),
            loss_price=check_price(self.loss_price if loss_price is None else loss_price),
        )

    def without_history(self) -> Self:
        """The game as a person sees it, who does not remember which words have been answers."""
        return self

    def with_unused(self, words: Iterable[Word]) -> Self:
        """The game in which these words have not been answers before."""
        return self

    def _changed(self, **changes: Any) -> Self:
        """A copy that shares the table, and has a cache of its own."""
        game = copy.copy(self)
        vars(game).update(changes, table=self.table)
        return game

    @property
    def length(self) -> int:
        """The tiles of a word."""
        return len(self.words[0])

    @property
    def rule(self) -> Rule:
        """What limits later guesses: nothing, hard mode or strict mode."""
        return "strict" if self.strict else "hard" if self.hard else "normal"

    def word(self, text: str) -> Word:
        """A typed word of this game's length, in the list or not."""
        word = self.alphabet.word(text)
        if len(word) != self.length:
            raise InputError(
                f"{self.show(word)} has {len(word)} letters. Words in this game have {self.length}."
            )
        return word

    def turn(self, guess: str | Turn, clue: str | None = None) -> Turn:
        """A typed turn of one board: `turn("crane", "BYBBG")` or `turn("crane:BYBBG")`."""
        text, colours = Turn.parts(guess, clue)
        turn = Turn.coloured(self.alphabet.word(text), colours)
        self.word(turn.guess)
        return turn

    def show(self, word: Word) -> str:
        """A word or a letter in capitals, which `word` reads back."""
        return self.alphabet.show(word)

    @cached_property
    def ids(self) -> dict[Word, int]:
        """Each word's place in `words`."""
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def bare_words(self) -> tuple[Word, ...]:
        """Each of `words` without its accents."""
        if self.alphabet.isascii():
            return self.words
        return tuple(word if word.isascii() else without_accents(word) for word in self.words)

    @cached_property
    def answer_ids(self) -> Ids:
        return np.flatnonzero(self.weights)

    @cached_property
    def answers(self) -> tuple[Word, ...]:
        return tuple(map(self.words.__getitem__, self.answer_ids.tolist()))

    @cached_property
    def equal_weights(self) -> bool:
        return bool(np.ptp(self.weights[self.answer_ids]) == 0)

    @cached_property
    def table(self) -> PatternTable:
        """The clues among all the words."""
        if self.clue_rule:
            return RuleTable(self.words, self.answer_ids, self.clue_rule)
        return PatternTable(self.words, self.saved_table)

    @cached_property
    def familiar(self) -> Flags:
        """Which words most players know."""
        known = self.familiar_words
        if known is None:
            known = tuple(self.frequency_ranks) or self.words
        flags = np.zeros(len(self.words), np.bool_)
        flags[[self.ids[word] for word in known if word in self.ids]] = True
        return flags

    @cached_property
    def frequency_ranks(self) -> dict[Word, int]:
        """The familiar English words, the commonest first; none in a list that lacks most."""
        english = familiar_words()
        ranks = {word: rank for rank, word in enumerate(english) if word in self.ids}
        return ranks if 2 * len(ranks) >= len(english) else {}

    @cached_property
    def cache(self) -> dict[str, Any]:
        """What engines and the coach have worked out about this game, each under its own key."""
        return {}

    def __getstate__(self) -> dict[str, Any]:
        """A copy, such as one for another process, makes its own tables."""
        return {
            name: value
            for name, value in vars(self).items()
            if name not in ("cache", "table", "saved_table")
        }

    def __repr__(self) -> str:
        mode = f", {self.rule} mode" if self.hard else ""
        return f"<Game {self.name}: {len(self.words)} guesses, {len(self.answers)} answers{mode}>"


def _check_lengths(words: tuple[Word, ...]) -> None:
    examples = {len(word): word for word in words}
    if len(examples) > 1:
        found = ", ".join(f"{word!r} has {length}" for length, word in sorted(examples.items()))
        raise InputError(f"The words differ in length: {found}. Use words of one length.")
    (length,) = examples
    if length not in LENGTHS:
        raise InputError(f"The words have {length} letters. Use {LENGTHS[0]} to {LENGTHS[-1]}.")


def _check_limit(max_guesses: int) -> int:
    if not 1 <= max_guesses <= MAX_GUESS_LIMIT:
        raise InputError(f"The guess limit is {max_guesses}. Use 1 to {MAX_GUESS_LIMIT}.")
    return max_guesses
