import pytest
from hypothesis import given
from hypothesis import strategies as st

from serai import Game, InputError, entropy, evaluate, minimax, optimal, solve

WORDS = st.lists(st.text("abcd", min_size=4, max_size=4), min_size=1, max_size=12, unique=True)


@given(WORDS, WORDS, st.booleans(), st.sampled_from([minimax, entropy, optimal]), st.integers(0, 2))
def test_walking_the_tree_plays_each_game_as_solve_does(guesses, answers, hard, strategy, fixed):
    """The targets include words that are no answers, which only the fall-back finds."""
    game, opening = Game(guesses, answers, hard=hard, max_guesses=3), guesses[:fixed]
    result = evaluate(game, strategy, opening, targets=[*game.words, "zzzz"])
    lines = {
        word: tuple(turn.guess for turn in solve(game, word, strategy, opening).turns)
        for word in game.words
    }
    assert result.lines == lines
    assert result.total == sum(map(len, lines.values()))
    assert result.lost == tuple(word for word in game.words if len(lines[word]) > 3)
    assert result.skipped == ("zzzz",)


def test_hard_mode_ends_a_fixed_opening(original):
    def line(game):
        return [turn.guess for turn in solve(game, "verse", minimax, ["crane", "moist"]).turns]

    assert line(original)[:2] == ["crane", "moist"]
    assert "moist" not in line(original.replace(hard=True))


def test_an_answer_outside_the_list_is_refused(original):
    with pytest.raises(InputError, match="not in the list"):
        solve(original, "zzzzz")
