import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from serai import Game, Turn, clue_for
from serai.coach.colouring import fill_colours
from serai.coach.hints import LetterHint, hints, useful_letter

WORDS = st.text("abcde", min_size=4, max_size=4)


@pytest.mark.parametrize(
    ("turns", "guess", "marks", "clue"),
    [
        ("crane:BYBBG", "horse", "?????", "BBYBG"),
        ("crane:BYBBG", "horse", "??G??", "BBGBG"),
        ("crane:BYBBG", "error", "?????", "YYBBB"),
        ("crane:GGBGY", "creep", "?????", "GGGBB"),
    ],
)
def test_open_tiles_take_the_colours_that_earlier_turns_force(turns, guess, marks, clue):
    assert fill_colours([Turn.parse(turn) for turn in turns.split()], guess, marks) == clue


@given(WORDS, st.lists(WORDS, max_size=4), WORDS)
def test_a_filled_tile_never_claims_more_than_is_true(answer, earlier, guess):
    turns = [Turn(word, clue_for(word, answer)) for word in earlier]
    filled, true = fill_colours(turns, guess, "????"), clue_for(guess, answer)
    assert all(due == "G" for colour, due in zip(filled, true, strict=True) if colour == "G")
    assert filled.count("B") >= true.count("B")


def test_the_useful_letter_is_the_likeliest_that_the_board_does_not_show():
    position = Game(["abcd", "abce", "abfe", "abgh"]).start().after("abxx:GGBB").after("cxxx:BBBB")
    assert useful_letter(position) == LetterHint("e", 0.5)


def told(position):
    return {hint.kind: hint.text for hint in hints(position)}


def test_hints_say_how_sure_they_are():
    game = Game({"baker": 5, "poker": 2, "hiker": 2, "kebab": 1})
    assert told(game.start()) == {
        "letter": "The word has an E.",
        "ending": "The word probably ends in -KER: the chance is 90%.",
        "repeat": "The word probably has no repeated letter: the chance is 90%.",
    }
    assert told(Game(["geese", "moist"]).start())["repeat"].startswith("The word may have a rep")


def test_a_trap_is_named_without_its_words():
    game = Game(["batch", "catch", "hatch", "latch", "match"], max_guesses=4)
    said = told(game.start().after("watch:BGGGG"))
    assert said["trap"].startswith("Careful: five words differ in just one letter, and trying them")
    assert "ending" not in said


@given(st.lists(WORDS, min_size=1, max_size=8, unique=True), WORDS)
def test_a_certain_hint_is_true_and_no_other_reads_as_a_fact(words, guess):
    position = Game(words).start().after(guess, clue_for(guess, words[0]))
    for hint in hints(position):
        assert hint.certain == (hint.chance > 1 - 1e-9)
        assert hint.certain or re.search("probably|may|likely", hint.text)
        if hint.kind == "ending" and hint.certain:
            assert words[0].endswith(re.search(r"-(\w+)", hint.text)[1].lower())
