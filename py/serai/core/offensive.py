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
from serai.core.advice import Advice, Suggestion
from serai.resources import data_path
from serai.words import without_accents

if TYPE_CHECKING:
    from serai.core.game import Game

LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt")
"""A game that is named after one of these has that language's list. Any other has the English."""


def is_offensive(game: Game, word: Word) -> bool:
    """Whether a word is a slur, an obscenity or a sexual term in the game's language."""
    listed = _listed(game.name if game.name in LANGUAGES else "en")
    return word in listed or (not word.isascii() and without_accents(word) in listed)


def offensive_ids(game: Game) -> list[int]:
    """The places in a game's list of the offensive words, as the language's list spells them."""
    listed = _listed(game.name if game.name in LANGUAGES else "en")
    return [game.ids[word] for word in listed if word in game.ids]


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
    others = tuple(guess for guess in advice.suggestions[1:] if _inoffensive(game, guess))
    stays = _inoffensive(game, first) or (first.word,) == advice.candidates[:1] or not others
    suggestions = (first, *others) if stays else others
    as_good = _prospects(suggestions[0]) == _prospects(first)
    return replace(
        advice,
        suggestions=suggestions,
        proven=advice.proven and as_good,
        best_of_all=_inoffensive(game, advice.best_of_all),
        best_candidate=_inoffensive(game, advice.best_candidate),
        quicker=_inoffensive(game, advice.quicker) if as_good else None,
    )


def masked(game: Game, advice: Advice) -> Advice:
    """`polite` advice to be printed: an offensive word that had to stay is masked."""
    shown = polite(game, advice)
    suggestions = (replace(guess, word=mask(game, guess.word)) for guess in shown.suggestions)
    return replace(shown, suggestions=tuple(suggestions))


def _inoffensive(game: Game, guess: Suggestion | None) -> Suggestion | None:
    return guess if guess and not is_offensive(game, guess.word) else None


def _prospects(guess: Suggestion) -> tuple[float | None, float | None]:
    return guess.expected_guesses, guess.win_chance


@cache
def _listed(language: str) -> frozenset[Word]:
    return frozenset(data_path(f"offensive/{language}.txt").read_text(encoding="utf-8").split())
