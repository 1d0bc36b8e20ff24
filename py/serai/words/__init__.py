"""Word lists: the built-in ones, and users' own."""

from serai.alphabets import without_accents
from serai.words.forms import Question, QuestionError
from serai.words.reading import MAX_WORDS, MixedLengthsError, read_list
from serai.words.sources import BUILTIN_LISTS, builtin, in_one_alphabet, load_list
from serai.words.wordlist import Skipped, WordList

__all__ = [
    "BUILTIN_LISTS",
    "MAX_WORDS",
    "MixedLengthsError",
    "Question",
    "QuestionError",
    "Skipped",
    "WordList",
    "builtin",
    "in_one_alphabet",
    "load_list",
    "read_list",
    "without_accents",
]
