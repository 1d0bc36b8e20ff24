import pytest
from hypothesis import given
from hypothesis import strategies as st

from serai import Game, InputError, NoFitError, clue_for
from tests.search.plain import is_legal

WORDS = st.text("abcd", min_size=4, max_size=4)


def after(game, turns):
    position = game.start()
    for turn in turns.split():
        position = position.after(turn)
    return position


@pytest.mark.parametrize(
    ("name", "guesses", "answers"),
    [
        ("nyt", 14_855, 14_855),
        ("everyday", 14_855, 14_855),
        ("original", 12_972, 2_315),
        ("scrabble", 12_972, 12_972),
        ("common", 5_757, 5_757),
    ],
)
def test_the_built_in_games(name, guesses, answers):
    game = Game.named(name)
    assert (len(game.words), len(game.answers)) == (guesses, answers)


def test_a_turn_gives_a_new_position(original):
    start = original.start()
    assert len(start.after(" Crane ", "bybbg").candidates) == 40
    assert len(start.candidates) == 2_315


@pytest.mark.parametrize(
    ("turn", "guess", "breach"),
    [
        ("cecum:GBYBB", "candy", "it must contain C twice"),
        ("tarse:BGBBY", "pagle", None),
        ("crane:GBBBB", "sloth", "letter 1 must be C"),
        ("crane:BYBBG", "crane", None),
    ],
)
def test_hard_mode(original, turn, guess, breach):
    assert after(original.replace(hard=True), turn).hard_mode_breach(guess) == breach
    assert after(original, turn).hard_mode_breach(guess) is None


@given(st.lists(WORDS, min_size=1, max_size=30), st.lists(WORDS, max_size=3))
def test_candidates_and_legal_guesses_follow_the_plain_rules(words, guesses):
    game = Game(words, hard=True)
    turns = [(guess, clue_for(guess, words[0])) for guess in guesses if guess != words[0]]
    position = after(game, " ".join(map(":".join, turns)))
    fitting = [word for word in game.words if all(clue_for(g, word) == c for g, c in turns)]
    legal = [word for word in game.words if is_legal(word, turns)]
    assert list(position.candidates) == fitting
    assert [game.words[guess] for guess in position.guess_ids] == legal
    assert [word for word in game.words if not position.hard_mode_breach(word)] == legal


def test_when_no_answer_fits_the_allowed_words_do(original):
    position = after(original, "crate:BYBBY opsin:YBGBB loser:BGGGY")
    assert position.fallback
    assert "roses" in position.candidates


def test_when_nothing_fits_advice_names_the_turn_and_the_letter(original):
    with pytest.raises(NoFitError, match=r"A is grey in turn 1 .*green in turn 2"):
        after(original, "crane:BBBBB slate:BBGBB").suggest()


def test_candidates_go_by_weight_and_then_by_the_alphabet():
    start = Game(["dddd"], {"cccc": 1, "bbbb": 2, "aaaa": 1, "eeee": 0}).start()
    assert start.probabilities == {"bbbb": 0.5, "aaaa": 0.25, "cccc": 0.25}
    assert start.candidates == ("bbbb", "aaaa", "cccc")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Game(["abcd", "abcde"]), "differ in length"),
        (lambda: Game(["ab"]), "Use 3 to 11"),
        (lambda: Game([]), "no answers"),
        (lambda: Game({"abcd": -1}), "0 or more"),
        (lambda: Game("original"), "Game.named"),
        (lambda: Game.named("quordle"), "Choose from nyt"),
        (lambda: Game(["abcd"], max_guesses=0), "Use 1 to"),
        (lambda: after(Game(["abcd"]), "abcde:BBBBB"), "Words in this game have 4"),
        (lambda: after(Game(["abcd"]), "abcd:GGGG abcd:GGGG"), "the game ended there"),
    ],
)
def test_a_bad_game_or_turn_names_its_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        make()
