"""A game's letters, with the rules for typing and showing them."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from serai.alphabets.languages import LANGUAGES, UNKNOWN, Language, language_of
from serai.clues import FINAL_FORMS, Word, capitals, is_word, normalize, parse_word
from serai.errors import InputError

_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0655\u0670]")
"""Those of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic."""
_STROKES = str.maketrans("øłđħ", "oldh")  # Unicode does not count a stroke as an accent
_LIGATURES = {"æ": "ae", "œ": "oe", "ĳ": "ij", "ß": "ss"}
_LOOK_ALIKES = {"ı": "i", "ş": "ș", "ţ": "ț", "ș": "ş", "ي": "ی", "ئ": "ی", "ك": "ک"}
_KEYS_PER_ROW = 11
_FEWEST_KEYS_OF_A_LAYOUT = 9


@dataclass(frozen=True)
class Keys:
    """An alphabet as the page needs it."""

    language: str
    rows: tuple[str, ...]
    typed: dict[str, str]
    """The tiles of each character for which lower case, less unknown accents, would be wrong."""
    shown: dict[str, str]
    """The capital of each tile that the language writes in its own way."""


class Alphabet(str):
    """A string of letters that knows its language. Each letter is one tile.

    Typed text keeps these letters and those that the language holds apart, and loses other accents.
    """

    language: Language

    def __new__(cls, letters: Iterable[str] = "", language: Language = UNKNOWN) -> Alphabet:
        alphabet = super().__new__(cls, "".join(sorted(set(letters))))
        alphabet.language = language
        return alphabet

    @classmethod
    def named(cls, code: str | Alphabet) -> Alphabet:
        """The alphabet of a language, such as `es` or `Spanish`."""
        if isinstance(code, Alphabet):
            return code
        if code in LANGUAGES:
            return cls(LANGUAGES[code].letters, LANGUAGES[code])
        wanted = re.split("[-_]", normalize(code))[0]  # pt-BR is pt
        for language in reversed(LANGUAGES.values()):
            if wanted in (language.code, *language.name.lower().split(" or ")):
                return cls(language.letters, language)
        codes = ", ".join(sorted(LANGUAGES))
        raise InputError(f"There is no alphabet {code!r}. Choose from {codes}.")

    @classmethod
    def found_in(cls, words: Collection[str], *, fold_accents: bool = False) -> Alphabet:
        """The alphabet that some words show. Their accents make letters, unless they are folded."""
        language = language_of(words)
        if fold_accents:
            return cls(language.letters, language)
        return cls(language=language).of_words(words)

    def of_words(self, words: Iterable[str]) -> Alphabet:
        """The letters that these words use, in this alphabet's language."""
        letters = "".join(set(self._lower(" ".join(words))) - {" "})
        return Alphabet(letters.translate(FINAL_FORMS), self.language)

    @property
    def code(self) -> str:
        """The language's code, or nothing if the words show none."""
        return self.language.code

    def spell(self, text: str) -> Word:
        """Typed text as tiles: `Árbol` as `arbol`, `ΛΟΓΟΣ` as `λογοσ`."""
        word = self.write(text)
        for final, usual in FINAL_FORMS.items():  # On a whole list, `translate` is far slower.
            word = word.replace(chr(final), chr(usual))
        return word

    def word(self, text: str) -> Word:
        """A checked word: letters of any alphabet, or the signs of a game that has none."""
        if is_word(self.language.letters or "a"):
            return parse_word(text, self.spell)
        word = self.spell("".join(text.split()))
        if not word or not {*word} <= {*self.language.letters}:
            raise InputError(f"{text!r} has other tiles than {self.language.rows}. Use only those.")
        return word

    def write(self, text: str) -> str:
        """As `spell`, but a word's last letter keeps its final form."""
        word = self._lower(text)
        if word.isascii() or self._kept.issuperset(word):
            return word
        return "".join(letter if letter in self._kept else self._folded(letter) for letter in word)

    def write_all(self, texts: Collection[str]) -> dict[str, str]:
        """What `write` makes of each word. Most lists need no change, which one call shows."""
        whole = "".join(texts)
        if whole.isalpha() and self.write(whole) == whole:
            return {text: text for text in texts}
        return {text: self.write(text) for text in texts}

    def show(self, word: Word) -> str:
        """Tiles as the game shows them: one capital for each, which `spell` reads back."""
        if self.language.has_dotless_i:
            word = word.replace("i", "İ").replace("ı", "I")
        return capitals(word)

    @cached_property
    def keyboard(self) -> tuple[str, ...]:
        """The rows of keys. Letters that the usual layout lacks go on rows above it."""
        usual = self.language.rows or self._nearest_layout()
        extra = "".join(letter for letter in self if letter not in usual)
        count = math.ceil(len(extra) / _KEYS_PER_ROW)
        width = math.ceil(len(extra) / count) if count else 0
        return (*(extra[row * width : (row + 1) * width] for row in range(count)), *usual.split())

    @property
    def keys(self) -> Keys:
        """What the page needs to take and show this alphabet's letters."""
        unusual = [
            *"Iİøłđħ",
            *map(chr, FINAL_FORMS),
            *_LIGATURES,
            *_LOOK_ALIKES,
            *dict(self.language.typed),
        ]
        typed = {key: self.spell(key) for key in unusual if self.spell(key) != key.lower()}
        tiles = "".join(self.keyboard)
        return Keys(
            self.code,
            self.keyboard,
            {key: word for key, word in typed.items() if set(word) <= set(tiles)},
            {tile: self.show(tile) for tile in tiles if self.show(tile) != capitals(tile)},
        )

    @cached_property
    def _kept(self) -> frozenset[str]:
        return frozenset((*self, *self.language.letters, *map(chr, FINAL_FORMS)))

    def _lower(self, text: str) -> str:
        if self.language.has_dotless_i:
            text = unicodedata.normalize("NFC", text).replace("I", "ı").replace("Î", "î")
        text = normalize(text)
        for typed, tiles in self.language.typed:
            text = text.replace(typed, tiles)
        return text

    def _folded(self, letter: str) -> str:
        if self.code and letter in _LIGATURES:
            return _LIGATURES[letter]
        if _LOOK_ALIKES.get(letter) in self._kept:
            return _LOOK_ALIKES[letter]
        return without_accents(letter)

    def _nearest_layout(self) -> str:
        layouts = (LANGUAGES[code].rows for code in ("en", "ru", "el", "he", "ar"))
        for rows in layouts:
            if sum(letter in rows for letter in self) >= _FEWEST_KEYS_OF_A_LAYOUT:
                return rows
        return ""


@lru_cache(maxsize=4096)
def without_accents(word: Word) -> Word:
    """`crème` as `creme`, whatever the language."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", bare).translate(_STROKES)
