import datetime
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from serai import Game, InputError, NoFitError, Turn, review, solve
from serai.coach.review import Standard, grade_turn, replay, reviewing, wording

STRINGS = ["".join(letters) for letters in product("abcde", repeat=4)]
FAMILY = ["fight", "light", "might", "night", "sight"]
TRAP = Game([*FAMILY, "flams", "crane", "tight"], FAMILY)


@st.composite
def played_games(draw):
    """A small game of any kind, and up to five guesses, which need not be legal or listed."""
    words = draw(st.lists(st.sampled_from(STRINGS), min_size=3, max_size=14, unique=True))
    answers = words[: draw(st.integers(2, min(len(words), 9)))]
    weight = st.sampled_from([1, 2, 7, 50]) if draw(st.booleans()) else st.just(1)
    game = Game(
        words,
        {word: draw(weight) for word in answers},
        hard=draw(st.booleans()),
        max_guesses=draw(st.integers(1, 4)),
    )
    answer = draw(st.sampled_from(words))
    guesses = draw(st.lists(st.sampled_from([*words, "eeee"]), min_size=1, max_size=5))
    return game, up_to(answer, guesses), answer


def up_to(answer, guesses):
    return guesses[: guesses.index(answer) + 1] if answer in guesses else guesses


def adds_up(result):
    change = sum(turn.cost - turn.luck for turn in result.turns)
    return len(result.turns) + result.to_go == pytest.approx(result.par + change, abs=1e-9)


@settings(max_examples=50)
@given(played_games())
def test_the_result_and_every_draft_add_up(played):
    work = reviewing(replay(played[0].start(), *played[1:]), Standard())
    drafts = [progress.best for progress in work if progress.best]
    result = review(*played)
    assert all(map(adds_up, [drafts[0], *drafts, result]))
    assert result.settled
    assert not any(draft.settled for draft in drafts)
    assert (result.to_go == 0) == (played[1][-1] == played[2])


@settings(max_examples=80)
@given(played_games())
def test_a_proven_cost_is_negative_only_for_a_gamble_that_the_review_names(played):
    for turn in review(*played).turns:
        assert turn.proven or {"unlisted", "broke-hard-mode"} & {*turn.notes}
        if turn.proven and turn.cost < 0:
            assert turn.win_chance < turn.best_win_chance
            assert "risking the game" in " ".join(turn.why)


@settings(max_examples=25)
@given(played_games())
def test_luck_averages_zero_over_a_position_s_candidates(played):
    game, guesses, answer = played
    position = game.start()
    for turn in review(game, guesses, answer).turns[:-1]:
        position = position.after(turn.guess, turn.clue)
    if position.fallback:
        return
    luck = [
        chance * review(game, guesses, word).turns[-1].luck
        for word, chance in position.probabilities.items()
    ]
    assert sum(luck) == pytest.approx(0, abs=1e-9)


@pytest.mark.slow
def test_par_and_the_cost_of_crane_in_the_original_game(original):
    result = review(original, ["crane", "moist", "verse"])
    first, second, third = result.turns
    assert (result.par, first.cost) == pytest.approx((7920 / 2315, 10 / 2315), abs=1e-12)
    assert (first.best, first.remaining_before, first.remaining) == ("salet", 2315, 40)
    assert (second.cost, second.proven, second.notes) == (
        pytest.approx(9 / 40),
        True,
        ("could-not-win",),
    )
    assert (third.cost, third.luck) == (0, pytest.approx(2 / 3))
    assert (result.outcome, result.exact) == ("won", True)
    assert result.solver == solve(original, "verse", opening=["crane"]).turns


def test_a_guess_that_gambles_a_sure_win():
    game = Game(["light", "might", "night", "lemon"], ["light", "might", "night"], max_guesses=2)
    (turn,) = review(game, ["light"]).turns
    assert (turn.best, turn.best_win_chance, turn.win_chance) == ("lemon", 1, pytest.approx(2 / 3))
    assert (turn.notes, turn.grade) == (("missed-sure-win",), "Risky")
    assert turn.why == (
        "Three words differed only in their first letter, and LEMON would have tested all of them.",
        "LEMON was sure to win in time, while LIGHT would win 66.7% of games.",
    )


def test_speed_bought_with_risk_has_a_negative_cost_and_says_so():
    weights = {"light": 8, "might": 1, "night": 1}
    (turn,) = review(Game(["lemon"], weights, max_guesses=2), ["light"]).turns
    assert (turn.cost, turn.proven) == (pytest.approx(1.3 - 2), True)
    assert "only by risking the game" in turn.why[0]
    assert turn.skill < 10


def test_a_lost_game_counts_what_was_still_to_go():
    result = review(TRAP.replace(max_guesses=3), FAMILY[:3], "sight")
    assert (result.outcome, result.to_go, wording.headline(result)) == ("lost", 1.5, "Not solved")
    assert [turn.guess for turn in result.solver] == ["fight", "flams", "sight"]
    late = review(TRAP.replace(max_guesses=3), FAMILY)
    assert (late.outcome, late.to_go, wording.headline(late)) == (
        "lost",
        0,
        "Solved in 5, too late",
    )


