import pytest

import serai

ANSWERS = "mound,crate,fight"


@pytest.fixture(scope="module")
def start(original):
    return serai.BoardSequence(original, 3)


def test_a_board_shows_all_its_colours_once_the_one_before_is_solved(start):
    first = start.play("slate", ANSWERS)
    assert [str(turn) for turn in first.turns] == ["slate:BBBBB,?,?"]
    assert [board.remaining for board in first.boards[1:]] == [2315, 2315]
    second = start.after("slate:BBBBB,?,?").play("mound", ANSWERS)
    assert [str(turn) for turn in second.turns] == ["slate:BBBBB,BBGGG,?", "mound:GGGGG,BBBBB,?"]
    assert second.unsolved == (second.boards[1],)
    assert serai.BoardSequence(start.game, 4).guesses_left == 10


def test_a_review_knows_no_more_than_the_player_did(start):
    one, other = (
        serai.review(start, "slate", answers) for answers in (ANSWERS, "mound,jolly,robin")
    )
    assert one.turns == other.turns


def test_missing_colours_of_a_shown_board_are_asked_for(start):
    state = start.after("slate:BBBBB,?,?").after("mound:GGGGG,BBBBB,?")
    with pytest.raises(serai.InputError, match=r"Board 2 is shown now\. In turn 1, SLATE"):
        state.suggest()
    with pytest.raises(serai.InputError, match="Board 1 is not hidden"):
        start.after("slate:?,?,?")


def test_the_first_letter_holds_for_answers_and_guesses():
    start = serai.Game.named("fr7", first="M").start()
    assert "maisons" in start.after("manteau:GGYBBBB").candidates
    assert {word[0] for word in start.game.words} == {"m"}
    refusal = "RAISONS does not start with M, as every guess must. Did you mean MAISONS"
    assert start.refusal("raisons").startswith(refusal)
    with pytest.raises(serai.InputError, match="No answer starts with"):
        serai.Game.named("fr7", first="ma")
