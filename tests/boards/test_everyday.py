"""Several boards where any allowed word may be an answer."""

import pytest

from serai import Boards, Game, Optimal
from serai.lab.evaluate import deal

TURNS = "plumb:BBBBB,GGGGG,BGBBB,BBBBB slate:BBBGB,-,GGGGG,BBBBB hater:BBYBB,-,-,YBBBG"


@pytest.fixture(scope="module")
def everyday():
    return Game.named("everyday")


def test_an_answer_from_outside_the_original_list_is_a_candidate(everyday):
    boards = Boards(everyday, 4)
    for turn in TURNS.split():
        boards = boards.after(turn)
    assert boards.positions[0].candidates[:2] == ("fifty", "nifty")
    assert "fifty" not in boards.known
    assert all(guess.solves < 0.99 for guess in boards.suggest().suggestions)


@pytest.mark.parametrize("effort", [0, 1])
def test_a_word_that_is_only_nearly_sure_is_proven_only_by_a_search(effort):
    game = Game(
        ["fifty", "nifty", "crane", "slate"], {"fifty": 995, "nifty": 5, "crane": 9, "slate": 9}
    )
    boards = Boards(game, 2).play("jumpy", ["fifty", "crane"])
    advice = boards.suggest(strategy=Optimal(effort=effort))
    assert advice.suggestions[0].word == "fifty" == boards.known[0]
    assert advice.proven == advice.suggestions[0].exact == bool(effort)


@pytest.mark.parametrize(("count", "limit"), [(2, 7), (4, 7), (8, 13)])
def test_the_order_follows_the_figures_that_a_guess_has_alone(everyday, count, limit):
    start = Boards(everyday, count, max_guesses=limit)
    for boards in (start, *(start.play("crane", answers) for answers in deal(start, 3))):
        ranked = boards.suggest().suggestions
        costs = [guess.expected_guesses + 50 * (1 - guess.win_chance) for guess in ranked]
        assert costs == pytest.approx(sorted(costs), abs=1e-6)
        alone = boards.assess(ranked[-1].word)
        assert alone.expected_guesses == pytest.approx(ranked[-1].expected_guesses, abs=1e-6)
