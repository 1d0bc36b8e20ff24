"""Turn the words that a game is given into tiles of one alphabet."""

import math
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from serai.alphabets import Alphabet
from serai.clues import Word
from serai.errors import InputError
from serai.words import WordList

Words: TypeAlias = WordList | Mapping[str, float] | Iterable[str]


def spelled(
    guesses: Words, answers: Words | None, code: str | None
) -> tuple[dict[Word, float], dict[Word, float], Alphabet]:
    """The guesses and the answers with their weights, and the alphabet of both."""
    lists = [guesses] if answers is None or answers is guesses else [guesses, answers]
    given = [_weighted(words) for words in lists]
    alphabet = Alphabet.named(code) if code else _shown_by(lists, given)
    tiled = [_tiled(weights, alphabet) for weights in given]
    return tiled[0], tiled[-1], alphabet.of_words("".join(words) for words in tiled)


def _weighted(words: Words) -> Mapping[str, float | None]:
    """The words as they were given. Those of a plain list have no weight."""
    if isinstance(words, str):
        raise InputError(f"Expected a list of words, not the text {words!r}. Try Game.named().")
    if isinstance(words, WordList) and words.weights:
        return dict(zip(words.words, words.weights, strict=True))
    if not isinstance(words, Mapping):
        return dict.fromkeys(words)
    for word, weight in words.items():
        if not 0 <= weight < math.inf:
            raise InputError(f"{word!r} has the weight {weight}. Use a number that is 0 or more.")
    return words


def _shown_by(lists: list[Words], given: list[Mapping[str, float | None]]) -> Alphabet:
    """A list that was read knows its language, even if folding has left no sign of it."""
    words = [word for part in given for word in part]
    for part in lists:
        if isinstance(part, WordList) and part.alphabet is not None and part.alphabet.code:
            return part.alphabet.of_words(words)
    return Alphabet.found_in(words)


def _tiled(given: Mapping[str, float | None], alphabet: Alphabet) -> dict[Word, float]:
    """Words that are spelled alike become one, with their weights added."""
    letters = "".join(given)
    if (
        letters.isalpha() or {*letters} <= {*alphabet.language.letters}
    ) and letters == alphabet.spell(letters):
        return {word: 1.0 if weight is None else weight for word, weight in given.items()}
    totals: dict[Word, float] = {}
    for text, weight in given.items():
        word = alphabet.word(text)
        totals[word] = 1.0 if weight is None else totals.get(word, 0.0) + weight
    return totals
