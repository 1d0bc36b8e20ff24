import pytest

from serai import Game, Turn
from serai.coach.clash import find_clash
from serai.coach.proofread import proofread

MOUND = [Turn("stare", "BBBBB"), Turn("cloud", "BBYYG")]


@pytest.mark.parametrize(
    ("last", "answer", "message"),
    [
        ("mound", "mound", None),
        ("crate", "crate", "CRATE in row 3 does not fit the colours of rows 1 and 2."),
        ("moumd", "moumd", "MOUMD in row 3 is not in the word list."),
        (None, "would", "The answer, WOULD, does not fit the colours of row 2."),
        (None, None, None),
    ],
)
def test_an_impossible_ending_names_its_row(last, answer, message):
    turns = [*MOUND, Turn(last, "GGGGG")] if last else MOUND
    assert find_clash(turns, answer, {"mound", "crate", "would"}) == message


def test_clues_that_contradict_each_other_need_no_answer():
    assert "turn 2" in find_clash([Turn("crane", "BBBBB"), Turn("slate", "BBGBB")], None)


def test_starred_share_text_is_held_to_hard_mode():
    words = ["crane", "moist", "verse"]
    turns = [Turn("crane", "BYBBG"), Turn("moist", "BBBGB"), Turn("verse", "GGGGG")]
    assert proofread(Game(words), turns) == ()
    (remark,) = proofread(Game(words, hard=True), turns)
    assert (remark.row, remark.message) == (1, "MOIST breaks hard mode: letter 5 must be E.")
