"""Word lists: the built-in ones here, and users' own in `reading` and `sources`."""

from serai.words.wordlist import BUILTIN_LISTS, Skipped, WordList, builtin

__all__ = ["BUILTIN_LISTS", "Skipped", "WordList", "builtin"]
