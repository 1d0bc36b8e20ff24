"""Fixed openings: guesses that are played whatever their clues, so hard mode does not apply."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from serai.clues import Clue, Word, clue_for
from serai.display import Row, Tabular
from serai.engines.measures import entropy_of
from serai.errors import InputError
from serai.variants import Game


@dataclass(frozen=True)
class Opening(Tabular):
    """A fixed opening, measured. A cell is the answers that give all its words the same clues."""

    pair: tuple[Word, ...]
    """The guesses: most often two, but an opening can have any number."""
    largest_cell: int
    cells: int
    entropy: float
    worst_clues: tuple[Clue, ...]
    """For each guess, the clue that leads to the largest cell."""
    worst_words: tuple[Word, ...] = field(repr=False)
    """The answers in the largest cell."""
    sizes: dict[int, int] = field(repr=False)
    """How many cells there are of each size."""
    proven: bool = False
    """No fixed pair has a smaller largest cell."""

    def rows(self) -> list[Row]:
        """How many cells there are of each size."""
        return [{"size": size, "cells": cells} for size, cells in self.sizes.items()]

    def _rows_to_draw(self) -> list[Row]:
        """The turns that lead to the largest cell."""
        turns = zip(self.pair, self.worst_clues, strict=True)
        return [{"guess": guess, "clue": clue} for guess, clue in turns]


def score_opening(game: Game, words: Sequence[str]) -> Opening:
    """Measure a fixed opening of any length. Its words need not be in the list."""
    guesses = tuple(map(game.word, words.split(",") if isinstance(words, str) else words))
    if not guesses:
        raise InputError("The opening is empty. Give at least one word.")
    answers = game.answer_ids
    cell_of = np.zeros(len(answers), np.intp)
    for guess in guesses:
        joint = cell_of.astype(np.int64) * game.table.clue_count + game.table.row(guess, answers)
        cell_of = np.unique(joint, return_inverse=True)[1]
    sizes = np.bincount(cell_of)
    worst = tuple(game.words[answer] for answer in answers[cell_of == sizes.argmax()].tolist())
    return Opening(
        pair=guesses,
        largest_cell=len(worst),
        cells=len(sizes),
        entropy=float(entropy_of(np.bincount(cell_of, game.weights[answers])[None])[0]),
        worst_clues=tuple(clue_for(guess, worst[0]) for guess in guesses),
        worst_words=worst,
        sizes=dict(sorted(Counter(sizes.tolist()).items())),
    )
