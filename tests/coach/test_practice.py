import datetime
from collections import Counter

import pytest

import serai
from serai.coach.practice import DRILLS
from serai.coach.traps import find_trap

WORDS = ["batch", "catch", "hatch", "latch", "clamp", "crane"]


@pytest.fixture(scope="module")
def nyt():
    past = serai.load_list("original-answers").words[::2]
    history = serai.History.of(
        serai.nyt.PastAnswer(word, None, datetime.date(2025, 1, 1)) for word in past
    )
    return serai.Game.named("nyt", history=history, date=datetime.date(2026, 1, 1))


def test_words_are_dealt_by_their_weights_and_never_an_offensive_one():
    game = serai.Game({"batch": 3, "catch": 1, "bitch": 100, "clamp": 0})
    dealt = Counter(serai.practice(game, seed=seed).answer for seed in range(400))
    assert set(dealt) == {"batch", "catch"}
    assert 270 < dealt["batch"] < 330


def test_a_seed_deals_one_game_and_the_repr_keeps_it_hidden(original):
    game = serai.practice(original, seed=7)
    assert game == serai.practice(original, seed=7)
    assert game.answer not in repr(game)


def test_what_the_real_game_refuses_is_refused():
    game = serai.practice(serai.Game(WORDS, hard=True, max_guesses=2), answer="hatch")
    with pytest.raises(serai.InputError, match="CRANK is not in the list"):
        game.guess("crank")
    with pytest.raises(serai.InputError, match="4 letters"):
        game.guess("cram")
    with pytest.raises(serai.InputError, match="breaks hard mode"):
        game.guess("batch").guess("clamp")
    lost = game.guess("batch").guess("catch")
    assert (lost.over, lost.review().outcome) == (True, "lost")
    with pytest.raises(serai.InputError, match="is over"):
        lost.guess("hatch")


def test_any_own_turn_can_be_taken_back():
    start = serai.practice(serai.Game(WORDS), answer="hatch", turns=["batch:BGGGG"])
    won = start.guess("catch").guess("latch").guess("hatch")
    assert won.take_back() == start.guess("catch").guess("latch")
    assert won.take_back(2) == start
    with pytest.raises(serai.InputError, match="2 to 4"):
        won.take_back(1)
    with pytest.raises(serai.InputError, match="no guess to take back"):
        start.take_back()


def test_a_guess_gets_the_grade_that_the_review_gives_it():
    game = serai.practice(serai.Game(WORDS), answer="hatch").guess("batch").guess("crane")
    assert game.grade() == game.review().turns[-1]


def test_an_answer_is_dealt_to_fit_the_given_turns():
    game = serai.Game(WORDS)
    dealt = {serai.practice(game, seed=seed, turns=["batch:BGGGG"]).answer for seed in range(20)}
    assert dealt == {"catch", "hatch", "latch"}
    with pytest.raises(serai.NoFitError, match="turn 1: it would colour BATCH"):
        serai.practice(game, answer="crane", turns=["batch:BGGGG"])


def test_the_adversary_plays_too():
    game = serai.practice(serai.Game(WORDS[:3], adversary=True)).guess("batch")
    assert (game.answer, game.grade().grade) == (None, "Best")
    assert game.guess("catch").guess("hatch").position.won


@pytest.mark.parametrize("drill", DRILLS)
@pytest.mark.parametrize("seed", range(3))
def test_a_drill_deals_what_it_promises(nyt, drill, seed):
    game = serai.practice(nyt, seed=seed, drill=drill, opener="stare")
    position = game.position
    assert game.answer in position.candidates
    assert not game.over
    assert game.given == len(position.turns)
    assert [turn.guess for turn in position.turns[:1]] == ["stare"] * (drill != "opener")
    assert position.game.strict == (drill == "clues")
    if drill == "trap":
        assert game.answer in find_trap(position).words
    if drill == "past-answers":
        assert game.answer not in nyt.past_answers
        assert any(word in nyt.past_answers for word in position.candidates)


def test_in_hard_mode_the_trap_is_still_ahead(original):
    assert serai.practice(original.replace(hard=True), seed=1, drill="trap").given == 1


@pytest.mark.parametrize(
    ("drill", "message"),
    [("trap", "too few"), ("second", "too few"), ("past-answers", "NYT"), ("x", "no drill named")],
)
def test_a_drill_that_a_game_cannot_give_says_so(drill, message):
    with pytest.raises(serai.InputError, match=message):
        serai.practice(serai.Game(["crane", "slate"]), drill=drill)
