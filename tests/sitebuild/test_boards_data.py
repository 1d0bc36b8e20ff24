import pytest

from serai import Boards
from serai.engines.boards.openers import openers
from serai.work import finish
from sitebuild.data import boards


@pytest.mark.slow
def test_the_stored_opener_measures_about_the_same_again(original):
    best, waste = next(iter(openers(original, 4).items()))
    again = finish(boards.waste_after((Boards(original, 4), 320), best))
    assert again == pytest.approx(waste, abs=0.06)
    assert Boards(original, 4).suggest().suggestions[0].word == best


def test_other_games_have_no_stored_openers(common):
    assert openers(common, 4) == {}
