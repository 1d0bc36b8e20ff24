"""What the coach says on several boards."""

import pytest

import serai
from serai.coach.review import wording

ANSWERS = "mound,fight,jolly,farce"


@pytest.fixture(scope="module")
def four(original):
    return serai.Boards(original, 4)


def test_a_known_answer_left_unplayed(four):
    turn = serai.review(four, "crane fuzzy farce", ANSWERS).turns[1]
    assert (turn.best, turn.causes) == ("farce", ("known-answer",))
    assert turn.why[0].startswith("The clues already pointed to FARCE as the answer of board 4.")


def test_a_neglected_board(four):
    turn = serai.review(four, "crane farce mummy", ANSWERS).turns[2]
    assert "neglected-board" in turn.causes
    assert "MUMMY told less about board" in " ".join(turn.why)


def test_a_guess_that_could_have_solved_a_board():
    game = serai.Game(["fuzzy"], ["batch", "catch", "mound"])
    turn = serai.review(serai.Boards(game, 2), "fuzzy", "batch,catch").turns[0]
    assert "passed-up-a-win" in turn.causes
    assert "FUZZY could not be an answer. " in turn.why[0]


def test_the_last_open_board_gets_the_reasons_of_one_board(original):
    review = serai.review(serai.Boards(original, 2), "crane moist crave verse", "crane,verse")
    assert "CRAVE has a C, which row 1 ruled out." in review.turns[2].why


def test_a_lost_game_says_where_it_was_lost(original):
    start = serai.Boards(original, 2, max_guesses=4)
    review = serai.review(start, "stare cloud mummy puppy", "blame,noise")
    story = wording.loss_story(original, review)
    assert (review.outcome, story[0]) == ("lost", "The answers were BLAME and NOISE.")
    assert story[1].startswith(f"Turn {review.lost_at} lost it")


def test_each_open_board_has_its_own_hints(four):
    state = four.play("crane", ANSWERS).play("farce", ANSWERS)
    assert {hint.board for hint in serai.hints(state)} == {1, 2, 3}
    own = [hint.text for hint in serai.hints(state) if hint.board == 2]
    assert own == [hint.text for hint in serai.hints(state.boards[1])]


def test_lessons_are_kept_apart_for_each_game(four, original):
    quordle = serai.review(four, "crane fuzzy farce", ANSWERS)
    wordle = serai.review(serai.Game(original.answers[::20]), "fuzzy aback")
    assert not serai.lessons([quordle] * 9 + [wordle] * 9)
    found = {(one.game, one.habit) for one in serai.lessons([quordle] * 10 + [wordle] * 10)}
    assert {("original on 4 boards", "known-answer"), ("custom", "opener")} <= found
    assert ("custom", "known-answer") not in found
