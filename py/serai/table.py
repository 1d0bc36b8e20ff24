"""The pattern table: the clue of every guess against every answer, without storing them all.

Each distinct letter of a guess is coloured independently of the others, from two masks: where
the letter stands in the guess, and where in the answer. With clues as base-3 numbers, a clue is
the sum of its letters' shares. So the table keeps one row of shares for each (letter, guess mask)
that occurs, 365 rows for the NYT's list, and a block of the dense table is a sum of row gathers.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from serai.clues import Word

Ids = NDArray[np.intp]
"""Words, by their places in a sorted list."""
Codes = NDArray[np.unsignedinteger[Any]]
"""Clues, as `serai.clues.encode` numbers them."""
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Cells = NDArray[Any]
"""`cells[guess, cell]`: each cell's weight, or its size. Unused places hold zero."""

BLOCK_CLUES = 1 << 17
"""Clues in one block: few enough for the processor's cache, once counting has widened them."""
MAX_ROW_BYTES = 32 << 20
"""Rows that would take more than this are made as each block needs them."""
MASK_BITS = 11
"""The longest word. With a code point's 21 bits, a letter and its places fill 32."""
_MASK = (1 << MASK_BITS) - 1
PLACE_BITS = np.uint16(1) << np.arange(MASK_BITS, dtype=np.uint16)


