import random
from math import prod
from pathlib import Path

import pytest

from serai import Boards, Game, Optimal
from tests.boards.plain import brute_force

CASES = [
    line.split("\t")
    for line in Path(__file__).with_name("endgames.tsv").read_text().splitlines()[1:]
]
FAMILIES = [
    *("batch", "catch", "hatch", "latch", "match"),
    *("bight", "light", "might", "night"),
    *("blimp", "chime", "climb"),
]


def position(game, turns, **rules):
    boards = Boards(game, turns.split()[0].count(",") + 1, **rules)
    for turn in turns.split():
        boards = boards.after(turn)
    return boards


@pytest.mark.parametrize(("turns", "candidates", "expected"), CASES)
def test_endgames_of_the_original_game_are_proven(original, turns, candidates, expected):
    advice = position(original, turns).suggest()
    assert ",".join(str(board.remaining) for board in advice.boards) == candidates
    assert advice.proven
    assert all(guess.exact for guess in advice.suggestions)
    assert advice.suggestions[0].expected_guesses == pytest.approx(float(expected), abs=1e-6)
    assert advice.suggestions[0].win_chance == 1


@pytest.mark.parametrize("seed", range(24))
def test_every_claim_holds_against_brute_force(seed):
    """With weights, shared candidates, known answers and limits that are too tight."""
    rng = random.Random(seed)
    count, price = rng.choice([2, 2, 3]), rng.choice([None, None, 0, 3])
    while True:
        hidden = rng.sample(FAMILIES, rng.randint(4, 8))
        weights = {word: rng.choice([1, 2, 7]) if seed % 2 else 1 for word in hidden}
        game = Game(FAMILIES, weights)
        start = Boards(game, count, max_guesses=count + rng.randint(0, 3))
        boards = start.play(
            rng.choice(["match", "night", "tangy", "dough"]), rng.sample(hidden, count)
        )
        if 2 < prod(len(board.candidates) for board in boards.unsolved) <= 30:
            break
    strategy = Optimal(loss_price=price, prove=True)
    worth = int(boards.unsolved[0].loss_price(strategy.loss_price))
    cells = [board.candidates for board in boards.unsolved]
    truth = brute_force(game.words, weights, cells, boards.guesses_left, worth)

    advice = boards.suggest(strategy=strategy)
    assert advice.proven
    assert truth[advice.suggestions[0].word][0] == min(truth.values())[0]
    for word, (cost, guesses, lost) in truth.items():
        found = boards.assess(word, strategy)
        assert found.exact
        if price is None:
            assert (found.expected_guesses, found.win_chance) == pytest.approx((guesses, 1 - lost))
        else:
            assert found.expected_guesses + price * (1 - found.win_chance) == pytest.approx(cost)


def test_a_wide_position_claims_nothing(original):
    advice = position(original, "salet:BBBBB,BYBBB,BBBYB,YBBBB").suggest()
    assert not advice.proven
    assert [guess.exact for guess in advice.suggestions] == [False] * 5


def test_a_search_that_runs_out_of_work_claims_no_proof(original, monkeypatch):
    boards = position(original, CASES[2][0])
    monkeypatch.setattr("serai.engines.boards.planning.ENDGAME_WORK", 1)
    assert not boards.suggest().proven
    assert boards.suggest(strategy=Optimal(prove=True)).proven


def test_a_full_memo_changes_no_value(original, monkeypatch):
    boards = position(original, CASES[3][0])
    expected = boards.suggest(1)
    monkeypatch.setattr("serai.engines.boards.endgame.MAX_MEMO", 20)
    assert boards.suggest(1, Optimal(prove=True)) == expected


def test_familiar_advice_is_proven_only_if_no_obscure_word_is_better(original):
    outcomes = set()
    for turns, _, expected in CASES:
        boards = position(original, turns)
        advice = boards.suggest(strategy=Optimal(familiar=True))
        best = advice.suggestions[0]
        assert all(g.solves or original.familiar[original.ids[g.word]] for g in advice.suggestions)
        assert advice.proven == (best.expected_guesses < float(expected) + 1e-6)
        outcomes.add(advice.proven)
    assert outcomes == {True, False}


def test_estimates_are_near_the_exact_values(original):
    for turns, _, expected in CASES:
        guess = position(original, turns).suggest(1, Optimal(effort=0)).suggestions[0]
        assert not guess.exact
        assert guess.expected_guesses == pytest.approx(float(expected), abs=0.3)
