"""No result depends on where its tasks ran."""

import pytest

import serai
from serai import Game, jobs

pytestmark = pytest.mark.native

CALLS = {
    "evaluate": lambda game, **more: serai.evaluate(game, opening=["crane"], **more),
    "targets": lambda game, **more: serai.evaluate(game, serai.minimax, (), game.words, **more),
    "compare": lambda game, **more: serai.compare(game, [serai.entropy, serai.minimax], **more),
    "pairs": serai.best_pair,
    "sheet": lambda game, **more: serai.second_guesses(game, "crane", **more),
    "proof": serai.prove_openers,
}


@pytest.mark.parametrize("name", CALLS)
def test_two_jobs_or_an_executor_give_the_result_of_one(original, monkeypatch, name):
    from concurrent.futures import ProcessPoolExecutor

    monkeypatch.setattr(jobs, "SHORT_WORK", 0)
    game = Game(original.answers[::20], original.answers[::40], hard=True)
    alone = CALLS[name](game)
    assert CALLS[name](game, jobs=2) == alone
    with ProcessPoolExecutor(2) as pool:
        assert CALLS[name](game, executor=pool) == alone