class PatternTable:
    """The clues among a list of words of one length. `saved` is an earlier `to_bytes()`."""

    def __init__(self, words: Sequence[Word], saved: bytes | None = None) -> None:
        self.length = len(words[0])
        self.clue_count: int = 3**self.length
        self.dtype = np.min_scalar_type(self.clue_count - 1)
        self.letters = spell(words)
        self._mask_shares: dict[int, Codes] = {}
        self._keys, rows_of = np.unique(_row_keys(self.letters), return_inverse=True)
        self._rows_of = rows_of.reshape(self.letters.shape).T.copy()
        self._saved = saved
        if saved is not None and len(saved) != self._bytes(len(words)):
            raise ValueError("The saved pattern table was made for another word list.")

    def to_bytes(self) -> bytes:
        """The table's rows, one share for each word as an answer."""
        return self._rows.tobytes()

    def row(self, guess: Word, answers: Ids) -> Codes:
        """The clues of one guess, which need not be in the list."""
        spelled = self.letters.take(answers, axis=0).T.copy()
        codes = np.zeros(len(answers), self.dtype)
        for letter in set(guess):
            guess_mask = sum(1 << place for place, own in enumerate(guess) if own == letter)
            codes += self._shares_of(guess_mask).take(_mask(spelled == ord(letter)))
        return codes

    def block(self, guesses: Ids, answers: Ids) -> Codes:
        """The clues `codes[guess, answer]`."""
        codes = np.empty((len(guesses), len(answers)), self.dtype)
        for part, piece in self.blocks(guesses, answers):
            codes[part] = piece
        return codes

    def pairs(self, guesses: Ids, answers: Ids) -> Codes:
        """The clue of each guess against the answer at the same place."""
        played, hidden = (self.letters.take(words, axis=0).T.copy() for words in (guesses, answers))
        green = played == hidden
        played[green], hidden[green] = 0, 1  # Neither is a letter.
        spare = (played[:, None] == hidden).sum(axis=1, dtype=np.uint8)
        is_earlier = np.tri(self.length, k=-1, dtype=np.bool_)[:, :, None]
        taken = ((played[:, None] == played) & is_earlier).sum(axis=1, dtype=np.uint8)
        colours = 2 * green.view(np.uint8) + (spare > taken)
        digits = 3 ** np.arange(self.length, dtype=self.dtype)[::-1, None]
        codes: Codes = (colours * digits).sum(axis=0, dtype=self.dtype)
        return codes

    def counting_step(self, answers: int) -> int:
        """How many guesses to take at a time where each needs a bin for every possible clue."""
        return max(1, BLOCK_CLUES // max(answers, min(self.clue_count // 4, 4096)))

    def blocks(
        self, guesses: Ids, answers: Ids, step: int | None = None
    ) -> Iterator[tuple[slice, Codes]]:
        """The same clues, `step` guesses at a time, each piece with its slice of `guesses`."""
        step = step or max(1, BLOCK_CLUES // max(1, len(answers)))
        rows = None
        if self._keeps_rows:
            rows, terms = _packed(self.shares(answers)), self.terms(guesses)
        else:
            needed, terms = self._needed(self.terms(guesses))
            if len(needed) * len(answers) * self.dtype.itemsize <= MAX_ROW_BYTES:
                rows = _packed(self._make_rows(needed, answers))
        for start in range(0, len(guesses), step):
            part = slice(start, start + step)
            if rows is None:
                own, places = self._needed(terms[:, part])
                sums = _summed(_packed(self._make_rows(needed[own], answers)), places)
            else:
                sums = _summed(rows, terms[:, part])
            yield part, sums.view(self.dtype)[:, : len(answers)]

    def shares(self, answers: Ids) -> Codes:
        """The table's rows for some answers: `shares[row, answer]`."""
        if self._keeps_rows:
            return self._by_answer.take(answers, axis=0).T
        return self._make_rows(np.arange(len(self._keys)), answers)

    def terms(self, guesses: Ids) -> Ids:
        """The rows that add up to the clues of some guesses: `terms[place, guess]`."""
        return self._rows_of.take(guesses, axis=1)

    @cached_property
    def alphabet(self) -> NDArray[np.uint32]:
        """The code points that occur, in order."""
        return np.flatnonzero(np.bincount(self.letters.ravel())).astype(np.uint32)

    @cached_property
    def tiles(self) -> Ids:
        """`tiles[place, word]`: a flat index into `[is a repeated letter, place, letter]`."""
        places = np.arange(self.length)[:, None] + self.length * (self._keys[self._rows_of] == 0)
        tiles: Ids = places * len(self.alphabet) + np.searchsorted(self.alphabet, self.letters.T)
        return np.ascontiguousarray(tiles)

    @property
    def _keeps_rows(self) -> bool:
        return self._bytes(len(self.letters)) <= MAX_ROW_BYTES

    def _bytes(self, answers: int) -> int:
        return len(self._keys) * answers * self.dtype.itemsize

    @cached_property
    def _rows(self) -> Codes:
        if self._saved is not None:
            return np.frombuffer(self._saved, self.dtype).reshape(len(self._keys), -1)
        return self._make_rows(np.arange(len(self._keys)), np.arange(len(self.letters)))

    @cached_property
    def _by_answer(self) -> Codes:
        """The rows as `[answer, row]`, so that a few answers' shares lie together in memory."""
        return self._rows.T.copy()

    def _needed(self, terms: Ids) -> tuple[Ids, Ids]:
        """The rows that some terms name, and the terms as places among those."""
        is_needed = np.zeros(len(self._keys), np.bool_)
        is_needed[terms] = True
        needed, places = np.flatnonzero(is_needed), np.empty(len(self._keys), np.intp)
        places[needed] = np.arange(len(needed))
        return needed, places.take(terms)

    def _make_rows(self, numbers: Ids, answers: Ids) -> Codes:
        shares, starts, letters = self._look_up
        # An answer's own rows say where each of its letters stands.
        own, masks = self.terms(answers), np.zeros((letters[-1] + 1, len(answers)), np.uint16)
        masks[letters.take(own), np.arange(len(answers))] = self._keys.take(own) & _MASK
        rows = np.empty((len(numbers), len(answers)), self.dtype)
        step = max(1, BLOCK_CLUES // max(1, len(answers)))
        for start in range(0, len(numbers), step):
            some = numbers[start : start + step]
            rows[start : start + step] = shares.take(starts[some, None] + masks[letters[some]])
        return rows

    @cached_property
    def _look_up(self) -> tuple[Codes, Ids, Ids]:
        """The shares of every pair of masks, where each row's start, and each row's letter."""
        masks, places = np.unique(self._keys & _MASK, return_inverse=True)
        _, letters = np.unique(self._keys >> MASK_BITS, return_inverse=True)
        shares = np.concatenate([self._shares_of(mask) for mask in masks.tolist()])
        return shares, places << self.length, letters

    def _shares_of(self, guess_mask: int) -> Codes:
        if guess_mask not in self._mask_shares:
            self._mask_shares[guess_mask] = _shares(self.length, guess_mask).astype(self.dtype)
        return self._mask_shares[guess_mask]


def weigh_cells(codes: Codes, clue_count: int, weights: Floats | None = None) -> Cells:
    """The cells of a block of clues: their sizes, or their weights if the words have any."""
    guesses, words = codes.shape
    bins = codes + np.arange(0, guesses * clue_count, clue_count)[:, None]
    width = clue_count
    if 8 * words < clue_count:
        # Most clues don't occur in a small set, so file each cell under one of its words instead.
        member = np.empty(guesses * clue_count, np.uint16)
        member[bins] = np.arange(words, dtype=np.uint16)
        bins = member[bins] + np.arange(0, guesses * words, words)[:, None]
        width = words
    spread = None if weights is None else np.tile(weights, guesses)
    return np.bincount(bins.ravel(), spread, guesses * width).reshape(guesses, width)


def spell(words: Sequence[Word]) -> NDArray[np.uint32]:
    """The code points `letters[word, place]`."""
    return np.frombuffer("".join(words).encode("utf-32-le"), np.uint32).reshape(len(words), -1)


def _mask(stands_at: Flags) -> NDArray[np.uint16]:
    """One bit for each place, from flags `[place, word]`."""
    bits = PLACE_BITS[: len(stands_at), None]
    mask: NDArray[np.uint16] = np.add.reduce(stands_at * bits, dtype=np.uint16)
    return mask


def _row_keys(letters: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """A letter and its guess mask where it first stands; 0, a row of zeros, at repeats."""
    keys = np.empty_like(letters)
    places = letters.T.copy()
    for place, letter in enumerate(places):
        mask = _mask(places == letter)
        is_first = mask & ((1 << place) - 1) == 0
        keys[:, place] = np.where(is_first, letter << MASK_BITS | mask, 0)
    return keys


def _shares(length: int, guess: int) -> NDArray[np.int32]:
    """What a letter with this guess mask adds to a clue, for each answer mask."""
    answer = np.arange(1 << length)
    spare = np.bitwise_count(answer & ~guess)
    shares = np.zeros(spare.shape, np.int32)
    for place in (place for place in range(length) if guess >> place & 1):
        green = (guess & answer) >> place & 1
        yellow = ((guess & ~answer) >> place & 1) * (spare > 0)
        spare = spare - yellow
        shares += (2 * green + yellow) * 3 ** (length - 1 - place)
    return shares


def _packed(rows: Codes) -> NDArray[np.uint64]:
    """Rows as 64-bit words. Sums never carry, so one addition serves up to eight clues."""
    lanes = 8 // rows.itemsize
    padded = np.zeros((len(rows), -(-rows.shape[1] // lanes) * lanes), rows.dtype)
    padded[:, : rows.shape[1]] = rows
    return padded.view(np.uint64)


def _summed(rows: NDArray[np.uint64], terms: Ids) -> NDArray[np.uint64]:
    """For each guess, the sum of the rows `terms[:, guess]`."""
    sums: NDArray[np.uint64] = rows.take(terms[0], axis=0)
    for term in terms[1:]:
        sums += rows.take(term, axis=0)
    return sums
