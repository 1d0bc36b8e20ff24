import random

import pytest

from serai import Game, InputError, clue_for
from serai.core.offensive import is_offensive
from serai.friends import RowEstimate, estimate


def test_a_grid_that_only_one_word_can_give_is_counted_exactly():
    game = Game(["batch", "catch", "hatch", "mimic", "mound"])
    rows = estimate(game, [clue_for("mimic", "batch"), "GGGGG"], "batch")
    assert rows == (RowEstimate(3, 3, 3, ("mimic",)), RowEstimate(1, 1, 1, ("batch",)))


def test_a_row_that_no_word_gives_leaves_the_others_their_estimates(original):
    first, impossible, last = estimate(original, ["BYBBG", "GGGGY", "GGGGG"], "verse")
    assert impossible == RowEstimate(None, None, None, ())
    assert first.low <= first.words_left <= first.high
    assert last.plausible == ("verse",)


def test_an_answer_outside_the_answers_still_counts_itself(original):
    assert "snafu" not in original.answers
    assert estimate(original, ["GGGGB", "GGGGG"], "snafu")[-1].words_left == 1
    with pytest.raises(InputError, match="QQQQQ is not in"):
        estimate(original, ["GGGGG"], "qqqqq")


@pytest.mark.parametrize("hard", [False, True])
def test_estimates_hold_together_and_mostly_hold_the_truth(original, hard):
    chance = random.Random(1)
    held = []
    for answer in chance.sample(original.answers, 3):
        position, counts = original.start(), []
        while not position.won:
            guess = chance.choice(position.candidates)
            position = position.after(guess, clue_for(guess, answer))
            counts.append(len(position.candidates))
        clues = [turn.clue for turn in position.turns]
        rows = estimate(original, clues, answer, hard=hard)
        for clue, row, count in zip(clues, rows, counts, strict=True):
            assert 1 <= row.low <= row.words_left <= row.high
            assert {clue_for(word, answer) for word in row.plausible} == {clue}
            assert not any(is_offensive(original, word) for word in row.plausible)
            held.append(row.low <= count <= row.high)
    assert rows == estimate(original, clues, answer, hard=hard)
    assert sum(held) > 0.6 * len(held)
