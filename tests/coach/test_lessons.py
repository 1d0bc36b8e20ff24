from serai import Game, review
from serai.coach.lessons import GameSummary, TurnSummary, lessons


def game(*turns):
    """A summary from pairs of a habit and its cost."""
    summaries = (TurnSummary("adieu", "slate", cost, 0, cost, habit) for habit, cost in turns)
    return GameSummary(3.4, 0, 0, 50, 50, tuple(summaries))


def test_lessons_start_at_ten_games_and_put_the_costliest_first():
    games = [game(("opener", 0.1), ("clues", 0.5))] * 5 + [game(("opener", 0.1))] * 5
    assert lessons(games[:9]) == ()
    clues, opener = lessons(games)
    assert (clues.habit, clues.games, clues.cost) == ("clues", 5, 0.25)
    assert opener.text == (
        "You opened with ADIEU in 10 of your 10 games. "
        "Against SLATE, your first guesses cost about 0.10 of a guess a game."
    )


def test_a_disaster_or_two_and_a_trifle_make_no_lesson():
    games = [game(("trap", 20))] * 2 + [game(("opener", 0.01))] * 10
    assert lessons(games) == ()


def test_lessons_from_reviews_name_a_trap_by_its_risk():
    family = ["fight", "light", "might", "night", "sight"]
    trap = Game(["flams", "crony"], [*family, "moist", "cedar"], max_guesses=4)
    found = lessons([review(trap, "zzzzt fight light", "light")] * 10)
    assert "trap" in [lesson.habit for lesson in found]
