"""Alphabets: how typed text becomes tiles, and how tiles are shown."""

from serai.alphabets.alphabet import Alphabet, Keys, without_accents
from serai.alphabets.languages import LANGUAGES, Language

__all__ = ["LANGUAGES", "Alphabet", "Keys", "Language", "without_accents"]
