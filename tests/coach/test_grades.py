import pytest
from hypothesis import given
from hypothesis import strategies as st

from serai.coach.grades import grade, luck_score, shortfall, skill_score


@pytest.mark.parametrize(
    ("cost", "risk", "name", "skill"),
    [
        (0, 0, "Best", 99),
        (0.0004, 0, "Excellent", 98),
        (0.12, 0, "Good", 84),
        (0.5, 0, "Costly", 50),
        (1, 0, "Very costly", 25),
        (-0.3, 0.02, "Risky", 38),
        (0.3, -0.004, "Good", 86),
    ],
)
def test_the_scale(cost, risk, name, skill):
    assert (grade(cost, risk), skill_score(shortfall(cost, risk))) == (name, skill)


@given(st.floats(-2, 2), st.floats(1e-6, 1))
def test_no_speed_makes_a_needless_risk_best(cost, risk):
    assert skill_score(shortfall(cost, risk)) < 99


def test_luck_scores_are_even_about_50():
    assert [luck_score(luck) for luck in (-9, -0.5, 0, 0.5, 9)] == [0, 30, 50, 70, 99]
