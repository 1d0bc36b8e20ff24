"""A game: the allowed guesses, the possible answers with their weights, and the rules."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from serai.clues import LENGTHS, Turn, Word, parse_word
from serai.core.hard_mode import Rule
from serai.core.position import Position
from serai.core.spelling import Words, spelled
from serai.errors import InputError
from serai.table import Flags, Floats, Ids, PatternTable
from serai.variants import catalogue

if TYPE_CHECKING:
    import datetime

    from serai.nyt import History

MAX_GUESS_LIMIT = 100


class Game:
    """The words and rules of one game. Its tables and caches live and die with it.

    `answers` are words, or a mapping from words to weights; by default, the guesses. Answers can
    always be guessed. The word length comes from the words, and so does the alphabet unless it
    is named, as in `alphabet="es"`. `familiar` are the words that most players know.
    With `adversary`, the host is Absurdle's and there is no limit.
    `strict` is the hard mode in which every guess must fit all the clues, so it implies `hard`.
    """

    def __init__(
        self,
        guesses: Words,
        answers: Words | None = None,
        *,
        hard: bool = False,
        strict: bool = False,
        max_guesses: int = 6,
        name: str = "custom",
        familiar: Iterable[Word] | None = None,
        alphabet: str | None = None,
        adversary: bool = False,
    ) -> None:
        allowed, weights, self.alphabet = spelled(guesses, answers, alphabet)
        self.name = name
        self.hard = hard
        self.strict = strict
        self.adversary = adversary
        self.max_guesses = MAX_GUESS_LIMIT if adversary else max_guesses
        self.words: tuple[Word, ...] = tuple(sorted({**allowed, **weights}))
        self.answers: tuple[Word, ...] = tuple(word for word in self.words if weights.get(word))
        if not self.answers:
            raise InputError("The game has no answers. Give at least one word a weight above 0.")
        self.length = _one_length(self.words)
        self.ids = {word: number for number, word in enumerate(self.words)}
        self.weights: Floats = np.array([weights.get(word, 0.0) for word in self.words], np.float64)
        self.weights.flags.writeable = False
        self.answer_ids: Ids = np.flatnonzero(self.weights)
        self.equal_weights = bool(np.ptp(self.weights[self.answer_ids]) == 0)
        self.past_answers: frozenset[Word] = frozenset()
        """The words known to have been answers before this game's day."""
        self.cache: dict[str, Any] = {}
        """What strategies have worked out about this game, each under its own key."""
        self._familiar = None if familiar is None else tuple(familiar)
        self._saved_table: bytes | None = None

    @classmethod
    def named(
        cls,
        name: str = "nyt",
        *,
        hard: bool = False,
        strict: bool = False,
        max_guesses: int = 6,
        history: History | None = None,
        date: datetime.date | None = None,
        saved_table: bytes | None = None,
        added: Iterable[str] = (),
    ) -> Game:
        """A built-in game, such as nyt or original. `serai.games()` lists them.

        `history` and `date` set the weights of `nyt`; by default, the shipped past answers and
        today. `saved_table` is the site's precomputed pattern table of `nyt`. `added` are answers
        that a language pack lacks.
        """
        info = catalogue.game_info(name)
        guesses, answers, familiar, past_answers = catalogue.vocabulary(info, history, date, added)
        game = cls(
            guesses,
            answers,
            hard=hard,
            strict=strict,
            max_guesses=max_guesses,
            name=name,
            familiar=familiar,
            alphabet=info.language if info.pack else None,
            adversary=info.adversary,
        )
        game.past_answers = past_answers
        game._saved_table = saved_table if name in ("nyt", "everyday") else None
        return game

    def replace(
        self,
        *,
        hard: bool | None = None,
        strict: bool | None = None,
        max_guesses: int | None = None,
    ) -> Game:
        """The same words under other rules. `hard=False` ends strict mode too."""
        game = copy.copy(self)
        game.table = self.table
        game.hard = self.hard if hard is None else hard
        game.strict = game.strict if strict is None else strict
        if max_guesses is not None and not self.adversary:
            game.max_guesses = max_guesses
        return game

    def __setattr__(self, name: str, value: Any) -> None:
        """Keep the rules consistent, and let no cache outlive the rules that it was made for."""
        state = vars(self)
        if name == "max_guesses":
            _check_limit(value)
        if name == "strict" and value:
            state["hard"] = True
        if name == "hard" and not value:
            state["strict"] = False
        if name in ("hard", "strict", "max_guesses", "familiar"):
            state["cache"] = {}
        super().__setattr__(name, value)

    @property
    def rule(self) -> Rule:
        """What limits later guesses: nothing, hard mode or strict mode."""
        return "strict" if self.strict else "hard" if self.hard else "normal"

    def start(self) -> Position:
        """The position before the first guess."""
        return Position(self, (), self.answer_ids, fallback=False)

    def check_hidden_word(self, feature: str) -> None:
        """Refuse a feature that has no meaning against an adversary."""
        if self.adversary:
            raise InputError(
                f"{feature} needs a hidden word, and Absurdle's host has none. "
                "Absurdle works with suggest, solve and practice."
            )

    def word(self, text: str) -> Word:
        """A typed word of this game's length, in the list or not."""
        word = parse_word(text, self.alphabet.spell)
        if len(word) != self.length:
            raise InputError(
                f"{self.show(word)} has {len(word)} letters. Words in this game have {self.length}."
            )
        return word

    def turn(self, guess: str | Turn, clue: str | None = None) -> Turn:
        """A typed turn of this game: `turn("crane", "BYBBG")` or `turn("crane:BYBBG")`."""
        if isinstance(guess, Turn):
            guess, clue = guess
        spell = self.alphabet.spell
        turn = Turn.parse(guess, spell) if clue is None else Turn.of(guess, clue, spell)
        self.word(turn.guess)
        return turn

    def show(self, word: Word) -> str:
        """A word or a letter in capitals, which `word` reads back."""
        return self.alphabet.show(word)

    @cached_property
    def table(self) -> PatternTable:
        """The clues among all the words."""
        return PatternTable(self.words, self._saved_table)

    @cached_property
    def familiar(self) -> Flags:
        """Which words most players know."""
        known = self._familiar
        if known is None:
            known = catalogue.familiar_by_default(self.ids)
        flags = np.zeros(len(self.words), np.bool_)
        flags[[self.ids[word] for word in known if word in self.ids]] = True
        return flags

    def __getstate__(self) -> dict[str, Any]:
        """A copy, such as one for another process, makes its own tables."""
        state: dict[str, Any] = {**vars(self), "cache": {}, "_saved_table": None}
        state.pop("table", None)
        return state

    def __repr__(self) -> str:
        mode = f", {self.rule} mode" if self.hard else ""
        return f"<Game {self.name}: {len(self.words)} guesses, {len(self.answers)} answers{mode}>"


def _one_length(words: tuple[Word, ...]) -> int:
    examples = {len(word): word for word in words}
    if len(examples) > 1:
        found = ", ".join(f"{word!r} has {length}" for length, word in sorted(examples.items()))
        raise InputError(f"The words differ in length: {found}. Use words of one length.")
    (length,) = examples
    if length not in LENGTHS:
        raise InputError(f"The words have {length} letters. Use {LENGTHS[0]} to {LENGTHS[-1]}.")
    return length


def _check_limit(max_guesses: int) -> None:
    if not 1 <= max_guesses <= MAX_GUESS_LIMIT:
        raise InputError(f"The guess limit is {max_guesses}. Use 1 to {MAX_GUESS_LIMIT}.")
