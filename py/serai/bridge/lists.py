"""Reading the player's own word lists, for the page to keep."""

from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from serai.alphabets import LANGUAGES, Alphabet, Keys
from serai.bridge import route
from serai.bridge.session import Session
from serai.errors import InputError
from serai.words import Skipped, WordList
from serai.words.forms import Question, QuestionError
from serai.words.reading import MAX_WORDS, MixedLengthsError, read_list
from serai.words.sources import in_one_alphabet

SKIPS_SHOWN = 200

Part = Literal["answers", "guesses"]


@dataclass(frozen=True)
class ListFiles:
    """The possible answers and, if there are any, more allowed guesses."""

    answers: bytes
    guesses: bytes | None = None
    length: int | None = None
    fold_accents: bool = False
    alphabet: str | None = None
    choices: dict[str, str] = field(default_factory=dict)
    """The player's answers to the reader's questions, by part and option: `answers column`."""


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
    keys: Keys
    notes: tuple[str, ...]


@dataclass(frozen=True)
class ListReading:
    """The list, or what to `ask` the player first about one `part` of it."""

    words: CleanList | None
    lengths: dict[int, int]
    ask: Question | None = None
    part: Part = "answers"


@dataclass(frozen=True)
class Nothing:
    pass


@dataclass(frozen=True)
class StoredWords:
    words: str


@route
def keys(session: Session, request: StoredWords) -> Keys:
    """The keys of a list that was stored without them."""
    return Alphabet.found_in(request.words.split()).keys


@route
def languages(session: Session, request: Nothing) -> dict[str, str]:
    """The name of each alphabet, by its code."""
    return {each.code: each.name for each in sorted(LANGUAGES.values(), key=lambda each: each.name)}


@route
def read(session: Session, request: ListFiles) -> ListReading:
    part: Part = "answers"
    read_answers = partial(_read, request, part, request.answers, request.length)
    try:
        answers = read_answers(request.alphabet)
        if request.guesses is None:
            return ListReading(_clean({"answers": answers}), {})
        part = "guesses"
        guesses = _read(request, part, request.guesses, len(answers.words[0]), request.alphabet)
    except QuestionError as error:
        lengths = error.counts if isinstance(error, MixedLengthsError) else {}
        return ListReading(None, lengths, error.question, part)
    answers = in_one_alphabet(read_answers, guesses, answers)
    return ListReading(_clean({"answers": answers, "guesses": guesses}), {})


def _read(
    request: ListFiles, part: Part, data: bytes, length: int | None, alphabet: str | None
) -> WordList:
    def chosen(option: str) -> str | None:
        return request.choices.get(f"{part} {option}")

    try:
        return read_list(
            data,
            length=length or int(chosen("length") or 0) or None,
            fold_accents=request.fold_accents,
            alphabet=alphabet,
            list_name=chosen("list"),
            column=chosen("column"),
        )
    except InputError as error:
        error.args = (f"In the {part}: {error}",)
        raise


def _clean(parts: dict[Part, WordList]) -> CleanList:
    answers = parts["answers"]
    guesses = dict.fromkeys(word for words in parts.values() for word in words)
    if len(guesses) > MAX_WORDS:
        raise InputError(f"Together the lists are over {MAX_WORDS:,} words. Use shorter ones.")
    alphabet = (answers.alphabet or Alphabet()).of_words(guesses)
    return CleanList(
        length=len(answers.words[0]),
        alphabet=str(alphabet),
        guesses=" ".join(guesses),
        answers=" ".join(answers) if len(answers) < len(guesses) else "",
        weights=answers.weights,
        skipped=tuple(
            SkippedLines(part, len(words.skipped), words.skipped[:SKIPS_SHOWN])
            for part, words in parts.items()
            if words.skipped
        ),
        keys=alphabet.keys,
        notes=tuple(
            note if part == "answers" else f"In the guesses: {note}"
            for part, words in parts.items()
            for note in words.notes
            if part == "answers" or note not in answers.notes
        ),
    )
