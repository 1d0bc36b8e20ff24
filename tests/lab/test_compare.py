import pytest

from serai import Game, InputError, entropy, evaluate, minimax
from serai.lab.compare import compare, comparing, contender

FAMILY = ["fight", "light", "might", "night"]


def test_each_standing_is_that_strategys_evaluation(original):
    game = Game(original.answers[::6])
    for standing, strategy in zip(
        compare(game, [minimax, entropy]), [minimax, entropy], strict=True
    ):
        played = evaluate(game, strategy)
        assert (standing.name, standing.total) == (strategy.name, played.total)
        assert standing.distribution == played.distribution
        assert len(standing.hardest[0]) == max(played.distribution)
        assert all(played.lines[line[-1]] == line for line in standing.hardest)
        assert standing.weighted_mean is None


def test_unequal_weights_give_the_mean_that_a_player_would_see():
    game = Game(dict(zip(FAMILY, [1, 2, 3, 4], strict=True)), max_guesses=3)
    (standing,) = compare(game, [entropy])
    assert (standing.opener, standing.mean, standing.lost) == ("night", 2.5, ("fight",))
    assert standing.weighted_mean == pytest.approx(2.0)
    assert standing.loss_chance == pytest.approx(0.1)


def test_every_strategy_gets_the_same_targets_and_opening():
    standings = compare(Game(FAMILY), [entropy, minimax], ["night"], iter(["light"]))
    assert [standing.hardest for standing in standings] == [(("night", "fight", "light"),)] * 2


def test_progress_carries_the_strategies_that_have_finished():
    reports = list(comparing(Game(FAMILY).start(), [entropy, minimax]))
    assert reports[0].best is None
    assert [standing.name for standing in reports[-1].best] == ["entropy"]
    assert reports[-1].label.endswith("minimax (2 of 2)")


def test_a_contender_may_name_its_pool():
    strategy = contender(" Entropy:ALL ")
    assert (strategy.name, strategy.pool) == ("entropy:all", "all")
    with pytest.raises(InputError, match="no pool"):
        contender("entropy:some")
