"""A list of words of one length, with optional weights."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from serai.alphabets import Alphabet
from serai.clues import Word
from serai.errors import InputError
from serai.resources import data_path


@dataclass(frozen=True)
class Skipped:
    """Something in a file that was not taken as a word. Lines count from 1."""

    line: int
    text: str
    reason: str


@dataclass(frozen=True, repr=False)
class WordList:
    """Distinct words in the order of their file. Without weights they are equally likely."""

    words: tuple[Word, ...]
    weights: tuple[float, ...] | None = None
    skipped: tuple[Skipped, ...] = ()
    alphabet: Alphabet | None = field(default=None, compare=False)
    """The alphabet that the words were read in."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What the reader decided, wherever the file was not a plain list."""

    def __iter__(self) -> Iterator[Word]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<WordList of {len(self):,} {'weighted ' if self.weights else ''}words>"


BUILTIN_LISTS = ("original-answers", "original-guesses", "nyt-guesses", "common")


def builtin(name: str) -> WordList:
    """One of the lists that ship with the package."""
    if name not in BUILTIN_LISTS:
        raise InputError(
            f"No built-in list is called {name!r}. Use one of {', '.join(BUILTIN_LISTS)}."
        )
    return WordList(tuple(data_path(f"lists/{name}.txt").read_text(encoding="utf-8").split()))
