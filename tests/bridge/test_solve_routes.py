import datetime

import pytest

from serai import Optimal
from serai.bridge import solve
from serai.bridge.session import GameSpec, Session
from serai.work import finish

NYT = GameSpec("nyt", date=datetime.date(2026, 3, 2))
TRAP = (GameSpec("original", hard=True), ("fight:BGGGG",))
LATE = ("crane:BBGBG", "moist:BBBYB", "lucky:BBBBB")


@pytest.fixture(scope="module")
def session():
    return Session()


def test_guarding_a_streak_gives_a_slower_and_safer_guess(session):
    usual, guarded = (
        finish(solve.advise(session, solve.AdviseRequest(NYT, LATE, guard_streak=guard)))
        for guard in (False, True)
    )
    quick, safe = usual.suggestions[0], guarded.suggestions[0]
    assert safe.win_chance > quick.win_chance
    assert safe.expected_guesses > quick.expected_guesses
    library = session.position(NYT, LATE).suggest(strategy=Optimal(loss_price=1000), top=5)
    assert guarded.suggestions == library.suggestions


def test_a_slower_guess_comes_with_its_reason(session):
    turns = ("crane:BBYBB", "moist:BBBBB", "lucky:BBBBG", "bowed:BBBBB")
    advice = finish(solve.advise(session, solve.AdviseRequest(NYT, turns)))
    assert f"{advice.quicker.word.upper()} is quicker" in advice.why_slower
    assert f"{advice.suggestions[0].word.upper()} is safer" in advice.why_slower


def test_a_greedy_guess_in_a_trap_has_its_chance_to_win(session):
    request = solve.AdviseRequest(*TRAP, strategy="minimax", guard_streak=True)
    guess = finish(solve.advise(session, request)).suggestions[0].word
    assert finish(solve.prospects(session, solve.GuessRequest(*TRAP, guess))).win_chance == 5 / 8


def test_only_the_nyts_answers_must_be_in_its_list(session):
    games = tuple(solve.EndedGame(name, ("zzxqk:GGGGG",), "zzxqk") for name in ("nyt", "es"))
    found = solve.clashes(session, solve.EndedGames(games))
    assert found == ("ZZXQK in row 1 is not in the word list.", None)
