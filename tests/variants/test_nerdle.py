from fractions import Fraction

import pytest

import serai
from serai.variants.nerdle import equations


@pytest.fixture(scope="module")
def mini():
    return serai.Game.named("nerdle6")


@pytest.mark.parametrize(("tiles", "count"), [(5, 127), (6, 206), (7, 6_661), (8, 17_723)])
def test_the_equations_are_all_there_and_true(tiles, count):
    found = equations(tiles)
    assert len(set(found)) == count
    for equation in found[:: 1 + count // 300]:
        left, right = equation.split("=")
        assert len(equation) == tiles
        assert Fraction(eval(left)).limit_denominator(10_000) == int(right)


@pytest.mark.parametrize(("name", "total"), [("nerdle5", 374), ("nerdle6", 544)])
def test_the_best_totals_are_proven(name, total):
    advice = serai.Game.named(name).start().suggest(1, serai.Optimal(prove=True))
    assert (advice.suggestions[0].total, advice.proven) == (total, True)


def test_a_turn_is_read_as_people_type_it(mini):
    turns = {mini.start().after(text).turns for text in ("4*7=28:BBYGBB", "4×7=28 ⬛⬛🟪🟩⬛⬛")}
    assert turns == {(("4*7=28", "BBYGBB"),)}
    assert mini.start().assess("4*7=28").total == 544


@pytest.mark.parametrize(
    ("guess", "refusal"),
    [
        ("28=4*7", None),
        ("01+2=3", None),
        ("4*7=27", "4*7=27 is false: 4*7 is 28. Did you mean 4*7=28"),
        ("4**7=2", "4**7=2 is not an equation."),
        ("40/0=0", "40/0=0 is not an equation."),
    ],
)
def test_any_true_equation_is_a_guess_and_a_false_one_is_named(mini, guess, refusal):
    found = mini.start().refusal(guess)
    assert found is None if refusal is None else found.startswith(refusal)


def test_letters_are_no_tiles(mini):
    with pytest.raises(serai.InputError, match="other tiles"):
        mini.start().after("cranes:BBBBBB")


def test_its_tree_is_read_back(mini):
    tree = serai.tree_text(serai.evaluate(mini, opening=["4*7=28"]))
    assert serai.score_tree(mini, tree).total == 544