def test_turns_need_no_answer():
    result = review(TRAP, ["fight:BGGGG", Turn("light", "BGGGG")])
    assert (result.outcome, result.answer, result.solver) == ("unfinished", None, ())
    assert review(TRAP, "flams:BYBBB").answer == "light"


def test_a_game_may_be_written_in_many_ways():
    expected = review(TRAP, ["fight", "night"])
    assert review(TRAP, " Fight, NIGHT") == expected
    assert review(TRAP, ["fight:bgggg", "night:22222"]) == expected
    assert review(TRAP, ["fight:BGGGG", "night"], answer="Night") == expected


def test_irregular_guesses_and_answers_are_noted():
    result = review(TRAP.replace(hard=True), ["fight", "flams", "eight", "tight"])
    assert [turn.notes for turn in result.turns] == [
        (),
        ("broke-hard-mode", "could-not-win"),
        ("unlisted", "could-not-win"),
        ("unexpected-answer",),
    ]
    assert adds_up(result)


@pytest.mark.parametrize(
    ("guesses", "answer", "error", "cause"),
    [
        ([], None, InputError, "no guess"),
        (["fight", "nights"], None, InputError, "6 letters"),
        (["night", "fight"], "night", InputError, "game ended there"),
        (["fight", "light:BGGGG"], None, InputError, "FIGHT has no colours"),
        (["fight", "nigth"], None, NoFitError, "Did you mean NIGHT"),
        (["fight:BGGGG"], "crane", NoFitError, "colour FIGHT BBBBB, not BGGGG"),
        (["fight:BGGGG", "light:BBGGG"], None, NoFitError, "I is green in turn 1"),
    ],
)
def test_a_game_that_cannot_be_reviewed_names_its_cause(guesses, answer, error, cause):
    with pytest.raises(error, match=cause):
        review(TRAP, guesses, answer)


@pytest.mark.slow
def test_a_familiar_review_of_an_nyt_game_marks_its_estimates_and_used_words():
    game = Game.named("nyt", date=datetime.date(2026, 6, 1))
    result = review(game, "crane moist verse", familiar=True)
    assert adds_up(result)
    assert not result.turns[0].exact
    assert 3 < result.par < 4
    assert game.familiar[game.ids[result.turns[0].best]]
    assert {left.used for left in result.turns[2].words} == {True, False}


@settings(max_examples=40)
@given(played_games())
def test_scores_agree_with_the_figures(played):
    result = review(*played)
    for turn in result.turns:
        is_legal = "broke-hard-mode" not in turn.notes
        is_best = is_legal and turn.risk < 1e-9 and turn.cost + 50 * turn.risk < 1e-9
        assert (turn.skill == 99) == is_best == (turn.grade == "Best")
        assert (turn.luck_score - 50) * turn.luck >= 0
        assert turn.why
    assert result.skill < 99 or all(turn.shortfall < 1e-8 for turn in result.turns)
    assert (result.lost_at is not None) == (result.outcome == "lost")
    if result.winning_line:
        assert result.winning_line[-1].guess == played[2]
        assert len(result.winning_line) <= played[0].max_guesses
        assert wording.loss_story(played[0], result)[-1].endswith("would have won.")


def test_one_turn_is_graded_as_in_its_review():
    position = TRAP.start().after("fight:BGGGG")
    alone = grade_turn(position, Turn("light", "BGGGG"))
    assert alone == review(TRAP.replace(), "fight light night").turns[1]


def test_a_familiar_review_measures_against_familiar_words():
    game = Game([*FAMILY, "flams", "lemon"], FAMILY, familiar=["lemon"])
    among_all, familiar = (review(game, "sight", familiar=flag) for flag in (False, True))
    assert (among_all.turns[0].best, among_all.turns[0].best_familiar) == ("flams", "lemon")
    assert (familiar.turns[0].best, familiar.par) == ("lemon", pytest.approx(2.2))
    assert familiar.skill > among_all.skill


def test_a_lost_game_says_where_it_was_lost_and_what_would_have_won():
    game = TRAP.replace(max_guesses=4)
    result = review(game, "fight light might night", "sight")
    assert wording.loss_story(game, result) == (
        "The answer was SIGHT.",
        "Turn 3 lost it: MIGHT cut your chance to win from 100% to 67%.",
        "From turn 3, FLAMS, then SIGHT would have won.",
    )


def test_a_game_lost_by_luck_blames_no_guess():
    game = Game(["light", "might"], max_guesses=1)
    assert wording.loss_story(game, review(game, "light", "might"))[1:] == (
        "No guess was to blame. At turn 1, LIGHT had a chance to win of 50%, "
        "and the colours went against you.",
        "The best play would have lost this one too.",
    )
