import json

import numpy as np
import pytest

from serai import Boards
from serai.engines.boards.model import shipped_model, stuck_terms
from serai.engines.boards.openers import FILE, openers
from serai.resources import data_path
from serai.work import finish
from sitebuild.data import boards, boards_model


@pytest.mark.slow
def test_the_stored_opener_measures_about_the_same_again(original):
    stored = json.loads(data_path(FILE).read_bytes())["waste"]["4"]
    best, waste = next(iter(stored.items()))
    again = finish(boards.waste_after((Boards(original, 4), 320), best))
    assert again == pytest.approx(waste, abs=0.06)
    assert Boards(original, 4).suggest().suggestions[0].word == best


def test_other_games_have_no_stored_openers(common):
    assert openers(common, 4) == {}


def played(fitted, games):
    deals = boards_model.deals(games)
    return [one for game in deals for one in finish(boards_model.observed(fitted, game))]


@pytest.mark.slow
def test_a_sample_of_the_first_round_gives_about_the_same_fit():
    again = boards_model.fit_stuck(played(boards_model.ROUGH, {"original": {2: 25, 4: 25}}))
    for sizes in ([4, 6], [30, 60], [3, 4, 9], [20, 30, 50, 90]):
        terms, _ = stuck_terms(np.array(sizes, np.int32))
        assert np.dot(again, terms) == pytest.approx(
            np.dot(shipped_model(True).stuck, terms), abs=0.15
        )


@pytest.mark.slow
def test_the_corrected_estimates_fit_a_sample_of_the_second_round():
    seen = played(shipped_model(False), {"everyday": {4: 25}})
    assert np.mean([one.expected_waste - one.waste for one in seen]) == pytest.approx(0, abs=0.15)
    assert np.mean([one.expected_loss - one.lost for one in seen]) == pytest.approx(0, abs=0.1)
