import numpy as np

from serai.coach.typical import TypicalPlayer
from serai.coach.typical.constants import FAMILIARITY_SCALE, Constants, shipped_familiarity
from serai.coach.typical.crowd import Crowd
from serai.coach.typical.difficulties import shares_of
from sitebuild.data import typical


def test_familiarity_follows_from_the_features_and_the_constants():
    scores = typical.familiarity(Constants.shipped().word_terms)
    assert np.array_equal(scores / FAMILIARITY_SCALE, shipped_familiarity())


def test_the_fit_recovers_a_crowd_that_plays_as_the_model_says(original):
    player = TypicalPlayer(original)
    crowd = Crowd(player, 60)

    def day(word):
        answer = original.ids[word]
        rates = crowd.win_rates(answer)
        return typical.Day(word, np.array([shares_of(player, answer, rates, h) for h in (0, 1)]))

    distance, fitted = typical.corrected(player, list(map(day, original.answers[::150])), 60)
    assert distance < 0.001
    assert np.allclose(fitted.correction, Constants.shipped().correction, atol=0.002)
