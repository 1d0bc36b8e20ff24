"""Functions as strategies, and results as reprs, HTML and rows."""

import pytest

import serai
from serai import Game, InputError


@pytest.fixture(scope="module")
def small(original):
    return Game(original.answers[::10], original.answers[::20])


def likeliest(position):
    return position.candidates[0]


def test_a_plain_function_is_a_strategy(small):
    assert small.start().suggest(strategy=likeliest).suggestions[0].word == small.answers[0]
    result = serai.evaluate(small, likeliest)
    for answer in small.answers[::9]:
        turns = serai.solve(small, answer, likeliest).turns
        assert tuple(turn.guess for turn in turns) == result.lines[answer]
    (standing,) = serai.compare(small, [likeliest])
    assert (standing.name, standing.total) == ("likeliest", result.total)


def test_a_function_is_asked_even_when_one_word_is_left():
    game = Game(["flame", "crane"], ["fight", "light"])
    fixed = ["flame", "crane"]
    result = serai.evaluate(game, lambda at: (fixed[len(at.turns) :] or at.candidates)[0])
    assert result.distribution == {3: 2}


@pytest.mark.parametrize(
    ("strategy", "fault"),
    [
        (lambda _: None, "returned None as its first guess, but that is not a word"),
        (lambda _: "zzzzz", "not an allowed guess"),
        (lambda _: "fight", "plays FIGHT twice"),
        (lambda at: "flame" if at.turns else "fight", "after fight:BGGGG, but in hard mode"),
        ("entropy", "not a strategy"),
        (serai.Optimal, "not a strategy"),
    ],
)
def test_a_faulty_strategy_is_named(strategy, fault):
    with pytest.raises(InputError, match=fault):
        serai.evaluate(Game(["flame"], ["fight", "light"], hard=True), strategy)


@pytest.mark.parametrize(
    "call",
    [
        lambda game: serai.evaluate(game, serai.entropy),
        lambda game: serai.solve(game, game.answers[3], serai.entropy),
        lambda game: serai.compare(game, [serai.entropy, serai.minimax]),
        lambda game: serai.rank_openers(game, serai.entropy, 200),
        lambda game: serai.prove_openers(Game(game.answers[:20]), top=3),
        lambda game: serai.judge_opener(Game(game.answers[:20]), "crane"),
        lambda game: serai.second_guesses(game, "crane", serai.entropy),
        lambda game: serai.best_partners(game, "crane"),
        lambda game: serai.score_opening(game, ["crane", "moist"]),
    ],
)
def test_every_result_is_short_and_has_rows(small, call):
    result = call(small)
    rows = result.rows()
    assert len(repr(result)) < 2_000
    assert all(row.keys() == rows[0].keys() for row in rows)
    assert result._repr_html_().count("<tr>") > 1


def test_a_sheet_has_the_advice_after_each_clue(small):
    for row in serai.second_guesses(small, "crane").rows()[::7]:
        advice = small.start().after("crane", row["clue"]).suggest(1)
        assert (row["guess"], row["size"]) == (advice.suggestions[0].word, advice.remaining)
