import pytest

import serai


def test_a_hidden_word_colours_as_the_game_does():
    start = serai.Game(["crane", "react"]).start()
    assert start.play("CRANE", "react").turns == (("crane", "YYGBY"),)


def test_absurdle_keeps_the_largest_cell():
    game = serai.Game.named("absurdle")
    assert (len(game.words), len(game.answers)) == (12972, 2311)
    position = game.start().after("agile")
    assert (position.turns[0].clue, len(position.candidates)) == ("BBBBB", 263)
    assert position.after("snort").after("dumpy").after("chuck").won


@pytest.mark.parametrize(
    ("answers", "clue"),
    [
        (["axxx", "bcda"], "YYYY"),  # fewest greens
        (["bcxx", "xxxa"], "YBBB"),  # then fewest yellows
        (["xxxa", "dxxx"], "BBBY"),  # then the lowest number
        (["abcd", "abcx"], "GGGB"),  # so it concedes only when one word is left
    ],
)
def test_the_adversary_breaks_ties(answers, clue):
    assert serai.Game(answers, adversary=True).start().reply("abcd", ()) == clue


def test_only_an_adversary_colours_a_bare_word():
    with pytest.raises(serai.InputError, match="not a turn"):
        serai.Game(["crane"]).start().after("crane")


def test_an_adversary_has_no_limit_and_one_game_to_evaluate():
    game = serai.Game(["crane", "react"], adversary=True, max_guesses=1)
    assert game.start().after("crane").guesses_left > 6
    assert serai.evaluate(game).distribution == {2: 1}
