"""Read a word list as people save or paste one."""

import math
import re
import unicodedata
from collections import Counter

from serai.alphabets import Alphabet
from serai.clues import LENGTHS, Word, is_word
from serai.errors import InputError
from serai.words.entries import Entry, find_entries
from serai.words.rows import split_rows
from serai.words.text import decode_text
from serai.words.weights import read_weights
from serai.words.wordlist import Skipped, WordList

MAX_WORDS = 200_000
MAX_LINES = 1_000_000

_SPAN = f"{LENGTHS[0]} to {LENGTHS[-1]}"
_USUAL_LENGTHS = range(4, 9)


class MixedLengthsError(InputError):
    """The list could make several games. `counts` has the number of words of each length."""

    def __init__(self, counts: dict[int, int]) -> None:
        self.counts = dict(sorted(counts.items()))
        found = ", ".join(f"{count:,} of {size} letters" for size, count in self.counts.items())
        super().__init__(
            f"The words have mixed lengths: {found}. Say which you mean, "
            f"as in --length {max(self.counts, key=self.counts.__getitem__)}."
        )


def read_list(
    data: bytes | str,
    *,
    length: int | None = None,
    fold_accents: bool = False,
    alphabet: str | None = None,
) -> WordList:
    """The words of a file's contents. What was left out is in the result's `skipped`."""
    if length is not None and length not in LENGTHS:
        raise InputError(f"Words can have {_SPAN} letters, not {length}.")
    text = unicodedata.normalize("NFC", decode_text(data))
    _refuse_huge(text, length)
    entries, skipped = find_entries(split_rows(text))
    typed = [entry.word for entry in entries]
    letters = (
        Alphabet.named(alphabet)
        if alphabet
        else Alphabet.found_in(typed, fold_accents=fold_accents)
    )
    as_written = Alphabet.named(letters).of_words(typed)
    entries = [entry._replace(word=as_written.write(entry.word)) for entry in entries]
    spelling = {entry.word: letters.write(entry.word) for entry in entries}
    length = length or _only_length(set(spelling.values()))
    entries, unusable = _sift(entries, spelling, length)
    skipped += unusable
    weights = read_weights(entries)
    if weights and entries[-1].word == "total" and _sums_the_rest(weights):
        skipped.append(Skipped(entries.pop().line, "total", "the sum of the weights"))
    totals = _merged([spelling[entry.word] for entry in entries], weights)
    _check_count(len(totals))
    in_order = tuple(sorted(skipped, key=lambda item: item.line))
    return WordList(tuple(totals), tuple(totals.values()) if weights else None, in_order, letters)


def _refuse_huge(text: str, length: int | None) -> None:
    """A rough count, before any slow work. Its margin allows for titles and comments."""
    if text.count("\n") > MAX_LINES:
        raise InputError(f"The list has over {MAX_LINES:,} lines. Use a shorter one.")
    size = length or f"{LENGTHS[0]},{LENGTHS[-1]}"
    words = re.findall(rf"\b[^\W\d_]{{{size}}}\b", text)
    _check_count(max(len(set(words)) - 1_000, len(words) // 5))


def _check_count(words: int) -> None:
    if words > MAX_WORDS:
        raise InputError(f"The list is over the limit of {MAX_WORDS:,} words. Use a shorter one.")


def _only_length(words: set[Word]) -> int:
    counts = Counter(len(word) for word in words if len(word) in LENGTHS and is_word(word))
    if not counts:
        raise InputError(f"The list has no words of {_SPAN} letters. Put one word on each line.")
    usual = [size for size in counts if size in _USUAL_LENGTHS]
    if len(usual) == 1 and 2 * counts[usual[0]] > counts.total():
        return usual[0]
    if len(counts) > 1:
        raise MixedLengthsError(counts)
    return next(iter(counts))


def _sift(
    entries: list[Entry], spelling: dict[Word, Word], length: int
) -> tuple[list[Entry], list[Skipped]]:
    """The first entry of each word of this length, and why each of the others is left out."""
    kept: dict[Word, Entry] = {}
    skipped = []
    for entry in entries:
        fault = "a repeat" if entry.word in kept else _fault(spelling[entry.word], length)
        if fault:
            skipped.append(Skipped(entry.line, entry.word[:80], fault))
        else:
            kept[entry.word] = entry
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
