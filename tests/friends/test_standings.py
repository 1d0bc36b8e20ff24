import random

import pytest

from serai.errors import InputError
from serai.friends import Friends, SharedGame


def group(**results):
    """Each player's guesses by puzzle: a space for a day off, and X for a loss."""
    return Friends(
        tuple(
            SharedGame.of(
                name, day, ["BBBBB"] * 6 if at == "X" else ["BBBBB"] * (int(at) - 1) + ["GGGGG"]
            )
            for name, days in results.items()
            for day, at in enumerate(days)
            if at != " "
        )
    )


def test_skipping_the_hard_days_gains_nothing():
    ann, bo = group(Bo="434   ", Ann="3336X6").standings
    assert (ann.player, ann.place, ann.played, ann.won, ann.compared) == ("Ann", 1, 6, 5, 3)
    assert ann.average > bo.average
    assert bo.adjusted - ann.adjusted == pytest.approx(2 / 3, abs=1e-5)
    (record,) = ann.versus
    assert (record.rival, record.puzzles, record.better, record.level, record.worse) == (
        "Bo",
        3,
        2,
        1,
        0,
    )
    assert record.lead == pytest.approx(2 / 3)


def test_levels_are_recovered_whichever_days_are_skipped():
    chance = random.Random(1)
    days = [chance.randint(1, 4) for _ in range(40)]
    results = {
        name: "".join(chance.choice([str(day + level), " "]) for day in days)
        for level, name in enumerate("ABC")
    }
    first, second, third = (row.adjusted for row in group(**results).standings)
    assert (second - first, third - first) == pytest.approx((1, 2), abs=1e-5)


def test_with_no_day_skipped_the_adjusted_average_is_the_plain_one():
    table = group(A="345", B="453", C="X33").standings
    assert [row.place for row in table] == [1, 1, 3]
    assert [row.adjusted for row in table] == pytest.approx([4, 4, 13 / 3])


def test_one_lucky_game_earns_no_place():
    table = group(A="444444", B="555555", Lucky="1", Alone="      3").standings
    assert [(row.player, row.place) for row in table] == [
        ("A", 1),
        ("B", 2),
        ("Lucky", None),
        ("Alone", None),
    ]
    assert table[-1].adjusted is None


def test_renaming_merging_and_deleting():
    before = group(A="34", Al=" 56", B="3")
    merged = before.renamed({"Al": "A", "B": None})
    assert [(game.player, game.guesses) for game in merged.games] == [("A", 3), ("A", 4), ("A", 6)]
    assert "later ones were left out: 1" in merged.notes[0]
    with pytest.raises(InputError, match="No player is called 'C'"):
        before.renamed({"C": "A"})


def test_a_day_has_the_best_first():
    assert [game.player for game in group(A="X", B="6", C="2").day(0)] == ["C", "B", "A"]
