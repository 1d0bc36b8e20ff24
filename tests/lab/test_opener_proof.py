"""The proof of the best openers, and its checkpoint."""

import random

import pytest

from serai import Game, InputError, Optimal, judge_opener, prove_openers, rank_openers
from serai.engines import book
from serai.lab.opener_proof import OpenerSearch
from serai.lab.openers import proving_openers


@pytest.fixture(scope="module")
def small(original):
    return Game(original.answers[::40], original.answers[::80])


@pytest.fixture
def searched(monkeypatch):
    """The openers that get a search."""
    words, value = [], OpenerSearch.value
    monkeypatch.setattr(
        OpenerSearch, "value", lambda self, task: words.append(task[0]) or value(self, task)
    )
    return words


@pytest.mark.parametrize("seed", range(6))
def test_the_proof_agrees_with_valuing_every_opener(original, seed):
    draw = random.Random(seed)
    answers = draw.sample([word for word in original.answers if word[2] == "a"], 14)
    weights = {word: draw.choice([1, 1 + seed % 2, 1 + seed % 2 * 4]) for word in answers}
    rules = {"hard": seed > 1, "strict": seed == 5, "max_guesses": 3 + seed % 3}
    game = Game(draw.sample(original.words, 12), weights, **rules)
    judge = Optimal(prove=True, loss_price=3 if seed == 3 else None)
    every = [game.start().assess(word, judge) for word in game.words]
    ranking = prove_openers(game, judge, 6)
    expected = book.in_order(
        game, every, lambda one: book.opener_cost(game, one, judge.loss_price)
    )[:6]
    assert [one.word for one in ranking.openers] == [one.word for one in expected]
    for found, true in zip(ranking.openers, expected, strict=True):
        assert found.expected_guesses == pytest.approx(true.expected_guesses)
    assert ranking.proven_top == 6


def test_more_places_than_words_proves_those_that_there_are():
    ranking = prove_openers(Game(["fight", "light", "might"]), top=10)
    assert (len(ranking.openers), ranking.proven_top) == (3, 3)


def test_a_stopped_proof_claims_nothing_and_resumes_where_it_was(small, tmp_path, searched):
    whole, file = prove_openers(small, top=4), tmp_path / "proof.jsonl"
    in_one_go = searched.copy()
    searched.clear()
    stopped = next(
        step
        for step in proving_openers(small, top=4, checkpoint=file)
        if step.done > 20 and "Proving" in step.label
    )
    assert stopped.best.proven_top <= 1
    with file.open("a") as cut:
        cut.write('{"word": "cra')
    assert prove_openers(small, top=4, checkpoint=file) == whole
    assert searched == in_one_go
    assert prove_openers(small, top=2, checkpoint=file).openers == whole.openers[:2]
    assert searched == in_one_go
    assert prove_openers(small, top=15, checkpoint=file) == prove_openers(small, top=15)


@pytest.mark.parametrize(
    ("rules", "judge", "difference"),
    [
        ({"hard": True}, Optimal(), "the hard-mode rule"),
        ({"strict": True}, Optimal(), "the hard-mode rule"),
        ({"max_guesses": 4}, Optimal(), "the guess limit"),
        ({}, Optimal(loss_price=9), "the price of a loss"),
        ({}, Optimal(familiar=True), "--familiar"),
    ],
)
def test_a_checkpoint_of_another_game_is_refused(tmp_path, rules, judge, difference):
    game, file = Game(["fight", "light", "flame"]), tmp_path / "proof.jsonl"
    prove_openers(game, checkpoint=file)
    kept = file.read_bytes()
    with pytest.raises(InputError, match=f"another game: it differs in {difference}"):
        prove_openers(game.replace(**rules), judge, checkpoint=file)
    with pytest.raises(InputError, match="differs in the words"):
        prove_openers(Game(["fight", "might", "flame"]), checkpoint=file)
    assert file.read_bytes() == kept


def test_a_file_that_is_no_sound_checkpoint_is_refused_and_kept(tmp_path):
    game, file = Game(["fight", "light", "flame"]), tmp_path / "proof.jsonl"
    prove_openers(game, checkpoint=file)
    header, *lines = file.read_text().splitlines()
    for text, fault in [
        ("my notes", "not a checkpoint"),
        ("\n".join([header, '{"word": "fight", "cost": "low", "lost": 0}', *lines]), "Line 2"),
    ]:
        file.write_text(text)
        with pytest.raises(InputError, match=fault):
            prove_openers(game, checkpoint=file)
        assert file.read_text() == text
    with pytest.raises(InputError, match="Can't write the checkpoint"):
        prove_openers(game, checkpoint=tmp_path / "missing" / "proof.jsonl")


@pytest.mark.parametrize("familiar", [False, True])
def test_an_opener_has_one_place_in_the_list_and_in_its_report(original, familiar):
    """In hard mode SLATE is quick, but loses a game."""
    game, judge = original.replace(hard=True), Optimal(familiar)
    words = [opener.word for opener in rank_openers(game, judge, 200)]
    for word in ("slate", "trace", "crate"):
        assert judge_opener(game, word, judge).ranks.expected_guesses == words.index(word) + 1
