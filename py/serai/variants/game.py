"""The public `Game`: a game's words and rules, and the variant that is played with them."""

from __future__ import annotations

import datetime
from collections.abc import Iterable
from typing import Any, Self

import numpy as np

from serai.clues import Word
from serai.core import Rules
from serai.core.price import LOSS_PRICE
from serai.core.rules import MAX_GUESS_LIMIT
from serai.core.spelling import Words, spelled
from serai.errors import InputError
from serai.nyt.history import History
from serai.nyt.weights import answer_weights, everyday_weights
from serai.rule_table import ClueRule
from serai.variants.absurdle import Absurdle
from serai.variants.catalogue import listing_of
from serai.variants.own_rule import OwnRule
from serai.variants.wordle import Wordle


class Game(Rules):
    """The words and rules of one game. It is immutable: `replace` gives it other rules.

    `answers` are words, or a mapping from words to weights; by default, the guesses. Answers can
    always be guessed. The word length comes from the words, and so does the alphabet unless it
    is named, as in `alphabet="es"`. `familiar` are the words that most players know.
    `strict` is the hard mode in which every guess must fit all the clues, so it implies `hard`.
    With `adversary`, the host is Absurdle's and there is no limit. With `first`, the answer and
    every guess start with that letter. `clue_rule(guess, answer)` replaces Wordle's colours.
    """

    variant: type[Wordle]
    _day: tuple[History, datetime.date] | None = None
    """In `nyt`: the past answers and the date that its weights come from."""

    def __init__(
        self,
        guesses: Words,
        answers: Words | None = None,
        *,
        hard: bool = False,
        strict: bool = False,
        max_guesses: int | None = None,
        loss_price: float = LOSS_PRICE,
        name: str = "custom",
        familiar: Iterable[Word] | None = None,
        alphabet: str | None = None,
        adversary: bool = False,
        first: str = "",
        clue_rule: ClueRule | None = None,
        variant: type[Wordle] = Wordle,
    ) -> None:
        allowed, weights, tiles = spelled(guesses, answers, alphabet)
        words = tuple(sorted({**allowed, **weights}))
        if first := tiles.spell(first):
            words = tuple(word for word in words if word[0] == first)
            if not any(map(weights.get, words)):
                raise InputError(
                    f"No answer starts with {tiles.show(first)!r}. Give one letter of the game."
                )
        if clue_rule and (adversary or variant is not Wordle):
            raise InputError(
                "A clue rule needs a hidden word. Leave out the adversary or the variant."
            )
        self.variant = Absurdle if adversary else OwnRule if clue_rule else variant
        usual = self.variant.usual_limit
        super().__init__(
            name,
            tiles,
            words,
            np.array([weights.get(word, 0.0) for word in words], np.float64),
            familiar_words=None if familiar is None else tuple(familiar),
            hard=hard or strict,
            strict=strict,
            max_guesses=(usual if max_guesses is None else max_guesses)
            if usual
            else MAX_GUESS_LIMIT,
            loss_price=loss_price,
            first=first,
            clue_rule=clue_rule,
        )

    @classmethod
    def named(
        cls,
        name: str = "nyt",
        *,
        hard: bool = False,
        strict: bool = False,
        max_guesses: int | None = None,
        loss_price: float = LOSS_PRICE,
        history: History | None = None,
        date: datetime.date | None = None,
        saved_table: bytes | None = None,
        added: Iterable[str] = (),
        first: str = "",
    ) -> Game:
        """A built-in game, such as nyt or original. `serai.games()` lists them.

        `history` and `date` set the weights of `nyt`; by default, the shipped past answers and
        today. `saved_table` is the site's precomputed pattern table of the NYT's words. `added`
        are answers that a language pack lacks.
        """
        listing = listing_of(name)
        words = listing.vocabulary(history, date, [added] if isinstance(added, str) else [*added])
        game = cls(
            words.guesses,
            words.answers,
            hard=hard,
            strict=strict,
            max_guesses=max_guesses,
            loss_price=loss_price,
            name=name,
            familiar=words.familiar,
            alphabet=words.alphabet,
            first=first,
            variant=listing.variant,
        )
        vars(game).update(
            is_pack=listing.info.pack,
            saved_table=saved_table if words.are_the_nyts and not first else None,
            past_answers=words.day[0].words if words.day else frozenset(),
            _day=words.day,
        )
        return game

    def start(self) -> Wordle:
        """The position before the first guess."""
        if self.hard and not self.variant.is_plain:
            raise InputError(
                "Hard and strict mode need Wordle's true colours. Play this game in normal mode."
            )
        return self.variant.first(self)

    def check_one_word(self, feature: str) -> None:
        """Refuse a feature that needs one hidden word and Wordle's true colours."""
        if not self.start().is_one_word:
            raise InputError(
                f"{feature} needs one hidden word and Wordle's true colours, which the game "
                f"{self.name} does not have. Choose another game."
            )

    def without_history(self) -> Self:
        if self._day is None:
            return self
        if "without history" not in self.cache:
            self.cache["without history"] = self._reweighed(everyday_weights(), _day=None)
        game: Self = self.cache["without history"]
        return game

    def with_unused(self, words: Iterable[Word]) -> Self:
        used = self.past_answers.intersection(words)
        if self._day is None or not used:
            return self
        key = f"unused {sorted(used)}"
        if key not in self.cache:
            day = self._day[0].without(used), self._day[1]
            self.cache[key] = self._reweighed(
                answer_weights(*day), _day=day, past_answers=day[0].words
            )
        game: Self = self.cache[key]
        return game

    def _reweighed(self, weights: dict[Word, float], **changes: Any) -> Self:
        return self._changed(weights=np.array([weights[word] for word in self.words]), **changes)
