"""Reading the player's own word lists, for the page to keep."""

from dataclasses import dataclass
from typing import Literal

from serai.alphabets import Alphabet, Keys
from serai.bridge import route
from serai.bridge.session import Session
from serai.errors import InputError
from serai.words import MAX_WORDS, MixedLengthsError, Skipped, WordList, read_list

SKIPS_SHOWN = 200

Part = Literal["answers", "guesses"]


@dataclass(frozen=True)
class ListFiles:
    """The possible answers and, if there are any, more allowed guesses."""

    answers: bytes
    guesses: bytes | None = None
    length: int | None = None
    fold_accents: bool = False


@dataclass(frozen=True)
class SkippedLines:
    part: Part
    count: int
    first: tuple[Skipped, ...]


@dataclass(frozen=True)
class CleanList:
    """A list as the page stores it: words between spaces, and no answers if all guesses are."""

    length: int
    alphabet: str
    guesses: str
    answers: str
    weights: tuple[float, ...] | None
    skipped: tuple[SkippedLines, ...]


@dataclass(frozen=True)
class ListReading:
    """The list, or the lengths that the player must choose among first."""

    words: CleanList | None
    lengths: dict[int, int]


@dataclass(frozen=True)
class StoredWords:
    words: str


@route
def keys(session: Session, request: StoredWords) -> Keys:
    """The keys of a list that was stored without them."""
    return Alphabet.found_in(request.words.split()).keys


@route
def read(session: Session, request: ListFiles) -> ListReading:
    try:
        answers = _read("answers", request.answers, request.length, request.fold_accents)
    except MixedLengthsError as error:
        return ListReading(None, error.counts)
    length = len(answers.words[0])
    parts: dict[Part, WordList] = {"answers": answers}
    if request.guesses is not None:
        parts["guesses"] = _read("guesses", request.guesses, length, request.fold_accents)
    guesses = dict.fromkeys(word for part in parts.values() for word in part)
    if len(guesses) > MAX_WORDS:
        raise InputError(f"Together the lists are over {MAX_WORDS:,} words. Use shorter ones.")
    clean = CleanList(
        length=length,
        alphabet="".join(sorted(set("".join(guesses)))),
        guesses=" ".join(guesses),
        answers=" ".join(answers) if len(answers) < len(guesses) else "",
        weights=answers.weights,
        skipped=tuple(
            SkippedLines(name, len(part.skipped), part.skipped[:SKIPS_SHOWN])
            for name, part in parts.items()
            if part.skipped
        ),
    )
    return ListReading(clean, {})


def _read(part: Part, data: bytes, length: int | None, fold_accents: bool) -> WordList:
    try:
        return read_list(data, length=length, fold_accents=fold_accents)
    except InputError as error:
        error.args = (f"In the {part}: {error}",)
        raise
