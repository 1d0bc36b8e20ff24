"""Measuring guesses by their cells."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from serai.clues import Word
from serai.core import Position, State, Suggestion
from serai.table import Cells, Codes, Floats, Ids
from serai.work import Progress, Work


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
    for part, codes in position.clue_blocks(ids):
        found.entropy[part], found.largest_cell[part], found.cells[part] = _measure(position, codes)
        yield Progress("Measuring guesses", part.start, len(ids))
    return found


def describe(state: State | Position, word: Word) -> Suggestion:
    """Measure one guess, which need not be in the list, on every unsolved board."""
    word = state.game.word(word)
    if isinstance(state, Position):
        return _suggestions(state, [word], state.clues_of(word)[None])[0]
    return _summed(state, [describe(board, word) for board in state.unsolved])


def _summed(state: State, parts: Sequence[Suggestion]) -> Suggestion:
    word = parts[0].word
    return Suggestion(
        word,
        is_candidate=any(part.is_candidate for part in parts),
        entropy=sum(part.entropy for part in parts),
        largest_cell=max(part.largest_cell for part in parts),
        cells=sum(part.cells for part in parts),
        solves=state.chance_to_solve(word),
    )


def describe_all(state: State | Position, guesses: Ids) -> list[Suggestion]:
    """Measure a few guesses from the list."""
    if not isinstance(state, Position):
        boards = (describe_all(board, guesses) for board in state.unsolved)
        return [_summed(state, parts) for parts in zip(*boards, strict=True)]
    words = [state.game.words[guess] for guess in guesses.tolist()]
    return [
        suggestion
        for part, codes in state.clue_blocks(guesses)
        for suggestion in _suggestions(state, words[part], codes)
    ]


def _suggestions(position: Position, words: Sequence[Word], codes: Codes) -> list[Suggestion]:
    columns = (column.tolist() for column in _measure(position, codes))
    return [
        Suggestion(word, chance > 0, bits, largest, cells, solves=chance)
        for word, chance, bits, largest, cells in zip(
            words, map(position.chance_of, words), *columns, strict=True
        )
    ]


def _measure(position: Position, codes: Codes) -> tuple[Floats, Ids, Ids]:
    sizes = position.cells(codes, weighted=False)
    cells = sizes if position.equal_weights else position.cells(codes)
    return (
        (entropy_of(cells) - position.noise).clip(0),
        sizes.max(axis=1).round().astype(np.intp),
        (sizes > 0).sum(axis=1),
    )
