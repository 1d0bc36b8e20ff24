"""Language packs: a dictionary's words of one length, weighted by how often people use them.

`python build.py data packs` makes the files, and data/packs/README.md describes them.
"""

from collections.abc import Iterable
from typing import NamedTuple

from serai.alphabets import Alphabet
from serai.clues import Word
from serai.errors import InputError, SeraiError
from serai.resources import data_path


class MissingPackError(SeraiError):
    """A pack's file is not there. On the page, that makes the worker download it."""

    def __init__(self, file: str) -> None:
        super().__init__(file)
        self.file = file

    def __str__(self) -> str:
        return f"{self.file} is missing. Install Serai again."


class Pack(NamedTuple):
    weights: dict[Word, float]
    """Every allowed guess. Those that are too rare to be the answer weigh 0."""
    familiar: tuple[Word, ...]

    def adding(self, typed: Iterable[str], alphabet: Alphabet) -> "Pack":
        """The pack with more words, each familiar and as likely as the likeliest."""
        words, length = [alphabet.spell(text) for text in typed], len(self.familiar[0])
        for word in words:
            if len(word) != length or not set(word) <= set(alphabet):
                raise InputError(
                    f"{alphabet.show(word)!r} can't be added. "
                    f"Give a word of {length} {alphabet.language.name} letters."
                )
        likeliest = dict.fromkeys(words, max(self.weights.values()))
        return Pack(self.weights | likeliest, (*self.familiar, *words))


def load_pack(name: str) -> Pack:
    path = data_path(f"packs/{name}.tsv")
    if not path.exists():
        raise MissingPackError(str(path))
    _credits, _, table = path.read_text(encoding="utf-8").partition("\n\n")
    fields = table.split()
    words, weights, marks = fields[::3], fields[1::3], fields[2::3]
    familiar = (word for word, mark in zip(words, marks, strict=True) if mark == "1")
    return Pack(dict(zip(words, map(float, weights), strict=True)), tuple(familiar))
