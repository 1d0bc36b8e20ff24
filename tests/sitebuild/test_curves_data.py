import numpy as np
import pytest

from serai.engines.estimating import SIZES, curves
from sitebuild.data import curves as step


def test_a_fit_finds_the_curve_behind_its_samples():
    shipped = curves()["fibble"]
    samples = [(size, 1, waste) for size, waste in zip(SIZES, shipped.waste[0], strict=True)] * 200
    assert step.fit(samples).waste[0] == pytest.approx(shipped.waste[0], abs=0.05)


@pytest.mark.slow
@pytest.mark.parametrize("name", step.GAMES)
def test_a_sample_of_played_games_agrees_with_each_curve(name):
    errors = [
        waste - curves()[name].at(np.array(size), words)
        for size, words, waste in step.samples(name, games=8)
    ]
    assert abs(np.mean(errors)) < 0.4
