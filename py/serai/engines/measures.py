"""Measuring guesses by their cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from serai.clues import Word
from serai.core import Position, Suggestion
from serai.table import Cells, Codes, Floats, Ids, weigh_cells
from serai.work import Progress, Work


def clue_blocks(position: Position, guesses: Ids) -> Iterator[tuple[slice, Codes]]:
    """The clues of guesses against the candidates, in blocks of a size that suits counting."""
    table, candidates = position.game.table, position.candidate_ids
    return table.blocks(guesses, candidates, table.counting_step(len(candidates)))


def unequal_weights(position: Position) -> Floats | None:
    """The candidates' weights, or None where counting words gives the same result."""
    return None if position.equal_weights else position.weights


def entropy_of(cells: Cells) -> Floats:
    """The information in each guess's clue, in bits."""
    total, flat = cells[0].sum(), cells.ravel()
    # Most places are unused, and WebAssembly skips them far quicker than it looks them up.
    used = np.flatnonzero(flat > 0)
    if cells.dtype.kind == "i" and total < len(used):
        terms = _information(np.arange(total + 1) / total)[flat[used]]
    else:
        terms = _information(flat[used] / total)
    row_starts = np.searchsorted(used, np.arange(0, cells.size, cells.shape[1]))
    bits: Floats = np.add.reduceat(terms, row_starts)
    return np.maximum(bits, 0.0) + 0.0


def _information(chances: Floats) -> Floats:
    return -chances * np.log2(chances, out=np.zeros(chances.shape), where=chances > 0)


@dataclass(frozen=True)
class Measures:
    """The measures of many guesses, as parallel arrays."""

    ids: Ids
    entropy: Floats
    largest_cell: Ids
    cells: Ids


def measure_all(position: Position, guesses: Ids | None = None) -> Work[Measures]:
    """Measure guesses, by default every legal one."""
    ids = position.guess_ids if guesses is None else guesses
    found = Measures(ids, np.empty(len(ids)), np.empty_like(ids), np.empty_like(ids))
    for part, codes in clue_blocks(position, ids):
        found.entropy[part], found.largest_cell[part], found.cells[part] = _measure(position, codes)
        yield Progress("Measuring guesses", part.start, len(ids))
    return found


def describe(position: Position, word: Word) -> Suggestion:
    """Measure one guess, which need not be in the list."""
    word = position.game.word(word)
    codes = position.game.table.row(word, position.candidate_ids)
    return _suggestions(position, [word], codes[None])[0]


def describe_all(position: Position, guesses: Ids) -> list[Suggestion]:
    """Measure a few guesses from the list."""
    words = [position.game.words[guess] for guess in guesses.tolist()]
    return [
        suggestion
        for part, codes in clue_blocks(position, guesses)
        for suggestion in _suggestions(position, words[part], codes)
    ]


def _suggestions(position: Position, words: Sequence[Word], codes: Codes) -> list[Suggestion]:
    can_win = codes.max(axis=1) == position.game.table.clue_count - 1
    columns = (column.tolist() for column in (can_win, *_measure(position, codes)))
    return [Suggestion(*fields) for fields in zip(words, *columns, strict=True)]


def _measure(position: Position, codes: Codes) -> tuple[Floats, Ids, Ids]:
    clue_count, weights = position.game.table.clue_count, unequal_weights(position)
    sizes = weigh_cells(codes, clue_count)
    cells = sizes if weights is None else weigh_cells(codes, clue_count, weights)
    return entropy_of(cells), sizes.max(axis=1), (sizes > 0).sum(axis=1)
