"""A list of words of one length, with optional weights."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from serai.alphabets import Alphabet
from serai.clues import Word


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
