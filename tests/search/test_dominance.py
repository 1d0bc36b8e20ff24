"""Stand-ins against the plain scorer."""

import numpy as np
import pytest

from serai import clue_for
from serai.clues import Turn
from serai.core.hard_mode import demands
from serai.engines.search.dominance import dominance


@pytest.mark.parametrize("hard", [False, True])
def test_a_stand_in_splits_at_least_as_finely_and_a_repeat_alike(original, hard):
    game = original.replace(hard=hard)
    position = game.start().after("salet:GBBYY")
    guesses = position.guess_ids[:: 1 if hard else 9]
    stand_ins, is_repeat = dominance(game, position.candidate_ids, guesses)
    assert (stand_ins[stand_ins] == stand_ins).all()
    others = np.flatnonzero(stand_ins != np.arange(len(guesses)))
    assert len(others) > len(guesses) / 4
    assert is_repeat.any()
    for at in others:
        coarse, fine = (game.words[guesses[place]] for place in (at, stand_ins[at]))
        clues = {(clue_for(fine, word), clue_for(coarse, word)) for word in position.candidates}
        assert len(clues) == len(dict(clues))
        for word in position.candidates if hard else ():
            needs = demands(Turn(coarse, clue_for(coarse, word)))
            assert all(need.allows(fine) for need in needs)
