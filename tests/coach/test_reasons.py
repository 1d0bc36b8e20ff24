import pytest

from serai import Game, review

ATCH = ["batch", "catch", "hatch", "latch", "match", "patch"]


def why(game, guesses, turn=0):
    return " ".join(review(game, guesses).turns[turn].why)


def test_a_past_answer_and_a_word_that_is_only_unlikely():
    game = Game({"rehab": 67, "rebar": 30, "recap": 3})
    assert why(game, "recap rehab") == "RECAP was a less likely answer: 3%, against REHAB's 67%."
    vars(game)["past_answers"] = frozenset({"recap"})
    assert why(game, "recap rehab") == "RECAP was a less likely answer: 3%, against REHAB's 67%."
    turn = review(game, "recap rehab", remember_answers=True).turns[0]
    assert turn.why == ("RECAP had been an answer before: 3%, against REHAB's 67%.",)


@pytest.mark.parametrize(
    ("guess", "reason"),
    [
        ("ready", "READY has a Y, which row 1 ruled out."),
        ("earth", "EARTH has E as its first letter, which row 1 ruled out."),
        ("reeds", "REEDS has two E's, which row 1 ruled out."),
        ("roach", "ROACH leaves out the E that row 1 found, so it could not win."),
        ("redux", "REDUX fits the clues, but is not one of this game's answers."),
    ],
)
def test_a_guess_that_could_not_win(guess, reason):
    game = Game([guess, "eyyee"], ["rehab", "rebar", "moist"])
    assert why(game, f"eyyee {guess} rehab", 1).startswith(reason)


def test_a_ruled_out_word_is_named_even_where_the_best_guess_wastes_more_tiles():
    game = Game(["askew", "crane", "night"], ["sight", "tight", "wight"], max_guesses=4)
    assert "NIGHT has an N, which row 1 ruled out." in why(game, "crane fight night wight", 2)


def test_a_trap():
    assert why(Game(["clamp"], ATCH), "batch match").startswith(
        "Six words differed only in their first letter, and CLAMP would have tested four of them."
    )


def test_words_that_a_guess_could_not_tell_apart():
    game = Game(["sworn", "swore", "stork", "story", "spore"])
    assert (
        why(game, "story spore")
        == "STORY could not tell SPORE, SWORE and SWORN apart; SWORE could."
    )


def test_a_fault_that_the_best_guess_shares_is_not_named():
    game = Game(["clump", "bunny", "fuzzy"], ATCH)
    turn = review(game, "fuzzy bxuxx match").turns[1]
    assert (turn.best, turn.grade) == ("clump", "Costly")
    assert "ignored-a-clue" not in turn.causes


def test_the_best_guess_named_is_one_that_may_be_shown():
    game = Game(["bitch", "chant"], ["boxes", "coxes", "hoxes", "toxes"])
    turn = review(game, "boxes coxes").turns[0]
    assert turn.best == "chant"
    assert "CHANT would have tested" in turn.why[0]


def test_an_opener_is_explained_by_its_letters_and_its_groups(original):
    assert why(original, "adieu cigar").endswith("into 80 groups, and CRANE into 142.")
