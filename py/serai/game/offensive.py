"""Words that Serai never volunteers, and how to show a list or advice without them.

Only what people read goes through here: JSON, proofs and the search stay complete. A word that
the player typed is shown as it is.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from serai.clues import Word
from serai.game.advice import Advice, Suggestion
from serai.resources import data_path
from serai.words import without_accents

if TYPE_CHECKING:
    from serai.game.game import Game

LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt")
"""A game that is named after one of these has that language's list. Any other has the English."""


def is_offensive(game: Game, word: Word) -> bool:
    """Whether a word is a slur, an obscenity or a sexual term in the game's language."""
    listed = _listed(game.name if game.name in LANGUAGES else "en")
    return word in listed or (not word.isascii() and without_accents(word) in listed)


def mask(game: Game, word: Word) -> str:
    """The word itself or, if it is offensive, its first letter and stars."""
    return word[0] + "*" * (len(word) - 1) if is_offensive(game, word) else word


def short_list(game: Game, words: Sequence[Word], limit: int) -> list[Word]:
    """The first few words to show. Each still needs `mask`.

    A list that is cut short skips offensive words. One that fits whole keeps them, so that it
    agrees with its count.
    """
    if len(words) <= limit:
        return list(words)
    return list(islice((word for word in words if not is_offensive(game, word)), limit))


def polite(game: Game, advice: Advice) -> Advice:
    """Advice without offensive guesses. What is shown of it still needs `mask`.

    An offensive word stays if it leads and is the likeliest answer, since no other advice would
    be honest, or if there is nothing else to suggest.
    """
    if not advice.suggestions:
        return advice
    first = advice.suggestions[0]

    def kept(guess: Suggestion | None) -> Suggestion | None:
        needed = guess is first and (first.word,) == advice.candidates[:1]
        return guess if guess and (needed or not is_offensive(game, guess.word)) else None

    suggestions = tuple(filter(kept, advice.suggestions)) or (first,)
    as_good = _prospects(suggestions[0]) == _prospects(first)
    return replace(
        advice,
        suggestions=suggestions,
        proven=advice.proven and as_good,
        best_of_all=kept(advice.best_of_all),
        best_candidate=kept(advice.best_candidate),
    )


def _prospects(guess: Suggestion) -> tuple[float | None, float | None]:
    return guess.expected_guesses, guess.win_chance


@cache
def _listed(language: str) -> frozenset[Word]:
    return frozenset(data_path(f"offensive/{language}.txt").read_text(encoding="utf-8").split())
