import datetime
import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from serai import Game, Turn, clue_for
from serai.core.diagnosis import diagnose, near_matches, no_fit_message
from serai.core.diagnosis_rules import find_fault
from tests.bench.doubts import measure

STRINGS = ["".join(letters) for letters in product("abcd", repeat=4)]
SMALL = Game(STRINGS[::3], STRINGS[::6])
boards = st.lists(
    st.builds(Turn, st.sampled_from(STRINGS), st.text("BYG", min_size=4, max_size=4)).filter(
        lambda turn: turn.clue != "GGGG"
    ),
    min_size=1,
    max_size=3,
)


def board(text):
    return [Turn.parse(turn) for turn in text.split()]


def fitting(words, turns):
    return [word for word in words if all(clue_for(guess, word) == clue for guess, clue in turns)]


@pytest.fixture(scope="module")
def nyt():
    return Game.named("nyt", date=datetime.date(2027, 1, 1))


@pytest.mark.parametrize(
    ("turns", "turn", "letter", "message"),
    [
        ("crane:BBBBB slate:BBGBB", 1, "a", "A is grey in turn 1 and green in turn 2."),
        ("crane:BYBBB trust:BBBBB", 1, "r", "R is yellow in turn 1 and grey in turn 2."),
        ("speed:BBBYB", 0, "e", "turn 1: the first E would be the yellow one."),
        ("crane:GGGGY", 0, "e", "the yellow E has no place left."),
        ("speed:BBYBB elect:YBGBB", 1, "e", "Turn 1 shows exactly 1 E, but turn 2 shows 2."),
        (
            "crane:BBYBB slate:BBGBB",
            1,
            "a",
            "In place 3, A is yellow in turn 1 and green in turn 2",
        ),
        ("crane:GBBBB moist:GBBBB", 1, "m", "a green C in turn 1 and a green M in turn 2."),
        ("crane:YYYYB moist:YYBBB", 1, "o", "would need 6 letters (C, R, A, N, M, O)"),
        ("crane:BBBBB fuzzy:GGGGB moist:BBBBB", 1, None, "runs out of words at turn 2, FUZZY."),
    ],
)
def test_a_fault_names_its_turn_and_letter(original, turns, turn, letter, message):
    fault = diagnose(original, board(turns)).fault
    assert (fault.turn, fault.letter) == (turn, letter)
    assert message in fault.message


def test_the_message_offers_the_corrections_that_fit(original):
    assert no_fit_message(original.start().replay(board("crane:BBBBB slate:BBGBB"))).splitlines()[
        1:
    ] == [
        "  A grey in turn 2 (slate:BBBBB) leaves BIDDY and 50 more",
        "  A green in turn 1 (crane:BBGBB) leaves FOAMY and 2 more",
    ]
    assert "No single tile" in no_fit_message(
        original.start().replay(board("crane:GGGBB crane:BBBBB"))
    )


@given(boards)
def test_the_rules_never_blame_a_board_that_some_string_fits(turns):
    strings = ("".join(letters) for letters in product("abcdz", repeat=4))
    assert not (find_fault(turns) and fitting(strings, turns))


@settings(max_examples=40)
@given(boards)
def test_a_fault_comes_with_exactly_the_one_tile_changes_that_fit(turns):
    diagnosis = diagnose(SMALL, turns)
    assert (diagnosis.fault is None) == bool(fitting(SMALL.words, turns))
    expected = set()
    for (index, (guess, clue)), tile, colour in product(enumerate(turns), range(4), "BYG"):
        fixed = Turn(guess, clue[:tile] + colour + clue[tile + 1 :])
        mended = [*turns[:index], fixed, *turns[index + 1 :]]
        if fitting(SMALL.words, mended) and all(turn.clue != "GGGG" for turn in mended[:-1]):
            expected.add((index, fixed))
    offered = {(correction.turn, correction.fixed) for correction in diagnosis.corrections}
    assert offered == expected if diagnosis.fault else offered <= expected


def test_a_board_that_only_odd_words_fit_is_doubted(nyt):
    diagnosis = diagnose(nyt, board("crane:BBBBB louts:BBYBB dumpy:BGYBG"))
    assert diagnosis.fault is None
    assert ("crane:BYBBB", "murky") in [(str(c.fixed), c.example) for c in diagnosis.corrections]


def test_the_fall_back_is_doubted_but_a_win_is_not(original):
    turns = board("crate:BYBBY opsin:YBGBB loser:BGGGY")
    assert diagnose(original, board("crane:BBBBB louts:BBYBB dumpy:BGYBG")).corrections
    assert not diagnose(original, [*turns, Turn("roses", "GGGGG")]).corrections


@pytest.mark.slow
def test_true_boards_are_seldom_doubted(nyt):
    rates = measure(nyt, games=40, rng=random.Random(0))
    assert rates.false_alarms < 0.06
    assert rates.caught > 0.15


@pytest.mark.parametrize(
    ("typed", "first"), [("carne", "crane"), ("crxne", "crane"), ("qjuzz", "abuzz")]
)
def test_near_matches(original, typed, first):
    assert near_matches(original, typed)[0] == first


def test_near_matches_put_a_missing_accent_first_and_may_be_empty(original):
    assert near_matches(Game(["crema", "crèmé", "stone"]), "creme") == ("crèmé", "crema")
    assert near_matches(original, "qqqqq") == ()
