"""Both ways to number cells, against the plain scorer."""

import random

import numpy as np
import pytest

from serai import clue_for
from serai.engines.search.numbering import number_cells
from serai.table import PatternTable


@pytest.mark.parametrize("size", [1, 5, 60, 255, 900])
@pytest.mark.parametrize("length", [4, 5, 8, 11])
def test_each_clue_has_a_number_of_its_own_and_none_is_skipped(length, size):
    rng = random.Random(length)
    words = sorted({"".join(rng.choices("abcdefghij", k=length)) for _ in range(1200)})
    guesses, answers = (rng.sample(range(len(words)), count) for count in (45, size))
    cells, counts = number_cells(PatternTable(words), np.array(guesses), np.array(answers))
    for guess, numbers, count in zip(guesses, cells.tolist(), counts.tolist(), strict=True):
        clues = [clue_for(words[guess], words[answer]) for answer in answers]
        assert len(set(clues)) == len(set(zip(clues, numbers, strict=True))) == count
        assert set(numbers) == set(range(1, count + 1))
