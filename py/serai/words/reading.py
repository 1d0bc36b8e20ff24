"""Read a word list as people save or paste one."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection

from serai.alphabets import Alphabet
from serai.clues import FINAL_FORMS, LENGTHS, Word, is_word
from serai.errors import InputError
from serai.words.entries import Entry, find_entries
from serai.words.forms import Choice, QuestionError, find_sheet
from serai.words.text import decode
from serai.words.weights import read_weights
from serai.words.wordlist import Skipped, WordList

MAX_WORDS = 200_000
MAX_LINES = 1_000_000

_SPAN = f"{LENGTHS[0]} to {LENGTHS[-1]}"
_USUAL_LENGTHS = range(4, 9)
_EQUATION = re.compile(r"\d[-+*/\d()²³]{1,12}=-?\d")
_CHUNK = 500_000  # characters


class MixedLengthsError(QuestionError):
    """The list could make several games. `counts` has the number of words of each length."""

    def __init__(self, counts: dict[int, int]) -> None:
        self.counts = dict(sorted(counts.items()))
        found = ", ".join(f"{count:,} of {size} letters" for size, count in self.counts.items())
        super().__init__(
            "length",
            "The words have mixed lengths. Which do you mean?",
            (
                Choice(str(size), f"{size} letters ({count:,} word{'s' * (count != 1)})")
                for size, count in self.counts.items()
            ),
            f"The words have mixed lengths: {found}. Say which you mean, "
            f"as in --length {max(self.counts, key=self.counts.__getitem__)}.",
        )


def read_list(
    data: bytes | str,
    *,
    length: int | None = None,
    fold_accents: bool = False,
    alphabet: str | None = None,
    list_name: str | None = None,
    column: str | None = None,
    encoding: str | None = None,
) -> WordList:
    """The words of a file's contents. The result's `notes` and `skipped` say how it was read.

    A file that can be read in several ways raises a `QuestionError`, which `length`, `list_name`
    or `column` answers.
    """
    if length is not None and length not in LENGTHS:
        raise InputError(f"Words can have {_SPAN} letters, not {length}.")
    letters = None if alphabet is None else Alphabet.named(alphabet)
    text, notes = decode(data, encoding)
    text = unicodedata.normalize("NFC", text)
    _refuse_huge(text, length)
    _refuse_equations(text)
    sheet, sheet_notes = find_sheet(text, list_name)
    entries = find_entries(sheet, column)
    notes += sheet_notes + entries.notes

    typed = dict.fromkeys(entry.word for entry in entries.found)
    if letters is None:
        letters = Alphabet.found_in(typed, fold_accents=fold_accents)
        notes += _language_note(letters)
    spelling = letters.write_all(typed)
    length = length or _only_length(set(spelling.values()))
    kept, unusable = _sift(entries.found, spelling, letters.of_words(typed), length)
    skipped = entries.skipped + unusable

    weights = read_weights(kept)
    if weights and spelling[kept[-1].word] == "total" and _sums_the_rest(weights):
        skipped.append(Skipped(kept.pop().line, "total", "the sum of the weights"))
    totals = _merged([spelling[entry.word] for entry in kept], weights)
    _check_count(len(totals))
    if _has_signs(totals):
        notes.append("Each vowel sign or other mark takes a tile of its own.")
    return WordList(
        tuple(totals),
        tuple(totals.values()) if weights else None,
        tuple(sorted(skipped, key=lambda item: item.line)),
        letters,
        tuple(notes),
    )


def _refuse_huge(text: str, length: int | None) -> None:
    """A rough count, before any slow work. Its margin allows for titles and comments."""
    if text.count("\n") > MAX_LINES:
        raise InputError(f"The list has over {MAX_LINES:,} lines. Use a shorter one.")
    if len(text) < LENGTHS[0] * MAX_WORDS:
        return
    size = length or f"{LENGTHS[0]},{LENGTHS[-1]}"
    pattern = re.compile(rf"\b[^\W\d_]{{{size}}}\b")
    distinct: dict[int, set[str]] = defaultdict(set)
    counts: Counter[int] = Counter()
    for start in range(0, len(text), _CHUNK):
        words = pattern.findall(text, start, start + _CHUNK)
        counts.update(map(len, words))
        for word in set(words):
            distinct[len(word)].add(word)
        for found, count in counts.items():
            _check_count(max(len(distinct[found]) - 1_000, count // 5))


def _check_count(words: int) -> None:
    if words > MAX_WORDS:
        raise InputError(f"The list is over the limit of {MAX_WORDS:,} words. Use a shorter one.")


def _refuse_equations(text: str) -> None:
    top = text[:2_000]
    if len(_EQUATION.findall(top)) > len(re.findall(r"[^\W\d]{3,}", top)):
        raise InputError(
            "These are equations. A list of your own holds words. For Nerdle, choose that game."
        )


def _language_note(alphabet: Alphabet) -> list[str]:
    return [f"The words are spelled as in {alphabet.language.name}."] if alphabet.code else []


def _has_signs(words: Collection[Word]) -> bool:
    """Whether most words have marks that no letter absorbs, as in the scripts of India."""
    return 2 * sum(is_word(word) and not word.isalpha() for word in words) > len(words)


def _only_length(words: set[Word]) -> int:
    counts = Counter(len(word) for word in words if len(word) in LENGTHS and is_word(word))
    if not counts:
        raise InputError(f"The list has no words of {_SPAN} letters. Put one word on each line.")
    if len(counts) > 1 and _has_signs(words):
        raise InputError(
            "In this script a letter and its signs make one tile, and such tiles are not "
            "supported. With --length, each sign takes a tile of its own."
        )
    usual = [size for size in counts if size in _USUAL_LENGTHS]
    if len(usual) == 1 and 2 * counts[usual[0]] > counts.total():
        return usual[0]  # a stray `the` makes no second game
    if len(counts) > 1:
        raise MixedLengthsError(counts)
    return next(iter(counts))


def _sift(
    entries: list[Entry], spelling: dict[str, Word], unfolded: Alphabet, length: int
) -> tuple[list[Entry], list[Skipped]]:
    """The first entry of each word of this length, and why each of the others is left out."""
    kept: dict[Word, Entry] = {}
    skipped = []
    accented = unfolded.write_all([word for word in spelling if not word.isascii()])
    for entry in entries:
        word = spelling[entry.word]
        written = word if entry.word.isascii() else accented[entry.word].translate(FINAL_FORMS)
        if fault := "a repeat" if written in kept else _fault(word, length):
            skipped.append(Skipped(entry.line, word[:80], fault))
        else:
            kept[written] = entry
    if not kept:
        raise InputError(f"The list has no words of {length} letters. Choose another length.")
    return list(kept.values()), skipped


def _fault(word: Word, length: int) -> str | None:
    if not is_word(word):
        return "not all letters"
    return None if len(word) == length else f"not {length} letters"


def _sums_the_rest(weights: list[float]) -> bool:
    return len(weights) > 2 and math.isclose(weights[-1], sum(weights[:-1]), rel_tol=1e-4)


def _merged(words: list[Word], weights: list[float] | None) -> dict[Word, float]:
    """Words that folding made alike become one, with their weights added."""
    totals = dict.fromkeys(words, 0.0)
    for word, weight in zip(words, weights or (), strict=False):
        totals[word] += weight
    return totals
