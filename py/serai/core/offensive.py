"""Words that Serai never volunteers, and how to show a list or advice without them.

Only what people read goes through here: JSON, proofs and the search stay complete. A word that
the player typed is shown as it is.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np

from serai.alphabets import without_accents
from serai.clues import Word
from serai.core.advice import Advice, Suggestion
from serai.core.rules import Rules
from serai.resources import data_path
from serai.table import Flags

LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt")
"""A pack in one of these, or a game named after one, has its list. Any other has the English."""


def is_offensive(game: Rules, word: Word) -> bool:
    """Whether a word is a slur, an obscenity or a sexual term in the game's language."""
    listed = _list_for(game)
    return word in listed or (not word.isascii() and without_accents(word) in listed)


def offensive_flags(game: Rules) -> Flags:
    """Which of a game's words are offensive."""
    if "offensive" not in game.cache:
        flags = game.cache["offensive"] = np.zeros(len(game.words), np.bool_)
        listed = _list_for(game)
        flags[[game.ids[word] for word in listed if word in game.ids]] = True
        if not game.alphabet.isascii():
            flags |= [bare in listed for bare in game.bare_words]
    found: Flags = game.cache["offensive"]
    return found


def mask(game: Rules, word: Word) -> str:
    """The word itself or, if it is offensive, its first letter and stars."""
    return word[0] + "*" * (len(word) - 1) if is_offensive(game, word) else word


def short_list(game: Rules, words: Sequence[Word], limit: int) -> list[Word]:
    """The first few words to show. Each still needs `mask`.

    A list that is cut short skips offensive words. One that fits whole keeps them, so that it
    agrees with its count.
    """
    if len(words) <= limit:
        return list(words)
    return list(islice((word for word in words if not is_offensive(game, word)), limit))


def inoffensive(game: Rules, advice: Advice) -> Advice:
    """Advice without offensive guesses. What is shown of it still needs `mask`.

    An offensive word stays if it leads and is the likeliest answer, since no other advice would
    be honest, or if there is nothing else to suggest.
    """
    if not advice.suggestions:
        return advice
    first = advice.suggestions[0]
    others = tuple(guess for guess in advice.suggestions[1:] if _if_inoffensive(game, guess))
    is_likeliest = any(board.candidates[:1] == (first.word,) for board in advice.boards)
    stays = _if_inoffensive(game, first) or is_likeliest or not others
    suggestions = (first, *others) if stays else others
    as_good = _prospects(suggestions[0]) == _prospects(first)
    return replace(
        advice,
        suggestions=suggestions,
        proven=advice.proven and as_good,
        best_of_all=_if_inoffensive(game, advice.best_of_all),
        best_candidate=_if_inoffensive(game, advice.best_candidate),
        quicker=_if_inoffensive(game, advice.quicker) if as_good else None,
    )


def masked(game: Rules, advice: Advice) -> Advice:
    """`inoffensive` advice to be printed: an offensive word that had to stay is masked."""
    shown = inoffensive(game, advice)
    suggestions = (replace(guess, word=mask(game, guess.word)) for guess in shown.suggestions)
    return replace(shown, suggestions=tuple(suggestions))


def _if_inoffensive(game: Rules, guess: Suggestion | None) -> Suggestion | None:
    return guess if guess and not is_offensive(game, guess.word) else None


def _prospects(guess: Suggestion) -> tuple[float | None, float | None]:
    return guess.expected_guesses, guess.win_chance


def _list_for(game: Rules) -> frozenset[Word]:
    code = game.alphabet.code if game.is_pack else game.name
    return _listed(code if code.partition("-")[0] in LANGUAGES else "en")


@cache
def _listed(code: str) -> frozenset[Word]:
    path = data_path(f"offensive/{code.partition('-')[0]}.txt")
    return frozenset(path.read_text(encoding="utf-8").split())
